#include "support/sandbox.h"

#include <tensorscope/transfer/fetch.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// Each gives a model other weights.
constexpr uint32_t baseSeed = 0;
constexpr uint32_t donorSeed = 1;
constexpr uint32_t otherSeed = 2;

/// It cuts a small model into more than three shards.
constexpr uint64_t smallShardBytes = 12'000;

/// Carries out the request, and opens what it wrote.
Result<CheckpointPtr> build(const Request& request) {
    Job job;
    TS_ASSIGN(const QStringList files, runRequest(Storage(Sandbox::environment()), request, {}, job));
    return Sandbox::open(files.front());
}

QByteArray bytesIn(const QString& path, std::string_view name) {
    return storedBytesOf(*must(Sandbox::open(path)), name);
}

} // namespace

/// Splicing the tensors of several models into one.
class HybridTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_base;
    QString m_donor;

    HybridRequest taking(const std::vector<Take>& takes) const {
        return {.base = m_base, .takes = takes, .output = m_sandbox->path("out/h.gguf")};
    }

    /// Has the donor's experts, except in layer 1, for which an earlier take names the base.
    CheckpointPtr buildFromTwoTakes(uint64_t splitBytes) const {
        HybridRequest request = taking({{m_base, R"(blk\.1\.)"}, {m_donor, "_exps"}});
        request.splitBytes = splitBytes;
        return must(build(request));
    }

    static void addWholeAndSplit() {
        QTest::addColumn<uint64_t>("splitBytes");
        QTest::newRow("whole") << uint64_t(0);
        QTest::newRow("split") << smallShardBytes;
    }

    /// Writes these experts of every stack to a file, and returns its path.
    QString slice(const QString& source, const QString& experts) const {
        const GetRequest request{.source = source,
                                 .selection = {.patterns = {"_exps.weight"}},
                                 .experts = must(NumberSet::parse(experts)),
                                 .output = m_sandbox->path("experts " + experts + ".gguf")};
        return must(build(request))->address;
    }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_base = m_sandbox->write("private/base.gguf", smallMoe("Q8_0", baseSeed).build());
        GgufBuilder donor = smallMoe("IQ2_XS", donorSeed);
        donor.filled("extra_exps", {4}, "F32");
        m_donor = m_sandbox->write("private/donor.gguf", donor.build());
    }

    void theFirstTakeThatMatchesWins_data() { addWholeAndSplit(); }

    void theFirstTakeThatMatchesWins() {
        QFETCH(uint64_t, splitBytes);
        const CheckpointPtr hybrid = buildFromTwoTakes(splitBytes);
        QCOMPARE(kindsOf(hybrid->problems), QString());
        QCOMPARE(hybrid->tensors.size(), must(Sandbox::open(m_base))->tensors.size());
        for (const Tensor& tensor : hybrid->tensors) {
            const bool isTaken = tensor.expertCount() > 0 && !tensor.name.starts_with("blk.1.");
            const QString& source = isTaken ? m_donor : m_base;
            QCOMPARE(storedBytesOf(*hybrid, tensor.name), bytesIn(source, tensor.name));
        }
    }

    void aHybridNamesItsSourcesButNotTheirFolders_data() { addWholeAndSplit(); }

    void aHybridNamesItsSourcesButNotTheirFolders() {
        QFETCH(uint64_t, splitBytes);
        const CheckpointPtr hybrid = buildFromTwoTakes(splitBytes);
        const Value* sources = findValue(hybrid->metadata, "tensorscope.sources");
        QVERIFY(sources);
        QCOMPARE(sources->preview(), QString(R"(["base.gguf", "donor.gguf"])"));
        for (const QString& file : m_sandbox->list("out"))
            QVERIFY(!m_sandbox->read("out/" + file).contains("private"));
    }

    void withoutASplitSizeThereIsOneFile() { QCOMPARE(buildFromTwoTakes(0)->shardCount, 1U); }

    void noShardIsLargerThanTheSplitSize() {
        const CheckpointPtr hybrid = buildFromTwoTakes(smallShardBytes);
        QCOMPARE_GT(hybrid->shardCount, 3U);
        for (const Shard& shard : hybrid->shards)
            QCOMPARE_LE(shard.source->size(), smallShardBytes);
    }

    void mergingShardsDropsTheSplitKeys() {
        const CheckpointPtr split = buildFromTwoTakes(smallShardBytes);
        QVERIFY(findValue(split->metadata, "split.count"));
        const HybridRequest merge{.base = split->address, .output = m_sandbox->path("merged.gguf")};
        QVERIFY(!findValue(must(build(merge))->metadata, "split.count"));
    }

    void aDonorThatDoesNotFitIsRefusedWithTheCause_data() {
        QTest::addColumn<QByteArray>("donor");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<ErrorCode>("code");
        QTest::addColumn<QStringList>("named");
        const auto donorOf = [](int layers, uint64_t rows) { return smallMoe("Q4_K", donorSeed, layers, rows); };
        // The base has 3 layers and 8 rows.
        const QString shape = formatShape(std::vector<uint64_t>{256, 16, 4});
        QTest::newRow("another shape") << donorOf(3, 16).build() << "up_exps" << ErrorCode::Mismatch
                                       << QStringList{"blk.0.ffn_up_exps.weight", shape};
        QTest::newRow("a layer too few") << donorOf(2, 8).build() << "up_exps" << ErrorCode::Mismatch
                                         << QStringList{"blk.2.ffn_up_exps.weight"};
        QTest::newRow("another architecture")
            << donorOf(3, 8).text("general.architecture", "mamba").build() << "^output" << ErrorCode::Mismatch
            << QStringList{"mamba", "llama", "output.weight"};
        QTest::newRow("no match") << donorOf(3, 8).build() << "nothing" << ErrorCode::NotFound
                                  << QStringList{"\"nothing\""};
    }

    void aDonorThatDoesNotFitIsRefusedWithTheCause() {
        QFETCH(QByteArray, donor);
        QFETCH(QString, pattern);
        QFETCH(ErrorCode, code);
        QFETCH(QStringList, named);
        const Take take{.source = m_sandbox->write("d.gguf", donor), .pattern = pattern.toStdString()};
        const Result<CheckpointPtr> hybrid = build(taking({take}));
        TS_VERIFY_CODE(hybrid, code);
        for (const QString& cause : named)
            TS_VERIFY_CONTAINS(hybrid.error().message, cause);
        QCOMPARE(m_sandbox->list("out"), QStringList());
    }

    void aTensorThatTheBaseLacksIsAddedOnRequest() {
        HybridRequest request = taking({{m_donor, "extra"}});
        request.addMissing = true;
        QCOMPARE(must(build(request))->tensors.back().name, "extra_exps");
    }

    void aSliceReplacesOnlyItsExperts() {
        const QString other = m_sandbox->write("other.gguf", smallMoe("Q8_0", otherSeed).build());
        // A slice of a slice still counts experts as the whole model does.
        const QString expert2 = slice(slice(other, "1-3"), "2");
        const CheckpointPtr hybrid = must(build(taking({{expert2, "_exps"}})));

        const char* name = "blk.1.ffn_up_exps.weight";
        QByteArray expected = bytesIn(m_base, name);
        const qsizetype expertBytes = expected.size() / 4;
        const qsizetype start = 2 * expertBytes;
        expected.replace(start, expertBytes, bytesIn(other, name).mid(start, expertBytes));
        QCOMPARE(storedBytesOf(*hybrid, name), expected);
    }

    void aSliceOfAnotherTypeIsRefusedWithBothTypes() {
        const Result<CheckpointPtr> hybrid = build(taking({{slice(m_donor, "0"), "_exps"}}));
        TS_VERIFY_CODE(hybrid, ErrorCode::Mismatch);
        TS_VERIFY_CONTAINS(hybrid.error().message, "IQ2_XS");
        TS_VERIFY_CONTAINS(hybrid.error().message, "Q8_0");
    }
};

TS_SUITE("hybrid", HybridTest);

#include "hybrid_test.moc"
