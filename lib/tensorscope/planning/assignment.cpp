#include <tensorscope/model/companions.h>
#include <tensorscope/model/experts.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/preview.h>
#include <tensorscope/planning/assignment.h>

#include <cassert>

namespace tensorscope {

namespace {

// Unsigned sums wrap, so taking a part away again is exact even for the absurd sizes of a damaged file.
void add(Assignment::Cost& sum, const Assignment::Cost& part) {
    sum.totals.tensors += part.totals.tensors;
    sum.totals.parameters += part.totals.parameters;
    sum.totals.bytes += part.totals.bytes;
    sum.downloadBytes += part.downloadBytes;
    sum.tensorsToQuantize += part.tensorsToQuantize;
}

void subtract(Assignment::Cost& sum, const Assignment::Cost& part) {
    sum.totals.tensors -= part.totals.tensors;
    sum.totals.parameters -= part.totals.parameters;
    sum.totals.bytes -= part.totals.bytes;
    sum.downloadBytes -= part.downloadBytes;
    sum.tensorsToQuantize -= part.tensorsToQuantize;
}

/// For each tensor of `base`, the tensor of `donor` that can replace it whole.
std::vector<std::optional<TensorIndex>> counterpartsIn(const Checkpoint& donor, const Checkpoint& base) {
    const TensorLookup lookup(donor);
    const ExpertRecords expertsOfBase(base);
    const ExpertRecords expertsOfDonor(donor);
    const auto canReplace = [&](const Tensor& theirs, const Tensor& ours) {
        if (theirs.dims != ours.dims || theirs.integrity != Integrity::Whole)
            return false;
        const Result<ExpertNumbers> theirExperts = expertsOfDonor.of(theirs);
        const Result<ExpertNumbers> ourExperts = expertsOfBase.of(ours);
        return theirExperts && ourExperts && theirExperts->isSameAs(*ourExperts, ours.expertCount());
    };

    std::vector<std::optional<TensorIndex>> counterparts(base.tensors.size());
    for (TensorIndex i = 0; i < base.tensors.size(); ++i) {
        const std::optional<TensorIndex> namesake = lookup.find(base.tensors[i].name);
        if (namesake && canReplace(donor.tensors[*namesake], base.tensors[i]))
            counterparts[i] = namesake;
    }
    return counterparts;
}

} // namespace

/// What is looked up in one model. It is worked out once, and never changes.
struct Assignment::Source {
    Source(CheckpointPtr checkpoint, std::vector<std::optional<TensorIndex>> counterparts)
        : model(std::move(checkpoint)), companions(*model), isRemote(model->isRemote()),
          counterparts(std::move(counterparts)) {}

    CheckpointPtr model;
    Companions companions;
    bool isRemote;
    /// By the base's tensor.
    std::vector<std::optional<TensorIndex>> counterparts;
};

Assignment::Assignment(CheckpointPtr base) {
    const TensorIndices all = base->allTensors();
    for (const Tensor& tensor : base->tensors)
        m_choices.push_back({.type = tensor.type, .source = baseSource});
    std::vector<std::optional<TensorIndex>> themselves(all.begin(), all.end());
    m_sources.push_back(std::make_shared<const Source>(std::move(base), std::move(themselves)));
    for (const TensorIndex tensor : all)
        if (!isCompanion(tensor))
            add(m_cost, costOf(tensor));
}

const CheckpointPtr& Assignment::source(SourceIndex index) const {
    assert(index < m_sources.size());
    return m_sources[index]->model;
}

Result<SourceIndex> Assignment::addSource(CheckpointPtr model) {
    for (SourceIndex known = 0; known < m_sources.size(); ++known) {
        const bool hasSameAddress =
            !model->pinnedAddress.isEmpty() && source(known)->pinnedAddress == model->pinnedAddress;
        if (source(known) == model || hasSameAddress)
            return known;
    }
    if (!haveSameArchitecture(base(), *model))
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("The donor's architecture is %1 but the base's is %2."), model->architecture(),
                           base().architecture()),
                    model->address);
    std::vector<std::optional<TensorIndex>> counterparts = counterpartsIn(*model, base());
    m_sources.push_back(std::make_shared<const Source>(std::move(model), std::move(counterparts)));
    return SourceIndex(m_sources.size() - 1);
}

