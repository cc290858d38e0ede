#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/io/machine.h>
#include <tensorscope/model/quantizer_habits.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/model/tensor_place.h>

#include <QRegularExpression>

#include <cassert>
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

/// For a type of llama.cpp.
bool isMissingFromIk(const TensorType& type) {
    const Programs programs = programsLoading(type);
    // The fork loads Q1_0, but its quantizer knows it by another name.
    return std::ranges::find(programs, Dialect::Ik) == programs.end() || type.name == "Q1_0";
}

/// `type` may be null.
bool canProduce(RecipeFormat format, const TensorType* type) {
    if (!type || !type->fitsGguf() || type->status != TypeStatus::Current || !isQuantizerTarget(*type))
        return false;
    const bool isUpstream = type->dialect == Dialect::Upstream;
    const bool isIk = type->dialect == Dialect::Ik;
    switch (format) {
    case RecipeFormat::LlamaQuantize: return isUpstream;
    case RecipeFormat::CustomQ: return isIk || (isUpstream && !isMissingFromIk(*type));
    case RecipeFormat::ToolSuite: break;
    }
    return isUpstream || isIk;
}

/// Whether the tensor is quantized, although the format's quantizer would copy it unchanged.
bool isLeftAlone(RecipeFormat format, std::string_view architecture, const Tensor& tensor) {
    // The tool suite downloads tensors, and quantizes none.
    if (format == RecipeFormat::ToolSuite)
        return false;
    const bool isQuantized = tensor.type && tensor.type->blockElements > 1;
    return isQuantized && isCopiedByQuantizer(architecture, tensor);
}

PatternReader readerOf(RecipeFormat format) {
    switch (format) {
    case RecipeFormat::LlamaQuantize: return PatternReader::LowerCaseRule;
    case RecipeFormat::CustomQ: return PatternReader::LlamaRule;
    case RecipeFormat::ToolSuite: break;
    }
    return PatternReader::PosixRule;
}

QStringList warningsFor(const Checkpoint& checkpoint, RecipeFormat format) {
    std::map<QString, QStringList> namesByForeignType;
    QStringList leftAlone;
    const std::string_view architecture = checkpoint.architecture();
    for (const Tensor& tensor : checkpoint.tensors) {
        if (!canProduce(format, tensor.type))
            namesByForeignType[tensor.typeLabel()] << printable(tensor.name);
        if (isLeftAlone(format, architecture, tensor))
            leftAlone << printable(tensor.name);
    }

    QStringList warnings;
    for (const auto& [type, names] : namesByForeignType) {
        const QString pattern = Tr::tr("%1 cannot produce the type %2, so there is no rule for %3.");
        warnings << fillIn(pattern, recipeFormatName(format), type, formatSome(names));
    }
    if (!leftAlone.isEmpty()) {
        const QString pattern = Tr::tr("The quantizer copies norms, vectors and routers unchanged, "
                                       "so it will not honour the rules for %1.");
        warnings << fillIn(pattern, formatSome(leftAlone));
    }
    return warnings;
}

/// The rules of one role stand together, in the order of their first tensors.
std::vector<RecipeRule> rulesFor(const Checkpoint& checkpoint, RecipeFormat format) {
    std::map<const TensorType*, TensorIndices> tensorsByType;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const TensorType* type = checkpoint.tensors[i].type;
        if (canProduce(format, type))
            tensorsByType[type].push_back(i);
    }

    using RoleAndFirstTensor = std::pair<std::string, TensorIndex>;
    std::multimap<RoleAndFirstTensor, RecipeRule> ordered;
    for (const auto& [type, tensors] : tensorsByType) {
        for (const NamePattern& pattern : patternsForReader(checkpoint, tensors, readerOf(format))) {
            assert(!pattern.tensors.empty());
            const TensorIndex first = pattern.tensors.front();
            const TensorPlace place = placeOf(checkpoint.tensors[first].name);
            ordered.emplace(RoleAndFirstTensor(place.after, first),
                            RecipeRule{.pattern = pattern.anchored(), .type = type});
        }
    }

    std::vector<RecipeRule> rules;
    rules.reserve(ordered.size());
    for (auto& [order, rule] : ordered)
        rules.push_back(std::move(rule));
    return rules;
}

