#include "support/sandbox.h"
#include "support/shaped_models.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/model_card.h>
#include <tensorscope/analysis/model_summary.h>

#include <QTextDocument>

using namespace tensorscope;
using namespace tensorscope::test;

/// The order and the folding of a picture's rows, and the model card that lists them.
class FlowGridTest : public QObject {
    Q_OBJECT

    static QString rolesIn(const Checkpoint& model) {
        QStringList labels;
        for (const FlowRole& role : rolesOf(flowGridOf(model)))
            labels << role.label;
        return labels.join(' ');
    }

private slots:

    void rowsFollowTheData() {
        QCOMPARE(rolesIn(*shapedMoe(4).open()),
                 "token_embd attn_q_a attn_q_b attn_kv_a_mqa attn_k_b attn_v_b attn_output ffn_gate_exps ffn_up_exps "
                 "ffn_down_exps ffn_gate_shexp ffn_up_shexp ffn_down_shexp output small tensors");
    }

    void otherNamesNeedNoCode_data() {
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<QStringList>("roles");
        QTest::newRow("transformers") << "model.layers"
                                      << QStringList{"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj",
                                                     "self_attn.o_proj", "mlp.gate_proj",    "mlp.up_proj",
                                                     "mlp.down_proj"};
        QTest::newRow("state space") << "blk" << QStringList{"ssm_in", "ssm_x", "ssm_dt", "ssm_out"};
        QTest::newRow("vision") << "vision.blocks" << QStringList{"attn.qkv", "attn.proj", "mlp.fc1", "mlp.fc2"};
    }

    void otherNamesNeedNoCode() {
        QFETCH(const QString, prefix);
        QFETCH(const QStringList, roles);
        QStringList alphabetical = roles;
        alphabetical.sort();
        ShapedModel model;
        for (const int layer : {0, 1})
            for (const QString& role : alphabetical)
                model.add(fillIn("%1.%2.%3.weight", prefix, layer, role), {256, 256}, "F16");
        QCOMPARE(rolesIn(*model.open()), roles.join(' '));
    }

    void stacksFollowTheData_data() {
        QTest::addColumn<QStringList>("stacks");
        QTest::newRow("vision") << QStringList{"v.blk", "mm", "blk"};
        QTest::newRow("UNet") << QStringList{"time_embed", "input_blocks", "middle_block", "output_blocks", "out"};
        QTest::newRow("T5") << QStringList{"enc.blk", "dec.blk"};
    }

    void stacksFollowTheData() {
        QFETCH(const QStringList, stacks);
        ShapedModel model;
        // The last is the largest, which is no reason to come first.
        for (qsizetype i = 0; i < stacks.size(); ++i)
            for (const int layer : {0, 1})
                model.add(fillIn("%1.%2.proj.weight", stacks[i], layer), {256, uint64_t(i + 1)}, "F16");
        QStringList titles;
        for (const ModelGrid::Band& band : flowGridOf(*model.open()).bands)
            titles << band.title;
        QCOMPARE(titles, stacks);
    }

    void manyLooseTensorsAreGroupedByWhatTellsThemApart() {
        ShapedModel model;
        for (int i = 0; i < 60; ++i)
            for (const char* kind : {"left", "right"})
                model.add(fillIn("model.%1.%2.weight", kind, QString(i + 1, 'x')), {256, 4}, "F16");
        QCOMPARE(rolesIn(*model.open()), "model.left.* model.right.*");
    }

    void aComparisonNamesTheProgramOfEachModel() {
        const Comparison comparison = compareModels({shapedMoe(1, "Q4_K").open(), shapedMoe(1, "IQ4_K").open()});
        QCOMPARE(programFactsOf(comparison, {0, 1}).size(), 2);
        TS_VERIFY_CONTAINS(modelCardMarkdown(comparison, {}).remove('\\'),
                           "| Types load in | llama.cpp | ik_llama.cpp |");
    }

