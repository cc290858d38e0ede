#include "support/sandbox.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/analysis/trit_shares.h>
#include <tensorscope/core/language.h>
#include <tensorscope/formats/neighbours.h>

using namespace tensorscope;
using namespace tensorscope::test;

/// What a model is called, alone and among its neighbours.
class SummaryTest : public QObject {
    Q_OBJECT

    static QByteArray derived(const QByteArray& kind) {
        return smallMoe("Q4_K").text("tensorscope.kind", kind).build();
    }

private slots:

    void aTitleNamesTheQuantizationAndTheDerivation_data() {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("label");
        QTest::newRow("hybrid") << QByteArray("hybrid") << "Small F16 (Hybrid)"
                                << "F16-hybrid";
        QTest::newRow("subset") << QByteArray("subset") << "Small F16 (Subset)"
                                << "F16-subset";
        QTest::newRow("unknown") << QByteArray("later") << "Small F16"
                                 << "F16";
    }

    void aTitleNamesTheQuantizationAndTheDerivation() {
        QFETCH(const QByteArray, kind);
        QFETCH(const QString, title);
        QFETCH(const QString, label);
        const Sandbox sandbox;
        const QString path = sandbox.write("models/m-F16.gguf", derived(kind));
        const CheckpointPtr model = must(Sandbox::open(path));
        QCOMPARE(titleOf(*model), title);
        QCOMPARE(distinctLabels({model}), QStringList(label));
        QCOMPARE(must(neighboursOf(Storage(), Location::ofPath(path))).entries.at(0).title(), label);
    }

    void theFilesCommandTellsASubsetAndAMissingFile() {
        const Sandbox sandbox;
        sandbox.write("models/m-F16.gguf", derived("subset"));
        const QString manifest = sandbox.write("manifest.json", R"({"models": [{"id": "a", "url": "a.tpack"}]})");
        const Json folder = Sandbox::run({"files", sandbox.path("models"), "--json"}).json();
        QCOMPARE(folder.items().at(0)["derivation"].text(), QString("subset"));
        QVERIFY(Sandbox::run({"files", manifest, "--json"}).json().items().at(0)["missing"].isTrue());
    }

    void aSummaryCountsParametersOnlyWhereThereAreAny() {
        const CheckpointPtr model = modelOf(GgufBuilder().filled("w", {1000, 2}, "F16").build());
        TS_VERIFY_CONTAINS(summaryOf(*model), "2.00 K parameters  ·  4.10 kB  ·  16.00 bpw");
        QVERIFY(!summaryOf(*modelOf(SmallFont().build())).contains("bpw"));
    }

    void aGermanBillionIsAMilliarde() {
        const Language german("de");
        QCOMPARE(formatParameters(753'000'000'000), QString("753 Mrd."));
    }

    void tritSharesCountWhatIsStored() {
        const CheckpointPtr pack = modelOf(smallPack());
        Histogram histogram;
        Job job;
        const Moments moments = must(scanTensors(*pack, {0}, {.histogram = &histogram}, job)).front().whole;
        const TritShares shares = tritSharesOf(pack->tensors[0], moments, histogram);
        QCOMPARE(shares.minusOne, 4.0 / 11);
        QCOMPARE(shares.zero, 4.0 / 11);
        QCOMPARE(shares.plusOne, 3.0 / 11);
    }

    void oneModelThatFailsDoesNotSpoilAComparison() {
        const Sandbox sandbox;
        const QStringList addresses = {sandbox.path("absent.gguf"), sandbox.write("m.gguf", derived("subset"))};
        std::vector<Error> failures;
        Job job;
        QCOMPARE(must(openForComparison(Storage(), addresses, failures, job)).size(), 1U);
        QCOMPARE(failures.at(0).code, ErrorCode::NotFound);
    }
};

TS_SUITE("summary", SummaryTest);

#include "summary_test.moc"
