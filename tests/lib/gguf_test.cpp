#include "fuzz/readers.h"
#include "support/sandbox.h"

#include <tensorscope/core/json_writer.h>
#include <tensorscope/formats/gguf_parser.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

QByteArray randomValue(const GgufBuilder& file, ValueType type, std::mt19937& random, int depth = 0) {
    if (type == ValueType::String)
        return file.string(randomBytes(random() % 20, random()));
    if (type != ValueType::Array) {
        QByteArray bytes = randomBytes(fixedSize(type), random());
        if (file.number(uint16_t(1))[0] == 0)
            std::reverse(bytes.begin(), bytes.end());
        return bytes;
    }
    const auto element = ValueType(random() % (depth < 2 ? valueTypeCount : 9));
    QByteArrayList items(qsizetype(random() % 5));
    for (QByteArray& item : items)
        item = randomValue(file, element, random, depth + 1);
    return file.array(element, items);
}

/// One seed gives the same model in every version and byte order. It has repeated and odd names, and any rank.
QByteArray randomFile(uint32_t seed, uint32_t version = 3, bool bigEndian = false) {
    std::mt19937 random(seed);
    GgufBuilder file(version, bigEndian);
    file.alignment(std::array{1, 8, 24, 32, 256}[random() % 5]);
    for (int key = 0; key < 12; ++key) {
        const auto type = ValueType(random() % valueTypeCount);
        const QByteArray name = randomBytes(2, random() % 16);
        file.key(name, type, randomValue(file, type, random));
    }
    for (uint32_t tensors = random() % 6; tensors > 0; --tensors) {
        std::vector<uint64_t> dims(random() % 7);
        std::generate(dims.begin(), dims.end(), [&] { return random() % 4; });
        file.filled(randomBytes(70, random() % 8), dims, "I8");
    }
    return file.build();
}

std::string describe(const Metadata& metadata, const std::vector<Tensor>& tensors) {
    std::string text;
    for (const auto& [key, value] : metadata)
        text += key + char(value.type()) + std::string(value.encoded());
    for (const Tensor& tensor : tensors)
        text += tensor.name + formatShape(tensor.dims).toStdString() + std::to_string(tensor.typeId) + '@' +
                std::to_string(tensor.offset);
    return text;
}

std::string describe(const CheckpointPtr& model) {
    return describe(model->metadata, model->tensors);
}

GgufBuilder withGap(uint32_t typeId, qsizetype bytes) {
    return GgufBuilder().tensor("w", {256, 8}, typeId, QByteArray(bytes, 1)).filled("after", {8}, "F32");
}

} // namespace

class GgufTest : public QObject {
    Q_OBJECT

private slots:

    void everyEncodingGivesTheSameModel() {
        for (uint32_t seed = 0; seed < 60; ++seed)
            for (const auto& [version, bigEndian] : {std::pair(1, false), {1, true}, {2, false}, {3, true}})
                QCOMPARE(describe(modelOf(randomFile(seed, version, bigEndian))), describe(modelOf(randomFile(seed))));
    }

    void anyChunkingParsesTheSame() {
        for (uint32_t seed = 0; seed < 200; ++seed) {
            const QByteArray file = randomFile(seed, 1 + seed % 3, seed % 2 == 1);
            std::mt19937 random(seed);
            GgufParser parser(file.size());
            // Each feed is a copy of its own, so that ASan sees any read past it.
            for (qsizetype held = 0; must(parser.feed(viewOf(QByteArray(file.constData(), held)))).least > 0;)
                held = std::min(file.size(), held + qsizetype(random() % (1 + seed)) + 1);
            const GgufHeader header = must(parser.finish(file));
            QCOMPARE(describe(header.metadata, header.tensors), describe(modelOf(file)));
        }
    }

    void rewritingChangesNothing() {
        const Sandbox sandbox;
        for (uint32_t seed = 0; seed < 40; ++seed) {
            const QString source = sandbox.write("in.gguf", randomFile(seed, 1 + seed % 3, seed % 2 == 1));
            const CommandResult result = Sandbox::run({"edit", source, "-o", sandbox.path("out.gguf"), "--force"});
            QVERIFY2(result.status == 0, qPrintable(result.err));
            QCOMPARE(sandbox.read("out.gguf"), randomFile(seed));
        }
    }

