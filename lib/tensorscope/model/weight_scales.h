#pragma once

#include <tensorscope/model/companions.h>
#include <tensorscope/model/experts.h>

#include <unordered_set>

namespace tensorscope {

/// Which values of a weight are meant.
enum class ValueForm {
    /// What a runtime computes with: multiplied by the weight's companion scales.
    Real,
    /// What the weight's own bytes hold.
    Stored,
};

/// Says which of a scale's factors each value of a weight takes. The weight is a stack of matrices, each cut into
/// blocks, and the factors follow the blocks row by row.
struct FactorGrid {
    uint64_t columns = 1;
    uint64_t rows = 1;
    uint64_t blockColumns = 1;
    uint64_t blockRows = 1;
    /// For each matrix, which matrix's worth of factors it takes. Empty where that is its own position.
    std::vector<uint64_t> parts;

    /// One factor for each run of so many values.
    static FactorGrid ofRuns(uint64_t values) { return {.columns = values, .blockColumns = values}; }

    bool isOneBlock() const { return blockColumns == columns && blockRows == rows; }

    uint64_t blocksAcross() const;
    uint64_t factorOf(uint64_t element) const;
    /// How many values from `element` on share its factor, within its row.
    uint64_t runFrom(uint64_t element) const;

    struct Range {
        uint64_t first;
        uint64_t count;
    };

    /// Factors among which are all that some values take. `count` is not zero.
    Range factorsFor(uint64_t first, uint64_t count) const;
};

/// A companion that a runtime multiplies into its weight.
struct WeightScale {
    TensorIndex companion;
    FactorGrid grid;
    /// What its bytes are read as.
    const TensorType* type;
};

/// Finds the scales of a model's weights by their names and shapes. Must not outlive the checkpoint.
class WeightScales {
public:
    /// For stored values, it finds none.
    explicit WeightScales(const Checkpoint& checkpoint, ValueForm form = ValueForm::Real);

    std::vector<WeightScale> of(TensorIndex weight) const;
    /// Whether a tensor is meant to scale its weight, but cannot be applied: for its shape, its type or a zero point.
    bool isMisfit(TensorIndex companion) const;

private:
    std::optional<FactorGrid> gridOf(const Tensor& weight, const Tensor& scale) const;

    const Checkpoint* m_checkpoint;
    std::optional<Companions> m_companions;
    ExpertRecords m_experts;
    /// The names of those with a zero point, which a factor alone does not make real.
    std::unordered_set<std::string_view> m_shiftedWeights;
};

} // namespace tensorscope
