// What a quantizer would make of a model with a recipe.
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/preview.h>
#include <tensorscope/model/quantizer_habits.h>

#include <QRegularExpression>

#include <numeric>

namespace tensorscope {

namespace {

std::string lowered(const std::string& text) {
    return QByteArray::fromStdString(text).toLower().toStdString();
}

bool isQuantized(const TensorType* type) {
    return type && type->blockElements > 1;
}

Dialect programFor(const Recipe& recipe) {
    const auto isOfIk = [](const TensorType* type) { return type && type->dialect == Dialect::Ik; };
    const QuantizeCommand command = recipe.command.value_or(QuantizeCommand());
    const bool needsIk = command.isForIk || (command.preset && isOfIk(command.preset->mainType)) ||
                         std::ranges::any_of(recipe.rules, isOfIk, &RecipeRule::type);
    return needsIk ? Dialect::Ik : Dialect::Upstream;
}

/// llama-quantize lowers every pattern. Bare rules for names with capitals are for another program.
bool lowersPatterns(const Checkpoint& model, const Recipe& recipe, Dialect program) {
    const auto hasCapitals = [](const Tensor& tensor) {
        return std::ranges::any_of(tensor.name, [](char c) { return c >= 'A' && c <= 'Z'; });
    };
    return program == Dialect::Upstream && (recipe.command || std::ranges::none_of(model.tensors, hasCapitals));
}

/// What the quantizers read otherwise than people expect.
QStringList syntaxWarnings(const RecipeRule& rule, bool isLowered) {
    static const QRegularExpression unknownGroup(R"((?:\\.|\[\^?.[^\]]*\])(*SKIP)(*FAIL)|\(\?(?![:=!]).)");
    static const QRegularExpression capitalClass(R"(\\\\(*SKIP)(*FAIL)|\\[A-Z])");
    const QString pattern = fromUtf8(rule.pattern);
    QStringList warnings;
    if (pattern.contains("(?")) {
        const QRegularExpressionMatch group = unknownGroup.match(pattern);
        if (group.hasMatch())
            warnings << fillIn(Tr::tr("Line %1: llama-quantize refuses this rule, as std::regex does not know \"%2\"."),
                               rule.line, group.captured());
        else if (pattern.contains("(?="))
            warnings << fillIn(Tr::tr("Line %1: llama-quantize refuses this rule, as it ends the pattern at the "
                                      "first equals sign."),
                               rule.line);
    }
    if (isLowered && lowered(rule.pattern) != rule.pattern) {
        const QString escape = capitalClass.match(pattern).captured();
        if (!escape.isEmpty())
            warnings << fillIn(Tr::tr("Line %1: llama-quantize lowers the pattern, so %2 becomes %3."), rule.line,
                               escape, escape.toLower());
    }
    return warnings;
}

class Previewer {
public:
    Previewer(const Checkpoint& model, const Recipe& recipe)
        : m_model(model), m_recipe(recipe), m_command(recipe.command.value_or(QuantizeCommand())),
          m_program(programFor(recipe)), m_shadows(recipe.rules.size()) {
        for (const RecipeRule& rule : recipe.rules)
            m_applied.outcomes.push_back({.line = rule.line, .type = rule.type});
        if (m_command.preset && m_command.preset->quantizes() && !m_command.isPure)
            m_chooser.emplace(model, *m_command.preset, m_command.hasImatrix, m_command.outputType);
    }

    Result<AppliedRecipe> apply() {
        m_applied.warnings = m_recipe.warnings;
        TS_TRY(compileRules());
        Checkpoint preview = previewLike(m_model, m_model.tensors);
        for (const TensorIndex index : tensorOrder()) {
            Tensor& tensor = preview.tensors[index];
            TS_ASSIGN(const RecipeRule* rule, ruleFor(tensor));
            if (!rule)
                m_applied.unmatched.push_back(index);
            const size_t warningsBefore = m_warnedTensors;
            quantize(tensor, rule);
            if (rule) {
                outcomeOf(*rule).taken.add(tensor);
                outcomeOf(*rule).hasWarning |= m_warnedTensors > warningsBefore;
            }
        }
        std::ranges::sort(m_applied.unmatched);
        warnOfRules();
        warnOfCommand();
        for (const auto& [message, names] : m_namesByMessage)
            m_applied.warnings << message + ' ' + fillIn(Tr::tr("This concerns %1."), formatSome(names));
        if (m_command.preset)
            m_applied.preset = m_command.preset->name;
        m_applied.preview = std::make_shared<const Checkpoint>(std::move(preview));
        return std::move(m_applied);
    }

private:
    RuleOutcome& outcomeOf(const RecipeRule& rule) { return m_applied.outcomes[&rule - m_recipe.rules.data()]; }

