#pragma once

#include "support/gguf_builder.h"

#include <tensorscope/model/vocabulary.h>

#include <map>

namespace tensorscope::test {

/// A model with a byte-level vocabulary, a chat template, and layers of one tensor each.
struct ChatModel {
    static constexpr TokenId endOfText = 6;
    static constexpr TokenId endOfTurn = 7;

    QByteArray name = "Chat";
    QByteArray tokenizer = "gpt2";
    QByteArrayList tokens = {"a", "Ġthe", "The", "ĊĊ", "Ã©", "âĢ", "<|endoftext|>", "<|im_end|>"};
    std::vector<int32_t> types = {1, 1, 1, 1, 1, 1, 3, 3};
    /// Left out if empty.
    std::vector<float> scores;
    QByteArrayList merges = {"Ġ t", "h e"};
    uint32_t eos = endOfTurn;
    QByteArray chatTemplate = "{% for message in messages %}\n{{ message.content }}<|im_end|>\n{% endfor %}\n";
    uint64_t embeddingRows = 8;

    int layers = 32;
    /// A row of Q8_0 has 272 bytes.
    uint64_t rows = 512;
    /// By layer. The others are Q8_0 with the seed 0.
    std::map<int, std::string> layerTypes;
    std::map<int, uint32_t> layerSeeds;

    QByteArray build() const { return shards(1).front(); }

    /// With the layers shared out evenly.
    QByteArrayList shards(int count) const;
    uint64_t layerBytes(std::string_view type = "Q8_0") const;
};

} // namespace tensorscope::test
