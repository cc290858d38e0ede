#include "gui/widgets/theme.h"

#include "gui/widgets/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QStyle>

#include <cmath>
#include <map>

namespace tensorscope::gui {
namespace {

const char* const styleSheet = R"(
QMainWindow::separator, QSplitter::handle { background: %line; width: 1px; height: 1px; }
QMenuBar { background: %window; }
QMenu { background: %base; border: 1px solid %edge; padding: 4px; }
QMenu::item { padding: 4px 24px 4px 12px; border-radius: 4px; }
QMenu::item:selected { background: palette(highlight); }
QMenu::item:disabled { color: %faint; }
QMenu::separator { height: 1px; background: %edge; margin: 4px 8px; }
QToolBar { background: %window; border: none; border-bottom: 1px solid %line; padding: 0 8px 4px 8px; spacing: 8px; }
QLineEdit { background: %base; border: 1px solid %edge; border-radius: %radius; padding: 0 6px; min-height: %inner; max-height: %inner; }
QLineEdit:disabled { border-color: %line; background: transparent; }
QLineEdit:focus { border-color: %accent; }
QLineEdit[invalid="true"] { border-color: %error; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit, QAbstractItemView QLineEdit { border: none; border-radius: 0; padding: 0; min-height: 0; background: transparent; }
QComboBox QAbstractItemView { border: 1px solid %edge; background: %base; outline: none; }
QPushButton { background: %base; border: 1px solid %edge; border-radius: %radius; padding: 0 12px; min-height: %inner; }
QPushButton:hover, QPushButton:checked { background: %hover; }
QPushButton:focus { border-color: %accent; background: %hover; }
QPushButton:disabled { color: %faint; border-color: %line; background: transparent; }
QPushButton[primary="true"]:enabled { background: %accent; border-color: %accent; color: %onAccent; }
QPushButton[primary="true"]:enabled:hover, QPushButton[primary="true"]:enabled:focus { border-color: %text; }
QPushButton[symbol="true"] { background: transparent; border-color: transparent; color: %muted; padding: 2px 6px; min-height: 0; }
QPushButton[symbol="true"]:hover, QPushButton[symbol="true"]:focus { background: %hover; color: %text; }
QPushButton[symbol="true"]:disabled { color: %line; }
QPushButton[badge="true"] { border-color: %accent; border-radius: 9px; color: %accent; padding: 1px 9px; min-height: 0; }
QPushButton[severity="warning"] { border-color: %warning; color: %warning; }
QPushButton[severity="error"] { border-color: %error; color: %error; }
QPushButton::menu-indicator { width: 0; }
QTabWidget::pane { border: none; border-top: 1px solid %line; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tear { width: 0; border: none; background: none; image: none; }
QTabBar QToolButton { border: none; background: %window; }
QTabBar::tab { background: transparent; color: %muted; padding: 4px 12px; border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:hover, QTabBar::tab:selected { color: %text; }
QTabBar::tab:selected { border-bottom-color: %accent; }
QTabBar::tab:selected:focus { background: %hover; }
QTabBar#parts::tab { margin: 6px 0 6px 8px; padding: 3px 10px; border: none; border-radius: 4px; }
QTabBar#parts::tab:selected { background: palette(highlight); }
QTabBar#details::tab { padding: 4px 0; margin-right: 16px; }
QTabBar#sources::tab { padding: 4px 4px 4px 12px; border: none; border-right: 1px solid %line; border-top: 2px solid transparent; min-width: 130px; max-width: 260px; }
QTabBar#sources::tab:selected { background: %base; border-top-color: %accent; }
QTabBar#sources::tab:selected:focus { background: %hover; }
QTabBar#sources QPushButton { padding: 0 4px; }
QHeaderView { background: %base; }
QHeaderView::section { background: %base; color: %muted; border: none; border-bottom: 1px solid %line; padding: 4px 12px; }
QTableView, QTreeView, QListView, QScrollArea { border: none; }
QTableView::item { padding: 0 9px; border: none; }
QListView#suggestions { border: 1px solid %edge; }
QListView#suggestions::item { padding: 0 6px; border: none; }
QListView#suggestions::item:selected { background: palette(highlight); color: %text; }
QTableView::item:selected { padding: 0 9px; border: none; background: palette(highlight); color: %text; }
QPlainTextEdit { border: 1px solid %line; border-radius: %radius; background: %base; }
QProgressBar { border: none; border-radius: 3px; background: %line; max-height: 6px; }
QProgressBar::chunk { border-radius: 3px; background: %accent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: %edge; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QToolTip { background: %base; color: %text; border: 1px solid %edge; padding: 5px; }
QLabel[muted="true"] { color: %muted; }
QLabel[invalid="true"] { color: %error; }
)";

bool isDarkPalette(const QPalette& palette) {
    constexpr int middleLightness = 128;
    return palette.color(QPalette::Window).lightness() < middleLightness;
}

QString styleSheetFor(const QPalette& palette) {
    const Theme theme(palette);
    const std::map<QString, QColor> colours = {{"%window", palette.color(QPalette::Window)},
                                               {"%base", theme.base},
                                               {"%text", theme.text},
                                               {"%muted", theme.muted},
                                               {"%line", theme.line},
                                               {"%edge", theme.edge},
                                               {"%faint", blend(theme.line, theme.muted, 0.55)},
                                               {"%hover", blend(theme.base, theme.accent, 0.1)},
                                               {"%accent", theme.accent},
                                               {"%onAccent", inkOn(theme.accent)},
                                               {"%warning", theme.warning},
                                               {"%error", theme.error}};
    QString sheet = styleSheet;
    for (const auto& [placeholder, colour] : colours)
        sheet.replace(placeholder, colour.name());
    const int height = QFontMetrics(QApplication::font()).height() + controlPadding;
    // Inside a border of one pixel.
    return sheet.replace("%inner", fillIn("%1px", height - 2)).replace("%radius", fillIn("%1px", controlRadius));
}

} // namespace

Theme::Theme(const QPalette& palette) : isDark(isDarkPalette(palette)) {
    if (isDark) {
        base = QColor(0x181A1F);
        text = QColor(0xE4E6EB);
        muted = QColor(0xA0A6B2);
        line = QColor(0x30343C);
        accent = QColor(0x6FA3FF);
        warning = QColor(0xF0B44C);
        error = QColor(0xFF7468);
    } else {
        base = QColor(0xFFFFFF);
        text = QColor(0x1C2029);
        muted = QColor(0x636B79);
        line = QColor(0xE1E4E9);
        accent = QColor(0x2563D9);
        warning = QColor(0xB26A00);
        error = QColor(0xCF2E24);
    }
    edge = blend(line, muted, isDark ? 0.35 : 0.25);
}

QColor Theme::of(Severity severity) const {
    switch (severity) {
    case Severity::Error: return error;
    case Severity::Warning: return warning;
    case Severity::Note: break;
    }
    return accent;
}

QPalette themePalette(bool dark) {
    const QColor window(dark ? 0x20232A : 0xF5F6F8);
    QPalette palette(dark ? QColor(0x2A2E36) : QColor(0xFAFBFC), window);
    const Theme theme(palette);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(window, theme.muted, 0.6));
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::ToolTipBase, theme.base);
    palette.setColor(QPalette::AlternateBase, blend(theme.base, window, 0.6));
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, blend(theme.base, theme.accent, dark ? 0.32 : 0.2));
    palette.setColor(QPalette::Mid, blend(window, theme.muted, 0.2));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

void applyTheme(const QString& name) {
    // Read before our own palette hides it.
    static const bool systemIsDark = isDarkPalette(QApplication::palette());
    const QPalette palette = themePalette(name.isEmpty() ? systemIsDark : name == "dark");
    // While a style sheet is set, widgets keep the palette that they had.
    qApp->setStyleSheet({});
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetFor(palette));
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background) {
    // Relative luminance, with sRGB's curve taken as a plain gamma.
    constexpr double gamma = 2.2;
    constexpr double darkestForBlackInk = 0.2;
    const double luminance = 0.2126 * std::pow(background.redF(), gamma) +
                             0.7152 * std::pow(background.greenF(), gamma) +
                             0.0722 * std::pow(background.blueF(), gamma);
    return luminance > darkestForBlackInk ? QColor(0x14171C) : QColor(Qt::white);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    // Whole pixels, so that a picture's text measures the same on a screen, in an image and in an SVG.
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

QFont monospaceFont(double factor) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(qRound(QFontInfo(QApplication::font()).pixelSize() * factor));
    return font;
}

QIcon dotIcon(const QColor& colour) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(6, 6, 20, 20, 5, 5);
    painter.end();
    return {pixmap};
}

} // namespace tensorscope::gui
