#pragma once

#include "gui/widgets/theme.h"

#include <QPlainTextEdit>

namespace tensorscope::gui {

/// A text field whose lines have numbers, and may have a mark and a note beside those.
class NumberedEditor : public QPlainTextEdit {
public:
    NumberedEditor();

protected:
    /// The colour behind a line's number. Invalid for none. Lines count from 1.
    virtual QColor markOf(int line, const Theme& theme) const = 0;

    /// Between the numbers and the text.
    virtual int noteWidth() const { return 0; }

    virtual void paintNote(QPainter& /*painter*/, const QRect& /*area*/, int /*line*/, const Theme& /*theme*/) const {}

    /// For when the marks or the notes have changed.
    void updateGutter();
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintGutter();

    QWidget* m_gutter = new QWidget(this);
};

} // namespace tensorscope::gui
