#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/preview.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/transfer/detail/expert_slices.h>
#include <tensorscope/transfer/detail/hybrid_keys.h>
#include <tensorscope/transfer/detail/hybrid_source.h>
#include <tensorscope/transfer/detail/unknown_types.h>
#include <tensorscope/transfer/planning.h>

#include <map>
#include <set>

namespace tensorscope {

namespace {

constexpr int baseTake = -1;

/// What one take's pattern matches.
struct Matches {
    TensorIndices inBase;
    /// In the donor, among the names that the base lacks.
    TensorIndices onlyInDonor;
};

struct Slot {
    /// Empty for a companion of the base whose weight came without one.
    std::optional<OutputTensor> output;
    int take = baseTake;
};

class HybridPlanner {
public:
    HybridPlanner(const Checkpoint& base, const std::vector<CheckpointPtr>& donors, const HybridRequest& request)
        : m_base(base), m_donors(donors), m_request(request), m_slots(base.tensors.size()) {}

    Result<HybridPlan> plan() {
        TS_TRY(checkComplete(m_base.model));
        m_plan.output = m_request.output;
        m_plan.addSourcesOf(m_base.model);
        for (const CheckpointPtr& donor : m_donors)
            if (m_sources.try_emplace(donor.get(), *donor).second)
                m_plan.addSourcesOf(*donor);

        TS_ASSIGN(const std::vector<Matches> matches, matchTakes());
        for (int take = 0; take < std::ssize(m_donors); ++take)
            TS_TRY(within(m_donors[take]->address, applyTake(take, matches[take])));
        TS_TRY(applyGrafts());
        for (TensorIndex i = 0; i < m_base.model.tensors.size(); ++i)
            if (m_slots[i].take == baseTake) {
                TS_ASSIGN(m_slots[i].output, m_base.encode(i));
            }
        return assemble();
    }

private:
    const HybridSource& sourceOf(int take) const {
        return take == baseTake ? m_base : m_sources.at(m_donors[take].get());
    }

    /// One pass over each model for all patterns, as a painted hybrid can have a rule for each tensor.
    Result<std::vector<Matches>> matchTakes() const {
        RegexSet patterns;
        for (const Take& take : m_request.takes)
            TS_TRY(patterns.add(take.pattern));
        std::vector<Matches> matches(m_request.takes.size());
        for (TensorIndex i = 0; i < m_base.model.tensors.size(); ++i) {
            TS_ASSIGN(const std::vector<size_t> takes, patterns.matching(m_base.model.tensors[i].name));
            for (const size_t take : takes)
                matches[take].inBase.push_back(i);
        }
        for (const auto& [model, donor] : m_sources) {
            for (TensorIndex i = 0; i < model->tensors.size(); ++i) {
                if (m_base.lookup.find(model->tensors[i].name))
                    continue;
                TS_ASSIGN(const std::vector<size_t> takes, patterns.matching(model->tensors[i].name));
                for (const size_t take : takes)
                    if (m_donors[take].get() == model)
                        matches[take].onlyInDonor.push_back(i);
            }
        }
        return matches;
    }

    /// Whether a tensor of this name would scale one of the base's weights or of the donor's.
    bool isCompanion(const std::string& name, const HybridSource& donor) const {
        const std::optional<std::string> weight = weightNameFor(name);
        return weight && (m_base.lookup.find(*weight) || donor.lookup.find(*weight));
    }

    /// A companion is never taken for its own sake, so the matches that are companions are left out.
    Result<Matches> withoutCompanions(int take, Matches matches) const {
        const HybridSource& donor = sourceOf(take);
        std::string example;
        const auto drop = [&](const Checkpoint& model, TensorIndices& tensors) {
            std::erase_if(tensors, [&](TensorIndex i) {
                const bool follows = isCompanion(model.tensors[i].name, donor);
                if (follows)
                    example = model.tensors[i].name;
                return follows;
            });
        };
        drop(m_base.model, matches.inBase);
        drop(donor.model, matches.onlyInDonor);
        if (matches.inBase.empty() && matches.onlyInDonor.empty() && !example.empty())
            return fail(
                ErrorCode::Mismatch,
                fillIn(Tr::tr("\"%1\" matches only scales such as %2, which stay with their weight. Take %3 instead."),
                       m_request.takes[take].pattern, example, *weightNameFor(example)));
        return matches;
    }

