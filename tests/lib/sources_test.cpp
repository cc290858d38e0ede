#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/formats/tensor_reader.h>

using namespace tensorscope;
using namespace tensorscope::test;
using Floats = std::vector<float>;

namespace {

constexpr uint16_t shardCount = 3;

/// `number` counts from 1. The first shard has the metadata, and each other one tensor: "t2" and "t3".
QByteArray shard(int number, int32_t tensorsInAll = 2) {
    GgufBuilder file;
    if (number == 1)
        file.text("general.name", "Split");
    else
        file.filled("t" + QByteArray::number(number), {64}, "F32");
    return file.shard(uint16_t(number - 1), shardCount, tensorsInAll).build();
}

QString shardName(int number) {
    return fillIn("m-0000%1-of-00003.gguf", number);
}

/// The positions of the tensors of `smallPack`.
constexpr TensorIndex tritTensor = 0;
constexpr TensorIndex halfTensor = 1;

} // namespace

/// Models of several files and of other formats, from disk and over HTTP alike.
class SourcesTest : public QObject {
    Q_OBJECT

    const QByteArray m_model = smallMoe("Q4_K").build();
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    void put(const QString& name, const QByteArray& bytes) {
        m_hub->put(name, bytes);
        m_sandbox->write("files/" + name, bytes);
    }

    QString address(const QString& name) {
        QFETCH_GLOBAL(QString, place);
        if (place == "disk")
            return m_sandbox->path("files/" + name);
        if (place == "plain")
            return m_hub->url() + "/plain/" + name;
        return "hf://owner/repo/" + name;
    }

    /// Without a cache, so that it sees what was last put.
    Result<CheckpointPtr> open(const QString& name) {
        Environment environment = Sandbox::environment();
        environment.cacheFolder.clear();
        return openModel(Storage(environment), address(name));
    }

    /// Opens a set whose other two shards are sound.
    CheckpointPtr withSecondShard(const std::optional<QByteArray>& second) {
        put(shardName(1), shard(1));
        if (second)
            put(shardName(2), *second);
        put(shardName(3), shard(3));
        return must(open(shardName(1)));
    }

    static void addNamesOfParts() {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("numbered") << QStringList{"m.gguf.part1of3", "m.gguf.part2of3", "m.gguf.part3of3"};
        QTest::newRow("lettered") << QStringList{"m.gguf-split-a", "m.gguf-split-b", "m.gguf-split-c"};
    }

    /// The first cut is inside the header, and the second inside a tensor.
    QByteArrayList parts() const {
        constexpr qsizetype firstCut = 100;
        constexpr qsizetype secondCut = 9000;
        return {m_model.left(firstCut), m_model.mid(firstCut, secondCut - firstCut), m_model.mid(secondCut)};
    }

    CheckpointPtr openPack(const QByteArray& pack = smallPack()) {
        put("m.tpack", pack);
        return must(open("m.tpack"));
    }

