#include "support/safetensors_builder.h"
#include "support/sandbox.h"

#include <tensorscope/formats/local_models.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// It names blobs, and is not the hash of any.
const QByteArray wrongHash(64, 'c');

/// As huggingface_hub keeps a model: a snapshot of links to blobs. Returns the snapshot's path.
QString writeHubCache(const Sandbox& sandbox) {
    const QString repository = "cache/huggingface/hub/models--own--rep/";
    const QString snapshot = repository + "snapshots/abc";
    const QString blob = sandbox.write(repository + "blobs/" + wrongHash, smallMoe("Q4_K", 0, 3, /*rows=*/3).build());
    sandbox.write(snapshot + "/README.md", "");
    sandbox.link(blob, snapshot + "/m-Q4_K_M.gguf");
    return sandbox.path(snapshot);
}

void writeOllamaStore(const Sandbox& sandbox) {
    QByteArray manifest =
        R"({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:HASH"}]})";
    sandbox.write("ollama/manifests/registry.ollama.ai/library/tiny/1b", manifest.replace("HASH", wrongHash));
    sandbox.write("ollama/blobs/sha256-" + wrongHash, "x");
}

/// Saves a blob whose hash is all `digit`, and returns its entry in a manifest.
QByteArray ollamaLayer(const Sandbox& sandbox, const QByteArray& type, char digit, const QByteArray& content) {
    const QByteArray hash(64, digit);
    sandbox.write("ollama/blobs/sha256-" + hash, content);
    return R"({"mediaType": "application/vnd.ollama.image.)" + type + R"(", "digest": "sha256:)" + hash + "\"}";
}

void writeOllamaTag(const Sandbox& sandbox, const QString& name, const QByteArrayList& layers) {
    sandbox.write("ollama/manifests-v2/ollama.com/library/" + name, R"({"layers": [)" + layers.join(',') + "]}");
}

QStringList namesFound(const QStringList& extraFolders = {}) {
    QStringList names;
    for (const ModelStore& store : modelStores(extraFolders))
        for (const LocalModel& model : scanStore(store, {}))
            names << model.name;
    return names;
}

} // namespace

/// The models that other programs keep on this computer.
class LocalModelsTest : public QObject {
    Q_OBJECT

private slots:

    void eachStoreIsSearchedInItsOwnLayout() {
        const Sandbox sandbox;
        writeHubCache(sandbox);
        sandbox.write("cache/llama.cpp/o_r_flat.gguf", "x");
        sandbox.write("home/.lmstudio/models/pub/mod/file.gguf", "x");
        writeOllamaStore(sandbox);
        sandbox.write("mine/sub/own.tpack", "x");
        QCOMPARE(namesFound({sandbox.path("mine")}),
                 QStringList({"own/rep:Q4_K_M", "o_r_flat", "pub/mod/file", "tiny:1b", "sub/own"}));
    }

    void aLoopOfLinksListsNoModelTwice() {
        TS_NEEDS_SYMBOLIC_LINKS();
        const Sandbox sandbox;
        sandbox.write("mine/sub/own.tpack", "x");
        sandbox.link(sandbox.path("mine"), "mine/sub/loop");
        QCOMPARE(namesFound({sandbox.path("mine")}), QStringList("sub/own"));
    }

    void aSplitModelOfOllamaOpensWholeByItsName() {
        const Sandbox sandbox;
        writeOllamaTag(
            sandbox, "split/latest",
            {ollamaLayer(sandbox, "model", '1', GgufBuilder().shard(0, 2, 2).filled("a", {2}, "F32").build()),
             ollamaLayer(sandbox, "model", '2', GgufBuilder().shard(1, 2, 2).filled("b", {2}, "F32").build())});
        QCOMPARE(namesFound(), QStringList("split:latest"));
        const CheckpointPtr model = must(Sandbox::open("split:latest"));
        QVERIFY(model->complete && model->tensors.size() == 2);
    }

    void everyKindOfOllamasLayersIsListed() {
        const Sandbox sandbox;
        writeOllamaTag(sandbox, "new/1b",
                       {ollamaLayer(sandbox, "tensor", '1', safetensorsOf({{"a"}})),
                        ollamaLayer(sandbox, "tensor", '2', safetensorsOf({{"b"}})),
                        ollamaLayer(sandbox, "draft", '3', "x"), ollamaLayer(sandbox, "adapter", '4', "x")});
        QStringList kinds;
        for (const Json::Array listed = Sandbox::run({"local", "--json"}).json().items(); const Json& model : listed)
            kinds << model["kind"].text();
        kinds.sort();
        QCOMPARE(kinds.join(' '), "adapter draft model");
        QCOMPARE(must(Sandbox::open("new:1b"))->tensors.size(), 2U);
    }

    void anAbsentFolderHasNoModels() {
        const Sandbox sandbox;
        QCOMPARE(namesFound({sandbox.path("absent")}), QStringList());
    }

    void aBlobIsCheckedAgainstTheHashInItsName() {
        TS_NEEDS_SYMBOLIC_LINKS();
        const Sandbox sandbox;
        const CommandResult checked = Sandbox::run({"check", writeHubCache(sandbox), "--sha256", "--json"});
        QCOMPARE(checked.status, 1);
        const Json::Array problems = checked.json()["problems"].items();
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front()["kind"].text(), QString("hash-mismatch"));
        TS_VERIFY_CONTAINS(problems.front()["message"].text(), QString(wrongHash));
    }
};

TS_SUITE("local_models", LocalModelsTest);

#include "local_models_test.moc"
