#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/companions.h>
#include <tensorscope/transfer/detail/expert_slices.h>
#include <tensorscope/transfer/detail/hybrid_keys.h>
#include <tensorscope/transfer/planning.h>

#include <map>
#include <set>

namespace tensorscope {

namespace {

constexpr int baseTake = -1;

/// The base or a donor, with what planning looks up in it.
struct Source {
    explicit Source(const Checkpoint& checkpoint)
        : model(checkpoint), lookup(checkpoint), companions(checkpoint), experts(checkpoint) {}

    Result<OutputTensor> encode(TensorIndex index) const { return encodeTensor(model, experts, index, Encoding::Gguf); }

    const Checkpoint& model;
    TensorLookup lookup;
    Companions companions;
    ExpertRecords experts;
};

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
        if (!m_base.model.complete)
            return fail(
                ErrorCode::Damaged,
                Tr::tr(
                    "A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
                m_base.model.address);
        m_plan.output = m_request.output;
        m_plan.addSourcesOf(m_base.model);
        for (const CheckpointPtr& donor : m_donors)
            if (m_sources.try_emplace(donor.get(), *donor).second)
                m_plan.addSourcesOf(*donor);

        TS_ASSIGN(const std::vector<Matches> matches, matchTakes());
        for (int take = 0; take < std::ssize(m_donors); ++take)
            TS_TRY(within(m_donors[take]->address, applyTake(take, matches[take])));
        for (TensorIndex i = 0; i < m_base.model.tensors.size(); ++i)
            if (m_slots[i].take == baseTake) {
                TS_ASSIGN(m_slots[i].output, m_base.encode(i));
            }
        return assemble();
    }

private:
    const Source& sourceOf(int take) const { return take == baseTake ? m_base : m_sources.at(m_donors[take].get()); }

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
    bool isCompanion(const std::string& name, const Source& donor) const {
        const std::optional<std::string> weight = weightNameFor(name);
        return weight && (m_base.lookup.find(*weight) || donor.lookup.find(*weight));
    }

    /// A companion is never taken for its own sake, so the matches that are companions are left out.
    Result<Matches> withoutCompanions(int take, Matches matches) const {
        const Source& donor = sourceOf(take);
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
            return fail(ErrorCode::NotFound,
                        fillIn(Tr::tr("\"%1\" matches only tensors that the base lacks. Add them with --add-missing."),
                               pattern));
        if (donor.architecture() == base.architecture() || donor.architecture().empty() || base.architecture().empty())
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
        for (const TensorIndex index : matches.inBase)
            if (m_slots[index].take == baseTake)
                TS_TRY(replace(index, take));
        return addMissing(take, matches.onlyInDonor);
    }

    Status replace(TensorIndex index, int take) {
        const Source& donor = sourceOf(take);
        const Tensor& original = m_base.model.tensors[index];
        const std::optional<TensorIndex> inDonor = donor.lookup.find(original.name);
        if (!inDonor)
            return fail(ErrorCode::Mismatch,
                        fillIn(Tr::tr("The donor lacks %1, which the pattern takes from it."), original.name));
        TS_ASSIGN(OutputTensor taken, donor.encode(*inDonor));
        TS_ASSIGN(const ExpertNumbers baseExperts, m_base.experts.of(original));

        const bool hasSameShape = taken.tensor.dims == original.dims;
        if (hasSameShape && taken.experts.isSameAs(baseExperts, original.expertCount())) {
            TS_TRY(checkScaleCameAlong(index, donor, *inDonor));
            noteUnknownType(original, taken.tensor);
            taken.experts = baseExperts;
            m_slots[index] = {std::move(taken), take};
            for (const TensorIndex companion : m_base.companions.of(index))
                m_slots[companion] = {std::nullopt, take};
            return takeCompanions(*inDonor, take);
        }
        if (!hasSameShape && !taken.experts.isSlice())
            return shapesDiffer(original, taken.tensor);
        TS_ASSIGN(const OutputTensor base, m_base.encode(index));
        TS_ASSIGN(m_slots[index].output, withExperts(base, taken));
        m_slots[index].take = take;
        TS_TRY(checkScaleCameAlong(index, donor, *inDonor));
        return mergeCompanions({base}, index, {taken}, *inDonor, take);
    }

