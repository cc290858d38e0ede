#include "gui/views/glyphs/specimen_pane.h"

namespace tensorscope::gui {
namespace {

/// A greeting in the first of these scripts that the font has, or else its first letters.
QString sampleTextFor(const FontFile& font) {
    constexpr qsizetype mostLetters = 16;
    const auto isInFont = [&](char32_t character) { return character == ' ' || font.find(character); };
    for (const QString text : {"Office waffles AVATAR 0123", "مرحبا بالعالم", "नमस्ते दुनिया", "שלום עולם", "สวัสดีชาวโลก"})
        if (std::ranges::all_of(text.toUcs4(), isInFont))
            return text;
    QString letters;
    for (const FontFile::Entry& entry : font.entries())
        if (QChar::isLetter(entry.codepoint) && letters.size() < mostLetters)
            letters += QString::fromUcs4(&entry.codepoint, 1);
    return letters;
}

} // namespace

SpecimenPane::SpecimenPane(GlyphStore& store) : m_store(store) {
    constexpr int longestText = 300;
    m_text->setMaxLength(longestText);
    m_featureButton->setEnabled(false);
    // A font may have more features than a screen has room for.
    m_features->setStyleSheet("QMenu { menu-scrollable: 1; }");
    QComboBox* source = comboBox(Tr::tr("Set from"), {Tr::tr("From outlines"), Tr::tr("From bitmaps")}, {});
    setLayout(column({row({{m_text, 1}, m_featureButton, source}, toolMargins), m_notice, {m_view, 1}}, {}, 0));
    connect(source, &QComboBox::currentIndexChanged, this, [this](int index) { m_view->setFromBitmaps(index == 1); });
    connect(m_text, &QLineEdit::textChanged, this, &SpecimenPane::shape);
    connect(m_view, &SpecimenView::picked, this, &SpecimenPane::picked);
}

void SpecimenPane::openFont() {
    if (m_text->text().isEmpty())
        m_text->setText(sampleTextFor(*m_store.font()));
    const auto open = [font = m_store.font()](Job& job) { return Shaper::open(font, job.stopToken()); };
    m_opening.start(open, [this](const Result<ShaperPtr>& shaper) {
        if (!shaper) {
            m_notice->sayError(shaper.error(), [this] { openFont(); });
            return;
        }
        m_shaper = *shaper;
        listFeatures();
        shape();
    });
}

void SpecimenPane::listFeatures() {
    m_features->clear();
    for (const FontFeature& feature : m_shaper->features()) {
        const QString tag = fromUtf8(feature.tag);
        QAction* action = m_features->addAction(feature.title().isEmpty() ? tag : tag + " · " + feature.title());
        action->setCheckable(true);
        action->setChecked(feature.isOnByDefault());
        connect(action, &QAction::toggled, this, &SpecimenPane::shape);
    }
    m_featureButton->setEnabled(!m_features->isEmpty());
}

void SpecimenPane::shape() {
    if (!m_shaper)
        return;
    ShapingOptions options{.splitsRuns = true};
    const QList<QAction*> switches = m_features->actions();
    for (qsizetype i = 0; i < switches.size(); ++i) {
        // Asking for a default would apply it to every glyph, as with the initial forms of Arabic.
        const FontFeature& feature = m_shaper->features()[i];
        if (switches[i]->isChecked() != feature.isOnByDefault())
            options.features << (switches[i]->isChecked() ? '+' : '-') + fromUtf8(feature.tag);
    }
    const QString text = m_text->text();
    const auto work = [shaper = m_shaper, text, options](Job& job) {
        return shaper->shape(text, options, job.stopToken());
    };
    m_shaping.start(work, [this, text](const Result<std::vector<ShapedGlyph>>& glyphs) {
        if (!glyphs) {
            m_notice->sayError(glyphs.error(), [this] { shape(); });
            return;
        }
        m_view->setLine(*glyphs, text.isRightToLeft());
        showRemarks();
    });
}

void SpecimenPane::showRemarks() {
    const std::vector<Problem> problems = m_shaper->problems();
    if (problems.empty()) {
        m_notice->say(Severity::Note, m_shaper->whyPlain());
        return;
    }
    m_notice->say(problems.front().severity, (problems.front().message + ' ' + m_shaper->whyPlain()).trimmed());
    emit problemsFound(problems);
}

} // namespace tensorscope::gui