    void tinyTensorsFoldAndNoneIsLost() {
        const CheckpointPtr model = shapedMoe(4).open();
        const ModelGrid grid = flowGridOf(*model);
        const ModelGrid::Band& stack = grid.bands.at(1);
        QVERIFY(stack.folded);
        QCOMPARE(tensorsOf(stack.folded.value_or(ModelGrid::Row())).size(), 4 * 8);
        TensorIndices listed;
        for (const FlowRole& role : rolesOf(grid))
            listed.insert(listed.end(), role.tensors.begin(), role.tensors.end());
        std::ranges::sort(listed);
        QCOMPARE(listed, model->allTensors());
        QVERIFY(!flowGridOf(*model, Folding::None).bands.at(1).folded);
    }

    void allQuantizationsHaveTheSameRows() {
        QCOMPARE(rolesIn(*shapedMoe(4, "IQ1_S").open()), rolesIn(*shapedMoe(4, "F32").open()));
    }

    void aModelOfNormsAloneShowsThem() {
        QCOMPARE(rolesIn(*ShapedModel()
                              .add("blk.0.attn_norm.weight", {64}, "F32")
                              .add("blk.1.attn_norm.weight", {64}, "F32")
                              .open()),
                 "attn_norm");
    }

    void theCardHasTheFactsAndATableByRole() {
        const CheckpointPtr model = ShapedModel()
                                        .add("blk.0.ffn_up.weight", {256, 3000}, "Q4_K")
                                        .add("blk.1.ffn_up.weight", {256, 1000}, "Q8_0")
                                        .open();
        const QString card = modelCardMarkdown(*model, "Mine", "my map.png");
        TS_VERIFY_CONTAINS(card, "(my%20map.png)");
        TS_VERIFY_CONTAINS(card, "- Size: **704 kB**\n- Bits per weight: **5.50**");
        TS_VERIFY_CONTAINS(card, "llama.cpp");
        TS_VERIFY_CONTAINS(QString(card).remove('\\'), "| ffn_up | Q4_K 75.0%, Q8_0 25.0% | 5.50 | 704 kB | 100% |");
    }

    void aNameStaysTextInTheCard() {
        const CheckpointPtr model = ShapedModel().add("blk.0.a|<b>[c](d).weight", {256, 4}, "Q4_K").open();
        const QString card = modelCardMarkdown(*model, "<img src=x> *bold*", {});
        QTextDocument shown;
        shown.setMarkdown(card);
        TS_VERIFY_CONTAINS(shown.toPlainText(), "<img src=x> *bold*");
        TS_VERIFY_CONTAINS(shown.toPlainText(), "a|<b>[c](d)");
    }

    void theCardOfSeveralHasAColumnForEach() {
        const Comparison comparison = compareModels({shapedMoe(2, "IQ2_XS").open(), shapedMoe(2, "Q4_K").open()});
        TS_VERIFY_CONTAINS(modelCardMarkdown(comparison, {}).remove('\\'), "| ffn_up_exps | IQ2_XS | Q4_K |");
    }

    void theSourceHoldsNothingPrivate() {
        Checkpoint model;
        model.address = "/home/someone/models/m.gguf";
        QCOMPARE(publicSourceOf(model), "m.gguf");
        model.address = "https://user:secret@example.org/m.gguf?signature=secret";
        QCOMPARE(publicSourceOf(model), "example.org/m.gguf");
    }

    void theSizeIsThatOfTheFile() {
        const QByteArray file = smallMoe("Q4_K").text("padding", QByteArray(50'000, 'x')).build();
        QCOMPARE(listedSizeOf(*modelOf(file)), uint64_t(file.size()));
        TS_VERIFY_CONTAINS(summaryOf(*modelOf(file)), formatBytes(file.size()));
    }
};

TS_SUITE("flow_grid", FlowGridTest);

#include "flow_grid_test.moc"
