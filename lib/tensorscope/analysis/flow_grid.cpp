#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/name_order.h>
#include <tensorscope/model/data_flow.h>
#include <tensorscope/quant/checked.h>

#include <map>

namespace tensorscope {

namespace {

using Row = ModelGrid::Row;
using Band = ModelGrid::Band;

/// By parameters, so that all quantizations of a model fold the same rows.
bool isMinor(const Checkpoint& checkpoint, const Row& row, uint64_t allParameters) {
    constexpr double leastShareOfWeights = 0.0002;
    constexpr double leastShareOfOthers = 0.02;
    const TensorIndices tensors = tensorsOf(row);
    const bool holdsMatrices = roleOf(checkpoint.tensors[tensors.front()]).isQuantizable();
    const double least = holdsMatrices ? leastShareOfWeights : leastShareOfOthers;
    return double(totalsOf(checkpoint, tensors).parameters) < least * double(allParameters);
}

/// The minor rows as one. Empty unless there are several.
std::optional<Row> foldedRowOf(const Band& band) {
    if (std::ranges::count_if(band.rows, &Row::isMinor) < 2)
        return std::nullopt;
    Row folded{.label = Tr::tr("small tensors"), .group = RoleGroup::Norms, .isMinor = true};
    std::map<uint32_t, TensorIndices> byColumn;
    for (const Row& row : band.rows) {
        if (!row.isMinor)
            continue;
        folded.bytes = saturatingAdd(folded.bytes, row.bytes);
        for (const ModelGrid::Cell& cell : row.cells)
            std::ranges::copy(cell.tensors, std::back_inserter(byColumn[cell.column]));
    }
    for (auto& [column, tensors] : byColumn)
        folded.cells.push_back({.column = column, .tensors = std::move(tensors)});
    return folded;
}

void sortByFlow(Band& stack) {
    std::multimap<std::tuple<int, int, std::string>, Row> ordered;
    for (Row& row : stack.rows) {
        const std::tuple key(displayOrder(row.group), flowRankOfRole(row.label, row.group),
                             sortKeyOf(row.label.toStdString()));
        ordered.emplace(key, std::move(row));
    }
    stack.rows.clear();
    for (auto& [key, row] : ordered)
        stack.rows.push_back(std::move(row));
}

/// Equal for the names that agree up to the end of their first part after `shared` characters.
QString kindOf(const QString& name, qsizetype shared) {
    const auto endsKind = [](QChar c) { return c == '.' || c == '/' || c.isDigit(); };
    const auto end = std::find_if(name.cbegin() + std::min(shared + 1, name.size()), name.cend(), endsKind);
    return end == name.cend() ? name : name.first(end - name.cbegin()) + ".*";
}

/// The length of the whole parts with which all the names start.
qsizetype sharedStartOf(const QStringList& names) {
    QString start = names.value(0);
    for (const QString& name : names)
        start.truncate(std::mismatch(start.cbegin(), start.cend(), name.cbegin(), name.cend()).first - start.cbegin());
    return start.lastIndexOf('.') + 1;
}

Band looseBandOf(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    // A font has a few tensors for each of thousands of glyphs.
    constexpr size_t mostRows = 96;
    QStringList names;
    for (const TensorIndex tensor : tensors)
        names << printable(placeOf(checkpoint.tensors[tensor].name).role);
    const auto grouped = [&](std::optional<qsizetype> shared) {
        std::map<QString, TensorIndices> byLabel;
        for (qsizetype i = 0; i < names.size(); ++i)
            byLabel[shared ? kindOf(names[i], *shared) : names[i]].push_back(tensors[i]);
        return byLabel;
    };
    std::map<QString, TensorIndices> byLabel =
        grouped(tensors.size() > mostRows ? std::optional(sharedStartOf(names)) : std::nullopt);
    if (byLabel.size() > mostRows)
        byLabel = grouped(0);
    Band band{.columns = 1};
    for (auto& [label, members] : byLabel) {
        const uint64_t bytes = totalsOf(checkpoint, members).bytes;
        band.rows.push_back({.label = label, .bytes = bytes, .cells = {{.column = 0, .tensors = std::move(members)}}});
    }
    return band;
}

} // namespace

TensorIndices tensorsOf(const Row& row) {
    TensorIndices tensors;
    for (const ModelGrid::Cell& cell : row.cells)
        tensors.insert(tensors.end(), cell.tensors.begin(), cell.tensors.end());
    return tensors;
}

ModelGrid flowGridOf(const Checkpoint& checkpoint, Folding folding) {
    ModelGrid grid = gridOf(checkpoint);
    const uint64_t parameters = folding == Folding::None ? 0 : totalsOf(checkpoint).parameters;
    TensorIndices loose;
    if (!grid.bands.empty() && !grid.bands.front().isStack()) {
        for (const Row& row : grid.bands.front().rows)
            std::ranges::copy(tensorsOf(row), std::back_inserter(loose));
        grid.bands.erase(grid.bands.begin());
    }
    for (Band& stack : grid.bands)
        sortByFlow(stack);
    std::ranges::stable_sort(grid.bands, {}, [](const Band& stack) { return flowRankOfStack(stack.title); });

    // What is minor goes to the end, wherever it acts, so that it folds into one row.
    Band before = looseBandOf(checkpoint, loose);
    Band after{.columns = 1};
    std::erase_if(before.rows, [&](const Row& row) {
        const bool moves =
            isMinor(checkpoint, row, parameters) || followsLayers(checkpoint.tensors[row.cells[0].tensors[0]]);
        if (moves)
            after.rows.push_back(row);
        return moves;
    });
    grid.bands.insert(grid.bands.begin(), std::move(before));
    grid.bands.push_back(std::move(after));
    std::erase_if(grid.bands, [](const Band& band) { return band.rows.empty(); });

    for (Band& band : grid.bands) {
        for (Row& row : band.rows)
            row.isMinor = isMinor(checkpoint, row, parameters);
        std::stable_partition(band.rows.begin(), band.rows.end(), std::not_fn(&Row::isMinor));
        band.folded = foldedRowOf(band);
    }
    return grid;
}

std::vector<FlowRole> rolesOf(const ModelGrid& grid) {
    const bool hasSeveralStacks = std::ranges::count_if(grid.bands, &Band::isStack) > 1;
    const auto isLoose = [&](const QString& label) {
        return std::ranges::any_of(grid.bands, [&](const Band& band) {
            return !band.isStack() && std::ranges::count(band.rows, label, &Row::label) > 0;
        });
    };
    std::vector<FlowRole> roles;
    FlowRole minor{.label = Tr::tr("small tensors"), .tensors = {}};
    for (const Band& band : grid.bands) {
        for (const Row& row : band.rows) {
            const bool needsTitle = band.isStack() && (hasSeveralStacks || isLoose(row.label));
            const QString prefix = needsTitle ? band.title + ": " : QString();
            if (row.isMinor)
                std::ranges::copy(tensorsOf(row), std::back_inserter(minor.tensors));
            else
                roles.push_back({.label = prefix + row.label, .tensors = tensorsOf(row)});
        }
    }
    if (!minor.tensors.empty())
        roles.push_back(std::move(minor));
    return roles;
}

std::vector<TypeShare> typeSharesOf(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    std::vector<TypeShare> shares;
    double all = 0;
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = checkpoint.tensors[index];
        auto found = std::ranges::find(shares, tensor.type, &TypeShare::type);
        if (found == shares.end())
            found = shares.insert(found, {.type = tensor.type, .share = 0});
        // An empty tensor still has a type.
        const double values = std::max(1.0, double(tensor.elements));
        found->share += values;
        all += values;
    }
    for (TypeShare& entry : shares)
        entry.share /= all;
    std::ranges::stable_sort(shares, std::greater(), &TypeShare::share);
    return shares;
}

} // namespace tensorscope
