// What each system's platform file has to promise.
#include "support/sandbox.h"

#include <tensorscope/core/thread.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>

#include <QThread>

#include <condition_variable>
#include <future>

using namespace tensorscope;
using namespace tensorscope::test;

class PlatformTest : public QObject {
    Q_OBJECT

    using File = platform::File;

    std::optional<Sandbox> m_sandbox;

    QString path(const QString& name) const { return m_sandbox->path(name); }

    File lockedWith(const QString& name, std::string_view content) const {
        File file = must(File::openLocked(path(name)));
        must(file.write(0, bytesOf(content)));
        return file;
    }

private slots:

    void init() { m_sandbox.emplace(); }

    void aLockKeepsOutWritersButNoReader() {
        std::optional<File> held = lockedWith("a", "content");
        TS_VERIFY_CODE(File::openLocked(path("a")), ErrorCode::Busy);
        QCOMPARE(m_sandbox->read("a"), "content");
        held.reset();
        TS_VERIFY_OK(File::openLocked(path("a")));
    }

    void aSharedLockWaitsForTheExclusiveOneAndThenKeepsItOut() {
        std::optional<File> held = lockedWith("a", "");
        const File first = must(File::open(path("a"), File::Mode::Update));
        std::future<void> waiting = std::async(std::launch::async, [&] { first.lockShared(); });
        const std::future_status whileHeld = waiting.wait_for(std::chrono::milliseconds(100));
        held.reset();
        waiting.get();
        QVERIFY(whileHeld == std::future_status::timeout);

        const File second = must(File::open(path("a"), File::Mode::Update));
        second.lockShared();
        TS_VERIFY_OK(second.write(0, bytesOf("x")));
        TS_VERIFY_CODE(File::openLocked(path("a")), ErrorCode::Busy);
    }

    void aWritePast4GiBLeavesAHole() {
        constexpr uint64_t offset = (uint64_t(5) << 30) + 3;
        const File file = must(File::open(path("a"), File::Mode::CreateOrUpdate));
        TS_VERIFY_OK(file.write(offset, bytesOf("end")));
        TS_VERIFY_OK(file.flush());
        QCOMPARE(file.facts().size, offset + 3);
        QVERIFY(file.facts().allocatedBytes < 10'000'000);
        std::array<uint8_t, 4> tail{};
        TS_VERIFY_OK(file.read(offset - 1, tail));
        QVERIFY(textOf(tail) == std::string_view("\0end", 4));
        TS_VERIFY_CODE(file.read(offset, tail), ErrorCode::SourceChanged);
        TS_VERIFY_OK(file.resize(offset - 1));
        QCOMPARE(platform::factsOf(path("a")).value().size, offset - 1);
    }

    void aPathMayBeLongAndInAnyScript() {
        const QString name = QString("Modelle für 模型 😀/").repeated(25) + "ü.gguf";
        QVERIFY(name.size() > 260);
        m_sandbox->write(name, "old");
        TS_VERIFY_OK(lockedWith(name + ".new", "new").closeAndRename(path(name), /*replace=*/true));
        QCOMPARE(m_sandbox->read(name), "new");
        QCOMPARE(m_sandbox->list(QFileInfo(name).path()), QStringList("ü.gguf"));
        QVERIFY(platform::freeBytes(QFileInfo(path(name)).path()).value_or(0) > 0);
        QVERIFY(platform::removeFile(path(name)));
        QVERIFY(!platform::factsOf(path(name)));
    }

    void aRenameReplacesOnlyWhenAsked() {
        m_sandbox->write("a", "first");
        m_sandbox->write("b", "second");
        TS_VERIFY_CODE(platform::renameFile(path("a"), path("b"), /*replace=*/false), ErrorCode::Exists);
        QCOMPARE(m_sandbox->read("b"), "second");
        QVERIFY(QFile::setPermissions(path("b"), QFile::ReadOwner));
        TS_VERIFY_OK(platform::renameFile(path("a"), path("b"), /*replace=*/true));
        QCOMPARE(m_sandbox->read("b"), "first");
        TS_VERIFY_CODE(platform::renameFile(path("a"), path("c"), /*replace=*/true), ErrorCode::NotFound);
    }

