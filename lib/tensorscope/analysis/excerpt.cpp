#include <tensorscope/analysis/excerpt.h>
#include <tensorscope/core/budget.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/quant/checked.h>

#include <QDir>
#include <QTemporaryFile>

namespace tensorscope {

namespace {

Excerpt standalone(const Checkpoint& from, Tensor tensor, SourcePtr source, std::optional<uint64_t> sampledMatrix) {
    Checkpoint copy{.format = from.format,
                    .address = from.address,
                    .shards = {{.source = std::move(source), .bigEndian = from.shards[tensor.shard].bigEndian}}};
    tensor.shard = 0;
    tensor.offset = 0;
    copy.tensors.push_back(std::move(tensor));
    return {std::make_shared<const Checkpoint>(std::move(copy)), 0, sampledMatrix};
}

} // namespace

uint64_t sampleRows(const Tensor& tensor) {
    if (tensor.elements == 0)
        return 0;
    const uint64_t allRows = tensor.elements / tensor.rowWidth();
    return std::min(allRows / tensor.matrixCount(),
                    sampleBytes / std::max<uint64_t>(1, divideRoundingUp(tensor.extent, allRows)));
}

Result<Excerpt> sampleTensor(const CheckpointPtr& checkpoint, TensorIndex index, uint64_t matrix,
                             const std::stop_token& stop, uint64_t rows) {
    Tensor tensor = checkpoint->tensors[index];
    TS_TRY(checkReadable(*checkpoint, tensor));
    const SourcePtr& source = checkpoint->shards[tensor.shard].source;
    if (!source->info().remote && rows == UINT64_MAX)
        return Excerpt{checkpoint, index};

    uint64_t start = checkpoint->fileOffset(tensor);
    const bool isSample = tensor.elements > 0 && (tensor.extent > sampleBytes || rows != UINT64_MAX);
    if (isSample) {
        // Matrices of a packed type need not start on a byte, and those of an unknown type cannot be found.
        const bool isSliceable =
            tensor.bytes && tensor.type && tensor.elements / tensor.matrixCount() % tensor.type->blockElements == 0;
        matrix = isSliceable ? std::min(matrix, tensor.matrixCount() - 1) : 0;
        start += matrix * (tensor.extent / tensor.matrixCount());
        rows = std::min(rows, sampleRows(tensor));
        constexpr uint64_t startOfLongRow = 1 << 18;
        tensor.dims =
            rows > 0 ? std::vector{tensor.rowWidth(), rows} : std::vector{std::min(startOfLongRow, tensor.rowWidth())};
        tensor.elements = *elementCount(tensor.dims);
        tensor.bytes = tensor.type && tensor.bytes ? storedBytes(*tensor.type, tensor.dims) : std::nullopt;
        tensor.extent = tensor.bytes.value_or(std::min<uint64_t>(tensor.extent, 4096));
    }
    TS_ASSIGN(QByteArray bytes, source->readBytes(start, tensor.extent, stop));
    return standalone(*checkpoint, std::move(tensor), memorySource(std::move(bytes)),
                      isSample ? std::optional(matrix) : std::nullopt);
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
    name.remove();

    constexpr uint64_t chunk = 16 << 20;
    job.start(tensor.extent);
    TS_TRY(parallelFor(divideRoundingUp(tensor.extent, chunk), Budget::ofProcess().workers(), job.stopToken(),
                       [&](size_t i, const std::stop_token& stop) {
                           uint64_t at = i * chunk;
                           const auto write = [&](std::span<const uint8_t> piece) {
                               job.advance(piece.size());
                               return file.write(std::exchange(at, at + piece.size()), piece);
                           };
                           return checkpoint->shards[tensor.shard].source->stream(
                               checkpoint->fileOffset(tensor) + at, std::min(chunk, tensor.extent - at), write, stop);
                       }));
    return standalone(*checkpoint, tensor, std::move(copy), std::nullopt);
}

} // namespace tensorscope
