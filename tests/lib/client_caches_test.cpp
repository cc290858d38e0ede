#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <QCryptographicHash>

using namespace tensorscope;
using namespace tensorscope::test;

/// What the Hub's client and llama.cpp have downloaded already.
class ClientCachesTest : public QObject {
    Q_OBJECT

    const QByteArray m_model = smallMoe("Q8_0").build();
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    /// `content` lies under the published hash.
    void keepAsHubClient(const QByteArray& content) {
        const QString repository = "cache/huggingface/hub/models--owner--repo/";
        const QString hash = QCryptographicHash::hash(m_model, QCryptographicHash::Sha256).toHex();
        const QString snapshot = repository + "snapshots/" + LoopbackHub::firstCommit;
        m_sandbox->write(repository + "refs/main", LoopbackHub::firstCommit);
        m_sandbox->write(snapshot + "/README.md", "");
        m_sandbox->link(m_sandbox->write(repository + "blobs/" + hash, content), snapshot + "/m-Q8_0.gguf");
    }

    /// The bytes that it took from the Hub.
    qint64 fetchAndCompare() {
        const CommandResult fetched = Sandbox::run({"fetch", "owner/repo:Q8_0", "-o", m_sandbox->path("out")});
        const bool isRight = fetched.status == 0 && m_sandbox->read("out/m-Q8_0.gguf") == m_model;
        return isRight ? m_hub->takeCounts().bytes : -1;
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        m_hub->put("m-Q8_0.gguf", m_model);
    }

    void aCachedFileIsNotDownloaded() {
        keepAsHubClient(m_model);
        QCOMPARE(kindsOf(must(Sandbox::open("owner/repo:Q8_0"))->problems), "borrowed-copy");
        QCOMPARE(fetchAndCompare(), 0);
    }

    void norIsOneInTheFlatCacheOfLlamaCpp() {
        m_sandbox->write("cache/llama.cpp/owner_repo_m-Q8_0.gguf", m_model);
        QCOMPARE(fetchAndCompare(), 0);
    }

    void aDamagedCopyIsPassedOver() {
        keepAsHubClient(m_model.chopped(1) + char(m_model.back() ^ 1));
        QVERIFY(fetchAndCompare() >= m_model.size());
    }

    void aCachedModelOpensByNameWithoutTheHub() {
        keepAsHubClient(m_model);
        m_hub->shutDown();
        for (const char* name : {"owner/repo", "owner/repo:Q8_0", "Owner/Repo:latest", "hf://owner/repo/m-Q8_0.gguf"}) {
            const CheckpointPtr model = must(Sandbox::open(name));
            const std::string& tensor = model->tensors.back().name;
            QCOMPARE(storedBytesOf(*model, tensor), storedBytesOf(*modelOf(m_model), tensor));
        }
        QVERIFY(!Sandbox::open("owner/other"));
    }

    void anOlderSnapshotServesWhenTheBranchHasMoved() {
        keepAsHubClient(m_model);
        const QString repository = "cache/huggingface/hub/models--owner--repo/";
        m_sandbox->write(repository + "refs/main", LoopbackHub::secondCommit);
        m_sandbox->write(repository + "snapshots/" + LoopbackHub::secondCommit + "/README.md", "");
        qputenv("HF_HUB_OFFLINE", "1");
        TS_VERIFY_OK(Sandbox::open("owner/repo:Q8_0"));
        TS_VERIFY_OK(Sandbox::open(Sandbox::run({"local", "--json"}).json().items().at(0)["name"].text()));
    }

    void variablesInTheCachesPathAreExpanded() {
        qputenv("HF_HOME", "${XDG_DATA_HOME}/$TENSORSCOPE_NOT_SET");
        QCOMPARE(Environment::hubCacheFolder(), m_sandbox->path("data/$TENSORSCOPE_NOT_SET/hub"));
    }
};

TS_SUITE("client_caches", ClientCachesTest);

#include "client_caches_test.moc"
