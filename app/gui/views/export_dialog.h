#pragma once

#include "gui/views/exports.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/task.h"

#include <QDialog>
#include <QScrollArea>

namespace tensorscope::gui {

/// A picture as it will be saved, beside the choices of its format, theme and width.
class ExportDialog : public QDialog {
public:
    ExportDialog(Document& document, PictureOrder order, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString extension() const { return '.' + m_format->currentText().toLower(); }

    void redraw();
    void showImage();
    void copy(const QString& confirmation, const Action& putOnClipboard);
    void save();

    Document& m_document;
    const PictureOrder m_order;
    Drawing m_drawing;
    QImage m_image;
    Task m_rendering;
    QComboBox* m_format = comboBox(Tr::tr("Format"), {"PNG", "SVG"}, [this] { showImage(); });
    QComboBox* m_theme = comboBox(Tr::tr("Theme"), {Tr::tr("Light"), Tr::tr("Dark")}, [this] { redraw(); });
    QComboBox* m_width = comboBox(Tr::tr("Width"), {Tr::tr("Model card"), Tr::tr("Wide")}, [this] { redraw(); });
    QScrollArea* m_scroll = new QScrollArea;
    QLabel* m_preview = centred(label());
    QLabel* m_status = muted(paragraph());
};

} // namespace tensorscope::gui
