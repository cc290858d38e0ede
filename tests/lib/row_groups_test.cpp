// Everything that reads values, for the types whose blocks do not stand alone.
#include "support/loopback_hub.h"
#include "support/plain_values.h"
#include "support/sandbox.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/picture.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Dims = std::vector<uint64_t>;
using Floats = std::vector<float>;

namespace {

constexpr const char* name = "blk.0.ffn_up_exps.weight";
constexpr uint64_t width = 768;
constexpr uint64_t rowsPerExpert = 16;
constexpr uint64_t expertCount = 3;
constexpr uint64_t expertValues = width * rowsPerExpert;

bool needsMoreThanABlock(const TensorType& type) {
    const Codec* codec = codecOf(type);
    return codec && !codec->isSelfContained();
}

QByteArray fileOf(std::string_view type, const Dims& dims = {width, rowsPerExpert, expertCount}) {
    return GgufBuilder().text("general.architecture", "llama").filled(name, dims, type).build();
}

Floats partOf(const Floats& values, uint64_t first, uint64_t count) {
    return {values.begin() + ptrdiff_t(first), values.begin() + ptrdiff_t(first + count)};
}

Floats readPart(const Checkpoint& model, uint64_t first, uint64_t count) {
    Floats values(count);
    must(must(TensorReader::open(model, 0)).read(first, values));
    return values;
}

} // namespace

class RowGroupsTest : public QObject {
    Q_OBJECT

private slots:

    void aReadMayStartAndEndAnywhere_data() { addTypeRows(needsMoreThanABlock); }

    void aReadMayStartAndEndAnywhere() {
        QFETCH(const TensorType*, type);
        const CheckpointPtr model = modelOf(fileOf(type->name));
        const Floats expected = plainValuesOf(*model, name);
        QVERIFY(valuesOf(*model, name) == expected);
        std::mt19937 random(1);
        for (const uint64_t longest : {uint64_t(1), uint64_t(300), 3 * width, expertValues}) {
            for (int attempt = 0; attempt < 5; ++attempt) {
                const uint64_t count = 1 + random() % longest;
                const uint64_t first = random() % (expected.size() - count + 1);
                QVERIFY2(readPart(*model, first, count) == partOf(expected, first, count),
                         qPrintable(fillIn("%1 from %2", count, first)));
            }
        }
    }

    void aGroupTooLargeToHoldIsReadRowByRow() {
        constexpr uint64_t longWidth = 600'000;
        const CheckpointPtr model = modelOf(fileOf("Q8_KV_R8", {longWidth, 8}));
        const Floats expected = plainValuesOf(*model, name);
        constexpr uint64_t first = 2 * longWidth - 10'001;
        constexpr uint64_t count = longWidth + 20'003;
        QVERIFY(readPart(*model, first, count) == partOf(expected, first, count));
    }

    void aZoomedPictureShowsSingleValues_data() { addTypeRows(needsMoreThanABlock); }

    void aZoomedPictureShowsSingleValues() {
        QFETCH(const TensorType*, type);
        const CheckpointPtr model = modelOf(fileOf(type->name));
        const MatrixRegion region{.matrix = 1, .column = 255, .row = 3, .columns = 2, .rows = 2};
        const Picture picture = must(readPicture({.checkpoint = model}, nullptr, region, 100, 100, {}));
        const Floats all = plainValuesOf(*model, name);
        const uint64_t corner = expertValues + 3 * width + 255;
        QVERIFY(picture.pixels == (Floats{all[corner], all[corner + 1], all[corner + width], all[corner + width + 1]}));
    }

    void theBlockUnderAValueIsTakenApart() {
        const CheckpointPtr model = modelOf(fileOf("IQ4_KS_R4"));
        // In the second block of the third row of the second group.
        constexpr uint64_t element = 6 * width + 300;
        constexpr uint64_t blockBytes = 4 * 136;
        constexpr uint64_t groupStart = 4 * sizeof(float) + 3 * blockBytes;
        const BlockView block = must(readBlock({.checkpoint = model}, element, {}));
        QCOMPARE(block.index, 4U);
        QCOMPARE(block.offset, groupStart + 4 * sizeof(float) + blockBytes);
        QCOMPARE(block.rows, 4U);
        QCOMPARE(block.row, 2U);
        QCOMPARE(block.value, plainValuesOf(*model, name)[element]);

        float rowScale = 0;
        std::memcpy(&rowScale, storedBytesOf(*model, name).constData() + groupStart + 2 * sizeof(float),
                    sizeof rowScale);
        QCOMPARE(block.rowScale, rowScale);
        QCOMPARE(block.groupScales.size(), 8U);
        QCOMPARE(block.fields.size(), 2U);
    }

    void aScanMeasuresEachExpert_data() { addTypeRows(needsMoreThanABlock); }

    void aScanMeasuresEachExpert() {
        QFETCH(const TensorType*, type);
        const CheckpointPtr model = modelOf(fileOf(type->name));
        const Floats last = partOf(plainValuesOf(*model, name), 2 * expertValues, expertValues);
        Job job;
        const Moments found = must(scanTensors(*model, {0}, {}, job)).front().experts.at(2);
        QCOMPARE(found.finite(), expertValues);
        QCOMPARE(found.minimum, double(std::ranges::min(last)));
        QCOMPARE(found.maximum, double(std::ranges::max(last)));
    }

    void anExpertIsExportedDecoded_data() { addTypeRows(needsMoreThanABlock); }

