#include <tensorscope/analysis/scan.h>
#include <tensorscope/core/budget.h>
#include <tensorscope/formats/imatrix.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/checked.h>

#include <cassert>
#include <cmath>

namespace tensorscope {

namespace {

/// A run of values within one expert. Runs are cut the same way on any thread count, and merged in order.
struct Run {
    /// Which of the scan's tensors it is in, counted as they were added.
    size_t subject;
    /// The position of its expert, or zero where experts are not measured apart.
    uint64_t expert;
    uint64_t first;
    uint64_t count;
    /// Its share of the stored bytes, for progress.
    uint64_t bytes;
};

/// Measures many tensors run by run. `Measure` is Moments or Differences.
template <class Measure>
class Scan {
public:
    using MeasureRun = std::function<Result<Measure>(const Run&, const std::stop_token&)>;

    Scan(const ScanOptions& options, uint64_t runValues) : m_options(options), m_runValues(runValues) {}

    /// `readable` has the tensor's expert numbers, or why it cannot be measured. `bytes` is what will be read of it.
    void add(TensorIndex index, const Tensor& tensor, const Result<ExpertNumbers>& readable, uint64_t bytes,
             bool isScaled) {
        // A damaged header must not make us keep figures for billions of experts.
        constexpr uint64_t mostExperts = 1 << 16;
        Measured<Measure>& result = m_results.emplace_back();
        result.tensor = index;
        if (!readable) {
            result.failure = readable.error();
            return;
        }
        result.expertNumbers = *readable;
        result.scaled = isScaled;
        result.sampled = m_options.sampleValues > 0 && m_options.sampleValues < tensor.elements;
        if (!result.sampled && tensor.expertCount() <= mostExperts)
            result.experts.resize(tensor.expertCount());
        cutIntoRuns(result.sampled ? m_options.sampleValues : tensor.elements, bytes);
    }

    Result<std::vector<Measured<Measure>>> run(bool isRemote, Job& job, const MeasureRun& measure) {
        uint64_t bytes = 0;
        for (const Run& run : m_runs)
            bytes += run.bytes;
        job.start(bytes);

        std::vector<Measure> measures(m_runs.size());
        std::mutex mutex;
        const auto measureRun = [&](size_t i, const std::stop_token& stop) -> Status {
            const Result<Measure> measured = measure(m_runs[i], stop);
            job.advance(m_runs[i].bytes);
            // Damage in one tensor spares the others.
            if (failedWith(measured, ErrorCode::Damaged)) {
                const std::lock_guard lock(mutex);
                m_results[m_runs[i].subject].failure = measured.error();
                return {};
            }
            if (!measured)
                return Failure(measured.error());
            measures[i] = *measured;
            return {};
        };
        TS_TRY(parallelFor(m_runs.size(), threadCount(isRemote), job.stopToken(), measureRun));
        merge(measures);
        return std::move(m_results);
    }

private:
    /// For the tensor that was added last.
    void cutIntoRuns(uint64_t values, uint64_t bytes) {
        const size_t subject = m_results.size() - 1;
        const Measured<Measure>& result = m_results.back();
        const bool hasChoice = !result.experts.empty() && !m_options.experts.empty();
        const uint64_t experts = std::max<uint64_t>(1, result.experts.size());
        const uint64_t expertValues = values / experts;
        assert(expertValues * experts == values);
        for (uint64_t expert = 0; expert < experts; ++expert) {
            if (hasChoice && !m_options.experts.contains(result.expertNumbers.numberAt(expert)))
                continue;
            for (uint64_t done = 0; done < expertValues; done += m_runValues) {
                const uint64_t count = std::min(m_runValues, expertValues - done);
                const double bytesPerValue = double(bytes) / double(values);
                m_runs.push_back({.subject = subject,
                                  .expert = expert,
                                  .first = expert * expertValues + done,
                                  .count = count,
                                  .bytes = uint64_t(double(count) * bytesPerValue)});
            }
        }
    }

    int threadCount(bool isRemote) const {
        if (m_options.threads > 0)
            return m_options.threads;
        // A remote scan mostly waits, so it wants a thread for each connection.
        if (isRemote)
            return std::max(processorCount(), Budget::ofProcess().workers());
        return processorCount();
    }

    /// `measures` has one for each run.
    void merge(const std::vector<Measure>& measures) {
        for (size_t i = 0; i < m_runs.size(); ++i) {
            Measured<Measure>& result = m_results[m_runs[i].subject];
            if (result.failure)
                continue;
            result.whole.merge(measures[i]);
            if (!result.experts.empty())
                result.experts[m_runs[i].expert].merge(measures[i]);
        }
    }

