#pragma once

#include <tensorscope/analysis/tables.h>

// What a publisher says about a quantization.

namespace tensorscope {

/// Where a model is from, for others to read: a link without its secrets, or a file's name without its folder.
QString publicSourceOf(const Checkpoint& model);

struct Fact {
    QString title;
    QString value;
};

/// Size, bits per weight, parameters and, for a GGUF, the program that its types need.
std::vector<Fact> headlineFactsOf(const Checkpoint& model);
/// The program that the types of these models need: one fact, or one for each program if they differ.
std::vector<Fact> programFactsOf(const Comparison& comparison, const std::vector<size_t>& models);

/// The types, bits, size and share of each role, in the order in which data flows.
Table bitsByRoleTable(const Checkpoint& model);

/// A section for a model card: the title, the picture unless its name is empty, the facts and the table.
QString modelCardMarkdown(const Checkpoint& model, const QString& title, const QString& pictureName);
/// The same with a table of role by model.
QString modelCardMarkdown(const Comparison& comparison, const QString& pictureName);

} // namespace tensorscope
