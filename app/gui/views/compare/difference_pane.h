#pragma once

#include "gui/views/compare/comparison_tables.h"
#include "gui/widgets/charts.h"
#include "gui/widgets/figure_grid.h"
#include "gui/widgets/matrix_picker.h"
#include "gui/widgets/matrix_view.h"

namespace tensorscope::gui {

/// Two versions of one tensor and their difference, as pictures that zoom together, with the errors.
class DifferencePane : public QWidget {
public:
    DifferencePane();

    /// `tensor` is a position in `Comparison::all`. `found` is empty if the values have not been compared.
    void showTensor(const Storage& storage, const ComparisonPtr& comparison, size_t a, size_t b, TensorIndex tensor,
                    const std::optional<TensorDifferences>& found);
    void clear();

private:
    /// One matrix, from each of the two models.
    struct Excerpts {
        Excerpt a;
        Excerpt b;
    };

    void showHint(const QString& hint);
    void load();
    void showFigures(size_t matrix);
    void showExcerpts(const Result<Excerpts>& excerpts, size_t matrix);

    /// Holds all that it needs to run on any thread. Empty while there is no tensor.
    std::function<Result<Excerpts>(uint64_t matrix, const std::stop_token&)> m_read;
    std::optional<TensorDifferences> m_found;
    Task m_task;
    QLabel* m_hint = centred(muted(paragraph()));
    QLabel* m_name = heading({}, textSize::heading);
    QLabel* m_caveat = muted(new ElidedLabel);
    FigureGrid* m_figures = new FigureGrid;
    MatrixPicker* m_matrix = new MatrixPicker;
    ExpertStrip* m_experts = new ExpertStrip(Tr::tr("RMSE of each expert"));
    QWidget* m_matrixRow;
    QWidget* m_body;
    /// Of A, B and B − A.
    std::array<QLabel*, 3> m_captions = {heading({}), heading({}), heading(Tr::tr("B − A, on its own scale"))};
    std::array<MatrixView*, 3> m_pictures = {new MatrixView, new MatrixView, new MatrixView};
};

} // namespace tensorscope::gui
