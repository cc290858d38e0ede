#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

// From the ways in which tokenizers spell a token to the bytes that it stands for.

namespace tensorscope {

/// GPT-2 gives each byte a visible character. A token with any other character is left as it is.
std::string fromByteLevel(std::string_view token);
/// U+2581 stands for a space.
std::string fromSentencePiece(std::string_view token);
/// RWKV writes bytes as Python does: \n, \t, \r, \\ and \xNN.
std::string fromEscaped(std::string_view token);
/// The byte of a token such as "<0x0A>".
std::optional<char> namedByte(std::string_view token);

/// UTF-8 as text, with each byte that belongs to no whole character in that same form.
QString withNamedStrayBytes(std::string_view bytes);

} // namespace tensorscope
