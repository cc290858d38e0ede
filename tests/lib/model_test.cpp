#include "support/sandbox.h"

#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/model_kind.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

GgufBuilder emptyFileOf(const QByteArray& architecture) {
    GgufBuilder file;
    file.text("general.architecture", architecture);
    return file;
}

/// Three layers, of which the last predicts further tokens. Only those from `firstLayer` on have tensors.
GgufBuilder withPredictionLayer(int firstLayer) {
    GgufBuilder file = emptyFileOf("glm4moe");
    file.u32("glm4moe.block_count", 3).u32("glm4moe.nextn_predict_layers", 1);
    file.filled("token_embd.weight", {4, 4}, "F32");
    for (int layer = firstLayer; layer < 3; ++layer)
        file.filled("blk." + QByteArray::number(layer) + ".attn_q.weight", {4, 4}, "F32");
    return file;
}

/// One F32 value under each name.
QByteArray safetensorsWith(const QByteArrayList& names) {
    QByteArrayList entries;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QByteArray range = QByteArray::number(4 * i) + ',' + QByteArray::number(4 * i + 4);
        entries << '"' + names[i] + "\":{\"dtype\":\"F32\",\"shape\":[1],\"data_offsets\":[" + range + "]}";
    }
    return safetensorsFile('{' + entries.join(',') + '}', QByteArray(4 * names.size(), 0));
}

void addSigned(GgufBuilder& file, const QByteArray& key, const std::vector<int32_t>& values) {
    QByteArrayList items;
    for (const int32_t value : values)
        items << file.number(value);
    file.key(key, ValueType::Array, file.array(ValueType::Int32, items));
}

Hyperparameters sizesOf(const GgufBuilder& file) {
    return hyperparametersOf(*modelOf(file.build()));
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:

    void theKindComesFromTheContent_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("kind");
        QTest::newRow("a model") << smallMoe("Q4_K").build() << "model";
        QTest::newRow("a font") << SmallFont().build() << "font";
        QTest::newRow("a pack") << smallPack() << "pack";
        QTest::newRow("an imatrix") << GgufBuilder().text("general.type", "imatrix").build() << "imatrix";
        QTest::newRow("a LoRA") << emptyFileOf("llama").text("general.type", "adapter").build() << "adapter";
        QTest::newRow("a control vector") << emptyFileOf("controlvector").build() << "adapter";
        QTest::newRow("a PEFT adapter") << safetensorsWith({"q.lora_A.weight", "q.lora_B.weight"}) << "adapter";
        QTest::newRow("a model with some LoRA factors") << safetensorsWith({"a", "b", "q.lora_A.weight"}) << "model";
        QTest::newRow("a projector") << emptyFileOf("clip").build() << "projector";
        QTest::newRow("an EAGLE head") << emptyFileOf("eagle3").build() << "draft";
        QTest::newRow("only the prediction layer") << withPredictionLayer(2).build() << "draft";
        QTest::newRow("a model with its prediction layer") << withPredictionLayer(0).build() << "model";
        QTest::newRow("a subset of the prediction layer")
            << withPredictionLayer(2).text("tensorscope.kind", "subset").build() << "model";
        QTest::newRow("a vocabulary") << emptyFileOf("gpt2").text("tokenizer.ggml.model", "gpt2").build()
                                      << "vocabulary";
        QTest::newRow("a first shard without tensors")
            << emptyFileOf("gpt2").text("tokenizer.ggml.model", "gpt2").shard(0, 2, 5).build() << "model";
    }

    void theKindComesFromTheContent() {
        QFETCH(QByteArray, file);
        QTEST(fromUtf8(modelKindName(modelKindOf(*modelOf(file)))), "kind");
    }

    void anArrayGivesEachLayerItsOwnValue() {
        GgufBuilder file = emptyFileOf("lfm2");
        file.u32("lfm2.attention.head_count", 32);
        addSigned(file, "lfm2.attention.head_count_kv", {0, 0, 8});
        const Hyperparameters sizes = sizesOf(file);
        QCOMPARE(sizes.heads.at(2), 32U);
        QCOMPARE(sizes.keyValueHeads.at(0), 0U);
        QCOMPARE(sizes.keyValueHeads.at(2), 8U);
        QCOMPARE(sizes.keyValueHeads.at(3), std::nullopt);
    }

    void absentSizesOfAttentionFollowFromTheHeads() {
        GgufBuilder file = emptyFileOf("llama");
        file.u32("llama.embedding_length", 4096).u32("llama.attention.head_count", 32);
        file.u32("llama.attention.value_length", 64);
        const Hyperparameters sizes = sizesOf(file);
        QCOMPARE(sizes.keyValueHeads.at(0), 32U);
        QCOMPARE(sizes.keyLength, 128U);
        QCOMPARE(sizes.valueLength, 64U);
    }

    void aSizeThatIsNoWholeNumberIsUnknown() {
        GgufBuilder file = emptyFileOf("llama");
        file.text("llama.block_count", "32").u32("llama.attention.head_count", 32);
        addSigned(file, "llama.attention.head_count_kv", {8, -1});
        const Hyperparameters sizes = sizesOf(file);
        QCOMPARE(sizes.layers, std::nullopt);
        QVERIFY(!sizes.keyValueHeads.isKnown());
    }

    void aModelWithoutHeadsHasNoKeyLength() {
        GgufBuilder file = emptyFileOf("mamba");
        file.u32("mamba.embedding_length", 768).u32("mamba.attention.head_count", 0);
        QCOMPARE(sizesOf(file).keyLength, std::nullopt);
    }

    void theTokensGiveTheVocabularysSize() { QCOMPARE(sizesOf(smallMoe("Q4_K")).vocabularySize, 3U); }

    void aProjectorHasItsEncodersSizes() {
        QCOMPARE(sizesOf(emptyFileOf("clip").u32("clip.vision.block_count", 27)).layers, 27U);
        QCOMPARE(sizesOf(emptyFileOf("clip").u32("clip.audio.block_count", 32)).layers, 32U);
    }

    void aPackHasItsConfigsSizes() {
        const QByteArray header = "{\"config\":{\"n_layer\":4,\"n_embd\":64,\"n_head\":2},\"tensors\":[]}";
        const Hyperparameters sizes = hyperparametersOf(*modelOf(packFile(header, {})));
        QCOMPARE(sizes.layers, 4U);
        QCOMPARE(sizes.keyLength, 32U);
    }
};

TS_SUITE("model", ModelTest);
#include "model_test.moc"