    void anExpertIsExportedDecoded() {
        QFETCH(const TensorType*, type);
        const Sandbox sandbox;
        const QString source = sandbox.write("m.gguf", fileOf(type->name));
        const QString output = sandbox.path("expert.safetensors");
        QCOMPARE(
            Sandbox::run({"get", source, "--all", "--experts", "1", "--format", "safetensors", "-o", output}).status,
            0);
        const Floats all = plainValuesOf(*must(Sandbox::open(source)), name);
        QVERIFY(valuesOf(*must(Sandbox::open(output)), name) == partOf(all, expertValues, expertValues));
    }

    void aRemoteSampleIsWholeGroupsOfItsExpert_data() {
        QTest::addColumn<Dims>("dims");
        QTest::addColumn<uint64_t>("sampledRows");
        // 4 MB would hold 243 rows.
        QTest::newRow("Q8_K_R16") << Dims{16384 - 256, 256, 2} << uint64_t(240);
        QTest::newRow("I2_S") << Dims{4096, 2048, 2} << uint64_t(2048);
    }

    void aRemoteSampleIsWholeGroupsOfItsExpert() {
        QFETCH(Dims, dims);
        QFETCH(uint64_t, sampledRows);
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        const QByteArray file = fileOf(QTest::currentDataTag(), dims);
        hub.put("m.gguf", file);
        const Excerpt sample = must(sampleTensor(must(Sandbox::open("owner/repo")), 0, /*matrix=*/1, {}));
        QCOMPARE(sample.description().dims, (Dims{dims[0], sampledRows}));
        const uint64_t tail = dims[0] * (sampledRows - 2);
        QVERIFY(readPart(*sample.checkpoint, tail, 2 * dims[0]) ==
                readPart(*modelOf(file), dims[0] * dims[1] + tail, 2 * dims[0]));
    }

    void twoSamplesAgreeOnTheirRows() {
        const auto large = [](std::string_view typeName) {
            Tensor tensor{.dims = {7168, 2048}, .type = typeNamed(typeName), .elements = 7168 * 2048};
            tensor.bytes = storedBytes(*tensor.type, tensor.dims);
            tensor.extent = *tensor.bytes;
            return tensor;
        };
        QCOMPARE(sampleRows(large("BF16")), 279U);
        QCOMPARE(commonSampleRows(large("BF16"), large("Q4_0_R8")), 272U);
    }

    void samplesOfDifferentShapesAreNotSubtracted() {
        const Excerpt wide{.checkpoint = modelOf(fileOf("F32", {64, 8}))};
        const Excerpt tall{.checkpoint = modelOf(fileOf("BF16_R16", {32, 16}))};
        TS_VERIFY_CODE(readPicture(wide, &tall, MatrixRegion::whole(wide.description(), 0), 9, 9, {}),
                       ErrorCode::Mismatch);
    }

    void rowsThatDoNotFillTheirGroupAreAProblem() {
        const CheckpointPtr model = modelOf(fileOf("IQ4_K_R4", {256, 6}));
        QCOMPARE(kindsOf(model->problems), "row-group-misfit fork-type");
        TS_VERIFY_CODE(TensorReader::open(*model, 0), ErrorCode::Unsupported);

        Job job;
        QCOMPARE(kindsOf(valueProblems(*model, must(scanTensors(*model, {0}, {}, job)))), "values-unchecked");
        const BlockView block = must(readBlock({.checkpoint = model}, 5 * 256, {}));
        QVERIFY(!block.value && !block.bytes.isEmpty());
    }

    void bigEndianRowGroupsAreRefused() {
        const CheckpointPtr model =
            modelOf(GgufBuilder(3, /*bigEndian=*/true).filled(name, {2, 16}, "BF16_R16").build());
        TS_VERIFY_CODE(TensorReader::open(*model, 0), ErrorCode::Unsupported);
    }

    // A program that decodes all of a tensor's bytes with it would take the scale for one more block.
    void thePlainTensorDecoderRefusesAScaleAfterTheBlocks() {
        const CheckpointPtr model = modelOf(fileOf("I2_S"));
        TS_VERIFY_CODE(TensorDecoder::of(*model, model->tensors.front()), ErrorCode::Unsupported);
    }

    void expertsThatShareAGroupAreNotCutApart() {
        const Sandbox sandbox;
        const QString source = sandbox.write("m.gguf", fileOf("IQ4_K_R4", {256, 2, 2}));
        QCOMPARE(Sandbox::run({"get", source, "--all", "--experts", "1", "-o", sandbox.path("cut.gguf")}).status, 1);
        QCOMPARE(Sandbox::run({"get", source, "--all", "-o", sandbox.path("whole.gguf")}).status, 0);
    }

    void aBadRowScaleIsFoundInItsExpert() {
        const CheckpointPtr sound = modelOf(fileOf("IQ2_KT"));
        QByteArray data = storedBytesOf(*sound, name);
        data.replace(data.size() / qsizetype(expertCount), sizeof(float), GgufBuilder().floats({NAN}));
        const CheckpointPtr model = modelOf(
            GgufBuilder().tensor(name, {width, rowsPerExpert, expertCount}, typeNamed("IQ2_KT")->id, data).build());
        Job job;
        const std::vector<Problem> problems = valueProblems(*model, must(scanTensors(*model, {0}, {}, job)));
        QCOMPARE(kindsOf(problems), "not-a-number");
        QCOMPARE(problems.front().expert, 1U);
    }
};

TS_SUITE("row_groups", RowGroupsTest);

#include "row_groups_test.moc"
