#include "cli/command_line.h"

#include "cli/commands.h"
#include "cli/remedies.h"

#include <tensorscope/core/language.h>
#include <tensorscope/font/font_encoder.h>

#include <CLI/CLI.hpp>

namespace tensorscope::cli {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

using Command = Status (*)(Context&);

/// Declares the flags of one command.
class Flags {
public:
    Flags(CLI::App* command, Arguments& arguments) : m_command(command), m_arguments(arguments) {}

    template <class T>
    Flags& option(const char* name, T Arguments::*field, const char* placeholder, const QString& help) {
        m_last = m_command->add_option(name, m_arguments.*field, help.toStdString())->type_name(placeholder);
        // A repeatable flag takes one value each time, so that it cannot swallow the source.
        if (name[0] == '-')
            m_last->allow_extra_args(false);
        return *this;
    }

    Flags& flag(const char* name, bool Arguments::*field, const QString& help) {
        m_last = m_command->add_flag(name, m_arguments.*field, help.toStdString());
        return *this;
    }

    Flags& required() {
        m_last->required();
        return *this;
    }

    Flags& count(int least, int most) {
        m_last->expected(least, most);
        return *this;
    }

    Flags& between(int least, int most) {
        m_last->check(CLI::Range(least, most).description(""));
        return *this;
    }

    Flags& source(const char* name = "SOURCE") {
        return option(name, &Arguments::source, "", Tr::tr("A file, folder, link, owner/repo:QUANT or tensor map"))
            .required()
            .network();
    }

    Flags& force() { return flag("--force", &Arguments::force, Tr::tr("Replace an existing output")); }

    Flags& output() { return option("-o,--output", &Arguments::output, "OUT", Tr::tr("Where to write")).force(); }

    Flags& dryRun() { return flag("--dry-run", &Arguments::dryRun, Tr::tr("Show the cost and write nothing")); }

    Flags& savePlan() {
        return option("--save-plan", &Arguments::savePlan, "FILE", Tr::tr("Also save the request as a plan file"));
    }

    Flags& threads() {
        return option("--threads", &Arguments::threads, "N", Tr::tr("Threads to use; all cores by default"))
            .between(1, 1024);
    }

    Flags& experts() {
        return option("--experts", &Arguments::experts, "0-7", Tr::tr("Only these slices of stacked expert tensors"));
    }

    Flags& selection() {
        option("--match", &Arguments::match, "REGEX", Tr::tr("Tensors whose name contains a match; repeatable"));
        option("--name", &Arguments::names, "NAME", Tr::tr("The tensor of this name; repeatable"));
        option("--type", &Arguments::types, "T[,T]", Tr::tr("Only these types"));
        option("--layers", &Arguments::layers, "0,3-10", Tr::tr("Only these layers"));
        option("--exclude", &Arguments::exclude, "REGEX", Tr::tr("Leave out these tensors; repeatable"));
        return flag("--all", &Arguments::all, Tr::tr("Every tensor")).experts();
    }

    Flags& network() {
        option("--workers", &Arguments::workers, "N", Tr::tr("At most so many connections; 8 for weights by default"))
            .between(1, Settings::mostWorkers);
        return option("--limit-rate", &Arguments::speedLimit, "20M", Tr::tr("At most so many bytes a second"));
    }

    Flags& retryFor() {
        return option("--retry-for", &Arguments::retryFor, "2h",
                      Tr::tr("How long to wait for a server that stops answering"));
    }

private:
    CLI::App* m_command;
    Arguments& m_arguments;
    CLI::Option* m_last = nullptr;
};

class Parser {
public:
    Arguments arguments;
    Command chosen = nullptr;
    CLI::App app{Tr::tr("Inspect, compare, download and splice GGUF models.").toStdString(), "tensorscope-cli"};

