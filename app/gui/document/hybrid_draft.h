#pragma once

#include "gui/document/draft.h"
#include "gui/document/hybrid_outcome.h"
#include "gui/document/mix_supply.h"

#include <QDeadlineTimer>

namespace tensorscope::gui {

/// A hybrid being put together on a document's model, planned again after every change. With a mix, the rules are
/// its pins, and the mixer chooses the rest.
class HybridDraft : public Draft {
    Q_OBJECT

public:
    static constexpr const char* viewId = "hybrid";

    struct MixGoal {
        uint64_t fileBytes = 0;
        Dialect runtime = Dialect::Upstream;

        bool operator==(const MixGoal&) const = default;
    };

    static bool suits(const Checkpoint& base);

    explicit HybridDraft(Document& document);

    /// The base first, then the donors.
    const std::vector<CheckpointPtr>& models() const { return m_state.models; }

    const QStringList& labels() const { return m_labels; }

    /// With every rule, also those that later ones have covered: they come back when those go.
    const HybridRequest& request() const { return m_state.request; }

    size_t modelOfTake(size_t take) const;
    bool isIdle(size_t take) const;

    /// That of the last request that worked. Null while the draft changes nothing.
    const HybridOutcome* outcome() const { return m_outcome ? &*m_outcome : nullptr; }

    /// Why the request as it stands does not work.
    const std::optional<Error>& error() const { return m_error; }

    /// The addresses of the donors that are on their way.
    const QStringList& opening() const { return m_opening; }

    bool isReady() const;

    /// The model that painting takes from: a position in `models`.
    size_t brush() const { return m_brush; }

    void setBrush(size_t model);

    /// Opens a donor, makes it the brush, and takes `pattern` from it if that is not empty.
    void addDonor(const QString& address, const std::string& pattern = {});
    /// With its rules.
    void removeDonor(size_t model);
    /// Takes from the brush. The new rule wins over all earlier ones.
    void take(const std::string& pattern);
    /// The same for a typed pattern, which is refused if it is no regex or matches nothing.
    Status takeTyped(const std::string& pattern);
    void removeTake(size_t take);
    void setAddMissing(bool addMissing);
    void setSplitBytes(uint64_t splitBytes);

    /// Empty unless it is a mix.
    const std::optional<MixGoal>& mixGoal() const { return m_state.mix; }

    /// Makes the other quantizations beside the base its donors, and mixes all donors to the base's size.
    void startMix();
    /// The donors and the rules stay.
    void stopMix();
    /// Changes without a pause between them are one step.
    void setMixBytes(uint64_t fileBytes);
    void setMixRuntime(Dialect runtime);

    /// Opens the plan's donors, and replaces the draft in one step. The plan's base must be the document's model.
    void load(const HybridRequest& plan, const QString& planFile);
    /// Plans again after a failure.
    void replan();

    /// Without idle rules, and with an output.
    HybridRequest finalRequest() const;
    /// Has the user confirm the new file.
    void build();
    void savePlan(const QString& path);

    QString unsavedWork() const override;

signals:
    /// A donor did not open, or does not suit the base.
    void donorRefused(const tensorscope::Error& error);

private:
    struct State {
        std::vector<CheckpointPtr> models;
        HybridRequest request;
        std::optional<MixGoal> mix;

        bool operator==(const State&) const = default;

        /// Its position, after adding it if it is new.
        size_t include(const CheckpointPtr& model);
    };

    using Donors = std::vector<CheckpointPtr>;

    void openDonors(const QStringList& addresses, const std::function<void(const Donors&)>& then);
    void step(const QString& title, const State& state, bool continuesLast = false);
    void restore(const State& state);
    void markSaved(const State& state);
    bool isCurrent() const;
    void planNow();
    QString suggestedName() const;

    State m_state;
    State m_saved;
    MixSupply& m_supply;
    QStringList m_labels;
    size_t m_brush = 0;
    QStringList m_opening;
    std::optional<HybridOutcome> m_outcome;
    std::optional<Error> m_error;
    Task m_planning;
    /// The size has changed since `m_planning` started.
    bool m_isOvertaken = false;
    QDeadlineTimer m_burstEnds{0};
};

} // namespace tensorscope::gui
