#pragma once

#include "cli/console.h"

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/storage.h>

namespace tensorscope::cli {

/// The flags that several families of commands share, as typed.
struct CommonOptions {
    bool json = false;
    bool verbose = false;
    bool force = false;
    std::optional<int> workers;
    std::string speedLimit;
};

/// What a command works with: the settings, the way to files, and the two output streams.
class Context {
public:
    Context(const CommonOptions& options, const Settings& settings, std::ostream& out, std::ostream& err,
            bool showProgress);

    const Settings& settings() const { return m_settings; }

    const Storage& storage() const { return m_storage; }

    /// For files that may turn out to be no inputs. Those that are go to `addInputsOf`.
    const Storage& storageForLooking() const { return m_storageForLooking; }

    bool wantsJson() const { return m_options.json; }

    Existing existing() const { return m_options.force ? Existing::Replace : Existing::Refuse; }

    /// Sets up the process as the settings and the flags say. For after parsing.
    Status applyCommonOptions() const;

    /// Opens a model, and reports its warnings and errors.
    Result<CheckpointPtr> open(const std::string& source);
    /// The same, for a command that reads weights.
    Result<CheckpointPtr> openWithWeights(const std::string& source);
    /// As `typedPath`, for a file that the command reads. No output will replace it.
    QString inputPath(const std::string& typed) const;

    /// No output will replace a file of that model.
    void addInputsOf(const Checkpoint& model);

    /// The local files that the command has read, or that its models name.
    QStringList inputs() const { return m_inputs->paths(); }

    /// Writes a small output whole, unless it would replace an input.
    Status writeOutput(const QString& path, std::string_view bytes) const;
    /// The same, but a file with these very bytes is left alone, so that an interrupted command can be run again.
    Status writeOutputOnce(const QString& path, std::string_view bytes) const;

    /// `text` is printed as it is, so anything from a file must be printable already.
    void print(const QString& text);
    void printLine(const QString& text);
    void print(const JsonWriter& json);
    /// Before long work, so that a pipe shows what was printed.
    void flush();

    void report(Severity severity, const QString& message) { m_console.report(severity, message); }

    /// Leaves out the notes.
    void report(const std::vector<Problem>& problems);

    /// Runs long work, with its progress on a terminal and its notices as warnings.
    template <class Work>
    auto track(ProgressUnit unit, const Work& work) {
        decltype(work(std::declval<Job&>())) result;
        m_console.watch(unit, [&](Job& job) { result = work(job); });
        return result;
    }

    /// For a command that ran to its end, but whose findings make the exit status 1.
    void markFailed() { m_failed = true; }

    bool failed() const { return m_failed; }

private:
    Environment environment();

    const CommonOptions& m_options;
    const Settings& m_settings;
    std::ostream& m_out;
    Console m_console;
    const std::shared_ptr<InputFiles> m_inputs = std::make_shared<InputFiles>();
    const Storage m_storageForLooking;
    const Storage m_storage;
    bool m_failed = false;
};

/// A typed path or link, with `~` expanded.
QString typedPath(const std::string& typed);
/// A size such as 48G, or `fallback` if nothing was typed.
Result<uint64_t> typedSize(const std::string& typed, uint64_t fallback);
/// The error for a value of `--format` that is none of `choices`.
Failure unknownFormat(const std::string& typed, const char* choices);
/// The error for a command that writes, and has no `-o`.
Failure outputNeeded();

} // namespace tensorscope::cli
