#include <tensorscope/analysis/excerpt.h>
#include <tensorscope/core/budget.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/quant/checked.h>

#include <QDir>
#include <QTemporaryFile>

#include <cassert>

namespace tensorscope {

namespace {

/// A checkpoint of just `tensor`, whose bytes are all of `source`.
Excerpt standalone(const Checkpoint& from, Tensor tensor, SourcePtr source, std::optional<uint64_t> sampledMatrix) {
    const Shard shard{.source = std::move(source), .bigEndian = from.shards[tensor.shard].bigEndian};
    Checkpoint copy{.format = from.format, .address = from.address, .shards = {shard}};
    tensor.shard = 0;
    tensor.offset = 0;
    copy.tensors.push_back(std::move(tensor));
    return {
        .checkpoint = std::make_shared<const Checkpoint>(std::move(copy)), .tensor = 0, .sampledMatrix = sampledMatrix};
}

/// Matrices of a packed type need not start on a byte, and those of an unknown type cannot be found.
bool canFindMatrices(const Tensor& tensor) {
    if (!tensor.type || !tensor.bytes)
        return false;
    const uint64_t matrixElements = tensor.elements / tensor.matrixCount();
    return matrixElements % tensor.type->blockElements == 0;
}

/// Describes the first rows of one of the tensor's matrices. For no rows, it describes the start of the first row.
Tensor firstRowsOf(Tensor tensor, uint64_t rows) {
    constexpr uint64_t startOfLongRow = 1 << 18;
    // Bytes of an unknown type can only be shown as they are, so a few will do.
    constexpr uint64_t bytesOfUnknownType = 4096;
    assert(tensor.elements > 0);
    const uint64_t width = tensor.rowWidth();
    if (rows > 0)
        tensor.dims = {width, rows};
    else
        tensor.dims = {std::min(startOfLongRow, width)};
    tensor.elements = *elementCount(tensor.dims);
    const bool isSizeKnown = tensor.type && tensor.bytes;
    tensor.bytes = isSizeKnown ? storedBytes(*tensor.type, tensor.dims) : std::nullopt;
    tensor.extent = tensor.bytes.value_or(std::min(tensor.extent, bytesOfUnknownType));
    return tensor;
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

uint64_t sampleRows(const Tensor& tensor) {
    if (tensor.elements == 0)
        return 0;
    const uint64_t allRows = tensor.elements / tensor.rowWidth();
    const uint64_t matrixRows = allRows / tensor.matrixCount();
    const uint64_t rowBytes = std::max<uint64_t>(1, divideRoundingUp(tensor.extent, allRows));
    return std::min(matrixRows, sampleBytes / rowBytes);
}

Result<Excerpt> sampleTensor(const CheckpointPtr& checkpoint, TensorIndex index, uint64_t matrix,
                             const std::stop_token& stop, uint64_t rows) {
    Tensor tensor = checkpoint->tensors[index];
    TS_TRY(checkReadable(*checkpoint, tensor));
    const SourcePtr& source = checkpoint->shards[tensor.shard].source;
    const bool areRowsCapped = rows != UINT64_MAX;
    if (!source->info().remote && !areRowsCapped)
        return Excerpt{.checkpoint = checkpoint, .tensor = index};

    uint64_t start = checkpoint->fileOffset(tensor);
    std::optional<uint64_t> sampledMatrix;
    if (tensor.elements > 0 && (tensor.extent > sampleBytes || areRowsCapped)) {
        sampledMatrix = canFindMatrices(tensor) ? std::min(matrix, tensor.matrixCount() - 1) : 0;
        const uint64_t matrixBytes = tensor.extent / tensor.matrixCount();
        start += *sampledMatrix * matrixBytes;
        tensor = firstRowsOf(tensor, std::min(rows, sampleRows(tensor)));
    }
    TS_ASSIGN(QByteArray bytes, source->readBytes(start, tensor.extent, stop));
    return standalone(*checkpoint, std::move(tensor), memorySource(std::move(bytes)), sampledMatrix);
}

Result<Excerpt> downloadTensor(const CheckpointPtr& checkpoint, TensorIndex index, const QString& folder, Job& job) {
    const Tensor& tensor = checkpoint->tensors[index];
    TS_TRY(checkReadable(*checkpoint, tensor));
    QDir().mkpath(folder);
    QTemporaryFile name(folder + "/tensor-XXXXXX");
    if (!name.open())
        return fail(ErrorCode::Disk, fillIn(Tr::tr("The file cannot be written: %1."), name.errorString()), folder);
    TS_ASSIGN(const platform::File file, platform::File::open(name.fileName(), platform::File::Mode::Update));
    TS_TRY(file.resize(tensor.extent));
    TS_ASSIGN(SourcePtr copy, openFileForGood(name.fileName()));
    // The open file lives on without its name, so not even a crash leaves it behind.
    name.remove();

    const ByteRange range{.offset = checkpoint->fileOffset(tensor), .length = tensor.extent};
    TS_TRY(copyRange(*checkpoint->shards[tensor.shard].source, range, file, job));
    return standalone(*checkpoint, tensor, std::move(copy), std::nullopt);
}

} // namespace tensorscope
