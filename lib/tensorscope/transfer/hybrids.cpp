#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/model/companions.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/transfer/hybrids.h>

namespace tensorscope {

namespace {

Result<SourceIndex> supplierOf(const Assignment& assignment, TensorIndex tensor) {
    const Assignment::Choice choice = assignment.choiceOf(tensor);
    if (choice.source)
        return *choice.source;
    for (SourceIndex source = 0; source < assignment.sourceCount(); ++source) {
        const Tensor* offer = assignment.offerOf(source, tensor);
        if (offer && offer->type == choice.type)
            return source;
    }
    return fail(ErrorCode::NotFound,
                fillIn(Tr::tr("No source has %1 as %2."), assignment.base().tensors[tensor].name, choice.type->name));
}

} // namespace

Result<Assignment> assignmentOf(const CheckpointPtr& base, const std::vector<CheckpointPtr>& donors,
                                const HybridRequest& request) {
    TS_ASSIGN(const HybridPlan plan, planHybrid(*base, donors, request));
    Assignment assignment(base);
    std::vector<SourceIndex> sourceOfTake;
    for (const CheckpointPtr& donor : donors) {
        TS_ASSIGN(const SourceIndex source, assignment.addSource(donor));
        sourceOfTake.push_back(source);
    }

    const TensorLookup inBase(*base);
    const Companions companions(*plan.preview);
    for (TensorIndex i = 0; i < plan.takeOf.size(); ++i) {
        const int take = plan.takeOf[i];
        if (take < 0 || companions.weightOf(i))
            continue;
        const std::string& name = plan.preview->tensors[i].name;
        const std::optional<TensorIndex> tensor = inBase.find(name);
        if (!tensor || !assignment.take(*tensor, sourceOfTake[take]))
            return fail(ErrorCode::Unsupported,
                        fillIn(Tr::tr("%1 is added to the base, or made of several models' experts."), name));
    }
    return assignment;
}

Result<HybridRequest> hybridOf(const Assignment& assignment) {
    const Checkpoint& base = assignment.base();
    std::vector<TensorIndices> tensorsBySource(assignment.sourceCount());
    for (TensorIndex i = 0; i < base.tensors.size(); ++i) {
        if (assignment.isCompanion(i))
            continue;
        TS_ASSIGN(const SourceIndex source, supplierOf(assignment, i));
        tensorsBySource[source].push_back(i);
    }

    // The patterns are disjoint, so their order does not matter. What none of them takes stays the base's.
    HybridRequest request{.base = base.pinnedAddress};
    for (SourceIndex donor = Assignment::baseSource + 1; donor < assignment.sourceCount(); ++donor)
        for (const NamePattern& pattern : patternsFor(base, tensorsBySource[donor]))
            request.takes.push_back({.source = assignment.source(donor)->pinnedAddress, .pattern = pattern.anchored()});
    return request;
}

std::vector<bool> idleTakesOf(const HybridRequest& request, const std::vector<CheckpointPtr>& donors,
                              const HybridPlan& plan) {
    std::vector<bool> isIdle(request.takes.size(), true);
    for (const int take : plan.takeOf)
        if (take >= 0)
            isIdle[take] = false;

    bool shieldsFromDonor = false;
    for (size_t take = isIdle.size(); take-- > 0;) {
        // A take from the base matters only while it keeps a later donor's take from some tensors.
        if (request.takes[take].source == request.base) {
            isIdle[take] = isIdle[take] || !shieldsFromDonor;
            continue;
        }
        // Several slices can supply experts to one tensor, for which the plan names only the first.
        if (derivationOf(*donors[take]) == Derivation::Subset)
            isIdle[take] = false;
        shieldsFromDonor = shieldsFromDonor || !isIdle[take];
    }
    return isIdle;
}

} // namespace tensorscope
