#include "support/sandbox.h"
#include "support/type_ids.h"

#include <tensorscope/core/limits.h>
#include <tensorscope/formats/gguf_parser.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Floats = std::vector<float>;

namespace {

struct Encoding {
    uint32_t version = 3;
    bool bigEndian = false;

    GgufBuilder builder() const { return GgufBuilder(version, bigEndian); }
};

/// Consecutive seeds go through all six encodings.
Encoding encodingFor(uint32_t seed) {
    return {.version = 1 + seed % 3, .bigEndian = seed % 2 == 1};
}

QByteArray randomValue(Encoding encoding, ValueType type, std::mt19937& random, int depth = 0) {
    constexpr int deepestArray = 2;
    const GgufBuilder file = encoding.builder();
    if (type == ValueType::String) {
        const size_t length = random() % 20;
        return file.string(randomBytes(length, random()));
    }
    if (type != ValueType::Array) {
        QByteArray bytes = randomBytes(fixedSize(type), random());
        if (encoding.bigEndian)
            std::reverse(bytes.begin(), bytes.end());
        return bytes;
    }
    // Drawing only from the types before Array ends the nesting.
    const uint32_t typeCount = depth < deepestArray ? valueTypeCount : uint32_t(ValueType::Array);
    const auto element = ValueType(random() % typeCount);
    QByteArrayList items(qsizetype(random() % 5));
    for (QByteArray& item : items)
        item = randomValue(encoding, element, random, depth + 1);
    return file.array(element, items);
}

/// One seed gives the same model in every encoding. It has repeated and odd names, and any rank.
QByteArray randomFile(uint32_t seed, Encoding encoding = {}) {
    constexpr std::array<uint32_t, 5> alignments = {1, 8, 24, 32, 256};
    // Names are drawn from few, so that some repeat.
    constexpr uint32_t keyNames = 16;
    constexpr uint32_t tensorNames = 8;
    constexpr size_t overlongNameBytes = 70;
    std::mt19937 random(seed);
    GgufBuilder file = encoding.builder();
    file.alignment(alignments[random() % alignments.size()]);
    for (int key = 0; key < 12; ++key) {
        const auto type = ValueType(random() % valueTypeCount);
        const QByteArray name = randomBytes(2, random() % keyNames);
        file.key(name, type, randomValue(encoding, type, random));
    }
    const size_t tensorCount = random() % 6;
    for (size_t tensor = 0; tensor < tensorCount; ++tensor) {
        std::vector<uint64_t> dims(random() % 7);
        for (uint64_t& dim : dims)
            dim = random() % 4;
        file.filled(randomBytes(overlongNameBytes, random() % tensorNames), dims, "I8");
    }
    return file.build();
}

/// All that a header says, as one text to compare.
std::string describe(const Metadata& metadata, const std::vector<Tensor>& tensors) {
    std::string text;
    for (const auto& [key, value] : metadata)
        text += key + char(value.type()) + std::string(value.encoded());
    for (const Tensor& tensor : tensors) {
        text += tensor.name + formatShape(tensor.dims).toStdString();
        text += std::to_string(tensor.typeId) + '@' + std::to_string(tensor.offset);
    }
    return text;
}

std::string describe(const CheckpointPtr& model) {
    return describe(model->metadata, model->tensors);
}

/// Feeds the parser a prefix that grows by 1 to `longestStep` bytes at a time.
GgufHeader parseInSteps(const QByteArray& file, uint32_t longestStep, uint32_t seed) {
    std::mt19937 random(seed);
    GgufParser parser(file.size());
    qsizetype held = 0;
    while (true) {
        // Each feed is a copy of its own, so that ASan sees any read past it.
        const QByteArray prefix(file.constData(), held);
        if (must(parser.feed(viewOf(prefix))).least == 0)
            return must(parser.finish(file));
        const auto step = qsizetype(random() % longestStep) + 1;
        held = std::min(file.size(), held + step);
    }
}

/// A file to cut short, and the offsets at which its parts end.
struct CutFile {
    static constexpr int keyEnd = 59;
    static constexpr int headerEnd = 125;
    static constexpr int dataEnd = 194;
    static constexpr int paddingEnd = 224;

