#include <tensorscope/model/companions.h>
#include <tensorscope/model/tensor_role.h>

#include <algorithm>
#include <array>

namespace tensorscope {

namespace {

using Words = std::initializer_list<std::string_view>;

bool mentions(std::string_view text, Words words) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool endsWithAny(std::string_view text, Words endings) {
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) { return text.ends_with(ending); });
}

std::string lowerCase(std::string_view text) {
    return QByteArrayView(text).toByteArray().toLower().toStdString();
}

/// `role` is in lower case.
bool mentionsNorm(std::string_view role) {
    const bool isBatchNorm = role.starts_with("bn") || mentions(role, {".bn", "_bn"});
    return mentions(role, {"norm", "ln_", "_ln"}) || role.starts_with("ln") || isBatchNorm;
}

/// A diffusion model computes a norm's scale and shift with a matrix, as in "norm1.linear".
bool isMatrixInsideNorm(std::string_view role) {
    const size_t norm = role.rfind("norm");
    return mentions(role, {"adaln_modulation"}) ||
           (norm != std::string_view::npos && mentions(role.substr(norm), {"linear", ".emb"}));
}

bool holdsIntegers(const Tensor& tensor) {
    // The block types IQ… start with an I too.
    if (!tensor.type || tensor.type->blockElements > 1)
        return false;
    const std::string_view type = tensor.type->name;
    return type.starts_with('I') || type.starts_with('U') || type == "BOOL";
}

/// `role` is in lower case.
TensorFunction functionOfMatrix(std::string_view role, RoleGroup group) {
    if (endsWithAny(role, {"token_embd", "embed_tokens", "tok_embeddings", "word_embeddings", "wte"}))
        return TensorFunction::Embedding;
    if (role == "output" || role.ends_with("lm_head"))
        return TensorFunction::Output;
    if (endsWithAny(role, {"ffn_gate_inp", "mlp.gate", "moe.gate", "mlp.router"}))
        return TensorFunction::Router;
    if (group == RoleGroup::StateSpace && (mentions(role, {"conv1d"}) || role.ends_with(".conv")))
        return TensorFunction::Convolution;
    return TensorFunction::Projection;
}

TensorFunction functionOf(const Tensor& tensor, const TensorRole& role) {
    if (tensor.name.ends_with("bias"))
        return TensorFunction::Bias;
    if (tensor.parametersPerElement == 0)
        return TensorFunction::Scale;
    if (tensor.parametersPerElement != 1)
        return functionOfMatrix(lowerCase(role.place.role), role.group);
    if (holdsIntegers(tensor))
        return TensorFunction::Indices;
    if (weightNameFor(tensor.name))
        return TensorFunction::Scale;
    if (role.group == RoleGroup::Norms)
        return TensorFunction::Norm;
    // A table such as ssm_a has two dimensions, but is no layer's weight.
    const bool isWeight = tensor.name.ends_with("weight") || role.isRoutedExpert;
    const bool isMatrix = tensor.elements > tensor.rowWidth();
    if (isWeight && isMatrix)
        return functionOfMatrix(lowerCase(role.place.role), role.group);
    return TensorFunction::Parameters;
}

} // namespace

bool TensorRole::isQuantizable() const {
    return function == TensorFunction::Projection || function == TensorFunction::Embedding ||
           function == TensorFunction::Output;
}

TensorRole roleOf(const Tensor& tensor) {
    TensorRole role{.place = placeOf(tensor.name)};
    role.group = role.place.expert ? RoleGroup::Experts : groupOf(role.place.role);
    role.isRoutedExpert = role.place.expert || tensor.expertCount() > 0;
    role.function = functionOf(tensor, role);
    return role;
}

bool holdsWeights(const Tensor& tensor) {
    if (tensor.dims.size() < 2)
        return false;
    // The zero points of symmetric codes are all zeros.
    if (tensor.parametersPerElement == 0)
        return false;
    const TensorFunction function = roleOf(tensor).function;
    return function != TensorFunction::Bias && function != TensorFunction::Indices;
}

// The first rule that fits wins: attn_norm is a norm, and ffn_up_exps belongs to the experts.
RoleGroup groupOf(std::string_view role) {
    const std::string name = lowerCase(role);
    if (mentionsNorm(name))
        return isMatrixInsideNorm(name) ? RoleGroup::Other : RoleGroup::Norms;
    // Gemma 3n's router mixes a dense model's streams.
    if (mentions(name, {"altup"}))
        return RoleGroup::Other;
    if (mentions(name, {"_exps", "exp_", "expert", "shexp", "chexp", "gate_inp", "router", "moe"}) ||
        name.starts_with("mlp.gate.e_"))
        return RoleGroup::Experts;
    if (mentions(name, {"ssm", "shortconv", "mamba"}))
        return RoleGroup::StateSpace;
    if (mentions(name, {"attn", "attention", "indexer", "time_mix", "qkv"}))
        return RoleGroup::Attention;
    if (mentions(name, {"ffn", "mlp", "feed_forward", "dense", "channel_mix", "fc1", "fc2", ".ff.", "_ff_"}) ||
        name.starts_with("ff.") || name.starts_with("ff_"))
        return RoleGroup::FeedForward;
    return RoleGroup::Other;
}

int displayOrder(RoleGroup group) {
    constexpr std::array order = {RoleGroup::Attention, RoleGroup::StateSpace, RoleGroup::FeedForward,
                                  RoleGroup::Experts,   RoleGroup::Norms,      RoleGroup::Other};
    return int(std::find(order.begin(), order.end(), group) - order.begin());
}

std::string_view groupName(RoleGroup group) {
    switch (group) {
    case RoleGroup::Attention: return "attention";
    case RoleGroup::StateSpace: return "state-space";
    case RoleGroup::FeedForward: return "feed-forward";
    case RoleGroup::Experts: return "experts";
    case RoleGroup::Norms: return "norms";
    case RoleGroup::Other: break;
    }
    return "other";
}

QString groupTitle(RoleGroup group) {
    switch (group) {
    case RoleGroup::Attention: return Tr::tr("Attention");
    case RoleGroup::StateSpace: return Tr::tr("State space");
    case RoleGroup::FeedForward: return Tr::tr("Feed-forward");
    case RoleGroup::Experts: return Tr::tr("Experts");
    case RoleGroup::Norms: return Tr::tr("Norms");
    case RoleGroup::Other: break;
    }
    return Tr::tr("Other");
}

std::string_view functionName(TensorFunction function) {
    switch (function) {
    case TensorFunction::Projection: return "projection";
    case TensorFunction::Embedding: return "embedding";
    case TensorFunction::Output: return "output";
    case TensorFunction::Router: return "router";
    case TensorFunction::Convolution: return "convolution";
    case TensorFunction::Norm: return "norm";
    case TensorFunction::Bias: return "bias";
    case TensorFunction::Scale: return "scale";
    case TensorFunction::Indices: return "indices";
    case TensorFunction::Parameters: break;
    }
    return "parameters";
}

} // namespace tensorscope