    Status checkTake(int take, const Matches& matches) const {
        const Checkpoint& base = m_base.model;
        const Checkpoint& donor = *m_donors[take];
        const std::string& pattern = m_request.takes[take].pattern;
        if (matches.inBase.empty() && matches.onlyInDonor.empty())
            return fail(ErrorCode::NotFound, fillIn(Tr::tr("\"%1\" matches no tensor."), pattern));
        if (matches.inBase.empty() && !m_request.addMissing)
            return fail(ErrorCode::NotFound, Remedy::AddMissing,
                        fillIn(Tr::tr("\"%1\" matches only tensors that the base lacks."), pattern));
        if (haveSameArchitecture(base, donor))
            return {};
        const Tensor& example =
            matches.inBase.empty() ? donor.tensors[matches.onlyInDonor.front()] : base.tensors[matches.inBase.front()];
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("The donor's architecture is %1 but the base's is %2, so it cannot supply %3."),
                           donor.architecture(), base.architecture(), example.name));
    }

    Status applyTake(int take, const Matches& allMatches) {
        TS_ASSIGN(const Matches matches, withoutCompanions(take, allMatches));
        TS_TRY(checkTake(take, matches));
        noteScalesLeft(take, allMatches, matches);
        for (const TensorIndex index : matches.inBase) {
            if (m_slots[index].take == baseTake)
                TS_TRY(replace(index, take));
            else if (m_grafts.contains(index))
                addFurtherGraft(index, take);
        }
        return addMissing(take, matches.onlyInDonor);
    }

    void noteScalesLeft(int take, const Matches& all, const Matches& weights) {
        QStringList left;
        for (const TensorIndex index : all.inBase) {
            const std::optional<TensorIndex> weight = m_base.companions.weightOf(index);
            if (weight && !std::binary_search(weights.inBase.begin(), weights.inBase.end(), *weight))
                left << printable(m_base.model.tensors[index].name);
        }
        if (!left.isEmpty())
            m_plan.notes << fillIn(Tr::tr("\"%1\" does not take %2: a scale stays with its weight."),
                                   m_request.takes[take].pattern, formatSome(left));
    }

    /// Whether the donor's tensor is for the same experts as the base's, and so can replace it whole.
    Result<bool> hasSameExperts(TensorIndex inBase, const HybridSource& donor, TensorIndex inDonor) const {
        const std::optional<TensorIndex> baseStack = m_base.stackOf(inBase);
        const std::optional<TensorIndex> donorStack = donor.stackOf(inDonor);
        if (!baseStack || !donorStack)
            return true;
        const Tensor& ours = m_base.model.tensors[*baseStack];
        const Tensor& theirs = donor.model.tensors[*donorStack];
        TS_ASSIGN(const ExpertNumbers baseExperts, m_base.experts.of(ours));
        TS_ASSIGN(const ExpertNumbers donorExperts, donor.experts.of(theirs));
        return ours.expertCount() == theirs.expertCount() && donorExperts.isSameAs(baseExperts, ours.expertCount());
    }

