#include <tensorscope/formats/file_set.h>
#include <tensorscope/formats/tensor_decoder.h>
#include <tensorscope/mending/detail/suspects.h>
#include <tensorscope/quant/checked.h>

#include <cmath>

namespace tensorscope {

namespace {

constexpr uint64_t telltaleBytes = 256;
/// A disk loses whole sectors.
constexpr uint64_t sectorBytes = 512;
/// What one thread reads at a time.
constexpr uint64_t stepBytes = 1 << 20;

ByteRange middleOf(ByteRange range) {
    const uint64_t length = std::min(range.length, telltaleBytes);
    return {.offset = range.offset + (range.length - length) / 2, .length = length};
}

/// Ranges of wrong-looking bytes, which threads add to in any order.
class Findings {
public:
    void add(ByteRange range, ByteRange telltale) {
        const std::lock_guard lock(m_mutex);
        m_ranges.add(range);
        m_telltales[range.offset] = telltale;
    }

    /// Neighbours become one suspect. `margin` is added on each side, as damage need not end at a boundary of ours.
    std::vector<Suspect> suspects(uint64_t margin, uint64_t size) const {
        std::vector<Suspect> found;
        for (const ByteRange& range : m_ranges.list()) {
            const ByteRange telltale = std::prev(m_telltales.upper_bound(range.offset + range.length / 2))->second;
            const uint64_t start = range.offset - std::min(range.offset, margin);
            found.push_back(
                {.range = ByteRange::between(start, std::min(range.end() + margin, size)), .telltale = telltale});
        }
        return found;
    }

private:
    std::mutex m_mutex;
    ByteRanges m_ranges;
    /// By the starts of the ranges as they were added.
    std::map<uint64_t, ByteRange> m_telltales;
};

void findZeros(std::span<const uint8_t> bytes, uint64_t offset, Findings& findings) {
    ByteRanges zeros;
    for (uint64_t at = 0; at + sectorBytes <= bytes.size(); at += sectorBytes) {
        const std::span<const uint8_t> sector = bytes.subspan(at, sectorBytes);
        if (std::all_of(sector.begin(), sector.end(), [](uint8_t byte) { return byte == 0; }))
            zeros.add({.offset = offset + at, .length = sectorBytes});
    }
    for (const ByteRange& run : zeros.list())
        findings.add(run, middleOf(run));
}

/// False for a NaN too. Trained weights stay far below this, and a flipped exponent often does not.
bool isPlausible(float value) {
    constexpr float largestWeight = 1e6;
    return std::abs(value) <= largestWeight;
}

/// `bytes` are whole units.
void findWildValues(const TensorDecoder& decoder, std::span<const uint8_t> bytes, uint64_t offset, Findings& findings) {
    constexpr uint64_t runBytes = 16 << 10;
    const DecodeUnit unit = decoder.unit();
    const uint64_t unitsInRun = divideRoundingUp(runBytes, unit.bytes);
    std::vector<float> values;
    for (uint64_t at = 0; at < bytes.size(); at += unitsInRun * unit.bytes) {
        const std::span<const uint8_t> run = bytes.subspan(at, std::min(unitsInRun * unit.bytes, bytes.size() - at));
        const ByteRange range{.offset = offset + at, .length = run.size()};
        values.resize(run.size() / unit.bytes * unit.elements);
        if (!decoder.decode(run, values.data())) {
            findings.add(range, range);
            continue;
        }
        // Counting has no early exit, which lets the compiler use vectors.
        if (std::count_if(values.begin(), values.end(), isPlausible) == std::ssize(values))
            continue;
        const uint64_t wildUnit =
            (std::find_if_not(values.begin(), values.end(), isPlausible) - values.begin()) / unit.elements;
        findings.add(range, {.offset = range.offset + wildUnit * unit.bytes, .length = unit.bytes});
    }
}

/// A step of the search for damage.
struct Stretch {
    ByteRange range;
    /// Null to look for zeros.
    std::shared_ptr<const TensorDecoder> decoder;
};

void addTensorStretches(std::vector<Stretch>& stretches, const Checkpoint& model, uint64_t size) {
    for (const Tensor& tensor : model.tensors) {
        const Result<TensorDecoder> decoder = TensorDecoder::withoutTensorScale(model, tensor);
        const uint64_t start = model.fileOffset(tensor);
        if (!decoder || tensor.integrity != Integrity::Whole || saturatingAdd(start, tensor.extent) > size)
            continue;
        const auto shared = std::make_shared<const TensorDecoder>(*decoder);
        const uint64_t unitBytes = decoder->unit().bytes;
        const ByteRanges units({.offset = start, .length = tensor.extent - tensor.extent % unitBytes});
        for (const ByteRange& range : units.list(divideRoundingUp(stepBytes, unitBytes) * unitBytes))
            stretches.push_back({.range = range, .decoder = shared});
    }
}

Result<ByteRanges> askAbout(std::span<const Suspect> suspects, const ByteSource& guess, const ByteSource& published,
                            Job& job) {
    job.start(0, 0, Tr::tr("Comparing samples"));
    std::mutex mutex;
    ByteRanges wrong;
    const auto ask = [&](size_t i, const std::stop_token& stop) -> Status {
        const ByteRange telltale = suspects[i].telltale;
        TS_ASSIGN(const QByteArray theirs, published.readBytes(telltale.offset, telltale.length, stop));
        TS_ASSIGN(const QByteArray ours, guess.readBytes(telltale.offset, telltale.length, stop));
        job.advance(telltale.length);
        const std::lock_guard lock(mutex);
        if (ours != theirs)
            wrong.add(suspects[i].range);
        return {};
    };
    TS_TRY(parallelFor(suspects.size(), parallelOpens, job.stopToken(), ask));
    return wrong;
}

} // namespace

Result<std::vector<Suspect>> findDamage(const ByteSource& guess, const Checkpoint* model, const ByteRanges& known,
                                        Job& job) {
    std::vector<Stretch> stretches;
    for (const ByteRange& range : ByteRanges({.offset = 0, .length = guess.size()}).list(stepBytes))
        stretches.push_back({.range = range});
    if (model)
        addTensorStretches(stretches, *model, guess.size());
    std::erase_if(stretches,
                  [&](const Stretch& each) { return known.within(each.range).bytes() == each.range.length; });
    // In the file's order, the second look at a place finds it in memory.
    std::stable_sort(stretches.begin(), stretches.end(),
                     [](const Stretch& a, const Stretch& b) { return a.range.offset < b.range.offset; });

    job.start(guess.size() - known.bytes(), 0, Tr::tr("Looking for damage"));
    Findings zeros;
    Findings wildValues;
    const auto examine = [&](size_t i, const std::stop_token& stop) -> Status {
        const auto& [range, decoder] = stretches[i];
        TS_ASSIGN(const QByteArray bytes, guess.readBytes(range.offset, range.length, stop));
        if (decoder) {
            findWildValues(*decoder, bytesOf(viewOf(bytes)), range.offset, wildValues);
        } else {
            findZeros(bytesOf(viewOf(bytes)), range.offset, zeros);
            job.advance(range.length - known.within(range).bytes());
        }
        return {};
    };
    TS_TRY(parallelFor(stretches.size(), processorCount(), job.stopToken(), examine));

    // Among random bytes only some scales are wild, so the damage may reach well past the last of them.
    constexpr uint64_t wildMargin = 16 << 10;
    std::vector<Suspect> suspects = wildValues.suspects(wildMargin, guess.size());
    for (const Suspect& hole : zeros.suspects(sectorBytes, guess.size()))
        suspects.push_back(hole);
    std::erase_if(suspects, [&](const Suspect& suspect) { return known.overlaps(suspect.telltale); });
    return suspects;
}

std::vector<Suspect> tensorsAsSuspects(const Checkpoint& model, uint64_t size, const ByteRanges& known) {
    std::vector<Suspect> suspects;
    for (const Tensor& tensor : model.tensors) {
        const ByteRange range{.offset = model.fileOffset(tensor), .length = tensor.extent};
        if (range.length == 0 || saturatingAdd(range.offset, range.length) > size)
            continue;
        // What was read ahead with the header may cover the start of a tensor.
        const std::vector<ByteRange> unknown = ByteRanges(range).without(known).list();
        if (!unknown.empty())
            suspects.push_back({.range = range, .telltale = middleOf(unknown.back())});
    }
    return suspects;
}

Result<ByteRanges> confirmSuspects(std::vector<Suspect> suspects, const ByteSource& guess, const ByteSource& published,
                                   Sampling sampling, Job& job) {
    constexpr size_t mostRequests = 4096;
    constexpr size_t few = 16;
    if (published.ignoresRanges())
        return ByteRanges();
    std::stable_sort(suspects.begin(), suspects.end(),
                     [](const Suspect& a, const Suspect& b) { return a.range.length > b.range.length; });
    uint64_t allowance = published.size() / 100;
    size_t affordable = 0;
    for (; affordable < std::min(suspects.size(), mostRequests); ++affordable) {
        if (suspects[affordable].telltale.length > allowance)
            break;
        allowance -= suspects[affordable].telltale.length;
    }
    suspects.resize(affordable);

    if (sampling == Sampling::FewFirst && suspects.size() > 2 * few) {
        std::vector<Suspect> spread;
        spread.reserve(few);
        for (size_t i = 0; i < few; ++i)
            spread.push_back(suspects[i * suspects.size() / few]);
        TS_ASSIGN(ByteRanges wrong, askAbout(spread, guess, published, job));
        if (wrong.empty())
            return wrong;
    }
    Result<ByteRanges> wrong = askAbout(suspects, guess, published, job);
    // Such a server sends all or nothing, so there is nothing to find out.
    return failedWith(wrong, ErrorCode::RangeIgnored) ? ByteRanges() : wrong;
}

} // namespace tensorscope
