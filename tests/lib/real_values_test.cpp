// A weight's values with its companion scale multiplied in.
#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/analysis/picture.h>
#include <tensorscope/analysis/scan.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/transfer/planning.h>

#include <numeric>
#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Dims = std::vector<uint64_t>;
using Floats = std::vector<float>;

namespace {

constexpr const char* weight = "blk.0.ffn_up_exps.weight";
constexpr const char* scale = "blk.0.ffn_up_exps.scale";
const Floats expertScales = {0.5, 3, -0.25};

/// 1, 2, 3 and so on.
Floats counting(uint64_t count) {
    Floats values(count);
    std::iota(values.begin(), values.end(), 1);
    return values;
}

QByteArray nvfp4File(const Floats& scales = expertScales, uint64_t rows = 4) {
    GgufBuilder file;
    file.text("general.architecture", "llama").filled(weight, {128, rows, 3}, "NVFP4");
    file.tensor(scale, {scales.size()}, typeNamed("F32")->id, file.floats(scales));
    file.tensor("blk.0.ffn_up_exps.input_scale", {1}, typeNamed("F32")->id, file.floats({7}));
    return file.build();
}

/// Each equal share of `values` times its factor.
Floats scaledBy(Floats values, const Floats& factors) {
    for (size_t i = 0; i < values.size(); ++i)
        values[i] *= factors[i * factors.size() / values.size()];
    return values;
}

void describe(JsonWriter& json, const QByteArray& name, const QByteArray& type, const Dims& dims, qsizetype start,
              qsizetype end) {
    json.key(viewOf(name)).beginObject().field("dtype", viewOf(type));
    json.key("shape").array(Dims(dims.rbegin(), dims.rend()));
    json.key("data_offsets").array(Dims{uint64_t(start), uint64_t(end)}).endObject();
}

/// "a.weight" holds ones, and its companion counts from one. The dimensions are fastest first.
QByteArray onesWithScale(const QByteArray& type, const Dims& dims, const QByteArray& scaleName, const Dims& scaleDims) {
    constexpr char e4m3One = 0x38;
    const QByteArray ones(qsizetype(*elementCount(dims)), type == "F8_E4M3" ? e4m3One : 1);
    const QByteArray factors = GgufBuilder().floats(counting(*elementCount(scaleDims)));
    JsonWriter json;
    json.beginObject();
    describe(json, "a." + scaleName, "F32", scaleDims, 0, factors.size());
    describe(json, "a.weight", type, dims, factors.size(), factors.size() + ones.size());
    return safetensorsFile(QByteArray::fromStdString(json.endObject().text()), factors + ones);
}

/// "a.weight" is two I8 values of 10, followed by one byte for each of the others.
QByteArray tensWith(const std::vector<std::pair<QByteArray, QByteArray>>& namesAndTypes, const QByteArray& bytes) {
    JsonWriter json;
    json.beginObject();
    describe(json, "a.weight", "I8", {2, 1}, 0, 2);
    qsizetype start = 2;
    for (const auto& [name, type] : namesAndTypes) {
        describe(json, name, type, {1}, start, start + 1);
        ++start;
    }
    return safetensorsFile(QByteArray::fromStdString(json.endObject().text()), QByteArray(2, 10) + bytes);
}

Floats valuesIn(const Excerpt& excerpt) {
    Floats values(excerpt.description().elements);
    must(must(excerpt.reader()).read(0, values));
    return values;
}

Floats realValuesOf(const CheckpointPtr& model, std::string_view name) {
    return valuesIn({.checkpoint = model, .tensor = TensorLookup(*model).find(name).value()});
}

} // namespace

class RealValuesTest : public QObject {
    Q_OBJECT

private slots:

