#include <tensorscope/planning/mixing/detail/base_choice.h>
#include <tensorscope/planning/mixing/detail/harm.h>
#include <tensorscope/planning/mixing/sensitivity.h>

#include <algorithm>
#include <cmath>

namespace tensorscope {

namespace {

/// A type that holds a model's own values exactly must still rank below a wider one.
constexpr double leastExcess = 1e-3;

/// The geometric mean of the two, where the measurement counts for more the more values it rests on. Otherwise the
/// choice would favour whichever version was lucky in a few rows.
double blend(double expected, double measured, double freedom, double freedomOfExpected) {
    return expected * std::pow(measured / expected, freedom / (freedom + freedomOfExpected));
}

/// What the tokens' scores are multiplied by. Some architectures state the divisor under the same key.
double scoreScaleOf(const Checkpoint& model) {
    const Value* stated = findValue(model.metadata, std::string(model.architecture()) + ".logit_scale");
    const double scale = stated ? stated->toDouble().value_or(1) : 1;
    return std::isnormal(scale) && scale > 0 ? std::min(scale, 1 / scale) : 1;
}

double sensitivityOfHead(const Checkpoint& model, double prior, double scoreVariance) {
    // Noise in the scores costs half its variance if no token stands out, and nothing if one is certain.
    constexpr double harmOfVariance = 0.26;
    const double scale = scoreScaleOf(model);
    // The bounds are for architectures that scale their scores in ways that the header does not state.
    return std::clamp(harmOfVariance * scale * scale * scoreVariance, prior / 4, prior * 32);
}

} // namespace

HarmEstimates::HarmEstimates(const Candidates& candidates, const MixSample& sample) {
    const Assignment& assignment = candidates.assignment;
    for (SourceIndex source = 0; source < assignment.sourceCount(); ++source)
        m_statesImatrix.push_back(statesImatrix(*assignment.source(source)));
    for (const double sensitivity : sensitivitiesOf(assignment.base()))
        m_tensors.push_back({.sensitivity = sensitivity});
    for (TensorIndex i = 0; i < m_tensors.size(); ++i) {
        const auto sampled = sample.tensors.find(assignment.base().tensors[i].name);
        if (sampled != sample.tensors.end())
            refine(candidates, i, sampled->second);
    }
}

double HarmEstimates::priorErrorOf(SourceIndex source, const Tensor& offer) const {
    constexpr double ofUnknownType = 0.1;
    constexpr double withoutImatrix = 1.25;
    if (!offer.type)
        return ofUnknownType;
    const bool hadImatrix = source < m_statesImatrix.size() && m_statesImatrix[source];
    // From eight bits on, quantizers do not look at it.
    const bool missesImatrix = !hadImatrix && offer.type->bitsPerWeight() < 8;
    return typicalErrorOf(*offer.type) * (missesImatrix ? withoutImatrix : 1);
}

std::vector<HarmEstimates::Measured> HarmEstimates::measuredOf(const Candidates& candidates, TensorIndex tensor,
                                                               const TensorSample& sample) const {
    const std::vector<Version>& versions = candidates.versions[tensor];
    // Any of a version's sources may be the one that was sampled.
    const auto isReference = [&](const Version& version) {
        return std::ranges::any_of(
            version, [&](SourceIndex source) { return candidates.addressOf(source) == sample.reference; });
    };
    const auto wasCompared = [&](SourceIndex source) { return sample.errors.contains(candidates.addressOf(source)); };
    const auto reference = std::ranges::find_if(versions, isReference);
    if (reference == versions.end())
        return {};
    const Tensor& ofReference = *candidates.assignment.offerOf(reference->front(), tensor);

    std::vector<Measured> measured;
    for (const Version& version : versions) {
        const auto compared = std::ranges::find_if(version, wasCompared);
        if (compared == version.end())
            continue;
        const double difference = sample.errors.at(candidates.addressOf(*compared));
        const Tensor& offer = *candidates.assignment.offerOf(version.front(), tensor);
        const double prior = priorErrorOf(version.front(), offer);
        // A difference holds the errors of both sides.
        const double excess = difference / (prior + priorErrorOf(reference->front(), ofReference));
        // Equal bytes in two files say nothing of their error.
        if (excess < leastExcess && offer.type == ofReference.type)
            continue;
        measured.push_back({.version = &version, .prior = prior, .excess = std::max(excess, leastExcess)});
    }
    return measured;
}

void HarmEstimates::refine(const Candidates& candidates, TensorIndex tensor, const TensorSample& sample) {
    // Tensors differ far more from each other than the types of one do from their usual ratios.
    constexpr double freedomOfTensor = 4;
    constexpr double freedomOfType = 50;

    const std::vector<Measured> measured = measuredOf(candidates, tensor, sample);
    double logarithms = 0;
    double inexact = 0;
    for (const Measured& version : measured) {
        if (version.excess > leastExcess) {
            logarithms += std::log(version.excess);
            ++inexact;
        }
    }
    const double usual =
        inexact > 0 ? blend(1, std::exp(logarithms / inexact), sample.freedom * inexact, freedomOfTensor) : 1;

    // The head's error is one of the scores. Another tensor's passes through layers that we know nothing of, and the
    // factors for role and depth already hold what is usual there, so its excess counts half.
    const bool reachesScores = sample.scoreVariance > 0;
    Estimate& estimate = m_tensors[tensor];
    estimate.excess = reachesScores ? usual : std::sqrt(usual);
    if (reachesScores)
        estimate.sensitivity =
            sensitivityOfHead(candidates.assignment.base(), estimate.sensitivity, sample.scoreVariance);
    for (const Measured& version : measured) {
        const double ofType = blend(1, version.excess / usual, sample.freedom, freedomOfType);
        for (const SourceIndex source : *version.version)
            estimate.errors[source] = version.prior * estimate.excess * ofType;
    }
}

double HarmEstimates::of(TensorIndex tensor, SourceIndex source, const Tensor& offer) const {
    const Estimate& estimate = m_tensors[tensor];
    const auto sampled = estimate.errors.find(source);
    const double error =
        sampled != estimate.errors.end() ? sampled->second : estimate.excess * priorErrorOf(source, offer);
    return estimate.sensitivity * error;
}

} // namespace tensorscope
