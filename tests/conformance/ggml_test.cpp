#include "support/ggml_library.h"
#include "support/sandbox.h"
#include "support/simd_targets.h"

using namespace tensorscope;
using namespace tensorscope::test;

class GgmlTest : public QObject {
    Q_OBJECT

    GgmlLibrary m_ggml;

    /// Those that both libggml and we can decode.
    std::vector<const TensorType*> typesWithAnOracle() {
        std::vector<const TensorType*> types;
        for (const TensorType& type : allTypes()) {
            if (type.dialect == Dialect::Upstream && referenceDecoder(type) && m_ggml.decoder(type.id))
                types.push_back(&type);
        }
        return types;
    }

    int64_t tensorsReadFrom(const QString& path) { return m_ggml.readFile(path, /*withData=*/true); }

private slots:

    // So that the comparison below cannot lose a type unnoticed.
    void libggmlDecodesNearlyAllOfOurTypes() { QCOMPARE(typesWithAnOracle().size(), 26U); }

    void randomBlocksDecodeAsInLibggml_data() {
        QTest::addColumn<const TensorType*>("type");
        for (const TensorType* type : typesWithAnOracle())
            QTest::newRow(std::string(type->name).c_str()) << type;
    }

    void randomBlocksDecodeAsInLibggml() {
        QFETCH(const TensorType*, type);
        constexpr size_t valueCount = 1 << 19;
        const QByteArray blocks = randomBytes(valueCount / type->blockElements * type->blockBytes, type->id + 1);
        const GgmlLibrary::ToFloat oracle = m_ggml.decoder(type->id);
        std::vector<float> expected(valueCount);
        oracle(blocks.constData(), expected.data(), std::ssize(expected));

        QVERIFY(sameBits(decodeWith(referenceDecoder(*type), *type, viewOf(blocks)), expected));
        onEverySimdTarget([&](const std::string& target) {
            QVERIFY2(sameBits(decodeWith(fastestDecoder(*type), *type, viewOf(blocks)), expected), target.c_str());
        });
    }

    void libggmlReadsOurCopyOfAFileThatItRefuses() {
        constexpr int64_t refused = -1;
        const Sandbox sandbox;
        GgufBuilder old(1, /*bigEndian=*/true);
        old.alignment(64);
        old.filled("a", {3}, "F16").filled("b", {32, 3}, "Q4_0");
        const QString source = sandbox.write("old.gguf", old.build());
        QCOMPARE(m_ggml.readFile(source), refused);

        const QString copy = sandbox.path("new.gguf");
        QCOMPARE(Sandbox::run({"get", source, "--all", "-o", copy}).status, 0);
        QCOMPARE(tensorsReadFrom(copy), 2);
    }

    void libggmlReadsAllOfAnEncodedFont() {
        const Sandbox sandbox;
        const QString font = sandbox.path("font.gguf");
        QCOMPARE(Sandbox::run({"font", "encode", systemFont, "-o", font, "--size", "8"}).status, 0);
        QCOMPARE(tensorsReadFrom(font), std::ssize(must(Sandbox::open(font))->tensors));
    }
};

TS_SUITE("ggml", GgmlTest);

#include "ggml_test.moc"
