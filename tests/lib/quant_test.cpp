#include "support/sandbox.h"
#include "support/simd_targets.h"

#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/statistics.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Dims = std::vector<uint64_t>;
using Floats = std::vector<float>;
/// Empty where a type cannot store a shape.
using Size = std::optional<uint64_t>;

namespace {

bool isCurrentUpstream(const TensorType& type) {
    return type.dialect == Dialect::Upstream && type.status == TypeStatus::Current;
}

bool fitsGguf(const TensorType& type) {
    return type.fitsGguf();
}

bool hasDecoder(const TensorType& type) {
    return referenceDecoder(type) != nullptr;
}

/// A data row for each type that is `wanted`. Names repeat between forks, so the tag has a number too.
void addTypeRows(bool (*wanted)(const TensorType&)) {
    QTest::addColumn<const TensorType*>("type");
    int number = 0;
    for (const TensorType& type : allTypes()) {
        ++number;
        if (wanted(type))
            QTest::addRow("%s (%d)", std::string(type.name).c_str(), number) << &type;
    }
}

struct TwoPassMoments {
    long double mean = 0;
    long double deviation = 0;
};

TwoPassMoments twoPassMomentsOf(const Floats& values) {
    long double sum = 0;
    for (const float value : values)
        sum += value;
    const long double mean = sum / values.size();
    long double squares = 0;
    for (const float value : values)
        squares += (value - mean) * (value - mean);
    return {.mean = mean, .deviation = std::sqrt(squares / values.size())};
}

/// 199 threes and a NaN.
Floats threesAndANan() {
    Floats values(200, 3);
    values[7] = NAN;
    return values;
}

} // namespace

class QuantTest : public QObject {
    Q_OBJECT

private slots:

