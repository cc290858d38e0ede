#include "support/window_driver.h"

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// What the window of 1.0 stored. These tests only ever grow; see tests/released/README.md.
class ReleasedWindowTest : public QObject {
    Q_OBJECT

    const QString m_config = TENSORSCOPE_SOURCE_DIR "/tests/released/1.0/config/tensorscope";
    const QString m_repository = "http://127.0.0.1:18910/specimens/tiny/resolve/";
    const QString m_pinned = m_repository + "0123456789abcdef0123456789abcdef01234567";
    const QString m_folder = "/tmp/tensorscope-specimens";

private slots:

    void cleanup() { finishBackgroundWork(); }

    void settingsOpenWholeAndSurviveSaving() {
        const Sandbox sandbox;
        must(Settings::load(m_config + "/settings.json").save(sandbox.path("saved.json")));
        const Settings settings = Settings::load(sandbox.path("saved.json"));
        QCOMPARE(settings.endpoint, QString("http://127.0.0.1:18910"));
        QCOMPARE(settings.proxy, QString("http://127.0.0.1:1"));
        QCOMPARE(settings.downloadFolder, m_folder + "/saved");
        QCOMPARE(settings.modelFolders, QStringList(m_folder + "/models"));
        QCOMPARE(settings.language, QString("de"));
        QCOMPARE(settings.theme, QString("dark"));
        QCOMPARE(settings.recent, QStringList(m_repository + "main/tiny-F16.gguf"));
        QCOMPARE(settings.workers, 3);
        QCOMPARE(settings.speedLimit, 2'000'000U);
        QCOMPARE(settings.cacheLimit, 10'000'000U);
        // Qt restores a geometry only on a screen like the one it was saved on, so its bytes are compared instead.
        QVERIFY(!settings.geometry.isEmpty());
        QCOMPARE(settings.geometry, Settings::load(m_config + "/settings.json").geometry);
    }

    void theWindowTakesTheStoredLayout() {
        const Sandbox sandbox;
        const Settings settings = Settings::load(m_config + "/settings.json");
        WindowDriver ui(sandbox);
        QVERIFY(ui.window.restoreState(settings.layout));
    }

    void jobsOfEachKindAreOfferedAgain() {
        const Sandbox sandbox;
        for (const QFileInfo& job : QDir(m_config + "/jobs").entryInfoList(QDir::Files))
            sandbox.write("jobs/" + job.fileName(), must(readWholeFile(job.filePath())));
        Preferences preferences(Settings(), {});
        const JobQueue queue(preferences, sandbox.path("jobs"));
        QTRY_COMPARE_WITH_TIMEOUT(queue.size(), 4U, 30000);

        const QString experts = "'^blk\\.[01]\\.ffn_up_exps\\.weight$'";
        const QString base = m_pinned + "/tiny-F16.gguf";
        const QString downloads = m_folder + "/Downloads";
        const QStringList commands = {
            fillIn("get %1 --match %2 -o %3/tiny-F16-subset.gguf", base, experts, downloads),
            fillIn("splice %1 --take %2/tiny-Q8_0.gguf %3 -o %4/tiny-F16-hybrid.gguf", base, m_pinned, experts,
                   downloads),
            fillIn(
                "edit %1 --remove llama.rope.freq_base --set llama.context_length:u32=512 -o %2/tiny-F16-edited.gguf",
                base, downloads),
            fillIn("fetch %1main/tiny-Q8_0.gguf -o %2", m_repository, downloads)};
        for (size_t i = 0; i < queue.size(); ++i) {
            QCOMPARE(commandOf(queue.at(i).request), "tensorscope-cli " + commands.at(qsizetype(i)));
            QCOMPARE(queue.at(i).state, JobQueue::State::Paused);
            QCOMPARE(queue.at(i).existing, i == 0 ? Existing::Replace : Existing::Refuse);
        }
    }
};

TS_SUITE("released_window", ReleasedWindowTest);

#include "released_window_test.moc"