    /// "w" holds 1 and -2, "s" is the scalar 200, and "z" has an unknown type.
    CheckpointPtr openSafetensorsSet() {
        const QByteArray first = R"({"z": {"dtype": "X9", "shape": [1], "data_offsets": [4, 5]},
                                     "w": {"dtype": "BF16", "shape": [2, 1], "data_offsets": [0, 4]}})";
        const QByteArray second = R"({"s": {"dtype": "U8", "shape": [], "data_offsets": [0, 1]}})";
        put("a.safetensors", safetensorsFile(first, QByteArray::fromHex("803f 00c0 07")));
        put("b.safetensors", safetensorsFile(second, QByteArray::fromHex("c8")));
        put("model.safetensors.index.json", R"({"weight_map": {"w": "a.safetensors", "s": "b.safetensors"}})");
        return must(open("model.safetensors.index.json"));
    }

    /// Puts the model as "m.gguf", and opens a tensor map of it.
    CheckpointPtr openMap() {
        put("m.gguf", m_model);
        const std::string map = must(writeTensorMap(*must(open("m.gguf"))));
        return modelOf(QByteArray::fromStdString(map));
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
        // A link has to escape this folder, and the suffix is not in the usual case.
        const QString pattern = "模型 é/m-0000%1-of-00003.GGUF";
        for (int number = 1; number <= shardCount; ++number)
            put(fillIn(pattern, number), shard(number));
        const CheckpointPtr model = must(open(fillIn(pattern, 3)));
        QCOMPARE(kindsOf(model->problems), QString());
        QCOMPARE(model->name(), QString("Split"));
        QCOMPARE(storedBytesOf(*model, "t3"), storedBytesOf(*modelOf(shard(3)), "t3"));
    }

    void aMissingShardIsAnErrorWithItsNumber() {
        const CheckpointPtr model = withSecondShard(std::nullopt);
        QCOMPARE(kindsOf(model->problems), QString("shard-missing"));
        QCOMPARE(model->problems.front().severity, Severity::Error);
        TS_VERIFY_CONTAINS(model->problems.front().message, "2 of 3");
    }

    void aMissingShardSparesTheOthersTensors() { QCOMPARE(withSecondShard(std::nullopt)->tensors.size(), 1U); }

    void anIncompleteSetGetsNoMap() {
        TS_VERIFY_CODE(writeTensorMap(*withSecondShard(std::nullopt)), ErrorCode::Damaged);
    }

    void aShardOfAnotherModelIsNamed() {
        constexpr int32_t otherTensorCount = 50;
        const CheckpointPtr model = withSecondShard(shard(2, otherTensorCount));
        QCOMPARE(kindsOf(model->problems), QString("shard-mismatch"));
        TS_VERIFY_CONTAINS(model->problems.front().message, shardName(2));
        TS_VERIFY_CONTAINS(model->problems.front().message, "2 of 3");
    }

    void aCutShardIsNamedWithTheBytesThatItLacks() {
        const CheckpointPtr model = withSecondShard(shard(2).chopped(40));
        QCOMPARE(kindsOf(model->problems), QString("truncated"));
        TS_VERIFY_CONTAINS(model->problems.front().message, shardName(2));
        TS_VERIFY_CONTAINS(model->problems.front().message, "2 of 3");
        TS_VERIFY_CONTAINS(model->problems.front().message, "40");
    }

    void shardsJoinedWithCatOpenWithAWarning() {
        put("joined.gguf", shard(1) + shard(2) + shard(3));
        const CheckpointPtr model = must(open("joined.gguf"));
        QCOMPARE(kindsOf(model->problems), QString("shards-joined"));
        QCOMPARE(model->problems.front().severity, Severity::Warning);
        TS_VERIFY_CONTAINS(model->problems.front().message, QString::number(shardCount));
        QCOMPARE(storedBytesOf(*model, "t3"), storedBytesOf(*modelOf(shard(3)), "t3"));
    }

    void aFileInPartsOpensFromAnyPart_data() { addNamesOfParts(); }

    void aFileInPartsOpensFromAnyPart() {
        QFETCH(QStringList, names);
        for (qsizetype i = 0; i < names.size(); ++i)
            put(names[i], parts().at(i));
        const CheckpointPtr model = must(open(names[1]));
        QCOMPARE(kindsOf(model->problems), QString("split-into-parts"));
        QCOMPARE(model->problems.front().severity, Severity::Note);
        TS_VERIFY_CONTAINS(model->problems.front().message, QString::number(names.size()));
        const CheckpointPtr whole = modelOf(m_model);
        for (const Tensor& tensor : whole->tensors)
            QCOMPARE(storedBytesOf(*model, tensor.name), storedBytesOf(*whole, tensor.name));
    }

    void aMissingPartIsNamed_data() { addNamesOfParts(); }

    void aMissingPartIsNamed() {
        QFETCH(QStringList, names);
        put(names[0], parts().at(0));
        put(names[2], parts().at(2));
        const CheckpointPtr model = must(open(names[2]));
        // What is left of the file ends inside the header.
        QCOMPARE(kindsOf(model->problems), QString("header-damaged part-missing"));
        TS_VERIFY_CONTAINS(model->problems.back().message, names[1]);
    }

    void whatIsNoModelIsNamed_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("named");
        QTest::newRow("no bytes") << QByteArray("") << "empty";
        QTest::newRow("a pointer") << QByteArray("version https://git-lfs.github.com/spec/v1\n") << "LFS";
    }

    void whatIsNoModelIsNamed() {
        QFETCH(QByteArray, file);
        QFETCH(QString, named);
        put("m.gguf", file);
        const Result<CheckpointPtr> model = open("m.gguf");
        TS_VERIFY_CODE(model, ErrorCode::NotAModel);
        TS_VERIFY_CONTAINS(model.error().message, named);
    }

    void aPacksConfigBecomesMetadata() { QCOMPARE(findUnsigned(openPack()->metadata, "config.n_layer"), 1U); }

    void aPacksHalvesAreReadAsFloats() { QCOMPARE(must(readFloats(*openPack(), halfTensor)), (FloatArray{1, -2})); }

    void aPacksTritsAreReadUnscaled() {
        QCOMPARE(must(readTrits(*openPack(), tritTensor)).values,
                 (BulkArray<int8_t>{-1, 0, 1, -1, 0, 1, -1, 0, 1, -1, 0}));
    }

    // A byte holds five trits, so most reads start inside one.
    void aPacksTritsDecodeFromAnyOffset() {
        const Floats all = {-0.5, 0, 0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, -0.5, 0};
        constexpr int count = 3;
        const CheckpointPtr model = openPack();
        for (int first = 0; first + count <= std::ssize(all); ++first) {
            Floats values(count);
            must(must(TensorReader::open(*model, tritTensor)).read(first, values));
            QCOMPARE(values, Floats(all.begin() + first, all.begin() + first + count));
        }
    }

    void aByteThatIsNoFiveTritsIsDamage() {
        constexpr qsizetype dataBytes = 12;
        constexpr int fiveTritCodes = 3 * 3 * 3 * 3 * 3;
        QByteArray pack = smallPack();
        pack[pack.size() - dataBytes] = char(fiveTritCodes);
        const Result<Trits> trits = readTrits(*openPack(pack), tritTensor);
        TS_VERIFY_CODE(trits, ErrorCode::Damaged);
        TS_VERIFY_CONTAINS(trits.error().message, QString::number(fiveTritCodes - 1));
    }

    void anIndexOpensAllItsSafetensors() {
        const CheckpointPtr model = openSafetensorsSet();
        QCOMPARE(valuesOf(*model, "w"), (Floats{1, -2}));
        QCOMPARE(valuesOf(*model, "s"), Floats{200});
    }

    void aSafetensorsShapeIsTurnedToFastestFirst() {
        QCOMPARE(openSafetensorsSet()->tensors.front().dims, (std::vector<uint64_t>{1, 2}));
    }

    void anUnknownSafetensorsTypeIsNamed() {
        const CheckpointPtr model = openSafetensorsSet();
        QCOMPARE(kindsOf(model->problems), QString("unknown-type safetensors-refused"));
        TS_VERIFY_CONTAINS(model->problems.front().message, "\"X9\"");
    }

    void anIndexMayNotLeaveItsFolder() {
        put("model.safetensors.index.json", R"({"weight_map": {"w": "../a.safetensors"}})");
        const Result<CheckpointPtr> model = open("model.safetensors.index.json");
        TS_VERIFY_CODE(model, ErrorCode::Damaged);
        TS_VERIFY_CONTAINS(model.error().message, "../a.safetensors");
    }

    void aMapHasTheSizeOfItsModel() { QCOMPARE(totalsOf(*openMap()).bytes, totalsOf(*modelOf(m_model)).bytes); }

    void aMapLeadsToTheWeights() {
        const CheckpointPtr model = must(withWeights(Storage(Sandbox::environment()), openMap()));
        QCOMPARE(storedBytesOf(*model, "output.weight"), storedBytesOf(*modelOf(m_model), "output.weight"));
    }

    void aMapOfAChangedModelNamesTheFirstDifference() {
        const CheckpointPtr map = openMap();
        const Storage storage(Sandbox::environment());
        // The cache then holds the old header, which must not pass for the new one.
        TS_VERIFY_OK(withWeights(storage, map));
        put("m.gguf", smallMoe("Q2_K").build());
        const Result<CheckpointPtr> model = withWeights(Storage(Sandbox::environment()), map);
        TS_VERIFY_CODE(model, ErrorCode::SourceChanged);
        TS_VERIFY_CONTAINS(model.error().message, "blk.0.ffn_down_exps.weight");
    }
};

TS_SUITE("sources", SourcesTest);

#include "sources_test.moc"
