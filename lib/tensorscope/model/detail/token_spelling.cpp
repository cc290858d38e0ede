#include <tensorscope/core/text.h>
#include <tensorscope/model/detail/token_spelling.h>

#include <array>
#include <charconv>

namespace tensorscope {

namespace {

constexpr int byteValues = 256;
/// Control characters, spaces and the soft hyphen.
constexpr int invisibleBytes = 68;

/// The visible bytes of Latin-1 stand for themselves, and the others take the characters from U+0100 on, in order.
constexpr std::array<int, byteValues + invisibleBytes> byteOfCharacter = [] {
    std::array<int, byteValues + invisibleBytes> table{};
    int nextStandIn = byteValues;
    for (int byte = 0; byte < byteValues; ++byte) {
        const bool isVisible = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
        table[byte] = isVisible ? byte : -1;
        if (!isVisible)
            table[nextStandIn++] = byte;
    }
    return table;
}();

std::optional<char> hexByte(std::string_view digits) {
    uint8_t byte = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end)
        return std::nullopt;
    return char(byte);
}

/// Zero if `bytes` does not start with a whole character.
size_t firstCharacterLength(std::string_view bytes) {
    constexpr size_t longest = 4;
    for (size_t length = 1; length <= std::min(longest, bytes.size()); ++length)
        if (QByteArrayView(bytes.substr(0, length)).isValidUtf8())
            return length;
    return 0;
}

/// Qt would drop a byte order mark at the start, and there are tokens that begin with one.
QString exactText(std::string_view utf8) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    QString marks;
    for (; utf8.starts_with(byteOrderMark); utf8.remove_prefix(byteOrderMark.size()))
        marks += QChar::ByteOrderMark;
    return marks + fromUtf8(utf8);
}

} // namespace

std::string fromByteLevel(std::string_view token) {
    std::string bytes;
    for (const QChar character : exactText(token)) {
        if (character.unicode() >= byteOfCharacter.size() || byteOfCharacter[character.unicode()] < 0)
            return std::string(token);
        bytes += char(byteOfCharacter[character.unicode()]);
    }
    return bytes;
}

std::string fromSentencePiece(std::string_view token) {
    return QByteArray(token.data(), std::ssize(token)).replace("\xE2\x96\x81", " ").toStdString();
}

std::string fromEscaped(std::string_view token) {
    std::string bytes;
    for (size_t i = 0; i < token.size(); ++i) {
        if (token[i] != '\\' || i + 1 == token.size()) {
            bytes += token[i];
            continue;
        }
        ++i;
        const std::optional<char> byte = token[i] == 'x' ? hexByte(token.substr(i + 1, 2)) : std::nullopt;
        const size_t letter = std::string_view("ntr").find(token[i]);
        if (byte) {
            bytes += *byte;
            i += 2;
        } else {
            bytes += letter == std::string_view::npos ? token[i] : "\n\t\r"[letter];
        }
    }
    return bytes;
}

std::optional<char> namedByte(std::string_view token) {
    if (token.size() != std::string_view("<0x0A>").size() || !token.starts_with("<0x") || !token.ends_with('>'))
        return std::nullopt;
    return hexByte(token.substr(3, 2));
}

QString withNamedStrayBytes(std::string_view bytes) {
    if (QByteArrayView(bytes).isValidUtf8())
        return exactText(bytes);
    QString text;
    while (!bytes.empty()) {
        const size_t length = firstCharacterLength(bytes);
        if (length > 0)
            text += exactText(bytes.substr(0, length));
        else
            text += "<0x" + QByteArray(1, bytes.front()).toHex().toUpper() + '>';
        bytes.remove_prefix(std::max<size_t>(length, 1));
    }
    return text;
}

} // namespace tensorscope