    static QByteArray first(int bytes) {
        GgufBuilder file;
        file.text("general.name", "cut");
        file.filled("a", {5}, "F32").filled("b", {32}, "Q8_0");
        return file.build().first(bytes);
    }
};

/// Holds 1.5 and -2 as "floats", and 32 times 2 as "blocks".
QByteArray bigEndianFile() {
    constexpr uint16_t oneHalf = 0x3800;
    GgufBuilder file = Encoding{.bigEndian = true}.builder();
    file.tensor("floats", {2}, typeIds::f32, file.floats({1.5, -2}));
    file.tensor("blocks", {32}, typeIds::q8_0, file.number(oneHalf) + QByteArray(32, 4));
    return file.build();
}

/// A tensor of 256 × 8 values that has `bytes` of room before the next one starts.
GgufBuilder withRoom(uint32_t typeId, qsizetype bytes) {
    GgufBuilder file;
    file.tensor("w", {256, 8}, typeId, QByteArray(bytes, 1));
    file.filled("after", {8}, "F32");
    return file;
}

Result<CheckpointPtr> openBytes(const QByteArray& file) {
    return openModel(memorySource(file));
}

} // namespace

class GgufTest : public QObject {
    Q_OBJECT

private slots:

    void everyEncodingGivesTheSameModel_data() {
        QTest::addColumn<Encoding>("encoding");
        QTest::newRow("version 1") << Encoding{.version = 1};
        QTest::newRow("version 1, big-endian") << Encoding{.version = 1, .bigEndian = true};
        QTest::newRow("version 2") << Encoding{.version = 2};
        QTest::newRow("version 3, big-endian") << Encoding{.version = 3, .bigEndian = true};
    }

    void everyEncodingGivesTheSameModel() {
        QFETCH(Encoding, encoding);
        for (uint32_t seed = 0; seed < 60; ++seed)
            QCOMPARE(describe(modelOf(randomFile(seed, encoding))), describe(modelOf(randomFile(seed))));
    }

    void anyChunkingParsesTheSame() {
        for (uint32_t seed = 0; seed < 200; ++seed) {
            const QByteArray file = randomFile(seed, encodingFor(seed));
            const uint32_t longestStep = 1 + seed;
            const GgufHeader header = parseInSteps(file, longestStep, seed);
            QCOMPARE(describe(header.metadata, header.tensors), describe(modelOf(file)));
        }
    }

    void rewritingChangesNothingButTheEncoding() {
        const Sandbox sandbox;
        for (uint32_t seed = 0; seed < 40; ++seed) {
            const QString source = sandbox.write("in.gguf", randomFile(seed, encodingFor(seed)));
            const CommandResult result = Sandbox::run({"edit", source, "-o", sandbox.path("out.gguf"), "--force"});
            QVERIFY2(result.status == 0, qPrintable(result.err));
            QCOMPARE(sandbox.read("out.gguf"), randomFile(seed));
        }
    }

    void aFileCutBeforeItsFirstKeyEndsIsRefused() {
        for (int size = 1; size < CutFile::keyEnd; ++size)
            TS_VERIFY_CODE(openBytes(CutFile::first(size)), ErrorCode::Damaged);
    }

    void aRefusalOfACutFileGivesTheOffsetOfTheCut() {
        constexpr int magicBytes = 4;
        for (int size = magicBytes; size < CutFile::keyEnd; ++size) {
            const Result<CheckpointPtr> model = openBytes(CutFile::first(size));
            QVERIFY(!model);
            QCOMPARE(model.error().offset, uint64_t(size));
        }
    }

