#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/local_models.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/formats/tensor_reader.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

QByteArray shard(uint16_t index, int32_t total = 2) {
    GgufBuilder file;
    if (index == 0)
        file.text("general.name", "Split");
    else
        file.filled("t" + QByteArray::number(index), {64}, "F32");
    return file.shard(index, 3, total).build();
}

} // namespace

/// Models of several files and of other formats, from disk and over HTTP alike.
class SourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    void put(const QString& name, const QByteArray& bytes) {
        m_hub->put(name, bytes);
        m_sandbox->write("files/" + name, bytes);
    }

    QString address(const QString& name) {
        QFETCH_GLOBAL(QString, place);
        return (place == "disk"    ? m_sandbox->path("files/")
                : place == "plain" ? m_hub->url() + "/plain/"
                                   : "hf://owner/repo/") +
               name;
    }

    Result<CheckpointPtr> open(const QString& name) {
        Environment environment = Sandbox::environment();
        environment.cacheFolder.clear();
        return openModel(Storage(environment), address(name));
    }

private slots:

    void initTestCase_data() {
        QTest::addColumn<QString>("place");
        for (const char* place : {"disk", "plain", "hub"})
            QTest::newRow(place) << place;
    }

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
    }

    void anyShardOpensTheSet() {
        for (uint16_t i = 0; i < 3; ++i)
            put(fillIn("模型 é/m-0000%1-of-00003.GGUF", i + 1), shard(i));
        const CheckpointPtr model = must(open("模型 é/m-00003-of-00003.GGUF"));
        QCOMPARE(problemsOf(model->problems), QString());
        QCOMPARE(model->name(), QString("Split"));
        QCOMPARE(storedBytesOf(*model, "t2"), storedBytesOf(*modelOf(shard(2)), "t2"));
    }

    void missingAndForeignShardsAreNamed() {
        put("m-00001-of-00003.gguf", shard(0));
        put("m-00003-of-00003.gguf", shard(2));
        const CheckpointPtr model = must(open("m-00001-of-00003.gguf"));
        TS_VERIFY_CONTAINS(problemsOf(model->problems), "error: Missing shard 2 of 3");
        QCOMPARE(model->tensors.size(), 1U);
        TS_VERIFY_FAILS(writeTensorMap(*model), "incomplete");
        put("m-00002-of-00003.gguf", shard(1, 50));
        TS_VERIFY_CONTAINS(problemsOf(must(open("m-00001-of-00003.gguf"))->problems), "(shard 2 of 3) does not match");
        put("m-00002-of-00003.gguf", shard(1).chopped(40));
        TS_VERIFY_CONTAINS(problemsOf(must(open("m-00001-of-00003.gguf"))->problems),
                           "(shard 2 of 3) is truncated: its last 40 bytes");
    }

    void shardsJoinedWithCat() {
        put("joined.gguf", shard(0) + shard(1) + shard(2));
        const CheckpointPtr model = must(open("joined.gguf"));
        QVERIFY2(problemsOf(model->problems)
                     .contains(QRegularExpression("^warning: This file is 3 shards joined with cat[^\n]*\n$")),
                 qPrintable(problemsOf(model->problems)));
        QCOMPARE(storedBytesOf(*model, "t2"), storedBytesOf(*modelOf(shard(2)), "t2"));
    }

    void byteSplitFilesOpenFromAnyPart() {
        const QByteArray whole = smallMoe("Q4_K").build();
        for (const QStringList& names : {QStringList{"m.gguf.part1of3", "m.gguf.part2of3", "m.gguf.part3of3"},
                                         QStringList{"m.gguf-split-a", "m.gguf-split-b", "m.gguf-split-c"}}) {
            put(names[0], whole.left(100));
            put(names[2], whole.mid(9000));
            TS_VERIFY_CONTAINS(problemsOf(must(open(names[2]))->problems), names[1] + " is missing");
            put(names[1], whole.mid(100, 8900));
            const CheckpointPtr model = must(open(names[1]));
            QVERIFY(problemsOf(model->problems).startsWith("note: The file is split into 3 parts"));
            for (const Tensor& tensor : model->tensors)
                QCOMPARE(storedBytesOf(*model, tensor.name), storedBytesOf(*modelOf(whole), tensor.name));
        }
    }

    void whatIsNoModelIsNamed() {
        put("empty.gguf", "");
        put("pointer.gguf", "version https://git-lfs.github.com/spec/v1\n");
        TS_VERIFY_FAILS(open("empty.gguf"), "empty");
        TS_VERIFY_FAILS(open("pointer.gguf"), "LFS");
    }

    void packsDecodeFromAnyOffset() {
        put("m.tpack", smallPack());
        const CheckpointPtr model = must(open("m.tpack"));
        QCOMPARE(findUnsigned(model->metadata, "config.n_layer").value_or(0), 1U);
        QCOMPARE(must(readFloats(*model, 1)), (FloatArray{1, -2}));
        QCOMPARE(must(readTrits(*model, 0)).values, (BulkArray<int8_t>{-1, 0, 1, -1, 0, 1, -1, 0, 1, -1, 0}));
        for (int first = 0; first < 9; ++first) {
            std::array<float, 3> values{};
            must(must(TensorReader::open(*model, 0)).read(first, values));
            for (int i = 0; i < 3; ++i)
                QCOMPARE(values[i], float((first + i) % 3 - 1) / 2);
        }
        put("bad.tpack", smallPack().replace(smallPack().size() - 12, 1, "\xf3"));
        TS_VERIFY_FAILS(readTrits(*must(open("bad.tpack")), 0), "above 242");
    }

    void safetensorsOpenByTheirIndex() {
        put("a.safetensors",
            safetensorsFile(
                R"({"z":{"dtype":"X9","shape":[1],"data_offsets":[4,5]},"w":{"dtype":"BF16","shape":[2,1],"data_offsets":[0,4]}})",
                QByteArray::fromHex("803f00c007")));
        put("b.safetensors", safetensorsFile(R"({"s":{"dtype":"U8","shape":[],"data_offsets":[0,1]}})", "\xc8"));
        put("model.safetensors.index.json", R"({"weight_map": {"w": "a.safetensors", "s": "b.safetensors"}})");
        const CheckpointPtr model = must(open("model.safetensors.index.json"));
        QCOMPARE(model->tensors.front().dims, (std::vector<uint64_t>{1, 2}));
        QCOMPARE(valuesOf(*model, "w"), (std::vector<float>{1, -2}));
        QCOMPARE(valuesOf(*model, "s"), std::vector<float>{200});
        TS_VERIFY_CONTAINS(problemsOf(model->problems), "unknown type \"X9\"");
        put("evil.safetensors.index.json", R"({"weight_map": {"w": "../a.safetensors"}})");
        TS_VERIFY_FAILS(open("evil.safetensors.index.json"), "outside its own folder");
    }

    void aMapIsCheckedBeforeWeightsAreRead() {
        put("m.gguf", smallMoe("Q4_K").build());
        const CheckpointPtr map = modelOf(QByteArray::fromStdString(must(writeTensorMap(*must(open("m.gguf"))))));
        QCOMPARE(totalsOf(*map).bytes, totalsOf(*must(open("m.gguf"))).bytes);
        QCOMPARE(storedBytesOf(*must(withWeights(Storage(Sandbox::environment()), map)), "output.weight"),
                 storedBytesOf(*must(open("m.gguf")), "output.weight"));
        put("m.gguf", smallMoe("Q2_K").build());
        TS_VERIFY_FAILS(withWeights(Storage(Sandbox::environment()), map), "blk.0.ffn_down_exps.weight differs");
    }
};

TS_SUITE("sources", SourcesTest);

#include "sources_test.moc"
