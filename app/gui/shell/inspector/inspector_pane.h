#pragma once

#include "gui/document/document.h"
#include "gui/shell/inspector/value_figures.h"
#include "gui/widgets/matrix_picker.h"
#include "gui/widgets/matrix_view.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/progress_strip.h"

#include <tensorscope/analysis/scan.h>

#include <QTabWidget>

namespace tensorscope::gui {

/// What is inside a document's current tensor: statistics, histogram, picture, and the block under the pointer.
/// It reads nothing while it is hidden.
class InspectorPane : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPane(Document& document);

signals:
    void closeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Extent { Sample, Whole };

    struct Profile {
        TensorStatistics statistics;
        std::shared_ptr<Histogram> histogram = std::make_shared<Histogram>();
    };

    struct Place {
        uint64_t element = 0;
        uint64_t row = 0;
        uint64_t column = 0;
    };

    void layOut();

    ValueForm chosenForm() const { return m_multiplies->isChecked() ? ValueForm::Real : ValueForm::Stored; }

    const Tensor& tensor() const { return m_document.model().tensors[*m_tensor]; }

    void followSelection();
    void forgetTensor();
    void describe(const Tensor& shown);
    void describeScales(TensorIndex shown);
    void pickExpert(uint64_t expert);
    void followMatrix();
    void followForm();

    void fetch(Extent extent);
    void showExcerpt(const Excerpt& excerpt);
    void measure();
    void showMatrix();
    void followProfiles();
    void goToFault();
    void showProfile(const Profile& profile);
    void showExpertFacts();
    void showBlock(uint64_t element, uint64_t row, uint64_t column);

    Document& m_document;
    std::optional<TensorIndex> m_tensor;
    /// The expert to start on, for a pane that was hidden when it was asked.
    std::optional<uint64_t> m_wantedExpert;
    Excerpt m_excerpt;
    /// The value whose block is shown.
    Place m_pointed;
    std::vector<Moments> m_experts;
    Task m_fetching;
    Task m_measuring;
    Task m_pointing;
    /// Running through a list with the arrow keys should not start a download at every step.
    QTimer m_settle;

    QLabel* m_name = heading({});
    QLabel* m_facts = muted(paragraph());
    QCheckBox* m_multiplies = checkBox(Tr::tr("Multiply by its scale"), true, [this] { followForm(); });
    Notice* m_notice = new Notice(Notice::Shape::Stacked);
    ProgressStrip* m_fetchProgress = new ProgressStrip(m_fetching, {});
    ValueFigures* m_values = new ValueFigures;
    QWidget* m_matrixRow = nullptr;
    QLabel* m_matrixTitle = muted(label());
    MatrixPicker* m_matrixPicker = new MatrixPicker;
    ExpertStrip* m_expertStrip = new ExpertStrip(Tr::tr("Deviation of each expert"));
    QLabel* m_expertFacts = muted(paragraph());
    MatrixView* m_picture = new MatrixView;
    QLabel* m_pointedValue = new ElidedLabel;
    QPushButton* m_goToFault = symbolButton(Tr::tr("Go to the fault"), Tr::tr("Zoom in on the first NaN or infinity"),
                                            [this] { goToFault(); });
    QTabWidget* m_details = new QTabWidget;
    QPlainTextEdit* m_block = textView(Tr::tr("Block"));
};

} // namespace tensorscope::gui
