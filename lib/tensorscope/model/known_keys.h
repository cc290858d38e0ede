#pragma once

#include <tensorscope/core/metadata.h>

namespace tensorscope {

/// The type that llama.cpp's converter gives a key, and that its loader wants.
struct KnownKey {
    enum class Form { Single, SingleOrArray, Array };

    /// Of an array's items.
    ValueType type;
    Form form = Form::Single;
    /// llama.cpp reads it, and stops if it has another type.
    bool isRead = true;

    bool accepts(const ValueView& value) const;
    /// "f32" or "string[]", as in KEY:TYPE.
    QString typeLabel() const;
};

/// Empty for a key that is not known. One such as "llama.block_count" is known only under the model's `architecture`.
std::optional<KnownKey> knownKey(std::string_view key, std::string_view architecture);

} // namespace tensorscope