    const ScanOptions& m_options;
    uint64_t m_runValues;
    std::vector<Measured<Measure>> m_results;
    std::vector<Run> m_runs;
};

/// One model's values, in one form.
class ModelValues {
public:
    ModelValues(const Checkpoint& checkpoint, ValueForm form)
        : m_checkpoint(checkpoint), m_experts(checkpoint), m_scales(checkpoint, form) {}

    Result<TensorReader> reader(TensorIndex index) const {
        return TensorReader::open(m_checkpoint, index, m_scales.of(index));
    }

    bool isScaled(TensorIndex index) const { return !m_scales.of(index).empty(); }

    /// The tensor's expert numbers, or why its values cannot be read.
    Result<ExpertNumbers> canRead(TensorIndex index) const {
        TS_TRY(reader(index));
        return m_experts.of(m_checkpoint.tensors[index]);
    }

private:
    const Checkpoint& m_checkpoint;
    ExpertRecords m_experts;
    WeightScales m_scales;
};

/// `a` and `b` are what `canRead` gave for the two tensors.
Result<ExpertNumbers> canCompare(const Tensor& first, const Result<ExpertNumbers>& a, const Tensor& second,
                                 const Result<ExpertNumbers>& b) {
    if (first.dims != second.dims)
        return fail(ErrorCode::Mismatch, fillIn(Tr::tr("The shapes of %1 differ: %2 and %3."), first.name,
                                                formatShape(first.dims), formatShape(second.dims)));
    if (!a)
        return a;
    if (!b)
        return b;
    if (!a->isSameAs(*b, first.expertCount())) {
        const QString pattern = Tr::tr("The two models hold different experts of %1, so its values are not compared.");
        return fail(ErrorCode::Mismatch, fillIn(pattern, first.name));
    }
    return a;
}

/// The importance of the columns of one tensor, for a run within one of its matrices or across several.
class RunWeights {
public:
    /// Without a whole entry for the tensor, it weights nothing.
    static Result<RunWeights> read(const Imatrix* imatrix, const Tensor& tensor, const Run& run,
                                   const std::stop_token& stop) {
        RunWeights weights;
        const Imatrix::Entry* entry = imatrix ? imatrix->entryFor(tensor) : nullptr;
        if (!entry || !imatrix->holdsWhole(*entry))
            return weights;
        weights.m_width = tensor.rowWidth();
        weights.m_matrixValues = tensor.elements / tensor.matrixCount();
        weights.m_firstMatrix = run.first / weights.m_matrixValues;
        const uint64_t matrices = (run.first + run.count - 1) / weights.m_matrixValues - weights.m_firstMatrix + 1;
        TS_ASSIGN(const std::vector<float> counts, imatrix->readCounts(*entry, stop));
        const uint64_t first = weights.m_firstMatrix * weights.m_width;
        TS_ASSIGN(weights.m_columns, imatrix->readColumns(*entry, counts, first, matrices * weights.m_width, stop));
        // An expert counts as often as it ran.
        for (size_t column = 0; column < weights.m_columns.size(); ++column) {
            const float weight = weights.m_columns[column] * counts[(first + column) / entry->columns];
            weights.m_columns[column] = std::isfinite(weight) ? std::max(0.0F, weight) : 0;
        }
        return weights;
    }

