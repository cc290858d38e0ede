#include <tensorscope/transfer/detail/output_tensor.h>
#include <tensorscope/transfer/planning.h>

#include <set>

namespace tensorscope {

namespace {

Failure shapesDiffer(const Tensor& base, const Tensor& donor) {
    return fail(ErrorCode::Mismatch, fillIn(Tr::tr("The shape of %1 is %2 in the base but %3 in the donor."), base.name,
                                            formatShape(base.dims), formatShape(donor.dims)));
}

/// The base's tensor with the slice's experts in place of its own.
Result<OutputTensor> withExperts(const OutputTensor& base, const OutputTensor& slice) {
    const Tensor& tensor = base.tensor;
    if (tensor.expertCount() == 0 ||
        !std::equal(tensor.dims.begin(), tensor.dims.begin() + 2, slice.tensor.dims.begin()))
        return shapesDiffer(tensor, slice.tensor);
    std::vector<std::optional<uint64_t>> replacement(tensor.expertCount());
    for (uint64_t position = 0; position < slice.experts.size(); ++position) {
        const uint64_t expert = slice.experts[position];
        const uint64_t target =
            base.experts.empty() ? expert
                                 : std::find(base.experts.begin(), base.experts.end(), expert) - base.experts.begin();
        if (target >= replacement.size())
            return fail(ErrorCode::Mismatch,
                        fillIn(Tr::tr("The donor has expert %1 of %2, which the base lacks."), expert, tensor.name));
        replacement[target] = position;
    }
    if (!tensor.hasSameType(slice.tensor))
        return fail(
            ErrorCode::Mismatch,
            fillIn(
                Tr::tr(
                    "The donor holds single experts of %1 as %2, but the base's type is %3. Experts can replace only their own type."),
                tensor.name, slice.tensor.typeLabel(), tensor.typeLabel()));
    OutputTensor merged{tensor, {}, base.experts};
    for (uint64_t target = 0; target < replacement.size(); ++target) {
        TS_ASSIGN(merged.copies.emplace_back(), replacement[target] ? expertCopy(slice, *replacement[target], target)
                                                                    : expertCopy(base, target, target));
    }
    return merged;
}

class HybridPlanner {
public:
    HybridPlanner(const Checkpoint& base, const std::vector<CheckpointPtr>& donors, const HybridRequest& request)
        : m_base(base), m_donors(donors), m_request(request), m_inBase(base), m_outputs(base.tensors.size()),
          m_takeOf(base.tensors.size(), -1) {}

