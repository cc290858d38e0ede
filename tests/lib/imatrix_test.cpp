#include "support/publisher.h"

#include <tensorscope/analysis/expert_activity.h>
#include <tensorscope/analysis/scan.h>
#include <tensorscope/model/model_kind.h>

using namespace tensorscope;
using namespace tensorscope::test;

class ImatrixTest : public QObject {
    Q_OBJECT

    static Importance importanceOf(const QByteArray& file, Importance::Depth depth = Importance::Depth::Values) {
        Job job;
        return must(readImportance(must(Imatrix::of(modelOf(file))), depth, job));
    }

    static void addBothFormats() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("gguf") << patchyImatrix().gguf();
        QTest::newRow("old") << patchyImatrix().old();
    }

private slots:

    void bothFormatsSayTheSame_data() { addBothFormats(); }

    void bothFormatsSayTheSame() {
        QFETCH(const QByteArray, file);
        const Importance importance = importanceOf(file);
        QCOMPARE(modelKindOf(*importance.imatrix->checkpoint), ModelKind::Imatrix);
        QCOMPARE(problemsOf(importance.imatrix->checkpoint->problems), "");
        QCOMPARE(importance.imatrix->datasets, QStringList("wiki.txt"));
        QCOMPARE(importance.imatrix->chunks, 7U);
        QCOMPARE(importance.imatrix->entries[4].name, "blk.1.ffn_up_exps.weight");
        QCOMPARE(importance.imatrix->entries[4].experts, 4U);
        QCOMPARE(importance.weights[4].uncovered, std::vector<uint64_t>{2});
        QCOMPARE(importance.weights[4].mean, 4.0);
        QCOMPARE(importance.weights[4].peakShare, 0.5);
        QVERIFY(!importance.weights[3].hasData() && !importance.weights[3].mean);
    }

    void theGapsAreNamed_data() { addBothFormats(); }

    void theGapsAreNamed() {
        QFETCH(const QByteArray, file);
        const std::vector<Problem> problems = importanceProblems(importanceOf(file, Importance::Depth::Coverage));
        QCOMPARE(kindsOf(problems), "no-importance experts-never-ran");
        TS_VERIFY_CONTAINS(problems[0].message, "blk.1.attn_output.weight");
        TS_VERIFY_CONTAINS(problems[1].message, "blk.1.ffn_up_exps.weight never ran: 2.");
    }

    void expertsAreCountedByLayer() {
        const ExpertActivity activity = expertActivityOf(importanceOf(patchyImatrix().gguf()));
        QCOMPARE(activity.layers.size(), 2U);
        QCOMPARE(activity.layers[0].tokens, (std::vector<float>{10, 20, 30, 140}));
        QCOMPARE(activity.layers[0].meanTokens, 50.0);
        QCOMPARE(activity.idleExperts(), 1U);
        QCOMPARE(expertActivityOf(importanceOf(patchyImatrix().old())).layers[1].tokens,
                 (std::vector<float>{1, 1, 0, 1}));
    }

    void aValueThatCannotBeIsAProblem() {
        for (const float value : {-1.0F, NAN, INFINITY}) {
            const ImatrixBuilder builder{{{.name = "blk.0.attn_q.weight", .columns = {1, value}}}};
            QCOMPARE(kindsOf(importanceProblems(importanceOf(builder.gguf()))), "bad-importance");
        }
    }

    void anOldFileOpensAsFarAsItGoes() {
        const QByteArray whole = patchyImatrix().old();
        const qsizetype thirdEntry = whole.indexOf("blk.1.attn_q");
        const CheckpointPtr cut = modelOf(whole.left(thirdEntry));
        QCOMPARE(cut->tensors.size(), 2U);
        TS_VERIFY_CONTAINS(problemsOf(cut->problems), "after 2 of its 5 entries");
        QCOMPARE(problemsOf(modelOf(whole.chopped(16))->problems), "");
    }

    void aModelNamesTheWeightsWithoutAnEntry() {
        const Publisher publisher{.layers = 1};
        ImatrixBuilder builder = publisher.imatrix();
        builder.entries.pop_back();
        const CheckpointPtr model = modelOf(publisher.model("Q8_0").build());
        const std::vector<Problem> problems = importanceProblems(importanceOf(builder.gguf()), *model);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(model->tensors[*problems.front().tensor].name, "blk.0.ffn_down.weight");
    }

    void aFolderOffersTheOneThatSuits() {
        const Sandbox sandbox;
        const Publisher publisher{.layers = 1};
        sandbox.write("a/m-Q8_0.gguf", publisher.model("Q8_0").build());
        sandbox.write("a/calibration.gguf", publisher.imatrix().gguf());
        sandbox.write("b/m-Q8_0.gguf", publisher.model("Q8_0").build());
        const Storage storage(Sandbox::environment());
        QCOMPARE(must(openImatrix(storage, sandbox.path("a")))->entries.size(), 6U);
        TS_VERIFY_FAILS(openImatrix(storage, sandbox.path("b")), "no imatrix");
        TS_VERIFY_FAILS(openImatrix(storage, sandbox.path("b/m-Q8_0.gguf")), "not an imatrix");
        const CheckpointPtr model = must(Sandbox::open(sandbox.path("b/m-Q8_0.gguf")));
        TS_VERIFY_FAILS(checkImatrixSuits(*importanceOf(patchyImatrix().gguf()).imatrix, *model), "another model");
    }

    void aComparisonWeightsColumnsAndExperts() {
        const auto modelWith = [](const std::vector<float>& values) {
            GgufBuilder file;
            return modelOf(file.tensor("blk.0.ffn_up_exps.weight", {2, 1, 2}, 0, file.floats(values)).build());
        };
        const ImatrixBuilder builder{{{.name = "blk.0.ffn_up_exps.weight", .columns = {1, 3}, .tokens = {3, 1}}}};
        const ScanOptions options{.imatrix = must(Imatrix::of(modelOf(builder.gguf())))};
        Job job;
        const auto found =
            must(compareValues(*modelWith({1, 1, 1, 1}), *modelWith({1, 2, 1, 1}), {{0, 0}}, options, job));
        // The weights are 3, 9, 1 and 3, and the error lies on the second.
        QCOMPARE(found.front().whole.weightedRelativeError(), 0.75);
        QCOMPARE(found.front().whole.relativeError(), 0.5);
    }
};

TS_SUITE("imatrix", ImatrixTest);
#include "imatrix_test.moc"
