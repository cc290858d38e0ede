#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/formats/sample_model.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/quant/block_layout.h>

#include <random>

namespace tensorscope {

namespace {

constexpr int layers = 32;
constexpr uint64_t width = 256;
constexpr uint64_t experts = 8;

std::vector<Tensor> describe(bool mixed) {
    std::vector<Tensor> tensors;
    const auto add = [&](const std::string& name, std::vector<uint64_t> dims, std::string_view typeName) {
        const TensorType* type = typeNamed(mixed || typeName == "F32" ? typeName : "Q8_0");
        tensors.push_back({.name = name + ".weight",
                           .dims = dims,
                           .type = type,
                           .typeId = type->id,
                           .extent = *storedBytes(*type, dims)});
    };
    add("token_embd", {width, 512}, "Q4_K");
    add("output_norm", {width}, "F32");
    add("output", {width, 512}, "Q6_K");
    for (int layer = 0; layer < layers; ++layer) {
        // As real recipes do, this one spends more bits at both ends of the stack.
        const int depth = std::min(layer, layers - 1 - layer);
        const std::string block = "blk." + std::to_string(layer) + '.';
        for (const char* norm : {"attn_norm", "ffn_norm"})
            add(block + norm, {width}, "F32");
        add(block + "attn_q", {width, 64}, depth < 4 ? "Q5_K" : "Q4_K");
        add(block + "attn_k", {width, 16}, "Q8_0");
        add(block + "attn_v", {width, 16}, depth < 2 || layer % 3 == 0 ? "Q8_0" : "Q6_K");
        add(block + "attn_output", {width, 64}, depth < 6 ? "Q6_K" : "Q5_K");
        const bool isDense = layer < 2;
        if (!isDense)
            add(block + "ffn_gate_inp", {width, experts}, "F32");
        for (const std::string role : {"ffn_gate", "ffn_up", "ffn_down"}) {
            const int care = (role == "ffn_down" ? 1 : 0) + (depth < 4 ? 2 : depth < 9 ? 1 : 0);
            if (isDense)
                add(block + role, {width, 128}, role == "ffn_down" ? "Q6_K" : "Q5_K");
            else
                add(block + role + "_exps", {width, 48, experts},
                    std::array{"IQ2_XS", "IQ3_XXS", "Q3_K", "IQ4_XS"}[care]);
        }
    }
    return tensors;
}

/// Random codes under small scales, so that every value is finite.
void randomize(const Tensor& tensor, char* at, std::mt19937& random) {
    for (const char* end = at + tensor.extent; at < end;) {
        if (tensor.type->blockElements == 1) {
            const float value =
                (tensor.dims.size() == 1 ? 1 : 0) + float(int(random() % 200 + random() % 200) - 199) / 1000;
            at = std::copy_n(reinterpret_cast<const char*>(&value), sizeof value, at);
        }
        for (const BlockField& field : blockFields(*tensor.type)) {
            std::generate_n(at, field.count * field.itemBytes(), [&] { return char(random()); });
            if (field.kind == FieldKind::Half)
                at[1] = field.name == "dmin" ? 0x14 : 0x08;
            at += field.count * field.itemBytes();
        }
    }
}

Status writeSample(const QString& path, bool mixed) {
    const auto count = [](uint32_t number) { return Value::ofNumber(ValueType::UInt32, number); };
    const Metadata metadata = {
        {"general.architecture", Value::ofString("sample")},
        {"general.name", Value::ofString("Sample MoE")},
        {"general.description", Value::ofString("Random weights, made by Tensorscope. It does not run as a model.")},
        {"sample.block_count", count(layers)},
        {"sample.embedding_length", count(width)},
        {"sample.expert_count", count(experts)},
        {"tokenizer.chat_template",
         Value::ofString(
             "{% for message in messages %}\n<|{{ message.role }}|>\n{{ message.content }}\n{% endfor %}\n")}};
    std::vector<Tensor> tensors = describe(mixed);
    const GgufLayout layout = layOutGguf(metadata, tensors);
    QByteArray file = layout.header.leftJustified(qsizetype(layout.fileSize), '\0');
    std::mt19937 random(mixed ? 1 : 2);
    for (const Tensor& tensor : tensors)
        randomize(tensor, file.data() + layout.dataStart + tensor.offset, random);
    // An unchanged file keeps its date, so that a paused download from it can resume.
    return readWholeFile(path).value_or("") == file ? Status() : writeWholeFile(path, viewOf(file), Existing::Replace);
}

} // namespace

Result<QString> writeSampleModels(const QString& folder) {
    QString smaller = folder + "/sample-moe-Q3_K_XL.gguf";
    TS_TRY(writeSample(folder + "/sample-moe-Q8_0.gguf", false));
    TS_TRY(writeSample(smaller, true));
    return smaller;
}

} // namespace tensorscope