    void aFileCutLaterOpensWithAProblem_data() {
        QTest::addColumn<int>("shortest");
        QTest::addColumn<int>("longest");
        QTest::addColumn<QString>("kinds");
        const auto row = [](const char* name, int shortest, int longest, const char* kinds) {
            QTest::newRow(name) << shortest << longest << kinds;
        };
        row("in the tensors' entries", CutFile::keyEnd, CutFile::headerEnd - 1, "header-damaged");
        row("in the data", CutFile::headerEnd, CutFile::dataEnd - 1, "truncated");
        row("in the last padding", CutFile::dataEnd, CutFile::paddingEnd - 1, "padding-missing");
        row("not at all", CutFile::paddingEnd, CutFile::paddingEnd, "");
    }

    void aFileCutLaterOpensWithAProblem() {
        QFETCH(int, shortest);
        QFETCH(int, longest);
        for (int size = shortest; size <= longest; ++size)
            QTEST(kindsOf(modelOf(CutFile::first(size))->problems), "kinds");
    }

    // Other damage to a header has the same kind, so only the message tells the two apart.
    void aCutHeaderIsToldFromOtherDamage() {
        for (int size = CutFile::keyEnd; size < CutFile::headerEnd; ++size)
            TS_VERIFY_CONTAINS(modelOf(CutFile::first(size))->problems.at(0).message, "truncated");
    }

    void aCutHeaderGivesWhatCameBeforeTheCut() {
        const CheckpointPtr model = modelOf(CutFile::first(CutFile::keyEnd + 11));
        QCOMPARE(model->name(), QString("cut"));
        QVERIFY(!model->complete);
    }

    void bigEndianValuesAreSwappedWhenRead() {
        const CheckpointPtr model = modelOf(bigEndianFile());
        QCOMPARE(valuesOf(*model, "floats"), (Floats{1.5, -2}));
        QCOMPARE(valuesOf(*model, "blocks"), Floats(32, 2));
    }

    void bigEndianValuesAreSwappedWhenCopied() {
        const Sandbox sandbox;
        const QString source = sandbox.write("big.gguf", bigEndianFile());
        QCOMPARE(Sandbox::run({"get", source, "--all", "-o", sandbox.path("little.gguf")}).status, 0);
        const CheckpointPtr copy = modelOf(sandbox.read("little.gguf"));
        QCOMPARE(valuesOf(*copy, "floats"), (Floats{1.5, -2}));
        QCOMPARE(valuesOf(*copy, "blocks"), Floats(32, 2));
    }

