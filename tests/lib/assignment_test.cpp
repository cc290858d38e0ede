#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/planning/recipes.h>
#include <tensorscope/transfer/hybrids.h>
#include <tensorscope/transfer/planning.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

CheckpointPtr saved(const Sandbox& sandbox, const QString& name, const GgufBuilder& file) {
    return must(Sandbox::open(sandbox.write(name, file.build())));
}

TensorIndex indexOf(const CheckpointPtr& model, std::string_view name) {
    return TensorLookup(*model).find(name).value();
}

/// "name=TYPE" for each tensor, in order.
QStringList typesOf(const Checkpoint& model) {
    QStringList types;
    for (const Tensor& tensor : model.tensors)
        types << fromUtf8(tensor.name) + '=' + tensor.typeLabel();
    return types;
}

/// Three weights of one type. Those named in `scaled` have a scale.
GgufBuilder weights(std::string_view type, const QByteArrayList& scaled = {}) {
    GgufBuilder file;
    for (const QByteArray& name : QByteArrayList{"a", "b", "c"}) {
        file.filled(name + ".weight", {64, 2}, type);
        if (scaled.contains(name))
            file.filled(name + ".scale", {1}, "F32");
    }
    return file;
}

Assignment withRecipe(const CheckpointPtr& model, std::string_view text) {
    return assignmentOf(model, must(applyRecipe(*model, must(parseRecipe(text)))));
}

constexpr std::string_view experts = "blk.1.ffn_up_exps.weight";

} // namespace

class AssignmentTest : public QObject {
    Q_OBJECT

private slots:

    void itStartsAsItsBase() {
        const CheckpointPtr base = modelOf(smallMoe("Q4_K").build());
        const Assignment assignment(base);
        QCOMPARE(assignment.cost().totals.bytes, totalsOf(*base).bytes);
        QCOMPARE(typesOf(*assignment.preview()), typesOf(*base));
    }

    void theCostOfAnyChoicesIsThatOfTheHybridTheyBuild() {
        const Sandbox sandbox;
        Assignment assignment(saved(sandbox, "base.gguf", weights("Q8_0", {"a"})));
        must(assignment.addSource(saved(sandbox, "scaled.gguf", weights("Q4_0", {"a", "b", "c"}))));
        must(assignment.addSource(saved(sandbox, "plain.gguf", weights("F16"))));
        std::mt19937 random(1);
        for (int step = 0; step < 60; ++step) {
            assignment.take(random() % assignment.base().tensors.size(), random() % assignment.sourceCount());
            std::vector<Problem> problems;
            const Storage storage(Sandbox::environment());
            const TransferPlan plan = must(planRequest(storage, must(hybridOf(assignment)), problems, {}));
            QCOMPARE(assignment.cost().totals.bytes, plan.tensors.bytes);
            QCOMPARE(assignment.cost().totals.tensors, plan.tensors.tensors);
            QCOMPARE(totalsOf(*assignment.preview()).bytes, plan.tensors.bytes);
        }
    }

    void aScaleFollowsItsWeight() {
        const Sandbox sandbox;
        const CheckpointPtr base = saved(sandbox, "base.gguf", weights("Q8_0", {"a"}));
        Assignment assignment(base);
        const SourceIndex donor = must(assignment.addSource(saved(sandbox, "donor.gguf", weights("Q4_0", {"b"}))));
        QVERIFY(!assignment.take(indexOf(base, "a.scale"), Assignment::baseSource));
        QVERIFY(assignment.take(indexOf(base, "a.weight"), donor));
        QVERIFY(assignment.take(indexOf(base, "b.weight"), donor));
        QCOMPARE(typesOf(*assignment.preview()),
                 QStringList({"a.weight=Q4_0", "b.weight=Q4_0", "c.weight=Q8_0", "b.scale=F32"}));
    }

