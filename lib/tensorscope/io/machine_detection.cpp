// What this computer says of itself.
#include <tensorscope/core/limits.h>
#include <tensorscope/io/machine.h>
#include <tensorscope/io/platform.h>

#include <QDeadlineTimer>
#include <QProcess>

namespace tensorscope {

namespace {

/// Empty if the program is missing, fails or hangs, as it does with a broken driver.
QString outputOf(const QString& program, const QStringList& arguments, const std::stop_token& stop) {
    constexpr int pollMilliseconds = 50;
    const QDeadlineTimer deadline(std::chrono::seconds(5));
    QProcess process;
    process.start(program, arguments, QIODevice::ReadOnly);
    while (process.state() != QProcess::NotRunning && !deadline.hasExpired() && !stop.stop_requested())
        process.waitForFinished(pollMilliseconds);
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
        return {};
    }
    const bool hasSucceeded = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return hasSucceeded ? QString::fromUtf8(process.readAllStandardOutput()) : QString();
}

std::vector<uint64_t> nvidiaCards(const std::stop_token& stop) {
    const QString output = outputOf("nvidia-smi", {"--query-gpu=memory.total", "--format=csv,noheader,nounits"}, stop);
    std::vector<uint64_t> cards;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
        // A GPU that shares the RAM answers "[N/A]".
        const uint64_t mebibytes = line.trimmed().toUInt();
        if (mebibytes > 0 && cards.size() < limits::cards)
            cards.push_back(mebibytes * mebibyte);
    }
    return cards;
}

} // namespace

Shell userShell() {
    const Shell named = shellNamed(qEnvironmentVariable("SHELL")).value_or(Shell::Posix);
    // Git Bash and MSYS2 set MSYSTEM. Outside them, a Unix shell on Windows is some tool's leftover.
    if (isWindows && named == Shell::Posix && qEnvironmentVariableIsEmpty("MSYSTEM"))
        return Shell::PowerShell;
    return named;
}

Machine withDetectedMemory(Machine machine, const std::stop_token& stop) {
    machine.ram = platform::physicalMemory() / mebibyte * mebibyte;
    if (std::vector<uint64_t> cards = nvidiaCards(stop); !cards.empty()) {
        machine.cards = std::move(cards);
        machine.hasUnifiedMemory = false;
        if (machine.backend != Backend::Vulkan)
            machine.backend = Backend::Cuda;
    }
    return machine;
}

} // namespace tensorscope
