#include "gui/views/export_dialog.h"

#include "gui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>

namespace tensorscope::gui {

ExportDialog::ExportDialog(Document& document, PictureOrder order, QWidget* parent)
    : QDialog(parent), m_document(document), m_order(std::move(order)) {
    constexpr QSize usualSize(1080, 960);
    constexpr int sideWidth = 220;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Export Picture"));
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_preview->setMargin(space::large);
    m_scroll->setWidget(m_preview);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setBackgroundRole(QPalette::Mid);

    QPushButton* copyPicture = button(Tr::tr("Copy picture"), [this] {
        copy(Tr::tr("The picture is on the clipboard."), [this] { QApplication::clipboard()->setImage(m_image); });
    });
    QPushButton* copyCard = button(Tr::tr("Copy for model card"), [this] {
        const QString name = m_order.name + extension();
        copy(fillIn(Tr::tr("The Markdown is on the clipboard. Upload the picture as %1."), name),
             [&] { copyText(m_order.modelCard(name)); });
    });
    QPushButton* saveAs = primary(button(Tr::tr("Save as…"), [this] { save(); }));
    saveAs->setDefault(true);
    const auto titled = [](QComboBox* choice) {
        return column({muted(label(choice->accessibleName())), choice}, {}, space::small);
    };
    QWidget* side =
        panel(column({titled(m_format), titled(m_theme), titled(m_width), m_status, Stretch(),
                      column({copyCard, copyPicture, saveAs, button(Tr::tr("Close"), [this] { reject(); })})},
                     dialogMargins, space::large));
    copyCard->setVisible(bool(m_order.modelCard));
    side->setFixedWidth(std::max(sideWidth, side->minimumSizeHint().width()));
    setLayout(row({{m_scroll, 1}, side}));
    layout()->setSpacing(0);
    resize(usualSize.boundedTo(parent->window()->size() - QSize(2 * space::huge, 2 * space::huge)));
    connect(&m_rendering, &Task::runningChanged, copyPicture, &QWidget::setDisabled);

    const QSignalBlocker notChosen(m_theme);
    m_theme->setCurrentIndex(int(Theme(palette()).isDark));
    redraw();
}

void ExportDialog::redraw() {
    const bool isWide = m_width->currentIndex() == 1;
    m_drawing = m_order.draw({.theme = Theme(themePalette(m_theme->currentIndex() == 1)),
                              .width = isWide ? PosterStyle::wideWidth : PosterStyle::cardWidth});
    const auto render = [drawing = m_drawing](Job&) -> Result<QImage> { return imageOf(drawing); };
    m_rendering.start(render, [this](const Result<QImage>& image) {
        m_image = image.value_or(QImage());
        showImage();
    });
}

void ExportDialog::showImage() {
    if (m_image.isNull())
        return;
    const QSize size = m_format->currentIndex() == 0 ? m_image.size() : m_drawing.size;
    m_status->setText(fillIn(Tr::tr("%1 × %2 pixels"), size.width(), size.height()));
    const int room = m_scroll->width() - m_scroll->verticalScrollBar()->sizeHint().width() - 2 * space::large;
    const int width = std::clamp(room, 1, m_drawing.size.width());
    QPixmap pixmap =
        QPixmap::fromImage(m_image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(pixmap);
}

void ExportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    showImage();
}

void ExportDialog::copy(const QString& confirmation, const Action& putOnClipboard) {
    putOnClipboard();
    m_status->setText(confirmation);
}

void ExportDialog::save() {
    const QString suggestion = m_document.preferences().suggestedPath(m_order.name + extension());
    const QString filter = fillIn("%1 (*%2)", m_format->currentText(), extension());
    askSavePath(this, Tr::tr("Export Picture"), suggestion, filter, [this](const QString& path) {
        m_document.save(path, [drawing = m_drawing, path] { return saveDrawing(drawing, path, Existing::Replace); });
        accept();
    });
}

} // namespace tensorscope::gui
