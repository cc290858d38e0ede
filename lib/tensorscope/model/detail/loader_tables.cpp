#include <tensorscope/model/detail/loader_tables.h>

#include <algorithm>

namespace tensorscope {

const ArchitectureRow* loaderArchitecture(std::string_view name) {
    const std::span<const ArchitectureRow> rows = loaderTables().architectures;
    const auto found = std::ranges::find(rows, name, &ArchitectureRow::name);
    return found == rows.end() ? nullptr : &*found;
}

std::vector<std::string_view> wordsOf(std::string_view list, char separator) {
    std::vector<std::string_view> words;
    for (size_t start = 0; start < list.size();) {
        const size_t end = std::min(list.find(separator, start), list.size());
        if (end > start)
            words.push_back(list.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

bool isAmong(std::string_view word, std::string_view list) {
    return std::ranges::count(wordsOf(list), word) > 0;
}

} // namespace tensorscope