    void aModelThatIsBeingLookedAtCanBeReplaced() {
        const SourcePtr shown = must(openLocalFile(m_sandbox->write("a", "old")));
        TS_VERIFY_OK(writeWholeFile(path("a"), "newer", Existing::Replace));
        QCOMPARE(m_sandbox->read("a"), "newer");
        // It goes on with the old file or says that it is gone, but never reads the new one.
        QCOMPARE(shown->readBytes(0, 3, {}).value_or("old"), "old");
    }

    void aReaderThatLetsGoIsOutlasted() {
        m_sandbox->write("a", "new");
        const auto holdForAMoment = [&] {
            auto reader = std::make_unique<File>(must(File::open(path("b"), File::Mode::Read)));
            return Thread([reader = std::move(reader)]() mutable {
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
                reader.reset();
            });
        };
        m_sandbox->write("b", "old");
        Thread reader = holdForAMoment();
        TS_VERIFY_OK(platform::renameFile(path("a"), path("b"), /*replace=*/true));
        reader = holdForAMoment();
        TS_VERIFY_OK(writeWholeFile(path("b"), "newest", Existing::Replace));
        reader = holdForAMoment();
        QVERIFY(platform::removeFile(path("b")));
    }

    void aFileThatAnotherProgramHoldsIsNamedAsTheCause() {
        if (!isWindows)
            QSKIP("only on Windows is an open file in the way");
        const File other = must(File::open(m_sandbox->write("b", "old"), File::Mode::Read));
        TS_VERIFY_FAILS(lockedWith("a", "new").closeAndRename(path("b"), /*replace=*/true), "Another program");
        QCOMPARE(m_sandbox->read("a") + m_sandbox->read("b"), "newold");
    }

    void aDraftTakesNameAndLock() {
        File old = lockedWith("a", "old");
        File draft = lockedWith("draft", "newer");
        TS_VERIFY_OK(draft.takePlaceOf(old));
        TS_VERIFY_CODE(File::openLocked(path("a")), ErrorCode::Busy);
        TS_VERIFY_OK(draft.write(5, bytesOf("!")));
        QCOMPARE(m_sandbox->read("a"), "newer!");
        draft.closeAndRemove();
        QCOMPARE(m_sandbox->list(""), QStringList());
    }

    void aClosedFileRemovesNoSuccessor() {
        File file = lockedWith("a", "first");
        TS_VERIFY_OK(file.closeAndRename(path("b"), /*replace=*/false));
        m_sandbox->write("a", "another");
        file.closeAndRemove();
        QCOMPARE(m_sandbox->list(""), QStringList({"a", "b"}));
    }

    void aFolderMovesWithItsLockFile() {
        m_sandbox->write("here/model", "content");
        TS_VERIFY_OK(lockedWith("here/lock", "").closeAndRenameFolder(path("there")));
        QCOMPARE(m_sandbox->read("there/model"), "content");
    }

    void aTemporaryFileLeavesNothing() {
        File file = must(File::openTemporary(path("")));
        TS_VERIFY_OK(file.write(0, bytesOf("content")));
        SourcePtr source = temporarySource(std::move(file), path(""));
        QCOMPARE(must(source->readBytes(0, source->size(), {})), "content");
        source.reset();
        QCOMPARE(m_sandbox->list(""), QStringList());
    }

    void aLinkIsAnotherNameOfTheSameFile() {
        m_sandbox->write("blobs/a", "content");
        m_sandbox->write("blobs/b", "content");
        m_sandbox->link("../blobs/a", "snapshot/m");
        QVERIFY(platform::factsOf(path("snapshot/m")).value().node == platform::factsOf(path("blobs/a")).value().node);
        QVERIFY(platform::factsOf(path("snapshot/m")).value().node != platform::factsOf(path("blobs/b")).value().node);
    }

