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

using NameSet = std::set<std::string_view>;

/// Damage comes in stretches, and a sample sees only a few rows. So it may reach from a tensor that was found damaged
/// into the next sampled one on either side.
NameSet suspectTensorsOf(const Checkpoint& model, const MixSample& sample) {
    NameSet suspects;
    std::vector<std::string_view> sinceLastSampled;
    bool wasLastDamaged = false;
    for (const Tensor& tensor : model.tensors) {
        sinceLastSampled.emplace_back(tensor.name);
        const auto sampled = sample.tensors.find(tensor.name);
        if (sampled == sample.tensors.end())
            continue;
        const bool isDamaged = sampled->second.damaged.contains(model.pinnedAddress);
        if (isDamaged || wasLastDamaged)
            suspects.insert(sinceLastSampled.begin(), sinceLastSampled.end());
        sinceLastSampled = {tensor.name};
        wasLastDamaged = isDamaged;
    }
    if (wasLastDamaged)
        suspects.insert(sinceLastSampled.begin(), sinceLastSampled.end());
    return suspects;
}

class VersionFinder {
public:
    VersionFinder(const Assignment& assignment, Dialect runtime, const MixSample& sample)
        : m_assignment(assignment), m_runtime(runtime), m_order(assignment.sourceCount()) {
        for (SourceIndex source = 0; source < assignment.sourceCount(); ++source) {
            const Checkpoint& model = *assignment.source(source);
            m_lineages.push_back(lineageOf(model));
            m_suspects.push_back(suspectTensorsOf(model, sample));
        }
        // Norms and routers are not sampled, so they come from a sound file even if that is a download.
        const auto rank = [&](SourceIndex each) {
            return std::pair(!m_suspects[each].empty(), assignment.source(each)->isRemote());
        };
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, {}, rank);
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
        for (SourceIndex source = 0; source < m_assignment.sourceCount(); ++source) {
            const Checkpoint& model = *m_assignment.source(source);
            QStringList names;
            for (const Tensor& tensor : model.tensors)
                if (!isSound(source, tensor))
                    names << printable(tensor.name);
            if (!names.isEmpty())
                notes << fillIn(
                    Tr::tr("These tensors of %1 are left out, as they are cut off, damaged or next to damage: %2."),
                    printable(model.fallbackName), formatSome(names));
        }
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
        return offer->bytes && isSound(source, *offer);
    }

    bool isSound(SourceIndex source, const Tensor& tensor) const {
        return tensor.integrity == Integrity::Whole && !m_suspects[source].contains(tensor.name);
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
    std::vector<SourceIndex> m_order;
    /// These two are by source.
    std::vector<std::string> m_lineages;
    std::vector<NameSet> m_suspects;
    std::map<const TensorType*, bool> m_loads;
    std::set<QString> m_refusedTypes;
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
    if (sources.imatrix)
        candidates.notes += faultsOf(*sources.imatrix);
    return candidates;
}

} // namespace tensorscope
