#include <tensorscope/model/detail/template_lexer.h>

#include <QStringList>

namespace tensorscope {

namespace {

/// Jinja's own, and `generation`, which Transformers adds. Each ends with "end" and its name.
bool isBlockName(const QString& name) {
    static const QStringList names = {"if",  "for",   "macro", "call",       "filter",
                                      "set", "block", "with",  "autoescape", "generation"};
    return names.contains(name);
}

bool standsAlone(const TemplateStatement& statement) {
    static const QStringList names = {"break", "continue", "do", "include", "import", "from", "extends", "print"};
    return names.contains(statement.name) || (statement.name == "set" && statement.assigns);
}

/// A word such as "for" would read as part of the sentence.
QString asTag(const QString& name) {
    return "{% " + name + " %}";
}

/// Follows the statements of a template, and keeps the blocks that are open.
class Nesting {
public:
    explicit Nesting(const QString& source) : m_source(source) {}

    std::optional<TemplateFault> add(const TemplateStatement& statement) {
        const QString& name = statement.name;
        if (standsAlone(statement))
            return std::nullopt;
        if (name == "elif" || name == "else")
            return addBranch(statement);
        if (name.startsWith("end") && (isBlockName(name.sliced(3)) || name == "endraw"))
            return close(statement);
        if (name.isEmpty())
            return fault(statement, Tr::tr("A statement starts with a word such as if, for or set."));
        if (!isBlockName(name))
            return fault(statement, fillIn(Tr::tr("%1 is not a statement."), printable(name.left(longestName))));
        m_open.push_back({.statement = statement});
        return std::nullopt;
    }

    std::optional<TemplateFault> finish() const {
        if (m_open.empty())
            return std::nullopt;
        const TemplateStatement& last = m_open.back().statement;
        return fault(last,
                     fillIn(Tr::tr("This %1 is not closed with %2."), asTag(last.name), asTag("end" + last.name)));
    }

private:
    static constexpr qsizetype longestName = 40;

    struct Block {
        TemplateStatement statement;
        bool hasElse = false;
    };

    TemplateFault fault(const TemplateStatement& statement, const QString& message) const {
        return faultAt(m_source, statement.position, message);
    }

    TemplateFault misplaced(const TemplateStatement& statement) const {
        if (m_open.empty())
            return fault(statement, fillIn(Tr::tr("This %1 belongs to no open block."), asTag(statement.name)));
        const TemplateStatement& inner = m_open.back().statement;
        const QString pattern = Tr::tr("This %1 does not fit the %2 in line %3, which is still open.");
        return fault(statement,
                     fillIn(pattern, asTag(statement.name), asTag(inner.name), lineAt(m_source, inner.position)));
    }

    bool isInside(const QString& name) const { return !m_open.empty() && m_open.back().statement.name == name; }

    std::optional<TemplateFault> addBranch(const TemplateStatement& statement) {
        const bool isElse = statement.name == "else";
        if (!isInside("if") && !(isElse && isInside("for")))
            return misplaced(statement);
        if (m_open.back().hasElse)
            return fault(statement,
                         fillIn(Tr::tr("This %1 comes after the else of its block."), asTag(statement.name)));
        m_open.back().hasElse = isElse;
        return std::nullopt;
    }

    std::optional<TemplateFault> close(const TemplateStatement& statement) {
        if (!isInside(statement.name.sliced(3)))
            return misplaced(statement);
        m_open.pop_back();
        return std::nullopt;
    }

    const QString& m_source;
    std::vector<Block> m_open;
};

std::optional<TemplateFault> firstFaultOf(const QString& source, const LexedTemplate& lexed) {
    Nesting nesting(source);
    for (const TemplateStatement& statement : lexed.statements)
        if (std::optional<TemplateFault> fault = nesting.add(statement))
            return fault;
    return lexed.fault ? lexed.fault : nesting.finish();
}

} // namespace

bool isChatTemplateKey(std::string_view key) {
    return key == chatTemplateKey || key.starts_with(std::string(chatTemplateKey) + '.');
}

QString TemplateFault::describe() const {
    return fillIn(Tr::tr("Line %1, column %2: %3"), line, column, message);
}

TemplateSyntax readTemplate(const QString& source) {
    LexedTemplate lexed = lexTemplate(source);
    std::optional<TemplateFault> fault = firstFaultOf(source, lexed);
    return {.spans = std::move(lexed.spans), .fault = std::move(fault)};
}

} // namespace tensorscope
