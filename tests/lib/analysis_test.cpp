#include "support/sandbox.h"

#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/selection.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;
using Layer = std::optional<uint32_t>;

namespace {

/// A stack "l" with layers 0 and 5, a smaller stack "v", and a tensor outside both.
ModelGrid gridOfTwoStacks() {
    GgufBuilder file;
    for (const char* name : {"l.0.mlp.experts.0.up", "l.0.mlp.experts.1.up", "l.5.attn", "v.0.attn", "head"})
        file.filled(name, {4}, "F32");
    return gridOf(*modelOf(file.build()));
}

/// The strip of tensors outside any stack comes first.
constexpr size_t largestStack = 1;

QStringList selectedNames(const Selection& selection) {
    const CheckpointPtr model = modelOf(smallMoe("Q2_K").build());
    QStringList names;
    for (const TensorIndex index : must(select(*model, selection)))
        names << fromUtf8(model->tensors[index].name);
    return names;
}

/// It has layer numbers of up to three digits, and names that a careless pattern would confuse.
CheckpointPtr modelWithAwkwardNames() {
    constexpr uint32_t seed = 0;
    constexpr int layers = 130;
    constexpr uint64_t rows = 1;
    GgufBuilder file = smallMoe("Q2_K", seed, layers, rows);
    for (const char* name : {"blk.01.attn_norm.weight", "odd (name)+", "x.3"})
        file.filled(name, {1}, "F32");
    return modelOf(file.build());
}

/// From all of the tensors down to a few.
std::vector<TensorIndices> randomSubsetsOf(const Checkpoint& model) {
    std::mt19937 random(3);
    std::vector<TensorIndices> subsets;
    for (uint32_t droppedOf64 = 0; droppedOf64 < 60; ++droppedOf64) {
        TensorIndices subset = model.allTensors();
        std::erase_if(subset, [&](TensorIndex) { return random() % 64 < droppedOf64; });
        subsets.push_back(std::move(subset));
    }
    return subsets;
}

} // namespace

/// What the tensors' names tell: places, the heatmap's grid, selections and patterns.
class AnalysisTest : public QObject {
    Q_OBJECT

private slots:

    void aBadFilterIsQuotedAsTyped() { TS_VERIFY_FAILS(filterTensors(Checkpoint(), "exps("), "\"exps(\""); }

    void aPlaceComesFromTheNamesStructure_data() {
        QTest::addColumn<QString>("stack");
        QTest::addColumn<Layer>("layer");
        QTest::addColumn<QString>("role");
        QTest::addColumn<RoleGroup>("group");
        const auto row = [](const char* name, const char* stack, Layer layer, const char* role, RoleGroup group) {
            QTest::newRow(name) << stack << layer << role << group;
        };
        row("blk.12.ffn_up_exps.weight", "blk", 12, "ffn_up_exps", RoleGroup::Experts);
        row("v.blk.3.attn_q.bias", "v.blk", 3, "attn_q.bias", RoleGroup::Attention);
        row("model.layers.1.mlp.experts.17.up_proj.weight", "model.layers", 1, "mlp.experts.up_proj",
            RoleGroup::Experts);
        row("output_norm.weight", "", std::nullopt, "output_norm", RoleGroup::Norms);
    }

    void aPlaceComesFromTheNamesStructure() {
        const TensorPlace place = placeOf(QTest::currentDataTag());
        QTEST(fromUtf8(place.stack), "stack");
        QTEST(place.layer, "layer");
        QTEST(fromUtf8(place.role), "role");
        QTEST(groupOf(place.role), "group");
    }

    void theGridHasABandForEachStackAndOneForTheRest() { QCOMPARE(gridOfTwoStacks().bands.size(), 3U); }

    void aBandHasColumnsOnlyForTheLayersThatExist() {
        QCOMPARE(gridOfTwoStacks().bands.at(largestStack).layers, (std::vector<uint32_t>{0, 5}));
    }

    void expertsStoredOneByOneShareACell() {
        const ModelGrid grid = gridOfTwoStacks();
        const ModelGrid::Row& experts = grid.bands.at(largestStack).rows.at(1);
        QCOMPARE(experts.cells.at(0).tensors, (TensorIndices{0, 1}));
    }

    void patternsAndNamesAddUp() {
        QCOMPARE(selectedNames({.patterns = {"up_exps"}, .names = {"output.weight"}}),
                 QStringList({"output.weight", "blk.0.ffn_up_exps.weight", "blk.1.ffn_up_exps.weight",
                              "blk.2.ffn_up_exps.weight"}));
    }

    void typesLayersAndExcludesNarrow() {
        const Selection selection{.types = {"q2_k"}, .layers = must(NumberSet::parse("0, 2-9")), .excludes = {"down"}};
        QCOMPARE(selectedNames(selection), QStringList({"blk.0.ffn_up_exps.weight", "blk.2.ffn_up_exps.weight"}));
    }

    void anUnknownTypeIsRefusedByName() {
        const Result<TensorIndices> selected = select(*modelOf(smallMoe("Q2_K").build()), {.types = {"Q9"}});
        TS_VERIFY_CODE(selected, ErrorCode::Usage);
        TS_VERIFY_CONTAINS(selected.error().message, "Q9");
    }

    void aRangeThatRunsBackwardsIsRefused() {
        const Result<NumberSet> numbers = NumberSet::parse("5-2");
        TS_VERIFY_CODE(numbers, ErrorCode::Usage);
        TS_VERIFY_CONTAINS(numbers.error().message, "5-2");
    }

    void aRangeFoldsIntoClassesOfDigits() {
        QCOMPARE(numberPattern(must(NumberSet::parse("3-78"))), "([3-9]|[1-6][0-9]|7[0-8])");
    }

    void thePatternForSomeTensorsMatchesExactlyThose() {
        const CheckpointPtr model = modelWithAwkwardNames();
        for (const TensorIndices& subset : randomSubsetsOf(*model))
            QCOMPARE(must(select(*model, {.patterns = {regexFor(*model, subset)}})), subset);
    }

    void theSelectionOfSomeTensorsGivesExactlyThose() {
        const CheckpointPtr model = modelWithAwkwardNames();
        for (const TensorIndices& subset : randomSubsetsOf(*model))
            QCOMPARE(must(select(*model, selectionOf(*model, subset))), subset);
    }
};

TS_SUITE("analysis", AnalysisTest);

#include "analysis_test.moc"