    void theShapeOfAScaleSaysWhereEachFactorGoes_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<uint64_t>("element");
        QTest::addColumn<float>("value");
        const auto row = [](const char* name, const Dims& dims, const QByteArray& scaleName, const Dims& scaleDims,
                            uint64_t element, float value, const QByteArray& type = "F8_E4M3") {
            QTest::newRow(name) << onesWithScale(type, dims, scaleName, scaleDims) << element << value;
        };
        row("for each row, as a column", {8, 4}, "weight_scale", {1, 4}, 2 * 8 + 7, 3);
        row("for each row, as a vector", {8, 4}, "weight_scale", {4}, 2 * 8 + 7, 3);
        row("for each row of a square", {4, 4}, "weight_scale", {4}, 2 * 4 + 3, 3);
        row("for each row of integers", {8, 4}, "weight_scale", {1, 4}, 3 * 8, 4, "I8");
        row("the end of a block of 128", {200, 130}, "weight_scale_inv", {2, 2}, 127 * 200 + 127, 1);
        row("a block cut short on the right", {200, 130}, "weight_scale_inv", {2, 2}, 128, 2);
        row("a block cut short below", {200, 130}, "weight_scale_inv", {2, 2}, 128 * 200 + 127, 3);
        row("blocks of 64", {192, 130}, "weight_scale_inv", {3, 3}, 64 * 192 + 128, 6);
        row("groups of 32 in a row", {64, 3}, "weight_scale", {2, 3}, 64 + 32, 4);
        row("blocks under the short name", {256, 128}, "scale", {2, 1}, 128, 2);
        row("for each expert", {8, 4, 3}, "weight_scale", {3}, 2 * 32, 3);
        row("blocks of each expert", {256, 128, 2}, "weight_scale_inv", {2, 1, 2}, 256 * 128 + 128, 4);
        row("not the input's scale", {8, 4}, "input_scale", {4}, 31, 1);
        row("not a router's own vector", {8, 4}, "scale", {8}, 31, 1);
        row("not for packed codes", {8, 4}, "weight_scale", {1, 4}, 31, 1, "U8");
    }

    void theShapeOfAScaleSaysWhereEachFactorGoes() {
        QFETCH(QByteArray, file);
        QFETCH(uint64_t, element);
        const CheckpointPtr model = modelOf(file);
        QCOMPARE(kindsOf(model->problems).remove("packed-width-unknown"), "");
        QTEST(realValuesOf(model, "a.weight").at(element), "value");
        const Excerpt whole{.checkpoint = model, .tensor = *TensorLookup(*model).find("a.weight")};
        QTEST(must(readBlock(whole, element, {})).value.value(), "value");
    }

    void aScaleThatFitsNoRuleIsLeftOutWithAWarning() {
        const CheckpointPtr model = modelOf(onesWithScale("F8_E4M3", {8, 4}, "weight_scale", {3}));
        QCOMPARE(kindsOf(model->problems), "scale-misfit");
        QCOMPARE(realValuesOf(model, "a.weight"), Floats(32, 1));
    }

    void aScaleOfBytesIsAPowerOfTwo() {
        const CheckpointPtr model = modelOf(tensWith({{"a.weight_scale", "U8"}}, QByteArray(1, 126)));
        QCOMPARE(realValuesOf(model, "a.weight"), Floats(2, 5));
    }

    void aScaleThatIsNoFactorIsLeftOutWithAWarning_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("an integer") << tensWith({{"a.weight_scale", "I8"}}, "\2");
        QTest::newRow("a zero point") << tensWith({{"a.weight_scale", "U8"}, {"a.weight_zero_point", "I8"}}, "\2\2");
    }

    void aScaleThatIsNoFactorIsLeftOutWithAWarning() {
        QFETCH(QByteArray, file);
        const CheckpointPtr model = modelOf(file);
        QCOMPARE(kindsOf(model->problems), "scale-misfit");
        QCOMPARE(realValuesOf(model, "a.weight"), Floats(2, 10));
    }

    void statisticsAreOfRealValuesUnlessStoredOnesAreAskedFor() {
        const Sandbox sandbox;
        const QString model = sandbox.write("m.gguf", nvfp4File());
        const Floats stored = valuesOf(*must(Sandbox::open(model)), weight);
        const Json real = Sandbox::run({"stats", model, "--name", weight, "--json"}).json().items().front();
        QCOMPARE(real["max"].toDouble(), double(std::ranges::max(scaledBy(stored, expertScales))));
        QVERIFY(real["scaled"].isTrue());
        const Json plain =
            Sandbox::run({"stats", model, "--name", weight, "--json", "--stored"}).json().items().front();
        QCOMPARE(plain["max"].toDouble(), double(std::ranges::max(stored)));
        QVERIFY(!plain["scaled"].isTrue());
    }

    void twoWeightsDifferByTheirScales() {
        const CheckpointPtr a = modelOf(nvfp4File({1}));
        const CheckpointPtr b = modelOf(nvfp4File({1.5}));
        Job job;
        QCOMPARE(must(compareValues(*a, *b, {{0, 0}}, {}, job)).front().whole.relativeError(), 0.5);
        QVERIFY(!must(compareValues(*a, *b, {{0, 0}}, {.form = ValueForm::Stored}, job)).front().whole.differ());
    }

    void aSampleKeepsTheScaleOfItsExpert() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", nvfp4File());
        Excerpt sample = must(sampleTensor(must(Sandbox::open("owner/repo")), 0, /*matrix=*/1, {}, /*rows=*/2));
        hub.shutDown();
        const Floats real = valuesIn(sample);
        sample.form = ValueForm::Stored;
        QCOMPARE(real, scaledBy(valuesIn(sample), {expertScales[1]}));
    }

    void aSampleOfBlocksKeepsTheirEdges() {
        const CheckpointPtr model = modelOf(onesWithScale("F8_E4M3", {192, 192}, "weight_scale_inv", {3, 3}));
        Floats expected = realValuesOf(model, "a.weight");
        expected.resize(192 * 90);
        const TensorIndex index = *TensorLookup(*model).find("a.weight");
        QVERIFY(valuesIn(must(sampleTensor(model, index, 0, {}, /*rows=*/90))) == expected);
    }

    void aSampleEqualsItsPartOfTheWholeForAnyShapeOfScale() {
        std::mt19937 random(1);
        const auto anyOf = [&](const Dims& sizes) { return sizes[random() % sizes.size()]; };
        const auto shapeOf = [&](const Dims& sizes, const Dims& counts) {
            Dims dims = {anyOf(sizes), anyOf(sizes), anyOf(counts), anyOf(counts)};
            dims.resize(1 + random() % dims.size());
            return dims;
        };
        int scaled = 0;
        for (int attempt = 0; attempt < 600; ++attempt) {
            const Dims dims = shapeOf({1, 2, 6, 130}, {1, 2});
            const Dims scaleDims = shapeOf({1, 2, 3, 6}, {1, 2});
            const CheckpointPtr model = modelOf(onesWithScale("F8_E4M3", dims, "weight_scale", scaleDims));
            const TensorIndex index = *TensorLookup(*model).find("a.weight");
            scaled += int(WeightScales(*model).of(index).size());

            const uint64_t matrices = model->tensors[index].matrixCount();
            const Floats whole = realValuesOf(model, "a.weight");
            const Floats sample = valuesIn(must(sampleTensor(model, index, matrices - 1, {}, /*rows=*/129)));
            const auto lastMatrix = whole.end() - ptrdiff_t(whole.size() / matrices);
            QVERIFY2(std::equal(sample.begin(), sample.end(), lastMatrix),
                     qPrintable(formatShape(dims) + " by " + formatShape(scaleDims)));
        }
        QVERIFY(scaled > 50);
    }

    void aDownloadedTensorKeepsItsScales() {
        const Sandbox sandbox;
        const CheckpointPtr model = modelOf(nvfp4File());
        Job job;
        QVERIFY(valuesIn(must(downloadTensor(model, 0, sandbox.path("cache"), job))) == realValuesOf(model, weight));
    }

    void anExportHasTheScaleExactlyOnce_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<bool>("isMultiplied");
        QTest::addColumn<bool>("hasScale");
        QTest::newRow("the weight") << QStringList{"--name", weight} << true << false;
        QTest::newRow("all") << QStringList{"--all"} << true << true;
        QTest::newRow("stored") << QStringList{"--name", weight, "--stored"} << false << true;
    }

    void anExportHasTheScaleExactlyOnce() {
        QFETCH(QStringList, flags);
        QFETCH(bool, isMultiplied);
        const Sandbox sandbox;
        // Large enough for several chunks.
        const QString path = sandbox.write("m.gguf", nvfp4File(expertScales, /*rows=*/3000));
        const QString output = sandbox.path("out.safetensors");
        QCOMPARE(Sandbox::run(QStringList{"get", path, "--format", "safetensors", "-o", output} + flags).status, 0);

        const CheckpointPtr exported = must(Sandbox::open(output));
        const Floats stored = valuesOf(*must(Sandbox::open(path)), weight);
        const Floats real = scaledBy(stored, expertScales);
        QVERIFY(valuesOf(*exported, weight) == (isMultiplied ? real : stored));
        QVERIFY(realValuesOf(exported, weight) == real);
        QTEST(TensorLookup(*exported).find(scale).has_value(), "hasScale");
    }

    void anExportedExpertTakesItsOwnScale() {
        const Sandbox sandbox;
        const QString path = sandbox.write("m.gguf", nvfp4File());
        const QString output = sandbox.path("out.safetensors");
        QCOMPARE(Sandbox::run({"get", path, "--all", "--experts", "2", "--format", "safetensors", "-o", output}).status,
                 0);
        const Floats all = realValuesOf(must(Sandbox::open(path)), weight);
        QVERIFY(realValuesOf(must(Sandbox::open(output)), weight) == Floats(all.end() - 128 * 4, all.end()));
    }

    void aSliceOfTheFirstReleaseFindsItsFactorsInTheWholeScale() {
        GgufBuilder file;
        const QByteArray numbers = file.array(ValueType::UInt32, {file.number(uint32_t(1)), file.number(uint32_t(2))});
        file.key(QByteArray("tensorscope.experts.") + weight, ValueType::Array, numbers);
        file.filled(weight, {128, 4, 2}, "NVFP4").tensor(scale, {3}, typeNamed("F32")->id, file.floats(expertScales));
        const CheckpointPtr slice = modelOf(file.build());
        QVERIFY(realValuesOf(slice, weight) == scaledBy(valuesOf(*slice, weight), {expertScales[1], expertScales[2]}));
    }

    void storedAndRealExportsDoNotResumeEachOther() {
        const CheckpointPtr model = modelOf(onesWithScale("F8_E4M3", {8, 4}, "weight_scale", {4}));
        GetRequest request{.selection = {.names = {"a.weight"}}, .format = OutputFormat::Npy, .output = "out"};
        const TransferPlan real = must(planSubset(*model, request));
        request.form = ValueForm::Stored;
        TransferPlan stored = must(planSubset(*model, request));
        std::erase_if(stored.files, [&](const OutputFile& file) { return file.path != real.files.front().path; });
        QVERIFY(real.fingerprint() != stored.fingerprint());
    }

    void aPlanFileKeepsTheForm() {
        const GetRequest request{.source = "m.gguf", .output = "/out", .form = ValueForm::Stored};
        const Request reread = must(decodeRequest(must(Json::parse(encodeRequest(request)))));
        QCOMPARE(std::get<GetRequest>(reread).form, ValueForm::Stored);
        TS_VERIFY_CONTAINS(commandOf(reread), "--stored");
    }
};

TS_SUITE("real_values", RealValuesTest);

#include "real_values_test.moc"
