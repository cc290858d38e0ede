#include <tensorscope/analysis/detail/shape_sizes.h>
#include <tensorscope/model/detail/loader_tables.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

std::optional<uint64_t> sameInAll(const PerLayer& size) {
    const std::vector<uint64_t>& values = size.values();
    const bool isUniform = std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) == values.end();
    return isUniform ? size.at(0) : std::nullopt;
}

/// In a list, zero marks a layer without attention, whose tensors are of another kind.
std::optional<uint64_t> headsIn(const PerLayer& heads, uint64_t layer) {
    return heads.isListed() && heads.at(layer) == 0U ? std::nullopt : heads.at(layer);
}

std::optional<uint64_t> product(std::optional<uint64_t> a, std::optional<uint64_t> b) {
    return a && b ? elementCount(std::array{*a, *b}) : std::nullopt;
}

} // namespace

ShapeSizes::ShapeSizes(const Checkpoint& model, const Hyperparameters& sizes, uint64_t layer)
    : m_model(model), m_prefix(fromUtf8(model.architecture()) + '.') {
    add('E', sizes.embeddingLength, {"embedding_length"});
    add('X', sizes.experts.value_or(0), {"expert_count"});
    add('F', sameInAll(sizes.feedForwardLength), {"feed_forward_length"});
    if (sizes.expertFeedForwardLength.value_or(0) > 0)
        add('G', sizes.expertFeedForwardLength, {"expert_feed_forward_length"});
    const Value* tokens = findValue(model.metadata, "tokenizer.ggml.tokens");
    if (isAmong(findString(model.metadata, "tokenizer.ggml.model"), "none no_vocab"))
        add('V', numberAt("vocab_size"), {"vocab_size"});
    else if (tokens && tokens->count() > 0)
        m_sizes['V'] = {.value = tokens->count(), .keys = {"tokenizer.ggml.tokens"}};
    add('C', sizes.contextLength, {"context_length"});
    const auto isAlikeInWindows = [&](const QString& key, std::optional<uint64_t> length) {
        return !states(key) || numberAt(key) == length;
    };
    if (isAlikeInWindows("attention.key_length_swa", sizes.keyLength) &&
        isAlikeInWindows("attention.value_length_swa", sizes.valueLength))
        addHeads(sizes, layer);
    addSum('U', "QKW");
    addSum('T', "EWW");
}

const ShapeSizes::Size* ShapeSizes::of(char letter) const {
    const auto found = m_sizes.find(letter);
    return found == m_sizes.end() ? nullptr : &found->second;
}

bool ShapeSizes::states(const QString& key) const {
    return findValue(m_model.metadata, (m_prefix + key).toStdString()) != nullptr;
}

std::optional<uint64_t> ShapeSizes::numberAt(const QString& key) const {
    return findUnsigned(m_model.metadata, (m_prefix + key).toStdString());
}

void ShapeSizes::add(char letter, std::optional<uint64_t> value, QStringList keys) {
    for (QString& key : keys)
        key.prepend(m_prefix);
    if (value)
        m_sizes[letter] = {.value = *value, .keys = keys};
}

void ShapeSizes::addSum(char letter, std::string_view parts) {
    Size sum{.value = 0, .keys = {}};
    for (const char part : parts) {
        const Size* size = of(part);
        if (!size)
            return;
        sum.value = saturatingAdd(sum.value, size->value);
        sum.keys << size->keys;
    }
    m_sizes[letter] = sum;
}

void ShapeSizes::addHeads(const Hyperparameters& sizes, uint64_t layer) {
    const QStringList heads("attention.head_count");
    if (!sizes.heads.isListed() && sizes.heads.at(0) == 0U) {
        for (const char letter : {'Q', 'O', 'K', 'W'})
            add(letter, 0, heads);
        return;
    }
    const auto sourceOf = [&](const QString& key) {
        return states(key) ? QStringList(key) : QStringList("embedding_length") + heads;
    };
    const QStringList ofKey = sourceOf("attention.key_length");
    const QStringList ofValue = sourceOf("attention.value_length");
    const QStringList keyValueHeads("attention.head_count_kv");
    add('H', sizes.keyLength, ofKey);
    const std::optional<uint64_t> rotated =
        states("rope.dimension_count") ? numberAt("rope.dimension_count") : sizes.keyLength;
    if (rotated && !states("rope.dimension_count_swa"))
        add('R', *rotated / 2, {"rope.dimension_count"});
    add('Q', product(headsIn(sizes.heads, layer), sizes.keyLength), heads + ofKey);
    add('O', product(headsIn(sizes.heads, layer), sizes.valueLength), heads + ofValue);
    add('K', product(headsIn(sizes.keyValueHeads, layer), sizes.keyLength), keyValueHeads + ofKey);
    add('W', product(headsIn(sizes.keyValueHeads, layer), sizes.valueLength), keyValueHeads + ofValue);
}

} // namespace tensorscope
