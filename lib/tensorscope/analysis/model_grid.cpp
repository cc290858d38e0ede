#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <unordered_map>

namespace tensorscope {

namespace {

/// A tensor in a row, before the row's columns are known.
struct Member {
    uint32_t layer;
    TensorIndex tensor;

    auto operator<=>(const Member&) const = default;
};

/// The tensors of one stack, by role.
struct StackDraft {
    std::unordered_map<std::string, std::vector<Member>> rows;
    uint64_t bytes = 0;
};

/// Ascending, each once.
std::vector<uint32_t> layersOf(const StackDraft& stack) {
    std::vector<uint32_t> layers;
    for (const auto& [role, members] : stack.rows)
        for (const Member& member : members)
            layers.push_back(member.layer);
    std::sort(layers.begin(), layers.end());
    layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
    return layers;
}

ModelGrid::Row rowOf(const Checkpoint& checkpoint, std::vector<Member> members, const std::vector<uint32_t>& layers) {
    assert(!members.empty());
    std::sort(members.begin(), members.end());
    const TensorRole role = roleOf(checkpoint.tensors[members.front().tensor]);
    ModelGrid::Row row{.label = printable(role.place.role), .group = role.group, .holdsExperts = role.isRoutedExpert};
    for (const Member& member : members) {
        const uint32_t column = std::lower_bound(layers.begin(), layers.end(), member.layer) - layers.begin();
        if (row.cells.empty() || row.cells.back().column != column)
            row.cells.push_back({.column = column});
        row.cells.back().tensors.push_back(member.tensor);
        row.bytes = saturatingAdd(row.bytes, checkpoint.tensors[member.tensor].extent);
    }
    return row;
}

bool isAbove(const ModelGrid::Row& a, const ModelGrid::Row& b) {
    if (a.group != b.group)
        return displayOrder(a.group) < displayOrder(b.group);
    // The experts' own weights lead their group, so that one drag takes them all.
    if (a.holdsExperts != b.holdsExperts)
        return a.holdsExperts;
    return a.label < b.label;
}

ModelGrid::Band stackBand(const Checkpoint& checkpoint, std::string_view name, StackDraft stack) {
    ModelGrid::Band band{.title = printable(name), .layers = layersOf(stack)};
    band.columns = band.layers.size();
    for (auto& [role, members] : stack.rows)
        band.rows.push_back(rowOf(checkpoint, std::move(members), band.layers));
    std::sort(band.rows.begin(), band.rows.end(), isAbove);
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
    std::map<std::string_view, StackDraft> stacks;
    TensorIndices loose;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        const TensorPlace place = placeOf(tensor.name);
        grid.bytes = saturatingAdd(grid.bytes, tensor.extent);
        if (!place.layer) {
            loose.push_back(i);
            continue;
        }
        StackDraft& stack = stacks[place.stack];
        stack.bytes = saturatingAdd(stack.bytes, tensor.extent);
        stack.rows[place.role].push_back({.layer = *place.layer, .tensor = i});
    }

    if (!loose.empty())
        grid.bands.push_back(stripBand(checkpoint, loose));
    std::multimap<uint64_t, ModelGrid::Band, std::greater<>> largestFirst;
    for (auto& [name, stack] : stacks) {
        const uint64_t bytes = stack.bytes;
        largestFirst.emplace(bytes, stackBand(checkpoint, name, std::move(stack)));
    }
    for (auto& [bytes, band] : largestFirst)
        grid.bands.push_back(std::move(band));
    return grid;
}

} // namespace tensorscope
