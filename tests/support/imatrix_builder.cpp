#include "support/imatrix_builder.h"

#include "support/gguf_builder.h"
#include "support/type_ids.h"

namespace tensorscope::test {

QByteArray ImatrixBuilder::gguf() const {
    GgufBuilder file;
    file.text("general.type", "imatrix");
    file.key("imatrix.datasets", ValueType::Array, file.array(ValueType::String, {file.string("wiki.txt")}));
    file.u32("imatrix.chunk_count", 7).u32("imatrix.chunk_size", 512);
    for (const Entry& entry : entries) {
        std::vector<float> sums;
        for (const float tokens : entry.tokens)
            for (const float column : entry.columns)
                sums.push_back(column * tokens);
        const uint64_t experts = entry.tokens.size();
        file.tensor(entry.name + ".in_sum2", {entry.columns.size(), experts}, typeIds::f32, file.floats(sums));
        file.tensor(entry.name + ".counts", {1, experts}, typeIds::f32, file.floats(entry.tokens));
    }
    return file.build();
}

QByteArray ImatrixBuilder::old() const {
    constexpr int32_t calls = 7;
    const GgufBuilder encoder;
    const auto text = [&](const QByteArray& bytes) { return encoder.number(int32_t(bytes.size())) + bytes; };
    QByteArray file = encoder.number(int32_t(entries.size()));
    for (const Entry& entry : entries) {
        std::vector<float> values;
        // llama-imatrix writes a mean of one where it has no data.
        for (const float tokens : entry.tokens)
            for (const float column : entry.columns)
                values.push_back((tokens > 0 ? column : 1) * calls);
        file += text(entry.name) + encoder.number(calls) + encoder.number(int32_t(values.size()));
        file += encoder.floats(values);
    }
    return file + encoder.number(calls) + text("wiki.txt");
}

ImatrixBuilder patchyImatrix() {
    const std::vector<float> columns = {2, 2, 4, 8};
    return {{
        {.name = "blk.0.attn_q.weight", .columns = columns},
        {.name = "blk.0.ffn_up_exps.weight", .columns = columns, .tokens = {10, 20, 30, 140}},
        {.name = "blk.1.attn_q.weight", .columns = columns},
        {.name = "blk.1.attn_output.weight", .columns = columns, .tokens = {0}},
        {.name = "blk.1.ffn_up_exps.weight", .columns = columns, .tokens = {50, 50, 0, 100}},
    }};
}

} // namespace tensorscope::test
