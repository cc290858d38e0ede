#include "support/safetensors_builder.h"
#include "support/sandbox.h"

using namespace tensorscope;
using namespace tensorscope::test;

/// Tensors that are not stored as what they stand for.
class PackedWeightsTest : public QObject {
    Q_OBJECT

private slots:

    // Each is one layer of 128 inputs and 16 outputs.
    void codesCountAsParametersAndScalesDoNot_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("config");
        const auto row = [](const char* name, const QList<PlainTensor>& tensors, const QByteArray& config = {}) {
            QTest::newRow(name) << safetensorsOf(tensors) << config;
        };
        row("MLX by its config",
            {{"a.weight", "U32", {16, 16}}, {"a.scales", "F16", {16, 2}}, {"a.biases", "F16", {16, 2}}},
            R"({"quantization": {"group_size": 64, "bits": 4}})");
        row("MLX with a layer of its own width", {{"a.weight", "U32", {16, 32}}, {"a.scales", "F16", {16, 4}}},
            R"({"quantization": {"group_size": 64, "bits": 4, "a": {"group_size": 32, "bits": 8}}})");
        row("MLX by its shapes", {{"a.weight", "U32", {16, 20}}, {"a.scales", "F16", {16, 2}}});
        row("GPTQ", {{"a.qweight", "I32", {16, 16}},
                     {"a.qzeros", "I32", {1, 2}},
                     {"a.scales", "F16", {1, 16}},
                     {"a.g_idx", "I32", {128}}});
        row("GPTQ of 8 bits",
            {{"a.qweight", "I32", {32, 16}}, {"a.qzeros", "I32", {1, 4}}, {"a.scales", "F16", {1, 16}}});
        row("AWQ", {{"a.qweight", "I32", {128, 2}}, {"a.qzeros", "I32", {1, 2}}, {"a.scales", "F16", {1, 16}}});
        row("bitsandbytes", {{"a.weight", "U8", {1024, 1}}, {"a.weight.absmax", "F32", {32}}});
        row("MXFP4", {{"a_blocks", "U8", {16, 4, 16}}, {"a_scales", "U8", {16, 4}}});
        row("NVFP4", {{"a.weight", "U8", {16, 64}}, {"a.weight_scale", "F8_E4M3", {16, 8}}});
        row("compressed-tensors", {{"a.weight_packed", "I32", {16, 16}}, {"a.weight_scale", "F16", {16, 1}}},
            R"({"quantization_config": {"config_groups": {"g": {"weights": {"num_bits": 4}}}}})");
    }

    void codesCountAsParametersAndScalesDoNot() {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, config);
        const Sandbox sandbox;
        if (!config.isEmpty())
            sandbox.write("config.json", config);
        const CheckpointPtr model = must(Sandbox::open(sandbox.write("model.safetensors", file)));
        QCOMPARE(totalsOf(*model).parameters, 128U * 16);
        QCOMPARE(kindsOf(model->problems), "packed-weights");
    }

    void aWidthThatNothingSettlesIsSaidToBeUnknown() {
        const CheckpointPtr model =
            modelOf(safetensorsOf({{"a.weight", "U32", {16, 16}}, {"a.scales", "F16", {16, 2}}}));
        QCOMPARE(totalsOf(*model).parameters, 16U * 18);
        QCOMPARE(kindsOf(model->problems), "packed-width-unknown");
    }

    void aSchemeThatIsNotKnownGetsTheSameNote() {
        QCOMPARE(kindsOf(modelOf(safetensorsOf({{"a.B", "I32", {16, 16}}, {"a.s", "F16", {1, 16}}}))->problems),
                 "packed-width-unknown");
    }

    void plainIntegersAreNoCodes() {
        QCOMPARE(kindsOf(modelOf(safetensorsOf({{"a.weight", "I32", {4, 4}}}))->problems), "");
    }

    void aReshapedTensorIsExportedInItsTrueShape() {
        const Sandbox sandbox;
        GgufBuilder file;
        const QByteArrayList shape = {file.number(8), file.number(16), file.number(2), file.number(1)};
        file.key("comfy.gguf.orig_shape.w", ValueType::Array, file.array(ValueType::Int32, shape));
        const QString path = sandbox.write("m.gguf", file.filled("w", {256, 1}, "F16").build());
        Sandbox::run({"get", path, "--all", "--format", "safetensors", "-o", sandbox.path("w.safetensors")});
        const std::vector<uint64_t> fastestFirst = {1, 2, 16, 8};
        QCOMPARE(must(Sandbox::open(sandbox.path("w.safetensors")))->tensors.at(0).dims, fastestFirst);
        Sandbox::run({"get", path, "--all", "--format", "npy", "-o", sandbox.path("arrays")});
        QVERIFY(sandbox.read("arrays/w.npy").contains("(8, 16, 2, 1"));
    }
};

TS_SUITE("packed_weights", PackedWeightsTest);

#include "packed_weights_test.moc"
