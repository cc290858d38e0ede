#include "support/download_rig.h"

#include <tensorscope/core/thread.h>

using namespace tensorscope;
using namespace tensorscope::test;

/// Secrets and settings that change while a program runs, or that several programs share.
class AccessTest : public QObject {
    Q_OBJECT

private slots:

    void aStorageFollowsACorrectedToken() {
        DownloadRig rig;
        rig.environment.access = std::make_shared<Access>();
        const Storage storage(rig.environment);
        TS_VERIFY_CODE(openModel(storage, "gated/repo"), ErrorCode::Gated);
        rig.environment.access->setToken(rig.environment.endpoint, LoopbackHub::token);
        TS_VERIFY_OK(openModel(storage, "gated/repo"));
    }

    void aTokenIsOnlyForItsHub() {
        DownloadRig rig;
        rig.environment.access = std::make_shared<Access>();
        rig.environment.access->setToken(QUrl("https://example.org"), LoopbackHub::token);
        QCOMPARE(rig.environment.token().secret, QByteArray());
    }

    void aSignatureThatWasGivenOnceServesLaterRequests() {
        DownloadRig rig;
        GetRequest request = rig.get();
        request.source = rig.hub.url() + "/signed/m.gguf";
        rig.environment.access = std::make_shared<Access>();
        TS_VERIFY_CODE(rig.run(request), ErrorCode::Denied);
        const QString link = request.source + "?Signature=" + LoopbackHub::linkSignature;
        QCOMPARE(must(openModel(Storage(rig.environment), link))->pinnedAddress, request.source);
        TS_VERIFY_OK(rig.run(request));
    }

    void updatesFromManyWritersAllCount() {
        constexpr int writers = 8;
        const Sandbox sandbox;
        const QString path = sandbox.path("new/settings.json");
        const auto addOne = [&] { must(Settings::update(path, [](Settings& settings) { ++settings.speedLimit; })); };
        {
            std::array<Thread, writers> threads;
            for (Thread& thread : threads)
                thread = Thread(addOne);
        }
        QCOMPARE(Settings::load(path).speedLimit, uint64_t(writers));
    }

    void aPasswordStaysOnlyWithItsProxy() {
        const Settings earlier{.proxy = "http://me:secret@proxy:3128"};
        Settings same{.proxy = "http://proxy:3128"};
        Settings other{.proxy = "http://elsewhere:3128"};
        same.keepPasswordsOf(earlier);
        other.keepPasswordsOf(earlier);
        QCOMPARE(same.proxy, earlier.proxy);
        QCOMPARE(other.proxy, QString("http://elsewhere:3128"));
    }
};

TS_SUITE("access", AccessTest);

#include "access_test.moc"
