#include "cli/command_set.h"

#include <CLI/CLI.hpp>

#include <cassert>

namespace tensorscope::cli {
namespace {

/// CLI11 quotes the words that it does not understand, and one may be a link with a password.
QString withoutCredentials(const char* complaint) {
    QStringList words;
    for (const QString& word : fromUtf8(complaint).split(' '))
        words << printable(publicAddress(word));
    return words.join(' ');
}

} // namespace

template <class T>
Flags& Flags::option(const char* name, T& target, const char* placeholder, const QString& help) {
    m_last = m_command->add_option(name, target, help.toStdString());
    m_last->type_name(placeholder);
    // A repeatable flag takes one value each time, so that it cannot swallow the source.
    if (name[0] == '-')
        m_last->allow_extra_args(false);
    return *this;
}

template Flags& Flags::option(const char*, std::string&, const char*, const QString&);
template Flags& Flags::option(const char*, int&, const char*, const QString&);
template Flags& Flags::option(const char*, std::optional<int>&, const char*, const QString&);
template Flags& Flags::option(const char*, Words&, const char*, const QString&);
template Flags& Flags::option(const char*, WordPairs&, const char*, const QString&);

Flags& Flags::flag(const char* name, bool& target, const QString& help) {
    m_last = m_command->add_flag(name, target, help.toStdString());
    return *this;
}

Flags& Flags::required() {
    assert(m_last);
    m_last->required();
    return *this;
}

Flags& Flags::count(int least, int most) {
    assert(m_last);
    m_last->expected(least, most);
    return *this;
}

Flags& Flags::between(int least, int most) {
    assert(m_last);
    m_last->check(CLI::Range(least, most).description(""));
    return *this;
}

Flags& Flags::source(std::string& target, const char* name) {
    option(name, target, "", Tr::tr("A file, folder, link, owner/repo:QUANT or tensor map")).required();
    return network();
}

Flags& Flags::network() {
    option("--workers", m_common->workers, "N", Tr::tr("At most so many connections; 8 for weights by default"))
        .between(1, Settings::mostWorkers);
    return option("--limit-rate", m_common->speedLimit, "20M", Tr::tr("At most so many bytes a second"));
}

Flags& Flags::output(std::string& target) {
    option("-o,--output", target, "OUT", Tr::tr("Where to write"));
    return flag("--force", m_common->force, Tr::tr("Replace an existing output"));
}

Flags& Flags::stored(bool& target) {
    return flag("--stored", target, Tr::tr("Do not multiply weights by their companion scales"));
}

Flags& Flags::foreignWords(std::optional<Words>& target, const QString& help) {
    (*m_foreign)[m_command->get_name()] = &target;
    return footer(help);
}

Flags& Flags::footer(const QString& text) {
    m_command->footer(text.toStdString());
    return *this;
}

Flags& Flags::threads(int& target) {
    constexpr int mostThreads = 1024;
    return option("--threads", target, "N", Tr::tr("Threads to use; all cores by default")).between(1, mostThreads);
}

CommandSet::CommandSet() {
    const std::string purpose = Tr::tr("Inspect, compare, download and splice GGUF models.").toStdString();
    m_program = std::make_unique<CLI::App>(purpose, "tensorscope-cli");
    m_program->set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
    m_program->set_version_flag("--version", "tensorscope-cli " TENSORSCOPE_VERSION,
                                Tr::tr("Show the version").toStdString());
    m_program->require_subcommand(1);

    // The headings of the help, which CLI11 has in English only.
    m_program->get_formatter()->label("Usage", Tr::tr("Usage").toStdString());
    m_program->get_formatter()->label("Positionals", Tr::tr("Arguments").toStdString());
    m_program->get_formatter()->label("REQUIRED", Tr::tr("(required)").toStdString());
    const std::string optionsHeading = Tr::tr("Options").toStdString();
    m_program->option_defaults()->group(optionsHeading);
    m_program->get_help_ptr()->group(optionsHeading);
    m_program->get_version_ptr()->group(optionsHeading);
    m_program->group(Tr::tr("Commands").toStdString());
}

CommandSet::~CommandSet() = default;

void CommandSet::addGroup(const std::string& name, const QString& help) {
    m_program->add_subcommand(name, help.toStdString())->require_subcommand(1);
}

Flags CommandSet::add(const std::string& name, const QString& help, Command command) {
    CLI::App* parent = m_program.get();
    std::string word = name;
    if (const size_t space = name.find(' '); space != std::string::npos) {
        parent = m_program->get_subcommand(name.substr(0, space));
        word = name.substr(space + 1);
    }
    CLI::App* added = parent->add_subcommand(word, help.toStdString());
    added->callback([this, command = std::move(command)] { m_chosen = command; });

    Flags flags(*added, m_common, m_foreign);
    flags.flag("--json", m_common.json, Tr::tr("Print JSON"));
    flags.flag("--verbose", m_common.verbose, Tr::tr("Log each request on standard error"));
    return flags;
}

Result<CommandSet::Command> CommandSet::parse(Words words, std::ostream& out) {
    const auto mark = std::find(words.begin(), words.end(), "--");
    if (mark != words.end() && m_foreign.contains(words.front())) {
        *m_foreign[words.front()] = Words(mark + 1, words.end());
        words.erase(mark, words.end());
    }
    // CLI11 takes its words from the back.
    std::reverse(words.begin(), words.end());
    try {
        m_program->parse(words);
    } catch (const CLI::ParseError& error) {
        // Help and the version arrive as errors too.
        if (error.get_exit_code() != 0)
            return fail(ErrorCode::Usage, withoutCredentials(error.what()) + '\n' +
                                              Tr::tr("Run with --help to see the commands and their flags."));
        m_program->exit(error, out, out);
        return Command();
    }
    return m_chosen;
}

QStringList textsOf(const Words& words) {
    QStringList texts;
    for (const std::string& word : words)
        texts << fromUtf8(word);
    return texts;
}

} // namespace tensorscope::cli
