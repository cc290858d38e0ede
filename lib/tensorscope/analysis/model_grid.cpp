#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/quant/checked.h>

#include <map>
#include <unordered_map>

namespace tensorscope {

namespace {

struct RowDraft {
    bool perExpert = false;
    std::vector<std::pair<uint32_t, TensorIndex>> members;
};

struct StackDraft {
    std::unordered_map<std::string, RowDraft> rows;
    uint64_t bytes = 0;
};

ModelGrid::Band stackBand(const Checkpoint& checkpoint, std::string_view name, StackDraft& stack) {
    ModelGrid::Band band{printable(name)};
    for (const auto& [role, draft] : stack.rows)
        for (const auto& [layer, index] : draft.members)
            band.layers.push_back(layer);
    std::sort(band.layers.begin(), band.layers.end());
    band.layers.erase(std::unique(band.layers.begin(), band.layers.end()), band.layers.end());
    band.columns = band.layers.size();

    for (auto& [role, draft] : stack.rows) {
        ModelGrid::Row row{printable(role), draft.perExpert ? RoleGroup::Experts : groupOf(role)};
        std::sort(draft.members.begin(), draft.members.end());
        for (const auto& [layer, index] : draft.members) {
            const uint32_t column =
                std::lower_bound(band.layers.begin(), band.layers.end(), layer) - band.layers.begin();
            if (row.cells.empty() || row.cells.back().column != column)
                row.cells.push_back({column});
            row.cells.back().tensors.push_back(index);
            row.bytes = saturatingAdd(row.bytes, checkpoint.tensors[index].extent);
        }
        band.rows.push_back(std::move(row));
    }
    // The experts' own weights lead their group, so that one drag takes them all.
    const auto rank = [](const ModelGrid::Row& row) {
        return std::tuple<RoleGroup, bool, const QString&>(
            row.group, !row.label.endsWith("_exps") && !row.label.contains(".experts"), row.label);
    };
    std::sort(band.rows.begin(), band.rows.end(),
              [&](const ModelGrid::Row& a, const ModelGrid::Row& b) { return rank(a) < rank(b); });
    return band;
}

ModelGrid::Band strip(const Checkpoint& checkpoint, const TensorIndices& loose) {
    // A few tensors get cells wide enough for their names; many, as in a font, form a block.
    const size_t columns = loose.size() <= 4 ? loose.size() : loose.size() <= 48 ? 4 : loose.size() <= 2048 ? 32 : 128;
    ModelGrid::Band band{.columns = uint32_t(columns)};
    for (size_t i = 0; i < loose.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[loose[i]];
        if (i % columns == 0)
            band.rows.push_back({columns > 4 ? printable(tensor.name) : QString()});
        band.rows.back().cells.push_back({uint32_t(i % columns), {loose[i]}});
        band.rows.back().bytes = saturatingAdd(band.rows.back().bytes, tensor.extent);
    }
    return band;
}

} // namespace

std::span<const ModelGrid::Cell> ModelGrid::Row::cellsBetween(uint32_t first, uint32_t end) const {
    const auto from =
        std::partition_point(cells.begin(), cells.end(), [&](const Cell& cell) { return cell.column < first; });
    return {from, std::partition_point(from, cells.end(), [&](const Cell& cell) { return cell.column < end; })};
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
        RowDraft& row = stack.rows[place.role];
        row.perExpert |= place.expert.has_value();
        row.members.emplace_back(*place.layer, i);
    }
    if (!loose.empty())
        grid.bands.push_back(strip(checkpoint, loose));
    std::multimap<uint64_t, ModelGrid::Band, std::greater<>> bySize;
    for (auto& [name, stack] : stacks)
        bySize.emplace(stack.bytes, stackBand(checkpoint, name, stack));
    for (auto& [bytes, band] : bySize)
        grid.bands.push_back(std::move(band));
    return grid;
}

QString groupTitle(RoleGroup group) {
    switch (group) {
    case RoleGroup::Attention: return Tr::tr("Attention");
    case RoleGroup::FeedForward: return Tr::tr("Feed-forward");
    case RoleGroup::Experts: return Tr::tr("Experts");
    case RoleGroup::Norms: return Tr::tr("Norms");
    case RoleGroup::Other: break;
    }
    return Tr::tr("Other");
}

} // namespace tensorscope
