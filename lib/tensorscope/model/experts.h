#pragma once

#include <tensorscope/core/checkpoint.h>

#include <unordered_map>

namespace tensorscope {

/// The start of the keys that record a slice. The tensor's name follows.
constexpr std::string_view expertsKeyPrefix = "tensorscope.experts.";

/// Which experts one stacked tensor holds, by the numbers that they have in the whole model.
class ExpertNumbers {
public:
    /// For a tensor that is no slice, whose experts are numbered by position.
    ExpertNumbers() = default;

    explicit ExpertNumbers(std::vector<uint64_t> numbers);

    bool isSlice() const { return !m_numbers.empty(); }

    /// By position. Empty unless it is a slice.
    const std::vector<uint64_t>& recorded() const { return m_numbers; }

    uint64_t numberAt(uint64_t position) const { return position < m_numbers.size() ? m_numbers[position] : position; }

    /// Empty if a tensor of `count` experts lacks that one.
    std::optional<uint64_t> positionOf(uint64_t number, uint64_t count) const;
    /// Whether two tensors of `count` experts hold the same ones in the same order.
    bool isSameAs(const ExpertNumbers& other, uint64_t count) const;

private:
    std::vector<uint64_t> m_numbers;
    std::unordered_map<uint64_t, uint64_t> m_positions;
};

/// The expert numbers that a model's metadata records. Must not outlive the checkpoint.
class ExpertRecords {
public:
    explicit ExpertRecords(const Checkpoint& checkpoint);

    /// Fails with Damaged if the record does not fit the tensor.
    Result<ExpertNumbers> of(const Tensor& tensor) const;

private:
    const Checkpoint* m_checkpoint;
    std::unordered_map<std::string_view, const Value*> m_records;
};

} // namespace tensorscope
