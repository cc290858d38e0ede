#pragma once

#include "gui/views/glyphs/specimen_view.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// A text to type, the font's features to switch, and the text as it is shaped.
class SpecimenPane : public QWidget {
    Q_OBJECT

public:
    explicit SpecimenPane(GlyphStore& store);

    /// That of the store.
    void openFont();

    void markGlyph(std::optional<uint32_t> id) { m_view->markGlyph(id); }

signals:
    /// A position in the font.
    void picked(size_t glyph);
    /// Of the font's tables.
    void problemsFound(const std::vector<tensorscope::Problem>& problems);

private:
    void listFeatures();
    void shape();
    void showRemarks();

    GlyphStore& m_store;
    ShaperPtr m_shaper;
    Task m_opening;
    Task m_shaping;
    QLineEdit* m_text = lineEdit(Tr::tr("Text to set"));
    QMenu* m_features = new QMenu(this);
    QPushButton* m_featureButton = menuButton(Tr::tr("Features"), m_features);
    Notice* m_notice = new Notice;
    SpecimenView* m_view = new SpecimenView(m_store);
};

} // namespace tensorscope::gui
