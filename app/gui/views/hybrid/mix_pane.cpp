#include "gui/views/hybrid/mix_pane.h"

#include "gui/document/fit_draft.h"
#include "gui/views/importance_bar.h"
#include "gui/widgets/progress_strip.h"

#include <tensorscope/model/runtimes.h>
#include <tensorscope/planning/memory/run_options.h>
#include <tensorscope/planning/mixing/machine_mix.h>
#include <tensorscope/planning/mixing/mix_tables.h>
#include <tensorscope/planning/mixing/sensitivity.h>

#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>

namespace tensorscope::gui {
namespace {

constexpr int sliderSteps = 400;

/// "20G", or "4.25 bpw". Empty for anything else.
std::optional<uint64_t> sizeTyped(const QString& text, const Mixer& mixer) {
    static const QRegularExpression bits(R"(^\s*(\d+(?:[.,]\d+)?)\s*bpw\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = bits.match(text); match.hasMatch())
        return mixer.fileBytesAt(match.captured(1).replace(',', '.').toDouble());
    return parseByteSize(text);
}

} // namespace

MixPane::MixPane(Document& document, HybridDraft& draft)
    : m_document(document), m_draft(draft), m_supply(document.part<MixSupply>()),
      m_chooseImatrix(
          button(Tr::tr("Choose an imatrix…"), [this] { askForImatrix(this, m_document.part<ModelImportance>()); })) {
    constexpr int paneWidth = 340;
    setAccessibleName(Tr::tr("Mix"));
    m_slider->setAccessibleName(Tr::tr("Size"));
    m_slider->setRange(0, sliderSteps);
    m_slider->setPageStep(sliderSteps / 20);
    m_size->setToolTip(Tr::tr("A size such as 20G, or bits such as 4.25 bpw"));
    m_size->setAlignment(Qt::AlignRight);
    m_size->setFixedWidth(fontMetrics().horizontalAdvance("0000.00 MB") + 12);
    m_verdict->setAccessibleName(Tr::tr("Estimated harm"));
    m_fitted->setAccessibleName(Tr::tr("Fit"));
    m_sample->setAccessibleName(Tr::tr("Sample"));
    m_basis->setAccessibleName(Tr::tr("What the estimate rests on"));
    m_notes->setAccessibleName(Tr::tr("Left out"));
    for (const Dialect program : allPrograms())
        m_runtime->addItem(fillIn("%1", dialectName(program)), int(program));
    QLabel* credit = muted(paragraph(sensitivityCredit()));
    credit->setFont(scaledFont(font(), textSize::small));

    QPushButton* stop = symbolButton("✕", Tr::tr("Stop mixing"), [this] { m_draft.stopMix(); });
    QLayout* title =
        row({heading(Tr::tr("Mix")), Stretch(), menuButton(Tr::tr("Fit my machine"), makeMachineMenu()), stop});
    setWidget(panel(column({title,
                            row({{m_slider, 1}, m_size}),
                            m_fitted,
                            {m_chart, 1},
                            m_verdict,
                            m_sample,
                            new ProgressStrip(m_supply.sampling(), Tr::tr("Sampling")),
                            m_basis,
                            m_chooseImatrix,
                            row({muted(label(Tr::tr("Runs in"))), {m_runtime, 1}}),
                            m_notes,
                            credit},
                           barMargins)));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(QFrame::NoFrame);
    setFixedWidth(paneWidth);
    setFocusProxy(m_slider);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int step) { m_draft.setMixBytes(m_scale.bytesAt(double(step) / sliderSteps)); });
    connect(m_chart, &HarmChart::picked, &m_draft, &HybridDraft::setMixBytes);
    connect(m_size, &QLineEdit::editingFinished, this, &MixPane::readTypedSize);
    connect(m_runtime, &QComboBox::activated, this,
            [this](int index) { m_draft.setMixRuntime(Dialect(m_runtime->itemData(index).toInt())); });
    connect(&draft, &Draft::changed, this, &MixPane::followDraft);
    connect(&m_supply, &MixSupply::changed, this, &MixPane::followDraft);
    followDraft();
}

QMenu* MixPane::makeMachineMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("On the GPU Alone"), this, [this] { fitMachine(Verdict::OnGpu); });
    menu->addAction(Tr::tr("With RAM"), this, [this] { fitMachine(Verdict::WithRam); });
    return menu;
}

MixerPtr MixPane::mixer() const {
    const HybridOutcome* outcome = m_draft.outcome();
    return outcome && outcome->mixed ? outcome->mixed->mixer : m_supply.mixer();
}

void MixPane::followDraft() {
    const std::optional<HybridDraft::MixGoal>& goal = m_draft.mixGoal();
    if (!goal) {
        m_fitting.abandon();
        hide();
        return;
    }
    // Without a parent yet, it would open as a window.
    if (parentWidget())
        show();
    m_runtime->setCurrentIndex(m_runtime->findData(int(goal->runtime)));
    if (goal->fileBytes != m_fittedBytes)
        m_fitted->hide();
    showSize(goal->fileBytes);
    showSample();
    showNotes();

    const HybridOutcome* outcome = m_draft.outcome();
    const bool isMixed = outcome && outcome->mixed;
    if (isMixed)
        m_chart->setMix(*outcome->mixed->mixer, m_scale, outcome->mixed->point);
    m_verdict->setText(isMixed && !m_draft.error() ? describeGain(*outcome->mixed->mixer, outcome->mixed->point)
                                                   : QString());
}

