#include "support/sandbox.h"

#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/model/tensor_role.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

using Dims = std::vector<uint64_t>;

Tensor tensorOf(const char* name, const Dims& dims, std::string_view type = "F32") {
    return {.name = name, .dims = dims, .type = typeNamed(type), .elements = elementCount(dims).value()};
}

} // namespace

class RolesTest : public QObject {
    Q_OBJECT

private slots:

    void nestedAndUnderscoredNamesHaveALayerAndARole() {
        const auto placed = [](std::string_view name) {
            const TensorPlace place = placeOf(name);
            return fillIn("%1 %2", place.layer.value_or(99), groupName(groupOf(place.role)));
        };
        QCOMPARE(placed("up_blocks.0.attentions.1.transformer_blocks.7.attn1.to_q.weight"), "7 attention");
        QCOMPARE(placed("transformer_blocks.3.ff.net.2.weight"), "3 feed-forward");
        QCOMPARE(placed("lora_unet_single_blocks_12_attn_qkv.lora_down.weight"), "12 attention");
        QCOMPARE(placed("base_model.model.model.layers.5.mlp.up_proj.lora_A.weight"), "5 feed-forward");
        QCOMPARE(placed("transformer_blocks.2.norm1.linear.weight"), "2 other");
        QCOMPARE(placed("features.denseblock1.denselayer6.conv1.weight"), "6 other");
        QCOMPARE(placed("blk.4.altup_router.weight"), "4 other");
    }

    void nestedStacksStandSideBySide() {
        GgufBuilder file;
        for (int block = 0; block < 20; ++block)
            for (const char* role : {"attn1.to_q", "ff.net.2"})
                file.filled(fillIn("down.%1.1.transformer_blocks.%2.%3.weight", block / 10, block % 10, role).toUtf8(),
                            {2, 2}, "F32");
        const ModelGrid grid = gridOf(*modelOf(file.build()));
        QCOMPARE(grid.bands.size(), 1U);
        QCOMPARE(grid.bands.front().rows.size(), 2U);
        QCOMPARE(grid.bands.front().columns, 20U);
        QCOMPARE(grid.bands.front().sections.size(), 2U);
    }

    void aTensorHasAGroupAndAFunction_data() {
        QTest::addColumn<Dims>("dims");
        QTest::addColumn<QString>("group");
        QTest::addColumn<QString>("function");
        const Dims vector = {8};
        const Dims matrix = {8, 8};
        const Dims stack = {8, 8, 4};
        QTest::newRow("token_embd.weight") << matrix << "other"
                                           << "embedding";
        QTest::newRow("model.embed_tokens.weight") << matrix << "other"
                                                   << "embedding";
        QTest::newRow("output.weight") << matrix << "other"
                                       << "output";
        QTest::newRow("lm_head.weight") << matrix << "other"
                                        << "output";
        QTest::newRow("output_norm.weight") << vector << "norms"
                                            << "norm";
        QTest::newRow("blk.0.attn_output.weight") << matrix << "attention"
                                                  << "projection";
        QTest::newRow("blk.0.attn_q.bias") << vector << "attention"
                                           << "bias";
        QTest::newRow("blk.0.attn_q.scale") << vector << "attention"
                                            << "scale";
        QTest::newRow("blk.0.attn_sinks.weight") << vector << "attention"
                                                 << "parameters";
        QTest::newRow("blk.0.ffn_gate.weight") << matrix << "feed-forward"
                                               << "projection";
        QTest::newRow("blk.0.ffn_gate_inp.weight") << matrix << "experts"
                                                   << "router";
        QTest::newRow("blk.0.ffn_up_exps.weight") << stack << "experts"
                                                  << "projection";
        QTest::newRow("blk.0.ffn_up.7.weight") << matrix << "experts"
                                               << "projection";
        QTest::newRow("blk.0.ssm_in.weight") << matrix << "state-space"
                                             << "projection";
        QTest::newRow("blk.0.ssm_conv1d.weight") << matrix << "state-space"
                                                 << "convolution";
        QTest::newRow("blk.0.shortconv.conv.weight") << matrix << "state-space"
                                                     << "convolution";
        QTest::newRow("blk.0.shortconv.in_proj.weight") << matrix << "state-space"
                                                        << "projection";
        QTest::newRow("blk.0.ssm_a") << matrix << "state-space"
                                     << "parameters";
        QTest::newRow("blk.0.ssm_norm.weight") << matrix << "norms"
                                               << "norm";
    }

    void aTensorHasAGroupAndAFunction() {
        QFETCH(Dims, dims);
        const Tensor tensor = tensorOf(QTest::currentDataTag(), dims);
        const TensorRole role = roleOf(tensor);
        QTEST(fromUtf8(groupName(role.group)), "group");
        QTEST(fromUtf8(functionName(role.function)), "function");
    }

    void integersAreIndicesButBlockTypesAreNot() {
        QCOMPARE(roleOf(tensorOf("a.weight", {256, 2}, "I32")).function, TensorFunction::Indices);
        QCOMPARE(roleOf(tensorOf("a.weight", {256, 2}, "IQ2_XS")).function, TensorFunction::Projection);
    }

    void aSharedExpertIsNotRouted() {
        QVERIFY(roleOf(tensorOf("blk.0.ffn_up_exps.weight", {8, 8, 4})).isRoutedExpert);
        QVERIFY(roleOf(tensorOf("layers.0.mlp.experts.3.up_proj.weight", {8, 8})).isRoutedExpert);
        QVERIFY(!roleOf(tensorOf("blk.0.ffn_up_shexp.weight", {8, 8})).isRoutedExpert);
    }

    void stateSpaceRowsLieBetweenAttentionAndFeedForward() {
        GgufBuilder file;
        for (const char* name : {"blk.0.ffn_up.weight", "blk.0.ssm_in.weight", "blk.1.attn_q.weight"})
            file.filled(name, {4, 4}, "F32");
        const ModelGrid grid = gridOf(*modelOf(file.build()));
        QStringList labels;
        for (const ModelGrid::Row& row : grid.bands.front().rows)
            labels << row.label;
        QCOMPARE(labels, QStringList({"attn_q", "ssm_in", "ffn_up"}));
    }
};

TS_SUITE("roles", RolesTest);
#include "roles_test.moc"
