#include <tensorscope/core/json.h>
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

} // namespace

Result<Signature> identify(std::string_view start) {
    start = start.substr(0, signatureBytes);
    if (start.empty())
        return notAModel(Tr::tr("The file is empty. The download probably failed; get it again."));
    if (startsWithAny(start, {"GGUF", "FUGG"}))
        return Signature::Gguf;
    if (start.starts_with("TCP1"))
        return Signature::Pack;
    if (start.size() > 8 && start[8] == '{' && loadLittle<uint64_t>(start.data()) >> 40 == 0 &&
        loadLittle<uint64_t>(start.data()) >= 2)
        return Signature::Safetensors;
    if (startsWithAny(start, {"\0\1\0\0\0"sv, "OTTO", "ttcf", "wOFF", "wOF2", "true\0"sv}))
        return Signature::Font;

    if (start.find_first_not_of('\0') == std::string_view::npos)
        return notAModel(Tr::tr(
            "The file starts with nothing but zeros. Space was set aside for it, but the download never finished; get it again."));
    if ("GGUF"sv.starts_with(start) || "TCP1"sv.starts_with(start))
        return fail(ErrorCode::Damaged, Tr::tr("The file is truncated inside its header. Download it again."));
    if (startsWithAny(start, {"lmgg", "fmgg", "tjgg", "algg", "ggml", "ggmf", "ggjt", "ggla"})) {
        const std::string magic =
            start.starts_with("gg") ? std::string(start.substr(0, 4)) : std::string(start.rend() - 4, start.rend());
        return notAModel(fillIn(
            Tr::tr(
                "This is a legacy GGML container (%1), from before GGUF. Get a GGUF release, or convert it with llama.cpp's convert_llama_ggml_to_gguf.py."),
            fromUtf8(magic).toUpper()));
    }
    const bool isZip = startsWithAny(start, {"PK\3\4", "PK\5\6"});
    if ((isZip && start.find("data.pkl") != std::string_view::npos) ||
        startsWithAny(start, {"\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05"}))
        return notAModel(Tr::tr(
            "This is a PyTorch checkpoint (a pickle, often in a zip). Open the model's safetensors or GGUF release instead."));
    if (isZip)
        return notAModel(Tr::tr(
            "This is a zip archive or a PyTorch checkpoint. Unpack it, or open the model's safetensors or GGUF release."));
    if (startsWithAny(start, {"\x1F\x8B", "\x28\xB5\x2F\xFD", "\3757zXZ", "7z\xBC\xAF", "Rar!"}))
        return notAModel(Tr::tr("This is a compressed archive. Unpack it first."));

    const QString text = fromUtf8(decodeTextFile(start)).trimmed();
    if (text.startsWith("version https://git-lfs") || text.startsWith("version https://hawser"))
        return notAModel(Tr::tr(
            "This is a Git LFS pointer, not the model. Run \"git lfs pull\" in the clone, or open the model's Hub link."));
    if (text.startsWith('<'))
        return notAModel(Tr::tr(
            "This is a web page (HTML or XML), not the model. The link led to a page or an error; use the file's download link."));
    if (text.startsWith('{') || text.startsWith('[') || text.startsWith("//") || text.startsWith("/*") ||
        text.startsWith("```"))
        return Signature::Json;
    return notAModel(fillIn(
        Tr::tr(
            "This is not a GGUF, safetensors or tpack file: it starts with the bytes %1. If it is a later part of a split file, open the first part."),
        viewOf(QByteArray(start.data(), std::min<qsizetype>(8, std::ssize(start))).toHex(' '))));
}

Failure unrecognizedJson(const Json& json) {
    for (const Json* said : {&json["error"], &json["error"]["message"], &json["message"], &json["detail"]})
        if (!said->string().empty())
            return notAModel(fillIn(
                Tr::tr(
                    "This is a server's JSON error reply, not the model: \"%1\". Fix that cause and download it again."),
                said->string()));
    return notAModel(Tr::tr(
        "This JSON is not a tensor map, a pack manifest or a safetensors index. Open the model's weights file instead."));
}

} // namespace tensorscope
