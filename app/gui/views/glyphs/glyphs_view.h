#pragma once

#include "gui/views/glyphs/coverage_table.h"
#include "gui/views/glyphs/glyph_canvas.h"
#include "gui/views/glyphs/glyph_grid.h"
#include "gui/views/glyphs/specimen_pane.h"
#include "gui/views/model_view.h"
#include "gui/widgets/notice.h"

#include <QSpinBox>

namespace tensorscope::gui {

/// A font GGUF: the grid, the chosen glyph, a line of text, and the font's coverage and facts.
class GlyphsView : public ModelView {
public:
    static bool suits(const Checkpoint& model) { return FontFile::isFont(model); }

    explicit GlyphsView(Document& document);

    QLineEdit* filterField() const override { return m_search; }

    bool hasPicture() const override { return m_current.has_value(); }

    bool showsSelection() const override { return true; }

    void exportPicture() override;

private:
    QWidget* detailPane();
    void openFont();
    void showFont(const FontPtr& font);
    void listBlocks(const std::vector<BlockCoverage>& blocks);
    void saveAsFont();
    void writeFont(const QString& path);
    void applyFilter();
    void pick(size_t glyph);
    void followSelection();
    void choose(std::optional<size_t> glyph);
    void showCurrent();
    void changeOptions();
    void askForSourceFont();
    void resolveFrom(const QString& path, const GlyphPtr& glyph);
    void saveGlyph(const QString& path, const GlyphPtr& glyph);
    GlyphPtr currentGlyph();

    GlyphStore m_store;
    std::optional<size_t> m_current;
    Task m_task;
    Task m_saving;
    QLineEdit* m_search = searchField(Tr::tr("Find a glyph"), Tr::tr("Character, U+00E9 or name"));
    QComboBox* m_block = comboBox(Tr::tr("Unicode block"), {}, [this] { applyFilter(); });
    QLabel* m_count = muted(label());
    GlyphGrid* m_grid = new GlyphGrid(m_store);
    Notice* m_failure = new Notice;
    QLabel* m_title = heading({});
    QLabel* m_figures = muted(new ElidedLabel);
    Notice* m_notice = new Notice;
    GlyphCanvas* m_canvas = new GlyphCanvas;
    QCheckBox* m_filled = checkBox(Tr::tr("Fill"), true, [this] { changeOptions(); });
    QCheckBox* m_points = checkBox(Tr::tr("Points"), true, [this] { changeOptions(); });
    QCheckBox* m_numbers = checkBox(Tr::tr("Numbers"), false, [this] { changeOptions(); });
    QCheckBox* m_metrics = checkBox(Tr::tr("Metrics"), true, [this] { changeOptions(); });
    QComboBox* m_pixels =
        comboBox(Tr::tr("Bitmap"), {Tr::tr("No bitmap"), Tr::tr("Stored bitmap"), "FreeType", Tr::tr("Difference")},
                 [this] { changeOptions(); });
    QSpinBox* m_renderSize = new QSpinBox;
    SpecimenPane* m_specimen = new SpecimenPane(m_store);
    CoverageTable* m_coverage = new CoverageTable;
    Notice* m_saved = new Notice(Notice::Shape::Dismissible);
    QPlainTextEdit* m_facts = textView(Tr::tr("Font facts"));
};

} // namespace tensorscope::gui
