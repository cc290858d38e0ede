#include <tensorscope/model/derivation.h>
#include <tensorscope/transfer/detail/expert_slices.h>
#include <tensorscope/transfer/detail/hybrid_source.h>

#include <cassert>
#include <map>

namespace tensorscope {

namespace {

using TensorsByName = std::map<std::string, OutputTensor>;

Result<TensorsByName> companionsOf(const HybridSource& source, TensorIndex weight) {
    TensorsByName companions;
    for (const TensorIndex index : source.companions.of(weight)) {
        TS_ASSIGN(companions[source.model.tensors[index].name], source.encode(index));
    }
    return companions;
}

std::optional<OutputTensor> namedIn(const TensorsByName& tensors, const std::string& name) {
    const auto found = tensors.find(name);
    if (found == tensors.end())
        return std::nullopt;
    return found->second;
}

/// One of the base's tensors while grafts are laid over it.
class Rootstock {
public:
    Rootstock(const HybridSource& base, TensorIndex index) : m_base(base), m_index(index) {}

    Status start() {
        TS_ASSIGN(m_tensor, m_base.encode(m_index));
        TS_ASSIGN(m_stack, m_base.encode(m_base.stackOf(m_index).value_or(m_index)));
        TS_ASSIGN(m_companions, companionsOf(m_base, m_index));
        return {};
    }

    Status add(const Graft& graft, QStringList& notes) {
        const HybridSource& donor = *graft.donor;
        TS_ASSIGN(const OutputTensor taken, donor.encode(graft.inDonor));
        TS_ASSIGN(const OutputTensor slice, donor.encode(donor.stackOf(graft.inDonor).value_or(graft.inDonor)));
        const bool isBias = m_stack.tensor.name != m_tensor.tensor.name;
        if (isBias) {
            TS_ASSIGN(m_tensor, companionWithExperts({m_stack, m_tensor}, {slice, taken}));
            return {};
        }
        TS_ASSIGN(m_tensor, withExperts(m_tensor, taken));

        TS_ASSIGN(const TensorsByName offered, companionsOf(donor, graft.inDonor));
        TensorsByName all = m_companions;
        all.insert(offered.begin(), offered.end());
        for (auto& [name, merged] : all) {
            TS_ASSIGN(merged,
                      companionWithExperts({m_stack, namedIn(m_companions, name)}, {slice, namedIn(offered, name)}));
            if (!offered.contains(name))
                notes << fillIn(Tr::tr("The donor has no %1, so its experts get the factor 1."), name);
        }
        m_companions = std::move(all);
        return {};
    }

    std::vector<OutputTensor> finish() {
        std::vector<OutputTensor> tensors = {std::move(m_tensor)};
        for (auto& [name, companion] : m_companions)
            tensors.push_back(std::move(companion));
        return tensors;
    }

private:
    const HybridSource& m_base;
    TensorIndex m_index;
    OutputTensor m_tensor;
    /// Says which experts `m_tensor` has.
    OutputTensor m_stack;
    TensorsByName m_companions;
};

} // namespace

std::optional<TensorIndex> HybridSource::stackOf(TensorIndex index) const {
    const Tensor& tensor = model.tensors[index];
    if (tensor.expertCount() > 0)
        return index;
    constexpr std::string_view biasEnding = ".bias";
    if (!tensor.name.ends_with(biasEnding) || tensor.dims.size() != 2)
        return std::nullopt;
    const std::optional<TensorIndex> weight =
        lookup.find(tensor.name.substr(0, tensor.name.size() - biasEnding.size()) + ".weight");
    if (!weight || model.tensors[*weight].expertCount() == 0)
        return std::nullopt;
    return weight;
}

bool HybridSource::isSliced(TensorIndex index) const {
    const std::optional<TensorIndex> stack = stackOf(index);
    return stack && experts.of(model.tensors[*stack]).value_or(ExpertNumbers()).isSlice();
}

// NVFP4 is the type that is published with a scale, so there the loss shows.
bool HybridSource::mayHaveLostScale(TensorIndex index) const {
    return model.tensors[index].typeName() == "NVFP4" && companions.of(index).empty() &&
           derivationOf(model) == Derivation::Subset && !findValue(model.metadata, unscaledKey);
}

Result<std::vector<OutputTensor>> withGrafts(const HybridSource& base, TensorIndex inBase,
                                             const std::vector<Graft>& grafts, QStringList& notes) {
    assert(!grafts.empty());
    Rootstock rootstock(base, inBase);
    TS_TRY(rootstock.start());
    // The first is laid on last, so that it covers the others.
    for (auto graft = grafts.rbegin(); graft != grafts.rend(); ++graft)
        TS_TRY(within(graft->donor->model.address, rootstock.add(*graft, notes)));
    return rootstock.finish();
}

} // namespace tensorscope
