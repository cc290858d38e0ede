#include "support/sandbox.h"

#include <tensorscope/transfer/fetch.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

constexpr const char* tritWeight = "blocks.0.attn.q.weight";

/// Carries out the request, and opens what it wrote.
Result<CheckpointPtr> rewritten(const Request& request) {
    Job job;
    TS_ASSIGN(const QStringList files, runRequest(Storage(Sandbox::environment()), request, {}, job));
    return Sandbox::open(files.front());
}

} // namespace

/// Writing one model again, with other metadata or in another format.
class RewriteTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_model;

    QString output() const { return m_sandbox->path("out/m.gguf"); }

    Result<CheckpointPtr> edit(const std::vector<MetadataEdit>& edits) const {
        return rewritten(EditRequest{.source = m_model, .edits = edits, .output = output()});
    }

    QString writePack() const { return m_sandbox->write("m.tpack", smallPack()); }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_model = m_sandbox->write("m.gguf", smallMoe("Q8_0").build());
    }

    void anEditedKeyKeepsItsType() {
        const CheckpointPtr edited = must(edit({{"llama.block_count", "7"}}));
        QCOMPARE(findUnsigned(edited->metadata, "llama.block_count"), 7U);
        QCOMPARE(findValue(edited->metadata, "llama.block_count")->type(), ValueType::UInt32);
    }

    void aValueThatTheKeysTypeCannotHoldIsRefused() {
        const Result<CheckpointPtr> edited = edit({{"llama.block_count", "-1"}});
        TS_VERIFY_CODE(edited, ErrorCode::Mismatch);
        TS_VERIFY_CONTAINS(edited.error().message, "u32");
    }

    void aNewKeyMayNameItsType() {
        const CheckpointPtr edited = must(edit({{"new:f32[]", "[0.5]"}}));
        const Value* added = findValue(edited->metadata, "new");
        QVERIFY(added);
        QCOMPARE(added->elementType(), ValueType::Float32);
        QCOMPARE(added->preview(), QString("[0.5]"));
    }

    void anEditWithoutAValueRemovesTheKey() {
        const CheckpointPtr edited = must(edit({{"general.name", std::nullopt}}));
        QVERIFY(!findValue(edited->metadata, "general.name"));
    }

    void editsThatMoveTheWeightsKeepTheirBytes() {
        const CheckpointPtr edited = must(edit({{"llama.block_count", "7"},
                                                {"general.name", std::nullopt},
                                                {"new:f32[]", "[0.5]"},
                                                {"general.alignment", "128"}}));
        QCOMPARE(kindsOf(edited->problems), QString());
        const CheckpointPtr original = must(Sandbox::open(m_model));
        for (const Tensor& tensor : original->tensors)
            QCOMPARE(storedBytesOf(*edited, tensor.name), storedBytesOf(*original, tensor.name));
    }

    void anEditRewritesOnlyTheFirstShard() {
        const CheckpointPtr split =
            must(rewritten(HybridRequest{.base = m_model, .splitBytes = 30'000, .output = output()}));
        const QString firstShard = split->origin().fileName;
        must(rewritten(EditRequest{.source = split->shards.back().address,
                                   .edits = {{"general.name", "Renamed"}},
                                   .output = m_sandbox->path("edited/" + firstShard)}));
        QCOMPARE(m_sandbox->list("edited"), QStringList(firstShard));

        // The new shard has to work in the place of the old.
        const QString swapped = m_sandbox->write("out/" + firstShard, m_sandbox->read("edited/" + firstShard));
        const CheckpointPtr model = must(Sandbox::open(swapped));
        QCOMPARE(model->name(), QString("Renamed"));
        QCOMPARE(kindsOf(model->problems), QString());
    }

    void tritsBecomeFloatsInAGguf() {
        const CheckpointPtr written = must(rewritten(GetRequest{.source = writePack(), .output = output()}));
        QCOMPARE(written->tensors.front().typeLabel(), QString("F32"));
        QCOMPARE(valuesOf(*written, tritWeight), valuesOf(*modelOf(smallPack()), tritWeight));
    }

    void keptTritsBecomeBytesAndAScale() {
        const CheckpointPtr written =
            must(rewritten(GetRequest{.source = writePack(), .keepTrits = true, .output = output()}));
        QCOMPARE(storedBytesOf(*written, tritWeight).toHex(), QByteArray("ff0001ff0001ff0001ff00"));
        QCOMPARE(valuesOf(*written, "blocks.0.attn.q.weight.scale"), std::vector<float>{0.5});
    }

    void quantizedValuesAreDecodedForSafetensors() {
        const CheckpointPtr written =
            must(rewritten(GetRequest{.source = m_model, .format = OutputFormat::Safetensors, .output = output()}));
        const CheckpointPtr original = must(Sandbox::open(m_model));
        QCOMPARE(valuesOf(*written, "output.weight"), valuesOf(*original, "output.weight"));
    }

    void aTypeThatGgufLacksIsRefusedWithItsTensor() {
        const QByteArray header = R"({"rope": {"dtype": "C64", "shape": [1], "data_offsets": [0, 8]}})";
        const QString source = m_sandbox->write("c.safetensors", safetensorsFile(header, "12345678"));
        const Result<CheckpointPtr> written = rewritten(GetRequest{.source = source, .output = output()});
        TS_VERIFY_CODE(written, ErrorCode::Unsupported);
        TS_VERIFY_CONTAINS(written.error().message, "rope");
    }
};

TS_SUITE("rewrite", RewriteTest);

#include "rewrite_test.moc"
