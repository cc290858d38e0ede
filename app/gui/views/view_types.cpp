#include "gui/views/view_types.h"

#include "gui/views/compare/compare_view.h"
#include "gui/views/fit/fit_view.h"
#include "gui/views/glyphs/glyphs_view.h"
#include "gui/views/hybrid/hybrid_view.h"
#include "gui/views/importance/importance_view.h"
#include "gui/views/metadata/metadata_view.h"
#include "gui/views/recipe/recipe_view.h"
#include "gui/views/tensors/tensors_view.h"

namespace tensorscope::gui {
namespace {

template <class View>
ViewType typeOf(const QString& id, const QString& title) {
    return {.id = id, .title = title, .suits = &View::suits, .create = [](Document& document) {
                return new View(document);
            }};
}

} // namespace

std::vector<ViewType> viewTypesFor(const Checkpoint& model) {
    std::vector<ViewType> types = {
        typeOf<GlyphsView>("glyphs", Tr::tr("Glyphs")),
        typeOf<ImportanceView>(ImportanceView::id, Tr::tr("Importance")),
        typeOf<TensorsView>(TensorsView::id, Tr::tr("Tensors")),
        typeOf<MetadataView>(MetadataDraft::viewId, Tr::tr("Metadata")),
        typeOf<FitView>(FitDraft::viewId, Tr::tr("Fit")),
        typeOf<CompareView>(ComparedModels::viewId, Tr::tr("Compare")),
        typeOf<HybridView>(HybridDraft::viewId, Tr::tr("Hybrid")),
        typeOf<RecipeView>(RecipeDraft::viewId, Tr::tr("Recipe")),
    };
    std::erase_if(types, [&](const ViewType& type) { return !type.suits(model); });
    return types;
}

} // namespace tensorscope::gui
