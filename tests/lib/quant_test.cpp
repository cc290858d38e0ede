#include "support/sandbox.h"
#include "support/simd_targets.h"

#include <tensorscope/quant/statistics.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Dims = std::vector<uint64_t>;
using Floats = std::vector<float>;
/// Empty where a type cannot store a shape.
using Size = std::optional<uint64_t>;

namespace {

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
        const double mean = twoPassMomentsOf(finite).mean;
        const double deviation = twoPassMomentsOf(finite).deviation;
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
            QVERIFY(std::abs(moments.mean - mean) < 1e-11);
            QVERIFY(std::abs(moments.deviation() / deviation - 1) < 1e-9);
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

    void onePassGivesWhatTwoDo() {
        std::mt19937 random(1);
        std::normal_distribution<float> distribution;
        Floats values(10'007);
        for (float& value : values)
            value = distribution(random);
        values[5000] = NAN;
        onEverySimdTarget([&](const std::string&) {
            Moments apart;
            Histogram alone;
            apart.add(values);
            alone.add(values);
            Moments together;
            Histogram beside;
            beside.add(values, together);
            QVERIFY(together.mean == apart.mean && together.squaredDeviations == apart.squaredDeviations);
            QCOMPARE(together.nans, 1U);
            QCOMPARE(beside.resample(-5, 5, 1000), alone.resample(-5, 5, 1000));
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
