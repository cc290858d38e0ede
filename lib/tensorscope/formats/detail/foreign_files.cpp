#include <tensorscope/formats/detail/foreign_files.h>
#include <tensorscope/formats/detail/magics.h>
#include <tensorscope/quant/unaligned.h>

#include <QRegularExpression>

namespace tensorscope {

using namespace std::string_view_literals;

namespace {

Failure notAModel(const QString& message) {
    return fail(ErrorCode::NotAModel, message);
}

bool hasAt(std::string_view text, size_t offset, std::string_view magic) {
    return text.size() >= offset && text.substr(offset).starts_with(magic);
}

Status refuseUnfinished(std::string_view start) {
    // The header of the smallest model that llama-quantize writes is longer.
    constexpr size_t tellingZeros = 256;
    if (start.empty())
        return notAModel(Tr::tr("The file is empty. The download probably failed; get it again."));
    if (start.substr(0, tellingZeros).find_first_not_of('\0') == std::string_view::npos)
        return notAModel(
            Tr::tr("The file starts with nothing but zeros. Either its download never finished, so get it "
                   "again; or llama-quantize, which writes the header last, stopped early, so run it again."));
    const bool endsInsideMagic = "GGUF"sv.starts_with(start) || "TCP1"sv.starts_with(start);
    if (endsInsideMagic)
        return fail(ErrorCode::Damaged, Tr::tr("The file is truncated inside its header. Download it again."));
    return {};
}

/// The numbers that follow the magic of a GGML container, which differ by the program that wrote it.
class LegacySizes {
public:
    explicit LegacySizes(std::string_view bytes) : m_bytes(bytes) {}

    /// Eleven sizes, of which the tenth is the number of mel bands.
    bool areWhispers() const {
        constexpr size_t melBands = 9;
        return at(melBands) == 80 || at(melBands) == 128;
    }

    /// The vocabulary, the width, a multiple, the heads, the layers, and the width of a head.
    bool areLlamas() const {
        constexpr size_t width = 1;
        constexpr size_t heads = 3;
        constexpr size_t headWidth = 5;
        return at(width) > 0 && at(width) == at(heads) * at(headWidth);
    }

private:
    uint64_t at(size_t index) const {
        const size_t offset = index * sizeof(uint32_t);
        return offset + sizeof(uint32_t) <= m_bytes.size() ? loadLittle<uint32_t>(&m_bytes[offset]) : 0;
    }

