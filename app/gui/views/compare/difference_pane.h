#pragma once

#include "gui/views/compare/comparison_tables.h"
#include "gui/widgets/charts.h"
#include "gui/widgets/matrix_picker.h"
#include "gui/widgets/matrix_view.h"

namespace tensorscope::gui {

/// One tensor's B − A as a picture, with its errors for each expert. Hidden while it has no tensor.
class DifferencePane : public QWidget {
public:
    DifferencePane();

    /// `tensor` is a position in `Comparison::all`, and both models must have it.
    void showTensor(const Storage& storage, const ComparisonPtr& comparison, size_t a, size_t b, TensorIndex tensor,
                    const TensorDifferences& found);
    void clear();

private:
    /// One matrix, from each of the two models.
    struct Excerpts {
        Excerpt a;
        Excerpt b;
    };

    void load();
    void showExcerpts(const Result<Excerpts>& excerpts, size_t matrix);

    /// Holds all that it needs to run on any thread. Empty while there is no tensor.
    std::function<Result<Excerpts>(uint64_t matrix, const std::stop_token&)> m_read;
    TensorDifferences m_found;
    Task m_task;
    QLabel* m_name = heading({});
    QLabel* m_figures = paragraph();
    QLabel* m_caption = muted(paragraph());
    MatrixPicker* m_matrix = new MatrixPicker;
    ExpertStrip* m_experts = new ExpertStrip(Tr::tr("RMSE of each expert"));
    QWidget* m_matrixRow;
    MatrixView* m_picture = new MatrixView;
};

} // namespace tensorscope::gui
