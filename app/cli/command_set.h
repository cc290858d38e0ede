#pragma once

#include "cli/context.h"

#include <functional>
#include <map>
#include <memory>

// CLI11's header is slow to compile, so only command_set.cpp includes it.
namespace CLI {
class App;
class Option;
} // namespace CLI

namespace tensorscope::cli {

using Words = std::vector<std::string>;
using WordPairs = std::vector<std::pair<std::string, std::string>>;

QStringList textsOf(const Words& words);

/// Declares the flags of one command. Each names the variable that receives it.
class Flags {
public:
    /// For each command that has some: where the words after `--` go.
    using ForeignWords = std::map<std::string, std::optional<Words>*>;

    Flags(CLI::App& command, CommonOptions& common, ForeignWords& foreign)
        : m_command(&command), m_common(&common), m_foreign(&foreign) {}

    /// A name without a dash is a positional argument. `T` is a string, an int, an optional int, Words or WordPairs.
    template <class T>
    Flags& option(const char* name, T& target, const char* placeholder, const QString& help);
    Flags& flag(const char* name, bool& target, const QString& help);

    /// These three narrow the flag that was declared last.
    Flags& required();
    Flags& count(int least, int most);
    Flags& between(int least, int most);

    /// The model to open, with the flags of `network`.
    Flags& source(std::string& target, const char* name = "SOURCE");
    /// `--workers` and `--limit-rate`.
    Flags& network();
    /// `-o` and `--force`.
    Flags& output(std::string& target);
    Flags& threads(int& target);
    /// `--stored`.
    Flags& stored(bool& target);
    /// Ends the command's help.
    Flags& footer(const QString& text);
    /// The words after `--`, which are another program's. `target` stays empty without that mark.
    Flags& foreignWords(std::optional<Words>& target, const QString& help);

private:
    CLI::App* m_command;
    CommonOptions* m_common;
    ForeignWords* m_foreign;
    CLI::Option* m_last = nullptr;
};

/// The program's commands, and the one that the user chose.
class CommandSet {
public:
    using Command = std::function<Status(Context&)>;

    CommandSet();
    ~CommandSet();

    /// Makes the options of one family of commands, which live as long as the set.
    template <class Options>
    Options& makeOptions() {
        const auto options = std::make_shared<Options>();
        m_options.push_back(options);
        return *options;
    }

    /// A command that only holds others, such as `font`.
    void addGroup(const std::string& name, const QString& help);
    /// `name` is one word, or a group's name, a space and one word.
    Flags add(const std::string& name, const QString& help, Command command);

    template <class Options>
    Flags add(const std::string& name, const QString& help, Status (*run)(Context&, const Options&),
              const Options& options) {
        return add(name, help, [run, &options](Context& context) { return run(context, options); });
    }

    /// Gives the chosen command. That is empty if the words asked for help or the version, which went to `out`.
    Result<Command> parse(Words words, std::ostream& out);

    const CommonOptions& common() const { return m_common; }

private:
    std::unique_ptr<CLI::App> m_program;
    CommonOptions m_common;
    Flags::ForeignWords m_foreign;
    std::vector<std::shared_ptr<void>> m_options;
    Command m_chosen;
};

} // namespace tensorscope::cli