    void onlyRemoteTensorsAreDownloaded() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", weights("F16").build());
        Assignment assignment(saved(sandbox, "base.gguf", weights("Q8_0")));
        assignment.take(1, must(assignment.addSource(must(Sandbox::open("owner/repo")))));
        QCOMPARE(assignment.cost().downloadBytes, 64U * 2 * 2);
        assignment.take(1, Assignment::baseSource);
        QCOMPARE(assignment.cost().downloadBytes, 0U);
    }

    void aCopyKeepsItsOwnChoices() {
        const Assignment original(modelOf(weights("F16").build()));
        Assignment copy = original;
        QVERIFY(copy.quantize(0, *typeNamed("Q8_0")));
        QCOMPARE(copy.cost().tensorsToQuantize, 1U);
        QCOMPARE(original.choiceOf(0).type, typeNamed("F16"));
    }

    void aTypeWhoseBlocksDoNotFitIsRefused() {
        Assignment assignment(modelOf(weights("F16").build()));
        QVERIFY(!assignment.quantize(0, *typeNamed("Q4_K")));
        QCOMPARE(assignment.cost().tensorsToQuantize, 0U);
    }

    void aDonorOfAnotherShapeOffersNothing() {
        const Sandbox sandbox;
        const CheckpointPtr base = saved(sandbox, "base.gguf", smallMoe("Q4_K"));
        Assignment assignment(base);
        const SourceIndex donor = must(assignment.addSource(saved(sandbox, "tall.gguf", smallMoe("Q4_K", 0, 3, 16))));
        QVERIFY(!assignment.take(indexOf(base, experts), donor));
    }

    void aDonorOfAnotherArchitectureIsRefused() {
        const Sandbox sandbox;
        Assignment assignment(saved(sandbox, "base.gguf", weights("F16").text("general.architecture", "llama")));
        const CheckpointPtr other = saved(sandbox, "other.gguf", weights("F16").text("general.architecture", "qwen3"));
        TS_VERIFY_CODE(assignment.addSource(other), ErrorCode::Mismatch);
    }

    void aModelIsASourceOnlyOnce() {
        const Sandbox sandbox;
        Assignment assignment(saved(sandbox, "base.gguf", weights("F16")));
        QCOMPARE(must(assignment.addSource(must(Sandbox::open(sandbox.path("base.gguf"))))), Assignment::baseSource);
    }

    void aRecipeKeepsItsTypesInEachFormat() {
        const CheckpointPtr model = modelOf(smallMoe("Q4_K").build());
        const Assignment assignment = withRecipe(model, "blk.1.ffn_up_exps=q2_K\n_exps=q6_K");
        QCOMPARE(assignment.choiceOf(indexOf(model, experts)).type, typeNamed("Q2_K"));
        for (const RecipeFormat format :
             {RecipeFormat::LlamaQuantize, RecipeFormat::CustomQ, RecipeFormat::ToolSuite}) {
            const Assignment again = withRecipe(model, must(recipeOf(assignment, format)).text.toStdString());
            QCOMPARE(typesOf(*again.preview()), typesOf(*assignment.preview()));
        }
    }

    void aRecipeBecomesAHybridWhereSourcesHaveItsTypes() {
        const Sandbox sandbox;
        Assignment assignment = withRecipe(saved(sandbox, "base.gguf", weights("F16")), "^b=q4_0");
        TS_VERIFY_CODE(hybridOf(assignment), ErrorCode::NotFound);
        must(assignment.addSource(saved(sandbox, "q8.gguf", weights("Q8_0"))));
        must(assignment.addSource(saved(sandbox, "q4.gguf", weights("Q4_0"))));
        const HybridRequest request = must(hybridOf(assignment));
        QCOMPARE(request.takes.size(), 1U);
        QCOMPARE(request.takes.front().source, sandbox.path("q4.gguf"));
        QCOMPARE(request.takes.front().pattern, std::string("^b\\.weight$"));
    }

    void inAHybridTheFirstTakeWins() {
        const Sandbox sandbox;
        const CheckpointPtr base = saved(sandbox, "base.gguf", weights("F16"));
        const std::vector donors = {saved(sandbox, "q8.gguf", weights("Q8_0")),
                                    saved(sandbox, "q4.gguf", weights("Q4_0", {"b"}))};
        const HybridRequest request{.takes = {{.pattern = "^a"}, {.pattern = "^[ab]"}}};
        QCOMPARE(typesOf(*must(assignmentOf(base, donors, request)).preview()),
                 QStringList({"a.weight=Q8_0", "b.weight=Q4_0", "c.weight=F16", "b.scale=F32"}));
    }

    void aSliceLaidOverATensorHasNoSingleSource() {
        const Sandbox sandbox;
        const CheckpointPtr base = saved(sandbox, "base.gguf", smallMoe("Q4_K"));
        const QString slice = sandbox.path("slice.gguf");
        QCOMPARE(Sandbox::run({"get", base->address, "--match", "_exps", "--experts", "1", "-o", slice}).status, 0);
        const HybridRequest request{.takes = {{.pattern = "_exps"}}};
        TS_VERIFY_CODE(assignmentOf(base, {must(Sandbox::open(slice))}, request), ErrorCode::Unsupported);
    }
};

TS_SUITE("assignment", AssignmentTest);

#include "assignment_test.moc"
