#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/formats/local_models.h>
#include <tensorscope/transfer/fetch.h>

#include <QDirIterator>
#include <QProcess>

using namespace tensorscope;
using namespace tensorscope::test;

class HubTest : public QObject {
    Q_OBJECT

private slots:

    void understandsLinks_data() {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("expected");
        const std::vector<std::pair<const char*, const char*>> links = {
            {" \"hf.co/o/r\" ", "o/r|main||"},
            {"o/r:q4_k_m", "o/r|main||q4_k_m"},
            {"https://huggingface.co/o/r@Q6_K", "o/r|main||Q6_K"},
            {"<https://huggingface.co/o/r/blob/v1/a%20b/m.gguf?download=true>", "o/r|v1|a b/m.gguf|"},
            {"huggingface.co/o/r/raw/refs/pr/7/m.gguf", "o/r|refs/pr/7|m.gguf|"},
            {"https://hf.co/o/r/resolve/refs%2Fpr%2F7/m.gguf", "o/r|refs/pr/7|m.gguf|"},
            {"https://huggingface.co/o/r/tree/main/Q8?show_file_info=Q8%2Fm.gguf", "o/r|main|Q8/m.gguf|"},
            {"https://huggingface.co/datasets/o/r/tree/main/d", "datasets/o/r|main|d|"},
            {"hf://spaces/o/r@dev/m.gguf", "spaces/o/r|dev|m.gguf|"},
            {"https://mirror.example/hf/o/r/resolve/main/m.gguf", "o/r|main|m.gguf|"},
            {"https://mirror.example/hf/plain/o/r/m.gguf", "https://mirror.example/hf/plain/o/r/m.gguf"},
            {"https://user:word@other.example/o/r/resolve/main/m.gguf?X-Amz-Signature=1",
             "https://other.example/o/r/resolve/main/m.gguf"},
            {"file:///tmp/a%20b.gguf", "/tmp/a b.gguf"},
        };
        for (const auto& [pasted, expected] : links)
            QTest::newRow(pasted) << pasted << expected;
    }

    void understandsLinks() {
        QFETCH(QString, pasted);
        QFETCH(QString, expected);
        const Location at = must(Location::parse(pasted, QUrl("https://mirror.example/hf")));
        QCOMPARE(at.kind == Location::Kind::Hub ? QStringList({at.repository, at.revision, at.path, at.quant}).join('|')
                                                : at.address(),
                 expected);
    }

    void choosesQuantizationsByWholeWords() {
        const Catalog catalog = catalogOf(Location::ofPath("/r"), {{"m-BF16.gguf", 9},
                                                                   {"m-F16.gguf", 9},
                                                                   {"mmproj-F16.gguf", 1},
                                                                   {"imatrix_x.gguf", 1},
                                                                   {"mtp-m-Q8_0.gguf", 1},
                                                                   {"README.md", 1},
                                                                   {"UD-Q2_K_XL/m-UD-Q2_K_XL-00002-of-00002.gguf", 2},
                                                                   {"UD-Q2_K_XL/m-UD-Q2_K_XL-00001-of-00002.gguf", 3}});
        QCOMPARE(catalog.entries.size(), 6U);
        QCOMPARE(catalog.modelAddresses().size(), 3);
        QCOMPARE(must(catalog.choose("f16")).location.path, QString("/r/m-F16.gguf"));
        QCOMPARE(must(catalog.choose("Q2_K_XL")).bytes, 5U);
        TS_VERIFY_FAILS(catalog.choose("Q2_K"), "not found");
        TS_VERIFY_FAILS(catalog.choose({}), "UD-Q2_K_XL");
    }

