#include "gui/widgets/heatmap/heatmap_scene.h"

#include <tensorscope/model/model_kind.h>

#include <cmath>

namespace tensorscope::gui {

HeatmapScene sceneOf(const CheckpointPtr& model, std::shared_ptr<const ModelGrid> grid, const Colouring& colouring,
                     const Theme& theme) {
    HeatmapScene scene{
        .model = model, .grid = std::move(grid), .panels = {{.colouring = colouring}}, .legends = {colouring.legend}};
    Legend::Item damaged{
        .colour = theme.line, .label = Tr::tr("Truncated or overlapping"), .swatch = Legend::Swatch::Hatched};
    for (TensorIndex tensor = 0; tensor < model->tensors.size(); ++tensor)
        if (model->tensors[tensor].integrity != Integrity::Whole)
            damaged.tensors.push_back(tensor);
    if (!damaged.tensors.empty())
        scene.legends.push_back({.items = {damaged}});
    return scene;
}

HeatmapFigures::Sum& HeatmapFigures::Sum::operator+=(const Sum& other) {
    bytes += other.bytes;
    parameters += other.parameters;
    byteChange += other.byteChange;
    return *this;
}

HeatmapFigures::HeatmapFigures(const HeatmapScene& scene) {
    if (!scene.grid)
        return;
    m_hasWeights = hasParameters(modelKindOf(*scene.model));
    for (const ModelGrid::Band& band : scene.grid->bands) {
        std::vector<Sum>& layers = m_layers[&band];
        layers.resize(band.columns);
        Sum minor;
        for (const ModelGrid::Row& row : band.rows) {
            Sum& ofRow = m_rows[&row];
            for (const ModelGrid::Cell& cell : row.cells) {
                for (const TensorIndex index : cell.tensors) {
                    const Tensor& tensor = scene.model->tensors[index];
                    const Sum own{.bytes = double(tensor.extent),
                                  .parameters = double(tensor.parameters()),
                                  .byteChange = scene.byteChanges.empty() ? 0 : scene.byteChanges[index]};
                    ofRow += own;
                    layers[cell.column] += own;
                }
            }
            m_whole += ofRow;
            if (row.isMinor)
                minor += ofRow;
            m_largestChange = std::max({m_largestChange, std::abs(ofRow.byteChange), std::abs(minor.byteChange)});
        }
        if (band.folded)
            m_rows[&*band.folded] = minor;
    }
}

HeatmapFigures::Sum HeatmapFigures::of(const ModelGrid::Band& band, RoleGroup group) const {
    Sum sum;
    for (const ModelGrid::Row& row : band.rows)
        if (row.group == group && !row.isMinor)
            sum += of(row);
    return sum;
}

QString formatByteChange(double bytes) {
    // The sizes in a damaged file can add up to more than 64 bits hold.
    constexpr double mostBytes = 1e19;
    QString size = formatBytes(uint64_t(std::min(std::abs(bytes), mostBytes)));
    if (bytes == 0)
        return size;
    return (bytes < 0 ? "−" : "+") + size;
}

} // namespace tensorscope::gui