    /// The first release wrote subsets without their companions. NVFP4 always has one, so there the loss shows.
    Status checkScaleCameAlong(TensorIndex inBase, const Source& donor, TensorIndex inDonor) const {
        const Tensor& weight = donor.model.tensors[inDonor];
        const bool isSubset = findString(donor.model.metadata, "tensorscope.kind") == "subset";
        const bool lostScale = weight.typeName() == "NVFP4" && donor.companions.of(inDonor).empty() &&
                               !m_base.companions.of(inBase).empty();
        if (!lostScale || !isSubset)
            return {};
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("The donor is a subset that has %1 without its scale. Download that subset again."),
                           weight.name));
    }

    /// Of a type that we do not know, only a different size for the same shape can show a second meaning.
    void noteUnknownType(const Tensor& original, const Tensor& taken) {
        const uint64_t difference = std::max(original.extent, taken.extent) - std::min(original.extent, taken.extent);
        const bool isPadding = difference < m_base.model.shards[original.shard].alignment;
        if (!original.type && original.typeId == taken.typeId && !isPadding)
            m_ambiguousIds.try_emplace(original.typeId, taken.name);
    }

    void put(OutputTensor output, int take) {
        const std::optional<TensorIndex> inBase = m_base.lookup.find(output.tensor.name);
        if (inBase)
            m_slots[*inBase] = {std::move(output), take};
        else
            m_slots.push_back({std::move(output), take});
    }

    Status takeCompanions(TensorIndex weightInDonor, int take) {
        const Source& donor = sourceOf(take);
        for (const TensorIndex index : donor.companions.of(weightInDonor)) {
            TS_ASSIGN(OutputTensor companion, donor.encode(index));
            put(std::move(companion), take);
        }
        return {};
    }

    Status mergeCompanions(ScaledStack base, TensorIndex inBase, ScaledStack slice, TensorIndex inDonor, int take) {
        const Source& donor = sourceOf(take);
        std::set<std::string_view> names;
        for (const TensorIndex index : m_base.companions.of(inBase))
            names.insert(m_base.model.tensors[index].name);
        for (const TensorIndex index : donor.companions.of(inDonor))
            names.insert(donor.model.tensors[index].name);

        for (const std::string_view name : names) {
            TS_ASSIGN(base.companion, encodeIfThere(m_base, name));
            TS_ASSIGN(slice.companion, encodeIfThere(donor, name));
            TS_ASSIGN(OutputTensor merged, companionWithExperts(base, slice));
            put(std::move(merged), take);
        }
        return {};
    }

    static Result<std::optional<OutputTensor>> encodeIfThere(const Source& source, std::string_view name) {
        const std::optional<TensorIndex> index = source.lookup.find(name);
        if (!index)
            return std::nullopt;
        return source.encode(*index);
    }

    Status addMissing(int take, const TensorIndices& offered) {
        const Source& donor = sourceOf(take);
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
            put(std::move(added), take);
            TS_TRY(takeCompanions(index, take));
        }
        if (!skipped.isEmpty())
            m_plan.notes << fillIn(
                Tr::tr("The base lacks %1. They are left out unless you add missing tensors (--add-missing)."),
                formatSome(skipped));
        return {};
    }

    Status checkUnknownTypes() const {
        for (const Slot& slot : m_slots) {
            const auto other = slot.output ? m_ambiguousIds.find(slot.output->tensor.typeId) : m_ambiguousIds.end();
            if (slot.take == baseTake && other != m_ambiguousIds.end())
                return fail(
                    ErrorCode::Mismatch,
                    fillIn(
                        Tr::tr(
                            "The unknown type id %1 has one size in %2 and another in %3, so the sources mean different types by it."),
                        other->first, slot.output->tensor.name, other->second));
        }
        return {};
    }

    Result<HybridPlan> assemble() {
        TS_TRY(checkUnknownTypes());
        Checkpoint preview{.address = m_base.model.address, .fallbackName = m_base.model.name(), .shards = {Shard()}};
        std::vector<OutputTensor> outputs;
        std::vector<int> takeOf;
        std::vector<const Checkpoint*> sourceOfTensor;
        for (Slot& slot : m_slots) {
            if (!slot.output)
                continue;
            preview.tensors.emplace_back(slot.output->tensor).shard = 0;
            outputs.push_back(std::move(*slot.output));
            takeOf.push_back(slot.take);
            sourceOfTensor.push_back(&sourceOf(slot.take).model);
        }
        std::vector<const Checkpoint*> sources = {&m_base.model};
        for (const CheckpointPtr& donor : m_donors)
            sources.push_back(donor.get());

        Metadata keys = inheritedMetadata(m_base.model, "hybrid");
        recordSources(keys, m_base.model, sourceOfTensor);
        recordExperts(keys, outputs);
        const std::optional<MetadataEntry> inheritedFileType = correctFileType(keys, preview, sources);
        TS_TRY(addGgufFiles(m_plan, keys, std::move(outputs), m_request.splitBytes));
        if (inheritedFileType)
            rememberHeaderInVersion1(m_plan.files.front(), *inheritedFileType);
        return HybridPlan{std::move(m_plan), std::make_shared<const Checkpoint>(std::move(preview)), std::move(takeOf)};
    }

    Source m_base;
    const std::vector<CheckpointPtr>& m_donors;
    const HybridRequest& m_request;
    std::map<const Checkpoint*, Source> m_sources;
    /// The base's tensors, then the added ones.
    std::vector<Slot> m_slots;
    std::set<std::string_view> m_offeredNames;
    /// Unknown type ids that a donor uses otherwise than the base, each with a tensor that shows it.
    std::map<uint32_t, std::string> m_ambiguousIds;
    TransferPlan m_plan;
};

} // namespace

Result<HybridPlan> planHybrid(const Checkpoint& base, const std::vector<CheckpointPtr>& donors,
                              const HybridRequest& request) {
    return HybridPlanner(base, donors, request).plan();
}

} // namespace tensorscope
