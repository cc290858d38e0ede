#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/core/job.h>
#include <tensorscope/formats/tensor_reader.h>

namespace tensorscope {

constexpr uint64_t sampleBytes = 4'000'000;

/// One tensor, or the start of one of its matrices, where it can be read often without network traffic.
struct Excerpt {
    CheckpointPtr checkpoint;
    TensorIndex tensor = 0;
    /// Set if this is less than the whole tensor: the matrix that it is from.
    std::optional<uint64_t> sampledMatrix;
    /// The checkpoint holds the tensor's scales too, so this can be changed without a download.
    ValueForm form = ValueForm::Real;

    const Tensor& description() const { return checkpoint->tensors[tensor]; }

    Result<TensorReader> reader() const;
};

/// A local tensor as it is. Of a remote one, as many rows from the start of `matrix` as fit `sampleBytes`.
/// `rows` caps the rows, to make two samples comparable.
Result<Excerpt> sampleTensor(const CheckpointPtr& checkpoint, TensorIndex index, uint64_t matrix,
                             const std::stop_token& stop, uint64_t rows = UINT64_MAX);
/// Downloads a whole tensor to a file in `folder`, which is gone when the excerpt is. Progress is in bytes.
Result<Excerpt> downloadTensor(const CheckpointPtr& checkpoint, TensorIndex index, const QString& folder, Job& job);
/// How many rows of one matrix a sample holds. They are whole row groups.
uint64_t sampleRows(const Tensor& tensor);
/// The most rows that samples of two tensors can both hold.
uint64_t commonSampleRows(const Tensor& a, const Tensor& b);

} // namespace tensorscope
