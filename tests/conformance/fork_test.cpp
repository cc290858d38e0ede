// Random tensors of another shape than the test vectors', beside ik_llama.cpp's own decoders.
#include "support/fork_library.h"
#include "support/plain_values.h"
#include "support/sandbox.h"

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// docs/formats.md says how the fork's `to_float` departs from its matrix products for the three that are left out.
bool isComparable(const TensorType& type) {
    const bool departs = type.name == "IQ6_K" || type.name == "IQ1_BN" || type.name == "IQ2_BN";
    return !departs && codecOf(type) && ForkLibrary().decoder(type);
}

} // namespace

class ForkTest : public QObject {
    Q_OBJECT

    ForkLibrary m_fork;

private slots:

    void randomTensorsDecodeAsInTheFork_data() { addTypeRows(isComparable); }

    void randomTensorsDecodeAsInTheFork() {
        QFETCH(const TensorType*, type);
        constexpr uint64_t width = 5 * 256;
        const CheckpointPtr model = modelOf(GgufBuilder().filled("t", {width, 48, 3}, type->name).build());
        const QByteArray stored = storedBytesOf(*model, "t");
        std::vector<float> expected(model->tensors.front().elements);
        decodeUnits(m_fork.decoder(*type), *codecOf(*type), decodeUnit(*type, width), bytesOf(viewOf(stored)),
                    expected.data());
        QVERIFY(valuesOf(*model, "t") == expected);
    }
};

TS_SUITE("fork", ForkTest);

#include "fork_test.moc"