    std::string_view m_bytes;
};

QString legacyAdvice(std::string_view magic, std::string_view start) {
    if (magic == "ggla")
        return Tr::tr("It holds a LoRA adapter. Convert the original with llama.cpp's convert_lora_to_gguf.py.");
    // The later ones have a version after the magic.
    const size_t sizesOffset = std::min(magic == "ggml" ? magic.size() : 2 * magic.size(), start.size());
    if (LegacySizes(start.substr(sizesOffset)).areLlamas())
        return Tr::tr("Get a GGUF release, or convert it with llama.cpp's convert_llama_ggml_to_gguf.py.");
    return Tr::tr("It does not hold a LLaMA model, so llama.cpp cannot convert it. Get a GGUF release, or use the "
                  "program that it was made for.");
}

Status refuseLegacyContainer(std::string_view start) {
    // The magic was written as a number, so most files have its letters backwards.
    for (const std::string_view magic : {"ggml", "ggmf", "ggjt", "ggla"}) {
        const std::string backwards(magic.rbegin(), magic.rend());
        if (!startsWithAny(start, {magic, backwards}))
            continue;
        if (magic == "ggml" && LegacySizes(start.substr(magic.size())).areWhispers())
            return notAModel(Tr::tr("This may be a whisper.cpp model. GGML is that program's current format, so the "
                                    "file needs no conversion. To inspect the model, open its safetensors release."));
        const QString pattern = Tr::tr("This is a legacy GGML container (%1), from before GGUF.");
        return notAModel(fillIn(pattern, fromUtf8(magic).toUpper()) + ' ' + legacyAdvice(magic, start));
    }
    return {};
}

Status refuseArchive(std::string_view start) {
    constexpr size_t tarMagicOffset = 257;
    const bool isZip = startsWithAny(start, {"PK\3\4", "PK\5\6"});
    const bool isZippedPickle = isZip && start.find("data.pkl") != std::string_view::npos;
    // Protocols 2 to 5.
    const bool isPickle = startsWithAny(start, {"\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05"});
    if (isZippedPickle || isPickle)
        return notAModel(Tr::tr("This is a PyTorch checkpoint (a pickle, often in a zip). "
                                "Open the model's safetensors or GGUF release instead."));
    if (isZip && start.find(".npy") == std::string_view::npos)
        return notAModel(Tr::tr("This is a zip archive or a PyTorch checkpoint. "
                                "Unpack it, or open the model's safetensors or GGUF release."));
    // gzip, Zstandard, xz, 7-Zip, RAR and bzip2.
    if (startsWithAny(start, {"\x1F\x8B", "\x28\xB5\x2F\xFD", "\3757zXZ", "7z\xBC\xAF", "Rar!", "BZh"}))
        return notAModel(Tr::tr("This is a compressed archive. Unpack it first."));
    if (hasAt(start, tarMagicOffset, "ustar"))
        return notAModel(Tr::tr("This is a tar archive. Unpack it first."));
    if (startsWithAny(start, {"MZqFpD", "jartsr"}))
        return notAModel(Tr::tr("This is probably a llamafile: a program with a GGUF file zipped into it. "
                                "Take that out with unzip."));
    return {};
}

/// A protocol buffer that starts with the version of its format, and then its producer or its graph.
bool looksLikeOnnx(std::string_view start) {
    constexpr char newestVersion = 15;
    return start.size() > 2 && start[0] == '\x08' && start[1] > 0 && start[1] <= newestVersion &&
           (start[2] == '\x12' || start[2] == '\x3A');
}

/// Null if it is none that is known.
const char* otherModelFormatOf(std::string_view start) {
    constexpr size_t flatBufferIdOffset = 4;
    if (startsWithAny(start, {"\x93NUMPY", "PK\3\4"}))
        return "NumPy";
    if (start.starts_with("\x89HDF"))
        return "Keras (HDF5)";
    if (hasAt(start, flatBufferIdOffset, "TFL3") || start.starts_with("LITERTLM"))
        return "LiteRT (TensorFlow Lite)";
    if (hasAt(start, flatBufferIdOffset, "ET12"))
        return "ExecuTorch";
    return looksLikeOnnx(start) ? "ONNX" : nullptr;
}

Status refuseOtherBinary(std::string_view start) {
    constexpr size_t firstPieceOffset = 4;
    if (const char* format = otherModelFormatOf(start)) {
        const QString pattern = Tr::tr("This is probably a file in the %1 format, which is not read here. "
                                       "Open the model's safetensors or GGUF release instead.");
        return notAModel(fillIn(pattern, format));
    }
    if (start.starts_with('\n') && (hasAt(start, firstPieceOffset, "<unk>") || hasAt(start, firstPieceOffset, "<pad>")))
        return notAModel(Tr::tr("This is probably a SentencePiece tokenizer, which has no weights. "
                                "Open the model's weights file instead."));
    if (startsWithAny(start, {"\x7F"
                              "ELF",
                              "MZ\x90", "\xCF\xFA\xED\xFE"}))
        return notAModel(Tr::tr("This is a program or a library, not a model."));
    if (startsWithAny(start, {"\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "%PDF"}))
        return notAModel(Tr::tr("This is a picture, a recording or a document, not a model."));
    return {};
}

bool isText(std::string_view text) {
    const auto isControl = [](char c) { return uint8_t(c) < ' ' && c != '\n' && c != '\r' && c != '\t'; };
    return std::none_of(text.begin(), text.end(), isControl);
}

Status refuseText(std::string_view start) {
    // Only these are quoted, since any other text may be a secret.
    static const QRegularExpression serverReply(
        R"(\A(Entry not found|Repository not found|Invalid username or password|Invalid credentials|Auth failed)"
        R"(|Access to model \S+ is restricted|Access denied|Unauthorized|Forbidden|(404:? )?Not found))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression modelfile(R"(^FROM \S)", QRegularExpression::MultilineOption);
    const std::string decoded = decodeTextFile(start);
    const QString text = fromUtf8(decoded).trimmed();
    if (text.startsWith("version https://git-lfs") || text.startsWith("version https://hawser"))
        return notAModel(Tr::tr("This is a Git LFS pointer, not the model. "
                                "Run \"git lfs pull\" in the clone, or open the model's Hub link."));
    if (text.startsWith('<'))
        return notAModel(Tr::tr("This is a web page (HTML or XML), not the model. "
                                "The link led to a page or an error; use the file's download link."));
    if (const QRegularExpressionMatch reply = serverReply.match(text); reply.hasMatch()) {
        const QString pattern =
            Tr::tr("This is a server's error reply, not the model: \"%1\". Fix that cause and download it again.");
        return notAModel(fillIn(pattern, printable(reply.captured())));
    }
    if (text.contains("/annex/objects/"))
        return notAModel(Tr::tr("This is a git-annex pointer, not the model. Run \"git annex get\" in the clone."));
    if (!isText(decoded))
        return {};
    if (text.contains(modelfile))
        return notAModel(
            Tr::tr("This is probably a Modelfile of Ollama's. Open the file or the model that its FROM line names."));
    return notAModel(Tr::tr("This is a text file, not a GGUF, safetensors or tpack model."));
}

} // namespace

Failure describeForeignFile(std::string_view start) {
    constexpr size_t shownBytes = 8;
    for (const auto refuse : {refuseUnfinished, refuseLegacyContainer, refuseArchive, refuseOtherBinary, refuseText})
        if (const Status status = refuse(start); !status)
            return Failure(status.error());
    const QByteArray firstBytes = QByteArrayView(start.substr(0, shownBytes)).toByteArray().toHex(' ');
    const QString pattern = Tr::tr("This is not a GGUF, safetensors or tpack file: it starts with the bytes %1. "
                                   "If it is a later part of a split file, open the first part.");
    return notAModel(fillIn(pattern, viewOf(firstBytes)));
}

Failure describeForeignJson(const Json& json) {
    // Where servers put the reason of a refusal.
    for (const Json* reason : {&json["error"], &json["error"]["message"], &json["message"], &json["detail"]}) {
        if (reason->string().empty())
            continue;
        const QString pattern =
            Tr::tr("This is a server's JSON error reply, not the model: \"%1\". Fix that cause and download it again.");
        return notAModel(fillIn(pattern, reason->string()));
    }
    if (json["format"].string() == "tensorscope-plan")
        return notAModel(Tr::tr("This is a saved plan, not a model. Run it, or open the model that it names."));
    for (const char* key :
         {"architectures", "model_type", "peft_type", "_class_name", "added_tokens", "tokenizer_class"})
        if (!json[key].isNull())
            return notAModel(Tr::tr("This JSON is a model's configuration or tokenizer, which has no weights. "
                                    "Open its folder or repository instead."));
    return notAModel(Tr::tr("This JSON is not a tensor map, a pack manifest or a safetensors index. "
                            "Open the model's weights file instead."));
}

} // namespace tensorscope
