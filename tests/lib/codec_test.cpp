#include "support/plain_values.h"
#include "support/sandbox.h"
#include "support/simd_targets.h"

#include <tensorscope/quant/codec.h>

using namespace tensorscope;
using namespace tensorscope::test;
using Dims = std::vector<uint64_t>;
using Floats = std::vector<float>;

namespace {

bool hasCodec(const TensorType& type) {
    return codecOf(type) != nullptr;
}

/// Exactly as many as the blocks have, so that a sanitizer sees any read past them.
std::vector<uint8_t> randomBlocks(const Codec& codec, size_t count) {
    const QByteArray bytes = randomBytes(count * codec.blockBytes, codec.blockBytes);
    return {bytes.begin(), bytes.end()};
}

Floats decodeRow(const Codec& codec, const Decoder& decoder, std::span<const uint8_t> blocks, BlockRow row) {
    const size_t count = blocks.size() / codec.blockBytes;
    Floats values(count * codec.blockColumns);
    decoder.ofRow(blocks.data(), count, row, values.data());
    return values;
}

} // namespace

class CodecTest : public QObject {
    Q_OBJECT

private slots:

    // docs/limits.md lists the same.
    void onlyTheseTypesLackACodec() {
        QStringList lacking;
        for (const TensorType& type : allTypes())
            if (!hasCodec(type))
                lacking << fromUtf8(type.name);
        lacking.removeDuplicates();
        QCOMPARE(lacking.join(' '),
                 "Q4_2 Q4_3 Q8_K IQ4_NL_4_4 IQ4_NL_4_8 IQ4_NL_8_8 Q8_0_X4 Q8_1_X4 Q8_2_X4 Q8_K64 IQ2_TN "
                 "IQ1_TN Q8_K16 Q8_K32 Q8_KR8 Q8_K128 C64 F6_E2M3 F6_E3M2 F4");
    }

    void aNameWithTwoLayoutsHasACodecForEach() {
        const std::vector<const TensorType*> both = typesWithId(typeNamed("IQ2_BN")->id);
        QCOMPARE(both.size(), 2U);
        QCOMPARE(codecOf(*both[0])->outerScale, OuterScale::FloatPerRow);
        QCOMPARE(codecOf(*both[1])->outerScale, OuterScale::None);
    }

    void sizesTellTheTwoMeaningsOfId43() {
        const auto typeOf = [](int bytes) {
            return modelOf(GgufBuilder().tensor("t", {2048}, 43, QByteArray(bytes, 0)).build())
                ->tensors.front()
                .typeName();
        };
        QCOMPARE(typeOf(2048), "F8_E4M3");
        QCOMPARE(typeOf(2112), "MXFP8");
    }

    void aMapFromBeforeATypeWasKnownStillReadsItsWeights() {
        const Sandbox sandbox;
        const QString model =
            sandbox.write("m.gguf", GgufBuilder().tensor("t", {64}, 43, QByteArray(64, 0x38)).build());
        QCOMPARE(Sandbox::run({"map", model, "-o", sandbox.path("map.json")}).status, 0);
        QCOMPARE(must(Sandbox::open(sandbox.path("map.json")))->tensors.front().typeId, 43U);

        QByteArray old = sandbox.read("map.json");
        QVERIFY(old.contains("\"F8_E4M3\""));
        old.replace("\"F8_E4M3\"", "\"?\", \"type_id\": 43").replace("\"nbytes\": 64", "\"nbytes\": null");
        const Json statistics = Sandbox::run({"stats", sandbox.write("old.json", old), "--json"}).json();
        QCOMPARE(statistics.items().front()["mean"].toDouble(), 1.0);
    }

    void vectorDecodersEqualThePlainOnes_data() { addTypeRows(hasCodec); }

    void vectorDecodersEqualThePlainOnes() {
        QFETCH(const TensorType*, type);
        const Codec& codec = *codecOf(*type);
        // Either count leaves a tail that is no whole vector.
        const size_t count = codec.blockColumns == 1 ? 70001 : 1 + 16384 / codec.blockColumns;
        const std::vector<uint8_t> blocks = randomBlocks(codec, count);
        for (uint32_t index = 0; index < codec.rowsPerGroup; ++index) {
            const BlockRow row{.index = int(index), .scale = -0.0123F};
            const Floats expected = decodeRow(codec, codec.plain, blocks, row);
            onEverySimdTarget([&](const std::string& target) {
                QVERIFY2(sameBits(decodeRow(codec, codec.fastest(), blocks, row), expected), target.c_str());
            });
        }
    }

    void onlyBlocksThatStandAloneHaveABlockDecoder_data() { addTypeRows(hasCodec); }