    Parser() {
        app.set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
        app.set_version_flag("--version", "tensorscope-cli " TENSORSCOPE_VERSION,
                             Tr::tr("Show the version").toStdString());
        app.require_subcommand(1);
        for (const auto& [english, translated] : {std::pair("Usage", Tr::tr("Usage")),
                                                  {"Positionals", Tr::tr("Arguments")},
                                                  {"REQUIRED", Tr::tr("(required)")}})
            app.get_formatter()->label(english, translated.toStdString());
        app.option_defaults()->group(Tr::tr("Options").toStdString());
        app.get_help_ptr()->group(Tr::tr("Options").toStdString());
        app.get_version_ptr()->group(Tr::tr("Options").toStdString());
        app.group(Tr::tr("Commands").toStdString());
        declareReading();
        declareWriting();
        declareBrowsing();
    }

private:
    Flags command(CLI::App* parent, const char* name, Command function, const QString& help) {
        CLI::App* added =
            parent->add_subcommand(name, help.toStdString())->callback([this, function] { chosen = function; });
        return Flags(added, arguments).flag("--json", &Arguments::json, Tr::tr("Print JSON"));
    }

    CLI::App* group(const char* name, const QString& help) {
        return app.add_subcommand(name, help.toStdString())->require_subcommand(1);
    }

    void declareReading() {
        command(&app, "info", info, Tr::tr("Summary and problems")).source();
        command(&app, "ls", list, Tr::tr("List tensors in file order"))
            .source()
            .selection()
            .flag("--csv", &Arguments::csv, Tr::tr("Print CSV"))
            .option("--format", &Arguments::format, "regex|offload",
                    Tr::tr("Print the selection as one regex, or as llama.cpp's -ot argument"));
        command(&app, "meta", meta, Tr::tr("Print metadata"))
            .source()
            .option("KEY", &Arguments::rest, "", Tr::tr("Only this key, whole"))
            .count(0, 1);
        command(&app, "map", map, Tr::tr("Write the tensor map"))
            .source()
            .output()
            .option("NSHARDS_OUT", &Arguments::rest, "",
                    Tr::tr("With BASE as the source: the shard count and the output"));
        command(&app, "stats", stats, Tr::tr("Statistics of tensor values")).source().selection().threads();
        command(&app, "check", check, Tr::tr("Check a model's health"))
            .source()
            .threads()
            .flag("--values", &Arguments::values, Tr::tr("Also read the weights"))
            .flag("--sha256", &Arguments::hash, Tr::tr("Also compare each file with its published SHA-256"));
        command(&app, "diff", diff, Tr::tr("Compare models"))
            .source("A")
            .option("B", &Arguments::rest, "", Tr::tr("The other models; none to compare all quantizations of A"))
            .threads()
            .flag("--values", &Arguments::values, Tr::tr("Also read the weights"))
            .flag("--sample", &Arguments::sample, Tr::tr("With --values, read only the start of each tensor"))
            .flag("--csv", &Arguments::csv, Tr::tr("Print CSV"))
            .flag("--markdown", &Arguments::markdown, Tr::tr("Print a Markdown table by role"));
        command(&app, "recipe", recipe, Tr::tr("Print the quant assignment as rules"))
            .source()
            .output()
            .option("--format", &Arguments::format, "llama-quantize|custom-q|tool-suite",
                    Tr::tr("The program that will read the rules"))
            .option("--import", &Arguments::recipe, "FILE", Tr::tr("Preview a recipe on the model instead"));
    }

