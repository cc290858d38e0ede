#pragma once

#include "cli/arguments.h"

#include <tensorscope/analysis/selection.h>
#include <tensorscope/core/job.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/storage.h>

#include <iosfwd>

namespace tensorscope::cli {

/// What a command works with: its flags, the way to files, and the two output streams.
class Context {
public:
    Context(const Arguments& arguments, const Settings& settings, std::ostream& out, std::ostream& err,
            bool showProgress);

    const Arguments& arguments;
    const Settings& settings;
    /// The local files that the command has read, or that its models name.
    const std::shared_ptr<InputFiles> inputs = std::make_shared<InputFiles>();
    const Storage storage;

    /// A typed path or link, with `~` expanded.
    static QString path(const std::string& typed);

    /// As `path`, for a file that the command reads. No output will replace it.
    QString inputPath(const std::string& typed) const;
    /// A size such as 48G, or `fallback` if nothing was typed.
    static Result<uint64_t> byteSize(const std::string& typed, uint64_t fallback);

    /// Sets the process's budget from the settings and the flags.
    Status applyNetworkLimits() const;
    /// Writes a small output whole, unless it would replace an input.
    Status writeOutput(const QString& path, std::string_view bytes, Existing existing) const;

    Existing existing() const { return arguments.force ? Existing::Replace : Existing::Refuse; }

    QString source() const { return QString::fromStdString(arguments.source); }

    Result<Selection> selection() const;
    bool hasSelection() const;

    /// Opens the source and reports its warnings and errors.
    Result<CheckpointPtr> open();
    /// The same, for a command that reads weights.
    Result<CheckpointPtr> openWithWeights();

    /// `text` is printed as it is, so anything from a file must be printable already.
    void print(const QString& text);

    void printLine(const QString& text) { print(text + '\n'); }

    void print(const JsonWriter& json);
    void report(Severity severity, const QString& message);
    void report(const std::vector<Problem>& problems);

    enum class Unit { Bytes, Items };

    /// Runs long work, with its progress on a terminal and its notices as warnings.
    template <class Work>
    auto track(Unit unit, const Work& work) {
        decltype(work(std::declval<Job&>())) result;
        runTracked(unit, [&](Job& job) { result = work(job); });
        return result;
    }

    /// For a command that ran to its end, but whose findings make the exit status 1.
    void markFailed() { m_failed = true; }

    bool failed() const { return m_failed; }

private:
    void runTracked(Unit unit, const std::function<void(Job&)>& work);
    Environment environment();

    std::ostream& m_out;
    std::ostream& m_err;
    bool m_showProgress;
    bool m_failed = false;
    std::mutex m_errMutex;
};

QString severityLabel(Severity severity);

} // namespace tensorscope::cli
