#pragma once

#include <tensorscope/core/result.h>

#include <memory>

struct pcre2_real_code_8;

namespace tensorscope {

/// A user's pattern, searched in bytes at a bounded cost. Copies share the compiled form and any thread may use them.
class Regex {
public:
    enum class Case { Sensitive, Insensitive };

    static Result<Regex> compile(std::string_view pattern, Case letters = Case::Sensitive);
    /// A pattern that matches just `text`, valid in PCRE, POSIX ERE and ECMAScript.
    static std::string escape(std::string_view text);

    /// Fails if the search costs more than the limit.
    Result<bool> search(std::string_view text) const;

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    std::string m_pattern;
};

} // namespace tensorscope
