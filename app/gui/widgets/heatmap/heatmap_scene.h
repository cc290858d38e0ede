#pragma once

#include "gui/widgets/heatmap/colouring.h"

#include <tensorscope/analysis/model_grid.h>

#include <unordered_map>

namespace tensorscope::gui {

/// One grid, coloured once or several times side by side.
struct HeatmapScene {
    struct Panel {
        QString title = {};
        /// Under the title.
        QString figures = {};
        /// Without its `look`, the panel stays blank.
        Colouring colouring;
    };

    /// What stands to the right of each row.
    enum class Margin {
        None,
        /// Its share of the bytes and its mean bits. The layers have their bits below them.
        Shares,
        /// The bytes that it gains or loses.
        Changes,
    };

    /// It holds the tensors that the grid refers to.
    CheckpointPtr model;
    /// From `flowGridOf`.
    std::shared_ptr<const ModelGrid> grid;
    std::vector<Panel> panels;
    std::vector<Legend> legends;
    Margin margin = Margin::Shares;
    /// For each tensor, with `Margin::Changes`.
    std::vector<double> byteChanges = {};
    /// Rows are as tall as their bytes.
    bool sizedByBytes = true;
    /// The panels are different models, or the types are being painted. Rows then go by their parameters, and stay put.
    bool hasChangingTypes = false;
};

/// The scene of one model in one colouring. Its legend also explains the hatching, if a tensor is damaged.
HeatmapScene sceneOf(const CheckpointPtr& model, std::shared_ptr<const ModelGrid> grid, const Colouring& colouring,
                     const Theme& theme);

/// The sums that a scene shows beside and below its cells.
class HeatmapFigures {
public:
    struct Sum {
        double bytes = 0;
        double parameters = 0;
        double byteChange = 0;

        double bitsPerWeight() const { return parameters > 0 ? 8 * bytes / parameters : 0; }

        Sum& operator+=(const Sum& other);
    };

    HeatmapFigures() = default;
    explicit HeatmapFigures(const HeatmapScene& scene);

    const Sum& of(const ModelGrid::Row& row) const { return m_rows.at(&row); }

    /// By column.
    const std::vector<Sum>& layersOf(const ModelGrid::Band& band) const { return m_layers.at(&band); }

    /// Of the band's rows in that group which are not minor.
    Sum of(const ModelGrid::Band& band, RoleGroup group) const;

    const Sum& whole() const { return m_whole; }

    /// Bits mean nothing in a font or an imatrix.
    bool hasWeights() const { return m_hasWeights; }

    /// The largest gain or loss of any row.
    double largestChange() const { return m_largestChange; }

private:
    std::unordered_map<const ModelGrid::Row*, Sum> m_rows;
    std::unordered_map<const ModelGrid::Band*, std::vector<Sum>> m_layers;
    Sum m_whole;
    double m_largestChange = 0;
    bool m_hasWeights = false;
};

/// "+1.2 GB" or "−340 MB".
QString formatByteChange(double bytes);

} // namespace tensorscope::gui
