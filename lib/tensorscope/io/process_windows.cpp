// The process's arguments, memory and console on Windows.
#include <tensorscope/io/platform.h>

#include <QStringDecoder>

#include <windows.h>
// This has to follow it.
#include <cxxabi.h>
#include <shellapi.h>

#include <iostream>
#include <mutex>

namespace tensorscope::platform {
namespace {

#ifdef __GLIBCXX__
/// With MinGW's POSIX threads, one handler runs the destructors of an ending thread's `thread_local`s, and another
/// frees their memory (GCC's bug 80816). They run in the order in which they were first needed, which is the wrong one
/// unless the first is asked for before any such variable is used. Qt has some, so no thread of ours could end safely.
[[gnu::constructor(101)]] void putThreadDestructorsFirst() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}
#endif

bool isConsole(HANDLE handle) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle, &mode) != 0;
}

/// Writes to a standard handle past the C library, which would add carriage returns and read UTF-8 by a code page.
class StandardStream : public std::streambuf {
public:
    explicit StandardStream(DWORD which) : m_handle(::GetStdHandle(which)), m_isConsole(isConsole(m_handle)) {}

protected:
    std::streamsize xsputn(const char* text, std::streamsize count) override {
        constexpr qsizetype bufferBytes = 16 << 10;
        const std::lock_guard lock(m_mutex);
        m_pending.append(text, count);
        const bool endsLine = m_isConsole && m_pending.endsWith('\n');
        const bool isDue = endsLine || m_pending.size() >= bufferBytes;
        return !isDue || writePending() ? count : 0;
    }

    int_type overflow(int_type character) override {
        if (traits_type::eq_int_type(character, traits_type::eof()))
            return traits_type::not_eof(character);
        const char byte = traits_type::to_char_type(character);
        return xsputn(&byte, 1) == 1 ? character : traits_type::eof();
    }

    int sync() override {
        const std::lock_guard lock(m_mutex);
        return writePending() ? 0 : -1;
    }

private:
    bool writePending() {
        const QByteArray bytes = std::exchange(m_pending, {});
        if (bytes.isEmpty())
            return true;
        DWORD written = 0;
        if (!m_isConsole)
            return ::WriteFile(m_handle, bytes.constData(), DWORD(bytes.size()), &written, nullptr) != 0;
        const QString text = m_decoder.decode(bytes);
        return ::WriteConsoleW(m_handle, text.utf16(), DWORD(text.size()), &written, nullptr) != 0;
    }

    HANDLE m_handle;
    const bool m_isConsole;
    std::mutex m_mutex;
    QByteArray m_pending;
    /// Remembers a character that was cut between two writes.
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

} // namespace

uint64_t physicalMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    return ::GlobalMemoryStatusEx(&status) != 0 ? status.ullTotalPhys : 0;
}

void prepareProcess() {
    // A look at an empty card reader should fail, and not ask for a disk in a dialog.
    ::SetErrorMode(::GetErrorMode() | SEM_FAILCRITICALERRORS);
}

void prepareStandardStreams() {
    // This leaves redirected handles as they are, and does nothing in a program that has a console.
    ::AttachConsole(ATTACH_PARENT_PROCESS);
    // Never destroyed: the streams are flushed after the static objects are gone.
    static auto* const output = new StandardStream(STD_OUTPUT_HANDLE);
    static auto* const errors = new StandardStream(STD_ERROR_HANDLE);
    std::cout.rdbuf(output);
    std::cerr.rdbuf(errors);
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    // Those of `main` are in a code page, which lacks most letters.
    int count = 0;
    wchar_t** wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i)
        words.push_back(QString::fromWCharArray(wide[i]).toStdString());
    ::LocalFree(static_cast<void*>(wide));
    return words;
}

bool hasSpareDescriptors(int /*count*/) {
    // A process may have millions of handles.
    return true;
}

void preferHugePages(void* /*memory*/, size_t /*bytes*/) {
    // Large pages need a privilege that users lack.
}

bool errorStreamIsTerminal() {
    // It counts only if it can be made to take the escapes that clear a line.
    HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return ::GetConsoleMode(errors, &mode) != 0 &&
           ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool hasDisplay() {
    return true;
}

} // namespace tensorscope::platform
