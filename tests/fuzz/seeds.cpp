#include "fuzz/readers.h"
#include "support/chat_model.h"
#include "support/gguf_builder.h"
#include "support/imatrix_builder.h"
#include "support/type_ids.h"

namespace tensorscope::test {
namespace {

/// Small, so that most mutations fall into the header.
QByteArray tinyMoe() {
    constexpr uint32_t seed = 0;
    constexpr int layers = 1;
    constexpr uint64_t rows = 1;
    return smallMoe("IQ2_XS", seed, layers, rows).build();
}

/// Adds what ordinary files lack: an alignment, nested arrays, and types that are doubtful or unknown.
QByteArray withOddities(GgufBuilder file) {
    constexpr uint32_t idWithTwoLayouts = 42;
    const QByteArray strings = file.array(ValueType::String, {file.string("x")});
    const QByteArray noFloats = file.array(ValueType::Float32, {});
    file.alignment(16);
    file.key("nested", ValueType::Array, file.array(ValueType::Array, {strings, noFloats}));
    file.filled("blk.0.ffn_up_exps.weight", {32, 1, 2}, "Q4_0");
    file.tensor("forked", {128}, idWithTwoLayouts, QByteArray(34, 1));
    file.tensor("unknown", {2}, typeIds::unknown, "ab");
    return file.build();
}

/// Experts 0 and 5 of a stack, with their scales.
QByteArray expertSlice() {
    GgufBuilder file;
    const QByteArray numbers = file.array(ValueType::UInt32, {file.number(0), file.number(5)});
    file.u32("general.file_type", 1);
    file.key("tensorscope.experts.blk.0.up_exps.weight", ValueType::Array, numbers);
    file.filled("blk.0.up_exps.weight", {2, 1, 2}, "F16");
    file.filled("blk.0.up_exps.scale", {2}, "F32");
    return file.build();
}

/// Interleaved rows with their scales, and a scale after the blocks.
QByteArray outerScales() {
    return GgufBuilder()
        .filled("a.weight", {32, 4, 2}, "IQ1_S_R4")
        .filled("a.scale", {1, 4, 2}, "F16")
        .filled("b", {64, 2}, "I2_S")
        .build();
}

QByteArray joinedShards() {
    const QByteArray first = GgufBuilder().shard(0, 2, 1).build();
    const QByteArray second = GgufBuilder().shard(1, 2, 1).filled("a", {4}, "F16").build();
    return first + second;
}

QByteArrayList ggufSeeds() {
    return {
        tinyMoe(),
        ChatModel{.layers = 1, .rows = 1}.build(),
        withOddities(GgufBuilder(1)),
        withOddities(GgufBuilder(2, /*bigEndian=*/true)),
        withOddities(GgufBuilder(3)),
        expertSlice(),
        outerScales(),
        joinedShards(),
    };
}

QByteArrayList layoutSeeds() {
    // The header, the default script, and one feature with one lookup.
    const QByteArray lists = "00010000 000a 001e 002c  0001 44464c54 0008 0004 0000 0000 ffff 0001 0000"
                             "  0001 6c696761 0008 0000 0001 0000  0001 0004";
    const QByteArray ligatureOfAB =
        "0004 0000 0001 0008  0001 0008 0001 000e  0001 0001 0001  0001 0004 0001 0002 0002";
    const QByteArray kerningOfAB = "0002 0000 0001 0008  0001 000c 0004 0000 0001 0012  0001 0001 0001  0001 0002 ffce";
    return {QByteArray::fromHex(lists + ligatureOfAB), QByteArray::fromHex(lists + kerningOfAB)};
}

QByteArrayList glyphSeeds() {
    const SmallFont straight;
    const SmallFont cubic{.flags = {1, 2, 2, 1}};
    const SmallFont quadratic{.flags = {0, 0, 0, 0}};
    return {straight.build(), cubic.build(), quadratic.build(), fontWithLayoutTable(layoutSeeds().front())};
}

QByteArray safetensorsSeed() {
    const QByteArray header = R"({"__metadata__":{"a":"b"},"l.0.experts.up":{"dtype":"F8_E4M3","shape":[2,1,2],)"
                              R"("data_offsets":[0,4]},"s":{"dtype":"F32","shape":[],"data_offsets":[4,8]}})";
    return safetensorsFile(header, "abcdefgh");
}

constexpr const char* mapSeed =
    R"({"1":{"url":"a.gguf","data_start":64,"tensors":[{"name":"blk.0.a","dims":[256,2],)"
    R"("type":"Q8_K","off":0,"abs_off":64,"nbytes":584}],"kv":{"a":[1,-2.5],"b":NaN,"c":[["x"]]}}})";

constexpr const char* manifestSeed =
    R"({"models":[{"id":"a","label":"A","url":"../m/a.tpack","bytes":12,"precision":"ternary",)"
    R"("params":"1M"}]})";

constexpr const char* templateSeed = "{# c #}{%- set a | b %}{% raw %}{{{% endraw %}{% endset +%}\n"
                                     "{% for m in x if m %}{{ {'a': [f(\"}}\\\"\")]} -}}{% else %}<|eot|>{% endfor %}";

constexpr const char* recipeSeed = "# comment\n"
                                   "^blk\\.([0-9]|1[0-2])\\.ffn_up_exps\\.weight$=iq4_k\n"
                                   "output=q6_K,norm=f32";

constexpr const char* scriptSeed =
    "c=$(cat <<E\nup=q2_K\nE\n)\na=(--pure)\nfor r in b=q4_0; do a+=(--tensor-type $r); done\n"
    "llama-quantize --custom-q \"$c\" ${a[@]} in out ${T:-Q3_K_M}";

QByteArrayList planSeeds() {
    const QByteArray get =
        R"({"format":"tensorscope-plan","version":1,"kind":"get","source":"o/r","match":["a"],)"
        R"("names":["a%20b"],"types":["F32"],"layers":"1-2","output_format":"npy","keep_trits":true})";
    const QByteArray splice = R"({"format":"tensorscope-plan","version":1,"kind":"splice","source":"o/r",)"
                              R"("takes":[{"source":"d","match":"a|b"}],"split_bytes":5})";
    const QByteArray edit = R"({"format":"tensorscope-plan","version":1,"kind":"edit","source":"o/r",)"
                            R"("edits":[{"key":"a%FF","value":null,"escaped":true}]})";
    return {get, splice, edit};
}

/// The first line of each is the name that its patterns are tried on.
QByteArrayList patternSeeds() {
    const QByteArray name = "blk.1.ab\n";
    const QByteArray manyPatterns = "^blk\\.1\\.ab$\n" + QByteArray("k\\.[0-2]\\.a?b\n(?:x|ab){1}$\n").repeated(7);
    const QByteArray oneLongPattern = "^blk\\.(" + QByteArray("2|").repeated(600) + "1)\\.(ab|(?:\\xe9))$";
    return {name + manyPatterns, name + oneLongPattern};
}

QByteArrayList launchSeeds() {
    const QByteArray command = "A=1 llama-server -c 4096 -ngl 2 -ts 1,3 -ctk q8_0 -ot 'up=CUDA1' -ncmoe 1 | tee\n";
    QByteArrayList seeds;
    for (const QByteArray architecture : {"gemma4", "jamba", "glm4moe"}) {
        GgufBuilder file;
        file.text("general.architecture", architecture);
        for (const char* key : {"block_count", "expert_count", "nextn_predict_layers", "ssm.state_size"})
            file.u32(architecture + '.' + key, 3);
        for (const char* key : {"embedding_length", "ssm.inner_size", "attention.sliding_window"})
            file.u32(architecture + '.' + key, 4096);
        file.u32(architecture + ".attention.head_count", 32);
        for (const char* name : {"token_embd", "blk.0.attn_k", "blk.0.ffn_up_exps", "blk.1.ffn_down_exps"})
            file.tensor(QByteArray(name) + ".weight", {4096, 4096, 16}, typeNamed("F16")->id, {});
        seeds << command + file.build();
    }
    return seeds;
}

QByteArrayList linkSeeds() {
    return {
        "owner/repo:Q4_K_M",
        "https://huggingface.co/datasets/o/r/blob/refs/pr/1/a%20b/m-00001-of-00002.gguf?download=true",
        "hf://o/r@v1/m.gguf.part1of2",
        "https://u:p@hub.example/mirror/x.gguf?Signature=1",
    };
}

} // namespace

QByteArrayList seedsFor(const QByteArray& reader) {
    static const std::map<QByteArray, QByteArrayList> seeds = {
        {"gguf", ggufSeeds()},
        {"safetensors", {safetensorsSeed()}},
        {"pack", {smallPack()}},
        {"map", {mapSeed}},
        {"manifest", {manifestSeed}},
        {"recipe", {recipeSeed, scriptSeed}},
        {"link", linkSeeds()},
        {"glyph", glyphSeeds()},
        {"layout", layoutSeeds()},
        {"plan", planSeeds()},
        {"patterns", patternSeeds()},
        {"launch", launchSeeds()},
        {"imatrix", {patchyImatrix().old(), patchyImatrix().gguf()}},
        {"template", {templateSeed}},
    };
    return seeds.at(reader);
}

} // namespace tensorscope::test
