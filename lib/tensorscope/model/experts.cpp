#include <tensorscope/model/experts.h>

namespace tensorscope {

namespace {

/// Empty if an item is no expert number.
std::vector<uint64_t> numbersIn(const Value& record) {
    std::vector<std::optional<uint64_t>> items;
    if (record.type() == ValueType::String) {
        // Safetensors metadata holds only text, so there the array is JSON.
        const Json json = Json::parse(record.string()).value_or(Json());
        for (const Json& item : json.items())
            items.push_back(item.toUnsigned());
    } else {
        const ArrayView array(record);
        for (size_t i = 0; i < array.size(); ++i)
            items.push_back(array[i].toUnsigned());
    }
    std::vector<uint64_t> numbers;
    for (const std::optional<uint64_t>& item : items) {
        if (!item || *item > UINT32_MAX)
            return {};
        numbers.push_back(*item);
    }
    return numbers;
}

} // namespace

ExpertNumbers::ExpertNumbers(std::vector<uint64_t> numbers) : m_numbers(std::move(numbers)) {
    for (uint64_t position = 0; position < m_numbers.size(); ++position)
        m_positions.try_emplace(m_numbers[position], position);
}

std::optional<uint64_t> ExpertNumbers::positionOf(uint64_t number, uint64_t count) const {
    if (!isSlice())
        return number < count ? std::optional(number) : std::nullopt;
    const auto found = m_positions.find(number);
    if (found == m_positions.end())
        return std::nullopt;
    return found->second;
}

bool ExpertNumbers::isSameAs(const ExpertNumbers& other, uint64_t count) const {
    if (!isSlice() && !other.isSlice())
        return true;
    for (uint64_t position = 0; position < count; ++position)
        if (numberAt(position) != other.numberAt(position))
            return false;
    return true;
}

ExpertRecords::ExpertRecords(const Checkpoint& checkpoint) : m_checkpoint(&checkpoint) {
    for (const MetadataEntry& entry : checkpoint.metadata)
        if (entry.key.starts_with(expertsKeyPrefix))
            m_records[std::string_view(entry.key).substr(expertsKeyPrefix.size())] = &entry.value;
}

Result<ExpertNumbers> ExpertRecords::of(const Tensor& tensor) const {
    const auto record = m_records.find(tensor.name);
    if (record == m_records.end() || tensor.expertCount() == 0)
        return ExpertNumbers();
    ExpertNumbers numbers(numbersIn(*record->second));
    bool fits = numbers.recorded().size() == tensor.expertCount();
    for (uint64_t position = 0; fits && position < tensor.expertCount(); ++position) {
        const bool isRepeated = numbers.positionOf(numbers.numberAt(position), tensor.expertCount()) != position;
        fits = !isRepeated;
    }
    if (!fits)
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The recorded expert numbers do not fit the shape of %1."), tensor.name),
                    m_checkpoint->address);
    return numbers;
}

} // namespace tensorscope
