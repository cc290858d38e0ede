// From a recipe's text to its rules.
#include <tensorscope/analysis/detail/recipe_rules.h>
#include <tensorscope/core/limits.h>

#include <QRegularExpression>

namespace tensorscope {

namespace detail {

Status readRuleLine(QString line, int number, std::vector<RecipeRule>& rules) {
    static const QRegularExpression comment(R"((^|\s)(#|```).*)");
    // \G starts each match where the last one ended, so that nothing between two rules is passed over.
    static const QRegularExpression rule(R"re(\G[\s,;"']*+((?:\(\?<?=|[^\s=])++)\s*+=\s*+(\w++)["']?(?=[\s,;]|$))re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression filler(R"re(^[\s,;"'\\]*+$)re", QRegularExpression::UseUnicodePropertiesOption);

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

Result<std::vector<RecipeRule>> readRuleList(const QString& text) {
    std::vector<RecipeRule> rules;
    int number = 0;
    for (const QString& line : text.split('\n'))
        TS_TRY(readRuleLine(line, ++number, rules));
    return rules;
}

QString recipeTextOf(std::string_view bytes) {
    return fromUtf8(decodeTextFile(bytes)).replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace detail

namespace {

/// Rules under a line of prose.
std::optional<Recipe> readTitledList(QString text) {
    static const QRegularExpression title(R"(\A(\s*+)([^=\n]++)\n)");
    const QRegularExpressionMatch match = title.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    text.remove(match.capturedStart(2), match.capturedLength(2));
    Result<std::vector<RecipeRule>> rules = detail::readRuleList(text);
    if (!rules)
        return std::nullopt;
    const QString pattern = Tr::tr("Line %1 is no rule, and is taken for a title: \"%2\".");
    return Recipe{.rules = std::move(*rules),
                  .warnings = {fillIn(pattern, match.captured(1).count('\n') + 1, match.captured(2).toStdString())}};
}

Result<Recipe> readAnyForm(const QString& text, const QString& folder) {
    Result<std::vector<RecipeRule>> rules = detail::readRuleList(text);
    if (rules)
        return Recipe{.rules = std::move(*rules)};
    if (std::optional<Recipe> titled = readTitledList(text); titled && !titled->rules.empty())
        return std::move(*titled);
    if (detail::looksLikeScript(text))
        return detail::readRecipeScript(text, folder);
    return Failure(rules.error());
}

Status checkHasRules(const std::vector<RecipeRule>& rules) {
    if (rules.empty())
        return fail(ErrorCode::Damaged, Tr::tr("The recipe has no rules."));
    return {};
}

} // namespace

Result<Recipe> readRecipe(std::string_view text, const QString& folder) {
    TS_ASSIGN(Recipe recipe, readAnyForm(detail::recipeTextOf(text), folder));
    if (!recipe.command)
        TS_TRY(checkHasRules(recipe.rules));
    return recipe;
}

Result<std::vector<RecipeRule>> parseRecipe(std::string_view text) {
    TS_ASSIGN(Recipe recipe, readRecipe(text));
    TS_TRY(checkHasRules(recipe.rules));
    return std::move(recipe.rules);
}

} // namespace tensorscope
