#pragma once

#include "gui/shell/tabs/tab_set.h"

namespace tensorscope::gui {

/// The Tensors menu, which is also the views' context menu. It acts on what the view in front has selected.
class TensorMenu : public QMenu {
public:
    TensorMenu(TabSet& tabs, QWidget* parent);

    void updateActions();

private:
    using Command = void (*)(Document& document, const Checkpoint& model, const TensorIndices& tensors);

    void addForSelection(const QString& text, const QKeySequence& keys, const Action& act);
    void addCommand(const QString& text, const QKeySequence& keys, Command command);
    void exportAsCsv();
    void invertSelection();

    /// These two may be called only while an action is enabled.
    Document& document() const { return *m_tabs.front().document(); }

    ModelView& view() const { return m_tabs.front().modelPage()->view(); }

    TabSet& m_tabs;
    QList<QAction*> m_needSelection;
    QAction* m_startHybrid;
    QAction* m_selectAll;
    QAction* m_invert;
};

} // namespace tensorscope::gui
