#include "support/sandbox.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/picture.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/core/regex.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:

    void placesComeFromTheNamesStructure() {
        const auto place = [](const char* name) {
            const TensorPlace found = placeOf(name);
            return fillIn("%1|%2|%3|%4", found.stack, found.layer.value_or(99), found.role,
                          groupTitle(groupOf(found.role)));
        };
        QCOMPARE(place("blk.12.ffn_up_exps.weight"), QString("blk|12|ffn_up_exps|Experts"));
        QCOMPARE(place("v.blk.3.attn_q.bias"), QString("v.blk|3|attn_q.bias|Attention"));
        QCOMPARE(place("model.layers.1.mlp.experts.17.up_proj.weight"),
                 QString("model.layers|1|mlp.experts.up_proj|Experts"));
        QCOMPARE(place("output_norm.weight"), QString("|99|output_norm|Norms"));

        GgufBuilder file;
        for (const char* name : {"l.0.mlp.experts.0.up", "l.0.mlp.experts.1.up", "l.5.attn", "v.0.attn", "head"})
            file.filled(name, {4}, "F32");
        const ModelGrid grid = gridOf(*modelOf(file.build()));
        QCOMPARE(grid.bands.size(), 3U);
        QCOMPARE(grid.bands[1].layers, (std::vector<uint32_t>{0, 5}));
        QCOMPARE(grid.bands[1].rows[1].cells.front().tensors, (TensorIndices{0, 1}));
    }

    void selectionsAddUpAndNarrow() {
        const CheckpointPtr model = modelOf(smallMoe("Q2_K").build());
        QCOMPARE(must(select(*model, {{"up_exps"}, {"output.weight"}})), (TensorIndices{1, 5, 9, 13}));
        QCOMPARE(
            must(select(*model, {.types = {"q2_k"}, .layers = must(NumberSet::parse("0, 2-9")), .excludes = {"down"}})),
            (TensorIndices{5, 13}));
        TS_VERIFY_FAILS(select(*model, {.types = {"Q9"}}), "not a tensor type");
        TS_VERIFY_FAILS(NumberSet::parse("5-2"), "not a list");
    }

    void foldedPatternsMatchExactly() {
        QCOMPARE(numberPattern(must(NumberSet::parse("3-78"))), "([3-9]|[1-6][0-9]|7[0-8])");
        const CheckpointPtr model = modelOf(smallMoe("Q2_K", 0, 130, 1)
                                                .filled("blk.01.attn_norm.weight", {1}, "F32")
                                                .filled("odd (name)+", {1}, "F32")
                                                .filled("x.3", {1}, "F32")
                                                .build());
        std::mt19937 random(3);
        for (uint32_t round = 0; round < 60; ++round) {
            TensorIndices picked = model->allTensors();
            std::erase_if(picked, [&](TensorIndex) { return random() % 64 < round; });
            QCOMPARE(must(select(*model, {.patterns = {regexFor(*model, picked)}})), picked);
            QCOMPARE(must(select(*model, selectionOf(*model, picked))), picked);
        }
    }

    void recipesReproduceTheirModel() {
        const CheckpointPtr plain = modelOf(smallMoe("Q8_0", 0, 12).build());
        const CheckpointPtr mixed =
            must(applyRecipe(*plain, must(parseRecipe("blk\\.(1|3)\\.ffn_up=iq4_k, _exps = Q2_K # why\r\n")))).preview;
        for (const RecipeFormat format : {RecipeFormat::CustomQ, RecipeFormat::ToolSuite}) {
            const ExportedRecipe recipe = must(exportRecipe(*mixed, format));
            QCOMPARE(recipe.rules.size(), 7U);
            TS_VERIFY_CONTAINS(recipe.text, R"(^blk\.[13]\.ffn_up_exps\.weight$=iq4_k)");
            QVERIFY(recipe.text.contains("$=q2_K"));
            const AppliedRecipe replayed = must(applyRecipe(*plain, must(parseRecipe(recipe.text.toStdString()))));
            QVERIFY(replayed.unmatched.empty() && replayed.warnings.isEmpty());
            QVERIFY(tensorChanges(compareModels({mixed, replayed.preview}), 0, 1).empty());
        }
        TS_VERIFY_CONTAINS(must(exportRecipe(*mixed, RecipeFormat::LlamaQuantize)).warnings.join(' '),
                           "cannot produce the type IQ4_K");
        // A POSIX pattern has only a wildcard for these characters, so it cannot tell the two apart.
        const CheckpointPtr twins =
            modelOf(GgufBuilder().filled("a b.weight", {32, 2}, "Q4_0").filled("a=b.weight", {32, 2}, "Q8_0").build());
        TS_VERIFY_CODE(exportRecipe(*twins, RecipeFormat::ToolSuite), ErrorCode::Unsupported);
    }

    void scansGiveTheSameDigitsOnAnyThreadCount() {
        const CheckpointPtr model = modelOf(GgufBuilder().filled("w", {256, 70'000}, "Q2_K").build());
        Job job;
        const Moments one = must(scanTensors(*model, {0}, {.threads = 1}, job)).front().whole;
        const Moments three = must(scanTensors(*model, {0}, {.threads = 3}, job)).front().whole;
        QCOMPARE(one.count, 256U * 70'000);
        QVERIFY(std::tie(one.mean, one.squaredDeviations, one.zeros) ==
                std::tie(three.mean, three.squaredDeviations, three.zeros));
        job.cancel();
        QVERIFY(failedWith(scanTensors(*model, {0}, {}, job), ErrorCode::Cancelled));
    }

    void healthNamesTensorAndExpert() {
        GgufBuilder file;
        file.tensor("blk.0.ffn_up_exps.weight", {2, 1, 4}, 0, file.floats({1, 2, 0, 0, NAN, 1, 3, INFINITY}))
            .tensor("blk.0.attn_q.weight", {1, 2}, 0, file.floats({0, 0}));
        const CheckpointPtr model = modelOf(
            file.tensor("blk.0.attn_q.bias", {2}, 0, file.floats({0, 0})).filled("fork", {256}, "IQ4_K").build());
        Job job;
        QCOMPARE(
            problemsOf(valueProblems(*model, must(scanTensors(*model, model->allTensors(), {}, job)))),
            QString(
                "error: Expert 1 of blk.0.ffn_up_exps.weight is all zeros.\nerror: Expert 2 of blk.0.ffn_up_exps.weight holds 1 NaN value.\n"
                "error: Expert 3 of blk.0.ffn_up_exps.weight holds 1 infinite value.\nerror: blk.0.attn_q.weight is all zeros.\n"
                "warning: The values of 1 tensor were not checked: there is no decoder for IQ4_K.\n"));
        QCOMPARE(must(readBlock({model, 3}, 0, {})).bytes, storedBytesOf(*model, "fork"));
    }

    void zoomingOutHidesNothing() {
        std::vector<float> values(100 * 100, 0.5);
        values[3 * 100 + 97] = -9;
        values[98 * 100 + 1] = NAN;
        values[98 * 100 + 2] = 1e30F;
        const Excerpt excerpt{modelOf(GgufBuilder().tensor("w", {100, 100}, 0, GgufBuilder().floats(values)).build())};
        const Picture picture =
            must(readPicture(excerpt, nullptr, MatrixRegion::whole(excerpt.description(), 0), 2, 2, {}));
        QVERIFY(picture.pixels[0] == 0.5 && picture.pixels[1] == -9 && std::isnan(picture.pixels[2]));
        QCOMPARE(must(readPicture(excerpt, nullptr, {0, 96, 3, 2, 1}, 50, 50, {})).pixels,
                 (std::vector<float>{0.5, -9}));
        QCOMPARE(must(readPicture(excerpt, &excerpt, {0, 96, 3, 2, 1}, 50, 50, {})).pixels, (std::vector<float>{0, 0}));
    }

    void comparesHeadersAndValues() {
        const Sandbox sandbox;
        GgufBuilder a;
        GgufBuilder b;
        a.text("t", "one\ntwo")
            .tensor("e_exps", {1, 1, 2}, 0, a.floats({1, 2}))
            .filled("=gone|<b>", {1}, "F32")
            .filled("same", {4}, "F32")
            .filled("w", {32}, "Q8_0");
        b.text("t", "one\n2")
            .filled("w", {32}, "Q4_0")
            .tensor("e_exps", {1, 1, 2}, 0, b.floats({1, 5}))
            .filled("same", {4}, "F32")
            .filled("new", {1}, "F32");
        const Comparison comparison = compareModels({modelOf(a.build()), modelOf(b.build())});
        QCOMPARE(
            changeTable(comparison, 0, 1).toCsv(),
            QString(
                "name,change,type_a,type_b,nbytes_a,nbytes_b\n'=gone|<b>,removed,F32,,4,\nw,changed,Q8_0,Q4_0,34,18\nnew,added,,F32,,4\n"));
        TS_VERIFY_CONTAINS(roleTable(comparison).toMarkdown(), R"(| =gone\|\<b\> |)");
        QCOMPARE(metadataChanges(*comparison.models[0], *comparison.models[1]).size(), 1U);
        std::string marks;
        for (const DiffLine& line : diffLines("a\nb\nc\nd", "a\nc\nx\nd"))
            marks += line.mark + std::string(line.text);
        QCOMPARE(marks, " a-b c+x d");

        Job job;
        const ValueDifferences values =
            must(measureDifferences(Storage(Sandbox::environment()), comparison, 0, 1, {}, job));
        QCOMPARE(std::pair(values.at(0).experts[0].rmse(), values.at(0).experts[1].rmse()), std::pair(0.0, 3.0));
        QCOMPARE(tensorChanges(comparison, 0, 1, values).size(), 4U);
        TS_VERIFY_CONTAINS(weightsCaveat(compareModels({comparison.models[0], comparison.models[0]}), 0, 1),
                           "do not prove equal weights");
    }
};

TS_SUITE("analysis", AnalysisTest);

#include "analysis_test.moc"