    void readsEachHeaderByteOnceAndThenNever() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        GgufBuilder file = smallMoe("Q4_K", 0, 3, 2000);
        const QByteArray bytes = file.key("tokenizer.ggml.merges", ValueType::Array,
                                          file.array(ValueType::String, QByteArrayList(200'000, file.string("a pair"))))
                                     .build();
        for (const char* name : {"a.txt", "b.txt", "c.txt", "d.txt", "m-Q4_K_M.gguf"})
            hub.put(name, bytes);
        const auto headerBytes = qint64(must(Sandbox::open("renamed/repo:Q4_K_M"))->shards.front().dataStart);
        const qint64 moved = hub.takeCounts().bytes;
        QVERIFY2(moved >= headerBytes && moved < headerBytes * 5 / 4, QByteArray::number(moved));
        TS_VERIFY_OK(Sandbox::open("renamed/repo:Q4_K_M"));
        QCOMPARE(hub.takeCounts().fileReplies, 0);

        // A damaged cache costs a download, never a wrong model.
        const QString cached = "cache/tensorscope/v1/headers/" + sandbox.list("cache/tensorscope/v1/headers").front();
        sandbox.write(cached, sandbox.read(cached).replace("Small", "Wrong"));
        QCOMPARE(must(Sandbox::open("renamed/repo:Q4_K_M"))->name(), QString("Small"));
        hub.shutDown();
        TS_VERIFY_CONTAINS(problemsOf(must(Sandbox::open("renamed/repo:Q4_K_M"))->problems), "note: Offline");
        TS_VERIFY_FAILS(Sandbox::open("owner/unseen"), "offline");
    }

    void eachRefusalHasItsOwnWords() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        TS_VERIFY_FAILS(Sandbox::open("gated/repo"), "is gated");
        TS_VERIFY_FAILS(Sandbox::open("none/repo"), "not found or is private");
        TS_VERIFY_FAILS(Sandbox::open("hf://owner/repo@old/m.gguf"), "revision \"old\"");
        TS_VERIFY_FAILS(Sandbox::open("hf://owner/repo/other.gguf"), "\"other.gguf\" was not found");
        for (const auto& [fault, words] : {std::pair(LoopbackHub::Fault::WrongRange, "other bytes"),
                                           {LoopbackHub::Fault::Compress, "compressed"},
                                           {LoopbackHub::Fault::RedirectLoop, "limit of 10"}}) {
            hub.setFault(fault);
            TS_VERIFY_FAILS(Sandbox::open("hf://owner/repo/m.gguf"), words);
            TS_VERIFY_FAILS(Sandbox::open(hub.url() + "/plain/m.gguf"), words);
        }
        hub.takeCounts();
        qputenv("HF_HUB_OFFLINE", "yes");
        TS_VERIFY_FAILS(Sandbox::open("owner/other"), "HF_HUB_OFFLINE");
        QCOMPARE(hub.takeCounts().requests, 0);
    }

    void credentialsStayWhereTheyBelong() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        sandbox.write("cache/huggingface/token", LoopbackHub::token + "\r\n");
        TS_VERIFY_FAILS(Sandbox::open("none/repo"), "your token may not see it");
        const CommandResult result =
            Sandbox::run({"splice", "gated/repo", "--take", hub.url() + "/plain/m.gguf?Signature=sealed", "exps", "-o",
                          sandbox.path("out/h.gguf"), "--save-plan", sandbox.path("out/plan.json")});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        QCOMPARE(Sandbox::run({"map", hub.url() + "/plain/m.gguf?Signature=sealed", "-o", sandbox.path("out/map.json")})
                     .status,
                 0);
        QCOMPARE(hub.takeCounts().tokensLeaked, 0);
        for (const char* folder : {"out", "cache/tensorscope"})
            for (QDirIterator files(sandbox.path(folder), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QByteArray content = must(readWholeFile(files.next()));
                QVERIFY2(!content.contains(LoopbackHub::token) && !content.contains("Signature"),
                         qPrintable(files.filePath()));
            }
    }

    void cacheEvictsTheLeastRecentlyUsed() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        qputenv("TENSORSCOPE_CACHE_LIMIT", "1M");
        const Storage storage(Sandbox::environment());
        const auto link = [&](int model) { return fillIn("%1/plain/%2.gguf", hub.url(), model); };
        const auto fetch = [&](int model) {
            Job job;
            return fetchModel(storage, {link(model)}, {}, job);
        };
        for (int model = 0; model < 4; ++model)
            hub.put(fillIn("%1.gguf", model),
                    GgufBuilder().filled("w", {model < 3 ? 100'000U : 300'000U}, "F32", model).build());
        for (const int model : {0, 1, 0, 2})
            TS_VERIFY_OK(fetch(model));
        for (const int model : {0, 1, 2})
            QCOMPARE(storage.isCached(must(storage.locate(link(model)))), model != 1);
        TS_VERIFY_FAILS(fetch(3), "larger than the cache limit");
        QVERIFY(storage.cache().clear() > 800'000);
        QVERIFY(storage.cache().entries().empty());
    }

    void manifestModelsComeFromTheCache_data() {
        QTest::addColumn<bool>("hasLength");
        QTest::newRow("with a length") << true;
        QTest::newRow("without") << false;
    }

    void manifestModelsComeFromTheCache() {
        QFETCH(bool, hasLength);
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.setFault(hasLength ? LoopbackHub::Fault::None : LoopbackHub::Fault::NoLength);
        hub.put(
            "packs/manifest.json",
            R"({"models": [{"id": "a", "url": "m/a.tpack", "bytes": 5}, {"id": "gone", "url": "gone.tpack"}, {"id": "evil", "url": "file:///etc/hosts"}, {"id": "cut", "url": "cut.tpack"}]})");
        hub.put("packs/m/a.tpack", smallPack());
        hub.put("packs/cut.tpack", smallPack().chopped(2));
        const QString manifest = hub.url() + "/plain/packs/manifest.json";
        TS_VERIFY_CONTAINS(Sandbox::run({"fetch", manifest + ":gone"}).err, "404");
        if (!hasLength)
            TS_VERIFY_CONTAINS(Sandbox::run({"fetch", manifest + ":cut"}).err, "truncated");
        const QString path = Sandbox::run({"fetch", manifest + ":a"}).out.trimmed();
        QCOMPARE(must(readWholeFile(path)), smallPack());
        hub.shutDown();
        QCOMPARE(Sandbox::run({"fetch", manifest + ":a"}).out.trimmed(), path);
        QCOMPARE(valuesOf(*must(Sandbox::open(manifest + ":a")), "final_norm.weight"), (std::vector<float>{1, -2}));
        const Json listed = Sandbox::run({"files", manifest, "--json"}).json();
        QCOMPARE(listed.items().size(), 3U);
        QVERIFY(listed.items()[0]["cached"].isTrue() && !listed.items()[1]["cached"].isTrue() &&
                !listed.items()[2]["cached"].isTrue());
    }

    void twoProcessesFetchOneModelOnce() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        const QByteArray model = smallMoe("Q4_K", 0, 3, 400).build();
        hub.put("m.gguf", model);
        hub.setFault(LoopbackHub::Fault::Slow);
        std::array<QProcess, 2> processes;
        for (QProcess& process : processes)
            process.start(programPath("tensorscope-cli"), {"fetch", "owner/repo", "--workers", "2"});
        for (QProcess& process : processes) {
            QVERIFY(process.waitForFinished(120'000));
            QCOMPARE(readWholeFile(process.readAll().trimmed()).value_or(process.readAllStandardError()), model);
        }
        QCOMPARE(hub.takeCounts().bytes, model.size());
    }

    void findsTheModelsOfOtherPrograms() {
        const Sandbox sandbox;
        const QByteArray hash(64, 'c');
        const QString repository = "cache/huggingface/hub/models--own--rep/";
        sandbox.write(repository + "snapshots/abc/README.md", "");
        QFile::link(sandbox.write(repository + "blobs/" + hash, smallMoe("Q4_K").build()),
                    sandbox.path(repository + "snapshots/abc/m-Q4_K_M.gguf"));
        sandbox.write("cache/llama.cpp/o_r_flat.gguf", "x");
        sandbox.write("home/.lmstudio/models/pub/mod/file.gguf", "x");
        sandbox.write("ollama/blobs/sha256-" + hash, "x");
        sandbox.write("ollama/manifests/registry.ollama.ai/library/tiny/1b",
                      R"({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:)" + hash +
                          "\"}]}");
        sandbox.write("mine/sub/own.tpack", "x");
        QFile::link(sandbox.path("mine"), sandbox.path("mine/sub/loop"));
        QStringList names;
        for (const ModelStore& store : modelStores({sandbox.path("mine"), sandbox.path("absent")}))
            for (const LocalModel& model : scanStore(store, {}))
                names << model.name;
        QCOMPARE(names, QStringList({"own/rep:Q4_K_M", "o_r_flat", "pub/mod/file", "tiny:1b", "sub/own"}));
        const CommandResult checked = Sandbox::run({"check", sandbox.path(repository + "snapshots/abc"), "--sha256"});
        QCOMPARE(checked.status, 1);
        TS_VERIFY_CONTAINS(checked.out, "instead of " + hash);
    }
};

TS_SUITE("hub", HubTest);

#include "hub_test.moc"
