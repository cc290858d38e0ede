#include "gui/document/fit_draft.h"

namespace tensorscope::gui {
namespace {

/// Changes that follow each other more closely are one step.
constexpr std::chrono::milliseconds burstPause(1500);

bool loadsSameModels(const Launch& a, const Launch& b) {
    return a.projector == b.projector && a.draft.model == b.draft.model && a.overrides == b.overrides;
}

/// As the command that is written from it will be. `model` may be null.
Launch leavingNothingOpen(Launch launch, const MemoryModelPtr& model) {
    if (launch.leavesContextOpen && model)
        launch.run.context = model->trainedContext;
    launch.leavesContextOpen = false;
    launch.offload.leavesSlotsOpen = false;
    return launch;
}

struct Outlook {
    ContextLimits limits;
    std::optional<FitAdvice> advice;
};

} // namespace

FitDraft::FitDraft(Document& document) : Draft(document, viewId) {
    m_lookDelay.setSingleShot(true);
    m_lookDelay.setInterval(120);
    connect(&m_lookDelay, &QTimer::timeout, this, &FitDraft::lookFurther);
    connect(&document.preferences(), &Preferences::changed, this, &FitDraft::followSettings);
    m_settingsMachine = document.preferences().settings().machine;

    const Result<MemoryModelPtr> model = MemoryModel::of(document.opened()->checkpoint);
    if (!model) {
        m_error = model.error();
        return;
    }
    m_workload.model = *model;
    computeQuietly();
}

const std::optional<Machine>& FitDraft::machine() const {
    return m_state.otherMachine ? m_state.otherMachine : m_settingsMachine;
}

void FitDraft::followSettings() {
    if (m_settingsMachine == document().preferences().settings().machine)
        return;
    m_settingsMachine = document().preferences().settings().machine;
    compute();
}

Launch FitDraft::wanted() const {
    return m_state.launch ? *m_state.launch : usual();
}

Launch FitDraft::usual() const {
    if (!model())
        return {};
    // A cache type that the settings file has wrong gives way to the default.
    Machine habits = machine().value_or(Machine());
    if (!cacheTypeNamed(habits.cacheType))
        habits.cacheType = Machine().cacheType;
    return usualLaunch(*model(), habits).value();
}

void FitDraft::compute() {
    computeQuietly();
    emit changed();
}

/// The window must hear nothing while a view, and with it this draft, is still being made.
void FitDraft::computeQuietly() {
    if (!model())
        return;
    m_error.reset();
    if (!m_state.typed.isEmpty()) {
        const Result<Launch> typed = readPastedLaunch(m_state.typed, machine().value_or(Machine()));
        if (typed)
            m_state.launch = *typed;
        else
            m_error = typed.error();
    }
    const Launch launch = wanted();
    openSideModels(launch);

    if (!machine() && m_state.isChosen) {
        m_fit.reset();
    } else {
        const Result<Fit> fit =
            m_state.isChosen ? chooseFit(m_workload, launch, *machine()) : predictFit(m_workload, launch, machine());
        if (fit)
            m_fit = *fit;
        else if (!m_error)
            m_error = fit.error();
    }
    if (!m_fit || m_fit->fits() || !m_state.isChosen)
        m_advice.reset();
    m_looking.abandon();
    m_lookDelay.start();
}

void FitDraft::openSideModels(const Launch& launch) {
    if (loadsSameModels(launch, m_openedFor))
        return;
    m_openedFor = launch;
    m_workload = {.model = m_workload.model};
    const auto open = [storage = document().storage(), model = document().opened()->checkpoint, launch](Job& job) {
        return openWorkload(storage, model, launch, job.stopToken());
    };
    m_opening.start(open, [this](const Result<Workload>& workload) {
        if (workload)
            m_workload = *workload;
        else
            m_workload.warnings = {workload.error().message};
        compute();
    });
}

void FitDraft::lookFurther() {
    if (!m_fit || !machine() || m_error)
        return;
    const bool wantsAdvice = m_state.isChosen && !m_fit->fits();
    const auto look = [storage = document().storage(), workload = m_workload, launch = wanted(), machine = *machine(),
                       wantsAdvice](Job& job) -> Result<Outlook> {
        Outlook outlook;
        TS_ASSIGN(outlook.limits, contextLimitsOf(workload, launch, machine));
        if (wantsAdvice) {
            TS_ASSIGN(outlook.advice, advise(storage, workload, launch, machine, job.stopToken()));
        }
        return outlook;
    };
    m_looking.start(look, [this](const Result<Outlook>& outlook) {
        m_limits = outlook ? outlook->limits : ContextLimits();
        m_advice = outlook ? outlook->advice : std::nullopt;
        emit changed();
    });
}

QString FitDraft::command() const {
    if (!m_state.typed.isEmpty() || !m_fit)
        return m_state.typed;
    const QUrl& endpoint = document().storage().environment().endpoint;
    return commandOf(m_workload, m_fit->launch, endpoint, machine().value_or(Machine()).shell);
}

void FitDraft::copyCommand() {
    m_copiedCommand = command();
    copyText(m_copiedCommand);
    emit changed();
}

FitDraft::State FitDraft::editable() const {
    State state = m_state;
    state.launch = leavingNothingOpen(wanted(), model());
    state.typed.clear();
    return state;
}

void FitDraft::setContext(uint64_t tokens) {
    State state = editable();
    if (state.launch->run.context == tokens)
        return;
    state.launch->run.context = tokens;
    step(Tr::tr("Change the context"), state, !m_burstEnds.hasExpired());
    m_burstEnds.setRemainingTime(burstPause);
}

void FitDraft::setCacheType(const TensorType& type) {
    State state = editable();
    state.launch->run.keyType = &type;
    state.launch->run.valueType = &type;
    if (state.launch != wanted())
        step(Tr::tr("Change the cache type"), state);
}

void FitDraft::setProjector(const SideModel& projector) {
    State state = editable();
    state.launch->projector = projector;
    step(Tr::tr("Change the projector"), state);
}

void FitDraft::setDraftModel(const SideModel& draft) {
    State state = editable();
    state.launch->draft.model = draft;
    step(Tr::tr("Change the draft model"), state);
}

void FitDraft::setOtherMachine(const std::optional<Machine>& machine) {
    State state = m_state;
    state.otherMachine = machine;
    if (machine != m_state.otherMachine)
        step(Tr::tr("Change the machine"), state);
}

void FitDraft::paint(const TensorIndices& tensors, DeviceIndex device) {
    if (!m_fit)
        return;
    const Placement placement = withTensorsOn(*model(), m_fit->placement, tensors, device);
    if (placement.weights == m_fit->placement.weights)
        return;
    State state = editable();
    state.launch = leavingNothingOpen(m_fit->launch, model());
    state.launch->offload = offloadFor(*model(), placement, m_fit->launch.offload.gpus);
    state.isChosen = false;
    state.isPainted = true;
    step(fillIn(Tr::tr("Move to %1"), state.launch->offload.nameOf(device)), state);
}

void FitDraft::enterCommand(const QString& title, const QString& text, bool continuesLast) {
    State state = m_state;
    // While the text is wrong, the placement stays as it was.
    state.launch = m_fit ? m_fit->launch : wanted();
    // A blank, so that a field that was emptied stays so.
    state.typed = text.isEmpty() ? " " : text;
    state.isChosen = false;
    state.isPainted = false;
    step(title, state, continuesLast);
}

void FitDraft::typeCommand(const QString& text) {
    if (text == command())
        return;
    enterCommand(Tr::tr("Edit the command"), text, !m_burstEnds.hasExpired());
    m_burstEnds.setRemainingTime(burstPause);
}

void FitDraft::pasteCommand(const QString& text) {
    enterCommand(Tr::tr("Paste a command"), text.trimmed().remove('\r'), false);
}

void FitDraft::chooseAgain() {
    State state = editable();
    state.launch->run.borrowsWeights = true;
    if (wanted().leavesContextOpen)
        state.launch->run.context = usual().run.context;
    state.isChosen = true;
    state.isPainted = false;
    step(Tr::tr("Choose the placement"), state);
}

void FitDraft::tryModel(const QString& address) {
    const State state{.launch = wanted(), .otherMachine = m_state.otherMachine};
    emit document().documentWanted(address, [state](Document& other) {
        other.part<FitDraft>().step(Tr::tr("Choose the placement"), state);
        emit other.viewWanted(viewId);
    });
}

void FitDraft::step(const QString& title, const State& state, bool continuesLast) {
    perform({.title = title,
             .apply = [this, state] { restore(state); },
             .revert = [this, before = m_state] { restore(before); },
             .continuesLast = continuesLast});
}

void FitDraft::restore(const State& state) {
    m_burstEnds.setRemainingTime(0);
    m_state = state;
    compute();
}

QString FitDraft::unsavedWork() const {
    if (!m_state.isPainted || command() == m_copiedCommand)
        return {};
    return Tr::tr("A painted placement whose command is not copied");
}

} // namespace tensorscope::gui
