#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/model/quantizer_presets.h>

namespace tensorscope {

enum class RecipeFormat { LlamaQuantize, CustomQ, ToolSuite };

std::string_view recipeFormatName(RecipeFormat format);
std::optional<RecipeFormat> recipeFormatNamed(std::string_view name);

/// A name for the saved recipe that its consumer accepts.
QString recipeFileName(RecipeFormat format, const QString& modelName = {});

struct RecipeRule {
    std::string pattern;
    const TensorType* type = nullptr;
    /// In the file it was read from; zero for a rule that was made here.
    int line = 0;
};

struct ExportedRecipe {
    std::vector<RecipeRule> rules;
    /// As the consumer reads it.
    QString text;
    /// The whole command that applies it.
    QString command;
    /// What the consumer cannot honour.
    QStringList warnings;
};

/// Disjoint anchored rules, replayed as the consumer matches them before they are returned.
/// `fileName` is what the command calls the saved recipe; by default, `recipeFileName`.
Result<ExportedRecipe> exportRecipe(const Checkpoint& checkpoint, RecipeFormat format, const QString& fileName = {});

/// What a llama-quantize command says besides its rules.
struct QuantizeCommand {
    /// Empty if the text ends before it, or names one that is not known.
    std::optional<QuantizerPreset> preset;
    /// Of --token-embedding-type and --output-tensor-type, or null.
    const TensorType* embeddingType = nullptr;
    const TensorType* outputType = nullptr;
    /// It has a flag that only ik_llama.cpp knows.
    bool isForIk = false;
    bool hasImatrix = false;
    bool isPure = false;
    bool leavesOutput = false;
    bool mayRequantize = false;
};

struct Recipe {
    std::vector<RecipeRule> rules;
    /// Empty for bare rules.
    std::optional<QuantizeCommand> command = {};
    QStringList warnings = {};
    /// Those that the command names and that were read.
    QStringList files = {};
};

/// Reads rules in any of the three formats: bare, or within a command or a shell script, which is never run. A file of
/// rules that the command names is looked for in `folder` alone.
Result<Recipe> readRecipe(std::string_view text, const QString& folder = {});
/// The rules of `readRecipe`.
Result<std::vector<RecipeRule>> parseRecipe(std::string_view text);

/// What became of one rule.
struct RuleOutcome {
    int line = 0;
    const TensorType* type = nullptr;
    /// The tensors that it is the first to match, as they turn out.
    Totals taken = {};
    bool hasWarning = false;
};

struct AppliedRecipe {
    /// The model with the recipe's types and sizes. It has no weights.
    CheckpointPtr preview;
    /// Tensors that no rule names. They follow the preset, or without one keep their type.
    TensorIndices unmatched;
    /// Rules that match nothing or are shadowed, and where the quantizer would stop or do something else.
    QStringList warnings;
    /// The name of the command's preset, if it has one.
    std::string_view preset = {};
    /// For each rule.
    std::vector<RuleOutcome> outcomes = {};

    QString describeUnmatched() const;
};

/// What llama-quantize would write, or that of ik_llama.cpp where the recipe needs it. The first matching rule wins.
Result<AppliedRecipe> previewRecipe(const Checkpoint& checkpoint, const Recipe& recipe);
/// The same for bare rules.
Result<AppliedRecipe> applyRecipe(const Checkpoint& checkpoint, const std::vector<RecipeRule>& rules);

/// llama.cpp's argument that keeps exactly these tensors in main memory.
QString offloadArgument(const Checkpoint& checkpoint, const TensorIndices& tensors);

} // namespace tensorscope
