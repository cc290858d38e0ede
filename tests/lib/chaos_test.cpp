#include "support/cli_process.h"
#include "support/download_rig.h"

#include <tensorscope/transfer/detail/partial_files.h>
#include <tensorscope/transfer/journal.h>

#include <QProcess>

#include <random>
#include <set>

using namespace tensorscope;
using namespace tensorscope::test;
using Reply = LoopbackHub::Reply;

namespace {

/// One random story of a download: runs that are killed, a server that fails, a second run, files that go missing.
class Story {
public:
    explicit Story(uint32_t seed) : m_random(seed), m_isFetch(seed % 2 == 0) {
        m_rig.hub.setDelay(std::chrono::milliseconds(3));
        // For a `get`, chunks count from the first tensor.
        m_firstChunkStart = m_isFetch ? 0 : qint64(modelOf(m_rig.model)->shards.front().dataStart);
    }

    /// Returns what went wrong, with the steps that led there, or an empty string.
    QString play() {
        constexpr int steps = 8;
        for (int step = 0; step < steps && m_fault.isEmpty(); ++step) {
            meddleWithFolder();
            chooseServerFault();
            runOnce(chance(70), chance(25));
        }
        m_rig.hub.setTamper({});
        if (m_fault.isEmpty() && !runOnce(false, false))
            m_fault = "an undisturbed run failed";
        return m_fault.isEmpty() ? QString() : m_fault + " after: " + m_log.join(", ");
    }

private:
    bool chance(uint32_t percent) { return m_random() % 100 < percent; }

    QString partial() const { return partialPath(m_rig.get().output); }

    /// The journal that owns the partial file, or an empty string.
    QString journal() const {
        const Result<platform::File> file = platform::File::open(partial(), platform::File::Mode::Read);
        return file ? journalOwning(*file, partial()) : QString();
    }

    std::set<qint64> finishedChunks() const {
        const QString path = journal();
        if (path.isEmpty())
            return {};
        const Journal opened = must(Journal::open(path.chopped(Journal::pathFor({}).size())));
        return {opened.finishedChunks().begin(), opened.finishedChunks().end()};
    }

    void meddleWithFolder() {
        if (chance(10)) {
            m_log << "delete the journal";
            QFile::remove(journal());
        } else if (chance(10)) {
            m_log << "delete the partial file";
            QFile::remove(partial());
        } else if (chance(20)) {
            scribble();
        }
    }

    void scribble() {
        const Result<platform::File> file = platform::File::open(partial(), platform::File::Mode::Update);
        if (!file)
            return;
        const qint64 chunk = qint64(m_random() % DownloadRig::chunks);
        m_log << fillIn("scribble in chunk %1", chunk);
        must(file->write(chunk * chunkBytes + chunkBytes / 2, bytesOf("scribble")));
        m_spoiled.insert(chunk);
    }

    void chooseServerFault() {
        std::vector<std::pair<const char*, LoopbackHub::Tamper>> faults = {
            {"no fault", [](Reply&) {}},
            {"a page", &Reply::becomePage},
            {"503", [](Reply& reply) { reply.becomeRefusal(503); }},
            {"403", [](Reply& reply) { reply.becomeRefusal(403); }},
            {"a cut", [](Reply& reply) { reply.manner = Reply::Manner::CutHalfway; }},
            {"another range", [](Reply& reply) { reply.headers.replace(1, "Content-Range: bytes 0-9/*"); }}};
        // Only a published hash can show wrong bytes under right headers.
        if (m_isFetch)
            faults.emplace_back("a wrong byte", [this](Reply& reply) {
                reply.body[0] = char(~reply.body[0]);
                m_hasWrongByte = true;
            });
        const auto& [name, fault] = faults[m_random() % faults.size()];
        m_log << name;
        m_rig.hub.tamperWith(1, qint64(m_random() % m_rig.model.size()), fault);
    }

