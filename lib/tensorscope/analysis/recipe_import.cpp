#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/preview.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

/// What became of one rule.
struct Outcome {
    /// It is the first to match some tensor.
    bool wins = false;
    /// An earlier rule that took a tensor which this one matches.
    const RecipeRule* shadow = nullptr;
    /// The tensors that it won, but whose rows do not hold whole blocks of its type.
    QStringList misfits;
};

QStringList warningsFor(const RecipeRule& rule, const Outcome& outcome) {
    if (!outcome.wins && outcome.shadow)
        return {fillIn(Tr::tr("Line %1: %2 is shadowed by the rule on line %3."), rule.line, rule.pattern,
                       outcome.shadow->line)};
    if (!outcome.wins)
        return {fillIn(Tr::tr("Line %1: %2 matches nothing."), rule.line, rule.pattern)};
    if (!outcome.misfits.isEmpty())
        return {fillIn(Tr::tr("Line %1: the blocks of %2 do not fit the rows of %3, whose type stays."), rule.line,
                       rule.type->name, formatSome(outcome.misfits))};
    return {};
}

/// Adds the rules of one line. They may be quoted and parted by commas, as when a command was pasted.
Status parseLine(QString line, int number, std::vector<RecipeRule>& rules) {
    static const QRegularExpression comment(R"((^|\s)(#|```).*)");
    // \G starts each match where the last one ended, so that nothing between two rules is passed over.
    static const QRegularExpression rule(R"re(\G[\s,"']*+([^\s=]++)\s*+=\s*+(\w++)["']?(?=[\s,]|$))re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression filler(R"re(^[\s,"'\\]*+$)re", QRegularExpression::UseUnicodePropertiesOption);

    line.remove(comment);
    qsizetype endOfRules = 0;
    for (const QRegularExpressionMatch& match : rule.globalMatch(line)) {
        const std::string typeName = match.captured(2).toStdString();
        const TensorType* type = typeNamed(typeName);
        if (!type) {
            const QString pattern = Tr::tr("Line %1 of the recipe names the unknown type \"%2\".");
            return fail(ErrorCode::Damaged, fillIn(pattern, number, typeName));
        }
        if (rules.size() == limits::recipeRules) {
            const QString pattern = Tr::tr("The recipe has more than the limit of %1 rules.");
            return fail(ErrorCode::OverLimit, fillIn(pattern, formatCount(limits::recipeRules)));
        }
        rules.push_back({.pattern = match.captured(1).toStdString(), .type = type, .line = number});
        endOfRules = match.capturedEnd();
    }

    const QString rest = line.mid(endOfRules);
    if (filler.match(rest).hasMatch())
        return {};
    const QString pattern = Tr::tr("Line %1 of the recipe is not of the form regex=type: \"%2\".");
    return fail(ErrorCode::Damaged, fillIn(pattern, number, rest.trimmed().toStdString()));
}

} // namespace

Result<std::vector<RecipeRule>> parseRecipe(std::string_view text) {
    static const QRegularExpression lineBreak("\r\n|\r|\n");
    std::vector<RecipeRule> rules;
    int number = 0;
    for (const QString& line : fromUtf8(decodeTextFile(text)).split(lineBreak)) {
        ++number;
        TS_TRY(parseLine(line, number, rules));
    }
    if (rules.empty())
        return fail(ErrorCode::Damaged, Tr::tr("The recipe has no rules."));
    return rules;
}

Result<AppliedRecipe> applyRecipe(const Checkpoint& checkpoint, const std::vector<RecipeRule>& rules) {
    Checkpoint preview = previewLike(checkpoint, checkpoint.tensors);
    RegexSet patterns;
    for (const RecipeRule& rule : rules) {
        const Status added = patterns.add(rule.pattern);
        if (!added)
            return fail(ErrorCode::Damaged, fillIn(Tr::tr("Line %1: %2"), rule.line, added.error().message));
    }

    AppliedRecipe applied;
    std::vector<Outcome> outcomes(rules.size());
    for (TensorIndex i = 0; i < preview.tensors.size(); ++i) {
        Tensor& tensor = preview.tensors[i];
        TS_ASSIGN(const std::vector<size_t> matches, patterns.matching(tensor.name));
        if (matches.empty()) {
            applied.unmatched.push_back(i);
            continue;
        }
        const size_t winner = matches.front();
        outcomes[winner].wins = true;
        const bool fits = changeType(tensor, *rules[winner].type);
        if (!fits)
            outcomes[winner].misfits << printable(tensor.name);
        for (const size_t loser : std::span(matches).subspan(1))
            outcomes[loser].shadow = &rules[winner];
    }
    for (size_t rule = 0; rule < rules.size(); ++rule)
        applied.warnings << warningsFor(rules[rule], outcomes[rule]);
    applied.preview = std::make_shared<const Checkpoint>(std::move(preview));
    return applied;
}

} // namespace tensorscope