    void everyTruncationGivesADiagnostic() {
        const QByteArray file =
            GgufBuilder().text("general.name", "cut").filled("a", {5}, "F32").filled("b", {32}, "Q8_0").build();
        QCOMPARE(problemsOf(modelOf(file)->problems), QString());
        for (qsizetype size = 0; size < file.size(); ++size) {
            const Result<CheckpointPtr> model = openModel(memorySource(file.left(size)));
            const QString said = model ? problemsOf((*model)->problems) : errorOf(model);
            QVERIFY2(said.contains(QRegularExpression("truncated|empty|padding")),
                     qPrintable(fillIn("%1: %2", size, said)));
        }
        QCOMPARE(modelOf(file.left(70))->name(), QString("cut"));
        QVERIFY(!modelOf(file.left(70))->complete);
    }

    void bigEndianValuesAreSwapped() {
        GgufBuilder file(3, true);
        file.tensor("f", {2}, 0, file.floats({1.5, -2}))
            .tensor("q", {32}, 8, file.number(uint16_t(0x3800)) + QByteArray(32, 4));
        const Sandbox sandbox;
        QCOMPARE(
            Sandbox::run({"get", sandbox.write("big.gguf", file.build()), "--all", "-o", sandbox.path("little.gguf")})
                .status,
            0);
        for (const char* name : {"big.gguf", "little.gguf"}) {
            QCOMPARE(valuesOf(*modelOf(sandbox.read(name)), "f"), (std::vector<float>{1.5, -2}));
            QCOMPARE(valuesOf(*modelOf(sandbox.read(name)), "q"), std::vector<float>(32, 2));
        }
    }

