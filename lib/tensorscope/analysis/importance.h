#pragma once

#include <tensorscope/analysis/tables.h>
#include <tensorscope/core/job.h>
#include <tensorscope/formats/imatrix.h>

namespace tensorscope {

/// What an imatrix holds for one weight.
struct WeightImportance {
    /// One for a dense weight.
    uint64_t experts = 1;
    /// The tokens that each expert saw. Empty where the format does not say.
    std::vector<float> counts;
    /// The experts that never ran. A dense weight is one expert.
    std::vector<uint64_t> uncovered;
    /// The mean square of its input, over all columns and tokens. Empty if that was not read, or there are no data.
    std::optional<double> mean;
    /// The part of that which the largest column holds.
    std::optional<double> peakShare;
    /// It holds a negative number, a NaN or an infinity, or cannot be read.
    bool isBroken = false;

    bool hasData() const { return uncovered.size() < experts; }
};

struct Importance {
    enum class Depth {
        /// Of a GGUF, reads only the counts.
        Coverage,
        Values,
    };

    ImatrixPtr imatrix;
    /// For each of its entries.
    std::vector<WeightImportance> weights;

    /// Null if the imatrix has no entry that suits it.
    const WeightImportance* of(const Tensor& weight) const;
};

/// Progress is in bytes.
Result<Importance> readImportance(const ImatrixPtr& imatrix, Importance::Depth depth, Job& job);

/// What `readImportance` reads.
uint64_t importanceBytes(const Imatrix& imatrix, Importance::Depth depth);

/// What a comparison reads of it for its weights. `sampleValues` is that of `ScanOptions`.
uint64_t weightingBytes(const Imatrix& imatrix, uint64_t sampleValues);

/// The experts that never ran, and the entries without usable data. Their tensors are the imatrix's.
std::vector<Problem> importanceProblems(const Importance& importance);

/// The same about the weights of a model, with those that the imatrix lacks. Their tensors are the model's.
std::vector<Problem> importanceProblems(const Importance& importance, const Checkpoint& model);

/// One tensor for each entry, under the weight's name, so that it can be drawn as layers by roles. It has no weights.
CheckpointPtr weightsPreviewOf(const Imatrix& imatrix);

/// A row for each entry.
Table importanceTable(const Importance& importance);
/// The same with exact figures under fixed English headings, for other programs.
Table importanceCsvTable(const Importance& importance);

/// "210 weights · 12 chunks of 512 tokens · wiki.txt".
QString summaryOf(const Imatrix& imatrix);

} // namespace tensorscope
