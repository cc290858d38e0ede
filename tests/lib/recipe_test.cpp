#include "support/sandbox.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/analysis/recipe.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

CheckpointPtr plainModel() {
    constexpr uint32_t seed = 0;
    constexpr int layers = 12;
    return modelOf(smallMoe("Q8_0", seed, layers).build());
}

/// The plain model with Q2_K experts, but for two in IQ4_K, which only ik_llama.cpp has.
CheckpointPtr mixedModel() {
    // As people write it: with spaces, either case, a comment and a Windows line end.
    const std::string_view text = "blk\\.(1|3)\\.ffn_up=iq4_k, _exps = Q2_K # why\r\n";
    return must(applyRecipe(*plainModel(), must(parseRecipe(text)))).preview;
}

/// The types of a norm, a matrix with rows of 256 and one with rows of 96, and then the warnings.
QString previewOf(std::string_view text) {
    GgufBuilder file;
    file.filled("blk.0.attn_norm.weight", {256}, "F32").filled("blk.0.attn_v.weight", {256, 2}, "F16");
    file.filled("blk.0.ffn_down.weight", {96, 2}, "F16");
    const AppliedRecipe applied = must(previewRecipe(*modelOf(file.build()), must(readRecipe(text))));
    QStringList words;
    for (const Tensor& tensor : applied.preview->tensors)
        words << tensor.typeLabel();
    return (words + applied.warnings).join(' ');
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

    static void addFormatsThatKnowForkTypes() {
        QTest::addColumn<RecipeFormat>("format");
        QTest::newRow("custom-q") << RecipeFormat::CustomQ;
        QTest::newRow("tool-suite") << RecipeFormat::ToolSuite;
    }

private slots:

    void layersOfOneRoleAndTypeShareARule_data() { addFormatsThatKnowForkTypes(); }

    void layersOfOneRoleAndTypeShareARule() {
        QFETCH(RecipeFormat, format);
        const ExportedRecipe recipe = must(exportRecipe(*mixedModel(), format));
        // There are six roles, and ffn_up_exps has two types.
        QCOMPARE(recipe.rules.size(), 7U);
        TS_VERIFY_CONTAINS(recipe.text, R"(^blk\.[13]\.ffn_up_exps\.weight$=iq4_k)");
    }

    void typesAreSpelledAsGgmlSpellsThem_data() { addFormatsThatKnowForkTypes(); }

    void typesAreSpelledAsGgmlSpellsThem() {
        QFETCH(RecipeFormat, format);
        const ExportedRecipe recipe = must(exportRecipe(*mixedModel(), format));
        QVERIFY2(recipe.text.contains("$=q2_K", Qt::CaseSensitive), qPrintable(recipe.text));
    }

    void aRecipeReproducesItsModel_data() { addFormatsThatKnowForkTypes(); }

    void aRecipeReproducesItsModel() {
        QFETCH(RecipeFormat, format);
        const CheckpointPtr mixed = mixedModel();
        const std::string text = must(exportRecipe(*mixed, format)).text.toStdString();
        const AppliedRecipe replayed = must(applyRecipe(*plainModel(), must(parseRecipe(text))));
        QCOMPARE(replayed.unmatched, TensorIndices());
        QCOMPARE(replayed.warnings, QStringList());
        QVERIFY(tensorChanges(compareModels({mixed, replayed.preview}), 0, 1).empty());
    }

    void aTypeThatTheQuantizerLacksIsNamedWithItsTensors() {
        const ExportedRecipe recipe = must(exportRecipe(*mixedModel(), RecipeFormat::LlamaQuantize));
        QCOMPARE(recipe.warnings.size(), 1);
        TS_VERIFY_CONTAINS(recipe.warnings.front(), "IQ4_K");
        TS_VERIFY_CONTAINS(recipe.warnings.front(), "blk.1.ffn_up_exps.weight");
    }

    void thePreviewFollowsTheQuantizer() {
        QCOMPARE(previewOf("ATTN_V=Q8_0"), "F32 Q8_0 F16");
        TS_VERIFY_CONTAINS(previewOf("attn=q4_K"), "F32 Q4_K F16 The quantizer copies");
        TS_VERIFY_CONTAINS(previewOf("ffn=q5_K"), "F32 F16 Q5_1 Blocks of Q5_K");
        TS_VERIFY_CONTAINS(previewOf(R"(\S=q8_0)"), R"(\S becomes \s)");
        QCOMPARE(previewOf("llama-quantize --tensor-type attn_v=q6_K in out Q8_0"), "F32 Q6_K Q8_0");
    }

    void theForksQuantizerKeepsTheCaseAndHasOtherFallbacks() {
        TS_VERIFY_CONTAINS(previewOf("llama-quantize --custom-q ATTN_V=q6_K,ffn=q5_K in out Q8_0"), "F32 Q8_0 Q6_0");
    }

    void theToolSuiteGetsANameThatItReads() {
        QVERIFY(must(exportRecipe(*plainModel(), RecipeFormat::ToolSuite)).command.endsWith(".recipe"));
        QCOMPARE(must(exportRecipe(*plainModel(), RecipeFormat::ToolSuite, "a.recipe.txt")).warnings.size(), 0);
        QCOMPARE(must(exportRecipe(*plainModel(), RecipeFormat::ToolSuite, "recipe.txt")).warnings.size(), 1);
    }

    void namesThatNoRuleTellsApartAreRefused() {
        // A POSIX pattern has only a wildcard for a space and for an equals sign.
        GgufBuilder twins;
        twins.filled("a b.weight", {32, 2}, "Q4_0");
        twins.filled("a=b.weight", {32, 2}, "Q8_0");
        TS_VERIFY_CODE(exportRecipe(*modelOf(twins.build()), RecipeFormat::ToolSuite), ErrorCode::Unsupported);
    }
};

TS_SUITE("recipe", RecipeTest);

#include "recipe_test.moc"