    // Forks have given one id to different layouts, so only the size tells which a file means.
    void theRoomOfATensorSettlesItsType_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("kinds");
        const auto row = [](const char* name, const GgufBuilder& file, const char* type, const char* kinds) {
            QTest::newRow(name) << file.build() << type << kinds;
        };
        row("upstream 42", withRoom(42, 576), "Q2_0", "");
        row("prism 42", withRoom(42, 544), "Q2_0_G128", "reinterpreted-type");
        row("bitnet 36", withRoom(36, 544), "I2_S", "reinterpreted-type");
        row("ollama 4", withRoom(4, 1088), "MXFP4_OLLAMA", "reinterpreted-type");
        row("ik 15", withRoom(15, 2368), "Q8_K", "reinterpreted-type");
        row("prism 142", withRoom(142, 544), "PQ2_0", "fork-type");
        row("removed 31", withRoom(31, 1152), "Q4_0_4_4", "removed-type");
        row("fork", withRoom(typeIds::iq4_kss, 1056), "IQ4_KSS", "fork-type");
        row("no row bytes", withRoom(typeIds::iq4_kss, 1024), "IQ4_KSS", "overlap fork-type");
        row("unknown", withRoom(typeIds::unknown, 96), "?9000", "unknown-type");
        row("gap", withRoom(typeIds::q8_0, 4000), "Q8_0", "gap");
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
        const auto oneTensor = [](GgufBuilder builder = GgufBuilder()) { return builder.filled("a", {1}, "F32"); };
        const GgufBuilder blank;
        const QByteArray nested = blank.array(ValueType::Array, {blank.array(ValueType::Bool, {})});
        const QByteArray emptyArray = blank.array(ValueType::Int32, {});
        row("misfit", GgufBuilder().tensor("w", {100}, typeIds::q4_k, "x"), "shape-misfit");
        row("version 1", oneTensor(Encoding{.version = 1}.builder()), "old-version");
        row("big-endian", oneTensor(Encoding{.bigEndian = true}.builder()), "big-endian");
        row("alignment", GgufBuilder().alignment(24).filled("a", {1}, "F32").filled("b", {1}, "F32"), "bad-alignment");
        row("repeated key", oneTensor().u32("k", 1).u32("k", 2), "duplicate-key");
        row("empty key", oneTensor().u32("", 1), "empty-key");
        row("nested", oneTensor().key("k", ValueType::Array, nested), "nested-array");
        row("repeated name", GgufBuilder().filled("a", {1}, "F32").filled("a", {1}, "F32"), "duplicate-name");
        row("long name", GgufBuilder().filled(QByteArray(64, 'n'), {1}, "F32"), "long-name");
        row("rank", GgufBuilder().filled("a", {1, 1, 1, 1, 2}, "F32"), "too-many-dimensions");
        row("empty array", oneTensor().key("llama.block_count", ValueType::Array, emptyArray), "");
        row("empty tensor", GgufBuilder().filled("empty", {0, 4}, "Q4_K").filled("b", {1}, "F32"), "");
        row("bad value type", GgufBuilder().u32("good", 1).key("bad", ValueType(77), {}), "header-damaged");
        row("no tensors", GgufBuilder().text("general.architecture", "llama"), "no-weights");
        row("a key that ends in NUL", oneTensor().u32(QByteArray("k\0", 2), 1), "nul-in-name");
        row("a name that ends in NUL", GgufBuilder().filled(QByteArray("a\0", 2), {1}, "F32"), "nul-in-name");
        row("renamed shard", GgufBuilder().shard(1, 3, 9), "shard-missing");

