#include <tensorscope/core/limits.h>
#include <tensorscope/planning/memory/detail/layer_shapes.h>

namespace tensorscope {

namespace {

using Window = Architecture::Window;
using State = Architecture::State;
using Prediction = Architecture::Prediction;

constexpr const char* windowPatternKey = "attention.sliding_window_pattern";

/// The keys of a model's architecture.
class Keys {
public:
    explicit Keys(const Checkpoint& header) : m_header(header) {}

    std::string fullName(const char* name) const { return std::string(m_header.architecture()) + '.' + name; }

    const Value* find(const char* name) const { return findValue(m_header.metadata, fullName(name)); }

    /// No larger than a size may be, so that products of three do not overflow.
    uint64_t size(const char* name, uint64_t otherwise = 0) const {
        return std::min(findUnsigned(m_header.metadata, fullName(name)).value_or(otherwise), limits::layerWidth);
    }

private:
    const Checkpoint& m_header;
};

struct RecurrentShape {
    uint64_t stateLength = 0;
    uint64_t convolutionWidth = 0;
};

RecurrentShape recurrentShapeOf(const Keys& keys, uint64_t embedding, uint64_t heads) {
    if (const uint64_t headSize = keys.size("wkv.head_size"))
        return {.stateLength = embedding * (keys.size("token_shift_count", 2) + headSize),
                .convolutionWidth = embedding};
    if (const uint64_t taps = keys.size("shortconv.l_cache"))
        return {.stateLength = embedding * (taps - 1), .convolutionWidth = embedding};

    // A convolution remembers all its inputs but the present one.
    const uint64_t remembered = std::max<uint64_t>(keys.size("ssm.conv_kernel"), 1) - 1;
    if (const uint64_t headLength = keys.size("kda.head_dim")) {
        const uint64_t width = 3 * heads * headLength;
        return {.stateLength = remembered * width + heads * headLength * headLength, .convolutionWidth = width};
    }
    const uint64_t inner = keys.size("ssm.inner_size");
    const uint64_t state = keys.size("ssm.state_size");
    const uint64_t width = inner + 2 * keys.size("ssm.group_count") * state;
    return {.stateLength = remembered * width + inner * state, .convolutionWidth = width};
}

/// Zero for none.
uint64_t windowLengthOf(const Hyperparameters& sizes, const Architecture& rules) {
    const bool isOtherSize = rules.windowedLayerCount != 0 && rules.windowedLayerCount != sizes.layers;
    if (rules.window == Window::None || isOtherSize)
        return 0;
    const uint64_t stated = sizes.slidingWindow.value_or(rules.defaultWindow);
    if (stated > 0 && rules.fixedWindow > 0)
        return rules.fixedWindow;
    return std::min(stated, limits::contextTokens);
}

bool isSet(const ValueView& flag) {
    return flag.encoded().find_first_not_of('\0') != std::string_view::npos;
}

bool hasWindow(const Keys& keys, const Architecture& rules, uint64_t layer) {
    if (rules.window == Window::Periodic) {
        const uint64_t period = keys.size(windowPatternKey, rules.period);
        const uint64_t fullPosition = rules.periodStartsFull ? 0 : period - 1;
        return period == 0 || layer % period != fullPosition;
    }
    if (rules.window == Window::Listed) {
        const Value* pattern = keys.find(windowPatternKey);
        if (!pattern || pattern->type() != ValueType::Array)
            return pattern && isSet(*pattern);
        const ArrayView flags(*pattern, layer + 1);
        return layer < flags.size() && isSet(flags[layer]);
    }
    return rules.window == Window::EveryLayer;
}

struct Mixing {
    bool attends = false;
    bool recurs = false;
};

Mixing mixingOf(const Keys& keys, const Hyperparameters& sizes, const Architecture& rules, uint64_t layer) {
    const bool hasHeads = sizes.keyValueHeads.at(layer).value_or(0) > 0;
    switch (rules.state) {
    case State::EveryLayer: return {.recurs = true};
    case State::BesideAttention: return {.attends = hasHeads, .recurs = true};
    case State::WithoutHeadsOrFeedForward:
        if (sizes.feedForwardLength.at(layer).value_or(0) > 0)
            return {};
        [[fallthrough]];
    case State::WithoutHeads: return {.attends = hasHeads, .recurs = !hasHeads};
    case State::BetweenAttention: {
        constexpr uint64_t usualInterval = 4;
        const uint64_t interval = std::max<uint64_t>(keys.size("full_attention_interval", usualInterval), 1);
        const bool attends = (layer + 1) % interval == 0;
        return {.attends = attends, .recurs = !attends};
    }
    case State::None: break;
    }
    return {.attends = hasHeads};
}

uint64_t layersWithOwnCache(const Keys& keys, uint64_t layers, const Architecture& rules) {
    if (rules.hasNoCache)
        return 0;
    if (rules.sharesCache)
        return layers - std::min(keys.size("attention.shared_kv_layers"), layers);
    return rules.cachedLayers > 0 ? rules.cachedLayers : layers;
}

Status checkAttention(const LayerShape& shape, uint64_t layer) {
    const uint64_t largest = std::max({shape.heads, shape.keyValueHeads, shape.keyLength, shape.valueLength});
    if (shape.keyLength == 0 || largest > limits::layerWidth)
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The metadata gives layer %1 no usable number or length of heads."), layer));
    return {};
}

} // namespace

Architecture guessArchitecture(const Checkpoint& header) {
    const Keys keys(header);
    Architecture rules{.prediction = Prediction::LoadedWithoutCache, .sharesCache = true};
    // `sliding_window` alone says nothing: many models have the key and no window.
    if (const Value* pattern = keys.find(windowPatternKey))
        rules.window = pattern->type() == ValueType::Array ? Window::Listed : Window::Periodic;
    if (keys.find("full_attention_interval"))
        rules.state = State::BetweenAttention;
    else if (recurrentShapeOf(keys, 1, 1).stateLength > 0)
        rules.state = State::WithoutHeads;
    return rules;
}

Status readLayerShapes(const Checkpoint& header, const Hyperparameters& sizes, const Architecture& rules,
                       MemoryModel& model) {
    const Keys keys(header);
    const uint64_t layers = *sizes.layers;
    const bool isOrdinary = rules.prediction == Prediction::Ordinary;
    const uint64_t runLayers = layers - (isOrdinary ? 0 : std::min(sizes.predictionLayers.value_or(0), layers));
    const uint64_t cachedLayers = layersWithOwnCache(keys, layers, rules);
    const uint64_t firstHeads = std::min(sizes.heads.at(0).value_or(0), limits::layerWidth);
    const RecurrentShape recurrent = recurrentShapeOf(keys, model.embeddingLength, firstHeads);
    model.slidingWindow = windowLengthOf(sizes, rules);
    model.cachesValues = keys.size("attention.key_length_mla") == 0;

    for (uint64_t layer = 0; layer < layers; ++layer) {
        LayerShape& shape = model.layers.emplace_back();
        shape.isRun = layer < runLayers;
        shape.heads = sizes.heads.at(layer).value_or(0);
        shape.keyValueHeads = sizes.keyValueHeads.at(layer).value_or(0);
        shape.keyLength = sizes.keyLength.value_or(0);
        shape.valueLength = sizes.valueLength.value_or(0);

        const Mixing mixing = shape.isRun ? mixingOf(keys, sizes, rules, layer) : Mixing{.attends = true};
        if (mixing.recurs) {
            shape.stateLength = recurrent.stateLength;
            shape.convolutionWidth = recurrent.convolutionWidth;
        }
        if (!mixing.attends || !sizes.keyValueHeads.isKnown())
            continue;
        shape.attention = LayerShape::Attention::Full;
        if (model.slidingWindow > 0 && hasWindow(keys, rules, layer)) {
            shape.attention = LayerShape::Attention::Window;
            shape.keyLength = keys.size("attention.key_length_swa", shape.keyLength);
            shape.valueLength = keys.size("attention.value_length_swa", shape.valueLength);
        }
        shape.ownsCache = layer < cachedLayers && (shape.isRun || rules.prediction == Prediction::UnloadedButCached);
        shape.readsEarlierCache = cachedLayers > 0 && layer >= cachedLayers;
        TS_TRY(checkAttention(shape, layer));
    }
    return {};
}

void guessAttentionFromTensors(MemoryModel& model) {
    const Checkpoint& checkpoint = *model.checkpoint;
    const TensorLookup lookup(checkpoint);
    for (size_t layer = 0; layer < model.layers.size(); ++layer) {
        const auto sizeOf = [&](const char* role, size_t dimension) -> uint64_t {
            const std::optional<TensorIndex> tensor =
                lookup.find("blk." + std::to_string(layer) + '.' + role + ".weight");
            if (!tensor || checkpoint.tensors[*tensor].dims.size() <= dimension)
                return 0;
            return std::min(checkpoint.tensors[*tensor].dims[dimension], limits::layerWidth);
        };
        // All key-value heads are taken for one, which gives the same cache.
        LayerShape& shape = model.layers[layer];
        if (const uint64_t latent = sizeOf("attn_kv_a_mqa", 1)) {
            model.cachesValues = false;
            shape.keyLength = latent;
            shape.heads = sizeOf("attn_k_b", 2);
        } else if (const uint64_t keys = sizeOf("attn_k", 1)) {
            shape.keyLength = keys;
            shape.valueLength = sizeOf("attn_v", 1);
            shape.heads = sizeOf("attn_q", 1) / keys;
        } else {
            continue;
        }
        shape.keyValueHeads = 1;
        shape.attention = LayerShape::Attention::Full;
        shape.ownsCache = shape.isRun;
    }
}

} // namespace tensorscope
