#include "gui/views/fit/verdict_pane.h"

#include "gui/widgets/fit_colours.h"
#include "gui/widgets/theme.h"

#include <tensorscope/planning/memory/fit_tables.h>

namespace tensorscope::gui {

VerdictPane::VerdictPane(FitDraft& draft, const Action& changeMachine) : m_draft(draft) {
    m_machine->setAccessibleName(Tr::tr("Machine"));
    m_headline->setAccessibleName(Tr::tr("Verdict"));
    m_headline->setFont(scaledFont(font(), textSize::heading, QFont::DemiBold));
    m_details->setAccessibleName(Tr::tr("Details"));
    m_icon->setAlignment(Qt::AlignTop);
    m_useContext->setAccessibleName(Tr::tr("Use the shorter context"));
    m_useCacheType->setAccessibleName(Tr::tr("Use the smaller cache"));
    m_useSmaller->setAccessibleName(Tr::tr("Open the smaller quantization"));

    QLayout* verdict = column({row({m_icon, {m_headline, 1}}), m_details, m_useContext, m_useCacheType, m_useSmaller},
                              {}, space::small);
    QLayout* machine = row({{m_machine, 1}, button(Tr::tr("Machine…"), changeMachine)});
    setWidget(panel(column({machine, verdict, m_barColumn, Stretch()}, barMargins, 10)));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().horizontalAdvance("Compute ≈ 000.0 GiB") * 2 + 60);
    connect(&draft, &Draft::changed, this, &VerdictPane::followDraft);
    followDraft();
}

void VerdictPane::followDraft() {
    const std::optional<Machine>& machine = m_draft.machine();
    m_machine->setText(machine ? machine->describe() : Tr::tr("No machine is described"));
    if (m_draft.usesOtherMachine())
        m_machine->setText(fillIn(Tr::tr("Here only: %1"), machine->describe()));
    showAdvice();
    if (!m_draft.fit())
        return;

    const Fit& fit = *m_draft.fit();
    const bool hasVerdict = !fit.pools.empty();
    const int side = m_headline->fontMetrics().height();
    m_icon->setPixmap(verdictIcon(fit.verdict()).pixmap(QSize(side, side), devicePixelRatioF()));
    m_icon->setVisible(hasVerdict);
    m_headline->setText(hasVerdict ? fit.headline() : Tr::tr("What this command allocates"));
    QStringList details;
    if (m_draft.advice())
        details = m_draft.advice()->describe();
    else if (fit.fits() || !m_draft.isChosen())
        details << describeReading(fit);
    // The limits are those of chosen placements.
    if (fit.fits() && m_draft.isChosen())
        details << describeLimits(m_draft.limits());
    m_details->setText(details.join(' ').trimmed());
    showBars(fit);
}

void VerdictPane::showBars(const Fit& fit) {
    std::vector<MemoryPool> pools = fit.pools;
    if (pools.empty())
        for (const DeviceMemory& device : fit.devices)
            pools.push_back({.used = device});
    while (m_bars.size() > pools.size()) {
        delete m_bars.back();
        m_bars.pop_back();
    }
    while (m_bars.size() < pools.size()) {
        m_bars.push_back(new PoolBar);
        m_barColumn->addWidget(m_bars.back());
    }
    for (size_t i = 0; i < pools.size(); ++i)
        m_bars[i]->setPool(pools[i], !fit.pools.empty());
}

void VerdictPane::showAdvice() {
    const FitAdvice advice = m_draft.advice().value_or(FitAdvice());
    m_useContext->setVisible(advice.context.has_value());
    m_useCacheType->setVisible(advice.cacheType != nullptr);
    m_useSmaller->setVisible(advice.smaller.has_value());
    if (advice.context)
        m_useContext->setText(fillIn(Tr::tr("Use a context of %1"), formatCount(*advice.context)));
    if (advice.cacheType)
        m_useCacheType->setText(fillIn(Tr::tr("Use a %1 cache"), cacheTypeName(*advice.cacheType)));
    if (advice.smaller)
        m_useSmaller->setText(literal(fillIn(Tr::tr("Open %1"), printable(advice.smaller->entry.title()))));
}

} // namespace tensorscope::gui