    Status compileRules() {
        const bool isLowered = lowersPatterns(m_model, m_recipe, m_program);
        for (const RecipeRule& rule : m_recipe.rules) {
            const Status added = m_patterns.add(isLowered ? lowered(rule.pattern) : rule.pattern);
            if (!added)
                return fail(ErrorCode::Damaged, fillIn(Tr::tr("Line %1: %2"), rule.line, added.error().message));
            const QStringList warnings = syntaxWarnings(rule, isLowered);
            outcomeOf(rule).hasWarning = !warnings.isEmpty();
            m_applied.warnings << warnings;
        }
        return {};
    }

    /// Only a preset minds the order.
    TensorIndices tensorOrder() const {
        if (m_chooser)
            return inQuantizerOrder(m_model);
        TensorIndices order(m_model.tensors.size());
        std::iota(order.begin(), order.end(), 0);
        return order;
    }

    /// Null if none matches.
    Result<const RecipeRule*> ruleFor(const Tensor& tensor) {
        TS_ASSIGN(const std::vector<size_t> matches, m_patterns.matching(tensor.name));
        if (matches.empty())
            return nullptr;
        const RecipeRule* winner = &m_recipe.rules[matches.front()];
        for (const size_t loser : std::span(matches).subspan(1))
            m_shadows[loser] = winner;
        return winner;
    }

    bool honoursRules() const { return !m_command.isPure && (!m_command.preset || m_command.preset->quantizes()); }

    bool isCopied(const Tensor& tensor) const {
        const bool copiesAll = m_command.preset && !m_command.preset->mainType;
        return copiesAll || (m_command.leavesOutput && tensor.name == outputTensorName) ||
               isCopiedByQuantizer(m_architecture, tensor);
    }

    /// Null if the command has no flag for this tensor.
    const TensorType* typeOfFlag(const Tensor& tensor) const {
        if (isTokenEmbedding(tensor.name))
            return m_command.embeddingType;
        return tensor.name == outputTensorName ? m_command.outputType : nullptr;
    }

    /// Null if it stays as it is.
    const TensorType* wantedType(const Tensor& tensor, const RecipeRule* rule) {
        if (const TensorType* type = typeOfFlag(tensor))
            return type;
        if (rule && honoursRules())
            return rule->type;
        if (m_chooser)
            return &m_chooser->next(tensor);
        return m_command.preset ? m_command.preset->mainType : nullptr;
    }

    void quantize(Tensor& tensor, const RecipeRule* rule) {
        const TensorType* before = tensor.type;
        if (isCopied(tensor)) {
            if (rule && rule->type != before && honoursRules())
                warn(tensor, Tr::tr("The quantizer copies norms, routers and other small tensors, whatever the rules "
                                    "say."));
            return;
        }
        const TensorType* wanted = wantedType(tensor, rule);
        if (!wanted)
            return;
        if (!changeType(tensor, *wanted))
            fallBack(tensor, *wanted);
        if (tensor.type == before)
            return;
        if (!isQuantizerTarget(*tensor.type))
            warn(tensor,
                 fillIn(Tr::tr("Weights cannot be quantized to %1, so llama-quantize stops."), tensor.type->name));
        m_requantizes = m_requantizes || isQuantized(before);
        if (m_program == Dialect::Upstream)
            checkImatrix(tensor);
    }

    void fallBack(Tensor& tensor, const TensorType& wanted) {
        if (typeOfFlag(tensor) || m_command.isPure) {
            warn(tensor, fillIn(Tr::tr("Blocks of %1 do not fit the rows, so llama-quantize stops."), wanted.name));
            return;
        }
        const FallbackType fallback = fallbackFor(tensor, wanted, m_program);
        changeType(tensor, *fallback.type);
        const QString pattern =
            fallback.isInAllBuilds
                ? Tr::tr("Blocks of %1 do not fit the rows, so the quantizer takes %2.")
                : Tr::tr("Blocks of %1 do not fit the rows, so the quantizer takes %2, or in older builds stops.");
        warn(tensor, fillIn(pattern, wanted.name, fallback.type->name));
    }

