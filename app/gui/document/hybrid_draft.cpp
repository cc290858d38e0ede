#include "gui/document/hybrid_draft.h"

#include "gui/widgets/background.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/transfer/hybrids.h>

#include <cassert>

namespace tensorscope::gui {
namespace {

/// The number of models if none has that address.
size_t positionOf(const std::vector<CheckpointPtr>& models, const QString& pinnedAddress) {
    const auto hasAddress = [&](const CheckpointPtr& model) { return model->pinnedAddress == pinnedAddress; };
    return std::find_if(models.begin(), models.end(), hasAddress) - models.begin();
}

Result<HybridDraft::Outcome> outcomeOf(const Storage& storage, const std::vector<CheckpointPtr>& models,
                                       const HybridRequest& request, const std::stop_token& stop) {
    std::vector<CheckpointPtr> readable;
    for (const CheckpointPtr& model : models) {
        TS_ASSIGN(readable.emplace_back(), withWeights(storage, model, stop));
    }
    std::vector<int> modelOfTake;
    std::vector<CheckpointPtr> donors;
    for (const Take& take : request.takes) {
        const size_t model = positionOf(models, take.source);
        modelOfTake.push_back(int(model));
        donors.push_back(readable[model]);
    }

    HybridDraft::Outcome outcome{.labels = distinctLabels(models)};
    TS_ASSIGN(outcome.plan, planHybrid(*readable.front(), donors, request));
    outcome.grid = std::make_shared<const ModelGrid>(gridOf(*outcome.plan.preview));
    outcome.isIdle = idleTakesOf(request, donors, outcome.plan);
    for (const int take : outcome.plan.takeOf)
        outcome.origins.push_back(take < 0 ? 0 : modelOfTake[take]);
    return outcome;
}

} // namespace

size_t HybridDraft::State::include(const CheckpointPtr& model) {
    const size_t position = positionOf(models, model->pinnedAddress);
    if (position == models.size())
        models.push_back(model);
    return position;
}

bool HybridDraft::suits(const Checkpoint& base) {
    const ModelKind kind = modelKindOf(base);
    return !base.tensors.empty() && hasParameters(kind) && kind != ModelKind::Pack;
}

HybridDraft::HybridDraft(Document& document) : Draft(document, viewId) {
    m_state.models = {document.opened()->checkpoint};
    m_state.request.base = document.model().pinnedAddress;
    m_labels = distinctLabels(m_state.models);
}

size_t HybridDraft::modelOfTake(size_t take) const {
    const size_t model = positionOf(m_state.models, m_state.request.takes[take].source);
    assert(model < m_state.models.size());
    return model;
}

bool HybridDraft::isIdle(size_t take) const {
    const bool isCurrent = m_outcome && !m_error && !m_planning.isRunning();
    return isCurrent && m_outcome->isIdle[take];
}

void HybridDraft::setBrush(size_t model) {
    assert(model < m_state.models.size());
    m_brush = model;
    emit changed();
}

void HybridDraft::openDonors(const QStringList& addresses, const std::function<void(const Donors&)>& then) {
    const auto open = [storage = document().storage(), base = m_state.models.front(),
                       addresses](Job& job) -> Result<Donors> {
        TS_ASSIGN(Donors donors, openModels(storage, addresses, job.stopToken()));
        Assignment assignment(base);
        for (const CheckpointPtr& donor : donors)
            TS_TRY(assignment.addSource(donor));
        return donors;
    };
    QStringList shown;
    for (const QString& address : addresses)
        shown << publicAddress(address);
    m_opening += shown;
    emit changed();
    runAlongside(this, open, [this, shown, then](const Result<Donors>& donors) {
        for (const QString& address : shown)
            m_opening.removeOne(address);
        if (donors) {
            for (const CheckpointPtr& donor : *donors)
                document().addInputs(donor->inputs);
            then(*donors);
        } else {
            emit donorRefused(donors.error());
        }
        emit changed();
    });
}

void HybridDraft::addDonor(const QString& address, const std::string& pattern) {
    openDonors({address}, [this, pattern](const Donors& donors) {
        State state = m_state;
        const size_t donor = state.include(donors.front());
        if (!pattern.empty())
            state.request.takes.insert(state.request.takes.begin(),
                                       {.source = state.models[donor]->pinnedAddress, .pattern = pattern});
        step(fillIn(Tr::tr("Add the donor %1"), distinctLabels(state.models).at(qsizetype(donor))), state);
        m_brush = donor;
        // The selection has had its turn, and would only fade the result.
        if (!pattern.empty())
            document().selection().set({});
    });
}

void HybridDraft::removeDonor(size_t model) {
    assert(model > 0 && model < m_state.models.size());
    State state = m_state;
    const QString address = state.models[model]->pinnedAddress;
    std::erase_if(state.request.takes, [&](const Take& take) { return take.source == address; });
    state.models.erase(state.models.begin() + ptrdiff_t(model));
    step(fillIn(Tr::tr("Remove the donor %1"), m_labels.at(qsizetype(model))), state);
}

void HybridDraft::take(const std::string& pattern) {
    const Take take{.source = m_state.models[m_brush]->pinnedAddress, .pattern = pattern};
    State state = m_state;
    // The same rule further down could never apply again.
    std::erase(state.request.takes, take);
    state.request.takes.insert(state.request.takes.begin(), take);
    step(fillIn(Tr::tr("Paint with %1"), m_labels.at(qsizetype(m_brush))), state);
}

Status HybridDraft::takeTyped(const std::string& pattern) {
    for (const size_t model : {size_t(0), m_brush}) {
        TS_ASSIGN(const TensorIndices matches, select(*m_state.models[model], {.patterns = {pattern}}));
        if (matches.empty())
            continue;
        take(pattern);
        return {};
    }
    return fail(ErrorCode::NotFound, fillIn(Tr::tr("\"%1\" matches no tensor."), pattern));
}

void HybridDraft::removeTake(size_t take) {
    assert(take < m_state.request.takes.size());
    State state = m_state;
    state.request.takes.erase(state.request.takes.begin() + ptrdiff_t(take));
    step(Tr::tr("Remove rule"), state);
}

void HybridDraft::setAddMissing(bool addMissing) {
    State state = m_state;
    state.request.addMissing = addMissing;
    step(Tr::tr("Add tensors that the base lacks"), state);
}

void HybridDraft::setSplitBytes(uint64_t splitBytes) {
    State state = m_state;
    state.request.splitBytes = splitBytes;
    const bool continuesLast = true;
    step(Tr::tr("Shard size"), state, continuesLast);
}

void HybridDraft::load(const HybridRequest& plan, const QString& planFile) {
    document().addInputs({planFile});
    QStringList addresses;
    for (const Take& take : plan.takes)
        addresses << take.source;
    addresses.removeDuplicates();
    openDonors(addresses, [this, plan, addresses](const Donors& donors) {
        State state{.models = {m_state.models.front()}, .request = plan};
        state.request.base = m_state.request.base;
        for (Take& take : state.request.takes) {
            const size_t donor = state.include(donors[addresses.indexOf(take.source)]);
            take.source = state.models[donor]->pinnedAddress;
        }
        step(Tr::tr("Open the plan"), state);
        m_brush = state.models.size() - 1;
        markSaved(state.request);
    });
}

void HybridDraft::step(const QString& title, const State& state, bool continuesLast) {
    if (state.models == m_state.models && state.request == m_state.request)
        return;
    perform({.title = title,
             .apply = [this, state] { restore(state); },
             .revert = [this, before = m_state] { restore(before); },
             .continuesLast = continuesLast});
}

void HybridDraft::restore(const State& state) {
    // The brush stays on its model, unless that goes or the first donor comes.
    const size_t brush = positionOf(state.models, m_state.models[m_brush]->pinnedAddress);
    const bool keepsBrush = brush < state.models.size() && m_state.models.size() > 1;
    m_brush = keepsBrush ? brush : state.models.size() - 1;
    m_state = state;
    m_labels = distinctLabels(m_state.models);
    replan();
}

void HybridDraft::replan() {
    const bool changesNothing = m_state.request.takes.empty() && m_state.request.splitBytes == 0;
    if (changesNothing) {
        m_planning.abandon();
        m_outcome.reset();
        m_error.reset();
        emit changed();
        return;
    }
    const auto plan = [storage = document().storage(), state = m_state](Job& job) {
        return outcomeOf(storage, state.models, state.request, job.stopToken());
    };
    m_planning.start(plan, [this](Result<Outcome> outcome) {
        m_error.reset();
        if (outcome)
            m_outcome = std::move(*outcome);
        else
            m_error = outcome.error();
        emit changed();
    });
    emit changed();
}

HybridRequest HybridDraft::finalRequest() const {
    HybridRequest request = m_state.request;
    request.takes.clear();
    for (size_t take = 0; take < m_state.request.takes.size(); ++take)
        if (!isIdle(take))
            request.takes.push_back(m_state.request.takes[take]);
    if (request.output.isEmpty())
        request.output = document().preferences().suggestedPath(document().model().fallbackName + "-hybrid.gguf");
    return request;
}

void HybridDraft::markSaved(const HybridRequest& request) {
    m_savedRequest = request;
    emit changed();
}

void HybridDraft::build() {
    const auto onFate = [self = QPointer(this), built = m_state.request, savedBefore = m_savedRequest](Fate fate) {
        if (self && fate != Fate::Unwritten)
            self->markSaved(built);
        else if (self && self->m_savedRequest == built)
            self->markSaved(savedBefore);
    };
    document().orderTransfer({.request = finalRequest(), .onFate = onFate});
}

void HybridDraft::savePlan(const QString& path) {
    document().saveText(path, encodeRequest(finalRequest()), [this, saved = m_state.request] { markSaved(saved); });
}

QString HybridDraft::unsavedWork() const {
    const std::vector<Take>& takes = m_state.request.takes;
    if (takes.empty() || m_state.request == m_savedRequest)
        return {};
    return Tr::tr("A hybrid of %Ln rule(s)", nullptr, pluralCount(takes.size()));
}

} // namespace tensorscope::gui
