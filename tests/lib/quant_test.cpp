#include "support/sandbox.h"
#include "support/simd_targets.h"

#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/statistics.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

class QuantTest : public QObject {
    Q_OBJECT

private slots:

    void sizesIncludeRowAndTensorBytes() {
        QCOMPARE(*storedBytes(*typeNamed("q4_k"), std::array<uint64_t, 2>{512, 3}), 864U);
        QCOMPARE(*storedBytes(*typeNamed("IQ4_KSS"), std::array<uint64_t, 3>{512, 16, 2}), 8320U);
        QCOMPARE(*storedBytes(*typeNamed("I2_S"), std::array<uint64_t, 2>{256, 8}), 544U);
        QCOMPARE(*storedBytes(*typeNamed("trit5"), std::array<uint64_t, 2>{3, 7}), 5U);
        QVERIFY(!storedBytes(*typeNamed("Q4_K"), std::array<uint64_t, 2>{128, 2}));
        QVERIFY(!storedBytes(*typeNamed("F32"), std::array<uint64_t, 2>{1ULL << 31, 1ULL << 31}));
    }

    void everyCurrentUpstreamTypeHasADecoderAndALayout() {
        for (const TensorType& type : allTypes()) {
            if (!type.fitsGguf())
                continue;
            const bool isCurrent = type.dialect == Dialect::Upstream && type.status == TypeStatus::Current;
            QVERIFY2((referenceDecoder(type) != nullptr) == isCurrent, type.name.data());
            uint32_t bytes = 0;
            for (const BlockField& field : blockFields(type))
                bytes += field.count * field.itemBytes();
            QCOMPARE(bytes, isCurrent && type.blockElements > 1 ? type.blockBytes : 0);
        }
    }

    void vectorDecodersEqualTheReference() {
        onEverySimdTarget([](const std::string& target) {
            for (const TensorType& type : allTypes()) {
                if (!referenceDecoder(type))
                    continue;
                // The count leaves a tail that is no whole vector.
                const QByteArray blocks =
                    randomBytes(size_t(type.blockBytes) * (type.blockElements == 1 ? 70001 : 203), type.id);
                QVERIFY2(sameBits(decodeWith(fastestDecoder(type), type, viewOf(blocks)),
                                  decodeWith(referenceDecoder(type), type, viewOf(blocks))),
                         (target + ' ' + std::string(type.name)).c_str());
            }
        });
    }

    // libggml cannot decode the first three, so these blocks are worked out from the layouts.
    void decodesWorkedBlocks() {
        const auto first = [](const char* name, const char* hex, size_t count) {
            const TensorType& type = *typeNamed(name);
            std::vector<float> values =
                decodeWith(fastestDecoder(type), type,
                           viewOf(QByteArray::fromHex(hex).leftJustified(qsizetype(count) * type.blockBytes, '\0')));
            values.resize(count);
            return values;
        };
        QCOMPARE(first("Q2_0", "0038 e4 1b", 8), (std::vector<float>{-0.5, 0, 0.5, 1, 1, 0.5, 0, -0.5}));
        QCOMPARE(first("Q8_1", "0040 ffff 01 ff 80", 3), (std::vector<float>{2, -2, -256}));
        QCOMPARE(first("Q8_K", "0000803e 04 fc 7f", 3), (std::vector<float>{1, -1, 31.75}));
        QCOMPARE(first("F16", "003c 00c0 0100 007c", 4), (std::vector<float>{1, -2, 0x1p-24F, INFINITY}));
        QCOMPARE(first("F8_E4M3", "38 7e 81", 3), (std::vector<float>{1, 448, -0x1p-9F}));
        QCOMPARE(first("trit5", "66", 5), (std::vector<float>{-1, 0, 1, -1, 0}));
    }

    void momentsMatchATwoPassSum() {
        std::mt19937 random(1);
        // A large mean over a small spread defeats a single pass.
        for (const float centre : {0.0F, 5000.0F}) {
            std::vector<float> values(10'007);
            std::generate(values.begin(), values.end(),
                          [&] { return std::normal_distribution<float>(centre, 0.01F)(random); });
            const long double mean = std::accumulate(values.begin(), values.end(), 0.0L) / values.size();
            const long double squares =
                std::accumulate(values.begin(), values.end(), 0.0L,
                                [&](long double sum, float value) { return sum + (value - mean) * (value - mean); });
            const auto [low, high] = std::minmax_element(values.begin(), values.end());
            const std::pair<double, double> range(*low, *high);
            values.insert(values.begin() + 5000, {NAN, INFINITY, -INFINITY});
            onEverySimdTarget([&](const std::string&) {
                Moments moments;
                moments.add(values);
                QCOMPARE(std::tuple(moments.count, moments.nans, moments.infinities), std::tuple(10'010U, 1U, 2U));
                QCOMPARE(std::pair(moments.minimum, moments.maximum), range);
                QVERIFY(std::abs(moments.mean - mean) < 1e-11);
                QVERIFY(std::abs(moments.deviation() / std::sqrt(squares / 10'007) - 1) < 1e-9);
            });
        }
    }

    void differencesAndHistogram() {
        std::vector<float> a(200, 3);
        std::vector<float> b(200, -1);
        a[7] = NAN;
        onEverySimdTarget([&](const std::string&) {
            Differences found;
            found.add(a, b);
            QCOMPARE(std::tuple(found.count, found.mismatched, found.rmse(), found.largestError),
                     std::tuple(199U, 1U, 4.0, 4.0));
            QCOMPARE(found.cosine(), -1.0);
            QCOMPARE(found.relativeError(), 4.0 / 3);
        });
        Histogram histogram;
        histogram.add(a);
        histogram.add(std::span(b).first(13));
        QCOMPARE(histogram.resample(-1, 3, 4), (std::vector<double>{13, 0, 0, 199}));
        QCOMPARE(histogram.negatives(), 13U);
    }
};

TS_SUITE("quant", QuantTest);

#include "quant_test.moc"
