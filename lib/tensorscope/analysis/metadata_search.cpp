#include <tensorscope/analysis/metadata_search.h>

namespace tensorscope {

bool entryMatches(const MetadataEntry& entry, const QString& text) {
    // A vocabulary holds nearly every word, and would match any search.
    constexpr size_t charactersOfArray = 200;
    constexpr size_t charactersOfText = 300'000;
    if (fromUtf8(entry.key).contains(text, Qt::CaseInsensitive))
        return true;
    const bool isArray = entry.value.type() == ValueType::Array;
    return entry.value.preview(isArray ? charactersOfArray : charactersOfText).contains(text, Qt::CaseInsensitive);
}

Result<std::vector<uint32_t>> searchItems(const ArrayView& items, const QString& text, const std::stop_token& stop) {
    constexpr size_t charactersOfItem = 4096;
    std::vector<uint32_t> matches;
    bool isNumber = false;
    const uint32_t position = text.toUInt(&isNumber);
    if (isNumber && position < items.size())
        matches.push_back(position);
    for (uint32_t i = 0; i < items.size(); ++i) {
        if (stop.stop_requested())
            return cancelled();
        const bool isListed = isNumber && i == position;
        if (!isListed && items[i].preview(charactersOfItem).contains(text, Qt::CaseInsensitive))
            matches.push_back(i);
    }
    return matches;
}

} // namespace tensorscope
