#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace tensorscope {

namespace {

// On its own, \xE9 is the character é. In a group of its own it is the byte, as it is for llama.cpp in both forms.
constexpr std::string_view byteGroupStart = R"((?:\x)";

bool holdsRawByte(std::string_view pattern) {
    constexpr size_t digits = 2;
    for (size_t at = pattern.find(byteGroupStart); at != std::string_view::npos;
         at = pattern.find(byteGroupStart, at + 1)) {
        const std::string_view rest = pattern.substr(at + byteGroupStart.size());
        const bool isHigh = rest.find_first_of("89abcdefABCDEF") == 0;
        if (isHigh && rest.size() > digits && rest[digits] == ')')
            return true;
    }
    return false;
}

uint32_t optionsOf(Regex::Case letters, Regex::Unit unit) {
    // Otherwise "$" would also match before a line break at the end of a name.
    uint32_t options = PCRE2_DOLLAR_ENDONLY;
    if (unit == Regex::Unit::Character)
        options |= PCRE2_UTF | PCRE2_MATCH_INVALID_UTF;
    if (letters == Regex::Case::Insensitive)
        options |= PCRE2_CASELESS;
    return options;
}

Failure invalidPattern(std::string_view pattern, int errorCode, size_t offset) {
    std::array<uint8_t, 256> buffer{};
    const int length = std::max(0, pcre2_get_error_message(errorCode, buffer.data(), buffer.size()));
    const std::string_view reason = textOf(std::span(buffer).first(length));
    const QString message = Tr::tr("\"%1\" is not a valid regular expression: %2 at character %3.");
    return fail(ErrorCode::Usage, fillIn(message, pattern, reason, offset));
}

/// What a search needs beside its pattern. Each thread keeps one, so that searches share and allocate nothing.
struct Scratch {
    pcre2_match_data* match = pcre2_match_data_create(/*ovecsize=*/1, nullptr);
    pcre2_match_context* context = pcre2_match_context_create(nullptr);

    Scratch() { pcre2_set_match_limit(context, limits::regexSteps); }

    ~Scratch() {
        pcre2_match_data_free(match);
        pcre2_match_context_free(context);
    }
};

} // namespace

Regex::Unit Regex::unitOf(std::string_view pattern) {
    return holdsRawByte(pattern) ? Unit::Byte : Unit::Character;
}

Result<Regex> Regex::compile(std::string_view pattern, Case letters) {
    return compile(pattern, letters, unitOf(pattern));
}

Result<Regex> Regex::compile(std::string_view pattern, Case letters, Unit unit) {
    Regex regex;
    regex.m_pattern = pattern;
    int errorCode = 0;
    size_t errorOffset = 0;
    pcre2_code* code = pcre2_compile(bytesOf(regex.m_pattern).data(), pattern.size(), optionsOf(letters, unit),
                                     &errorCode, &errorOffset, nullptr);
    if (!code)
        return invalidPattern(pattern, errorCode, errorOffset);
    regex.m_code.reset(code, pcre2_code_free);
    // Where compiling to machine code is not possible, matching falls back to the interpreter.
    pcre2_jit_compile(regex.m_code.get(), PCRE2_JIT_COMPLETE);
    return regex;
}

std::string Regex::escape(std::string_view text) {
    std::string pattern;
    for (const char c : text) {
        if (std::string_view(R"(\^$.|?*+()[]{})").find(c) != std::string_view::npos)
            pattern += '\\';
        pattern += c;
    }
    return pattern;
}

std::string Regex::byte(uint8_t value) {
    // In lower case, which survives llama-quantize.
    const std::string digits = QByteArray(1, char(value)).toHex().toStdString();
    const bool isAscii = value < 0x80;
    if (isAscii)
        return "\\x" + digits;
    return std::string(byteGroupStart) + digits + ')';
}

Result<bool> Regex::search(std::string_view text) const {
    thread_local const Scratch scratch;
    // An empty view may be null, which older versions of PCRE2 refuse.
    const uint8_t* subject = bytesOf(text.empty() ? "" : text).data();
    const int outcome = pcre2_match(m_code.get(), subject, text.size(), /*startoffset=*/0, /*options=*/0, scratch.match,
                                    scratch.context);
    if (outcome >= 0)
        return true;
    if (outcome == PCRE2_ERROR_NOMATCH)
        return false;
    const QString message = Tr::tr("The regular expression \"%1\" needs more than the limit of %2 steps on \"%3\". "
                                   "Avoid nested repetition.");
    return fail(ErrorCode::OverLimit, fillIn(message, m_pattern, formatCount(limits::regexSteps), text));
}

} // namespace tensorscope
