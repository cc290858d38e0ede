#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/tensor_role.h>

#include <QRegularExpression>

#include <map>

namespace tensorscope {

namespace {

/// ggml writes types in lower case, but for the K of its own K-quants.
QString spelling(const TensorType& type) {
    static const QRegularExpression kQuant(R"(^(q\d)_k(\d*|r8|v|v_r8)$)");
    QString name = fromUtf8(type.name).toLower();
    const QRegularExpressionMatch match = kQuant.match(name);
    if (match.hasMatch())
        return match.captured(1) + "_K" + match.captured(2).toUpper().replace("_R", "_r");
    return name;
}

bool canProduce(RecipeFormat format, const TensorType* type) {
    if (!type || !type->fitsGguf())
        return false;
    // These exist only inside matrix products, or are not weights at all.
    for (const std::string_view unusable : {"Q8_1", "Q8_K", "I8", "I16", "I32", "I64", "F64"})
        if (type->name == unusable)
            return false;
    const bool isUpstream = type->dialect == Dialect::Upstream && type->status == TypeStatus::Current;
    if (format == RecipeFormat::LlamaQuantize)
        return isUpstream;
    const bool onlyUpstream =
        type->name.starts_with("TQ") || type->name == "NVFP4" || type->name == "Q2_0" || type->name == "Q1_0";
    return (isUpstream && (!onlyUpstream || format == RecipeFormat::ToolSuite)) ||
           (type->dialect == Dialect::Ik && type->status == TypeStatus::Current);
}

PatternReader readerOf(RecipeFormat format) {
    switch (format) {
    case RecipeFormat::LlamaQuantize: return PatternReader::LowerCaseRule;
    case RecipeFormat::CustomQ: return PatternReader::LlamaRule;
    case RecipeFormat::ToolSuite: break;
    }
    return PatternReader::PosixRule;
}

/// Every rule that matches a tensor must give its type, as consumers differ in whether the first or the last wins.
Status replay(const Checkpoint& checkpoint, const QString& text, RecipeFormat format) {
    TS_ASSIGN(const std::vector<RecipeRule> rules, parseRecipe(text.toStdString()));
    RegexSet patterns;
    for (const RecipeRule& rule : rules) {
        // Byte by byte, as llama-quantize does it.
        const std::string lowered = QByteArray::fromStdString(rule.pattern).toLower().toStdString();
        TS_TRY(patterns.add(format == RecipeFormat::LlamaQuantize ? lowered : rule.pattern));
    }
    for (const Tensor& tensor : checkpoint.tensors) {
        TS_ASSIGN(const std::vector<size_t> hits, patterns.matching(tensor.name));
        const bool hasOnlyItsRule = hits.size() == 1 && rules[hits.front()].type->name == tensor.typeName();
        if (canProduce(format, tensor.type) ? !hasOnlyItsRule : !hits.empty())
            return fail(ErrorCode::Unsupported,
                        fillIn(Tr::tr("No %1 rule can give %2 its type without touching another tensor."),
                               recipeFormatName(format), tensor.name));
    }
    return {};
}

QString commandFor(RecipeFormat format, const QString& text, const QString& fileName) {
    if (format == RecipeFormat::LlamaQuantize)
        return fillIn("llama-quantize --imatrix imatrix.gguf --tensor-type-file %1 model-F16.gguf model-out.gguf Q8_0",
                      shellQuoted(fileName));
    if (format == RecipeFormat::CustomQ)
        return fillIn("llama-quantize --imatrix imatrix.dat --custom-q %1 model-F16.gguf model-out.gguf Q8_0",
                      shellQuoted(text.trimmed()));
    return "./quant_downloader.sh " + shellQuoted(fileName);
}

} // namespace

std::string_view recipeFormatName(RecipeFormat format) {
    return format == RecipeFormat::LlamaQuantize ? "llama-quantize"
           : format == RecipeFormat::CustomQ     ? "custom-q"
                                                 : "tool-suite";
}

std::optional<RecipeFormat> recipeFormatNamed(std::string_view name) {
    for (const RecipeFormat format : {RecipeFormat::LlamaQuantize, RecipeFormat::CustomQ, RecipeFormat::ToolSuite})
        if (fromUtf8(name).toLower() == fromUtf8(recipeFormatName(format)))
            return format;
    return std::nullopt;
}

Result<ExportedRecipe> exportRecipe(const Checkpoint& checkpoint, RecipeFormat format, const QString& fileName) {
    TS_TRY(checkComplete(checkpoint));
    std::map<const TensorType*, TensorIndices> byType;
    std::map<QString, QStringList> foreign;
    QStringList copied;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        if (!canProduce(format, tensor.type))
            foreign[tensor.typeLabel()] << printable(tensor.name);
        else
            byType[tensor.type].push_back(i);
        if (format != RecipeFormat::ToolSuite && tensor.type && tensor.type->blockElements > 1 &&
            !roleOf(tensor).isQuantizable())
            copied << printable(tensor.name);
    }

    ExportedRecipe recipe;
    for (const auto& [type, names] : foreign)
        recipe.warnings << fillIn(Tr::tr("%1 cannot produce the type %2, so there is no rule for %3."),
                                  recipeFormatName(format), type, formatSome(names));
    if (!copied.isEmpty())
        recipe.warnings << fillIn(
            Tr::tr(
                "The quantizer copies norms, vectors and routers unchanged, so it will not honour the rules for %1."),
            formatSome(copied));
    std::multimap<std::pair<std::string, TensorIndex>, RecipeRule> ordered;
    for (const auto& [type, tensors] : byType) {
        for (const NamePattern& pattern : patternsForReader(checkpoint, tensors, readerOf(format))) {
            const TensorPlace place = placeOf(checkpoint.tensors[pattern.tensors.front()].name);
            ordered.insert({{std::string(place.after), pattern.tensors.front()}, {pattern.anchored(), type}});
        }
    }

    QStringList lines;
    for (const auto& [order, rule] : ordered) {
        recipe.rules.push_back(rule);
        lines << fromUtf8(rule.pattern) + '=' + spelling(*rule.type);
    }
    if (lines.isEmpty())
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("%1 can produce none of this model's tensors."), recipeFormatName(format)));
    recipe.text = lines.join(format == RecipeFormat::CustomQ ? ',' : '\n') + '\n';
    TS_TRY(replay(checkpoint, recipe.text, format));
    recipe.command = commandFor(format, recipe.text, fileName);
    return recipe;
}

QString offloadArgument(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    return "-ot " + shellQuoted(fromUtf8(regexForReader(checkpoint, tensors, PatternReader::LlamaRule)) + "=CPU");
}

} // namespace tensorscope
