#include <tensorscope/formats/detail/foreign_files.h>
#include <tensorscope/formats/detail/magics.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

using namespace std::string_view_literals;

namespace {

/// The format has no magic: it starts with the length of its JSON header, and then that header's brace, which white
/// space may precede.
bool isSafetensors(std::string_view start) {
    constexpr size_t lengthBytes = 8;
    constexpr uint64_t shortestHeader = 2;
    // Text or random bytes give a far larger number.
    constexpr uint64_t implausibleLength = uint64_t(1) << 40;
    const size_t brace = start.find_first_not_of(" \t\r\n\xEF\xBB\xBF", lengthBytes);
    // A long run of white space may go on past what was read.
    const bool isAllSpace = brace == std::string_view::npos && start.size() == signatureBytes;
    if (!isAllSpace && (brace == std::string_view::npos || start[brace] != '{'))
        return false;
    const auto length = loadLittle<uint64_t>(start.data());
    return length >= shortestHeader && length < implausibleLength;
}

std::optional<Signature> binarySignatureOf(std::string_view start) {
    if (startsWithAny(start, {"GGUF", "FUGG"}))
        return Signature::Gguf;
    if (start.starts_with("TCP1"))
        return Signature::Pack;
    if (isSafetensors(start))
        return Signature::Safetensors;
    if (startsLikeOldImatrix(start))
        return Signature::OldImatrix;
    // TrueType, OpenType, a collection, WOFF 1 and 2, and Apple's TrueType.
    if (startsWithAny(start, {"\0\1\0\0\0"sv, "OTTO", "ttcf", "wOFF", "wOF2", "true\0"sv}))
        return Signature::Font;
    // Type 1, as text or after the six bytes that start a PFB's first segment.
    const bool isSegmented = start.starts_with("\x80\x01") && start.size() > 6;
    if (startsWithAny(isSegmented ? start.substr(6) : start, {"%!PS-AdobeFont", "%!FontType1"}))
        return Signature::Font;
    return std::nullopt;
}

/// JSON that people have pasted may start with a comment or a code fence.
bool isJson(std::string_view start) {
    const std::string text = fromUtf8(decodeTextFile(start)).trimmed().toStdString();
    return startsWithAny(text, {"{", "[", "//", "/*", "```"});
}

} // namespace

Result<Signature> identify(std::string_view start) {
    start = start.substr(0, signatureBytes);
    if (const std::optional<Signature> signature = binarySignatureOf(start))
        return *signature;
    if (isJson(start))
        return Signature::Json;
    return describeForeignFile(start);
}

Failure unrecognizedJson(const Json& json) {
    return describeForeignJson(json);
}

} // namespace tensorscope
