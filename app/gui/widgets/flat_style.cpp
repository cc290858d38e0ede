#include "gui/widgets/flat_style.h"

#include "gui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace tensorscope::gui {
namespace {

constexpr int arrowRoom = 20;

/// Restores the painter when it goes.
class SmoothPainter {
public:
    explicit SmoothPainter(QPainter* painter) : m_painter(painter) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
    }

    SmoothPainter(const SmoothPainter&) = delete;
    SmoothPainter& operator=(const SmoothPainter&) = delete;

    ~SmoothPainter() { m_painter->restore(); }

    void box(const QRect& area, double radius, const QColor& edge, const QColor& fill) const {
        m_painter->setPen(edge);
        m_painter->setBrush(fill);
        m_painter->drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }

    /// The points are relative to the area's centre.
    void stroke(const QRect& area, const QPolygonF& points, const QColor& colour) const {
        m_painter->setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter->drawPolyline(points.translated(QRectF(area).center()));
    }

private:
    QPainter* m_painter;
};

QPolygonF chevron(double pointingDown) {
    return {{-3.5, -1.75 * pointingDown}, {0, 1.75 * pointingDown}, {3.5, -1.75 * pointingDown}};
}

} // namespace

void FlatStyle::polish(QWidget* widget) {
    // Under a style sheet, a spin box does not ask for its height.
    if (widget->inherits("QAbstractSpinBox"))
        widget->setFixedHeight(widget->fontMetrics().height() + controlPadding);
    QProxyStyle::polish(widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const Theme theme(QApplication::palette());
    const SmoothPainter smooth(painter);
    const bool isOn = option->state.testFlag(State_On);
    const QColor strong = option->state.testFlag(State_Enabled) ? (isOn ? theme.accent : theme.muted) : theme.edge;
    const double radius = element == PE_IndicatorCheckBox ? 3 : option->rect.height() / 2.0;
    smooth.box(option->rect, radius, strong, isOn ? strong : theme.base);
    if (isOn && element == PE_IndicatorCheckBox)
        smooth.stroke(option->rect, {{-3.2, 0.2}, {-1, 2.5}, {3.3, -2.5}}, inkOn(strong));
    else if (isOn)
        smooth.box(option->rect.adjusted(4, 4, -4, -4), radius, inkOn(strong), inkOn(strong));
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme theme(QApplication::palette());
    const SmoothPainter smooth(painter);
    const bool isEnabled = option->state.testFlag(State_Enabled);
    const QColor edge = option->state.testFlag(State_HasFocus) ? theme.accent : theme.edge;
    smooth.box(option->rect, controlRadius, isEnabled ? edge : theme.line, isEnabled ? theme.base : Qt::transparent);
    const QColor arrow = isEnabled ? theme.muted : theme.edge;
    if (control == CC_ComboBox) {
        smooth.stroke(subControlRect(control, option, SC_ComboBoxArrow, widget), chevron(1), arrow);
        return;
    }
    smooth.stroke(subControlRect(control, option, SC_SpinBoxUp, widget).translated(0, 1), chevron(-1), arrow);
    smooth.stroke(subControlRect(control, option, SC_SpinBoxDown, widget).translated(0, -1), chevron(1), arrow);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect& whole = option->rect;
    const QRect arrows(whole.right() - arrowRoom, whole.top(), arrowRoom, whole.height());
    const QRect field = whole.adjusted(space::small + 1, space::tiny, -arrowRoom, -space::tiny);
    if (control == CC_ComboBox && (part == SC_ComboBoxArrow || part == SC_ComboBoxEditField))
        return part == SC_ComboBoxArrow ? arrows : field;
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return field;
    if (control == CC_SpinBox && (part == SC_SpinBoxUp || part == SC_SpinBoxDown))
        return {arrows.left(), part == SC_SpinBoxUp ? 0 : whole.height() / 2, arrowRoom, whole.height() / 2};
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    if (type != CT_ComboBox && type != CT_SpinBox)
        return QProxyStyle::sizeFromContents(type, option, size, widget);
    return {size.width() + arrowRoom + space::large, option->fontMetrics.height() + controlPadding};
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* more) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText: return 0;
    case SH_FormLayoutLabelAlignment: return Qt::AlignLeft | Qt::AlignVCenter;
    default: return QProxyStyle::styleHint(hint, option, widget, more);
    }
}

} // namespace tensorscope::gui
