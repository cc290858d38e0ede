#pragma once

#include <QString>

#include <optional>

namespace tensorscope {

/// A name that numbers its file within a set.
struct NumberedName {
    enum class Scheme {
        /// `NAME-00001-of-00003.gguf`: each file is whole in itself.
        Shards,
        /// `NAME.gguf.part1of2`: slices of one file.
        Parts,
        /// `NAME.gguf-split-a`: slices too, without a count.
        Letters,
    };

    Scheme scheme;
    QString before;
    QString after;
    /// From 1, unless it is from `parseShard`.
    uint32_t number;
    /// Zero for letters.
    uint32_t count;
    int width;
    bool upperCase = false;

    /// Shards only as llama.cpp and transformers name them.
    static std::optional<NumberedName> parse(const QString& name);
    /// Shards in any spelling: after a dot or an underscore, unpadded, counted from 0, or before a variant as in
    /// `NAME-00001-of-00002.fp16.safetensors`.
    static std::optional<NumberedName> parseShard(const QString& name);
    QString nameOf(uint32_t other) const;
};

QString shardFileName(const QString& base, uint32_t number, uint32_t count);
bool isSafetensorsName(const QString& name);
/// `NAME.safetensors.index.json`, with or without a variant such as ".fp16" on either side of "index".
bool isIndexName(const QString& name);
/// Without folder, numbering and extension. An index and its shards have the same.
QString modelStem(const QString& path);
/// The last quantization label in a name, such as "UD-Q2_K_XL"; empty if there is none.
QString quantLabel(const QString& name);

} // namespace tensorscope
