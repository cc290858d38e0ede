// The factors for role and depth are fitted by tests/bench/priors.py to per-tensor divergences that were measured and
// published by Thireus, GGUF Tool Suite and its contributors.
#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/tensor_role.h>
#include <tensorscope/planning/mixing/sensitivity.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace tensorscope {

namespace {

/// Of all layers together. The next three are on the same scale.
constexpr double allLayers = 10;
constexpr double tiedHead = 8;
constexpr double untiedHead = 2;
constexpr double embedding = 0.3;
/// For norms, routers and the like, which are small, and which no quantizer trusts to fewer bits.
constexpr double delicate = 10;

struct Factor {
    std::string_view name;
    double value;
};

constexpr std::array<Factor, 23> roleFactors = {{
    {"attn_q", 0.59},         {"attn_q_a", 0.59},      {"attn_q_b", 0.59},       {"attn_k", 0.72},
    {"attn_k_b", 0.72},       {"attn_v", 0.98},        {"attn_v_b", 0.98},       {"attn_kv_a_mqa", 0.98},
    {"attn_qkv", 1.24},       {"attn_gate", 0.76},     {"attn_output", 0.93},    {"ssm_out", 0.93},
    {"ssm_alpha", 0.17},      {"ssm_beta", 0.17},      {"ffn_gate", 1.31},       {"ffn_up", 1.72},
    {"ffn_down", 1.88},       {"ffn_gate_exps", 1.07}, {"ffn_up_exps", 1.07},    {"ffn_down_exps", 1.47},
    {"ffn_gate_shexp", 0.73}, {"ffn_up_shexp", 0.73},  {"ffn_down_shexp", 0.73},
}};

struct DepthFactors {
    double first;
    double middle;
    double last;
};

constexpr DepthFactors attentionByDepth = {.first = 1.34, .middle = 1.05, .last = 0.71};
constexpr DepthFactors feedForwardByDepth = {.first = 1.30, .middle = 0.89, .last = 0.87};
/// What the first layer writes is most of the residual stream, and no later layer makes up for the last one's errors.
constexpr double ofFirstOutput = 1.64;
constexpr double ofLastFeedForward = 2.35;

double factorOfRole(std::string_view role) {
    if (role == "ffn_gate_up_exps")
        return factorOfRole("ffn_gate_exps") + factorOfRole("ffn_up_exps");
    const auto found = std::ranges::find(roleFactors, role, &Factor::name);
    return found == roleFactors.end() ? 1 : found->value;
}

double factorOfDepth(const DepthFactors& factors, double depth) {
    const double nearerEnd = depth < 0.5 ? factors.first : factors.last;
    return factors.middle * std::pow(nearerEnd / factors.middle, std::abs(2 * depth - 1));
}

double factorOfEdge(const TensorPlace& place, uint32_t lastLayer) {
    const std::string_view role = place.role;
    const bool writesStream = role.starts_with("ffn_down") || role == "attn_output" || role == "ssm_out";
    if (place.layer == 0U && writesStream)
        return ofFirstOutput;
    if (place.layer == lastLayer && role.starts_with("ffn_") && !role.ends_with("_exps"))
        return ofLastFeedForward;
    return 1;
}

/// The last layer of each stack that a token passes.
std::map<std::string_view, uint32_t> lastLayersOf(const Checkpoint& model, std::span<const TensorRole> roles) {
    std::map<std::string_view, uint32_t> lastLayers;
    for (const TensorRole& role : roles)
        if (role.place.layer)
            lastLayers[role.place.stack] = std::max(lastLayers[role.place.stack], *role.place.layer);
    const Hyperparameters sizes = hyperparametersOf(model);
    if (sizes.predictionLayers && sizes.layers > sizes.predictionLayers)
        lastLayers["blk"] =
            uint32_t(std::min<uint64_t>(lastLayers["blk"], *sizes.layers - *sizes.predictionLayers - 1));
    return lastLayers;
}

double factorInLayer(const TensorRole& role, uint32_t lastLayer) {
    // A layer that drafts further tokens changes the speed, and not the text.
    constexpr double ofDraftLayer = 0.1;
    if (*role.place.layer > lastLayer)
        return ofDraftLayer;
    const double depth = lastLayer > 0 ? double(*role.place.layer) / lastLayer : 0.5;
    const bool isFeedForward = role.group == RoleGroup::FeedForward || role.group == RoleGroup::Experts;
    const DepthFactors& byDepth = isFeedForward ? feedForwardByDepth : attentionByDepth;
    return factorOfRole(role.place.role) * factorOfDepth(byDepth, depth) * factorOfEdge(role.place, lastLayer);
}

} // namespace

