#pragma once

#include <tensorscope/model/companions.h>
#include <tensorscope/transfer/detail/output_tensor.h>

namespace tensorscope {

/// A hybrid's base or one of its donors, with what planning looks up in it.
struct HybridSource {
    explicit HybridSource(const Checkpoint& checkpoint)
        : model(checkpoint), lookup(checkpoint), companions(checkpoint), experts(checkpoint) {}

    Result<OutputTensor> encode(TensorIndex index) const { return encodeTensor(model, experts, index, Encoding::Gguf); }

    /// The stacked weight whose experts this tensor has a part for: itself, or the weight of a stacked bias.
    std::optional<TensorIndex> stackOf(TensorIndex index) const;
    /// Whether only some experts of this tensor count here.
    bool isSliced(TensorIndex index) const;
    /// Whether the first release may have written this weight without its scale.
    bool mayHaveLostScale(TensorIndex index) const;

    const Checkpoint& model;
    TensorLookup lookup;
    Companions companions;
    ExpertRecords experts;
};

/// Some experts of one of the base's tensors, as a donor has them.
struct Graft {
    const HybridSource* donor;
    TensorIndex inDonor;
};

/// The base's tensor with the grafts' experts in place of its own, and then its companions. Of two grafts with one
/// expert, the first wins.
Result<std::vector<OutputTensor>> withGrafts(const HybridSource& base, TensorIndex inBase,
                                             const std::vector<Graft>& grafts, QStringList& notes);

} // namespace tensorscope