void MixPane::showSize(uint64_t fileBytes) {
    // A scale that changed under the mouse would make the size jump.
    const MixerPtr current = mixer();
    if (current && QGuiApplication::mouseButtons() == Qt::NoButton)
        m_scale = SizeScale::of(*current, fileBytes);
    m_slider->setEnabled(current || m_scale.least > 1);
    if (m_scale.bytesAt(double(m_slider->value()) / sliderSteps) != fileBytes) {
        const QSignalBlocker isNotMoved(m_slider);
        m_slider->setValue(int(std::lround(std::clamp(m_scale.positionOf(fileBytes), 0.0, 1.0) * sliderSteps)));
    }
    if (!m_size->isModified() || !m_size->hasFocus()) {
        m_size->setText(formatBytes(fileBytes));
        markInvalid(m_size, {});
    }
}

void MixPane::showSample() {
    const bool isOpen = m_supply.mixer() != nullptr;
    m_sample->hide();
    m_basis->setVisible(isOpen && m_supply.isSampled());
    m_chooseImatrix->setVisible(isOpen && !m_supply.sources().imatrix);
    if (!isOpen)
        return;
    m_basis->setText(describeImatrixOf(m_supply.sources()));
    if (m_supply.isSampled() || m_supply.sampling().isRunning())
        return;
    const QString unsampled =
        m_supply.usesEarlierSample() ? Tr::tr("The sample does not cover every source yet.") : describeUnsampled();
    if (m_supply.error())
        m_sample->sayError(*m_supply.error(), [this] { m_supply.retry(); });
    else if (m_supply.sampleCost().bytes == 0)
        m_sample->say(Severity::Note, unsampled);
    else
        m_sample->say(Severity::Note, unsampled + ' ' + m_supply.sampleCost().describe(),
                      Tr::tr("Refine with a sample"), [this] { m_supply.takeSample(); });
}

void MixPane::showNotes() {
    constexpr qsizetype mostShown = 3;
    constexpr qsizetype mostInTip = 30;
    const QStringList notes = m_supply.notes();
    QStringList shown = notes.mid(0, mostShown);
    if (notes.size() > mostShown)
        shown << fillIn(Tr::tr("Further notes in the tooltip: %1"), formatCount(notes.size() - mostShown));
    m_notes->setText(shown.join('\n'));
    m_notes->setToolTip(notes.size() > mostShown ? plainTip(notes.mid(mostShown, mostInTip).join('\n')) : QString());
    m_notes->setVisible(!notes.isEmpty());
}

void MixPane::readTypedSize() {
    const MixerPtr current = mixer();
    if (!m_size->isModified() || !current)
        return;
    const std::optional<uint64_t> bytes = sizeTyped(m_size->text(), *current);
    if (!bytes || *bytes == 0) {
        markInvalid(m_size,
                    fillIn(Tr::tr("\"%1\" is neither a size such as 20G nor bits such as 4.25 bpw."), m_size->text()));
        return;
    }
    m_size->setModified(false);
    if (*bytes >= current->leastFileBytes()) {
        m_draft.setMixBytes(*bytes);
        return;
    }
    m_fittedBytes = current->leastFileBytes();
    m_draft.setMixBytes(m_fittedBytes);
    showSize(m_fittedBytes);
    m_fitted->say(Severity::Warning,
                  fillIn(Tr::tr("No mix is as small as %1. This is the smallest."), formatBytes(*bytes)));
}

void MixPane::fitMachine(Verdict worst) {
    const MixerPtr current = mixer();
    const FitDraft& fit = m_document.part<FitDraft>();
    if (!current)
        return;
    m_fittedBytes = m_draft.mixGoal()->fileBytes;
    if (!fit.machine()) {
        m_fitted->say(Severity::Note, Tr::tr("No machine is described yet."), Tr::tr("Describe it"),
                      [this] { emit m_document.viewWanted(FitDraft::viewId); });
        return;
    }
    // What the user chose in the Fit view holds for the mix too.
    Machine machine = *fit.machine();
    if (fit.fit()) {
        machine.context = fit.fit()->launch.run.context;
        machine.cacheType = cacheTypeName(*fit.fit()->launch.run.keyType);
    }
    const auto search = [current, machine, worst](Job& job) {
        return mixFor(*current, machine, worst, job.stopToken());
    };
    m_fitting.start(search, [this, machine](const Result<MachineMix>& found) {
        if (!found) {
            m_fitted->sayError(found.error());
            return;
        }
        m_fittedBytes = found->budget;
        m_draft.setMixBytes(found->budget);
        const QStringList& warnings = found->fit.warnings;
        m_fitted->say(warnings.isEmpty() ? Severity::Note : Severity::Warning,
                      (QStringList(describeFit(found->fit, machine)) + warnings).join('\n'));
    });
}

} // namespace tensorscope::gui
