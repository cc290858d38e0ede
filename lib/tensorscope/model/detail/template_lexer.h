#pragma once

#include <tensorscope/model/chat_template.h>

namespace tensorscope {

/// One `{% … %}`.
struct TemplateStatement {
    /// Of its opening delimiter.
    qsizetype position = 0;
    /// Its first word. Empty if it starts with none.
    QString name;
    /// It has a `=` outside all brackets.
    bool assigns = false;
};

struct LexedTemplate {
    std::vector<TemplateSpan> spans;
    /// Without `raw` and `endraw`, and only up to the fault.
    std::vector<TemplateStatement> statements;
    /// The first.
    std::optional<TemplateFault> fault;
};

/// Goes on after a fault, so that the rest still gets its colours.
LexedTemplate lexTemplate(const QString& source);

TemplateFault faultAt(const QString& source, qsizetype position, QString message);
qsizetype lineAt(const QString& source, qsizetype position);

} // namespace tensorscope
