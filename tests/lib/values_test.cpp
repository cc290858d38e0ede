#include "support/sandbox.h"
#include "support/type_ids.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/picture.h>

#include <cmath>

using namespace tensorscope;
using namespace tensorscope::test;
using Floats = std::vector<float>;

namespace {

CheckpointPtr modelWith(const QByteArray& name, const std::vector<uint64_t>& dims, const Floats& values) {
    GgufBuilder file;
    file.tensor(name, dims, typeIds::f32, file.floats(values));
    return modelOf(file.build());
}

std::vector<Problem> scanForProblems(const CheckpointPtr& model) {
    Job job;
    return valueProblems(*model, must(scanTensors(*model, model->allTensors(), {}, job)));
}

CheckpointPtr modelWithoutADecoder() {
    return modelOf(GgufBuilder().filled("norm", {4}, "F32").filled("old", {16}, "Q4_3").build());
}

/// 100 × 100 times 0.5, but for -9 near the top right corner, and a NaN beside a huge value near the bottom left.
Excerpt matrixWithOutliers() {
    constexpr uint64_t side = 100;
    Floats values(side * side, 0.5);
    values[3 * side + 97] = -9;
    values[98 * side + 1] = NAN;
    values[98 * side + 2] = 1e30F;
    return {.checkpoint = modelWith("w", {side, side}, values)};
}

/// The -9 and its left neighbour.
constexpr MatrixRegion aroundTheOutlier{.column = 96, .row = 3, .columns = 2, .rows = 1};
constexpr uint64_t ampleSide = 50;

} // namespace

/// What reading the weights tells: scans, health and pictures.
class ValuesTest : public QObject {
    Q_OBJECT

private slots:

    void aScanGivesTheSameDigitsOnAnyThreadCount() {
        // Enough for several runs, which the threads share out.
        constexpr uint64_t rows = 70'000;
        const CheckpointPtr model = modelOf(GgufBuilder().filled("w", {256, rows}, "Q2_K").build());
        Job job;
        const Moments one = must(scanTensors(*model, {0}, {.threads = 1}, job)).front().whole;
        const Moments three = must(scanTensors(*model, {0}, {.threads = 3}, job)).front().whole;
        QCOMPARE(one.count, 256 * rows);
        QCOMPARE(one.zeros, three.zeros);
        // QCOMPARE would forgive the last digits.
        QVERIFY(one.mean == three.mean);
        QVERIFY(one.squaredDeviations == three.squaredDeviations);
    }

    void aCancelledScanFails() {
        Job job;
        job.cancel();
        TS_VERIFY_CODE(scanTensors(*modelWith("w", {2}, {1, 2}), {0}, {}, job), ErrorCode::Cancelled);
    }

    void eachBadExpertIsAnErrorOfItsOwn() {
        const char* name = "blk.0.ffn_up_exps.weight";
        // Four experts of two values, of which only the first is sound.
        const std::vector<Problem> problems =
            scanForProblems(modelWith(name, {2, 1, 4}, {1, 2, 0, 0, NAN, 1, 3, INFINITY}));
        QCOMPARE(kindsOf(problems), QString("all-zeros not-a-number infinity"));
        for (uint64_t expert = 1; expert <= 3; ++expert) {
            const Problem& problem = problems[expert - 1];
            QCOMPARE(problem.severity, Severity::Error);
            QCOMPARE(problem.tensor, 0U);
            QCOMPARE(problem.expert, expert);
            TS_VERIFY_CONTAINS(problem.message, name);
            TS_VERIFY_CONTAINS(problem.message, QString::number(expert));
        }
    }

    void badValuesAreCounted() {
        const std::vector<Problem> problems =
            scanForProblems(modelWith("w", {5, 1}, {NAN, NAN, NAN, INFINITY, -INFINITY}));
        QCOMPARE(kindsOf(problems), QString("not-a-number infinity"));
        TS_VERIFY_CONTAINS(problems[0].message, "3");
        TS_VERIFY_CONTAINS(problems[1].message, "2");
    }

    void aWeightOfZerosIsAnError() {
        const std::vector<Problem> problems = scanForProblems(modelWith("blk.0.attn_q.weight", {1, 2}, {0, 0}));
        QCOMPARE(kindsOf(problems), QString("all-zeros"));
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(problems[0].expert, std::nullopt);
        TS_VERIFY_CONTAINS(problems[0].message, "blk.0.attn_q.weight");
    }

    void aBiasOfZerosIsNoProblem() {
        QCOMPARE(kindsOf(scanForProblems(modelWith("blk.0.attn_q.bias", {2}, {0, 0}))), QString());
    }

    void aTypeWithoutADecoderIsNamedInAWarning() {
        const std::vector<Problem> problems = scanForProblems(modelWithoutADecoder());
        QCOMPARE(kindsOf(problems), QString("values-unchecked"));
        QCOMPARE(problems[0].severity, Severity::Warning);
        TS_VERIFY_CONTAINS(problems[0].message, "Q4_3");
        // The number of such tensors.
        TS_VERIFY_CONTAINS(problems[0].message, "1");
    }

    void aBlockWithoutADecoderStillShowsItsBytes() {
        const CheckpointPtr model = modelWithoutADecoder();
        const BlockView block = must(readBlock({.checkpoint = model, .tensor = 1}, 0, {}));
        QCOMPARE(block.bytes, storedBytesOf(*model, "old"));
    }

    void zoomingOutHidesNoOutlier() {
        const Excerpt matrix = matrixWithOutliers();
        const MatrixRegion whole = MatrixRegion::whole(matrix.description(), 0);
        const Floats quarters = must(readPicture(matrix, nullptr, whole, 2, 2, {})).pixels;
        QCOMPARE(quarters.at(0), 0.5F);
        QCOMPARE(quarters.at(1), -9.0F);
        QVERIFY(std::isnan(quarters.at(2)));
    }

    void zoomingInShowsSingleValues() {
        const Picture picture =
            must(readPicture(matrixWithOutliers(), nullptr, aroundTheOutlier, ampleSide, ampleSide, {}));
        QCOMPARE(picture.pixels, (Floats{0.5, -9}));
    }

    void aMatrixMinusItselfShowsZeros() {
        const Excerpt matrix = matrixWithOutliers();
        const Picture picture = must(readPicture(matrix, &matrix, aroundTheOutlier, ampleSide, ampleSide, {}));
        QCOMPARE(picture.pixels, (Floats{0, 0}));
    }
};

TS_SUITE("values", ValuesTest);

#include "values_test.moc"
