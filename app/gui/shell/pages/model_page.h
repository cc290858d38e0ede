#pragma once

#include "gui/shell/inspector/inspector_pane.h"
#include "gui/shell/window_requests.h"
#include "gui/views/view_types.h"

#include <QPointer>
#include <QTabWidget>

namespace tensorscope::gui {

/// An open model: its summary line, and the views that suit it as tabs. It owns the document, and whatever shows it.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    /// Starts on the view `viewId`, or on the first if that does not suit the model.
    ModelPage(OpenModelPtr opened, const QString& viewId, Preferences& preferences, WindowRequests& requests);
    ~ModelPage() override;

    Document& document() { return m_document; }

    const std::vector<ViewType>& viewTypes() const { return m_types; }

    /// The one in front.
    ModelView& view() const;
    const QString& viewId() const;
    /// Brings it to the front, with the keyboard in it. Does nothing if it does not suit the model.
    void showView(const QString& id);
    /// The same by its position in `viewTypes`, as a shortcut does it: the view marks where the keyboard is.
    void focusView(int position);

    /// Its server has confirmed a model that came from the cache.
    void noteOnline();

    /// What closing would lose, one line each: unsaved drafts, and what took long to read.
    QStringList workAtStake();

    /// Made at the first call, for the window to place.
    InspectorPane& inspector();

signals:
    void viewChanged();
    /// What the view in front can do, or has selected, has changed.
    void commandsChanged();
    void tensorMenuWanted(const QPoint& globalPosition);
    void reloadWanted();

private:
    QLayout* makeHeader(WindowRequests& requests);
    /// Says which fork the types need, and selects the tensors that cause it.
    QWidget* makeRuntimeBadge();
    void countFaults();
    void showWorstProblem(WindowRequests& requests);
    /// Adds a button to the problem's notice, where one can mend it.
    void offerRemedy(const Problem& problem);
    /// -1 if it does not suit the model.
    int positionOf(const QString& id) const;
    void followTab();

    Document m_document;
    const std::vector<ViewType> m_types;
    /// One for each type. Null until it is first shown.
    std::vector<ModelView*> m_views;
    QPointer<InspectorPane> m_inspector;
    QPushButton* m_faultBadge = nullptr;
    Notice* m_problem = new Notice;
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace tensorscope::gui