    void nothingIsWrittenThroughASymbolicLink() {
        TS_NEEDS_SYMBOLIC_LINKS();
        m_sandbox->link(m_sandbox->write("a", "content"), "link");
        QVERIFY(!File::open(path("link"), File::Mode::Update));
        TS_VERIFY_OK(File::open(path("link"), File::Mode::Read));
    }

    void aTouchSetsTheTimeOfNow() {
        m_sandbox->write("a", "");
        QFile file(path("a"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000), QFile::FileModificationTime));
        file.close();
        QCOMPARE(platform::factsOf(path("a")).value().modifiedNanoseconds, 1'000'000'000'000'000'000);
        const qint64 before = QDateTime::currentSecsSinceEpoch();
        platform::touch(path("a"));
        QVERIFY(platform::factsOf(path("a")).value().modifiedNanoseconds / 1'000'000'000 >= before);
    }

    void whatIsNoFileSaysSo() {
        TS_VERIFY_CODE(File::open(path("absent"), File::Mode::Read), ErrorCode::NotFound);
        TS_VERIFY_CODE(File::open(path("absent/a"), File::Mode::CreateOrUpdate), ErrorCode::NotFound);
        TS_VERIFY_FAILS(File::open(path(""), File::Mode::Read), "not a regular file");
        TS_VERIFY_FAILS(File::open(isWindows ? "NUL" : "/dev/null", File::Mode::Read), "not a regular file");
    }

    void aThreadsVariableIsWholeUntilItIsDestroyed() {
        static std::atomic<int> whole = 0;

        struct Witness {
            std::array<const void*, 4> marks = {this, this, this, this};

            ~Witness() { whole += std::ranges::count(marks, this) == std::ssize(marks) ? 1 : 0; }
        };

        constexpr int threads = 20;
        for (int i = 0; i < threads; ++i)
            const Thread thread([] { thread_local const Witness witness; });
        QCOMPARE(whole, threads);
    }

    /// A deadlock leaves this waiting until QtTest's time limit.
    void aThreadCanEndTogetherWithOneOfQts() {
        static std::atomic<int> destroyed = 0;

        struct Slow {
            ~Slow() {
                // Long enough for the other thread to be in the middle of its own ending.
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
                ++destroyed;
            }
        };

        constexpr int pairs = 10;
        for (int i = 0; i < pairs; ++i) {
            std::atomic<int> ready = 0;
            const auto endTogether = [&] {
                thread_local const Slow variable;
                ++ready;
                while (ready < 2)
                    std::this_thread::yield();
            };
            const std::unique_ptr<QThread> qts(QThread::create(endTogether));
            const Thread ours(endTogether);
            qts->start();
            qts->wait();
        }
        QTRY_COMPARE(destroyed.load(), 2 * pairs);
    }

    /// A lost wake-up leaves this waiting until QtTest's time limit.
    void aThreadThatWaitsForItsStopAlwaysEnds() {
        constexpr int threads = 3000;
        int ended = 0;
        for (int i = 0; i < threads; ++i) {
            std::mutex mutex;
            std::condition_variable_any never;
            std::atomic<bool> waits = false;
            const Thread waiter([&](const std::stop_token& stop) {
                std::unique_lock lock(mutex);
                never.wait(lock, stop, [&] {
                    waits = true;
                    return false;
                });
                ++ended;
            });
            while (!waits)
                std::this_thread::yield();
        }
        QCOMPARE(ended, threads);
    }

    void theMachineHasMemory() { QVERIFY(platform::physicalMemory() > 100'000'000); }
};

TS_SUITE("platform", PlatformTest);

#include "platform_test.moc"
