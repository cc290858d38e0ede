#include "gui/document/hybrid_draft.h"

#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::gui {

HybridDraft::HybridDraft(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::stateChanged, this, &HybridDraft::reset);
}

void HybridDraft::reset() {
    m_opening.abandon();
    m_planning.abandon();
    m_models.clear();
    m_request = {};
    m_plan.reset();
    m_error.reset();
    if (const DocumentPtr& document = m_workspace.document()) {
        m_models = {document->model};
        m_request.base = document->model->pinnedAddress;
    }
    m_labels = distinctLabels(m_models);
    emit changed();
    if (m_workspace.state() == Workspace::State::Loading)
        return;
    const std::optional<HybridRequest> loaded = std::exchange(m_loading, std::nullopt);
    if (!loaded || m_models.empty())
        return;
    m_workspace.addInputs({m_planFile});
    QStringList donors;
    for (const Take& take : loaded->takes)
        donors << take.source;
    open(donors, [this, request = *loaded](const std::vector<size_t>& models) {
        m_request = request;
        m_request.base = m_models.front()->pinnedAddress;
        for (size_t i = 0; i < models.size(); ++i)
            m_request.takes[i].source = m_models[models[i]]->pinnedAddress;
    });
}

void HybridDraft::load(const HybridRequest& request, const QString& planFile) {
    m_planFile = planFile;
    m_loading = request;
    m_workspace.open(request.base);
}

size_t HybridDraft::modelOfTake(size_t take) const {
    return std::find_if(
               m_models.begin(), m_models.end(),
               [&](const CheckpointPtr& model) { return model->pinnedAddress == m_request.takes[take].source; }) -
           m_models.begin();
}

void HybridDraft::open(const QStringList& addresses, const std::function<void(const std::vector<size_t>&)>& then) {
    m_opening.start([storage = m_workspace.storage(),
                     addresses](Job& job) { return openModels(storage, addresses, job.stopToken()); },
                    [this, then](const Result<std::vector<CheckpointPtr>>& opened) {
                        if (!opened)
                            return emit m_workspace.announced(Severity::Error, explainWithSource(opened.error()));
                        std::vector<size_t> positions;
                        for (const CheckpointPtr& donor : *opened) {
                            m_workspace.addInputs(donor->inputs);
                            const auto known =
                                std::find_if(m_models.begin(), m_models.end(), [&](const CheckpointPtr& model) {
                                    return model->pinnedAddress == donor->pinnedAddress;
                                });
                            positions.push_back(known - m_models.begin());
                            if (known == m_models.end())
                                m_models.push_back(donor);
                        }
                        m_labels = distinctLabels(m_models);
                        then(positions);
                        replan();
                        if (!positions.empty())
                            emit donorAdded(int(positions.back()));
                    });
}

void HybridDraft::addDonor(const QString& address, const std::string& pattern) {
    if (m_models.empty())
        return;
    open({address}, [this, pattern](const std::vector<size_t>& models) {
        if (!pattern.empty())
            m_request.takes.insert(m_request.takes.begin(), {m_models[models.front()]->pinnedAddress, pattern});
    });
}

void HybridDraft::take(size_t model, const std::string& pattern) {
    m_request.takes.insert(m_request.takes.begin(), {m_models[model]->pinnedAddress, pattern});
    replan();
}

void HybridDraft::removeTake(size_t take) {
    m_request.takes.erase(m_request.takes.begin() + ptrdiff_t(take));
    replan();
}

void HybridDraft::setOptions(bool addMissing, uint64_t splitBytes) {
    m_request.addMissing = addMissing;
    m_request.splitBytes = splitBytes;
    if (!m_models.empty())
        replan();
}

void HybridDraft::replan() {
    std::vector<size_t> takers;
    takers.reserve(m_request.takes.size());
    for (size_t take = 0; take < m_request.takes.size(); ++take)
        takers.push_back(modelOfTake(take));
    m_planning.start(
        [storage = m_workspace.storage(), models = m_models, takers,
         request = m_request](Job& job) mutable -> Result<HybridPlan> {
            for (CheckpointPtr& model : models) {
                TS_ASSIGN(model, withWeights(storage, model, job.stopToken()));
            }
            std::vector<CheckpointPtr> donors(takers.size());
            std::transform(takers.begin(), takers.end(), donors.begin(), [&](size_t model) { return models[model]; });
            return planHybrid(*models.front(), donors, request);
        },
        [this](Result<HybridPlan> plan) {
            m_error = plan ? std::nullopt : std::optional(plan.error());
            if (plan)
                accept(std::move(*plan));
            emit changed();
        });
    emit changed();
}

void HybridDraft::accept(HybridPlan plan) {
    std::vector<bool> supplies(m_request.takes.size());
    std::vector<int> models(supplies.size());
    for (size_t take = 0; take < models.size(); ++take)
        models[take] = int(modelOfTake(take));
    m_origins.clear();
    for (const int take : plan.takeOf) {
        m_origins.push_back(take < 0 ? 0 : models[take]);
        if (take >= 0)
            supplies[take] = true;
    }
    // Painting over a rule leaves it with nothing to do, and so does a last rule that takes from the base.
    for (size_t take = supplies.size(); take-- > 0;)
        if (!supplies[take] || (take + 1 == m_request.takes.size() && models[take] == 0))
            m_request.takes.erase(m_request.takes.begin() + ptrdiff_t(take));
    m_plan = std::make_shared<const HybridPlan>(std::move(plan));
}

} // namespace tensorscope::gui
