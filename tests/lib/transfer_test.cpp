#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/journal.h>
#include <tensorscope/transfer/planning.h>

#include <QProcess>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Fault = LoopbackHub::Fault;

class TransferTest : public QObject {
    Q_OBJECT

    const QByteArray m_file = smallMoe("Q4_K", 0, 4, 800).build();
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    QString output() const { return m_sandbox->path("out/experts.gguf"); }

    GetRequest experts(const QString& source) const {
        return {.source = source, .selection = {.patterns = {"_exps"}}, .output = output()};
    }

    static Result<QStringList> run(const Request& request, Job& job, const TransferOptions& options = {}) {
        Environment environment = Sandbox::environment();
        environment.silenceLimit = std::chrono::seconds(2);
        return runRequest(Storage(environment), request, options, job);
    }

    static Result<QStringList> run(const Request& request, const TransferOptions& options = {}) {
        Job job;
        return run(request, job, options);
    }

    void verifyOutput(const QByteArray& source) {
        QCOMPARE(m_sandbox->list("out"), QStringList("experts.gguf"));
        const CheckpointPtr written = must(Sandbox::open(output()));
        QCOMPARE(problemsOf(written->problems), QString());
        QCOMPARE(written->tensors.size(), 8U);
        for (const Tensor& tensor : written->tensors)
            QVERIFY(storedBytesOf(*written, tensor.name) == storedBytesOf(*modelOf(source), tensor.name));
    }

    void interruptHalfway(const Request& request) {
        m_hub->setFault(Fault::Slow);
        Job job;
        const std::jthread watcher([&](const std::stop_token& stop) {
            while (job.done() <= job.total() / 2 && sleepFor(std::chrono::milliseconds(1), stop)) {
            }
            job.cancel();
        });
        QVERIFY(failedWith(run(request, job, {.workers = 1}), ErrorCode::Cancelled));
        m_hub->setFault(Fault::None);
        QCOMPARE(m_sandbox->list("out"),
                 QStringList({"experts.gguf.tensorscope-journal", "experts.gguf.tensorscope-part"}));
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        m_hub->put("m.gguf", m_file);
    }

    void survivesFaults_data() {
        QTest::addColumn<int>("fault");
        QTest::addColumn<bool>("plain");
        for (const Fault fault : {Fault::None, Fault::Cut, Fault::Stall, Fault::Busy, Fault::RateLimit, Fault::Expire,
                                  Fault::IgnoreRange, Fault::NoLength})
            for (const bool plain : {false, true})
                QTest::addRow("fault %d, %s", int(fault), plain ? "plain" : "hub") << int(fault) << plain;
    }

    void survivesFaults() {
        QFETCH(int, fault);
        QFETCH(bool, plain);
        m_hub->setFault(Fault(fault));
        TS_VERIFY_OK(run(experts(plain ? m_hub->url() + "/plain/m.gguf" : "owner/repo")));
        verifyOutput(m_file);
    }

    void movesOnlyTheSelectedBytes() {
        must(Sandbox::open("owner/repo"));
        m_hub->takeCounts();
        GetRequest request = experts("owner/repo");
        request.experts = must(NumberSet::parse("1,3"));
        TS_VERIFY_OK(run(request));
        QCOMPARE(m_hub->takeCounts().bytes, 8 * 2 * 800 * 144);
        const QByteArray whole = storedBytesOf(*modelOf(m_file), "blk.2.ffn_up_exps.weight");
        const qsizetype expert = whole.size() / 4;
        QVERIFY(storedBytesOf(*must(Sandbox::open(output())), "blk.2.ffn_up_exps.weight") ==
                whole.mid(expert, expert) + whole.right(expert));
        request.experts = must(NumberSet::parse("3-4"));
        TS_VERIFY_FAILS(run(request), "has 4 experts");
    }

    void neighboursShareARequest() {
        GgufBuilder many;
        for (int i = 0; i < 500; ++i)
            many.filled("t" + QByteArray::number(i), {3}, "F32");
        m_hub->put("m.gguf", many.build());
        must(Sandbox::open("owner/repo"));
        m_hub->takeCounts();
        TS_VERIFY_OK(run(GetRequest{.source = "owner/repo", .output = output()}));
        QCOMPARE(m_hub->takeCounts().fileReplies, 1);
    }

    void revisionsAreNeverMixed() {
        const QByteArray newer = smallMoe("Q4_K", 1, 4, 800).build();
        m_hub->replaceAfter(4, "m.gguf", newer);
        TS_VERIFY_FAILS(run(experts(m_hub->url() + "/plain/m.gguf"), {.workers = 1}), "changed on the server");
        QVERIFY(!QFile::exists(output()));
        m_hub->replaceAfter(4, "m.gguf", newer);
        m_hub->setFault(Fault::Expire);
        TS_VERIFY_OK(run(experts("owner/repo")));
        verifyOutput(m_file);
    }

    void aServerWithoutRangesMayNotStreamUnasked() {
        m_hub->put("m.gguf", GgufBuilder()
                                 .tensor("big", {40'000'000}, 24, QByteArray(40'000'000, 1))
                                 .filled("blk.0.a_exps.weight", {8}, "F32")
                                 .build());
        m_hub->setFault(Fault::IgnoreRange);
        TS_VERIFY_FAILS(run(experts(m_hub->url() + "/plain/m.gguf")), "ignores Range");
        QVERIFY(m_hub->takeCounts().bytes < 30'000'000);
        QCOMPARE(m_sandbox->list("out"), QStringList());
        TS_VERIFY_OK(run(FetchRequest{m_hub->url() + "/plain/m.gguf", m_sandbox->path("out")}));
    }

