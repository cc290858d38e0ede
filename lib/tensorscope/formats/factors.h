#pragma once

#include <tensorscope/formats/tensor_decoder.h>
#include <tensorscope/model/weight_scales.h>

namespace tensorscope {

/// The numbers from elsewhere in a model that multiply some of a tensor's decoded values.
class Factors {
public:
    /// `values` start at the tensor's element `first`, and lie in the range that the factors were read for.
    void apply(uint64_t first, std::span<float> values) const;
    /// Their product for one element.
    float at(uint64_t element) const;

private:
    friend class FactorReader;

    struct Layer {
        FactorGrid grid;
        uint64_t firstFactor;
        std::vector<float> factors;
    };

    std::vector<Layer> m_layers;
};

/// Reads a tensor's `Factors`: the scale that follows its blocks, if its type has one, and companion scales.
class FactorReader {
public:
    /// For a tensor that has none.
    FactorReader() = default;
    /// Reads nothing yet. Fails, naming it, if a scale's bytes are not all there.
    static Result<FactorReader> open(const Checkpoint& checkpoint, const Tensor& tensor,
                                     const std::vector<WeightScale>& scales);

    bool empty() const { return m_origins.empty(); }

    /// For some of the tensor's values. With `wait`, an outage is sat out.
    Result<Factors> read(uint64_t first, uint64_t count, const std::stop_token& stop, OutageWait* wait = nullptr) const;

    /// Where a scale is stored.
    struct Origin {
        SourcePtr source;
        ByteRange range;
        TensorDecoder decoder;
        FactorGrid grid;
    };

    const std::vector<Origin>& origins() const { return m_origins; }

private:
    Status add(const Checkpoint& checkpoint, const Tensor& scale, FactorGrid grid);

    std::vector<Origin> m_origins;
};

} // namespace tensorscope
