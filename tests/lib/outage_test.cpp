#include "support/download_rig.h"

#include <tensorscope/core/thread.h>

using namespace tensorscope;
using namespace tensorscope::test;
using namespace std::chrono_literals;
using Reply = LoopbackHub::Reply;
using Tamper = LoopbackHub::Tamper;

Q_DECLARE_METATYPE(Tamper)

/// Downloads from a server that answers wrongly, slowly or not at all.
class OutageTest : public QObject {
    Q_OBJECT

    static constexpr int all = DownloadRig::chunks;
    static constexpr qint64 halfway = all / 2 * chunkBytes;
    std::unique_ptr<DownloadRig> m_rig;

    static void addRows(const std::map<QByteArray, Tamper>& faults) {
        QTest::addColumn<Tamper>("fault");
        QTest::addColumn<bool>("isPlain");
        for (const auto& [name, fault] : faults) {
            QTest::newRow(name + ", on the Hub") << fault << false;
            QTest::newRow(name + ", at a link") << fault << true;
        }
    }

    static Tamper refusal(int status) {
        return [status](Reply& reply) { reply.becomeRefusal(status); };
    }

    static std::map<QByteArray, Tamper> outages() {
        const auto textWithoutLength = [](Reply& reply) {
            reply.becomePage();
            reply.headers.clear();
            reply.manner = Reply::Manner::WithoutLength;
        };
        const auto hangUp = [](Reply& reply) {
            reply.body = "x";
            reply.headers.replace(1, fillIn("Content-Range: bytes %1-%1/*", reply.start).toLatin1());
            reply.manner = Reply::Manner::CutHalfway;
        };
        return {{"429", refusal(429)},
                {"503", refusal(503)},
                {"511", refusal(511)},
                {"a page", &Reply::becomePage},
                {"a page without a length", textWithoutLength},
                {"hanging up", hangUp}};
    }

    static std::map<QByteArray, Tamper> wrongAnswers() {
        std::map<QByteArray, Tamper> faults = outages();
        for (const int status : {400, 403, 404, 416})
            faults[QByteArray::number(status)] = refusal(status);
        faults["compressed"] = [](Reply& reply) { reply.headers << "Content-Encoding: gzip"; };
        faults["another range"] = [](Reply& reply) { reply.headers.replace(1, "Content-Range: bytes 0-9/*"); };
        faults["another size"] = [](Reply& reply) { reply.headers[1] += '0'; };
        return faults;
    }

    GetRequest requestOfRow() const {
        QFETCH(bool, isPlain);
        GetRequest request = m_rig->get();
        if (isPlain)
            request.source = m_rig->plainLink();
        return request;
    }

private slots:

    void init() { m_rig = std::make_unique<DownloadRig>(); }

    void cleanup() { m_rig.reset(); }

    void aWrongAnswerIsAskedForAgain_data() { addRows(wrongAnswers()); }

