#include <tensorscope/analysis/scan.h>
#include <tensorscope/core/budget.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

/// A run of values within one expert. Runs are cut the same way on any thread count, and merged in order.
struct Run {
    size_t result;
    uint64_t first;
    uint64_t count;
};

template <class Measure>
class Scan {
public:
    using MeasureRun = std::function<Result<Measure>(const Run&, const std::stop_token&)>;

    Scan(const ScanOptions& options, uint64_t runValues) : m_options(options), m_runValues(runValues) {}

    /// `readable` has the tensor's expert numbers, or why it cannot be measured.
    void add(TensorIndex index, const Tensor& tensor, const Result<ExpertNumbers>& readable, uint64_t bytes) {
        Measured<Measure>& result = m_results.emplace_back();
        result.tensor = index;
        m_bytesPerValue.push_back(0);
        m_expertValues.push_back(0);
        if (!readable) {
            result.failure = readable.error();
            return;
        }
        result.expertNumbers = *readable;
        result.sampled = m_options.sampleValues > 0 && m_options.sampleValues < tensor.elements;
        const uint64_t values = result.sampled ? m_options.sampleValues : tensor.elements;
        constexpr uint64_t mostExperts = 1 << 16;
        result.experts.resize(result.sampled || tensor.expertCount() > mostExperts ? 0 : tensor.expertCount());
        const uint64_t slice = result.experts.empty() ? values : values / result.experts.size();
        for (uint64_t first = 0, count = 0; first < values; first += count) {
            count = std::min(m_runValues, slice - first % slice);
            if (result.experts.empty() || m_options.experts.empty() ||
                m_options.experts.contains(result.expertNumbers.numberAt(first / slice)))
                m_runs.push_back({m_results.size() - 1, first, count});
        }
        m_bytesPerValue.back() = values > 0 ? double(bytes) / double(values) : 0;
        m_expertValues.back() = slice;
    }

    Result<std::vector<Measured<Measure>>> run(bool remote, Job& job, const MeasureRun& measure) {
        const auto bytesOfRun = [&](const Run& run) {
            return uint64_t(double(run.count) * m_bytesPerValue[run.result]);
        };
        uint64_t total = 0;
        for (const Run& run : m_runs)
            total += bytesOfRun(run);
        job.start(total);

        std::vector<Measure> partial(m_runs.size());
        std::mutex mutex;
        const int threads = m_options.threads > 0
                                ? m_options.threads
                                : std::max(processorCount(), remote ? Budget::ofProcess().workers() : 1);
        TS_TRY(
            parallelFor(m_runs.size(), threads, job.stopToken(), [&](size_t i, const std::stop_token& stop) -> Status {
                Result<Measure> measured = measure(m_runs[i], stop);
                job.advance(bytesOfRun(m_runs[i]));
                // Damage in one tensor spares the others.
                if (!failedWith(measured, ErrorCode::Damaged))
                    return measured.map([&](const Measure& value) { partial[i] = value; });
                const std::lock_guard lock(mutex);
                m_results[m_runs[i].result].failure = measured.error();
                return {};
            }));
        for (size_t i = 0; i < m_runs.size(); ++i) {
            Measured<Measure>& result = m_results[m_runs[i].result];
            if (result.failure)
                continue;
            result.whole.merge(partial[i]);
            if (!result.experts.empty())
                result.experts[m_runs[i].first / m_expertValues[m_runs[i].result]].merge(partial[i]);
        }
        return std::move(m_results);
    }

private:
    const ScanOptions& m_options;
    uint64_t m_runValues;
    std::vector<Measured<Measure>> m_results;
    std::vector<double> m_bytesPerValue;
    std::vector<uint64_t> m_expertValues;
    std::vector<Run> m_runs;
};

Result<ExpertNumbers> canRead(const Checkpoint& checkpoint, const ExpertRecords& experts, TensorIndex index) {
    TS_TRY(TensorReader::open(checkpoint, index));
    return experts.of(checkpoint.tensors[index]);
}