    void checkImatrix(const Tensor& tensor) {
        const TensorType& type = *tensor.type;
        const bool lacksImatrix = m_command.preset && !m_command.hasImatrix;
        const bool isEmbedding = isTokenEmbedding(tensor.name);
        QString pattern;
        if (isEmbedding || tensor.name == outputTensorName) {
            if (!cannotEncodeWithoutImatrix(type))
                return;
            pattern = isEmbedding ? Tr::tr("%1 needs imatrix data, which a token embedding does not get, so "
                                           "llama-quantize stops.")
                                  : Tr::tr("%1 needs imatrix data, so llama-quantize stops unless llama-imatrix "
                                           "ran with --process-output.");
        } else if (lacksImatrix &&
                   (asksForImatrix(type) || (m_command.preset->name == "Q2_K_S" && type.name == "Q2_K"))) {
            pattern = Tr::tr("%1 needs imatrix data, and the command has no --imatrix, so llama-quantize stops.");
        }
        if (!pattern.isEmpty())
            warn(tensor, fillIn(pattern, type.name));
    }

    void warn(const Tensor& tensor, const QString& message) {
        m_namesByMessage[message] << printable(tensor.name);
        ++m_warnedTensors;
    }

    void warnOfRules() {
        for (size_t i = 0; i < m_shadows.size(); ++i) {
            const RecipeRule& rule = m_recipe.rules[i];
            if (outcomeOf(rule).taken.tensors > 0)
                continue;
            outcomeOf(rule).hasWarning = true;
            if (m_shadows[i])
                m_applied.warnings << fillIn(Tr::tr("Line %1: %2 is shadowed by the rule on line %3."), rule.line,
                                             rule.pattern, m_shadows[i]->line);
            else
                m_applied.warnings << fillIn(Tr::tr("Line %1: %2 matches nothing."), rule.line, rule.pattern);
        }
    }

    void warnOfCommand() {
        if (!m_command.preset)
            return;
        QStringList& warnings = m_applied.warnings;
        if (!m_recipe.rules.empty() && !m_command.preset->quantizes())
            warnings << fillIn(Tr::tr("With the preset %1, llama-quantize ignores all rules. Choose Q8_0, and add "
                                      "a last rule for the rest."),
                               m_command.preset->name);
        else if (!m_recipe.rules.empty() && m_command.isPure)
            warnings << Tr::tr("With --pure, llama-quantize b9222 ignores all rules, as shown here. Later builds "
                               "apply them.");
        if (m_requantizes && !m_command.mayRequantize)
            warnings << Tr::tr("This model is quantized already. llama-quantize needs its F16 or BF16 version, or "
                               "--allow-requantize.");
        if (m_program == Dialect::Ik && m_chooser && m_command.preset->name != "Q8_0" && leavesWeightsToPreset())
            warnings << Tr::tr("The types of tensors without a rule are an estimate: the presets of ik_llama.cpp "
                               "make more exceptions than those of llama.cpp.");
    }

    bool leavesWeightsToPreset() const {
        return std::ranges::any_of(m_applied.unmatched, [this](TensorIndex index) {
            return !isCopied(m_model.tensors[index]) && !typeOfFlag(m_model.tensors[index]);
        });
    }

    const Checkpoint& m_model;
    const std::string_view m_architecture = m_model.architecture();
    const Recipe& m_recipe;
    const QuantizeCommand m_command;
    const Dialect m_program;
    RegexSet m_patterns;
    std::optional<PresetChooser> m_chooser;
    /// For each rule, an earlier one that took a tensor which it matches.
    std::vector<const RecipeRule*> m_shadows;
    size_t m_warnedTensors = 0;
    std::map<QString, QStringList> m_namesByMessage;
    bool m_requantizes = false;
    AppliedRecipe m_applied;
};

} // namespace

QString AppliedRecipe::describeUnmatched() const {
    const int count = pluralCount(unmatched.size());
    if (preset.empty())
        return Tr::tr("%Ln tensor(s) match no rule and keep their type.", nullptr, count);
    return fillIn(Tr::tr("%Ln tensor(s) match no rule and follow the preset %1.", nullptr, count), preset);
}

Result<AppliedRecipe> previewRecipe(const Checkpoint& checkpoint, const Recipe& recipe) {
    return Previewer(checkpoint, recipe).apply();
}

Result<AppliedRecipe> applyRecipe(const Checkpoint& checkpoint, const std::vector<RecipeRule>& rules) {
    return previewRecipe(checkpoint, {.rules = rules});
}

} // namespace tensorscope