    Status replace(TensorIndex index, int take) {
        const HybridSource& donor = sourceOf(take);
        const Tensor& original = m_base.model.tensors[index];
        const std::optional<TensorIndex> inDonor = donor.lookup.find(original.name);
        if (!inDonor)
            return fail(ErrorCode::Mismatch,
                        fillIn(Tr::tr("The donor lacks %1, which the pattern takes from it."), original.name));
        TS_ASSIGN(OutputTensor taken, donor.encode(*inDonor));
        TS_TRY(checkScaleCameAlong(index, donor, *inDonor));
        TS_ASSIGN(const bool isWhole, hasSameExperts(index, donor, *inDonor));
        const bool hasSameShape = taken.tensor.dims == original.dims;
        if (!hasSameShape && (isWhole || !donor.isSliced(*inDonor)))
            return shapesDiffer(original, taken.tensor);
        if (!isWhole) {
            m_slots[index].take = take;
            m_grafts[index].push_back({&donor, *inDonor});
            return {};
        }
        TS_ASSIGN(taken.experts, m_base.experts.of(original));
        m_slots[index] = {std::move(taken), take};
        for (const TensorIndex companion : m_base.companions.of(index))
            m_slots[companion] = {std::nullopt, take};
        return takeCompanions(*inDonor, take);
    }

    /// A slice takes only its own experts, so a later slice can still supply others.
    void addFurtherGraft(TensorIndex index, int take) {
        const HybridSource& donor = sourceOf(take);
        const std::optional<TensorIndex> inDonor = donor.lookup.find(m_base.model.tensors[index].name);
        if (inDonor && donor.isSliced(*inDonor))
            m_grafts[index].push_back({&donor, *inDonor});
    }

    Status applyGrafts() {
        for (const auto& [index, grafts] : m_grafts) {
            const int take = m_slots[index].take;
            TS_ASSIGN(std::vector<OutputTensor> tensors, withGrafts(m_base, index, grafts, m_plan.notes));
            for (OutputTensor& tensor : tensors)
                put(std::move(tensor), take);
        }
        return {};
    }

    Status checkScaleCameAlong(TensorIndex inBase, const HybridSource& donor, TensorIndex inDonor) {
        if (!donor.mayHaveLostScale(inDonor))
            return {};
        const std::string& name = donor.model.tensors[inDonor].name;
        if (!m_base.companions.of(inBase).empty())
            return fail(
                ErrorCode::Mismatch,
                fillIn(Tr::tr("The donor is a subset that has %1 without its scale. Download that subset again."),
                       name));
        m_perhapsUnscaled << printable(name);
        return {};
    }

    void put(OutputTensor output, int take) {
        const std::optional<TensorIndex> inBase = m_base.lookup.find(output.tensor.name);
        if (inBase)
            m_slots[*inBase] = {std::move(output), take};
        else
            m_slots.push_back({std::move(output), take});
    }

    Status takeCompanions(TensorIndex weightInDonor, int take) {
        const HybridSource& donor = sourceOf(take);
        for (const TensorIndex index : donor.companions.of(weightInDonor)) {
            TS_ASSIGN(OutputTensor companion, donor.encode(index));
            put(std::move(companion), take);
        }
        return {};
    }

