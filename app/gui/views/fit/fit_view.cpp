#include "gui/views/fit/fit_view.h"

#include "gui/views/exports.h"
#include "gui/views/fit/command_pane.h"
#include "gui/views/fit/machine_dialog.h"
#include "gui/views/fit/side_model_menu.h"
#include "gui/views/fit/verdict_pane.h"
#include "gui/widgets/fit_colours.h"
#include "gui/widgets/heatmap/device_colouring.h"

#include <QApplication>

namespace tensorscope::gui {

FitView::FitView(Document& document) : ModelView(document) {
    m_notice->setAccessibleName(Tr::tr("Notes on the plan"));
    m_planPage = makePlanPage();
    m_pages->addWidget(m_planPage);
    setLayout(column({m_notice, {m_pages, 1}}, {}, 0));
    offerTensorMenu(m_heatmap);
    m_heatmap->describe = [this](TensorIndex tensor) { return describeTensor(tensor); };

    connect(&m_draft, &Draft::changed, this, &FitView::followDraft);
    connect(&document.selection(), &TensorSelection::changed, this, &FitView::showSelection);
    connect(m_context, &ContextControl::changed, &m_draft, &FitDraft::setContext);
    connect(m_cacheType, &QComboBox::activated, this,
            [this](int index) { m_draft.setCacheType(*cacheTypes()[index]); });
    connect(m_brush, &QComboBox::activated, this, [this] { m_wantedBrush = m_brush->currentText(); });
    connect(m_heatmap, &HeatmapView::gestureFinished, this, &FitView::paintSelection);
    connect(m_heatmap, &HeatmapView::themeChanged, this, &FitView::followDraft);
    followDraft();
}

QLayout* FitView::makeToolbar() {
    m_context = new ContextControl(m_draft.model() ? m_draft.model()->longestContext() : Machine::defaultContext);
    m_beside = menuButton({}, new SideModelMenu(document(), m_draft, this));
    m_beside->setAccessibleName(Tr::tr("Load beside it"));
    m_beside->setToolTip(Tr::tr("A projector or a draft model to load beside the model"));
    m_brush->setToolTip(Tr::tr("Drag over the heatmap to move tensors to this device"));
    m_brush->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return row({muted(label(Tr::tr("Context"))),
                {m_context, 3},
                muted(label(Tr::tr("Cache"))),
                m_cacheType,
                m_beside,
                Stretch(),
                muted(label(Tr::tr("Paint onto"))),
                m_brush,
                m_paint,
                m_choose},
               toolMargins);
}

QWidget* FitView::makePlanPage() {
    QLayout* toolbar = makeToolbar();
    auto* verdict = new VerdictPane(m_draft, [this] { askForMachine(this, document().preferences(), m_draft); });
    QWidget* placement = split(Qt::Horizontal, m_heatmap->withLegend(), verdict, 68, 32);
    QWidget* body = split(Qt::Vertical, placement, new CommandPane(document(), m_draft), 85, 15);
    QWidget* page = panel(column({toolbar, {body, 1}}, {}, 0));
    page->setFocusProxy(m_context);
    return page;
}

void FitView::followDraft() {
    showPage();
    showNotice();
    showOptions();
    if (m_draft.fit()) {
        showBrushes();
        recolour();
    }
    showSelection();
    emit commandsChanged();
}

void FitView::showPage() {
    const bool invites = m_draft.model() && !m_draft.machine() && m_draft.isChosen();
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    if (invites && !m_invitation) {
        m_invitation = makeMachineInvitation(document().preferences());
        m_pages->addWidget(m_invitation);
    }
    QWidget* page = invites ? m_invitation : m_planPage;
    if (focusProxy() != page) {
        m_pages->setCurrentWidget(page);
        setFocusProxy(page);
        if (hadKeyboard)
            page->setFocus();
    }
    m_planPage->setEnabled(m_draft.model() != nullptr);
    // Its own button may have led here.
    if (!invites && m_invitation)
        std::exchange(m_invitation, nullptr)->deleteLater();
}

void FitView::showNotice() {
    if (m_draft.error())
        m_notice->sayError(*m_draft.error());
    else if (m_draft.isOpening())
        m_notice->say(Severity::Note, Tr::tr("Reading the headers of the models that are loaded beside it…"));
    else
        m_notice->say(Severity::Warning, m_draft.fit() ? m_draft.fit()->warnings.join('\n') : QString());
}

void FitView::showOptions() {
    const Launch launch = m_draft.wanted();
    const uint64_t trained = m_draft.model() ? m_draft.model()->trainedContext : 0;
    m_context->setTokens(launch.run.context > 0 ? launch.run.context : trained);
    const QString keys = cacheTypeName(*launch.run.keyType);
    const QString values = cacheTypeName(*launch.run.valueType);
    m_cacheType->setPlaceholderText(keys + '/' + values);
    m_cacheType->setCurrentIndex(keys == values ? m_cacheType->findText(keys) : -1);

    QStringList beside;
    if (launch.projector.kind != SideModel::Kind::None)
        beside << Tr::tr("Projector");
    if (launch.draft.model.kind != SideModel::Kind::None)
        beside << Tr::tr("Draft");
    m_beside->setText((beside.isEmpty() ? Tr::tr("Model alone") : "+ " + beside.join(" + ")) + " ▾");
    // The keyboard would go on to the legend, where the next Space would paint.
    if (m_draft.isChosen() && focusWidget() == m_choose)
        m_context->setFocus();
    m_choose->setEnabled(!m_draft.isChosen());
}

void FitView::showBrushes() {
    const Offload& offload = m_draft.fit()->launch.offload;
    const Theme theme(palette());
    m_brush->clear();
    const auto add = [&](DeviceIndex device) {
        m_brush->addItem(dotIcon(colourOf(offload, device, theme)), offload.nameOf(device), device);
    };
    for (DeviceIndex device = 0; device < std::ssize(offload.gpus); ++device)
        add(device);
    add(hostDevice);
    m_brush->setCurrentIndex(std::max(0, m_brush->findText(m_wantedBrush)));
}

void FitView::showSelection() {
    const TensorIndices& tensors = document().selection().tensors();
    m_paint->setVisible(!tensors.empty() && m_draft.fit() && !m_heatmap->isDragging());
}

void FitView::recolour() {
    const Theme theme(palette());
    const OpenModel& opened = *document().opened();
    m_heatmap->setScene(
        sceneOf(opened.checkpoint, opened.grid, colourByDevice(*m_draft.model(), *m_draft.fit(), theme), theme));
}

void FitView::paintSelection() {
    const TensorIndices tensors = document().selection().tensors();
    if (tensors.empty() || !m_draft.fit())
        return;
    document().selection().set({});
    m_draft.paint(tensors, m_brush->currentData().toInt());
}

QString FitView::describeTensor(TensorIndex tensor) const {
    const MemoryModel& model = *m_draft.model();
    const Fit& fit = *m_draft.fit();
    const LoadedWeight& weight = model.weights[tensor];
    const size_t principal = model.principalWeightOf(tensor);
    QString where = fit.launch.offload.nameOf(fit.placement.weights[tensor]);
    if (weight.use == LoadedWeight::Use::Unloaded)
        where = Tr::tr("Not loaded");
    else if (principal != tensor)
        where = fillIn(Tr::tr("%1, and as the output %2"), where,
                       fit.launch.offload.nameOf(fit.placement.weights[principal]));
    return fillIn("%1 · %2", formatMemory(weight.bytes), where);
}

void FitView::exportPicture() {
    const OpenModelPtr opened = document().opened();
    const auto scene = [opened, model = m_draft.model(), fit = *m_draft.fit()](const Theme& theme) {
        return sceneOf(opened->checkpoint, opened->grid, colourByDevice(*model, fit, theme), theme);
    };
    const std::optional<Machine> machine = m_draft.machine();
    exportHeatmapOf(this, document(), opened->checkpoint->fallbackName + "-fit",
                    headingOfFit(*m_draft.model(), *m_draft.fit(), machine ? &*machine : nullptr), scene);
}

} // namespace tensorscope::gui
