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

    void showTensor(const Storage& storage, const ComparisonPtr& comparison, size_t a, size_t b, TensorIndex tensor,
                    const TensorDifferences& found);
    void clear();

private:
    void load();

    /// A's and B's excerpts of a matrix.
    std::function<Result<std::pair<Excerpt, Excerpt>>(uint64_t matrix, const std::stop_token&)> m_read;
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
