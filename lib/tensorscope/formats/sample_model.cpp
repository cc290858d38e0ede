#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/formats/sample_model.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/quant/block_layout.h>

#include <cassert>
#include <cstring>
#include <random>

namespace tensorscope {

namespace {

constexpr int layers = 32;
/// The first layers have one feed-forward network in place of experts.
constexpr int denseLayers = 2;
constexpr uint64_t width = 256;
constexpr uint64_t experts = 8;
constexpr uint64_t vocabularySize = 512;
constexpr uint64_t queryRows = 64;
constexpr uint64_t keyValueRows = 16;
constexpr uint64_t denseRows = 128;
constexpr uint64_t expertRows = 48;

enum class Quantization {
    /// A type for each role and depth.
    Mixed,
    /// Q8_0 for all that is quantized.
    Uniform,
};

/// A weight, with the type that it has in the mixed model.
struct Weight {
    std::string name;
    std::vector<uint64_t> dims;
    std::string_view type;
};

/// The distance from the nearer end of the stack. As real recipes do, this one spends more bits at both ends.
int depthOf(int layer) {
    return std::min(layer, layers - 1 - layer);
}

std::string_view expertType(int layer, std::string_view role) {
    constexpr std::array<std::string_view, 4> coarseToFine = {"IQ2_XS", "IQ3_XXS", "Q3_K", "IQ4_XS"};
    size_t fineness = 0;
    if (role == "ffn_down")
        ++fineness;
    if (depthOf(layer) < 9)
        ++fineness;
    if (depthOf(layer) < 4)
        ++fineness;
    return coarseToFine[fineness];
}

void addLayer(std::vector<Weight>& weights, int layer) {
    const auto add = [&](const std::string& role, std::vector<uint64_t> dims, std::string_view type) {
        weights.push_back({.name = "blk." + std::to_string(layer) + '.' + role, .dims = std::move(dims), .type = type});
    };
    const int depth = depthOf(layer);
    add("attn_norm", {width}, "F32");
    add("ffn_norm", {width}, "F32");
    add("attn_q", {width, queryRows}, depth < 4 ? "Q5_K" : "Q4_K");
    add("attn_k", {width, keyValueRows}, "Q8_0");
    add("attn_v", {width, keyValueRows}, depth < 2 || layer % 3 == 0 ? "Q8_0" : "Q6_K");
    add("attn_output", {width, queryRows}, depth < 6 ? "Q6_K" : "Q5_K");
    if (layer < denseLayers) {
        add("ffn_gate", {width, denseRows}, "Q5_K");
        add("ffn_up", {width, denseRows}, "Q5_K");
        add("ffn_down", {width, denseRows}, "Q6_K");
        return;
    }
    add("ffn_gate_inp", {width, experts}, "F32");
    for (const std::string role : {"ffn_gate", "ffn_up", "ffn_down"})
        add(role + "_exps", {width, expertRows, experts}, expertType(layer, role));
}

std::vector<Tensor> sampleTensors(Quantization quantization) {
    std::vector<Weight> weights = {
        {.name = "token_embd", .dims = {width, vocabularySize}, .type = "Q4_K"},
        {.name = "output_norm", .dims = {width}, .type = "F32"},
        {.name = "output", .dims = {width, vocabularySize}, .type = "Q6_K"},
    };
    for (int layer = 0; layer < layers; ++layer)
        addLayer(weights, layer);

    std::vector<Tensor> tensors;
    for (const Weight& weight : weights) {
        const bool keepsType = quantization == Quantization::Mixed || weight.type == "F32";
        const TensorType* type = typeNamed(keepsType ? weight.type : "Q8_0");
        assert(type);
        tensors.push_back({.name = weight.name + ".weight",
                           .dims = weight.dims,
                           .type = type,
                           .typeId = type->id,
                           .extent = *storedBytes(*type, weight.dims)});
    }
    return tensors;
}

/// Values around one for a norm, and around zero for a matrix.
void randomizeFloats(const Tensor& tensor, char* data, std::mt19937& random) {
    constexpr int dieSides = 200;
    constexpr float stepsPerUnit = 1000;
    const float centre = tensor.dims.size() == 1 ? 1 : 0;
    for (uint64_t at = 0; at < tensor.extent; at += sizeof(float)) {
        // The sum of two dice peaks in the middle, as trained weights do.
        const int firstDie = int(random() % dieSides);
        const int secondDie = int(random() % dieSides);
        const float value = centre + float(firstDie + secondDie - (dieSides - 1)) / stepsPerUnit;
        std::memcpy(data + at, &value, sizeof value);
    }
}

/// Random codes under small scales, so that every value is finite.
void randomizeBlocks(const Tensor& tensor, char* data, std::mt19937& random) {
    // A half's high byte holds its sign and exponent. These make it about 2^-13 and 2^-10.
    constexpr char scaleHighByte = 0x08;
    constexpr char minimumHighByte = 0x14;
    const std::span<const BlockField> fields = blockFields(*tensor.type);
    assert(!fields.empty());
    const char* end = data + tensor.extent;
    while (data < end) {
        for (const BlockField& field : fields) {
            const uint32_t fieldBytes = field.count * field.itemBytes();
            std::generate_n(data, fieldBytes, [&] { return char(random()); });
            if (field.kind == FieldKind::Half)
                data[1] = field.name == "dmin" ? minimumHighByte : scaleHighByte;
            data += fieldBytes;
        }
    }
}

Metadata sampleMetadata() {
    const auto count = [](uint32_t number) { return Value::ofNumber(ValueType::UInt32, number); };
    return {
        {"general.architecture", Value::ofString("sample")},
        {"general.name", Value::ofString("Sample MoE")},
        {"general.description", Value::ofString("Random weights, made by Tensorscope. It does not run as a model.")},
        {"sample.block_count", count(layers)},
        {"sample.embedding_length", count(width)},
        {"sample.expert_count", count(experts)},
        {"tokenizer.chat_template",
         Value::ofString(
             "{% for message in messages %}\n<|{{ message.role }}|>\n{{ message.content }}\n{% endfor %}\n")}};
}

Status writeSample(const QString& path, Quantization quantization) {
    std::vector<Tensor> tensors = sampleTensors(quantization);
    const GgufLayout layout = layOutGguf(sampleMetadata(), tensors);
    QByteArray file = layout.header.leftJustified(qsizetype(layout.fileSize), '\0');
    const unsigned seed = quantization == Quantization::Mixed ? 1 : 2;
    std::mt19937 random(seed);
    for (const Tensor& tensor : tensors) {
        char* data = file.data() + layout.dataStart + tensor.offset;
        if (tensor.typeName() == "F32")
            randomizeFloats(tensor, data, random);
        else
            randomizeBlocks(tensor, data, random);
    }
    // An unchanged file keeps its date, so that a paused download from it can resume.
    if (readWholeFile(path).value_or("") == file)
        return {};
    return writeWholeFile(path, viewOf(file), Existing::Replace);
}

} // namespace

Result<QString> writeSampleModels(const QString& folder) {
    QString smaller = folder + "/sample-moe-Q3_K_XL.gguf";
    TS_TRY(writeSample(folder + "/sample-moe-Q8_0.gguf", Quantization::Uniform));
    TS_TRY(writeSample(smaller, Quantization::Mixed));
    return smaller;
}

} // namespace tensorscope
