#include "support/sandbox.h"

#include <tensorscope/analysis/loader_health.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

using Dims = std::vector<uint64_t>;

/// One layer, with all that llama.cpp asks for.
struct SmallLlama {
    std::map<QByteArray, uint32_t> sizes = {{"block_count", 1},          {"context_length", 8},
                                            {"vocab_size", 4},           {"embedding_length", 8},
                                            {"feed_forward_length", 16}, {"attention.head_count", 2}};
    std::map<QByteArray, Dims> tensors = {
        {"token_embd", {8, 4}},    {"output_norm", {8}},          {"blk.0.attn_norm", {8}},
        {"blk.0.attn_q", {8, 8}},  {"blk.0.attn_k", {8, 8}},      {"blk.0.attn_v", {8, 8}},
        {"blk.0.ffn_norm", {8}},   {"blk.0.attn_output", {8, 8}}, {"blk.0.ffn_gate", {8, 16}},
        {"blk.0.ffn_up", {8, 16}}, {"blk.0.ffn_down", {16, 8}}};

    GgufBuilder builder() const {
        GgufBuilder file;
        file.text("general.architecture", "llama").text("tokenizer.ggml.model", "none");
        file.key("llama.attention.layer_norm_rms_epsilon", ValueType::Float32, file.number(1e-5F));
        for (const auto& [key, size] : sizes)
            file.u32("llama." + key, size);
        for (const auto& [name, dims] : tensors)
            file.filled(name + ".weight", dims, "F32");
        return file;
    }
};

QString faultsOf(const GgufBuilder& file) {
    return kindsOf(loaderProblems(*modelOf(file.build())));
}

QString faultsWithSize(const QByteArray& key, uint32_t size) {
    SmallLlama model;
    model.sizes[key] = size;
    return faultsOf(model.builder());
}

GgufBuilder adapterOf(const Dims& a, const Dims& b) {
    GgufBuilder file;
    file.text("general.architecture", "llama").text("general.type", "adapter").text("adapter.type", "lora");
    return file.filled("blk.0.attn_q.weight.lora_a", a, "F32").filled("blk.0.attn_q.weight.lora_b", b, "F32");
}

} // namespace

/// The conformance test `loaders` has llama.cpp judge many more.
class LoaderHealthTest : public QObject {
    Q_OBJECT

private slots:

    void aSoundModelHasNoFault() { QCOMPARE(faultsOf(SmallLlama().builder()), ""); }

    void keysMustAgreeWithTheTensorsAndEachOther() {
        QCOMPARE(faultsWithSize("block_count", 2), "tensor-missing");
        QCOMPARE(faultsWithSize("feed_forward_length", 32), "shape-contradicts-keys");
        QCOMPARE(faultsWithSize("expert_used_count", 2), "key-value");
        QCOMPARE(faultsWithSize("rope.dimension_count", 2), "key-value");
        QCOMPARE(faultsWithSize("rope.freq_base", 10'000), "key-type");
    }

    void whatIsAbsentOrSpareIsNamed() {
        SmallLlama model;
        model.sizes.erase("feed_forward_length");
        model.tensors.erase("blk.0.ffn_up");
        model.tensors["blk.0.spare"] = {8};
        const std::vector<Problem> problems = loaderProblems(*modelOf(model.builder().build()));
        for (const char* name : {"llama.feed_forward_length", "blk.0.ffn_up.weight", "blk.0.spare.weight"})
            TS_VERIFY_CONTAINS(problemsOf(problems), name);
    }

    void aSubsetMayLackAnything() {
        const Sandbox sandbox;
        const QString path = sandbox.write("m.gguf", SmallLlama().builder().build());
        Sandbox::run({"get", path, "--match", "embd|attn", "-o", sandbox.path("subset.gguf")});
        QCOMPARE(kindsOf(loaderProblems(*must(Sandbox::open(sandbox.path("subset.gguf"))))), "");
    }

    void anEditGivesAKnownKeyItsTypeAndWarnsOfAnother() {
        const Sandbox sandbox;
        const QString path = sandbox.write("m.gguf", SmallLlama().builder().build());
        Sandbox::run({"edit", path, "--set", "llama.rope.freq_base=20000", "-o", sandbox.path("a.gguf")});
        const CheckpointPtr edited = must(Sandbox::open(sandbox.path("a.gguf")));
        QCOMPARE(findValue(edited->metadata, "llama.rope.freq_base")->type(), ValueType::Float32);
        const QStringList forced = {"edit", path, "--set", "llama.rope.freq_base:u32=5", "-o", sandbox.path("b.gguf")};
        TS_VERIFY_CONTAINS(Sandbox::run(forced).err, "f32");
    }

    void anAdapterMustFitItselfAndItsBase() {
        const CheckpointPtr base = modelOf(SmallLlama().builder().build());
        const auto againstBase = [&](const GgufBuilder& adapter) {
            return kindsOf(must(adapterProblems(*modelOf(adapter.build()), *base)));
        };
        QCOMPARE(faultsOf(adapterOf({8, 2}, {2, 8})) + againstBase(adapterOf({8, 2}, {2, 8})), "");
        QCOMPARE(faultsOf(adapterOf({8, 2}, {4, 8})), "bad-adapter");
        QCOMPARE(againstBase(adapterOf({16, 2}, {2, 8})), "bad-adapter");
        TS_VERIFY_CODE(adapterProblems(*base, *base), ErrorCode::Mismatch);
    }

    void theSafetensorsLibraryIsStricterThanWeAre() {
        const QByteArray entry = R"("a": {"dtype": "U8", "shape": [1], "data_offsets": [0, 1]}})";
        const auto kinds = [](const QByteArray& header, const QByteArray& data) {
            return kindsOf(modelOf(safetensorsFile(header, data))->problems);
        };
        QCOMPARE(kinds('{' + entry, "x"), "");
        QCOMPARE(kinds(R"({"__metadata__": {"steps": 1}, )" + entry, "x"), "safetensors-refused");
        TS_VERIFY_CONTAINS(kinds('{' + entry, "xy"), "safetensors-refused");
    }
};

TS_SUITE("loader_health", LoaderHealthTest);

#include "loader_health_test.moc"
