#include "support/download_rig.h"

#include <tensorscope/core/thread.h>
#include <tensorscope/formats/file_names.h>

#include <QProcess>

using namespace tensorscope;
using namespace tensorscope::test;
using namespace std::chrono_literals;

/// Connections, threads, open files and speed are the process's, whatever the work.
class BudgetTest : public QObject {
    Q_OBJECT

    static void putQuantizations(LoopbackHub& hub, int shards) {
        for (const char* quant : {"Q2_K", "Q4_0", "Q8_0"})
            for (int shard = 0; shard < shards; ++shard) {
                GgufBuilder file;
                file.shard(shard, shards, shards)
                    .filled("blk." + QByteArray::number(shard) + ".w.weight", {256, 2}, quant);
                hub.put(shardFileName(QString("m-") + quant, shard + 1, shards), file.build());
            }
    }

    /// The command line under one of the shell's limits.
    static CommandResult runLimited(const QString& limit, const QStringList& arguments) {
        QProcess process;
        process.start("sh",
                      QStringList{"-c", "ulimit " + limit + R"( && exec "$0" "$@")", programPath("tensorscope-cli")} +
                          arguments);
        process.waitForFinished(120'000);
        const int status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        return {status, process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:

    void anAllowanceLendsNoMoreThanItHas() {
        Allowance allowance(1);
        Allowance::Share share = allowance.tryTake();
        QVERIFY(share);
        QVERIFY(!allowance.tryTake());
        std::stop_source stopped;
        stopped.request_stop();
        TS_VERIFY_CODE(allowance.take(stopped.get_token()), ErrorCode::Cancelled);
        share.reset();
        TS_VERIFY_OK(allowance.take({}));
    }

    void nestedWorkSharesTheThreads() {
        Allowance& threads = Budget::ofProcess().threads;
        const auto restore = qScopeGuard([&threads, size = threads.size()] { threads.resize(size); });
        threads.resize(3);
        std::mutex mutex;
        int running = 0;
        int mostRunning = 0;
        int finished = 0;
        const auto work = [&](size_t, const std::stop_token& stop) {
            std::unique_lock lock(mutex);
            mostRunning = std::max(mostRunning, ++running);
            lock.unlock();
            Status slept = sleepFor(2ms, stop);
            lock.lock();
            --running;
            ++finished;
            return slept;
        };
        TS_VERIFY_OK(
            parallelFor(8, 8, {}, [&](size_t, const std::stop_token& stop) { return parallelFor(8, 8, stop, work); }));
        QCOMPARE(finished, 64);
        // The calling thread is not borrowed.
        QVERIFY(mostRunning <= 3 + 1);
    }

    void everyCommandObeysTheConnections_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("opening") << QStringList{"info", "owner/repo:Q8_0"};
        QTest::newRow("comparing all") << QStringList{"diff", "owner/repo"};
        QTest::newRow("comparing values") << QStringList{"diff", "owner/repo:Q8_0", "owner/repo:Q4_0", "--values"};
        QTest::newRow("scanning") << QStringList{"stats", "owner/repo:Q8_0", "--threads", "16"};
        QTest::newRow("fetching") << QStringList{"fetch", "owner/repo:Q8_0"};
    }

    void everyCommandObeysTheConnections() {
        QFETCH(QStringList, command);
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        putQuantizations(hub, 8);
        hub.setDelay(10ms);
        sandbox.write("config/tensorscope/settings.json", R"({"workers": 2})");
        QCOMPARE(Sandbox::run(command).status, 0);
        QVERIFY(hub.takeCounts().mostAtOnce <= 2);
    }

    void twoJobsShareTheConnections() {
        DownloadRig rig;
        rig.hub.setDelay(10ms);
        rig.options.workers = 8;
        Budget::ofProcess().setNetworkLimits({.connections = 3});
        GetRequest other = rig.get();
        other.output = rig.sandbox.path("other.gguf");
        Result<QStringList> otherResult;
        {
            const Thread otherJob([&] { otherResult = rig.run(other); });
            TS_VERIFY_OK(rig.run(rig.get()));
        }
        TS_VERIFY_OK(otherResult);
        QVERIFY(rig.hub.takeCounts().mostAtOnce <= 3);
    }

    void aScanObeysTheSpeedLimit() {
        DownloadRig rig;
        const CheckpointPtr model = must(Sandbox::open("owner/repo"));
        Budget::ofProcess().setNetworkLimits({.bytesPerSecond = 1});
        // At that rate the read would take days, so the only way out is the stop.
        std::stop_source stop;
        const Thread stopper([&] {
            std::this_thread::sleep_for(200ms);
            stop.request_stop();
        });
        TS_VERIFY_CODE(readFloats(*model, 0, stop.get_token()), ErrorCode::Cancelled);
    }

    void theFirstReleasesDefaultIsNoLimit() {
        const Sandbox sandbox;
        const Settings untouched = Settings::load(sandbox.write("a.json", R"({"workers": 8})"));
        QCOMPARE(untouched.networkLimits().connections, NetworkLimits::mostConnections);
        const Settings chosen = Settings::load(sandbox.write("b.json", R"({"workers": 8, "limit_connections": true})"));
        QCOMPARE(chosen.networkLimits().connections, 8);
    }

    void aFileBeyondTheBudgetNoticesThatItWasReplaced() {
        const Sandbox sandbox;
        Allowance& files = Budget::ofProcess().openFiles;
        const auto restore = qScopeGuard([&files, size = files.size()] { files.resize(size); });
        files.resize(0);
        const SourcePtr file = must(openLocalFile(sandbox.write("f", "old")));
        QCOMPARE(must(file->readBytes(0, 3, {})), QByteArray("old"));
        sandbox.write("f", "newer");
        TS_VERIFY_CODE(file->readBytes(0, 3, {}), ErrorCode::SourceChanged);
    }

    void moreLocalShardsThanDescriptorsAreReadAndMerged() {
        TS_NEEDS_UNIX();
        const Sandbox sandbox;
        GgufBuilder model;
        for (int layer = 0; layer < 150; ++layer)
            model.filled("blk." + QByteArray::number(layer) + ".w.weight", {32, 2}, "F32");
        const QString whole = sandbox.write("m.gguf", model.build());
        QCOMPARE(runLimited("-n 48", {"splice", whole, "--split-size", "1", "-o", sandbox.path("s/m.gguf")}).err,
                 QString());
        QCOMPARE(runLimited("-n 48", {"splice", sandbox.path("s"), "-o", sandbox.path("merged.gguf")}).err, QString());
        QCOMPARE(runLimited("-n 48", {"stats", sandbox.path("s"), "--json"}).out,
                 Sandbox::run({"stats", sandbox.path("merged.gguf"), "--json"}).out);
    }

    void fewDescriptorsMakeRemoteWorkSlowerOrAnError_data() {
        QTest::addColumn<int>("descriptors");
        QTest::addColumn<int>("status");
        QTest::newRow("too few for a connection") << 10 << 1;
        QTest::newRow("one connection") << 24 << 0;
        QTest::newRow("a few") << 64 << 0;
    }

    void fewDescriptorsMakeRemoteWorkSlowerOrAnError() {
        TS_NEEDS_UNIX();
        QFETCH(int, descriptors);
        QFETCH(int, status);
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        putQuantizations(hub, 30);
        const CommandResult result = runLimited(fillIn("-n %1", descriptors), {"diff", "owner/repo"});
        QVERIFY2(result.status == status, qPrintable(result.err));
    }
};

TS_SUITE("budget", BudgetTest);

#include "budget_test.moc"
