#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex.h>

#include <QRegularExpression>

namespace tensorscope {

Result<std::vector<RecipeRule>> parseRecipe(std::string_view text) {
    static const QRegularExpression lineBreak("\r\n|\r|\n");
    static const QRegularExpression comment(R"((^|\s)(#|```).*)");
    static const QRegularExpression rule(R"re(\G[\s,"']*+([^\s=]++)\s*+=\s*+(\w++)["']?(?=[\s,]|$))re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression filler(R"re(^[\s,"'\\]*+$)re", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<RecipeRule> rules;
    int number = 0;
    for (QString line : fromUtf8(decodeTextFile(text)).split(lineBreak)) {
        ++number;
        line.remove(comment);
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : rule.globalMatch(line)) {
            const TensorType* type = typeNamed(match.captured(2).toStdString());
            if (!type)
                return fail(ErrorCode::Damaged, fillIn(Tr::tr("Line %1 of the recipe names the unknown type \"%2\"."),
                                                       number, match.captured(2).toStdString()));
            if (rules.size() == limits::recipeRules)
                return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The recipe has more than the limit of %1 rules."),
                                                         formatCount(limits::recipeRules)));
            rules.push_back({match.captured(1).toStdString(), type, number});
            end = match.capturedEnd();
        }
        if (!filler.match(line.mid(end)).hasMatch())
            return fail(ErrorCode::Damaged,
                        fillIn(Tr::tr("Line %1 of the recipe is not of the form regex=type: \"%2\"."), number,
                               line.mid(end).trimmed().toStdString()));
    }
    if (rules.empty())
        return fail(ErrorCode::Damaged, Tr::tr("The recipe has no rules."));
    return rules;
}

Result<AppliedRecipe> applyRecipe(const Checkpoint& checkpoint, const std::vector<RecipeRule>& rules) {
    Checkpoint preview{.format = checkpoint.format,
                       .address = checkpoint.address,
                       .fallbackName = checkpoint.fallbackName,
                       .shards = {Shard()},
                       .metadata = checkpoint.metadata,
                       .tensors = checkpoint.tensors};
    AppliedRecipe applied;
    std::vector<const RecipeRule*> winners(preview.tensors.size());
    for (const RecipeRule& rule : rules) {
        const Result<Regex> regex = Regex::compile(rule.pattern);
        if (!regex)
            return fail(ErrorCode::Damaged, fillIn(Tr::tr("Line %1: %2"), rule.line, regex.error().message));
        const RecipeRule* shadow = nullptr;
        bool wins = false;
        QStringList misfits;
        for (size_t i = 0; i < winners.size(); ++i) {
            Tensor& tensor = preview.tensors[i];
            TS_ASSIGN(const bool matches, regex->search(tensor.name));
            if (matches && winners[i])
                shadow = winners[i];
            if (!matches || winners[i])
                continue;
            winners[i] = &rule;
            wins = true;
            if (const auto bytes = storedBytes(*rule.type, tensor.dims))
                std::tie(tensor.type, tensor.typeId, tensor.bytes, tensor.extent) =
                    std::tuple(rule.type, rule.type->id, bytes, *bytes);
            else
                misfits << printable(tensor.name);
        }
        if (!wins && shadow)
            applied.warnings << fillIn(Tr::tr("Line %1: %2 is shadowed by the rule on line %3."), rule.line,
                                       rule.pattern, shadow->line);
        if (!wins && !shadow)
            applied.warnings << fillIn(Tr::tr("Line %1: %2 matches nothing."), rule.line, rule.pattern);
        if (!misfits.isEmpty())
            applied.warnings << fillIn(Tr::tr("Line %1: the blocks of %2 do not fit the rows of %3, whose type stays."),
                                       rule.line, rule.type->name, formatSome(misfits));
    }
    for (TensorIndex i = 0; i < winners.size(); ++i) {
        preview.tensors[i].shard = 0;
        if (!winners[i])
            applied.unmatched.push_back(i);
    }
    applied.preview = std::make_shared<const Checkpoint>(std::move(preview));
    return applied;
}

} // namespace tensorscope
