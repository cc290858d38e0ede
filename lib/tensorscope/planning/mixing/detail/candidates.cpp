#include <tensorscope/model/derivation.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/planning/mixing/detail/base_choice.h>
#include <tensorscope/planning/mixing/detail/candidates.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>
#include <cassert>
#include <numeric>
#include <set>

namespace tensorscope {

namespace {

/// Equal for files whose tensors of one type are the same, since one imatrix made them. Empty where that is unknown.
std::string lineageOf(const Checkpoint& model) {
    std::string lineage;
    // A hybrid has only its base's keys.
    if (derivationOf(model) == Derivation::Hybrid)
        return lineage;
    for (const auto& [key, value] : model.metadata)
        if (key.starts_with(imatrixKeyPrefix))
            lineage.append(key).append(value.encoded());
    return lineage;
}

class VersionFinder {
public:
    VersionFinder(const Assignment& assignment, Dialect runtime, const MixSample& sample)
        : m_assignment(assignment), m_runtime(runtime), m_sample(sample), m_order(assignment.sourceCount()) {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_partition(m_order, [&](SourceIndex each) { return !assignment.source(each)->isRemote(); });
        for (SourceIndex source = 0; source < assignment.sourceCount(); ++source)
            m_lineages.push_back(lineageOf(*assignment.source(source)));
    }

    Result<std::vector<Version>> versionsOf(TensorIndex tensor) {
        std::vector<Version> versions;
        for (const SourceIndex source : m_order) {
            if (!isUsable(source, tensor))
                continue;
            const auto isSame = [&](const Version& known) { return holdSame(known.front(), source, tensor); };
            if (const auto same = std::ranges::find_if(versions, isSame); same != versions.end())
                same->push_back(source);
            else
                versions.push_back({source});
        }
        if (versions.empty())
            return fail(ErrorCode::NotFound, fillIn(Tr::tr("No source has %1 undamaged and in a type that %2 loads."),
                                                    m_assignment.base().tensors[tensor].name, dialectName(m_runtime)));
        return versions;
    }

    QStringList notes() const {
        constexpr qsizetype mostTypes = 8;
        QStringList notes;
        if (!m_refusedTypes.empty()) {
            const QStringList types(m_refusedTypes.begin(), m_refusedTypes.end());
            notes << fillIn(Tr::tr("These types are left out, as %1 cannot load them: %2."), dialectName(m_runtime),
                            formatSome(types, mostTypes));
        }
        for (const auto& [source, names] : m_damaged)
            notes << fillIn(
                Tr::tr("These tensors of %1 are left out, as they are cut off, damaged or another model's: %2."),
                printable(m_assignment.source(source)->fallbackName), formatSome(names));
        return notes;
    }

private:
    bool loads(const TensorType* type) {
        const auto [known, isNew] = m_loads.try_emplace(type, false);
        if (isNew && type)
            known->second = std::ranges::count(programsLoading(*type), m_runtime) > 0;
        return known->second;
    }

    bool isUsable(SourceIndex source, TensorIndex tensor) {
        const Tensor* offer = m_assignment.offerOf(source, tensor);
        if (!offer)
            return false;
        if (!loads(offer->type)) {
            m_refusedTypes.insert(offer->typeLabel());
            return false;
        }
        const auto sampled = m_sample.tensors.find(offer->name);
        const bool wasFoundDamaged = sampled != m_sample.tensors.end() &&
                                     sampled->second.damaged.contains(m_assignment.source(source)->pinnedAddress);
        if (wasFoundDamaged || !offer->bytes || offer->integrity != Integrity::Whole) {
            m_damaged[source] << printable(offer->name);
            return false;
        }
        return true;
    }

    bool holdSame(SourceIndex a, SourceIndex b, TensorIndex tensor) const {
        const TensorType* type = m_assignment.offerOf(a, tensor)->type;
        if (type != m_assignment.offerOf(b, tensor)->type)
            return false;
        const bool isPlainNumber = type->blockElements == 1;
        return isPlainNumber || (!m_lineages[a].empty() && m_lineages[a] == m_lineages[b]);
    }

    const Assignment& m_assignment;
    Dialect m_runtime;
    const MixSample& m_sample;
    std::vector<SourceIndex> m_order;
    std::vector<std::string> m_lineages;
    std::map<const TensorType*, bool> m_loads;
    std::set<QString> m_refusedTypes;
    std::map<SourceIndex, QStringList> m_damaged;
};

} // namespace

void add(SampleCost& sum, const SampleCost& part) {
    sum.bytes += part.bytes;
    sum.downloadBytes += part.downloadBytes;
    sum.requests += part.requests;
}

void addRead(SampleCost& cost, const Checkpoint& model, uint64_t bytes) {
    cost.bytes += bytes;
    if (model.isRemote()) {
        cost.downloadBytes += bytes;
        ++cost.requests;
    }
}

Result<TensorReader> Candidates::readerOf(SourceIndex source, TensorIndex tensor) const {
    const Checkpoint& model = *assignment.source(source);
    const Tensor* offer = assignment.offerOf(source, tensor);
    assert(offer);
    const auto position = TensorIndex(offer - model.tensors.data());
    return TensorReader::open(model, position, scales[source].of(position));
}

void Candidates::addRead(SampleCost& cost, SourceIndex source, TensorIndex tensor, uint64_t first,
                         uint64_t count) const {
    const Tensor& offer = *assignment.offerOf(source, tensor);
    const DecodeUnit unit = decodeUnit(*offer.type, offer.rowWidth());
    const uint64_t units = divideRoundingUp(first + count, unit.elements) - first / unit.elements;
    tensorscope::addRead(cost, *assignment.source(source), units * unit.bytes);
}

Result<Candidates> candidatesOf(const MixSources& sources, const MixSample& sample) {
    std::vector<LeftOutSource> leftOut = sources.leftOut;
    std::vector<CheckpointPtr> models;
    for (const CheckpointPtr& model : sources.models) {
        if (sample.strangers.contains(model->pinnedAddress))
            leftOut.push_back({model->address, Tr::tr("It is another model: its sampled values disagree.")});
        else
            models.push_back(model);
    }
    assert(!models.empty());
    TS_ASSIGN(CheckpointPtr base, chooseBase(models, sources.isFirstChosen));
    Candidates candidates{.assignment = Assignment(std::move(base)), .leftOut = std::move(leftOut)};
    Assignment& assignment = candidates.assignment;
    for (const CheckpointPtr& model : models)
        TS_TRY(assignment.addSource(model));
    for (SourceIndex source = 0; source < assignment.sourceCount(); ++source)
        candidates.scales.emplace_back(*assignment.source(source));

    VersionFinder finder(assignment, sources.runtime, sample);
    candidates.versions.resize(assignment.base().tensors.size());
    for (TensorIndex i = 0; i < candidates.versions.size(); ++i) {
        if (!assignment.isCompanion(i)) {
            TS_ASSIGN(candidates.versions[i], finder.versionsOf(i));
        }
    }
    candidates.notes = departuresFrom(assignment.base(), models) + finder.notes();
    return candidates;
}

} // namespace tensorscope