    void resumesAndIgnoresATornJournalLine() {
        interruptHalfway(experts("owner/repo"));
        m_sandbox->write("out/experts.gguf.tensorscope-journal",
                         m_sandbox->read("out/experts.gguf.tensorscope-journal") + "13 00000000\n1");
        m_hub->takeCounts();
        TS_VERIFY_OK(run(experts("owner/repo")));
        QVERIFY(m_hub->takeCounts().bytes <= 8 * 4 * 800 * 144 / 2 + (256 << 10));
        verifyOutput(m_file);
    }

    void startsOverIfTheSourceOrThePartialFileChanged() {
        interruptHalfway(experts("owner/repo"));
        QFile::resize(partialPath(output()), 100);
        TS_VERIFY_OK(run(experts("owner/repo")));
        verifyOutput(m_file);

        QFile::remove(output());
        interruptHalfway(experts("owner/repo"));
        const QByteArray newer = smallMoe("Q4_K", 1, 4, 800).build();
        m_hub->replaceAfter(0, "m.gguf", newer);
        Job job;
        TS_VERIFY_OK(run(experts("owner/repo"), job));
        TS_VERIFY_CONTAINS(job.takeNotices().join(' '), "starts over");
        verifyOutput(newer);
    }

    void killedAtRandomPointsItAlwaysEndsTheSame() {
        TS_VERIFY_OK(run(experts("owner/repo")));
        const QByteArray expected = m_sandbox->read("out/experts.gguf");
        m_hub->setFault(Fault::Slow);
        std::mt19937 random(7);
        for (int kills = 0; kills < 30;) {
            QFile::remove(output());
            while (!QFile::exists(output())) {
                m_hub->takeCounts();
                QProcess process;
                process.start(programPath("tensorscope-cli"),
                              {"get", "owner/repo", "--match", "_exps", "-o", output(), "--workers", "3"});
                // The point is counted in bytes served, so that it does not depend on the machine's speed.
                for (qint64 left = qint64(random() % 2'000'000); left > 0 && !process.waitForFinished(1);)
                    left -= m_hub->takeCounts().bytes;
                kills += process.state() == QProcess::NotRunning ? 0 : 1;
                QVERIFY2(process.state() != QProcess::NotRunning || process.exitCode() == 0,
                         process.readAllStandardError());
                process.kill();
                process.waitForFinished();
            }
            QVERIFY(m_sandbox->read("out/experts.gguf") == expected);
            must(discardTransfer(output()));
        }
    }

    void aFailedWriteKeepsWhatIsDone() {
        interruptHalfway(experts("owner/repo"));
        QProcess process;
        process.start("sh", {"-c", R"(ulimit -f 5000 && exec "$0" "$@")", programPath("tensorscope-cli"), "get",
                             "owner/repo", "--match", "_exps", "-o", output()});
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 1);
        TS_VERIFY_CONTAINS(process.readAllStandardError(), "too large");
        Job job;
        TS_VERIFY_OK(run(experts("owner/repo"), job));
        QVERIFY(job.resumed() > 0);
        verifyOutput(m_file);
    }

    void guardsItsOutput() {
        QDir().mkpath(m_sandbox->path("out"));
        {
            const Journal otherRun = must(Journal::open(output()));
            TS_VERIFY_FAILS(run(experts("owner/repo")), "another run");
        }
        m_sandbox->write("out/experts.gguf", m_file);
        TS_VERIFY_FAILS(run(experts("owner/repo")), "already exists");
        TS_VERIFY_FAILS(run(experts(output()), {.existing = Existing::Replace}), "a source is never changed");
        Job job;
        TS_VERIFY_FAILS(runTransfer({.output = output() + '2', .files = {{output() + '2', {}, 1ULL << 60}}}, {}, job),
                        "not enough free space");
        QCOMPARE(m_sandbox->list("out"), QStringList("experts.gguf"));
        QVERIFY(m_sandbox->read("out/experts.gguf") == m_file);
    }

    void namesAreNeverPaths() {
        m_hub->put("m.gguf", GgufBuilder().filled("../../escape", {1}, "F32").filled("/abs", {1}, "F32").build());
        TS_VERIFY_OK(
            run(GetRequest{.source = "owner/repo", .format = OutputFormat::Raw, .output = m_sandbox->path("out")}));
        QCOMPARE(m_sandbox->list("out"), QStringList({"%2E.%2F..%2Fescape.bin", "%2Fabs.bin"}));
        m_hub->put("../up-Q8_0.gguf", m_file);
        TS_VERIFY_FAILS(run(FetchRequest{"owner/repo:Q8_0", m_sandbox->path("saved")}), "not found");
        m_hub->put(".git/..\\up-Q4_0.gguf", m_file);
        QCOMPARE(must(run(FetchRequest{"owner/repo:Q4_0", m_sandbox->path("saved")})),
                 QStringList(m_sandbox->path("saved/%2Egit/%2E.%5Cup-Q4_0.gguf")));
    }

    void fetchVerifiesTheHash() {
        const FetchRequest request{"owner/repo", m_sandbox->path("out")};
        TS_VERIFY_OK(run(request));
        m_hub->takeCounts();
        TS_VERIFY_OK(run(request));
        QCOMPARE(m_hub->takeCounts().bytes, 0);
        QVERIFY(m_sandbox->read("out/m.gguf") == m_file);
        m_hub->spoilHashes();
        TS_VERIFY_FAILS(run(FetchRequest{"owner/repo", m_sandbox->path("bad")}), "SHA-256");
        QCOMPARE(m_sandbox->list("bad"), QStringList());
    }
};

TS_SUITE("transfer", TransferTest);

#include "transfer_test.moc"