/// `a` and `b` are what `canRead` gave for the two tensors.
Result<ExpertNumbers> canCompare(const Tensor& first, const Result<ExpertNumbers>& a, const Tensor& second,
                                 const Result<ExpertNumbers>& b) {
    if (first.dims != second.dims)
        return fail(ErrorCode::Mismatch, fillIn(Tr::tr("The shapes of %1 differ: %2 and %3."), first.name,
                                                formatShape(first.dims), formatShape(second.dims)));
    if (!a || !b)
        return a ? b : a;
    if (!a->isSameAs(*b, first.expertCount()))
        return fail(
            ErrorCode::Mismatch,
            fillIn(Tr::tr("The two models hold different experts of %1, so its values are not compared."), first.name));
    return a;
}

Result<Differences> compareRun(const TensorReader& a, const TensorReader& b, const Run& run, uint64_t step,
                               const std::stop_token& stop) {
    thread_local std::vector<float> left;
    Differences differences;
    for (uint64_t done = 0; done < run.count; done += step) {
        left.resize(std::min(step, run.count - done));
        TS_TRY(a.read(run.first + done, left, stop));
        // The sink may run on a network thread, which has its own `left`.
        std::span<const float> rest = left;
        const auto add = [&](std::span<const float> right) {
            differences.add(rest.first(right.size()), right);
            rest = rest.subspan(right.size());
        };
        TS_TRY(b.stream(run.first + done, rest.size(), add, stop));
    }
    return differences;
}

} // namespace

uint64_t scanBytes(const Tensor& tensor, uint64_t sampleValues) {
    return sampleValues == 0 || sampleValues >= tensor.elements
               ? tensor.extent
               : uint64_t(double(sampleValues) * tensor.bitsPerWeight() / 8);
}

Result<std::vector<TensorStatistics>> scanTensors(const Checkpoint& checkpoint, const TensorIndices& tensors,
                                                  const ScanOptions& options, Job& job) {
    Scan<Moments> scan(options, 8 << 20);
    const ExpertRecords experts(checkpoint);
    for (const TensorIndex index : tensors)
        scan.add(index, checkpoint.tensors[index], canRead(checkpoint, experts, index),
                 scanBytes(checkpoint.tensors[index], options.sampleValues));
    std::mutex mutex;
    return scan.run(checkpoint.isRemote(), job, [&](const Run& run, const std::stop_token& stop) -> Result<Moments> {
        TS_ASSIGN(const TensorReader reader, TensorReader::open(checkpoint, tensors[run.result]));
        Moments moments;
        std::optional<Histogram> histogram = options.histogram ? std::optional(Histogram()) : std::nullopt;
        const auto add = [&](std::span<const float> values) {
            moments.add(values);
            if (histogram)
                histogram->add(values);
        };
        TS_TRY(reader.stream(run.first, run.count, add, stop));
        const std::lock_guard lock(mutex);
        if (histogram)
            options.histogram->merge(*histogram);
        return moments;
    });
}

Result<std::vector<TensorDifferences>> compareValues(const Checkpoint& a, const Checkpoint& b,
                                                     const std::vector<TensorPair>& pairs, const ScanOptions& options,
                                                     Job& job) {
    constexpr uint64_t runValues = 2 << 20;
    Scan<Differences> scan(options, runValues);
    const ExpertRecords expertsOfA(a);
    const ExpertRecords expertsOfB(b);
    for (const auto& [inA, inB] : pairs) {
        const Tensor& tensor = a.tensors[inA];
        const Result<ExpertNumbers> readable =
            canCompare(tensor, canRead(a, expertsOfA, inA), b.tensors[inB], canRead(b, expertsOfB, inB));
        scan.add(inA, tensor, readable,
                 scanBytes(tensor, options.sampleValues) + scanBytes(b.tensors[inB], options.sampleValues));
    }
    // From disk, steps small enough to stay in the processor's cache; from a server, few requests.
    const bool remote = a.isRemote() || b.isRemote();
    return scan.run(remote, job, [&](const Run& run, const std::stop_token& stop) -> Result<Differences> {
        TS_ASSIGN(const TensorReader left, TensorReader::open(a, pairs[run.result].first));
        TS_ASSIGN(const TensorReader right, TensorReader::open(b, pairs[run.result].second));
        return compareRun(left, right, run, remote ? runValues : 64 << 10, stop);
    });
}

} // namespace tensorscope
