#include <tensorscope/model/tensor_role.h>
#include <tensorscope/planning/mixing/detail/row_errors.h>
#include <tensorscope/planning/mixing/detail/strangers.h>
#include <tensorscope/planning/mixing/sensitivity.h>

#include <algorithm>
#include <set>

namespace tensorscope {

namespace {

void addSpreadOut(TensorIndices& chosen, const TensorIndices& all, size_t wanted) {
    const size_t count = std::min(wanted, all.size());
    for (size_t i = 0; i < count; ++i)
        chosen.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
}

TensorIndices probesOf(const Checkpoint& model) {
    constexpr size_t matrixProbes = 8;
    // Norms are not quantized, so they show a fine-tune that the matrices hide under their error.
    constexpr size_t normProbes = 4;
    TensorIndices matrices;
    TensorIndices norms;
    for (TensorIndex i = 0; i < model.tensors.size(); ++i) {
        const TensorFunction function = roleOf(model.tensors[i]).function;
        if (function == TensorFunction::Projection)
            matrices.push_back(i);
        else if (function == TensorFunction::Norm)
            norms.push_back(i);
    }
    TensorIndices probes;
    addSpreadOut(probes, matrices, matrixProbes);
    addSpreadOut(probes, norms, normProbes);
    return probes;
}

/// The most that two quantizations of the same values differ by.
double toleranceOf(const TensorType& a, const TensorType& b) {
    // An imatrix gives up the columns that matter little, and a conversion may have passed through BF16.
    constexpr double slack = 4;
    constexpr double ofConversion = 1e-5;
    // Unrelated values differ by about two.
    return std::clamp(slack * (typicalErrorOf(a) + typicalErrorOf(b)), ofConversion, 1.0);
}

} // namespace

Probes::Probes(const Candidates& candidates, uint64_t sampleBytes) : m_candidates(candidates) {
    constexpr uint64_t fewestValues = 256;
    if (candidates.assignment.sourceCount() > 1)
        m_tensors = probesOf(candidates.assignment.base());
    while (m_valuesEach > fewestValues && costOfReading().bytes > sampleBytes / 20)
        m_valuesEach /= 2;
    if (costOfReading().bytes > sampleBytes / 2)
        m_tensors.clear();
    m_cost = costOfReading();
}

uint64_t Probes::countOf(TensorIndex tensor) const {
    return std::min(m_valuesEach, m_candidates.assignment.base().tensors[tensor].elements);
}

SampleCost Probes::costOfReading() const {
    SampleCost cost;
    for (SourceIndex source = 0; source < m_candidates.assignment.sourceCount(); ++source)
        for (const TensorIndex tensor : m_tensors)
            if (m_candidates.assignment.offerOf(source, tensor) && m_candidates.readerOf(source, tensor))
                m_candidates.addRead(cost, source, tensor, 0, countOf(tensor));
    return cost;
}

Result<Probes::Values> Probes::read(int threads, const std::stop_token& stop) const {
    Values values(m_candidates.assignment.sourceCount(), std::vector<std::vector<float>>(m_tensors.size()));
    const auto readOne = [&](size_t i, const std::stop_token& halt) -> Status {
        const auto source = SourceIndex(i / m_tensors.size());
        const size_t probe = i % m_tensors.size();
        const TensorIndex tensor = m_tensors[probe];
        if (!m_candidates.assignment.offerOf(source, tensor) || !m_candidates.readerOf(source, tensor))
            return {};
        TS_ASSIGN(values[source][probe], readFinite(m_candidates, source, tensor, {{{0, countOf(tensor)}}}, halt));
        return {};
    };
    TS_TRY(parallelFor(values.size() * m_tensors.size(), threads, stop, readOne));
    return values;
}

bool Probes::disagree(const Values& values, SourceIndex a, SourceIndex b) const {
    struct Tally {
        size_t compared = 0;
        size_t different = 0;
    };

    Tally matrices;
    Tally norms;
    for (size_t probe = 0; probe < m_tensors.size(); ++probe) {
        if (values[a][probe].empty() || values[b][probe].empty())
            continue;
        const Tensor& ofA = *m_candidates.assignment.offerOf(a, m_tensors[probe]);
        const Tensor& ofB = *m_candidates.assignment.offerOf(b, m_tensors[probe]);
        Tally& tally = roleOf(ofA).function == TensorFunction::Norm ? norms : matrices;
        ++tally.compared;
        if (plainErrorOf(values[a][probe], values[b][probe]) > toleranceOf(*ofA.type, *ofB.type))
            ++tally.different;
    }
    // One damaged tensor does not make another model.
    return matrices.different * 4 > matrices.compared || norms.different * 2 > norms.compared;
}

Result<QStringList> Probes::findStrangers(const CheckpointPtr& chosen, int threads, const std::stop_token& stop) const {
    TS_ASSIGN(const Values values, read(threads, stop));
    std::vector<std::set<SourceIndex>> opponents(values.size());
    for (SourceIndex a = 0; a < values.size(); ++a) {
        for (SourceIndex b = 0; b < a; ++b) {
            if (disagree(values, a, b)) {
                opponents[a].insert(b);
                opponents[b].insert(a);
            }
        }
    }

    QStringList strangers;
    const auto expel = [&](SourceIndex source) {
        strangers << m_candidates.addressOf(source);
        for (const SourceIndex opponent : std::exchange(opponents[source], {}))
            opponents[opponent].erase(source);
    };
    for (SourceIndex source = 0; source < values.size(); ++source)
        while (m_candidates.assignment.source(source) == chosen && !opponents[source].empty())
            expel(*opponents[source].begin());
    // Coarse types agree with near relatives too, so the sources do not fall into groups. Of equals, the later goes.
    const auto hasFewer = [](const auto& a, const auto& b) { return a.size() < b.size(); };
    while (true) {
        const auto worst = std::max_element(opponents.rbegin(), opponents.rend(), hasFewer);
        if (worst->empty())
            return strangers;
        expel(SourceIndex(&*worst - opponents.data()));
    }
}

} // namespace tensorscope
