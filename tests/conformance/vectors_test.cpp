// The tensors of ../shared/data/quants, which ggml and ik_llama.cpp wrote and decoded.
#include "support/plain_values.h"
#include "support/sandbox.h"
#include "support/simd_targets.h"

using namespace tensorscope;
using namespace tensorscope::test;

class VectorsTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) {
        return TENSORSCOPE_SOURCE_DIR "/../shared/data/quants/" + name + ".gguf";
    }

private slots:

    void valuesEqualThoseOfTheTypesAuthors_data() {
        QTest::addColumn<size_t>("tensors");
        QTest::newRow("all-types") << size_t(26);
        QTest::newRow("q2_0") << size_t(2);
        QTest::newRow("fork-types") << size_t(54);
    }

    // By ==, as the sign of a zero depends on how a formula is written.
    void valuesEqualThoseOfTheTypesAuthors() {
        const Sandbox sandbox;
        const QString name = QTest::currentDataTag();
        const CheckpointPtr stored = must(Sandbox::open(pathOf(name)));
        const CheckpointPtr decoded = must(Sandbox::open(pathOf(name + ".expected")));
        QTEST(stored->tensors.size(), "tensors");
        for (const Tensor& tensor : stored->tensors) {
            const std::vector<float> expected = valuesOf(*decoded, tensor.name);
            QVERIFY2(plainValuesOf(*stored, tensor.name) == expected, tensor.name.c_str());
            onEverySimdTarget([&](const std::string& target) {
                QVERIFY2(valuesOf(*stored, tensor.name) == expected, (tensor.name + " with " + target).c_str());
            });
        }
    }
};

TS_SUITE("vectors", VectorsTest);

#include "vectors_test.moc"
