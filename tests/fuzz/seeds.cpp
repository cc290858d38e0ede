#include "fuzz/readers.h"
#include "support/gguf_builder.h"

namespace tensorscope::test {
namespace {

QByteArrayList ggufSeeds() {
    QByteArrayList seeds = {smallMoe("IQ2_XS", 0, 1, 1).build()};
    for (const auto& [version, bigEndian] : {std::pair(1, false), {2, true}, {3, false}}) {
        GgufBuilder file(version, bigEndian);
        file.alignment(16).key("nested", ValueType::Array,
                               file.array(ValueType::Array, {file.array(ValueType::String, {file.string("x")}),
                                                             file.array(ValueType::Float32, {})}));
        seeds << file.filled("blk.0.ffn_up_exps.weight", {32, 1, 2}, "Q4_0")
                     .tensor("forked", {128}, 42, QByteArray(34, 1))
                     .tensor("unknown", {2}, 9000, "ab")
                     .build();
    }
    GgufBuilder slice;
    slice.u32("general.file_type", 1)
        .key("tensorscope.experts.blk.0.up_exps.weight", ValueType::Array,
             slice.array(ValueType::UInt32, {slice.number(0), slice.number(5)}));
    seeds << slice.filled("blk.0.up_exps.weight", {2, 1, 2}, "F16").filled("blk.0.up_exps.scale", {2}, "F32").build();
    return seeds << GgufBuilder().shard(0, 2, 1).build() + GgufBuilder().shard(1, 2, 1).filled("a", {4}, "F16").build();
}

} // namespace

QByteArrayList seedsFor(const QByteArray& reader) {
    if (reader == "gguf")
        return ggufSeeds();
    if (reader == "pack")
        return {smallPack()};
    if (reader == "glyph")
        return {SmallFont().build(), SmallFont{.flags = {1, 2, 2, 1}}.build(),
                SmallFont{.flags = {0, 0, 0, 0}}.build()};
    if (reader == "safetensors")
        return {safetensorsFile(
            R"({"__metadata__":{"a":"b"},"l.0.experts.up":{"dtype":"F8_E4M3","shape":[2,1,2],"data_offsets":[0,4]},"s":{"dtype":"F32","shape":[],"data_offsets":[4,8]}})",
            "abcdefgh")};
    if (reader == "map")
        return {
            R"({"1":{"url":"a.gguf","data_start":64,"tensors":[{"name":"blk.0.a","dims":[256,2],"type":"Q8_K","off":0,"abs_off":64,"nbytes":584}],"kv":{"a":[1,-2.5],"b":NaN,"c":[["x"]]}}})"};
    if (reader == "manifest")
        return {
            R"({"models":[{"id":"a","label":"A","url":"../m/a.tpack","bytes":12,"precision":"ternary","params":"1M"}]})"};
    if (reader == "recipe")
        return {"# comment\n^blk\\.([0-9]|1[0-2])\\.ffn_up_exps\\.weight$=iq4_k\noutput=q6_K,norm=f32"};
    if (reader == "plan")
        return {
            R"({"format":"tensorscope-plan","version":1,"kind":"get","source":"o/r","match":["a"],"names":["a%20b"],"types":["F32"],"layers":"1-2","output_format":"npy","keep_trits":true})",
            R"({"format":"tensorscope-plan","version":1,"kind":"splice","source":"o/r","takes":[{"source":"d","match":"a|b"}],"split_bytes":5})",
            R"({"format":"tensorscope-plan","version":1,"kind":"edit","source":"o/r","edits":[{"key":"a%FF","value":null,"escaped":true}]})"};
    if (reader == "patterns")
        return {"blk.1.ab\n^blk\\.1\\.ab$\n" + QByteArray("k\\.[0-2]\\.a?b\n(?:x|ab){1}$\n").repeated(7),
                "blk.1.ab\n^blk\\.(" + QByteArray("2|").repeated(600) + "1)\\.(ab|(?:\\xe9))$"};
    return {"owner/repo:Q4_K_M",
            "https://huggingface.co/datasets/o/r/blob/refs/pr/1/a%20b/m-00001-of-00002.gguf?download=true",
            "hf://o/r@v1/m.gguf.part1of2", "https://u:p@hub.example/mirror/x.gguf?Signature=1"};
}

} // namespace tensorscope::test
