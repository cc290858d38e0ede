#include "support/chat_model.h"

namespace tensorscope::test {

namespace {

constexpr uint64_t width = 256;

template <class Items, class Encode>
void addArray(GgufBuilder& file, const QByteArray& key, ValueType type, const Items& items, const Encode& encode) {
    QByteArrayList encoded;
    for (const auto& item : items)
        encoded << encode(item);
    if (!encoded.isEmpty())
        file.key(key, ValueType::Array, file.array(type, encoded));
}

void addMetadata(GgufBuilder& file, const ChatModel& model) {
    const auto text = [&](const QByteArray& item) { return file.string(item); };
    const auto number = [&](auto item) { return file.number(item); };
    file.text("general.architecture", "llama").text("general.name", model.name);
    file.text("tokenizer.ggml.model", model.tokenizer);
    addArray(file, "tokenizer.ggml.tokens", ValueType::String, model.tokens, text);
    addArray(file, "tokenizer.ggml.token_type", ValueType::Int32, model.types, number);
    addArray(file, "tokenizer.ggml.scores", ValueType::Float32, model.scores, number);
    addArray(file, "tokenizer.ggml.merges", ValueType::String, model.merges, text);
    file.u32("tokenizer.ggml.eos_token_id", model.eos);
    file.text("tokenizer.chat_template", model.chatTemplate);
}

} // namespace

QByteArrayList ChatModel::shards(int count) const {
    QByteArrayList files;
    for (int shard = 0; shard < count; ++shard) {
        GgufBuilder file;
        if (shard == 0) {
            addMetadata(file, *this);
            file.filled("token_embd.weight", {width, embeddingRows}, "Q8_0");
        }
        if (count > 1)
            file.shard(shard, count, layers + 1);
        for (int layer = shard * layers / count; layer < (shard + 1) * layers / count; ++layer)
            file.filled("blk." + QByteArray::number(layer) + ".ffn_up.weight", {width, rows},
                        layerTypes.contains(layer) ? layerTypes.at(layer) : "Q8_0",
                        layerSeeds.contains(layer) ? layerSeeds.at(layer) : 0);
        files << file.build();
    }
    return files;
}

uint64_t ChatModel::layerBytes(std::string_view type) const {
    const std::array dims = {width, rows};
    return *storedBytes(*typeNamed(type), dims);
}

} // namespace tensorscope::test
