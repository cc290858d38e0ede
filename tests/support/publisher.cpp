#include "support/publisher.h"

#include "support/type_ids.h"

#include <QFloat16>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace tensorscope::test {
namespace {

constexpr size_t blockSize = 32;
constexpr std::array roles = {"attn_q", "attn_k", "attn_v", "attn_output", "ffn_up", "ffn_down"};

QByteArray nameOf(int layer, const char* role) {
    return "blk." + QByteArray::number(layer) + '.' + role + ".weight";
}

QByteArray half(float value) {
    return GgufBuilder().number(qfloat16(value));
}

/// Q8_0, Q5_0 and Q4_0 all hold a scale and evenly spaced levels.
QByteArray quantizeBlock(std::span<const float> values, int bits) {
    const int middle = 1 << (bits - 1);
    const float largest = std::abs(std::ranges::max(values, {}, [](float value) { return std::abs(value); }));
    const float scale = largest / float(middle - 1);
    const auto levelOf = [&](size_t i) { return scale > 0 ? int(std::lround(values[i] / scale)) : 0; };
    QByteArray levels;
    if (bits == 8) {
        for (size_t i = 0; i < blockSize; ++i)
            levels += char(levelOf(i));
        return half(scale) + levels;
    }
    uint32_t fifthBits = 0;
    for (size_t i = 0; i < blockSize; ++i)
        fifthBits |= uint32_t((levelOf(i) + middle) >> 4) << i;
    for (size_t i = 0; i < blockSize / 2; ++i)
        levels += char(((levelOf(i) + middle) & 15) | ((levelOf(i + blockSize / 2) + middle) & 15) << 4);
    return half(scale) + (bits == 5 ? GgufBuilder().number(fifthBits) : QByteArray()) + levels;
}

/// Empty for a type that is not written here.
QByteArray encode(const std::vector<float>& values, std::string_view type) {
    QByteArray bytes;
    if (type == "F16") {
        bytes.resize(std::ssize(values) * qsizetype(sizeof(qfloat16)));
        qFloatToFloat16(reinterpret_cast<qfloat16*>(bytes.data()), values.data(), std::ssize(values));
    } else if (type == "Q8_0" || type == "Q5_0" || type == "Q4_0") {
        for (size_t first = 0; first < values.size(); first += blockSize)
            bytes += quantizeBlock(std::span(values).subspan(first, blockSize), type[1] - '0');
    }
    return bytes;
}

} // namespace

GgufBuilder Publisher::model(std::string_view type) const {
    std::minstd_rand random(seed);
    const auto draw = [&](size_t count) {
        std::vector<float> values(count);
        for (float& value : values)
            value = float(int(random() % 1000) + int(random() % 1000) - 999) / 4000;
        return values;
    };
    GgufBuilder file;
    file.text("general.architecture", "llama").text("general.name", name);
    file.u32("llama.block_count", layers).u32("llama.embedding_length", width).u32("llama.context_length", 256);
    file.u32("llama.attention.head_count", 2).u32("llama.feed_forward_length", rows);
    file.text("quantize.imatrix.file", "imatrix.gguf");
    const auto addMatrix = [&](const QByteArray& tensor) {
        std::vector<float> values = draw(width * rows);
        for (size_t i = 0; tensor == spiky && i < values.size(); i += blockSize)
            values[i + 5] = 2;
        if (tensor == wiped)
            std::ranges::fill(values, 0);
        if (const QByteArray bytes = encode(values, type); !bytes.isEmpty())
            file.tensor(tensor, {width, rows}, typeNamed(type)->id, bytes);
        else
            file.filled(tensor, {width, rows}, type);
    };
    const auto addNorm = [&](const QByteArray& tensor) {
        file.tensor(tensor, {width}, typeIds::f32, file.floats(draw(width)));
    };

    addMatrix("token_embd.weight");
    for (int layer = 0; layer < layers; ++layer) {
        addNorm(nameOf(layer, "attn_norm"));
        for (const char* role : roles)
            addMatrix(nameOf(layer, role));
    }
    addNorm("output_norm.weight");
    if (!isTied)
        addMatrix("output.weight");
    return file;
}

ImatrixBuilder Publisher::imatrix(const QByteArray& loud) const {
    ImatrixBuilder builder;
    for (int layer = 0; layer < layers; ++layer) {
        for (const char* role : roles) {
            builder.entries.push_back({.name = nameOf(layer, role), .columns = std::vector<float>(width, 2)});
            if (builder.entries.back().name == loud)
                builder.entries.back().columns.front() = 1e5;
        }
    }
    return builder;
}

std::map<QString, QByteArray> Publisher::files() const {
    std::map<QString, QByteArray> files = {{"imatrix.gguf", imatrix().gguf()}};
    for (const char* type : {"F16", "Q8_0", "Q5_0", "Q4_0"})
        files[fillIn("m-%1.gguf", type)] = model(type).build();
    return files;
}

QString Publisher::publish(const Sandbox& sandbox, const QString& folder) const {
    for (const auto& [name, bytes] : files())
        sandbox.write(folder + '/' + name, bytes);
    return sandbox.path(folder);
}

void Publisher::publish(LoopbackHub& hub) const {
    for (const auto& [name, bytes] : files())
        hub.put(name, bytes);
}

} // namespace tensorscope::test
