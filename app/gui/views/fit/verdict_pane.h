#pragma once

#include "gui/document/fit_draft.h"
#include "gui/views/fit/pool_bar.h"

#include <QScrollArea>

namespace tensorscope::gui {

/// The Fit view's right side: the machine, whether the model fits it, a bar for each device, and what would help.
class VerdictPane : public QScrollArea {
public:
    VerdictPane(FitDraft& draft, const Action& changeMachine);

private:
    void followDraft();
    void showBars(const Fit& fit);
    void showAdvice();

    FitDraft& m_draft;
    QLabel* m_machine = muted(paragraph());
    QLabel* m_icon = label();
    QLabel* m_headline = paragraph();
    QLabel* m_details = muted(paragraph());
    QBoxLayout* m_barColumn = column({}, {}, space::large);
    std::vector<PoolBar*> m_bars;
    QPushButton* m_useContext = button({}, [this] { m_draft.setContext(*m_draft.advice()->context); });
    QPushButton* m_useCacheType = button({}, [this] { m_draft.setCacheType(*m_draft.advice()->cacheType); });
    QPushButton* m_useSmaller =
        button({}, [this] { m_draft.tryModel(m_draft.advice()->smaller->entry.location.address()); });
};

} // namespace tensorscope::gui