    /// A runtime wants all stacks of a model to hold the same experts.
    Status checkFitsOtherStacks(const OutputTensor& added) const {
        const auto isStack = [](const Tensor& tensor) { return tensor.expertCount() > 0; };
        if (!added.experts.isSlice())
            return {};
        const uint64_t count = added.tensor.expertCount();
        const auto other = std::find_if(m_base.model.tensors.begin(), m_base.model.tensors.end(), isStack);
        bool fits = derivationOf(m_base.model) == Derivation::Subset;
        if (other != m_base.model.tensors.end()) {
            TS_ASSIGN(const ExpertNumbers ofBase, m_base.experts.of(*other));
            fits = other->expertCount() == count && ofBase.isSameAs(added.experts, count);
        }
        if (fits)
            return {};
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("The donor holds only some experts of %1, so it cannot be added to the base."),
                           added.tensor.name));
    }

    Status addMissing(int take, const TensorIndices& offered) {
        const HybridSource& donor = sourceOf(take);
        QStringList skipped;
        for (const TensorIndex index : offered) {
            const std::string& name = donor.model.tensors[index].name;
            if (!m_offeredNames.insert(name).second)
                continue;
            if (!m_request.addMissing) {
                skipped << printable(name);
                continue;
            }
            TS_ASSIGN(OutputTensor added, donor.encode(index));
            TS_TRY(checkFitsOtherStacks(added));
            if (donor.mayHaveLostScale(index))
                m_perhapsUnscaled << printable(name);
            put(std::move(added), take);
            TS_TRY(takeCompanions(index, take));
        }
        if (!skipped.isEmpty()) {
            m_plan.notes << fillIn(Tr::tr("The base lacks %1. They are left out."), formatSome(skipped));
            m_plan.remedies.insert(Remedy::AddMissing);
        }
        return {};
    }

    void judgeRuntimes(const Checkpoint& hybrid) {
        const Runtimes runtimes = runtimesOf(hybrid);
        const Programs ofBase = runtimesOf(m_base.model).programs;
        // A base that no program loads has said so when it opened.
        if (runtimes.isDivided() || (runtimes.programs.empty() && !ofBase.empty()))
            m_plan.warnings << Tr::tr("No single program loads all types of this hybrid.") + ' ' + runtimes.reasons();
        else if (runtimes.needsFork() && runtimes.programs != ofBase)
            m_plan.notes << Tr::tr("This hybrid needs another program than its base.") + ' ' + runtimes.reasons();
    }

    Result<HybridPlan> assemble() {
        if (!m_perhapsUnscaled.isEmpty())
            m_plan.notes << fillIn(
                Tr::tr(
                    "An older subset holds %1 without a scale. If its source has one, the result is wrong: download that subset again."),
                formatSome(m_perhapsUnscaled));
        std::vector<Tensor> tensors;
        std::vector<OutputTensor> outputs;
        std::vector<int> takeOf;
        std::vector<const Checkpoint*> sourceOfTensor;
        for (Slot& slot : m_slots) {
            if (!slot.output)
                continue;
            tensors.push_back(slot.output->tensor);
            outputs.push_back(std::move(*slot.output));
            takeOf.push_back(slot.take);
            sourceOfTensor.push_back(&sourceOf(slot.take).model);
        }
        Checkpoint preview = previewWith(std::move(tensors), m_base.model.name());
        preview.address = m_base.model.address;
        TS_TRY(checkUnknownTypesAgree(preview, sourceOfTensor));
        judgeRuntimes(preview);
        std::vector<const Checkpoint*> sources = {&m_base.model};
        for (const CheckpointPtr& donor : m_donors)
            sources.push_back(donor.get());

        Metadata keys = inheritedMetadata(m_base.model, Derivation::Hybrid);
        recordSources(keys, m_base.model, sourceOfTensor);
        recordExperts(keys, outputs);
        const std::optional<MetadataEntry> inheritedFileType = correctFileType(keys, preview, sources);
        TS_TRY(addGgufFiles(m_plan, keys, std::move(outputs), m_request.splitBytes));
        if (inheritedFileType)
            rememberHeaderInVersion1(m_plan.files.front(), *inheritedFileType);
        return HybridPlan{std::move(m_plan), std::make_shared<const Checkpoint>(std::move(preview)), std::move(takeOf)};
    }

    HybridSource m_base;
    const std::vector<CheckpointPtr>& m_donors;
    const HybridRequest& m_request;
    std::map<const Checkpoint*, HybridSource> m_sources;
    /// The base's tensors, then the added ones.
    std::vector<Slot> m_slots;
    std::set<std::string_view> m_offeredNames;
    /// By the base's tensor. They are laid on once all takes are known.
    std::map<TensorIndex, std::vector<Graft>> m_grafts;
    QStringList m_perhapsUnscaled;
    TransferPlan m_plan;
};

} // namespace

Result<HybridPlan> planHybrid(const Checkpoint& base, const std::vector<CheckpointPtr>& donors,
                              const HybridRequest& request) {
    return HybridPlanner(base, donors, request).plan();
}

} // namespace tensorscope
