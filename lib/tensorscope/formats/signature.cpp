#include <tensorscope/core/json.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

using namespace std::string_view_literals;

namespace {

Failure notAModel(const QString& message) {
    return fail(ErrorCode::NotAModel, message);
}

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> magics) {
    return std::any_of(magics.begin(), magics.end(), [&](std::string_view magic) { return text.starts_with(magic); });
}

/// The format has no magic: it starts with the length of its JSON header, and then that header's brace.
bool isSafetensors(std::string_view start) {
    constexpr size_t lengthBytes = 8;
    constexpr uint64_t shortestHeader = 2;
    // Text or random bytes give a far larger number.
    constexpr uint64_t implausibleLength = uint64_t(1) << 40;
    if (start.size() <= lengthBytes || start[lengthBytes] != '{')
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
    return std::nullopt;
}

Status refuseUnfinished(std::string_view start) {
    if (start.empty())
        return notAModel(Tr::tr("The file is empty. The download probably failed; get it again."));
    if (start.find_first_not_of('\0') == std::string_view::npos)
        return notAModel(Tr::tr("The file starts with nothing but zeros. Space was set aside for it, but the download "
                                "never finished; get it again."));
    const bool endsInsideMagic = "GGUF"sv.starts_with(start) || "TCP1"sv.starts_with(start);
    if (endsInsideMagic)
        return fail(ErrorCode::Damaged, Tr::tr("The file is truncated inside its header. Download it again."));
    return {};
}

Status refuseLegacyContainer(std::string_view start) {
    // The magic was written as a number, so most files have its letters backwards.
    for (const std::string_view magic : {"ggml", "ggmf", "ggjt", "ggla"}) {
        const std::string backwards(magic.rbegin(), magic.rend());
        if (!startsWithAny(start, {magic, backwards}))
            continue;
        const QString pattern = Tr::tr("This is a legacy GGML container (%1), from before GGUF. Get a GGUF release, or "
                                       "convert it with llama.cpp's convert_llama_ggml_to_gguf.py.");
        return notAModel(fillIn(pattern, fromUtf8(magic).toUpper()));
    }
    return {};
}

Status refuseArchive(std::string_view start) {
    const bool isZip = startsWithAny(start, {"PK\3\4", "PK\5\6"});
    const bool isZippedPickle = isZip && start.find("data.pkl") != std::string_view::npos;
    // Protocols 2 to 5.
    const bool isPickle = startsWithAny(start, {"\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05"});
    if (isZippedPickle || isPickle)
        return notAModel(Tr::tr("This is a PyTorch checkpoint (a pickle, often in a zip). "
                                "Open the model's safetensors or GGUF release instead."));
    if (isZip)
        return notAModel(Tr::tr("This is a zip archive or a PyTorch checkpoint. "
                                "Unpack it, or open the model's safetensors or GGUF release."));
    // gzip, Zstandard, xz, 7-Zip and RAR.
    if (startsWithAny(start, {"\x1F\x8B", "\x28\xB5\x2F\xFD", "\3757zXZ", "7z\xBC\xAF", "Rar!"}))
        return notAModel(Tr::tr("This is a compressed archive. Unpack it first."));
    return {};
}

Result<Signature> identifyText(std::string_view start) {
    constexpr size_t shownBytes = 8;
    const std::string text = fromUtf8(decodeTextFile(start)).trimmed().toStdString();
    if (startsWithAny(text, {"version https://git-lfs", "version https://hawser"}))
        return notAModel(Tr::tr("This is a Git LFS pointer, not the model. "
                                "Run \"git lfs pull\" in the clone, or open the model's Hub link."));
    if (text.starts_with('<'))
        return notAModel(Tr::tr("This is a web page (HTML or XML), not the model. "
                                "The link led to a page or an error; use the file's download link."));
    // JSON that people have pasted may start with a comment or a code fence.
    if (startsWithAny(text, {"{", "[", "//", "/*", "```"}))
        return Signature::Json;

    const QByteArray firstBytes = QByteArrayView(start.substr(0, shownBytes)).toByteArray().toHex(' ');
    const QString pattern = Tr::tr("This is not a GGUF, safetensors or tpack file: it starts with the bytes %1. "
                                   "If it is a later part of a split file, open the first part.");
    return notAModel(fillIn(pattern, viewOf(firstBytes)));
}

} // namespace

Result<Signature> identify(std::string_view start) {
    start = start.substr(0, signatureBytes);
    if (const std::optional<Signature> signature = binarySignatureOf(start))
        return *signature;
    TS_TRY(refuseUnfinished(start));
    TS_TRY(refuseLegacyContainer(start));
    TS_TRY(refuseArchive(start));
    return identifyText(start);
}

Failure unrecognizedJson(const Json& json) {
    // Where servers put the reason of a refusal.
    for (const Json* reason : {&json["error"], &json["error"]["message"], &json["message"], &json["detail"]}) {
        if (reason->string().empty())
            continue;
        const QString pattern =
            Tr::tr("This is a server's JSON error reply, not the model: \"%1\". Fix that cause and download it again.");
        return notAModel(fillIn(pattern, reason->string()));
    }
    return notAModel(Tr::tr("This JSON is not a tensor map, a pack manifest or a safetensors index. "
                            "Open the model's weights file instead."));
}

} // namespace tensorscope