    void declareWriting() {
        command(&app, "get", get, Tr::tr("Download tensors"))
            .source()
            .selection()
            .output()
            .dryRun()
            .retryFor()
            .savePlan()
            .option("--format", &Arguments::format, "gguf|raw|npy|safetensors",
                    Tr::tr("The output format; gguf by default"))
            .flag("--keep-trits", &Arguments::keepTrits, Tr::tr("Write ternary tensors as I8 and NAME.scale"));
        command(&app, "splice", splice, Tr::tr("Build a hybrid from several models"))
            .source("BASE")
            .output()
            .dryRun()
            .retryFor()
            .savePlan()
            .option("--take", &Arguments::takes, "SOURCE REGEX",
                    Tr::tr("Take these tensors from a donor; the first match wins"))
            .flag("--add-missing", &Arguments::addMissing, Tr::tr("Also add matching tensors that the base lacks"))
            .option("--split-size", &Arguments::splitSize, "48G", Tr::tr("Write shards of at most this size"));
        command(&app, "edit", edit, Tr::tr("Rewrite metadata into a new file"))
            .source()
            .output()
            .dryRun()
            .retryFor()
            .option("--set", &Arguments::set, "KEY=VALUE",
                    Tr::tr("Set a key; a new one is a string unless written KEY:TYPE"))
            .option("--set-file", &Arguments::setFile, "KEY=PATH", Tr::tr("Set a key to a file's text"))
            .option("--remove", &Arguments::remove, "KEY", Tr::tr("Remove a key"));
        command(&app, "run", runPlan, Tr::tr("Carry out a saved plan"))
            .option("PLAN", &Arguments::source, "", Tr::tr("A plan file"))
            .required()
            .output()
            .dryRun()
            .network()
            .retryFor();

        CLI::App* font = group("font", Tr::tr("Encode and read font GGUFs"));
        command(font, "encode", fontEncode, Tr::tr("Write a font GGUF"))
            .option("FONT", &Arguments::source, "", Tr::tr("A TTF, OTF, TTC, WOFF or WOFF2 file"))
            .required()
            .output()
            .option("--size", &Arguments::size, "PX", Tr::tr("Pixels per em of the bitmaps; 32 by default"))
            .between(1, FontEncoding::largestSize)
            .option("--face", &Arguments::face, "N", Tr::tr("The face of a collection, from 0"))
            .between(0, 65535)
            .option("--license,--licence", &Arguments::licence, "FILE",
                    Tr::tr("Store this file's text as the licence"));
        command(font, "glyph", fontGlyph, Tr::tr("Show one glyph, or write it as SVG"))
            .source()
            .option("CHARACTER", &Arguments::rest, "", Tr::tr("U+00E9, a character or a glyph name"))
            .required()
            .count(1, 1)
            .output()
            .option("--source-font", &Arguments::sourceFont, "FONT",
                    Tr::tr("Resolve composites from the original font"));
    }

    void declareBrowsing() {
        command(&app, "search", search, Tr::tr("Search the Hub"))
            .option("WORDS", &Arguments::rest, "", Tr::tr("What to look for"))
            .required()
            .option("--limit", &Arguments::limit, "N", Tr::tr("At most so many results"))
            .between(1, 1000)
            .flag("--any-format", &Arguments::anyFormat, Tr::tr("Also repositories without GGUF files"));
        command(&app, "files", files, Tr::tr("List the models of a repository, folder or manifest"))
            .source()
            .option("--revision", &Arguments::revision, "REV", Tr::tr("A branch, tag or commit"));
        command(&app, "fetch", fetch, Tr::tr("Save a model's files as published, in the cache or a folder"))
            .source()
            .output()
            .retryFor();
        command(&app, "local", local, Tr::tr("List the models on this disk"))
            .option("FOLDER", &Arguments::rest, "", Tr::tr("More folders to look in"));
        CLI::App* cache = group("cache", Tr::tr("View or clear the cache"));
        command(cache, "list", cacheList, Tr::tr("List what is cached"));
        command(cache, "clear", cacheClear, Tr::tr("Empty the cache"));
    }
};

Status guarded(Command command, Context& context) {
    try {
        TS_TRY(context.applyNetworkLimits());
        return command(context);
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::system_error&) {
        return outOfResources();
    }
}

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err, bool showProgress) {
    const Settings settings = Settings::load();
    // Scripts read the messages inside JSON, so those stay English.
    const Language language(
        std::find(arguments.begin(), arguments.end(), "--json") != arguments.end() ? "en" : settings.language);
    Parser parser;
    try {
        std::reverse(arguments.begin(), arguments.end());
        parser.app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return parser.app.exit(error, out, err);
        QStringList words = fromUtf8(error.what()).split(' ');
        std::transform(words.begin(), words.end(), words.begin(),
                       [](const QString& word) { return printable(publicAddress(word)); });
        err << fillIn("%1: %2\n%3\n", severityLabel(Severity::Error), words.join(' '),
                      Tr::tr("Run with --help to see the commands and their flags."))
                   .toStdString();
        return WrongUsage;
    }

    Context context(parser.arguments, settings, out, err, showProgress);
    Status status = guarded(parser.chosen, context);
    if (status && !out.flush())
        status = fail(ErrorCode::Disk, Tr::tr("The output stream could not be written."));
    if (status)
        return context.failed() ? Failed : Done;
    context.report(Severity::Error, explain(status.error()));
    return status.error().code == ErrorCode::Usage ? WrongUsage : Failed;
}

} // namespace tensorscope::cli
