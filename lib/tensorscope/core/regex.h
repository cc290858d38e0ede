#pragma once

#include <tensorscope/core/result.h>

#include <memory>

struct pcre2_real_code_8;

namespace tensorscope {

/// A user's pattern, searched in bytes at a bounded cost. Copies share the compiled form and any thread may use them.
class Regex {
public:
    enum class Case { Sensitive, Insensitive };
    /// What a dot or a class matches one of.
    enum class Unit { Character, Byte };

    /// A pattern is matched by characters, unless it holds a byte outside ASCII in the form that `byte` gives.
    static Result<Regex> compile(std::string_view pattern, Case letters = Case::Sensitive);
    /// For a part that was cut from a pattern, and has to be matched by the same `unit` as the whole.
    static Result<Regex> compile(std::string_view pattern, Case letters, Unit unit);
    static Unit unitOf(std::string_view pattern);
    /// A pattern that matches just `text`, valid in PCRE, POSIX ERE and ECMAScript.
    static std::string escape(std::string_view text);
    /// A printable pattern that matches just this byte, valid in PCRE and ECMAScript.
    static std::string byte(uint8_t value);

    /// Fails if the search costs more than the limit.
    Result<bool> search(std::string_view text) const;

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    std::string m_pattern;
};

} // namespace tensorscope
