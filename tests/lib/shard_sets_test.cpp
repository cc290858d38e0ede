#include "support/loopback_hub.h"
#include "support/safetensors_builder.h"
#include "support/sandbox.h"

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

QByteArray shardHolding(qsizetype number) {
    return safetensorsOf({{"t" + QByteArray::number(number)}});
}

} // namespace

/// Which files make one model, in a folder and on the Hub.
class ShardSetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    void publish(const QString& name, const QByteArray& bytes) {
        m_sandbox->write("folder/" + name, bytes);
        m_hub->put(name, bytes);
    }

    void publishShards(const QStringList& names) {
        for (qsizetype i = 0; i < names.size(); ++i)
            publish(names[i], shardHolding(i));
    }

    /// Of that file, or of the whole folder.
    QStringList addressesOf(const QString& name = {}) const {
        if (name.isEmpty())
            return {m_sandbox->path("folder"), "owner/repo"};
        return {m_sandbox->path("folder/" + name), "hf://owner/repo/" + name};
    }

    static void addSpellings() {
        QTest::addColumn<QString>("index");
        QTest::addColumn<QStringList>("shards");
        const auto row = [](const char* title, const QString& index, const QString& form, const QStringList& numbers) {
            QStringList shards;
            for (const QString& number : numbers)
                shards << form.arg(number) + ".safetensors";
            QTest::newRow(title) << index << shards;
        };
        const QString usual = "model.safetensors.index.json";
        const QStringList padded = {"00001", "00002", "00003"};
        row("from zero", usual, "model-%1-of-00002", {"00000", "00001", "00002"});
        row("unpadded", usual, "model-%1-of-3", {"1", "2", "3"});
        row("unpadded without an index", {}, "model-%1-of-3", {"1", "2", "3"});
        row("a double suffix", usual, "model.safetensors-%1-of-00003", padded);
        row("unnumbered", usual, "%1", {"embedding", "layers", "head"});
        row("a variant", "unet.safetensors.index.fp16.json", "unet.fp16-%1-of-00003", padded);
        row("a variant of old", "unet.safetensors.fp16.index.json", "unet-%1-of-00003.fp16", padded);
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
    }

    void anyFileOpensTheWholeModel_data() { addSpellings(); }

    void anyFileOpensTheWholeModel() {
        QFETCH(QString, index);
        QFETCH(QStringList, shards);
        publishShards(shards);
        if (!index.isEmpty())
            publish(index, indexOf(shards));
        for (const QString& address :
             addressesOf() + addressesOf(index) + addressesOf(shards[0]) + addressesOf(shards[2])) {
            const CheckpointPtr model = must(Sandbox::open(address));
            QVERIFY2(model->tensors.size() == 3 && model->complete, qPrintable(address));
        }
        QCOMPARE(Sandbox::run({"files", "owner/repo", "--json"}).json().items().size(), 1U);
        QCOMPARE(Sandbox::run({"fetch", addressesOf(shards[1]).back(), "-o", m_sandbox->path("out")}).status, 0);
        QCOMPARE(must(Sandbox::open(m_sandbox->path("out")))->tensors.size(), 3U);
    }

    void aModelWithoutOneShardIsNeverWhole_data() { addSpellings(); }

    void aModelWithoutOneShardIsNeverWhole() {
        QFETCH(QString, index);
        QFETCH(QStringList, shards);
        if (!index.isEmpty())
            publish(index, indexOf(shards));
        publish(shards[1], shardHolding(1));
        publish(shards[2], shardHolding(2));
        for (const QString& address : addressesOf() + addressesOf(shards[1])) {
            const CheckpointPtr model = must(Sandbox::open(address));
            QVERIFY2(!model->complete, qPrintable(address));
            TS_VERIFY_CONTAINS(problemsOf(model->problems), shards[0]);
        }
        QCOMPARE(Sandbox::run({"files", "owner/repo", "--json"}).json().items().at(0)["missing_files"].toDouble(), 1);
        QCOMPARE(Sandbox::run({"fetch", "owner/repo", "-o", m_sandbox->path("out")}).status, 1);
    }

    void anIndexOfOtherFilesYieldsToTheNames() {
        publishShards({"model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"});
        publish("model.safetensors.index.json", indexOf({"model-00001-of-00001.safetensors"}));
        for (const QString& address : addressesOf()) {
            const CheckpointPtr model = must(Sandbox::open(address));
            QCOMPARE(model->tensors.size(), 2U);
            QCOMPARE(kindsOf(model->problems), "index-stale");
        }
    }

    void aStrayFileIsNotTakenForTheModelOfAnIndex() {
        publish("model.safetensors.index.json", indexOf({"model-00001-of-00001.safetensors"}));
        publish("mtp.safetensors", shardHolding(0));
        QVERIFY(!Sandbox::open(addressesOf("model.safetensors.index.json").back()));
        QCOMPARE(kindsOf(must(Sandbox::open("owner/repo"))->problems), "index-stale");
    }

    void aShardThatTheIndexLeavesOutIsNamed() {
        publishShards({"model-1-of-2.safetensors", "model-2-of-2.safetensors"});
        publish("model.safetensors.index.json", indexOf({"model-1-of-2.safetensors"}));
        const CheckpointPtr model = must(Sandbox::open(addressesOf("model-1-of-2.safetensors").front()));
        TS_VERIFY_CONTAINS(problemsOf(model->problems), "model-2-of-2");
    }

    void aFileBesideTheShardsIsAModelOfItsOwn() {
        const QStringList shards = {"model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"};
        publishShards(shards);
        publish("model.safetensors.index.json", indexOf(shards));
        publish("model.safetensors", safetensorsOf({{"alone"}}));
        QCOMPARE(Sandbox::run({"files", "owner/repo", "--json"}).json().items().size(), 2U);
        QCOMPARE(must(Sandbox::open("owner/repo:model.safetensors"))->tensors.at(0).name, "alone");
    }

    void shardsAfterADotOpenWithTheNamesThatLlamaCppNeeds() {
        for (const uint16_t index : {0, 1})
            publish(fillIn("m.Q8_0.0000%1-of-00002.gguf", index + 1),
                    GgufBuilder().shard(index, 2, 2).filled(QByteArray::number(index), {2}, "F32").build());
        const CheckpointPtr model = must(Sandbox::open("owner/repo:Q8_0"));
        QCOMPARE(model->tensors.size(), 2U);
        TS_VERIFY_CONTAINS(problemsOf(model->problems), "m.Q8_0-00001-of-00002.gguf");
    }

    void leftOverSplitKeysAreDroppedByARewrite() {
        const QString path = m_sandbox->write("m.gguf", GgufBuilder().shard(0, 3, 1).filled("a", {2}, "F32").build());
        QCOMPARE(kindsOf(must(Sandbox::open(path))->problems), "split-keys-stale");
        QCOMPARE(Sandbox::run({"splice", path, "-o", m_sandbox->path("whole.gguf")}).status, 0);
        const CheckpointPtr whole = must(Sandbox::open(m_sandbox->path("whole.gguf")));
        QCOMPARE(kindsOf(whole->problems), "");
        QVERIFY(!findValue(whole->metadata, "split.count"));
    }

    void aHeaderMayStartWithWhiteSpace() {
        const QByteArray header = R"( {"a": {"dtype": "U8", "shape": [1], "data_offsets": [0, 1]}})";
        QCOMPARE(modelOf(safetensorsFile(header, "x"))->tensors.size(), 1U);
    }
};

TS_SUITE("shard_sets", ShardSetsTest);

#include "shard_sets_test.moc"
