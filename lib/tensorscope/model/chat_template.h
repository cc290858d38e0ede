#pragma once

#include <tensorscope/core/text.h>

// Reads a Jinja chat template far enough to colour it and to find what does not close. It never renders one.

namespace tensorscope {

constexpr std::string_view chatTemplateKey = "tokenizer.chat_template";

/// That key, or one of a named template such as "tokenizer.chat_template.tool_use".
bool isChatTemplateKey(std::string_view key);

struct TemplateSpan {
    enum class Kind {
        /// What is written out as it is, also inside `raw`.
        Text,
        Comment,
        /// `{{`, `{%` and their ends.
        Delimiter,
        Keyword,
        Name,
        String,
        Number,
        Operator,
    };

    Kind kind;
    /// In the characters of the QString.
    qsizetype start;
    qsizetype length;

    qsizetype end() const { return start + length; }
};

struct TemplateFault {
    qsizetype position = 0;
    /// These two count from 1.
    qsizetype line = 1;
    qsizetype column = 1;
    QString message;

    /// "Line 3, column 12: …".
    QString describe() const;
};

struct TemplateSyntax {
    /// In order. White space inside a tag is in none.
    std::vector<TemplateSpan> spans;
    /// The first one, as all later ones may follow from it.
    std::optional<TemplateFault> fault;
};

/// Checks delimiters, strings, brackets, the names of statements and the nesting of blocks, but not expressions.
TemplateSyntax readTemplate(const QString& source);

} // namespace tensorscope