    /// `a` and `b` start at the tensor's value `first`.
    void addTo(Differences& differences, uint64_t first, std::span<const float> a, std::span<const float> b) const {
        for (uint64_t done = 0; !m_columns.empty() && done < a.size();) {
            const uint64_t matrix = (first + done) / m_matrixValues - m_firstMatrix;
            const uint64_t column = (first + done) % m_width;
            const uint64_t count = std::min(a.size() - done, m_width - column);
            differences.addWeighted(a.subspan(done, count), b.subspan(done, count),
                                    std::span(m_columns).subspan(matrix * m_width + column, count));
            done += count;
        }
    }

private:
    uint64_t m_width = 0;
    uint64_t m_matrixValues = 0;
    uint64_t m_firstMatrix = 0;
    std::vector<float> m_columns;
};

/// Holds `stepValues` of A in memory at a time, and streams B past them.
Result<Differences> compareRun(const TensorReader& a, const TensorReader& b, const Run& run, const RunWeights& weights,
                               uint64_t stepValues, const std::stop_token& stop) {
    thread_local std::vector<float> valuesOfA;
    Differences differences;
    for (uint64_t done = 0; done < run.count; done += stepValues) {
        valuesOfA.resize(std::min(stepValues, run.count - done));
        TS_TRY(a.read(run.first + done, valuesOfA, stop));
        // The sink may run on a network thread, which has its own `valuesOfA`.
        std::span<const float> restOfA = valuesOfA;
        uint64_t next = run.first + done;
        const auto compare = [&](std::span<const float> valuesOfB) {
            differences.add(restOfA.first(valuesOfB.size()), valuesOfB);
            weights.addTo(differences, next, restOfA.first(valuesOfB.size()), valuesOfB);
            next += valuesOfB.size();
            restOfA = restOfA.subspan(valuesOfB.size());
        };
        TS_TRY(b.stream(run.first + done, restOfA.size(), compare, stop));
    }
    return differences;
}

} // namespace

uint64_t scanBytes(const Tensor& tensor, uint64_t sampleValues) {
    if (sampleValues == 0 || sampleValues >= tensor.elements)
        return tensor.extent;
    if (!tensor.type || !tensor.bytes)
        return uint64_t(double(sampleValues) * tensor.bitsPerElement() / 8);
    const DecodeUnit unit = decodeUnit(*tensor.type, tensor.rowWidth());
    return std::min(tensor.extent, divideRoundingUp(sampleValues, unit.elements) * unit.bytes);
}

Result<std::vector<TensorStatistics>> scanTensors(const Checkpoint& checkpoint, const TensorIndices& tensors,
                                                  const ScanOptions& options, Job& job) {
    constexpr uint64_t runValues = 8 << 20;
    Scan<Moments> scan(options, runValues);
    const ModelValues values(checkpoint, options.form);
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = checkpoint.tensors[index];
        scan.add(index, tensor, values.canRead(index), scanBytes(tensor, options.sampleValues), values.isScaled(index));
    }

    std::mutex histogramMutex;
    const auto measure = [&](const Run& run, const std::stop_token& stop) -> Result<Moments> {
        TS_ASSIGN(const TensorReader reader, values.reader(tensors[run.subject]));
        Moments moments;
        std::optional<Histogram> histogram;
        if (options.histogram)
            histogram.emplace();
        const auto add = [&](std::span<const float> tile) {
            if (histogram)
                histogram->add(tile, moments);
            else
                moments.add(tile);
        };
        TS_TRY(reader.stream(run.first, run.count, add, stop));
        if (histogram) {
            const std::lock_guard lock(histogramMutex);
            options.histogram->merge(*histogram);
        }
        return moments;
    };
    return scan.run(checkpoint.isRemote(), job, measure);
}

Result<std::vector<TensorDifferences>> compareValues(const Checkpoint& a, const Checkpoint& b,
                                                     const std::vector<TensorPair>& pairs, const ScanOptions& options,
                                                     Job& job) {
    constexpr uint64_t runValues = 2 << 20;
    constexpr uint64_t cachedValues = 64 << 10;
    Scan<Differences> scan(options, runValues);
    const ModelValues ofA(a, options.form);
    const ModelValues ofB(b, options.form);
    for (const auto& [inA, inB] : pairs) {
        const Tensor& first = a.tensors[inA];
        const Tensor& second = b.tensors[inB];
        const Result<ExpertNumbers> readable = canCompare(first, ofA.canRead(inA), second, ofB.canRead(inB));
        const uint64_t bytes = scanBytes(first, options.sampleValues) + scanBytes(second, options.sampleValues);
        scan.add(inA, first, readable, bytes, ofA.isScaled(inA) || ofB.isScaled(inB));
    }

    // From disk, steps small enough to stay in the processor's cache; from a server, few requests.
    const bool isRemote = a.isRemote() || b.isRemote();
    const uint64_t stepValues = isRemote ? runValues : cachedValues;
    const auto measure = [&](const Run& run, const std::stop_token& stop) -> Result<Differences> {
        const auto [inA, inB] = pairs[run.subject];
        TS_ASSIGN(const TensorReader readerOfA, ofA.reader(inA));
        TS_ASSIGN(const TensorReader readerOfB, ofB.reader(inB));
        TS_ASSIGN(const RunWeights weights, RunWeights::read(options.imatrix.get(), a.tensors[inA], run, stop));
        return compareRun(readerOfA, readerOfB, run, weights, stepValues, stop);
    };
    return scan.run(isRemote, job, measure);
}

} // namespace tensorscope
