#include "support/large_model.h"

#include <tensorscope/planning/memory/fit_advice.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

Launch withContext(uint64_t context) {
    return {.run = {.context = context}};
}

Fit chosen(const LargeModel& model, const Machine& machine, uint64_t context = 4096) {
    return must(chooseFit(model.workload(), withContext(context), machine));
}

/// From `-dev` on.
QString placementFlags(const Launch& launch) {
    const QString flags = argumentsOf(launch).join(' ');
    return flags.mid(flags.indexOf("-dev"));
}

TensorIndices tensorsMatching(const MemoryModel& model, const QString& pattern) {
    TensorIndices tensors = model.checkpoint->allTensors();
    std::erase_if(tensors, [&](TensorIndex tensor) {
        return !fromUtf8(model.checkpoint->tensors[tensor].name).contains(QRegularExpression(pattern));
    });
    return tensors;
}

} // namespace

/// Placements that are chosen or painted, and what is advised when none fits.
class ChoosingTest : public QObject {
    Q_OBJECT

private slots:

    void denseWeightsGoFirstAndThenExperts_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("24G") << "-dev CUDA0 -ngl 999";
        QTest::newRow("3900M") << "-dev CUDA0 -ngl 999 --n-cpu-moe 6";
        QTest::newRow("4G") << R"(-dev CUDA0 -ngl 999 --n-cpu-moe 5 -ot ^blk\.5\.(ffn_gate_exps|ffn_up_exps)\.=CPU)";
        QTest::newRow("2G") << "-dev CUDA0 -ngl 6 --cpu-moe";
        QTest::newRow("12G,12G") << "-dev CUDA0,CUDA1 -ngl 999 -ts 4,5";
        QTest::newRow("512M,24G") << "-dev CUDA1 -ngl 999";
        QTest::newRow("none") << "-dev none -ngl 0";
    }

    void denseWeightsGoFirstAndThenExperts() {
        const Fit fit = chosen(largeMoe, machineWith(QTest::currentDataTag()));
        QVERIFY(fit.fits());
        QTEST(placementFlags(fit.launch), "flags");
    }

    void noChoiceOverfillsACardOrLeavesRoomForAnotherMatrix() {
        std::mt19937 random(15);
        for (int round = 0; round < 200; ++round) {
            Machine machine = machineWith("none");
            machine.margin = random() % 1024 * mebibyte;
            for (size_t count = 1 + random() % 3; count > 0; --count)
                machine.cards.push_back((1800 + random() % 4000) * mebibyte);
            const Fit fit = chosen(round % 2 == 0 ? largeMoe : LargeModel{.layers = 30}, machine, 1024 << random() % 5);
            const QByteArray story = (machine.describe() + ' ' + argumentsOf(fit.launch).join(' ')).toUtf8();
            QVERIFY2(fit.fits(), story);
            for (const MemoryPool& pool : fit.pools)
                QVERIFY2(pool.used.total() == 0 || pool.used.total() + machine.margin <= pool.capacity, story);
            // A dense layer with its cache has 320 MiB at most. One that comes whole ends all borrowing.
            if (machine.cards.size() == 1 && fit.verdict() == Verdict::WithRam)
                QVERIFY2(fit.pools.front().capacity - fit.pools.front().needed() < 321 * mebibyte, story);
        }
    }

    void ramIsRespected() {
        Machine machine = machineWith("4G");
        machine.ram = 4 * gibibyte;
        const Fit fit = chosen(largeMoe, machine);
        QCOMPARE(fit.verdict(), Verdict::TooLarge);
        QCOMPARE(fit.pools.front().shortfall(), 0U);
        machine.ram += fit.shortfall();
        QCOMPARE(chosen(largeMoe, machine).verdict(), Verdict::WithRam);
    }

    void theShortfallIsTheLeastThatWouldDo() {
        Machine machine = machineWith("4G");
        machine.ram = 4 * gibibyte;
        machine.ram += chosen(largeMoe, machine).shortfall() - 1;
        QCOMPARE(chosen(largeMoe, machine).shortfall(), 1U);
    }

    void aCardThatWouldHoldNothingIsLeftOut() {
        QCOMPARE(placementFlags(chosen(largeMoe, machineWith("1100M")).launch), "-dev none -ngl 0");
    }

    void manyLayersAreNeverPartedFromTheCacheThatTheyRead() {
        const LargeModel sharing{.architecture = "gemma4", .layers = 30, .keys = {{"attention.shared_kv_layers", 18}}};
        const auto mayAbort = [](const Fit& fit) { return fit.warnings.join(' ').contains("may abort"); };
        for (int card = 2; card < 12; ++card)
            for (const QString& cards : {fillIn("%1G", card), fillIn("2x%1G", card)})
                QVERIFY2(!mayAbort(chosen(sharing, machineWith(cards))), qPrintable(cards));
        for (int slotCount = 0; slotCount <= 31; ++slotCount)
            QCOMPARE(mayAbort(must(predicted(sharing.workload(), fillIn("-ngl %1", slotCount)))),
                     slotCount >= 10 && slotCount <= 20);
    }

    void aCardThatCannotBorrowIsStillUsed() {
        const Fit fit = chosen({.architecture = "qwen3moe", .experts = 256}, machineWith("2500M"));
        QVERIFY(fit.fits() && !fit.launch.run.borrowsWeights && fit.gpuWeights > 0);
        QCOMPARE(fit.warnings.size(), 1);
    }

    void thePipelineGivesWayToTheWeights() {
        const Fit fit = chosen(largeMoe, machineWith("7600M,7600M"), 131'072);
        QCOMPARE(fit.verdict(), Verdict::OnGpu);
        QCOMPARE(fit.launch.offload.rules.size(), 1U);
        Launch piped = fit.launch;
        piped.offload.rules.clear();
        QVERIFY(!must(predictFit(largeMoe.workload(), piped, machineWith("7600M,7600M"))).fits());
    }

    void unifiedMemoryIsOnePool() {
        Machine machine{.ram = 9 * gibibyte, .backend = Backend::Metal, .hasUnifiedMemory = true};
        const Fit whole = chosen(largeMoe, machine);
        QCOMPARE(placementFlags(whole.launch), "-dev MTL0 -ngl 999");
        QCOMPARE(whole.pools.size(), 1U);
        QCOMPARE(whole.pools.front().used.weights, 7 * gibibyte);
        QCOMPARE(whole.verdict(), Verdict::OnGpu);
        machine.cards = {6 * gibibyte};
        QCOMPARE(chosen(largeMoe, machine).verdict(), Verdict::WithRam);
        // A card of that size beside as much RAM would hold it.
        machine.ram = 6 * gibibyte;
        QCOMPARE(chosen(largeMoe, machine).verdict(), Verdict::TooLarge);
        machine.ram = 4 * gibibyte;
        TS_VERIFY_FAILS(machine.check(), "cannot take 6 GiB");
    }

    void aDraftModelTakesItsRoomFirst() {
        Workload workload = largeMoe.workload();
        workload.draft = LargeModel{.layers = 2}.workload().model;
        Launch wanted = withContext(4096);
        wanted.draft.model.kind = SideModel::Kind::Source;
        const Fit fit = must(chooseFit(workload, wanted, machineWith("6G")));
        QVERIFY(fit.fits());
        QVERIFY(fit.gpuWeights + 768 * mebibyte <= chosen(largeMoe, machineWith("6G")).gpuWeights);
        TS_VERIFY_CONTAINS(argumentsOf(fit.launch).join(' '), "-devd CUDA0");
    }

    void theLongestContextsAreTheLastThatFit() {
        Machine machine = machineWith("9G");
        machine.ram = 3 * gibibyte;
        const ContextLimits limits = must(contextLimitsOf(largeMoe.workload(), withContext(4096), machine));
        QCOMPARE(chosen(largeMoe, machine, *limits.onGpu).verdict(), Verdict::OnGpu);
        QCOMPARE(chosen(largeMoe, machine, *limits.onGpu + 256).verdict(), Verdict::WithRam);
        QCOMPARE(chosen(largeMoe, machine, *limits.withRam).verdict(), Verdict::WithRam);
        QCOMPARE(chosen(largeMoe, machine, *limits.withRam + 256).verdict(), Verdict::TooLarge);
        QCOMPARE(must(contextLimitsOf(largeMoe.workload(), withContext(1), machineWith("24G"))).onGpu, 131'072U);
    }

    void adviceNamesEachWayThatWouldFit() {
        const Sandbox sandbox;
        const QString path = largeMoe.write(sandbox, "m-F16.gguf");
        for (const char* type : {"Q8_0", "Q4_0"})
            LargeModel{.architecture = "qwen3moe", .experts = 32, .type = type}.write(sandbox,
                                                                                      fillIn("m-%1.gguf", type));
        LargeModel{.layers = 18}.write(sandbox, "other-F16.gguf");
        const Workload workload{.model = must(MemoryModel::of(must(Sandbox::open(path))))};
        const Machine machine{.ram = 11 * gibibyte};
        const FitAdvice advice = must(advise(Storage(Sandbox::environment()), workload, withContext(110'000), machine));
        QVERIFY(advice.context > 50'000U && advice.context < 110'000U);
        QCOMPARE(advice.cacheType, typeNamed("Q8_0"));
        QCOMPARE(advice.smaller->entry.label, "Q8_0");
    }

    void aQuickSurveyAgreesWithAnExactOneAndReadsLess() {
        const Sandbox sandbox;
        for (const char* type : {"F32", "F16", "Q8_0", "Q5_0", "Q4_0", "Q2_K"})
            LargeModel{.architecture = "qwen3moe", .experts = 32, .type = type}.write(sandbox,
                                                                                      fillIn("m-%1.gguf", type));
        sandbox.write("broken.gguf", "GGUF");
        const Storage storage(Sandbox::environment());
        const Catalog catalog = *must(findTarget(storage, sandbox.path({}))).catalog;
        SurveyRequest request{.machine = {.cards = {4500 * mebibyte}, .ram = 8 * gibibyte}};
        const auto verdicts = [&] {
            Job job;
            QStringList words;
            for (const ListedFit& listed : must(surveyFits(storage, catalog, request, job)))
                words << (listed.fit ? fromUtf8(verdictName(listed.fit->verdict())) : "?") +
                             (listed.isScaled ? "~" : "");
            return words.join(' ');
        };
        const QString exact = verdicts();
        QCOMPARE(exact, "? gpu gpu ram ram ram too-large");
        request.depth = SurveyRequest::Depth::Quick;
        QString quick = verdicts();
        QVERIFY(quick.count('~') >= 2 && quick.count('~') < 5);
        QCOMPARE(quick.remove('~'), exact);
    }

    void paintingGivesShortFlags_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("exps") << "--cpu-moe";
        QTest::newRow("[0-2].*exps") << "--n-cpu-moe 3";
        QTest::newRow("[4-6].*exps") << R"(-ot ^blk\.[4-6]\.ffn_.*exps=CPU)";
        QTest::newRow("attn_q") << R"(-ot ^blk\.[0-7]\.attn_q\.=CPU)";
        QTest::newRow("blk.3") << R"(-ot ^blk\.3\.=CPU)";
        QTest::newRow("^output") << R"(-ot ^output\.weight$=CPU)";
    }

    void paintingGivesShortFlags() {
        QFETCH(QString, flags);
        const Fit fit = chosen(largeMoe, machineWith("24G"));
        const MemoryModelPtr model = largeMoe.workload().model;
        const Placement painted =
            withTensorsOn(*model, fit.placement, tensorsMatching(*model, QTest::currentDataTag()), hostDevice);
        QCOMPARE(placementFlags({.offload = offloadFor(*model, painted, fit.launch.offload.gpus)}),
                 "-dev CUDA0 -ngl 999 " + flags);
    }

    void paintingTheFirstLayersWholeTakesTheirCacheAlong() {
        const Fit fit = chosen(largeMoe, machineWith("24G"));
        const MemoryModelPtr model = largeMoe.workload().model;
        const Placement painted = withTensorsOn(*model, fit.placement, tensorsMatching(*model, "blk.[01]"), hostDevice);
        QCOMPARE(placementFlags({.offload = offloadFor(*model, painted, fit.launch.offload.gpus)}),
                 "-dev CUDA0 -ngl 7");
    }

    void anyPaintingSurvivesItsCommand() {
        std::mt19937 random(15);
        const LargeModel tied{.architecture = "qwen3moe", .layers = 24, .experts = 4, .isTied = true};
        const MemoryModelPtr model = tied.workload().model;
        const Fit fit = chosen(tied, machineWith("3G,3G"));
        const auto count = TensorIndex(model->checkpoint->tensors.size());
        Placement painted = fit.placement;
        for (int round = 0; round < 300; ++round) {
            TensorIndices stroke;
            const TensorIndex stride = 1 + random() % 5;
            for (TensorIndex tensor = random() % count, left = random() % 40; tensor < count && left > 0; --left) {
                stroke.push_back(tensor);
                tensor += stride;
            }
            painted = withTensorsOn(*model, painted, stroke, DeviceIndex(random() % 3) - 1);
            const Launch launch{.offload = offloadFor(*model, painted, fit.launch.offload.gpus)};
            const QString command = commandLine(argumentsOf(launch), Shell::Posix);
            const Placement again = must(place(*model, must(readPastedLaunch(command, {})).offload));
            QVERIFY2(again.slotDevices == painted.slotDevices, qPrintable(command));
            for (TensorIndex tensor = 0; tensor < count; ++tensor) {
                const size_t weight = model->principalWeightOf(tensor);
                QVERIFY2(again.weights[weight] == painted.weights[weight], qPrintable(command));
            }
        }
    }
};

TS_SUITE("choosing", ChoosingTest);
#include "choosing_test.moc"
