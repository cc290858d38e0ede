#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/core/problem.h>

#include <iosfwd>

namespace tensorscope::cli {

enum class ProgressUnit { Bytes, Items };

/// The error stream: messages, and on a terminal one line of progress below them. Any thread may report.
class Console {
public:
    Console(std::ostream& stream, bool showsProgress) : m_stream(stream), m_showsProgress(showsProgress) {}

    void report(Severity severity, const QString& message);
    /// Runs `work` on this thread, while another shows its progress and reports its notices.
    void watch(ProgressUnit unit, const std::function<void(Job&)>& work);

private:
    void follow(Job& job, ProgressUnit unit, const std::stop_token& stop);
    void reportNotices(Job& job);
    void showProgress(const QString& line);

    std::ostream& m_stream;
    bool m_showsProgress;
    std::mutex m_mutex;
};

/// "warning: " and the message, as one printable text.
QString labelled(Severity severity, const QString& message);

} // namespace tensorscope::cli