    void theRoomOfATensorSettlesItsType_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("kinds");
        const auto row = [](const char* name, const GgufBuilder& file, const char* type, const char* kinds) {
            QTest::newRow(name) << file.build() << type << kinds;
        };
        row("upstream 42", withGap(42, 576), "Q2_0", "");
        row("prism 42", withGap(42, 544), "Q2_0_G128", "reinterpreted-type");
        row("bitnet 36", withGap(36, 544), "I2_S", "reinterpreted-type");
        row("ollama 4", withGap(4, 1088), "MXFP4_OLLAMA", "reinterpreted-type");
        row("ik 15", withGap(15, 2368), "Q8_K", "reinterpreted-type");
        row("prism 142", withGap(142, 544), "PQ2_0", "fork-type");
        row("removed", withGap(31, 1152), "Q4_0_4_4", "removed-type");
        row("fork", withGap(146, 1056), "IQ4_KSS", "fork-type");
        row("no row bytes", withGap(146, 1024), "IQ4_KSS", "overlap fork-type");
        row("unknown", withGap(9000, 96), "?9000", "unknown-type");
        row("gap", withGap(8, 4000), "Q8_0", "gap");
    }

    void theRoomOfATensorSettlesItsType() {
        QFETCH(QByteArray, file);
        const CheckpointPtr model = modelOf(file);
        QTEST(model->tensors.front().typeLabel(), "type");
        QTEST(kindsOf(model->problems), "kinds");
    }

    void eachFaultHasItsKind_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("kinds");
        const auto row = [](const char* name, const GgufBuilder& file, const char* kinds) {
            QTest::newRow(name) << file.build() << kinds;
        };
        const GgufBuilder blank;
        const QByteArray nested = blank.array(ValueType::Array, {blank.array(ValueType::Bool, {})});
        const QByteArray emptyArray = blank.array(ValueType::Int32, {});
        const QByteArray oneValue = GgufBuilder().filled("a", {1}, "F32").build();
        row("misfit", GgufBuilder().tensor("w", {100}, 12, "x"), "shape-misfit");
        row("version 1", GgufBuilder(1), "old-version");
        row("big-endian", GgufBuilder(3, true), "big-endian");
        row("alignment", GgufBuilder().alignment(24).filled("a", {1}, "F32").filled("b", {1}, "F32"), "bad-alignment");
        row("repeated key", GgufBuilder().u32("k", 1).u32("k", 2), "duplicate-key");
        row("empty key", GgufBuilder().u32("", 1), "empty-key");
        row("nested", GgufBuilder().key("k", ValueType::Array, nested), "nested-array");
        row("repeated name", GgufBuilder().filled("a", {1}, "F32").filled("a", {1}, "F32"), "duplicate-name");
        row("long name", GgufBuilder().filled(QByteArray(64, 'n'), {1}, "F32"), "long-name");
        row("rank", GgufBuilder().filled("a", {1, 1, 1, 1, 2}, "F32"), "too-many-dimensions");
        row("empty array", GgufBuilder().key("llama.block_count", ValueType::Array, emptyArray), "");
        row("empty tensor", GgufBuilder().filled("empty", {0, 4}, "Q4_K").filled("b", {1}, "F32"), "");
        row("bad value type", GgufBuilder().u32("good", 1).key("bad", ValueType(77), {}), "header-damaged");
        row("renamed shard", GgufBuilder().shard(1, 3, 9), "shard-missing");
        QTest::newRow("a tail") << oneValue + "tail"
                                << "unused-bytes";
        QTest::newRow("no padding") << oneValue.chopped(28) << "padding-missing";
        QTest::newRow("cut data") << oneValue.chopped(30) << "truncated";
    }

    void eachFaultHasItsKind() {
        QFETCH(QByteArray, file);
        QTEST(kindsOf(modelOf(file)->problems), "kinds");
    }

    void anOverlapNamesBothTensorsAndTheBytesThatTheyShare() {
        const Problem overlap = modelOf(withGap(146, 1024).build())->problems.front();
        QCOMPARE(overlap.tensor, 0U);
        TS_VERIFY_CONTAINS(overlap.message, "after");
        TS_VERIFY_CONTAINS(overlap.message, "32");
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const GgufBuilder blank;
        const auto value = [](ValueType type, const QByteArray& encoded) {
            return GgufBuilder().key("k", type, encoded).build();
        };
        QByteArray deep = blank.array(ValueType::Bool, {});
        for (int level = 0; level < 100; ++level)
            deep = blank.array(ValueType::Array, {deep});
        const std::vector<std::pair<QByteArray, const char*>> cases = {
            {"", "empty"},
            {QByteArray(5000, 0), "zeros"},
            {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
            {"\n<!DOCTYPE html>", "web page"},
            {R"({"error": "Invalid credentials"})", "Invalid credentials"},
            {"{\"a\": 1}", "not a tensor map"},
            {"tjgg\1\1\1\1", "GGJT"},
            {"lmgg....", "before GGUF"},
            {"PK\3\4 archive/data.pkl", "PyTorch checkpoint (a pickle"},
            {"PK\3\4", "zip archive"},
            {"\x1f\x8b", "compressed"},
            {"OTTO", "font GGUF"},
            {"hello", "68 65"},
            {GgufBuilder(9).build(), "version 9"},
            {"GGUF" + blank.number(3) + blank.count(1ULL << 60) + QByteArray(24, 0), "tensors; the limit"},
            {"GGUF" + blank.number(3) + blank.count(0) + blank.count(1ULL << 40), "keys; the limit"},
            {value(ValueType::String, blank.count(UINT64_MAX)), "string claims"},
            {value(ValueType::Array, blank.number(ValueType::Float64) + blank.count(1ULL << 61)), "array claims"},
            {value(ValueType::Array, blank.number(ValueType::Float64) + blank.count(200'000'000)),
             "header claims at least"},
            {value(ValueType::Array, deep), "nested 33 deep"},
            {GgufBuilder().tensor("a", {1ULL << 40, 1ULL << 40}, 0, {}).build(), "overflows"},
            {GgufBuilder().tensor("a", std::vector<uint64_t>(2000, 1), 0, {}).build(), "2,000 dimensions"},
        };
        for (const auto& [file, expected] : cases)
            QTest::newRow(expected) << file << expected;
    }

    void refuses() {
        QFETCH(QByteArray, file);
        QFETCH(QString, expected);
        TS_VERIFY_FAILS(openModel(memorySource(file)), expected);
    }

    void fuzzSeedsAreAcceptedAndTheirMutantsSurvived() {
        for (const auto& [name, reader] : readers()) {
            for (const QByteArray& seed : seedsFor(name)) {
                QVERIFY2(reader(seed), name.constData());
                std::mt19937 random(seed.size());
                for (int round = 0; round < 150; ++round) {
                    QByteArray mutant = seed;
                    mutant[qsizetype(random() % std::min<qsizetype>(seed.size(), 700))] = char(random());
                    reader(mutant);
                }
            }
        }
    }
};

TS_SUITE("gguf", GgufTest);

#include "gguf_test.moc"
