#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/charts.h"
#include "gui/widgets/matrix_picker.h"
#include "gui/widgets/matrix_view.h"
#include "gui/widgets/notice.h"

#include <QSpinBox>

namespace tensorscope::gui {

/// What is inside the current tensor: statistics, histogram, picture, and the block under the pointer.
class InspectorPane : public QWidget {
public:
    explicit InspectorPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Profile {
        TensorStatistics statistics;
        std::shared_ptr<Histogram> histogram = std::make_shared<Histogram>();
    };

    void followSelection();
    void describe(const Checkpoint& model, const Tensor& tensor);
    void fetch(bool whole);
    void showExcerpt(const Excerpt& excerpt);
    void showMatrix();
    void showProfile(const Profile& profile);
    void showExpertFacts();
    void showBlock(uint64_t element, uint64_t row, uint64_t column);

    Workspace& m_workspace;
    DocumentPtr m_document;
    std::optional<TensorIndex> m_tensor;
    /// The expert to start on, for a pane that was hidden when it was asked.
    std::optional<uint64_t> m_wantedExpert;
    Excerpt m_excerpt;
    std::vector<Moments> m_experts;
    Task m_fetching;
    Task m_measuring;
    Task m_pointing;
    QTimer m_settle;

    QLabel* m_hint = muted(paragraph(Tr::tr("Select a tensor to look inside it.")));
    QWidget* m_body;
    QLabel* m_name = heading({}, 1.05);
    QLabel* m_facts = muted(paragraph());
    Notice* m_notice = new Notice(true);
    std::array<QLabel*, 7> m_figures{};
    QWidget* m_values;
    QLabel* m_trits = muted(paragraph());
    HistogramView* m_histogram = new HistogramView;
    QWidget* m_matrixRow;
    QLabel* m_matrixTitle = muted(label());
    MatrixPicker* m_matrixPicker = new MatrixPicker;
    ExpertStrip* m_expertStrip = new ExpertStrip(Tr::tr("Deviation of each expert"));
    QLabel* m_expertFacts = muted(paragraph());
    MatrixView* m_picture = new MatrixView;
    QPlainTextEdit* m_block = textView(Tr::tr("Block"));
};

} // namespace tensorscope::gui