    std::unique_ptr<QProcess> start() {
        QStringList words = {"get", "owner/repo", "--all", "-o", m_rig.get().output};
        // Each link to the model has a journal of its own.
        if (m_isFetch)
            words = {"fetch", chance(50) ? "owner/repo" : "hf://owner/repo/m.gguf", "-o", m_rig.fetch().output};
        m_log << words.mid(0, 2).join(' ');
        auto process = std::make_unique<QProcess>();
        startCli(*process, words + QStringList{"--workers", "2"});
        return process;
    }

    /// Waits until the Hub has had so many more requests for weights, or the process has ended.
    void letRun(QProcess& process, size_t requests) {
        const size_t until = m_starts.size() + requests;
        while (m_starts.size() < until && process.state() != QProcess::NotRunning) {
            process.waitForFinished(1);
            collectRequests();
        }
    }

    void collectRequests() {
        const std::vector<qint64> starts = m_rig.hub.takeCounts().starts;
        m_starts.insert(m_starts.end(), starts.begin(), starts.end());
    }

    /// True if a run said that it succeeded.
    bool runOnce(bool kills, bool hasRival) {
        const std::set<qint64> finishedBefore = finishedChunks();
        m_rig.hub.takeCounts();
        m_starts.clear();

        std::vector<std::unique_ptr<QProcess>> runs;
        runs.push_back(start());
        letRun(*runs.front(), m_random() % 4);
        bool isUndisturbed = !hasRival;
        if (kills && chance(30)) {
            isUndisturbed = false;
            meddleWithFolder();
        }
        if (hasRival)
            runs.push_back(start());
        if (kills) {
            letRun(*runs.front(), m_random() % DownloadRig::chunks);
            m_log << "kill";
            runs.front()->kill();
        }

        bool succeeded = false;
        for (const std::unique_ptr<QProcess>& run : runs) {
            if (run->state() != QProcess::NotRunning && !run->waitForFinished(120'000))
                m_fault = "a run did not end";
            succeeded = succeeded || (run->exitStatus() == QProcess::NormalExit && run->exitCode() == 0);
        }
        collectRequests();
        if (isUndisturbed)
            checkNothingCameTwice(finishedBefore);
        checkOutput(succeeded);
        return succeeded;
    }

    void checkNothingCameTwice(const std::set<qint64>& finishedBefore) {
        for (const qint64 start : m_starts) {
            const qint64 chunk = (start - m_firstChunkStart) / chunkBytes;
            if (finishedBefore.contains(chunk) && !m_spoiled.contains(chunk) && !m_hasWrongByte)
                m_fault = fillIn("chunk %1 was fetched again without cause", chunk);
        }
    }

    void checkOutput(bool succeeded) {
        const bool exists = QFile::exists(m_rig.get().output);
        // A killed run may have got as far as the rename, and what has the name must be right then too.
        if ((succeeded || exists) && !m_rig.hasTensorsOf(m_rig.model))
            m_fault = "the output is missing or wrong";
        if (!exists)
            return;
        m_log << "done";
        QDir(m_rig.sandbox.path("out")).removeRecursively();
        m_spoiled.clear();
        m_hasWrongByte = false;
    }

    DownloadRig m_rig;
    std::mt19937 m_random;
    bool m_isFetch;
    qint64 m_firstChunkStart = 0;
    QStringList m_log;
    QString m_fault;
    std::vector<qint64> m_starts;
    /// The causes for fetching a finished chunk again.
    std::set<qint64> m_spoiled;
    std::atomic<bool> m_hasWrongByte = false;
};

} // namespace

class ChaosTest : public QObject {
    Q_OBJECT

private slots:

    void successMeansRightBytesAndNothingComesTwice_data() {
        QTest::addColumn<uint>("seed");
        const int stories = std::max(12, qEnvironmentVariableIntValue("TENSORSCOPE_STORIES"));
        for (int seed = 0; seed < stories; ++seed)
            QTest::addRow("seed %d", seed) << uint(seed);
    }

    void successMeansRightBytesAndNothingComesTwice() {
        QFETCH(uint, seed);
        const QString fault = Story(seed).play();
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }
};

TS_SUITE("chaos", ChaosTest);

#include "chaos_test.moc"