    Result<HybridPlan> plan() {
        if (!m_base.complete)
            return fail(
                ErrorCode::Damaged,
                Tr::tr(
                    "A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
                m_base.address);
        m_plan.output = m_request.output;
        m_plan.addSourcesOf(m_base);
        for (int take = 0; take < std::ssize(m_donors); ++take)
            TS_TRY(within(m_donors[take]->address, applyTake(take)));
        for (TensorIndex i = 0; i < m_base.tensors.size(); ++i)
            if (m_takeOf[i] < 0) {
                TS_ASSIGN(m_outputs[i], encodeTensor(m_base, i, Encoding::Gguf));
            }

        Checkpoint preview{.address = m_base.address, .fallbackName = m_base.name(), .shards = {Shard()}};
        for (const OutputTensor& output : m_outputs)
            preview.tensors.emplace_back(output.tensor).shard = 0;
        Metadata keys = metadata();
        TS_TRY(addGgufFiles(m_plan, std::move(keys), std::move(m_outputs), m_request.splitBytes));
        return HybridPlan{std::move(m_plan), std::make_shared<const Checkpoint>(std::move(preview)),
                          std::move(m_takeOf)};
    }

private:
    Status applyTake(int take) {
        const Checkpoint& donor = *m_donors[take];
        const Selection selection{.patterns = {m_request.takes[take].pattern}};
        TS_ASSIGN(const TensorIndices wanted, select(m_base, selection));
        TS_ASSIGN(const TensorIndices offered, select(donor, selection));
        if (wanted.empty() && (offered.empty() || !m_request.addMissing))
            return fail(
                ErrorCode::NotFound,
                fillIn(offered.empty()
                           ? Tr::tr("\"%1\" matches no tensor.")
                           : Tr::tr("\"%1\" matches only tensors that the base lacks. Add them with --add-missing."),
                       selection.patterns.front()));
        if (donor.architecture() != m_base.architecture() && !donor.architecture().empty() &&
            !m_base.architecture().empty())
            return fail(
                ErrorCode::Mismatch,
                fillIn(Tr::tr("The donor's architecture is %1 but the base's is %2, so it cannot supply %3."),
                       donor.architecture(), m_base.architecture(),
                       wanted.empty() ? donor.tensors[offered.front()].name : m_base.tensors[wanted.front()].name));
        if (std::find(m_donors.begin(), m_donors.end(), m_donors[take]) == m_donors.begin() + take)
            m_plan.addSourcesOf(donor);

        const TensorLookup inDonor(donor);
        for (const TensorIndex index : wanted) {
            if (m_takeOf[index] >= 0)
                continue;
            const auto found = inDonor.find(m_base.tensors[index].name);
            if (!found)
                return fail(ErrorCode::Mismatch, fillIn(Tr::tr("The donor lacks %1, which the pattern takes from it."),
                                                        m_base.tensors[index].name));
            TS_ASSIGN(m_outputs[index], replaced(index, donor, *found));
            m_takeOf[index] = take;
        }
        return addMissing(take, offered);
    }

    Result<OutputTensor> replaced(TensorIndex index, const Checkpoint& donor, TensorIndex inDonor) const {
        const Tensor& original = m_base.tensors[index];
        TS_ASSIGN(OutputTensor taken, encodeTensor(donor, inDonor, Encoding::Gguf));
        const bool isAllExperts =
            taken.tensor.dims == original.dims &&
            (taken.experts.empty() || NumberSet::of(taken.experts).largest() + 1 == taken.experts.size());
        if (isAllExperts && std::is_sorted(taken.experts.begin(), taken.experts.end())) {
            taken.experts.clear();
            return taken;
        }
        if (taken.experts.empty())
            return shapesDiffer(original, taken.tensor);
        TS_ASSIGN(const OutputTensor base, encodeTensor(m_base, index, Encoding::Gguf));
        return withExperts(base, taken);
    }

    Status addMissing(int take, const TensorIndices& offered) {
        QStringList skipped;
        for (const TensorIndex index : offered) {
            const std::string& name = m_donors[take]->tensors[index].name;
            if (m_inBase.find(name) || !m_added.insert(name).second)
                continue;
            if (!m_request.addMissing) {
                skipped << printable(name);
                continue;
            }
            TS_ASSIGN(m_outputs.emplace_back(), encodeTensor(*m_donors[take], index, Encoding::Gguf));
            m_takeOf.push_back(take);
        }
        if (!skipped.isEmpty())
            m_plan.notes << fillIn(
                Tr::tr("The base lacks %1. They are left out unless you add missing tensors (--add-missing)."),
                formatSome(skipped));
        return {};
    }

    /// The sources and their commits, and for each tensor which of them it is from.
    Metadata metadata() const {
        Metadata keys = inheritedMetadata(m_base, "hybrid");
        std::vector<const Checkpoint*> models = {&m_base};
        std::vector<Value> origins;
        for (const int take : m_takeOf) {
            const Checkpoint* model = take < 0 ? &m_base : m_donors[take].get();
            const auto known = std::find(models.begin(), models.end(), model);
            origins.push_back(Value::ofNumber(ValueType::UInt32, uint32_t(known - models.begin())));
            if (known == models.end())
                models.push_back(model);
        }
        std::vector<std::string> sources;
        std::vector<std::string> commits;
        for (const Checkpoint* model : models) {
            // A subset stands for the model that it was cut from.
            const bool isSubset = findString(model->metadata, "tensorscope.kind") == "subset" &&
                                  !findString(model->metadata, "tensorscope.commit").empty();
            sources.push_back(isSubset ? std::string(findString(model->metadata, "tensorscope.source"))
                                       : model->origin().origin.toStdString());
            commits.push_back(isSubset ? std::string(findString(model->metadata, "tensorscope.commit"))
                                       : model->origin().commit.toStdString());
        }
        keys.push_back({"tensorscope.sources", Value::ofStrings(sources)});
        keys.push_back({"tensorscope.commits", Value::ofStrings(commits)});
        keys.push_back({"tensorscope.tensor_sources", Value::ofArray(ValueType::UInt32, origins)});
        recordExperts(keys, m_outputs);
        return keys;
    }

    const Checkpoint& m_base;
    const std::vector<CheckpointPtr>& m_donors;
    const HybridRequest& m_request;
    TensorLookup m_inBase;
    std::vector<OutputTensor> m_outputs;
    std::vector<int> m_takeOf;
    std::set<std::string_view> m_added;
    TransferPlan m_plan;
};

} // namespace

Result<HybridPlan> planHybrid(const Checkpoint& base, const std::vector<CheckpointPtr>& donors,
                              const HybridRequest& request) {
    return HybridPlanner(base, donors, request).plan();
}

} // namespace tensorscope
