#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

enum class RecipeFormat { LlamaQuantize, CustomQ, ToolSuite };

std::string_view recipeFormatName(RecipeFormat format);
std::optional<RecipeFormat> recipeFormatNamed(std::string_view name);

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
/// `fileName` is what the command calls the saved recipe.
Result<ExportedRecipe> exportRecipe(const Checkpoint& checkpoint, RecipeFormat format,
                                    const QString& fileName = "recipe.txt");

/// Reads any of the three formats.
Result<std::vector<RecipeRule>> parseRecipe(std::string_view text);

struct AppliedRecipe {
    /// The model with the recipe's types and sizes. It has no weights.
    CheckpointPtr preview;
    /// Tensors that no rule names. They keep their type.
    TensorIndices unmatched;
    /// Rules that match nothing or are shadowed, and types that do not fit a tensor's rows.
    QStringList warnings;
};

/// The first matching rule wins.
Result<AppliedRecipe> applyRecipe(const Checkpoint& checkpoint, const std::vector<RecipeRule>& rules);

/// llama.cpp's argument that keeps exactly these tensors in main memory.
QString offloadArgument(const Checkpoint& checkpoint, const TensorIndices& tensors);

} // namespace tensorscope
