#include "support/cli_process.h"
#include "support/loopback_hub.h"
#include "support/sandbox.h"
#include "support/type_ids.h"

#include <tensorscope/core/sha256.h>
#include <tensorscope/core/thread.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/journal.h>
#include <tensorscope/transfer/planning.h>

#include <QProcess>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Fault = LoopbackHub::Fault;

namespace {

constexpr int layers = 4;
constexpr qint64 rows = 800;
/// A layer has two stacks of experts.
constexpr qint64 stacks = 2 * layers;
constexpr qint64 expertsInAStack = 4;
/// Each row is one Q4_K block.
constexpr qint64 expertBytes = rows * 144;
constexpr qint64 allExpertBytes = stacks * expertsInAStack * expertBytes;

constexpr const char* outputName = "out/experts.gguf";
constexpr const char* journalName = "out/experts.gguf.tensorscope-journal";

/// Revisions differ only in their weights.
QByteArray modelAtRevision(uint32_t revision) {
    return smallMoe("Q4_K", revision, layers, rows).build();
}

} // namespace

class TransferTest : public QObject {
    Q_OBJECT

    const QByteArray m_file = modelAtRevision(0);
    const QByteArray m_newerFile = modelAtRevision(1);
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    QString output() const { return m_sandbox->path(outputName); }

    QString plainLink() const { return m_hub->url() + "/plain/m.gguf"; }

    GetRequest getExperts(const QString& source = "owner/repo") const {
        return {.source = source, .selection = {.patterns = {"_exps"}}, .output = output()};
    }

    /// The same request, as the words of a command.
    QStringList getExpertsCommand() const { return {"get", "owner/repo", "--match", "_exps", "-o", output()}; }

    FetchRequest fetch(const QString& source = "owner/repo") const {
        return {.source = source, .output = m_sandbox->path("out")};
    }

    static Result<QStringList> run(const Request& request, Job& job, const TransferOptions& options = {}) {
        Environment environment = Sandbox::environment();
        // A stalled reply takes this long to be noticed.
        environment.silenceLimit = std::chrono::seconds(2);
        return runRequest(Storage(environment), request, options, job);
    }

    static Result<QStringList> run(const Request& request, const TransferOptions& options = {}) {
        Job job;
        return run(request, job, options);
    }

    /// From here on, the Hub's counts are those of the weights alone.
    void cacheTheHeader() {
        must(Sandbox::open("owner/repo"));
        m_hub->takeCounts();
    }

    /// The output is alone in its folder, sound, and holds the experts of `sourceFile`.
    void verifyOutput(const QByteArray& sourceFile) {
        QCOMPARE(m_sandbox->list("out"), QStringList("experts.gguf"));
        const CheckpointPtr source = modelOf(sourceFile);
        const CheckpointPtr written = must(Sandbox::open(output()));
        QCOMPARE(kindsOf(written->problems), QString());
        QCOMPARE(std::ssize(written->tensors), stacks);
        for (const Tensor& tensor : written->tensors)
            QVERIFY(storedBytesOf(*written, tensor.name) == storedBytesOf(*source, tensor.name));
    }