double typicalErrorOf(const TensorType& type) {
    // Measured with ggml's quantizers. A type that interleaves rows has the error of the one that it is named after.
    static constexpr std::array<Factor, 25> measured = {{
        {"F32", 1e-15},     {"F16", 4.4e-8},    {"BF16", 2.8e-6},   {"Q8_0", 2.9e-5}, {"Q6_K", 3.0e-4},
        {"Q5_1", 1.1e-3},   {"Q5_K", 1.3e-3},   {"Q5_0", 1.6e-3},   {"Q4_1", 5.0e-3}, {"Q4_K", 5.1e-3},
        {"IQ4_NL", 5.6e-3}, {"IQ4_XS", 5.7e-3}, {"Q4_0", 6.7e-3},   {"NVFP4", 0.011}, {"MXFP4", 0.013},
        {"IQ3_S", 0.019},   {"Q3_K", 0.021},    {"IQ3_XXS", 0.033}, {"IQ2_S", 0.062}, {"Q2_K", 0.072},
        {"IQ2_XS", 0.090},  {"IQ2_XXS", 0.12},  {"IQ1_M", 0.20},    {"IQ1_S", 0.24},  {"TQ", 0.66},
    }};
    const auto found =
        std::ranges::find_if(measured, [&](const Factor& known) { return type.name.starts_with(known.name); });
    if (found != measured.end())
        return found->value;
    // Each bit leaves a quarter of the error, and the good ones among those types lie about this far above that.
    constexpr double usualExcess = 2.3;
    constexpr double worst = 0.66;
    return std::min(worst, usualExcess * std::pow(0.25, type.bitsPerWeight()));
}

std::optional<TensorIndex> headOf(const Checkpoint& model) {
    const TensorLookup lookup(model);
    const std::optional<TensorIndex> output = lookup.find("output.weight");
    return output ? output : lookup.find("token_embd.weight");
}

std::vector<double> sensitivitiesOf(const Checkpoint& model) {
    std::vector<TensorRole> roles;
    roles.reserve(model.tensors.size());
    for (const Tensor& tensor : model.tensors)
        roles.push_back(roleOf(tensor));
    const std::map<std::string_view, uint32_t> lastLayers = lastLayersOf(model, roles);

    std::vector<double> sensitivities(roles.size(), embedding);
    TensorIndices inLayers;
    double sum = 0;
    for (TensorIndex i = 0; i < roles.size(); ++i) {
        if (!roles[i].isQuantizable()) {
            sensitivities[i] = delicate;
        } else if (roles[i].place.layer) {
            sensitivities[i] = factorInLayer(roles[i], lastLayers.at(roles[i].place.stack));
            sum += sensitivities[i];
            inLayers.push_back(i);
        }
    }
    for (const TensorIndex index : inLayers)
        sensitivities[index] *= allLayers / sum;
    if (const std::optional<TensorIndex> head = headOf(model))
        sensitivities[*head] = roles[*head].function == TensorFunction::Embedding ? tiedHead : untiedHead;
    return sensitivities;
}

QString sensitivityCredit() {
    return fillIn(Tr::tr("How much each role and depth matters was learned from measurements by %1."),
                  "Thireus, GGUF Tool Suite and its contributors");
}

} // namespace tensorscope
