#include "gui/document/hybrid_draft.h"

#include "gui/widgets/background.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/planning/mixing/mix_tables.h>
#include <tensorscope/transfer/hybrids.h>

#include <cassert>

namespace tensorscope::gui {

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

HybridDraft::HybridDraft(Document& document) : Draft(document, viewId), m_supply(document.part<MixSupply>()) {
    connect(&m_supply, &MixSupply::mixerChanged, this, &HybridDraft::planNow);
    m_state.models = {document.opened()->checkpoint};
    m_state.request.base = document.model().pinnedAddress;
    m_labels = distinctLabels(m_state.models);
}

size_t HybridDraft::modelOfTake(size_t take) const {
    const size_t model = positionOf(m_state.models, m_state.request.takes[take].source);
    assert(model < m_state.models.size());
    return model;
}

bool HybridDraft::isCurrent() const {
    const bool awaitsMixer = m_state.mix && !m_supply.mixer();
    return !m_error && !m_planning.isRunning() && !awaitsMixer;
}

bool HybridDraft::isReady() const {
    return isCurrent() && m_opening.isEmpty();
}

bool HybridDraft::isIdle(size_t take) const {
    return m_outcome && isCurrent() && m_outcome->isIdle[take];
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

void HybridDraft::startMix() {
    m_supply.gather(m_state.models, [this](const Result<MixSupply::Gathered>& gathered) {
        if (!gathered) {
            emit donorRefused(gathered.error());
            return;
        }
        State state = m_state;
        for (const CheckpointPtr& model : gathered->models) {
            state.include(model);
            document().addInputs(model->inputs);
        }
        state.mix = {.fileBytes = gathered->fileBytes};
        step(Tr::tr("Mix to a size"), state);
    });
}

void HybridDraft::stopMix() {
    State state = m_state;
    state.mix.reset();
    step(Tr::tr("Stop mixing"), state);
}

void HybridDraft::setMixBytes(uint64_t fileBytes) {
    using namespace std::chrono_literals;
    assert(m_state.mix);
    State state = m_state;
    state.mix->fileBytes = fileBytes;
    const bool continuesLast = !m_burstEnds.hasExpired();
    m_burstEnds.setRemainingTime(1s);
    step(Tr::tr("Size of the mix"), state, continuesLast);
}

void HybridDraft::setMixRuntime(Dialect runtime) {
    assert(m_state.mix);
    State state = m_state;
    state.mix->runtime = runtime;
    step(Tr::tr("Program to run the mix"), state);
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
        markSaved(state);
    });
}

void HybridDraft::step(const QString& title, const State& state, bool continuesLast) {
    if (state == m_state)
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
    const bool onlySizeChanges = state.mix && m_state.mix && state.mix->runtime == m_state.mix->runtime &&
                                 state.models == m_state.models && state.request == m_state.request;
    m_state = state;
    m_labels = distinctLabels(m_state.models);
    // If each move of the slider displaced the last one's plan, a slow plan would never show during a drag.
    if (onlySizeChanges && m_planning.isRunning()) {
        m_isOvertaken = true;
        emit changed();
        return;
    }
    if (m_state.mix)
        m_supply.follow(m_state.models, m_state.mix->runtime);
    else
        m_supply.follow({}, Dialect::Upstream);
    planNow();
}

void HybridDraft::replan() {
    if (m_state.mix && !m_supply.mixer())
        m_supply.retry();
    planNow();
}

void HybridDraft::planNow() {
    m_isOvertaken = false;
    const MixerPtr mixer = m_state.mix ? m_supply.mixer() : nullptr;
    const bool changesNothing = !m_state.mix && m_state.request.takes.empty() && m_state.request.splitBytes == 0;
    if (changesNothing) {
        m_planning.abandon();
        m_outcome.reset();
        m_error.reset();
    } else if (m_state.mix && !mixer) {
        m_planning.abandon();
        m_error = m_supply.error();
    } else {
        const auto plan = [storage = document().storage(), state = m_state, mixer](Job& job) {
            const uint64_t mixBytes = state.mix ? state.mix->fileBytes : 0;
            return outcomeOf(storage, state.models, state.request, mixer.get(), mixBytes, job.stopToken());
        };
        m_planning.start(plan, [this](Result<HybridOutcome> outcome) {
            m_error.reset();
            if (outcome)
                m_outcome = std::move(*outcome);
            else
                m_error = outcome.error();
            if (m_isOvertaken)
                planNow();
            else
                emit changed();
        });
    }
    emit changed();
}

QString HybridDraft::suggestedName() const {
    const QString& baseName = document().model().fallbackName;
    if (!m_outcome || !m_outcome->mixed)
        return baseName + "-hybrid.gguf";
    return mixFileName(baseName, totalsOf(*m_outcome->plan.preview).bitsPerWeight());
}

HybridRequest HybridDraft::finalRequest() const {
    const HybridRequest& planned = m_outcome && isCurrent() ? m_outcome->request : m_state.request;
    HybridRequest request = planned;
    request.takes.clear();
    for (size_t take = 0; take < planned.takes.size(); ++take)
        if (!isIdle(take))
            request.takes.push_back(planned.takes[take]);
    if (request.output.isEmpty())
        request.output = document().preferences().suggestedPath(suggestedName());
    return request;
}

void HybridDraft::markSaved(const State& state) {
    m_saved = state;
    emit changed();
}

void HybridDraft::build() {
    const auto onFate = [self = QPointer(this), built = m_state, savedBefore = m_saved](Fate fate) {
        if (self && fate != Fate::Unwritten)
            self->markSaved(built);
        else if (self && self->m_saved == built)
            self->markSaved(savedBefore);
    };
    document().orderTransfer({.request = finalRequest(), .onFate = onFate});
}

void HybridDraft::savePlan(const QString& path) {
    document().saveText(path, encodeRequest(finalRequest()), [this, saved = m_state] { markSaved(saved); });
}

QString HybridDraft::unsavedWork() const {
    const std::vector<Take>& takes = m_state.request.takes;
    const bool isSaved = m_state.request == m_saved.request && m_state.mix == m_saved.mix;
    // A mix without rules is made again with one click and its size.
    if (takes.empty() || isSaved)
        return {};
    return Tr::tr("A hybrid of %Ln rule(s)", nullptr, pluralCount(takes.size()));
}

} // namespace tensorscope::gui