        const QByteArray oneValue = GgufBuilder().filled("a", {1}, "F32").build();
        constexpr int padding = 28;
        QTest::newRow("a tail") << oneValue + "tail" << QString("unused-bytes");
        QTest::newRow("no padding") << oneValue.chopped(padding) << "padding-missing";
        QTest::newRow("cut data") << oneValue.chopped(padding + 2) << "truncated";
    }

    void eachFaultHasItsKind() {
        QFETCH(QByteArray, file);
        QTEST(kindsOf(modelOf(file)->problems), "kinds");
    }

    void anOverlapNamesBothTensorsAndTheBytesThatTheyShare() {
        // The tensor needs 1056 bytes.
        const Problem overlap = modelOf(withRoom(typeIds::iq4_kss, 1024).build())->problems.front();
        QCOMPARE(overlap.tensor, 0U);
        TS_VERIFY_CONTAINS(overlap.message, "after");
        TS_VERIFY_CONTAINS(overlap.message, "32");
    }

    // These share one code, so only the message tells what the file was taken for.
    void whatIsNoModelIsNamed_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* name, const QByteArray& file, const char* named) {
            QTest::newRow(name) << file << named;
        };
        row("no bytes", "", "empty");
        row("space set aside", QByteArray(5000, 0), "zeros");
        row("an LFS pointer", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
        row("a web page", "\n<!DOCTYPE html>", "HTML");
        row("a server's error", R"({"error": "Invalid credentials"})", "Invalid credentials");
        row("other JSON", R"({"a": 1})", "tensor map");
        row("a GGJT container", "tjgg\1\1\1\1", "GGJT");
        row("a GGML container", "lmgg....", "(GGML)");
        row("a PyTorch checkpoint", "PK\3\4 archive/data.pkl", "pickle");
        row("a zip", "PK\3\4", "zip archive");
        row("a gzip", "\x1f\x8b", "compressed");
        row("a run that stopped before its header", QByteArray(5000, 0), "llama-quantize");
        row("a Modelfile", "FROM ./model.gguf\n", "Modelfile");
        row("a configuration", R"({"model_type": "llama"})", "configuration");
        row("text", "hello", "text file");
        row("anything else, by its first bytes", "he\1\2", "68 65");
    }

    void whatIsNoModelIsNamed() {
        QFETCH(QByteArray, file);
        QFETCH(QString, named);
        const Result<CheckpointPtr> model = openBytes(file);
        TS_VERIFY_CODE(model, ErrorCode::NotAModel);
        TS_VERIFY_CONTAINS(model.error().message, named);
    }

    void aFontIsRefusedWithTheOfferToEncodeIt() {
        const Result<CheckpointPtr> model = openBytes("OTTO");
        TS_VERIFY_CODE(model, ErrorCode::NotAModel);
        QCOMPARE(model.error().remedy, Remedy::EncodeFont);
    }

    void anUnknownVersionIsRefusedByNumber() {
        const Result<CheckpointPtr> model = openBytes(Encoding{.version = 9}.builder().build());
        TS_VERIFY_CODE(model, ErrorCode::Unsupported);
        TS_VERIFY_CONTAINS(model.error().message, "9");
    }

    void aClaimOverALimitIsRefusedWithBothNumbers_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("claim");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const QByteArray& file, uint64_t claim, uint64_t limit) {
            QTest::newRow(name) << file << formatCount(claim) << formatCount(limit);
        };
        const GgufBuilder blank;
        const auto withCounts = [&](uint64_t tensors, uint64_t keys) {
            return "GGUF" + blank.number(3) + blank.count(tensors) + blank.count(keys);
        };
        const auto withValue = [](ValueType type, const QByteArray& encoded) {
            return GgufBuilder().key("k", type, encoded).build();
        };
        const auto withDoubles = [&](uint64_t count) {
            return withValue(ValueType::Array, blank.number(ValueType::Float64) + blank.count(count));
        };
        constexpr uint64_t huge = 1ULL << 61;
        row("tensors", withCounts(huge, 0), huge, limits::tensors);
        row("keys", withCounts(0, huge), huge, limits::metadataKeys);
        row("a string", withValue(ValueType::String, blank.count(UINT64_MAX)), UINT64_MAX, limits::stringBytes);
        row("an array's items", withDoubles(huge), huge, limits::headerBytes);

        // The count is within the limit, but the bytes of that many items are not.
        constexpr uint64_t doubles = 200'000'000;
        constexpr uint64_t firstItemAt = 49;
        row("an array's bytes", withDoubles(doubles), firstItemAt + doubles * sizeof(double), limits::headerBytes);

        QByteArray deep = blank.array(ValueType::Bool, {});
        for (int level = 0; level < 100; ++level)
            deep = blank.array(ValueType::Array, {deep});
        row("nesting", withValue(ValueType::Array, deep), 33, 32);

        const std::vector<uint64_t> dims(2000, 1);
        row("dimensions", GgufBuilder().tensor("a", dims, typeIds::f32, {}).build(), dims.size(), limits::dimensions);
    }

    void aClaimOverALimitIsRefusedWithBothNumbers() {
        QFETCH(QByteArray, file);
        QFETCH(QString, claim);
        QFETCH(QString, limit);
        const Result<CheckpointPtr> model = openBytes(file);
        TS_VERIFY_CODE(model, ErrorCode::OverLimit);
        TS_VERIFY_CONTAINS(model.error().message, claim);
        TS_VERIFY_CONTAINS(model.error().message, limit);
    }

    void aTensorWhoseSizeOverflowsIsRefusedByName() {
        const QByteArray file = GgufBuilder().tensor("vast", {1ULL << 40, 1ULL << 40}, typeIds::f32, {}).build();
        const Result<CheckpointPtr> model = openBytes(file);
        TS_VERIFY_CODE(model, ErrorCode::OverLimit);
        TS_VERIFY_CONTAINS(model.error().message, "vast");
    }
};

TS_SUITE("gguf", GgufTest);

#include "gguf_test.moc"