QString recipeText(const std::vector<RecipeRule>& rules, RecipeFormat format) {
    QStringList lines;
    for (const RecipeRule& rule : rules)
        lines << fromUtf8(rule.pattern) + '=' + spelling(*rule.type);
    // --custom-q takes all rules as one argument.
    const char separator = format == RecipeFormat::CustomQ ? ',' : '\n';
    return lines.join(separator) + '\n';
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
        const bool isRight = canProduce(format, tensor.type) ? hasOnlyItsRule : hits.empty();
        if (!isRight)
            return fail(ErrorCode::Unsupported,
                        fillIn(Tr::tr("No %1 rule can give %2 its type without touching another tensor."),
                               recipeFormatName(format), tensor.name));
    }
    return {};
}

/// As one argument in the user's shell.
QString asArgument(const QString& word) {
    return quotedWord(word, userShell());
}

QString commandFor(RecipeFormat format, const QString& text, const QString& fileName) {
    if (format == RecipeFormat::LlamaQuantize)
        return fillIn("llama-quantize --imatrix imatrix.gguf --tensor-type-file %1 model-F16.gguf model-out.gguf Q8_0",
                      asArgument(fileName));
    if (format == RecipeFormat::CustomQ)
        return fillIn("llama-quantize --imatrix imatrix.dat --custom-q %1 model-F16.gguf model-out.gguf Q8_0",
                      asArgument(text.trimmed()));
    return "./quant_downloader.sh " + shellQuoted(fileName);
}

} // namespace

std::string_view recipeFormatName(RecipeFormat format) {
    switch (format) {
    case RecipeFormat::LlamaQuantize: return "llama-quantize";
    case RecipeFormat::CustomQ: return "custom-q";
    case RecipeFormat::ToolSuite: break;
    }
    return "tool-suite";
}

QString recipeFileName(RecipeFormat format, const QString& modelName) {
    if (format == RecipeFormat::ToolSuite)
        return (modelName.isEmpty() ? "model" : modelName) + ".recipe";
    return modelName.isEmpty() ? "recipe.txt" : modelName + "-recipe.txt";
}

std::optional<RecipeFormat> recipeFormatNamed(std::string_view name) {
    for (const RecipeFormat format : {RecipeFormat::LlamaQuantize, RecipeFormat::CustomQ, RecipeFormat::ToolSuite})
        if (fromUtf8(name).toLower() == fromUtf8(recipeFormatName(format)))
            return format;
    return std::nullopt;
}

Result<ExportedRecipe> exportRecipe(const Checkpoint& checkpoint, RecipeFormat format, const QString& fileName) {
    TS_TRY(checkComplete(checkpoint));
    ExportedRecipe recipe{.rules = rulesFor(checkpoint, format), .warnings = warningsFor(checkpoint, format)};
    if (recipe.rules.empty())
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("%1 can produce none of this model's tensors."), recipeFormatName(format)));
    recipe.text = recipeText(recipe.rules, format);
    TS_TRY(replay(checkpoint, recipe.text, format));
    const QString name = fileName.isEmpty() ? recipeFileName(format) : fileName;
    recipe.command = commandFor(format, recipe.text, name);
    if (format == RecipeFormat::ToolSuite && !name.endsWith(".recipe") && !name.endsWith(".recipe.txt"))
        recipe.warnings << Tr::tr("quant_downloader.sh reads only a file whose name ends in .recipe or .recipe.txt.");
    return recipe;
}

QString offloadArgument(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    return "-ot " + asArgument(fromUtf8(regexForReader(checkpoint, tensors, PatternReader::LlamaRule)) + "=CPU");
}

} // namespace tensorscope
