#include <tensorscope/planning/mixing/detail/candidates.h>
#include <tensorscope/planning/mixing/detail/row_errors.h>
#include <tensorscope/planning/mixing/detail/sample_plan.h>
#include <tensorscope/planning/mixing/detail/sample_record.h>
#include <tensorscope/planning/mixing/detail/strangers.h>
#include <tensorscope/planning/mixing/mix_sample.h>

#include <algorithm>
#include <mutex>

namespace tensorscope {

namespace {

uint64_t defaultBytesFor(const Candidates& candidates) {
    constexpr uint64_t least = 16'000'000;
    uint64_t smallestMix = 0;
    for (TensorIndex i = 0; i < candidates.versions.size(); ++i) {
        std::optional<uint64_t> smallest;
        for (const Version& version : candidates.versions[i])
            smallest =
                std::min(smallest.value_or(UINT64_MAX), candidates.assignment.offerOf(version.front(), i)->extent);
        smallestMix += smallest.value_or(0);
    }
    return std::max(least, smallestMix / 100);
}

int threadsFor(const MixSources& sources) {
    // The reads are small, so from a server they wait on latency.
    constexpr int requestsAtOnce = 32;
    const bool isRemote = std::ranges::any_of(sources.models, &Checkpoint::isRemote);
    return isRemote ? requestsAtOnce : processorCount();
}

} // namespace

QString SampleCost::describe() const {
    if (downloadBytes == 0)
        return fillIn(Tr::tr("The sample reads %1 from this disk."), formatBytes(bytes));
    return fillIn(Tr::tr("The sample downloads %1 in about %2 small requests."), formatBytes(downloadBytes),
                  formatCount(requests));
}

Result<MixSampler> MixSampler::of(MixSources sources, std::optional<uint64_t> mostBytes) {
    TS_ASSIGN(const Candidates candidates, candidatesOf(sources, {}));
    MixSampler sampler;
    sampler.m_mostBytes = mostBytes ? *mostBytes : defaultBytesFor(candidates);
    sampler.m_cost = Probes(candidates, sampler.m_mostBytes).cost();
    const uint64_t rest = sampler.m_mostBytes - sampler.m_cost.bytes;
    for (const PlannedRows& rows : planSample(candidates, sources.imatrix.get(), rest))
        add(sampler.m_cost, rows.cost);
    sampler.m_sources = std::move(sources);
    return sampler;
}

std::optional<MixSample> MixSampler::cached(const Cache& cache) const {
    SampleRecord record = loadSampleRecord(cache, m_sources, m_mostBytes);
    if (!record.isComplete)
        return std::nullopt;
    return std::move(record.sample);
}

Result<MixSample> MixSampler::take(Cache& cache, Job& job) const {
    SampleRecord record = loadSampleRecord(cache, m_sources, m_mostBytes);
    if (record.isComplete)
        return std::move(record.sample);
    const Status completed = complete(record.sample, record.isVetted, job);
    record.isComplete = completed.has_value();
    if (record.sample.readBytes > 0)
        storeSampleRecord(cache, m_sources, m_mostBytes, record);
    TS_TRY(completed);
    return std::move(record.sample);
}

Status MixSampler::complete(MixSample& sample, bool& isVetted, Job& job) const {
    job.start(m_cost.bytes);
    const int threads = threadsFor(m_sources);
    TS_ASSIGN(const Candidates unvetted, candidatesOf(m_sources, {}));
    const Probes probes(unvetted, m_mostBytes);
    if (!isVetted) {
        const CheckpointPtr chosen = m_sources.isFirstChosen ? m_sources.models.front() : nullptr;
        TS_ASSIGN(sample.strangers, probes.findStrangers(chosen, threads, job.stopToken()));
        sample.readBytes += probes.cost().bytes;
        isVetted = true;
    }
    job.advance(probes.cost().bytes);

    // What the strangers would have cost goes to the others, but never more than was announced.
    TS_ASSIGN(const Candidates candidates, candidatesOf(m_sources, {.strangers = sample.strangers}));
    std::vector<PlannedRows> plan = planSample(candidates, m_sources.imatrix.get(), m_cost.bytes - probes.cost().bytes);
    const std::vector<Tensor>& tensors = candidates.assignment.base().tensors;
    std::erase_if(plan, [&](const PlannedRows& rows) {
        const bool isKnown = sample.tensors.contains(tensors[rows.tensor].name);
        job.advance(isKnown ? rows.cost.bytes : 0);
        return isKnown;
    });

    std::mutex mutex;
    const auto measure = [&](size_t i, const std::stop_token& stop) -> Status {
        TS_ASSIGN(TensorSample measured, measureRows(candidates, m_sources.imatrix.get(), plan[i], stop));
        job.advance(plan[i].cost.bytes);
        const std::lock_guard lock(mutex);
        sample.tensors[tensors[plan[i].tensor].name] = std::move(measured);
        sample.readBytes += plan[i].cost.bytes;
        return {};
    };
    return parallelFor(plan.size(), threads, job.stopToken(), measure);
}

} // namespace tensorscope