const Tensor* Assignment::offerOf(SourceIndex source, TensorIndex tensor) const {
    assert(source < m_sources.size() && tensor < m_choices.size());
    const Source& offering = *m_sources[source];
    const std::optional<TensorIndex> counterpart = offering.counterparts[tensor];
    return counterpart ? &offering.model->tensors[*counterpart] : nullptr;
}

bool Assignment::isCompanion(TensorIndex tensor) const {
    return m_sources[baseSource]->companions.weightOf(tensor).has_value();
}

bool Assignment::take(TensorIndex tensor, SourceIndex source) {
    const Tensor* offer = offerOf(source, tensor);
    if (!offer || isCompanion(tensor))
        return false;
    choose(tensor, {.type = offer->type, .source = source});
    return true;
}

bool Assignment::quantize(TensorIndex tensor, const TensorType& type) {
    assert(tensor < m_choices.size());
    if (!storedBytes(type, base().tensors[tensor].dims) || isCompanion(tensor))
        return false;
    choose(tensor, {.type = &type});
    return true;
}

Assignment::Choice Assignment::choiceOf(TensorIndex tensor) const {
    assert(tensor < m_choices.size());
    const std::optional<TensorIndex> weight = m_sources[baseSource]->companions.weightOf(tensor);
    if (!weight)
        return m_choices[tensor];
    return {.type = base().tensors[tensor].type, .source = m_choices[*weight].source.value_or(baseSource)};
}

std::vector<Tensor> Assignment::resultOf(TensorIndex tensor) const {
    const Choice& choice = m_choices[tensor];
    // A quantizer reads the base, and copies its companions.
    const Source& from = *m_sources[choice.source.value_or(baseSource)];
    const TensorIndex position = *from.counterparts[tensor];
    std::vector<Tensor> result = {from.model->tensors[position]};
    if (!choice.source)
        changeType(result.front(), *choice.type);
    for (const TensorIndex companion : from.companions.of(position))
        result.push_back(from.model->tensors[companion]);
    return result;
}

Assignment::Cost Assignment::costOf(TensorIndex tensor) const {
    Cost cost;
    for (const Tensor& part : resultOf(tensor))
        cost.totals.add(part);
    const std::optional<SourceIndex> source = m_choices[tensor].source;
    if (!source)
        cost.tensorsToQuantize = 1;
    else if (m_sources[*source]->isRemote)
        cost.downloadBytes = cost.totals.bytes;
    return cost;
}

void Assignment::choose(TensorIndex tensor, const Choice& choice) {
    subtract(m_cost, costOf(tensor));
    m_choices[tensor] = choice;
    add(m_cost, costOf(tensor));
}

CheckpointPtr Assignment::preview() const {
    const TensorLookup lookup(base());
    // A companion of the base stays empty if its weight now comes without one.
    std::vector<std::optional<Tensor>> places(m_choices.size());
    for (TensorIndex i = 0; i < m_choices.size(); ++i) {
        if (isCompanion(i))
            continue;
        std::vector<Tensor> result = resultOf(i);
        places[i] = std::move(result.front());
        for (Tensor& companion : std::span(result).subspan(1)) {
            if (const std::optional<TensorIndex> inBase = lookup.find(companion.name))
                places[*inBase] = std::move(companion);
            else
                places.emplace_back(std::move(companion));
        }
    }
    std::vector<Tensor> tensors;
    for (std::optional<Tensor>& place : places)
        if (place)
            tensors.push_back(std::move(*place));
    return std::make_shared<const Checkpoint>(previewLike(base(), std::move(tensors)));
}

} // namespace tensorscope
