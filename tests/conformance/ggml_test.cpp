#include "support/ggml_library.h"
#include "support/sandbox.h"
#include "support/simd_targets.h"

using namespace tensorscope;
using namespace tensorscope::test;

class GgmlTest : public QObject {
    Q_OBJECT

private slots:

    void randomBlocksDecodeAsInLibggml() {
        GgmlLibrary ggml;
        int compared = 0;
        for (const TensorType& type : allTypes()) {
            const GgmlLibrary::ToFloat oracle = referenceDecoder(type) ? ggml.decoder(type.id) : nullptr;
            if (!oracle)
                continue;
            const QByteArray blocks =
                randomBytes(size_t(type.blockBytes) * (1 << 19) / type.blockElements, type.id + 1);
            std::vector<float> expected(1 << 19);
            oracle(blocks.constData(), expected.data(), std::ssize(expected));
            QVERIFY2(sameBits(decodeWith(referenceDecoder(type), type, viewOf(blocks)), expected), type.name.data());
            onEverySimdTarget([&](const std::string& target) {
                QVERIFY2(sameBits(decodeWith(fastestDecoder(type), type, viewOf(blocks)), expected),
                         (target + ' ' + std::string(type.name)).c_str());
            });
            ++compared;
        }
        QCOMPARE(compared, 26);
    }

    void ggmlReadsAllOfWhatWeWrite() {
        const Sandbox sandbox;
        GgmlLibrary ggml;
        const QString source = sandbox.write(
            "old.gguf",
            GgufBuilder(1, true).alignment(64).filled("a", {3}, "F16").filled("b", {32, 3}, "Q4_0").build());
        QCOMPARE(ggml.readFile(source), -1);
        QCOMPARE(Sandbox::run({"get", source, "--all", "-o", sandbox.path("new.gguf")}).status, 0);
        QCOMPARE(ggml.readFile(sandbox.path("new.gguf"), true), 2);
        QCOMPARE(Sandbox::run({"font", "encode", systemFont, "-o", sandbox.path("font.gguf"), "--size", "8"}).status,
                 0);
        QCOMPARE(ggml.readFile(sandbox.path("font.gguf"), true),
                 std::ssize(must(Sandbox::open(sandbox.path("font.gguf")))->tensors));
    }
};

TS_SUITE("ggml", GgmlTest);

#include "ggml_test.moc"
