#include <tensorscope/analysis/excerpt.h>
#include <tensorscope/core/budget.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/quant/checked.h>

#include <QDir>

#include <cassert>
#include <numeric>

namespace tensorscope {

namespace {

/// A tensor's values from one on, under a shape of their own.
struct Cut {
    Tensor tensor;
    uint64_t firstElement = 0;
    std::optional<uint64_t> sampledMatrix;
};

/// Adds a tensor whose bytes are all of `source`.
void addWithShard(Checkpoint& checkpoint, Tensor tensor, SourcePtr source, bool isBigEndian) {
    tensor.shard = uint32_t(checkpoint.shards.size());
    tensor.offset = 0;
    checkpoint.shards.push_back({.source = std::move(source), .bigEndian = isBigEndian});
    checkpoint.tensors.push_back(std::move(tensor));
}

/// Adds what a companion has for the cut. Blocks of several rows become a factor in each row, which suits any cut.
Status addScale(Checkpoint& copy, const Checkpoint& from, const WeightScale& scale, const Cut& cut,
                const std::stop_token& stop) {
    const Tensor& companion = from.tensors[scale.companion];
    TS_ASSIGN(const FactorReader reader, FactorReader::open(from, /*tensor=*/{}, {scale}));
    TS_ASSIGN(const Factors factors, reader.read(cut.firstElement, cut.tensor.elements, stop));
    std::vector<float> values;
    const uint64_t end = cut.firstElement + cut.tensor.elements;
    for (uint64_t element = cut.firstElement; element < end; element += scale.grid.runFrom(element))
        values.push_back(factors.at(element));

    Tensor own{.name = companion.name, .dims = cut.tensor.dims, .type = typeNamed("F32"), .elements = values.size()};
    own.dims.resize(std::max<size_t>(own.dims.size(), 2), 1);
    own.dims[0] = divideRoundingUp(cut.tensor.rowWidth(), scale.grid.blockColumns);
    if (values.size() == 1)
        own.dims = {1};
    else if (scale.grid.isOneBlock())
        own.dims[1] = 1;
    assert(elementCount(own.dims) == own.elements);
    own.extent = values.size() * sizeof(float);
    own.bytes = own.extent;
    const QByteArray bytes(reinterpret_cast<const char*>(values.data()), qsizetype(own.extent));
    addWithShard(copy, std::move(own), memorySource(bytes), /*isBigEndian=*/false);
    return {};
}

/// A checkpoint of just the cut, whose bytes are all of `source`, and of its scales.
Result<Excerpt> standalone(const Checkpoint& from, TensorIndex index, const Cut& cut, SourcePtr source,
                           const std::stop_token& stop) {
    Checkpoint copy{.format = from.format, .address = from.address};
    addWithShard(copy, cut.tensor, std::move(source), from.shards[cut.tensor.shard].bigEndian);
    for (const WeightScale& scale : WeightScales(from).of(index))
        TS_TRY(addScale(copy, from, scale, cut, stop));
    return Excerpt{.checkpoint = std::make_shared<const Checkpoint>(std::move(copy)),
                   .tensor = 0,
                   .sampledMatrix = cut.sampledMatrix};
}

bool hasKnownLayout(const Tensor& tensor) {
    return tensor.type && tensor.bytes && shapeFitOf(*tensor.type, tensor.dims) == ShapeFit::Fits;
}

/// The fewest rows that are whole units. The last byte of trits may be cut anywhere.
uint64_t rowStepOf(const Tensor& tensor) {
    if (!hasKnownLayout(tensor) || tensor.isTernary() || tensor.elements == 0)
        return 1;
    const uint64_t unitValues = decodeUnit(*tensor.type, tensor.rowWidth()).elements;
    return unitValues / std::gcd(unitValues, tensor.rowWidth());
}

uint64_t roundedDown(uint64_t count, uint64_t step) {
    return count - count % step;
}

/// Matrices of a packed type need not start on a byte, and those of an unknown type cannot be found.
bool canFindMatrices(const Tensor& tensor) {
    if (!hasKnownLayout(tensor))
        return false;
    const uint64_t matrixElements = tensor.elements / tensor.matrixCount();
    return matrixElements % decodeUnit(*tensor.type, tensor.rowWidth()).elements == 0;
}

/// Describes the first rows of one of the tensor's matrices. For no rows, it describes the start of the first ones.
Tensor firstRowsOf(Tensor tensor, uint64_t rows) {
    constexpr uint64_t startOfLongRows = 1 << 18;
    // Bytes of an unknown layout can only be shown as they are, so a few will do.
    constexpr uint64_t bytesOfUnknownLayout = 4096;
    assert(tensor.elements > 0);
    const bool isLayoutKnown = hasKnownLayout(tensor);
    const uint64_t width = tensor.rowWidth();
    const uint64_t step = rowStepOf(tensor);
    if (rows > 0)
        tensor.dims = {width, rows};
    else if (step > 1)
        tensor.dims = {std::min(startOfLongRows / step, width), step};
    else
        tensor.dims = {std::min(startOfLongRows, width)};
    tensor.elements = *elementCount(tensor.dims);
    tensor.bytes = isLayoutKnown ? storedBytes(*tensor.type, tensor.dims) : std::nullopt;
    tensor.extent = tensor.bytes.value_or(std::min(tensor.extent, bytesOfUnknownLayout));
    return tensor;
}

/// The bytes of a cut: its blocks, then what follows all blocks of the whole tensor.
Result<QByteArray> readCut(const Checkpoint& checkpoint, const Tensor& whole, const Cut& cut,
                           const std::stop_token& stop) {
    const ByteSource& source = *checkpoint.shards[whole.shard].source;
    const uint64_t start = checkpoint.fileOffset(whole);
    if (!cut.sampledMatrix)
        return source.readBytes(start, whole.extent, stop);
    const uint64_t trailerBytes = cut.tensor.bytes ? whole.type->tensorExtraBytes : 0;
    const uint64_t matrixBytes = (whole.extent - trailerBytes) / whole.matrixCount();
    TS_ASSIGN(const QByteArray blocks,
              source.readBytes(start + *cut.sampledMatrix * matrixBytes, cut.tensor.extent - trailerBytes, stop));
    TS_ASSIGN(const QByteArray trailer, source.readBytes(start + whole.extent - trailerBytes, trailerBytes, stop));
    return blocks + trailer;
}

/// Fills `target` with the bytes of `range`, in chunks that are fetched at once.
Status copyRange(const ByteSource& source, ByteRange range, const platform::File& target, Job& job) {
    constexpr uint64_t chunkBytes = 16 << 20;
    const auto copyChunk = [&](size_t chunk, const std::stop_token& stop) {
        const uint64_t start = chunk * chunkBytes;
        uint64_t next = start;
        const auto write = [&](std::span<const uint8_t> piece) {
            job.advance(piece.size());
            Status written = target.write(next, piece);
            next += piece.size();
            return written;
        };
        return source.stream(range.offset + start, std::min(chunkBytes, range.length - start), write, stop);
    };
    job.start(range.length);
    const uint64_t chunks = divideRoundingUp(range.length, chunkBytes);
    return parallelFor(chunks, Budget::ofProcess().workers(), job.stopToken(), copyChunk);
}

} // namespace

Result<TensorReader> Excerpt::reader() const {
    return TensorReader::open(*checkpoint, tensor, WeightScales(*checkpoint, form).of(tensor));
}

uint64_t sampleRows(const Tensor& tensor) {
    if (tensor.elements == 0)
        return 0;
    const uint64_t allRows = tensor.elements / tensor.rowWidth();
    const uint64_t matrixRows = allRows / tensor.matrixCount();
    const uint64_t rowBytes = std::max<uint64_t>(1, divideRoundingUp(tensor.extent, allRows));
    return roundedDown(std::min(matrixRows, sampleBytes / rowBytes), rowStepOf(tensor));
}

uint64_t commonSampleRows(const Tensor& a, const Tensor& b) {
    return roundedDown(std::min(sampleRows(a), sampleRows(b)), std::lcm(rowStepOf(a), rowStepOf(b)));
}

Result<Excerpt> sampleTensor(const CheckpointPtr& checkpoint, TensorIndex index, uint64_t matrix,
                             const std::stop_token& stop, uint64_t rows) {
    const Tensor& tensor = checkpoint->tensors[index];
    TS_TRY(checkReadable(*checkpoint, tensor));
    const bool areRowsCapped = rows != UINT64_MAX;
    const bool isRemote = checkpoint->shards[tensor.shard].source->info().remote;
    if (!isRemote && !areRowsCapped)
        return Excerpt{.checkpoint = checkpoint, .tensor = index};

    Cut cut{.tensor = tensor};
    if (tensor.elements > 0 && (tensor.extent > sampleBytes || areRowsCapped)) {
        cut.sampledMatrix = canFindMatrices(tensor) ? std::min(matrix, tensor.matrixCount() - 1) : 0;
        cut.firstElement = *cut.sampledMatrix * (tensor.elements / tensor.matrixCount());
        cut.tensor = firstRowsOf(tensor, roundedDown(std::min(rows, sampleRows(tensor)), rowStepOf(tensor)));
    }
    TS_ASSIGN(QByteArray bytes, readCut(*checkpoint, tensor, cut, stop));
    return standalone(*checkpoint, index, cut, memorySource(std::move(bytes)), stop);
}

Result<Excerpt> downloadTensor(const CheckpointPtr& checkpoint, TensorIndex index, const QString& folder, Job& job) {
    const Tensor& tensor = checkpoint->tensors[index];
    TS_TRY(checkReadable(*checkpoint, tensor));
    QDir().mkpath(folder);
    TS_ASSIGN(platform::File file, platform::File::openTemporary(folder));
    TS_TRY(file.resize(tensor.extent));

    const ByteRange range{.offset = checkpoint->fileOffset(tensor), .length = tensor.extent};
    TS_TRY(copyRange(*checkpoint->shards[tensor.shard].source, range, file, job));
    return standalone(*checkpoint, index, {.tensor = tensor}, temporarySource(std::move(file), folder),
                      job.stopToken());
}

} // namespace tensorscope
