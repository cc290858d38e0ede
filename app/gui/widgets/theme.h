#pragma once

#include "gui/widgets/metrics.h"

#include <tensorscope/core/checkpoint.h>

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace tensorscope::gui {

/// The colours that our own drawing uses, derived from a palette.
struct Theme {
    explicit Theme(const QPalette& palette);

    QColor of(Severity severity) const;

    bool isDark;
    QColor base;
    QColor text;
    QColor muted;
    QColor line;
    /// Of controls.
    QColor edge;
    QColor accent;
    QColor warning;
    QColor error;
};

QPalette themePalette(bool dark);
/// `name` is "light", "dark", or empty to follow the system.
void applyTheme(const QString& name);

/// `share` of `to` in `from`.
QColor blend(const QColor& from, const QColor& to, double share);
/// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
QFont monospaceFont(double factor = 1);
QIcon dotIcon(const QColor& colour);

} // namespace tensorscope::gui
