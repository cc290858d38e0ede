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
    int code = 0;
    size_t offset = 0;
    uint32_t options = PCRE2_DOLLAR_ENDONLY;
    if (unit == Unit::Character)
        options |= PCRE2_UTF | PCRE2_MATCH_INVALID_UTF;
    if (letters == Case::Insensitive)
        options |= PCRE2_CASELESS;
    regex.m_code.reset(pcre2_compile(bytesOf(regex.m_pattern).data(), pattern.size(), options, &code, &offset, nullptr),
                       pcre2_code_free);
    if (!regex.m_code) {
        std::array<uint8_t, 256> reason{};
        const int length = std::max(0, pcre2_get_error_message(code, reason.data(), reason.size()));
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a valid regular expression: %2 at character %3."),
                                             pattern, textOf(std::span(reason).first(length)), offset));
    }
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
    return value < 0x80 ? "\\x" + digits : std::string(byteGroupStart) + digits + ')';
}

Result<bool> Regex::search(std::string_view text) const {
    struct Scratch {
        pcre2_match_data* match = pcre2_match_data_create(1, nullptr);
        pcre2_match_context* context = pcre2_match_context_create(nullptr);

        Scratch() { pcre2_set_match_limit(context, limits::regexSteps); }

        ~Scratch() {
            pcre2_match_data_free(match);
            pcre2_match_context_free(context);
        }
    };

    thread_local const Scratch scratch;
    const int found = pcre2_match(m_code.get(), bytesOf(text.empty() ? "" : text).data(), text.size(), 0, 0,
                                  scratch.match, scratch.context);
    if (found >= PCRE2_ERROR_NOMATCH)
        return found >= 0;
    return fail(
        ErrorCode::OverLimit,
        fillIn(
            Tr::tr(
                "The regular expression \"%1\" needs more than the limit of %2 steps on \"%3\". Avoid nested repetition."),
            m_pattern, formatCount(limits::regexSteps), text));
}

} // namespace tensorscope