    void onlyBlocksThatStandAloneHaveABlockDecoder() {
        QFETCH(const TensorType*, type);
        const bool standsAlone = codecOf(*type)->isSelfContained();
        QCOMPARE(referenceDecoder(*type) != nullptr, standsAlone);
        QCOMPARE(fastestDecoder(*type) != nullptr, standsAlone);
        QVERIFY(standsAlone || blockFields(*type).empty());
    }

    // No peer that the tests install decodes most of these, so the blocks are worked out from the layouts.
    void aWorkedBlockDecodes_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<Floats>("firstValues");
        const auto row = [](const char* type, const QByteArray& hex, const Floats& firstValues) {
            QTest::newRow(type) << QByteArray::fromHex(hex) << firstValues;
        };
        const auto zeros = [](int bytes) { return QByteArray("00").repeated(bytes); };
        row("Q2_0", "0038 e4 1b", {-0.5, 0, 0.5, 1, 1, 0.5, 0, -0.5});
        row("PQ2_0", "0038 e4 1b", {-0.5, 0, 0.5, 1, 1, 0.5, 0, -0.5});
        row("Q1_0_G32", "0040 05", {2, -2, 2, -2});
        row("PTQ1_0", "00 80 ff" + zeros(23) + "0040", {-2, 0, 2});
        row("MXFP4_OLLAMA", "80 21 f7", {1, 2, 12, -12});
        row("MXFP8", "80 38 b8 7e", {2, -2, 896});
        row("Q8_1", "0040 ffff 01 ff 80", {2, -2, -256});
        row("Q8_K", "0000803e 04 fc 7f", {1, -1, 31.75});
        row("F16", "003c 00c0 0100 007c", {1, -2, 0x1p-24F, INFINITY});
        row("F8_E4M3", "38 7e 81", {1, 448, -0x1p-9F});
        row("trit5", "66", {-1, 0, 1, -1, 0});
        // The second table, a factor of 10 - 8, and the codes 0 to 3.
        row("IQ2_K", "003c 0100 0a" + zeros(7) + "00 01 02 03", {-52, -16, 12, 44});
        // A factor of 131 - 1 - 127 with the second table, and the codes 0 and 15.
        row("IQ4_KS", "83" + zeros(7) + "00 0f", {-369, 351});
        // A factor of 1, and the codes 0 and 65535, whose levels ik_llama.cpp gives as these.
        row("IQ2_KT", "08000000 0000 ffff",
            {-47, -36, -39, -86, -38, -38, -47, -35, 26, -32, -16, -9, -25, -62, 17, 10});
        // The first row's quads are every fourth word.
        row("Q8_KV_R8", "01020304" + zeros(28) + "fffefdfc", {1, 2, 3, 4, -1, -2, -3, -4});
    }

    void aWorkedBlockDecodes() {
        QFETCH(QByteArray, start);
        QFETCH(Floats, firstValues);
        const Codec& codec = *codecOf(*typeNamed(QTest::currentDataTag()));
        // A block for each value is enough for any type.
        const QByteArray blocks = start.leftJustified(std::ssize(firstValues) * codec.blockBytes, '\0');
        Floats values = decodeRow(codec, codec.plain, bytesOf(viewOf(blocks)), {});
        values.resize(firstValues.size());
        QCOMPARE(values, firstValues);
    }

    void aShapeMustFitBlocksAndRowGroups_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<Dims>("dims");
        QTest::addColumn<int>("fit");
        const auto row = [](const char* name, const QByteArray& type, const Dims& dims, ShapeFit fit) {
            QTest::newRow(name) << type << dims << int(fit);
        };
        row("whole groups", "IQ4_K_R4", {256, 8, 3}, ShapeFit::Fits);
        row("a row too many", "IQ4_K_R4", {256, 9}, ShapeFit::CutsRowGroup);
        row("a vector", "Q8_0_R8", {256}, ShapeFit::CutsRowGroup);
        row("groups that straddle experts", "IQ4_K_R4", {256, 2, 2}, ShapeFit::CutsRowGroup);
        row("half a block", "IQ4_K_R4", {128, 4}, ShapeFit::CutsBlock);
        row("half a pair", "BF16_R16", {3, 16}, ShapeFit::CutsBlock);
        row("blocks across rows", "I2_S", {32, 4}, ShapeFit::Fits);
        row("a last block cut short", "I2_S", {32, 3}, ShapeFit::CutsBlock);
        row("no values", "IQ4_K_R4", {256, 3, 0}, ShapeFit::Fits);
    }

    void aShapeMustFitBlocksAndRowGroups() {
        QFETCH(QByteArray, type);
        QFETCH(Dims, dims);
        QTEST(int(shapeFitOf(*typeNamed(viewOf(type)), dims)), "fit");
    }
};

TS_SUITE("codec", CodecTest);

#include "codec_test.moc"
