#pragma once

#include <tensorscope/analysis/recipe.h>
#include <tensorscope/planning/assignment.h>

// Recipes to and from an Assignment.

namespace tensorscope {

/// `applied` is a recipe on `model`. A tensor that keeps its type comes from the model, and any other is to be
/// quantized.
Assignment assignmentOf(const CheckpointPtr& model, const AppliedRecipe& applied);

/// The rules that give each tensor its chosen type, wherever it is to come from. See `exportRecipe`.
Result<ExportedRecipe> recipeOf(const Assignment& assignment, RecipeFormat format, const QString& fileName = {});

} // namespace tensorscope
