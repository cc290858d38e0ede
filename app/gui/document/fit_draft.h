#pragma once

#include "gui/document/draft.h"
#include "gui/widgets/task.h"

#include <tensorscope/planning/memory/fit_advice.h>

#include <QDeadlineTimer>
#include <QTimer>

namespace tensorscope::gui {

/// How the document's model is to be run: a placement that is chosen, painted or pasted, and what it takes.
class FitDraft : public Draft {
    Q_OBJECT

public:
    static constexpr const char* viewId = "fit";

    explicit FitDraft(Document& document);

    /// The one of the settings, unless this model is planned for another. Empty until one is described.
    const std::optional<Machine>& machine() const;

    bool usesOtherMachine() const { return m_state.otherMachine.has_value(); }

    /// Null if the model cannot be planned for, and `error` then says why.
    const MemoryModelPtr& model() const { return m_workload.model; }

    /// That of the last options that llama.cpp would take.
    const std::optional<Fit>& fit() const { return m_fit; }

    const std::optional<Error>& error() const { return m_error; }

    /// What the user asked for, which has a `fit` unless there is an `error`.
    Launch wanted() const;

    /// The placement follows the options, rather than the user's brush or command.
    bool isChosen() const { return m_state.isChosen; }

    /// The headers of a projector or a draft model are on their way.
    bool isOpening() const { return m_opening.isRunning(); }

    /// These two come a moment after the fit. There is advice only for a model that is too large.
    const ContextLimits& limits() const { return m_limits; }

    const std::optional<FitAdvice>& advice() const { return m_advice; }

    /// As the user typed it, until something else changes it.
    QString command() const;
    void copyCommand();

    /// Changes without a pause between them are one step.
    void setContext(uint64_t tokens);
    void setCacheType(const TensorType& type);
    void setProjector(const SideModel& projector);
    void setDraftModel(const SideModel& draft);
    /// Empty for that of the settings.
    void setOtherMachine(const std::optional<Machine>& machine);
    void paint(const TensorIndices& tensors, DeviceIndex device);
    void typeCommand(const QString& text);
    void pasteCommand(const QString& text);
    void chooseAgain();
    /// Opens another quantization in its own tab, with the same machine and options.
    void tryModel(const QString& address);

    QString unsavedWork() const override;

private:
    struct State {
        /// Empty for the machine's usual one.
        std::optional<Launch> launch;
        bool isChosen = true;
        bool isPainted = false;
        std::optional<Machine> otherMachine;
        /// Where there is some, it stands for the launch.
        QString typed;
    };

    Launch usual() const;
    /// The present state, ready for a change that is no typing.
    State editable() const;
    void step(const QString& title, const State& state, bool continuesLast = false);
    void enterCommand(const QString& title, const QString& text, bool continuesLast);
    void restore(const State& state);
    void followSettings();
    void openSideModels(const Launch& launch);
    void compute();
    void computeQuietly();
    void lookFurther();

    State m_state;
    std::optional<Machine> m_settingsMachine;
    Workload m_workload;
    /// What `m_workload` was opened for, or is being opened for.
    Launch m_openedFor;
    std::optional<Fit> m_fit;
    std::optional<Error> m_error;
    ContextLimits m_limits;
    std::optional<FitAdvice> m_advice;
    QString m_copiedCommand;
    QDeadlineTimer m_burstEnds{0};
    QTimer m_lookDelay;
    Task m_opening;
    Task m_looking;
};

} // namespace tensorscope::gui
