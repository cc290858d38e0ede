#include <tensorscope/model/hyperparameters.h>

#include <algorithm>
#include <cassert>

namespace tensorscope {

namespace {

PerLayer sameInAllLayers(std::optional<uint64_t> value) {
    return value ? PerLayer::uniform(*value) : PerLayer();
}

/// The keys that share one prefix, such as "llama.".
class KeyFamily {
public:
    KeyFamily(const Metadata& metadata, std::string prefix) : m_metadata(metadata), m_prefix(std::move(prefix)) {}

    bool has(const char* name) const { return findValue(m_metadata, m_prefix + name) != nullptr; }

    std::optional<uint64_t> number(const char* name) const { return findUnsigned(m_metadata, m_prefix + name); }

    PerLayer perLayer(const char* name) const {
        const Value* value = findValue(m_metadata, m_prefix + name);
        if (!value || value->type() != ValueType::Array)
            return sameInAllLayers(number(name));

        const ArrayView items(*value);
        std::vector<uint64_t> values;
        for (size_t layer = 0; layer < items.size(); ++layer) {
            const std::optional<uint64_t> item = items[layer].toUnsigned();
            if (!item)
                return {};
            values.push_back(*item);
        }
        return PerLayer::listed(std::move(values));
    }

private:
    const Metadata& m_metadata;
    std::string m_prefix;
};

/// A projector keeps its sizes under its encoder's name. Of two encoders, the one for vision is described.
std::string prefixOf(const Checkpoint& checkpoint) {
    if (checkpoint.architecture() != "clip")
        return std::string(checkpoint.architecture()) + '.';
    return findValue(checkpoint.metadata, "clip.vision.block_count") ? "clip.vision." : "clip.audio.";
}

/// Where no key says otherwise, the heads divide the embedding among them.
std::optional<uint64_t> defaultHeadLength(const Hyperparameters& sizes) {
    const uint64_t heads = sizes.heads.at(0).value_or(0);
    if (heads == 0 || !sizes.embeddingLength)
        return std::nullopt;
    return *sizes.embeddingLength / heads;
}

Hyperparameters sizesOfPack(const Checkpoint& checkpoint) {
    const KeyFamily keys(checkpoint.metadata, "config.");
    Hyperparameters sizes;
    sizes.layers = keys.number("n_layer");
    sizes.contextLength = keys.number("ctx");
    sizes.embeddingLength = keys.number("n_embd");
    sizes.vocabularySize = keys.number("vocab");
    sizes.heads = keys.perLayer("n_head");
    sizes.keyValueHeads = sizes.heads;
    sizes.keyLength = defaultHeadLength(sizes);
    sizes.valueLength = sizes.keyLength;
    return sizes;
}

void readAttention(const KeyFamily& keys, Hyperparameters& sizes) {
    sizes.heads = keys.perLayer("attention.head_count");
    sizes.slidingWindow = keys.number("attention.sliding_window");

    // A default stands in for a key that is absent, but not for one that cannot be read.
    sizes.keyValueHeads = sizes.heads;
    sizes.keyLength = defaultHeadLength(sizes);
    sizes.valueLength = sizes.keyLength;
    if (keys.has("attention.head_count_kv"))
        sizes.keyValueHeads = keys.perLayer("attention.head_count_kv");
    if (keys.has("attention.key_length"))
        sizes.keyLength = keys.number("attention.key_length");
    if (keys.has("attention.value_length"))
        sizes.valueLength = keys.number("attention.value_length");
}

} // namespace

PerLayer PerLayer::uniform(uint64_t value) {
    PerLayer size;
    size.m_values = {value};
    return size;
}

PerLayer PerLayer::listed(std::vector<uint64_t> values) {
    PerLayer size;
    size.m_values = std::move(values);
    size.m_isListed = true;
    return size;
}

std::optional<uint64_t> PerLayer::at(uint64_t layer) const {
    const uint64_t position = m_isListed ? layer : 0;
    if (position >= m_values.size())
        return std::nullopt;
    return m_values[position];
}

Hyperparameters hyperparametersOf(const Checkpoint& checkpoint) {
    if (checkpoint.format == Format::Pack)
        return sizesOfPack(checkpoint);

    const KeyFamily keys(checkpoint.metadata, prefixOf(checkpoint));
    Hyperparameters sizes;
    sizes.layers = keys.number("block_count");
    sizes.predictionLayers = keys.number("nextn_predict_layers");
    sizes.denseLayers = keys.number("leading_dense_block_count");
    sizes.contextLength = keys.number("context_length");
    sizes.embeddingLength = keys.number("embedding_length");
    sizes.feedForwardLength = keys.perLayer("feed_forward_length");
    readAttention(keys, sizes);
    sizes.experts = keys.number("expert_count");
    sizes.expertsUsed = keys.number("expert_used_count");
    sizes.sharedExperts = keys.number("expert_shared_count");
    sizes.expertFeedForwardLength = keys.number("expert_feed_forward_length");

    sizes.vocabularySize = keys.number("vocab_size");
    const Value* tokens = findValue(checkpoint.metadata, "tokenizer.ggml.tokens");
    if (!sizes.vocabularySize && tokens && tokens->type() == ValueType::Array)
        sizes.vocabularySize = tokens->count();
    return sizes;
}

QString NamedSize::describe() const {
    assert(size.isKnown());
    const auto [least, most] = std::minmax_element(size.values().begin(), size.values().end());
    if (*least == *most)
        return formatCount(*most);
    return fillIn(Tr::tr("%1 to %2 by layer"), formatCount(*least), formatCount(*most));
}

std::vector<NamedSize> namedSizesOf(const Hyperparameters& sizes) {
    std::vector<NamedSize> named = {
        {"layers", Tr::tr("Layers"), sameInAllLayers(sizes.layers)},
        {"prediction_layers", Tr::tr("Prediction layers"), sameInAllLayers(sizes.predictionLayers)},
        {"dense_layers", Tr::tr("Dense layers"), sameInAllLayers(sizes.denseLayers)},
        {"context_length", Tr::tr("Context length"), sameInAllLayers(sizes.contextLength)},
        {"embedding_length", Tr::tr("Embedding length"), sameInAllLayers(sizes.embeddingLength)},
        {"vocabulary_size", Tr::tr("Vocabulary"), sameInAllLayers(sizes.vocabularySize)},
        {"feed_forward_length", Tr::tr("Feed-forward length"), sizes.feedForwardLength},
        {"heads", Tr::tr("Heads"), sizes.heads},
        {"key_value_heads", Tr::tr("Key-value heads"), sizes.keyValueHeads},
        {"key_length", Tr::tr("Key length"), sameInAllLayers(sizes.keyLength)},
        {"value_length", Tr::tr("Value length"), sameInAllLayers(sizes.valueLength)},
        {"sliding_window", Tr::tr("Sliding window"), sameInAllLayers(sizes.slidingWindow)},
        {"experts", Tr::tr("Experts"), sameInAllLayers(sizes.experts)},
        {"experts_used", Tr::tr("Experts used"), sameInAllLayers(sizes.expertsUsed)},
        {"shared_experts", Tr::tr("Shared experts"), sameInAllLayers(sizes.sharedExperts)},
        {"expert_feed_forward_length", Tr::tr("Expert length"), sameInAllLayers(sizes.expertFeedForwardLength)},
    };
    std::erase_if(named, [](const NamedSize& each) { return !each.size.isKnown(); });
    return named;
}

} // namespace tensorscope