    void aWrongAnswerIsAskedForAgain() {
        QFETCH(Tamper, fault);
        m_rig->hub.tamperWith(2, halfway, fault);
        TS_VERIFY_OK(m_rig->run(requestOfRow()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void noErrorDeletesWhatIsDone_data() { addRows(wrongAnswers()); }

    void noErrorDeletesWhatIsDone() {
        QFETCH(Tamper, fault);
        m_rig->options.outageWait = 0s;
        m_rig->hub.tamperWith(INT_MAX, halfway, fault);
        QVERIFY(!m_rig->run(requestOfRow()));
        m_rig->hub.setTamper({});
        m_rig->hub.takeCounts();
        TS_VERIFY_OK(m_rig->run(requestOfRow()));
        QCOMPARE(m_rig->takeChunksMoved(), all / 2);
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void aLongOutageIsWaitedOutWithACountdown_data() { addRows(outages()); }

    void aLongOutageIsWaitedOutWithACountdown() {
        QFETCH(Tamper, fault);
        // More than any number of attempts that is given without waiting out an outage.
        constexpr int failures = 14;
        Job job;
        std::optional<Countdown> shown;
        m_rig->hub.tamperWith(failures, halfway, [&](Reply& reply) {
            shown = job.countdown();
            fault(reply);
        });
        TS_VERIFY_OK(m_rig->run(requestOfRow(), job));
        QVERIFY(shown);
        QVERIFY(shown->givesUp - shown->nextAttempt > 1h);
        QVERIFY(!job.countdown());
        // Qt may itself repeat a request whose connection closed, so only the chunks before the outage are counted.
        const std::vector<qint64> starts = m_rig->hub.takeCounts().starts;
        const auto isEarlyChunk = [](qint64 start) { return start > 0 && start < halfway; };
        QCOMPARE(std::count_if(starts.begin(), starts.end(), isEarlyChunk), all / 2);
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void aServerThatGoesAwayIsWaitedFor() {
        Job job;
        std::atomic<bool> isHalfway = false;
        m_rig->hub.tamperWith(INT_MAX, halfway, [&](Reply& reply) {
            reply.becomeRefusal(500);
            isHalfway = true;
        });
        const Thread watcher([&](const std::stop_token& stop) {
            while (!isHalfway && sleepFor(1ms, stop)) {
            }
            m_rig->hub.shutDown();
            const auto isWaitingForConnection = [&] {
                const std::optional<Countdown> countdown = job.countdown();
                return countdown && countdown->cause.contains("127.0.0.1");
            };
            while (!isWaitingForConnection() && sleepFor(1ms, stop)) {
            }
            job.cancel();
        });
        TS_VERIFY_CODE(m_rig->run(m_rig->get(), job), ErrorCode::Cancelled);
    }

    void aWaitThatTheServerAsksForEndsWithTheLimit() {
        m_rig->options.outageWait = 50ms;
        m_rig->hub.tamperWith(INT_MAX, halfway, [](Reply& reply) {
            reply.becomeRefusal(429);
            reply.headers = {"Date: Sat, 26 Dec 2026 10:00:00 GMT", "Retry-After: Sat, 26 Dec 2026 20:00:00 GMT"};
        });
        TS_VERIFY_CODE(m_rig->run(m_rig->get()), ErrorCode::Network);
        // Without the date, the limit would have allowed more attempts than the quick ones.
        QCOMPARE(m_rig->hub.takeCounts().fileReplies, all / 2 + 4);
    }

    void aFirstContactIsNotWaitedFor_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("never seen") << "owner/unseen";
        QTest::newRow("known from the cache") << "owner/repo";
        QTest::newRow("pinned, so nothing is asked before the weights")
            << "hf://owner/repo@" + QString(LoopbackHub::firstCommit) + "/m.gguf";
    }

    void aFirstContactIsNotWaitedFor() {
        QFETCH(QString, source);
        m_rig->hub.shutDown();
        TS_VERIFY_CODE(m_rig->run(m_rig->fetch(source)), ErrorCode::Offline);
    }

    void aDrippingConnectionIsReplaced() {
        m_rig->environment.paceWindow = 80ms;
        m_rig->hub.tamperWith(1, halfway, [](Reply& reply) { reply.manner = Reply::Manner::Dripping; });
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
        // The new connection takes over inside the chunk.
        const std::vector<qint64> starts = m_rig->hub.takeCounts().starts;
        QVERIFY(std::any_of(starts.begin(), starts.end(),
                            [&](qint64 start) { return (start - starts.front()) % chunkBytes != 0; }));
    }

    void oneWholeFileInPlaceOfARangeDoesNotEndRanges() {
        m_rig->hub.tamperWith(1, halfway, [this](Reply& reply) {
            reply.status = 200;
            reply.headers.removeLast();
            reply.body = m_rig->model;
        });
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
        QCOMPARE(m_rig->hub.takeCounts().fileReplies, all + 1);
    }

    void aPageIsNeverSavedAsTheModel_data() {
        addRows({{"a page", &Reply::becomePage}, {"a page without a length", outages().at("a page without a length")}});
    }

    void aPageIsNeverSavedAsTheModel() {
        QFETCH(Tamper, fault);
        QFETCH(bool, isPlain);
        const FetchRequest request = m_rig->fetch(isPlain ? m_rig->plainLink() : "owner/repo");
        m_rig->interrupt(request);
        m_rig->hub.setTamper(fault);
        TS_VERIFY_CODE(m_rig->run(request), ErrorCode::Network);
        m_rig->hub.setTamper({});
        TS_VERIFY_OK(m_rig->run(request));
        QCOMPARE(m_rig->takeChunksMoved(), all / 2);
    }

    void aLongPageIsNeverTakenForTensors() {
        m_rig->hub.tamperWith(1, 0, [](Reply& reply) {
            reply.becomePage();
            reply.body += QByteArray(2 << 20, 'x');
            reply.manner = Reply::Manner::WithoutLength;
        });
        TS_VERIFY_OK(m_rig->run(m_rig->get()));
        QVERIFY(m_rig->hasTensorsOf(m_rig->model));
    }

    void aJobThatStartsInAnOutageWaitsForAServerThatHasWorked() {
        m_rig->hub.put("unseen-Q8_0.gguf", m_rig->model);
        const Storage storage(m_rig->environment);
        must(openModel(storage, QString("hf://owner/repo/m.gguf")));
        m_rig->hub.showPages(30, "unseen", 503);
        Job job;
        TS_VERIFY_OK(runRequest(storage, m_rig->fetch("hf://owner/repo/unseen-Q8_0.gguf"), m_rig->options, job));
    }

    void aFileWithoutALengthOutlastsAnOutageToo() {
        m_rig->hub.setFault(LoopbackHub::Fault::NoLength);
        int replies = 0;
        m_rig->hub.setTamper([&](Reply& reply) {
            reply.manner = Reply::Manner::WithoutLength;
            ++replies;
            const bool isProbe = replies <= 2;
            if (!isProbe && replies < 30)
                reply.becomeRefusal(503);
        });
        TS_VERIFY_OK(m_rig->run(m_rig->fetch(m_rig->plainLink())));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == m_rig->model);
    }

    void aLargeFileComesWholeFromAHubThatIgnoresRanges() {
        const QByteArray large = GgufBuilder().tensor("big", {40'000'000}, 24, QByteArray(40'000'000, 1)).build();
        m_rig->hub.put("m.gguf", large);
        m_rig->hub.setFault(LoopbackHub::Fault::IgnoreRange);
        TS_VERIFY_OK(m_rig->run(m_rig->fetch()));
        QVERIFY(m_rig->sandbox.read("out/m.gguf") == large);
    }
};

TS_SUITE("outage", OutageTest);

#include "outage_test.moc"