    /// Leaves the journal and the partial file of a download of the experts.
    void interruptHalfway() {
        m_hub->setFault(Fault::Slow);
        Job job;
        const Thread watcher([&](const std::stop_token& stop) {
            while (job.done() <= job.total() / 2 && !stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            job.cancel();
        });
        TS_VERIFY_CODE(run(getExperts(), job, {.workers = 1}), ErrorCode::Cancelled);
        m_hub->setFault(Fault::None);
        QCOMPARE(m_sandbox->list("out"),
                 QStringList({"experts.gguf.tensorscope-journal", "experts.gguf.tensorscope-part"}));
    }

    /// Returns when the Hub has sent that many more bytes or the process has ended. Unlike a time, this does not depend
    /// on the computer's speed.
    void waitForBytes(QProcess& process, qint64 bytes) {
        while (bytes > 0 && !process.waitForFinished(1))
            bytes -= m_hub->takeCounts().bytes;
    }

    /// The one stack of experts lies behind more bytes than a server may send unasked.
    void serveALargeModelWithoutRanges() {
        constexpr uint64_t largeBytes = 40'000'000;
        GgufBuilder file;
        file.tensor("big", {largeBytes}, typeIds::i8, QByteArray(largeBytes, 1));
        file.filled("blk.0.a_exps.weight", {8}, "F32");
        m_hub->put("m.gguf", file.build());
        m_hub->setFault(Fault::IgnoreRange);
    }

    void verifyOutputIsUntouched() {
        QCOMPARE(m_sandbox->list("out"), QStringList("experts.gguf"));
        QVERIFY(m_sandbox->read(outputName) == m_file);
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        m_hub->put("m.gguf", m_file);
    }

    void aDownloadSurvivesAFault_data() {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<bool>("isPlain");
        const auto addRows = [](const char* name, Fault fault) {
            QTest::addRow("%s, from the Hub", name) << fault << false;
            QTest::addRow("%s, from a link", name) << fault << true;
        };
        addRows("none", Fault::None);
        addRows("cut replies", Fault::Cut);
        addRows("a stalled reply", Fault::Stall);
        addRows("a busy server", Fault::Busy);
        addRows("a rate limit", Fault::RateLimit);
        addRows("expiring signatures", Fault::Expire);
        addRows("ignored ranges", Fault::IgnoreRange);
        addRows("no lengths", Fault::NoLength);
    }

    void aDownloadSurvivesAFault() {
        QFETCH(Fault, fault);
        QFETCH(bool, isPlain);
        m_hub->setFault(fault);
        TS_VERIFY_OK(run(getExperts(isPlain ? plainLink() : "owner/repo")));
        verifyOutput(m_file);
    }

    void aDownloadThatCannotTakeItsNameSaysWhereItIs() {
        if (!isWindows)
            QSKIP("only on Windows is an open file in the way");
        m_hub->setFault(Fault::NoLength);
        const platform::File reader =
            must(platform::File::open(m_sandbox->write("out/m.gguf", "old"), platform::File::Mode::Read));
        const QString kept = partialPath("m.gguf.unsized");
        TS_VERIFY_FAILS(run(fetch(plainLink()), {.existing = Existing::Replace}), "kept as " + kept);
        QVERIFY(m_sandbox->read("out/" + kept) == m_file);
    }

    void onlyTheChosenExpertsAreMoved() {
        cacheTheHeader();
        GetRequest request = getExperts();
        request.experts = NumberSet::of({1, 3});
        TS_VERIFY_OK(run(request));
        QCOMPARE(m_hub->takeCounts().bytes, stacks * 2 * expertBytes);
    }

    void theChosenExpertsAreWrittenSideBySide() {
        GetRequest request = getExperts();
        request.experts = NumberSet::of({1, 3});
        TS_VERIFY_OK(run(request));
        const char* name = "blk.2.ffn_up_exps.weight";
        const QByteArray stack = storedBytesOf(*modelOf(m_file), name);
        const auto expert = [&](int number) { return stack.mid(number * expertBytes, expertBytes); };
        QVERIFY(storedBytesOf(*must(Sandbox::open(output())), name) == expert(1) + expert(3));
    }

    void anExpertPastTheLastIsRefusedWithTheirRange() {
        GetRequest request = getExperts();
        request.experts = NumberSet::of({3, 4});
        const Result<QStringList> written = run(request);
        TS_VERIFY_CODE(written, ErrorCode::Mismatch);
        // The spaces tell the count from the end of the range that was asked for.
        TS_VERIFY_CONTAINS(written.error().message, "0 to 3");
    }

    void neighboursShareARequest() {
        GgufBuilder many;
        for (int i = 0; i < 500; ++i)
            many.filled("t" + QByteArray::number(i), {3}, "F32");
        m_hub->put("m.gguf", many.build());
        cacheTheHeader();
        TS_VERIFY_OK(run(GetRequest{.source = "owner/repo", .output = output()}));
        QCOMPARE(m_hub->takeCounts().fileReplies, 1);
    }

    void aLinkWhoseFileChangesMidwayWritesNothing() {
        m_hub->replaceAfter(4, "m.gguf", m_newerFile);
        TS_VERIFY_CODE(run(getExperts(plainLink()), {.workers = 1}), ErrorCode::SourceChanged);
        QVERIFY(!QFile::exists(output()));
    }

    void aRepositoryThatChangesMidwayStaysAtItsCommit() {
        m_hub->replaceAfter(4, "m.gguf", m_newerFile);
        // The file then has to be resolved again after main has moved.
        m_hub->setFault(Fault::Expire);
        TS_VERIFY_OK(run(getExperts()));
        verifyOutput(m_file);
    }

    void whatAChangedLinkLeftBehindHindersNoOtherSource() {
        m_hub->replaceAfter(4, "m.gguf", m_newerFile);
        TS_VERIFY_CODE(run(getExperts(plainLink()), {.workers = 1}), ErrorCode::SourceChanged);
        TS_VERIFY_OK(run(getExperts()));
        verifyOutput(m_newerFile);
    }

    void aServerWithoutRangesMayNotStreamUnasked() {
        serveALargeModelWithoutRanges();
        TS_VERIFY_CODE(run(getExperts(plainLink())), ErrorCode::RangeIgnored);
        const qint64 moved = m_hub->takeCounts().bytes;
        QCOMPARE_LT(moved, 30'000'000);
        QCOMPARE(m_sandbox->list("out"), QStringList());
    }

    void aServerWithoutRangesCanStillSendTheWholeModel() {
        serveALargeModelWithoutRanges();
        TS_VERIFY_OK(run(fetch(plainLink())));
    }

    void aResumeIgnoresATornJournalLine() {
        interruptHalfway();
        const QByteArray tornLines = "13 00000000\n1";
        m_sandbox->write(journalName, m_sandbox->read(journalName) + tornLines);
        m_hub->takeCounts();
        TS_VERIFY_OK(run(getExperts()));
        // The chunk that was in flight is lost.
        constexpr qint64 chunkBytes = 256 << 10;
        const qint64 moved = m_hub->takeCounts().bytes;
        QCOMPARE_LE(moved, allExpertBytes / 2 + chunkBytes);
        verifyOutput(m_file);
    }

    void aShortenedPartialFileIsNotTrusted() {
        interruptHalfway();
        QVERIFY(QFile::resize(partialPath(output()), 100));
        TS_VERIFY_OK(run(getExperts()));
        verifyOutput(m_file);
    }

    void aChangedSourceStartsOverWithANotice() {
        interruptHalfway();
        m_hub->replaceAfter(0, "m.gguf", m_newerFile);
        Job job;
        TS_VERIFY_OK(run(getExperts(), job));
        QCOMPARE(job.resumed(), 0U);
        // A notice has no kind to compare.
        TS_VERIFY_CONTAINS(job.takeNotices().join(' '), "starts over");
        verifyOutput(m_newerFile);
    }

    void killedAtRandomPointsItAlwaysEndsTheSame() {
        constexpr int wantedKills = 30;
        constexpr qint64 latestKill = 2'000'000;
        TS_VERIFY_OK(run(getExperts()));
        const QByteArray expected = m_sandbox->read(outputName);
        m_hub->setFault(Fault::Slow);
        std::mt19937 random(7);
        int kills = 0;
        while (kills < wantedKills) {
            QFile::remove(output());
            while (!QFile::exists(output())) {
                m_hub->takeCounts();
                QProcess process;
                startCli(process, getExpertsCommand() + QStringList{"--workers", "3"});
                waitForBytes(process, qint64(random() % latestKill));
                if (process.state() == QProcess::NotRunning) {
                    QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
                    continue;
                }
                process.kill();
                process.waitForFinished();
                ++kills;
            }
            QVERIFY(m_sandbox->read(outputName) == expected);
            // A kill just after the rename leaves the journal behind.
            must(discardTransfer(output()));
        }
    }

    void aFailedWriteKeepsWhatIsDone() {
        TS_NEEDS_UNIX();
        constexpr int timeoutMs = 120'000;
        interruptHalfway();
        // The limit counts blocks of 512 bytes, which puts it in the second half of the output.
        const QStringList limitedRun = {"-c", R"(ulimit -f 5000 && exec "$0" "$@")", programPath("tensorscope-cli")};
        QProcess process;
        process.start("sh", limitedRun + getExpertsCommand());
        QVERIFY(process.waitForFinished(timeoutMs));
        QCOMPARE(process.exitCode(), 1);
        TS_VERIFY_CONTAINS(process.readAllStandardError(), qt_error_string(EFBIG));

        Job job;
        TS_VERIFY_OK(run(getExperts(), job));
        QVERIFY(job.resumed() > 0);
        verifyOutput(m_file);
    }

    void anOutputThatAnotherRunIsWritingIsBusy() {
        QDir().mkpath(m_sandbox->path("out"));
        const Journal otherRun = must(Journal::open(output()));
        TS_VERIFY_CODE(run(getExperts()), ErrorCode::Busy);
        QCOMPARE(m_sandbox->list("out"), QStringList("experts.gguf.tensorscope-journal"));
    }

    void aRefusedRunClearsAwayAnEmptyJournal() {
        m_sandbox->write(outputName, m_file);
        m_sandbox->write(journalName, "");
        TS_VERIFY_CODE(run(getExperts()), ErrorCode::Exists);
        verifyOutputIsUntouched();
    }

    void anExistingOutputIsNotReplacedUnasked() {
        m_sandbox->write(outputName, m_file);
        const Result<QStringList> written = run(getExperts());
        TS_VERIFY_CODE(written, ErrorCode::Exists);
        QCOMPARE(written.error().remedy, Remedy::Replace);
        verifyOutputIsUntouched();
    }

    void aSourceIsNotReplacedEvenIfAsked() {
        m_sandbox->write(outputName, m_file);
        const Result<QStringList> written = run(getExperts(output()), {.existing = Existing::Replace});
        TS_VERIFY_CODE(written, ErrorCode::Mismatch);
        QCOMPARE(written.error().source, output());
        verifyOutputIsUntouched();
    }

    void anOutputLargerThanTheDiskIsRefusedWithItsSize() {
        constexpr uint64_t size = 1ULL << 60;
        QDir().mkpath(m_sandbox->path("out"));
        const TransferPlan plan{.output = output(), .files = {{.path = output(), .size = size}}};
        Job job;
        const Status status = runTransfer(plan, {}, job);
        TS_VERIFY_CODE(status, ErrorCode::Disk);
        TS_VERIFY_CONTAINS(status.error().message, formatBytes(size));
        QCOMPARE(m_sandbox->list("out"), QStringList());
    }

    void aTensorsNameIsNeverAPath() {
        m_hub->put("m.gguf", GgufBuilder().filled("../../escape", {1}, "F32").filled("/abs", {1}, "F32").build());
        const GetRequest request{.source = "owner/repo", .format = OutputFormat::Raw, .output = m_sandbox->path("out")};
        TS_VERIFY_OK(run(request));
        QCOMPARE(m_sandbox->list("out"), QStringList({"%2E.%2F..%2Fescape.bin", "%2Fabs.bin"}));
    }

    void aListedFileAboveTheRepositoryIsNotFetched() {
        m_hub->put("../up-Q8_0.gguf", m_file);
        TS_VERIFY_CODE(run(fetch("owner/repo:Q8_0")), ErrorCode::NotFound);
    }

    void aFetchedFileIsNeitherHiddenNorOutsideItsFolder() {
        m_hub->put(".git/..\\up-Q4_0.gguf", m_file);
        QCOMPARE(must(run(fetch("owner/repo:Q4_0"))), QStringList(m_sandbox->path("out/%2Egit/%2E.%5Cup-Q4_0.gguf")));
    }

    void fetchingAgainKeepsAFileThatIsRight() {
        TS_VERIFY_OK(run(fetch()));
        m_hub->takeCounts();
        TS_VERIFY_OK(run(fetch()));
        QCOMPARE(m_hub->takeCounts().bytes, 0);
        QVERIFY(m_sandbox->read("out/m.gguf") == m_file);
    }

    void aFetchThatFailsItsHashLeavesNothing() {
        m_hub->spoilHashes();
        const Result<QStringList> written = run(fetch());
        TS_VERIFY_CODE(written, ErrorCode::Damaged);
        TS_VERIFY_CONTAINS(written.error().message, fromUtf8(Sha256::of(viewOf(m_file))));
        QCOMPARE(m_sandbox->list("out"), QStringList());
    }
};

TS_SUITE("transfer", TransferTest);

#include "transfer_test.moc"