    void aSizeFollowsFromTypeAndShape_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<Dims>("dims");
        QTest::addColumn<Size>("bytes");
        const auto row = [](const char* name, const QByteArray& type, const Dims& dims, Size bytes) {
            QTest::newRow(name) << type << dims << bytes;
        };
        row("only blocks", "q4_k", {512, 3}, 864);
        row("a scale for each row", "IQ4_KSS", {512, 16, 2}, 8320);
        row("a scale for the tensor", "I2_S", {256, 8}, 544);
        row("blocks that run across rows", "trit5", {3, 7}, 5);
        row("a row shorter than a block", "Q4_K", {128, 2}, std::nullopt);
        row("an overflow", "F32", {1ULL << 31, 1ULL << 31}, std::nullopt);
    }

    void aSizeFollowsFromTypeAndShape() {
        QFETCH(QByteArray, type);
        QFETCH(Dims, dims);
        QTEST(storedBytes(*typeNamed(viewOf(type)), dims), "bytes");
    }

    void exactlyTheCurrentUpstreamTypesHaveADecoder_data() { addTypeRows(fitsGguf); }

    void exactlyTheCurrentUpstreamTypesHaveADecoder() {
        QFETCH(const TensorType*, type);
        QCOMPARE(hasDecoder(*type), isCurrentUpstream(*type));
    }

    void theFieldsOfALayoutFillItsBlock_data() { addTypeRows(fitsGguf); }

    void theFieldsOfALayoutFillItsBlock() {
        QFETCH(const TensorType*, type);
        uint32_t bytes = 0;
        for (const BlockField& field : blockFields(*type))
            bytes += field.count * field.itemBytes();
        const bool hasLayout = isCurrentUpstream(*type) && type->blockElements > 1;
        QCOMPARE(bytes, hasLayout ? type->blockBytes : 0);
    }

    void vectorDecodersEqualTheReference_data() { addTypeRows(hasDecoder); }

    void vectorDecodersEqualTheReference() {
        QFETCH(const TensorType*, type);
        // Either count leaves a tail that is no whole vector.
        const size_t blockCount = type->blockElements == 1 ? 70001 : 203;
        const QByteArray blocks = randomBytes(blockCount * type->blockBytes, type->id);
        const Floats expected = decodeWith(referenceDecoder(*type), *type, viewOf(blocks));
        onEverySimdTarget([&](const std::string& target) {
            QVERIFY2(sameBits(decodeWith(fastestDecoder(*type), *type, viewOf(blocks)), expected), target.c_str());
        });
    }

    // libggml cannot decode the first three, so these blocks are worked out from the layouts.
    void aWorkedBlockDecodes_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<Floats>("firstValues");
        const auto row = [](const char* type, const char* hex, const Floats& firstValues) {
            QTest::newRow(type) << QByteArray::fromHex(hex) << firstValues;
        };
        row("Q2_0", "0038 e4 1b", {-0.5, 0, 0.5, 1, 1, 0.5, 0, -0.5});
        row("Q8_1", "0040 ffff 01 ff 80", {2, -2, -256});
        row("Q8_K", "0000803e 04 fc 7f", {1, -1, 31.75});
        row("F16", "003c 00c0 0100 007c", {1, -2, 0x1p-24F, INFINITY});
        row("F8_E4M3", "38 7e 81", {1, 448, -0x1p-9F});
        row("trit5", "66", {-1, 0, 1, -1, 0});
    }

    void aWorkedBlockDecodes() {
        QFETCH(QByteArray, start);
        QFETCH(Floats, firstValues);
        const TensorType& type = *typeNamed(QTest::currentDataTag());
        // A block for each value is enough for any type.
        const QByteArray blocks = start.leftJustified(std::ssize(firstValues) * type.blockBytes, '\0');
        Floats values = decodeWith(fastestDecoder(type), type, viewOf(blocks));
        values.resize(firstValues.size());
        QCOMPARE(values, firstValues);
    }

    void momentsMatchATwoPassSumOfTheFiniteValues_data() {
        QTest::addColumn<float>("centre");
        QTest::newRow("around zero") << 0.0F;
        // This defeats a single pass.
        QTest::newRow("a large mean over a small spread") << 5000.0F;
    }

    void momentsMatchATwoPassSumOfTheFiniteValues() {
        QFETCH(float, centre);
        std::mt19937 random(1);
        std::normal_distribution<float> distribution(centre, 0.01F);
        Floats finite(10'007);
        for (float& value : finite)
            value = distribution(random);
        const TwoPassMoments expected = twoPassMomentsOf(finite);
        Floats values = finite;
        values.insert(values.begin() + 5000, {NAN, INFINITY, -INFINITY});

        onEverySimdTarget([&](const std::string&) {
            Moments moments;
            moments.add(values);
            QCOMPARE(moments.count, values.size());
            QCOMPARE(moments.nans, 1U);
            QCOMPARE(moments.infinities, 2U);
            QVERIFY(moments.minimum == *std::min_element(finite.begin(), finite.end()));
            QVERIFY(moments.maximum == *std::max_element(finite.begin(), finite.end()));
            QVERIFY(std::abs(moments.mean - expected.mean) < 1e-11);
            QVERIFY(std::abs(moments.deviation() / expected.deviation - 1) < 1e-9);
        });
    }

    void differencesLeaveOutAPairWithANan() {
        const Floats minusOnes(200, -1);
        onEverySimdTarget([&](const std::string&) {
            Differences found;
            found.add(threesAndANan(), minusOnes);
            QCOMPARE(found.count, 199U);
            QCOMPARE(found.mismatched, 1U);
            QVERIFY(found.rmse() == 4);
            QVERIFY(found.largestError == 4);
            QCOMPARE(found.cosine(), -1.0);
            QCOMPARE(found.relativeError(), 4.0 / 3);
        });
    }

    void aHistogramCountsTheFiniteValues() {
        Histogram histogram;
        histogram.add(threesAndANan());
        histogram.add(Floats(13, -1));
        constexpr size_t bins = 4;
        QCOMPARE(histogram.resample(-1, 3, bins), (std::vector<double>{13, 0, 0, 199}));
        QCOMPARE(histogram.negatives(), 13U);
    }
};

TS_SUITE("quant", QuantTest);

#include "quant_test.moc"
