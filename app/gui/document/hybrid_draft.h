#pragma once

#include "gui/document/workspace.h"

#include <tensorscope/transfer/planning.h>

namespace tensorscope::gui {

/// A hybrid being put together on the open model, planned again after every change.
class HybridDraft : public QObject {
    Q_OBJECT

public:
    explicit HybridDraft(Workspace& workspace);

    /// The base first, then the donors.
    const std::vector<CheckpointPtr>& models() const { return m_models; }

    const QStringList& labels() const { return m_labels; }

    size_t modelOfTake(size_t take) const;

    const HybridRequest& request() const { return m_request; }

    /// The last plan that worked; null before the first.
    const std::shared_ptr<const HybridPlan>& plan() const { return m_plan; }

    /// For each tensor of that plan, its position in `models`.
    const std::vector<int>& origins() const { return m_origins; }

    /// Why the request as it stands does not work.
    const std::optional<Error>& error() const { return m_error; }

    bool isReady() const { return m_plan && !m_error && !m_planning.isRunning() && !m_opening.isRunning(); }

    /// Opens a donor, and then takes `pattern` from it if that is not empty.
    void addDonor(const QString& address, const std::string& pattern = {});
    /// The new rule wins over all earlier ones. Taking from the base undoes them.
    void take(size_t model, const std::string& pattern);
    void removeTake(size_t take);
    void setOptions(bool addMissing, uint64_t splitBytes);
    /// Opens the plan's base in the workspace, then its donors.
    void load(const HybridRequest& request, const QString& planFile);

signals:
    void changed();
    void donorAdded(int model);

private:
    void reset();
    void open(const QStringList& addresses, const std::function<void(const std::vector<size_t>&)>& then);
    void replan();
    void accept(HybridPlan plan);

    Workspace& m_workspace;
    std::vector<CheckpointPtr> m_models;
    QStringList m_labels;
    HybridRequest m_request;
    std::optional<HybridRequest> m_loading;
    QString m_planFile;
    std::shared_ptr<const HybridPlan> m_plan;
    std::vector<int> m_origins;
    std::optional<Error> m_error;
    Task m_opening;
    Task m_planning;
};

} // namespace tensorscope::gui
