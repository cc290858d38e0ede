#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/analysis/name_order.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <unordered_map>

namespace tensorscope {

namespace {

/// A tensor in a row, before the row's columns are known.
struct Member {
    /// The position of its stack among the band's: first by arrival, and then by name.
    uint32_t stack;
    uint32_t layer;
    TensorIndex tensor;

    auto operator<=>(const Member&) const = default;
};

/// A stack's position, and a layer.
using Column = std::pair<uint32_t, uint32_t>;

/// The tensors of one band, by role.
struct BandDraft {
    /// The position at which each arrived.
    std::map<std::string_view, uint32_t> stacks;
    std::unordered_map<std::string, std::vector<Member>> rows;
    uint64_t bytes = 0;
};

/// Equal for the stacks that share a band. Those with a number in their names are nested in others, or are a network's
/// stages, and a band for each would repeat the same rows dozens of times.
std::string bandNameOf(std::string_view stack) {
    constexpr std::string_view digits = "0123456789";
    const size_t lastDigit = stack.find_last_of(digits);
    if (lastDigit == std::string_view::npos)
        return std::string(stack);
    if (lastDigit + 1 < stack.size())
        return '*' + std::string(stack.substr(lastDigit + 1));
    return std::string(stack.substr(0, stack.find_last_not_of(digits) + 1)) + '*';
}

/// Returns their names in that order.
std::vector<std::string_view> numberStacksByName(BandDraft& band) {
    std::multimap<std::string, std::string_view> ordered;
    for (const auto& [name, arrival] : band.stacks)
        ordered.emplace(sortKeyOf(name), name);
    std::vector<std::string_view> names;
    std::vector<uint32_t> positions(band.stacks.size());
    for (const auto& [key, name] : ordered) {
        positions[band.stacks.at(name)] = names.size();
        names.push_back(name);
    }
    for (auto& [role, members] : band.rows)
        for (Member& member : members)
            member.stack = positions[member.stack];
    return names;
}

/// Ascending, each once.
std::vector<Column> columnsOf(const BandDraft& band) {
    std::vector<Column> columns;
    for (const auto& [role, members] : band.rows)
        for (const Member& member : members)
            columns.emplace_back(member.stack, member.layer);
    std::sort(columns.begin(), columns.end());
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    return columns;
}

ModelGrid::Row rowOf(const Checkpoint& checkpoint, std::vector<Member> members, const std::vector<Column>& columns) {
    assert(!members.empty());
    std::sort(members.begin(), members.end());
    const TensorRole role = roleOf(checkpoint.tensors[members.front().tensor]);
    ModelGrid::Row row{.label = printable(role.place.role), .group = role.group, .holdsExperts = role.isRoutedExpert};
    for (const Member& member : members) {
        const uint32_t column =
            std::lower_bound(columns.begin(), columns.end(), Column(member.stack, member.layer)) - columns.begin();
        if (row.cells.empty() || row.cells.back().column != column)
            row.cells.push_back({.column = column});
        row.cells.back().tensors.push_back(member.tensor);
        row.bytes = saturatingAdd(row.bytes, checkpoint.tensors[member.tensor].extent);
    }
    return row;
}

/// `ending` is what the stacks' names have in common, and is left out of the sections' titles.
std::vector<ModelGrid::Section> sectionsOf(const std::vector<std::string_view>& stacks,
                                           const std::vector<Column>& columns, std::string_view ending) {
    std::vector<ModelGrid::Section> sections;
    for (const std::string_view name : stacks) {
        const auto first = std::lower_bound(columns.begin(), columns.end(), Column(sections.size(), 0));
        const std::string_view title = name.ends_with(ending) ? name.substr(0, name.size() - ending.size()) : name;
        sections.push_back({.title = printable(title), .firstColumn = uint32_t(first - columns.begin())});
    }
    return sections;
}

bool isShownAbove(const ModelGrid::Row& a, const ModelGrid::Row& b) {
    if (a.group != b.group)
        return displayOrder(a.group) < displayOrder(b.group);
    // The experts' own weights lead their group, so that one drag takes them all.
    if (a.holdsExperts != b.holdsExperts)
        return a.holdsExperts;
    return a.label < b.label;
}

ModelGrid::Band stackBand(const Checkpoint& checkpoint, std::string_view name, BandDraft draft) {
    const std::vector<std::string_view> stacks = numberStacksByName(draft);
    const std::vector<Column> columns = columnsOf(draft);
    ModelGrid::Band band{.title = printable(stacks.front()), .columns = uint32_t(columns.size())};
    for (const auto& [stack, layer] : columns)
        band.layers.push_back(layer);
    if (stacks.size() > 1) {
        band.title = printable(name);
        band.sections = sectionsOf(stacks, columns, name.substr(1));
    }
    for (auto& [role, members] : draft.rows)
        band.rows.push_back(rowOf(checkpoint, std::move(members), columns));
    std::sort(band.rows.begin(), band.rows.end(), isShownAbove);
    return band;
}

/// Cells in a row of so many are wide enough for their tensors' names.
constexpr size_t namedColumns = 4;

/// A few tensors get wide cells; many, as in a font, form a block.
size_t stripColumns(size_t tensors) {
    constexpr size_t mostNamedTensors = 48;
    constexpr size_t mostInNarrowBlock = 2048;
    constexpr size_t narrowBlock = 32;
    constexpr size_t wideBlock = 128;
    if (tensors <= mostNamedTensors)
        return std::min(tensors, namedColumns);
    return tensors <= mostInNarrowBlock ? narrowBlock : wideBlock;
}

ModelGrid::Band stripBand(const Checkpoint& checkpoint, const TensorIndices& loose) {
    const size_t columns = stripColumns(loose.size());
    ModelGrid::Band band{.columns = uint32_t(columns)};
    for (size_t i = 0; i < loose.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[loose[i]];
        const auto column = uint32_t(i % columns);
        if (column == 0)
            band.rows.push_back({.label = columns > namedColumns ? printable(tensor.name) : QString()});
        ModelGrid::Row& row = band.rows.back();
        row.cells.push_back({.column = column, .tensors = {loose[i]}});
        row.bytes = saturatingAdd(row.bytes, tensor.extent);
    }
    return band;
}

} // namespace

std::span<const ModelGrid::Cell> ModelGrid::Row::cellsBetween(uint32_t first, uint32_t end) const {
    const auto from =
        std::partition_point(cells.begin(), cells.end(), [&](const Cell& cell) { return cell.column < first; });
    const auto to = std::partition_point(from, cells.end(), [&](const Cell& cell) { return cell.column < end; });
    return {from, to};
}

ModelGrid gridOf(const Checkpoint& checkpoint) {
    ModelGrid grid;
    std::map<std::string, BandDraft> drafts;
    TensorIndices loose;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        const TensorPlace place = placeOf(tensor.name);
        grid.bytes = saturatingAdd(grid.bytes, tensor.extent);
        if (!place.layer) {
            loose.push_back(i);
            continue;
        }
        BandDraft& draft = drafts[bandNameOf(place.stack)];
        const uint32_t stack = draft.stacks.try_emplace(place.stack, draft.stacks.size()).first->second;
        draft.bytes = saturatingAdd(draft.bytes, tensor.extent);
        draft.rows[place.role].push_back({.stack = stack, .layer = *place.layer, .tensor = i});
    }

    if (!loose.empty())
        grid.bands.push_back(stripBand(checkpoint, loose));
    std::multimap<uint64_t, ModelGrid::Band, std::greater<>> largestFirst;
    for (auto& [name, draft] : drafts) {
        const uint64_t bytes = draft.bytes;
        largestFirst.emplace(bytes, stackBand(checkpoint, name, std::move(draft)));
    }
    for (auto& [bytes, band] : largestFirst)
        grid.bands.push_back(std::move(band));
    return grid;
}

} // namespace tensorscope
