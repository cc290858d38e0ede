#pragma once

#include <tensorscope/analysis/recipe.h>

namespace tensorscope::detail {

/// Adds the rules of one line. They may be quoted, and parted by blanks, commas or semicolons.
Status readRuleLine(QString line, int number, std::vector<RecipeRule>& rules);

/// A text with nothing but rules and comments. Its lines end in \n.
Result<std::vector<RecipeRule>> readRuleList(const QString& text);

/// Whether a line that is no comment has a quantizer's name or flag, or starts a quoted variable.
bool looksLikeScript(const QString& text);

/// The rules and the command of a script. `folder` is as in `readRecipe`.
Result<Recipe> readRecipeScript(const QString& text, const QString& folder);

/// A file's text with one kind of line break.
QString recipeTextOf(std::string_view bytes);

} // namespace tensorscope::detail
