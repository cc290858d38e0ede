#include "gui/shell/inspector/value_figures.h"

#include <tensorscope/analysis/trit_shares.h>

namespace tensorscope::gui {
namespace {

/// Each has its figure in the next column.
constexpr int leftTitles = 0;
constexpr int rightTitles = 3;
constexpr int gapColumn = 2;

} // namespace

ValueFigures::ValueFigures()
    : m_minimum(addFigure(Tr::tr("Min"), 0, leftTitles)), m_maximum(addFigure(Tr::tr("Max"), 1, leftTitles)),
      m_mean(addFigure(Tr::tr("Mean"), 2, leftTitles)), m_deviation(addFigure(Tr::tr("Deviation"), 3, leftTitles)),
      m_zeros(addFigure(Tr::tr("Zeros"), 0, rightTitles)), m_nans(addFigure(Tr::tr("NaNs"), 1, rightTitles)),
      m_infinities(addFigure(Tr::tr("Infinities"), 2, rightTitles)) {
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnMinimumWidth(gapColumn, 4);
    m_grid->setColumnStretch(leftTitles + 1, 1);
    m_grid->setColumnStretch(rightTitles + 1, 1);
    QCheckBox* logarithmic = checkBox(Tr::tr("Log scale"), false, {});
    connect(logarithmic, &QCheckBox::toggled, m_histogram, &HistogramView::setLogarithmic);
    m_grid->addWidget(logarithmic, 3, rightTitles, 1, 2, Qt::AlignRight);
    setLayout(column({m_grid, m_trits, m_histogram}, {}, 4));
}

QLabel* ValueFigures::addFigure(const QString& title, int gridRow, int titleColumn) {
    QLabel* figure = label();
    figure->setAccessibleName(title);
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_grid->addWidget(muted(label(title)), gridRow, titleColumn);
    m_grid->addWidget(figure, gridRow, titleColumn + 1);
    return figure;
}

void ValueFigures::showValues(const Tensor& tensor, const Moments& moments, const Histogram& histogram) {
    const auto value = [&](double number) { return moments.finite() > 0 ? formatValue(number) : "–"; };
    const auto count = [&](uint64_t number) { return moments.count > 0 ? formatCount(number) : "–"; };
    m_minimum->setText(value(moments.minimum));
    m_maximum->setText(value(moments.maximum));
    m_mean->setText(value(moments.mean));
    m_deviation->setText(value(moments.deviation()));
    m_zeros->setText(count(moments.zeros));
    m_nans->setText(count(moments.nans));
    m_infinities->setText(count(moments.infinities));
    m_histogram->setValues(histogram, moments);

    const bool hasTrits = moments.count > 0 && tensor.type->dialect == Dialect::Pack;
    m_trits->setVisible(hasTrits);
    if (!hasTrits)
        return;
    const TritShares shares = tritSharesOf(tensor, moments, histogram);
    m_trits->setText(fillIn("−1: %1   0: %2   +1: %3\n", formatPercent(shares.minusOne), formatPercent(shares.zero),
                            formatPercent(shares.plusOne)) +
                     fillIn(Tr::tr("Scale %1"), formatValue(tensor.scale)));
}

QString describeMoments(const Moments& moments) {
    QStringList parts;
    if (moments.finite() > 0) {
        parts << fillIn("%1 … %2", formatValue(moments.minimum), formatValue(moments.maximum));
        parts << "μ " + formatValue(moments.mean);
        parts << "σ " + formatValue(moments.deviation());
    }
    const auto addCount = [&](const QString& title, uint64_t count) {
        if (count > 0)
            parts << title + ' ' + formatCount(count);
    };
    addCount(Tr::tr("Zeros"), moments.zeros);
    addCount(Tr::tr("NaNs"), moments.nans);
    addCount(Tr::tr("Infinities"), moments.infinities);
    return parts.join(" · ");
}

} // namespace tensorscope::gui
