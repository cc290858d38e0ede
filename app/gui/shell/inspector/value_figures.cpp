#include "gui/shell/inspector/value_figures.h"

#include <tensorscope/analysis/trit_shares.h>

namespace tensorscope::gui {
namespace {

/// A mean is often tiny, and would alone be written with an exponent.
QString formatPlainly(double value) {
    constexpr double smallest = 1e-6;
    constexpr double firstWithExponent = 1e-4;
    constexpr int decimals = 7;
    const bool isTiny = std::abs(value) >= smallest && std::abs(value) < firstWithExponent;
    return isTiny ? formatDecimal(value, decimals) : formatValue(value);
}

} // namespace

ValueFigures::ValueFigures() {
    QCheckBox* logarithmic = checkBox(Tr::tr("Log scale"), false, {});
    connect(logarithmic, &QCheckBox::toggled, m_histogram, &HistogramView::setLogarithmic);
    QLayout* histogram = row({{m_histogram, 1}, column({Stretch(), logarithmic})});
    setLayout(column({m_figures, m_trits, histogram, Stretch()}, {}, space::medium));
}

void ValueFigures::showValues(const Tensor& tensor, const Moments& moments, const Histogram& histogram) {
    const auto value = [&](double number) { return moments.finite() > 0 ? formatPlainly(number) : "–"; };
    const auto count = [&](uint64_t number) { return moments.count > 0 ? formatCount(number) : "–"; };
    m_figures->setLines({{.caption = {},
                          .figures = {{Tr::tr("Min"), value(moments.minimum)},
                                      {Tr::tr("Max"), value(moments.maximum)},
                                      {Tr::tr("Mean"), value(moments.mean)},
                                      {Tr::tr("Deviation"), value(moments.deviation())}}},
                         {.caption = {},
                          .figures = {{Tr::tr("Zeros"), count(moments.zeros)},
                                      {Tr::tr("NaNs"), count(moments.nans), moments.nans > 0},
                                      {Tr::tr("Infinities"), count(moments.infinities), moments.infinities > 0}}}});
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
        parts << Tr::tr("Min") + QChar(QChar::Nbsp) + formatValue(moments.minimum)
              << Tr::tr("Max") + QChar(QChar::Nbsp) + formatValue(moments.maximum);
        parts << Tr::tr("Deviation") + QChar(QChar::Nbsp) + formatValue(moments.deviation());
    }
    const auto addCount = [&](const QString& title, uint64_t count) {
        if (count > 0)
            parts << title + QChar(QChar::Nbsp) + formatCount(count);
    };
    addCount(Tr::tr("Zeros"), moments.zeros);
    addCount(Tr::tr("NaNs"), moments.nans);
    addCount(Tr::tr("Infinities"), moments.infinities);
    return parts.join(" · ");
}

} // namespace tensorscope::gui
