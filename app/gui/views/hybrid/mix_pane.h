#pragma once

#include "gui/document/hybrid_draft.h"
#include "gui/views/hybrid/harm_chart.h"
#include "gui/widgets/notice.h"

#include <tensorscope/planning/memory/fit.h>

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>

namespace tensorscope::gui {

/// The size of a mix, what it is estimated to be worth, and what that estimate rests on. Hidden while nothing is mixed.
class MixPane : public QScrollArea {
public:
    MixPane(Document& document, HybridDraft& draft);

private:
    QMenu* makeMachineMenu();
    void followDraft();
    void showSize(uint64_t fileBytes);
    void showSample();
    void showNotes();
    void readTypedSize();
    void fitMachine(Verdict worst);
    /// Null until the models are open.
    MixerPtr mixer() const;

    Document& m_document;
    HybridDraft& m_draft;
    MixSupply& m_supply;
    SizeScale m_scale;
    Task m_fitting;
    /// The size that `m_fitted` speaks of.
    uint64_t m_fittedBytes = 0;

    HarmChart* m_chart = new HarmChart;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLineEdit* m_size = lineEdit(Tr::tr("Size of the mix"));
    QComboBox* m_runtime = comboBox(Tr::tr("Runs in"), {}, {});
    QLabel* m_verdict = paragraph();
    Notice* m_fitted = new Notice(Notice::Shape::Stacked);
    Notice* m_sample = new Notice(Notice::Shape::Stacked);
    QLabel* m_basis = muted(paragraph());
    QPushButton* m_chooseImatrix;
    QLabel* m_notes = muted(paragraph());
};

} // namespace tensorscope::gui
