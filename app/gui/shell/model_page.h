#pragma once

#include "gui/views/compare/compare_view.h"
#include "gui/views/glyphs/glyphs_view.h"
#include "gui/views/hybrid/hybrid_view.h"
#include "gui/views/metadata/metadata_view.h"
#include "gui/views/recipe/recipe_view.h"
#include "gui/views/tensors/tensors_view.h"

namespace tensorscope::gui {

/// An open model: its summary line, and the views as tabs.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    enum Tab { Glyphs, Tensors, Metadata, Compare, Hybrid, Recipe };

    explicit ModelPage(Workspace& workspace);

    Tab currentTab() const { return Tab(m_tabs->currentIndex()); }

    void showTab(Tab tab);

    TensorsView& tensors() const { return *m_tensors; }

    void focusFilter();
    void exportPicture();
    void importRecipe();

    void openPlan() { m_hybrid->askForPlan(); }

    /// These two open the first address first, if it is not the open model.
    void compare(const QStringList& addresses);
    void beginHybrid(const QString& base, const QString& donor, const std::string& pattern);

signals:
    void tabChanged();
    void problemsWanted();
    void transferWanted(const tensorscope::Request& request);

private:
    void showDocument();
    void showProblems();
    void withOpen(const QString& address, Action then);

    Workspace& m_workspace;
    Action m_onceOpen;
    QLabel* m_title = heading({}, 1.3);
    QLabel* m_summary = muted(new ElidedLabel);
    Notice* m_problem = new Notice;
    QTabWidget* m_tabs = new QTabWidget;
    GlyphsView* m_glyphs = new GlyphsView(m_workspace);
    TensorsView* m_tensors = new TensorsView(m_workspace);
    MetadataView* m_metadata = new MetadataView(m_workspace);
    CompareView* m_compare = new CompareView(m_workspace);
    HybridView* m_hybrid = new HybridView(m_workspace);
    RecipeView* m_recipe = new RecipeView(m_workspace);
};

} // namespace tensorscope::gui
