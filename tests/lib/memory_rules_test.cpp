#include "support/large_model.h"

using namespace tensorscope;
using namespace tensorscope::test;

/// What given flags allocate. The conformance tests hold the same rules to llama.cpp itself.
class MemoryRulesTest : public QObject {
    Q_OBJECT

    static uint64_t contextMebibytes(const LargeModel& model, const QString& command) {
        return must(predicted(model.workload(), command + " -dev none")).devices.back().context / mebibyte;
    }

    static uint64_t computeOfFirstGpu(const QString& flags) {
        return must(predicted(largeMoe.workload(), "-c 4096 -ngl 99 " + flags)).devices.front().compute;
    }

private slots:

    void weightsAndCacheFollowTheirLayers_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("-ngl 99") << "CUDA0 6912+128 Host 256+0";
        QTest::newRow("-ngl 8") << "CUDA0 6080+112 Host 1088+16";
        QTest::newRow("-ngl 1") << "CUDA0 256+0 Host 6912+128";
        QTest::newRow("-dev none") << "Host 7168+128";
        QTest::newRow("-ngl 99 -nkvo") << "CUDA0 6912+0 Host 256+128";
        QTest::newRow("-ngl 99 -ts 1,2") << "CUDA0 2496+48 CUDA1 4416+80 Host 256+0";
        QTest::newRow("-ngl 99 -ts 0/1") << "CUDA0 0+0 CUDA1 6912+128 Host 256+0";
        QTest::newRow("-ngl 99 -sm none -mg 1") << "CUDA1 6912+128 Host 256+0";
        QTest::newRow("-dev ROCm1,ROCm0 -ngl 4") << "ROCm1 1664+32 ROCm0 1088+16 Host 4416+80";
        QTest::newRow("-cmoe") << "CUDA0 768+128 Host 6400+0";
        QTest::newRow("-ncmoe 2") << "CUDA0 5376+128 Host 1792+0";
        QTest::newRow("-ncmoe 2000000000") << "CUDA0 768+128 Host 6400+0";
        QTest::newRow("-ot 7.ffn_up=CUDA0 -cmoe") << "CUDA0 1024+128 Host 6144+0";
        QTest::newRow("-cmoe -ot 7.ffn_up=CUDA0") << "CUDA0 768+128 Host 6400+0";
        QTest::newRow("-ngl 0 -ot token_embd=Vulkan0") << "Vulkan0 256+0 Host 6912+128";
    }

    void weightsAndCacheFollowTheirLayers() {
        const QString flags = QString("-c 4096 ") + QTest::currentDataTag();
        QTEST(mebibytesOf(must(predicted(largeMoe.workload(), flags))), "expected");
    }

    void aTiedOutputIsACopyOnlyOnAnotherDevice() {
        const Workload tied = LargeModel{.isTied = true}.workload();
        QCOMPARE(mebibytesOf(must(predicted(tied, "-c 4096 -ngl 1"))), "CUDA0 256+0 Host 2304+128");
        QCOMPARE(mebibytesOf(must(predicted(tied, "-c 4096 -ngl 1 -ot token_embd=CPU"))), "CUDA0 0+0 Host 2304+128");
        const Workload gemma = LargeModel{.architecture = "gemma4", .isTied = true}.workload();
        QCOMPARE(mebibytesOf(must(predicted(gemma, "-c 4096 -dev none"))), "Host 2560+128");
    }

    void predictionLayersAreLoadedOrNotByArchitecture() {
        LargeModel model{.architecture = "glm4", .keys = {{"nextn_predict_layers", 2}}};
        QCOMPARE(mebibytesOf(must(predicted(model.workload(), "-c 4096 -dev none"))), "Host 2048+96");
        model.architecture = "llama";
        QCOMPARE(mebibytesOf(must(predicted(model.workload(), "-c 4096 -dev none"))), "Host 2560+128");
    }

    void theCacheFollowsTheOptions_data() {
        QTest::addColumn<int>("mebibytes");
        QTest::newRow("-c 0") << 4096;
        QTest::newRow("-c 1") << 8;
        QTest::newRow("-c 1000 -np 3") << 48;
        QTest::newRow("-c 1000 -np 3 -kvu") << 32;
        QTest::newRow("-c 32768 -ctk Q8_0 -ctv q4_0") << 272 + 144;
    }

    void theCacheFollowsTheOptions() { QTEST(int(contextMebibytes({}, QTest::currentDataTag())), "mebibytes"); }

    void windowsDependOnTheArchitecture() {
        LargeModel model{.keys = {{"attention.sliding_window", 512}}};
        QCOMPARE(contextMebibytes(model, "-c 32768"), 8 * 128U);
        model.architecture = "gpt-oss";
        QCOMPARE(contextMebibytes(model, "-c 32768"), 4 * 128 + 4 * 4U);
        QCOMPARE(contextMebibytes(model, "llama-server -c 32768"), 4 * 128 + 4 * 10U);
        QCOMPARE(contextMebibytes(model, "-c 32768 --swa-full"), 8 * 128U);
        model.architecture = "gemma4";
        model.lists = {{"attention.sliding_window_pattern", {1, 1, 0, 1, 1, 0, 1, 0}}};
        model.keys["attention.shared_kv_layers"] = 2;
        QCOMPARE(contextMebibytes(model, "-c 32768"), 2 * 128 + 4 * 4U);
    }

    void latentAttentionKeepsOnlyKeys() {
        const LargeModel model{
            .architecture = "deepseek2",
            .keys = {{"attention.head_count_kv", 1}, {"attention.key_length", 512}, {"attention.key_length_mla", 192}}};
        QCOMPARE(contextMebibytes(model, "-c 32768"), 8 * 32U);
    }

    void recurrentLayersKeepAStateWhateverTheContext() {
        const LargeModel model{.architecture = "jamba",
                               .keys = {{"ssm.inner_size", 8192}, {"ssm.state_size", 125}, {"ssm.conv_kernel", 4}},
                               .lists = {{"attention.head_count_kv", {0, 0, 0, 8, 0, 0, 0, 0}}}};
        QCOMPARE(contextMebibytes(model, "-c 32768"), 7 * 4 + 128U);
        QCOMPARE(contextMebibytes(model, "-c 32768 -np 2"), 2 * 7 * 4 + 128U);
    }

    void anUnknownArchitectureIsAGuessByTheGeneralRules() {
        const Workload workload = LargeModel{.architecture = "novel"}.workload();
        const Fit fit = must(predicted(workload, "-c 4096 -ngl 99"));
        QCOMPARE(mebibytesOf(fit), mebibytesOf(must(predicted(LargeModel().workload(), "-c 4096 -ngl 99"))));
        QVERIFY(workload.model->isGuess && !LargeModel().workload().model->isGuess);
        TS_VERIFY_CONTAINS(fit.warnings.join(' '), "novel");
    }

    void missingHeadsAreGuessedFromTheTensors() {
        GgufBuilder file;
        file.text("general.architecture", "llama").u32("llama.block_count", 1).u32("llama.embedding_length", 8);
        file.filled("blk.0.attn_k.weight", {8, 256}, "F16").filled("blk.0.attn_v.weight", {8, 768}, "F16");
        const Workload workload{.model = must(MemoryModel::of(modelOf(file.build())))};
        QVERIFY(workload.model->isGuess);
        QCOMPARE(mebibytesOf(must(predicted(workload, "-c 4096 -dev none"))), "Host 0+8");
        TS_VERIFY_CODE(predicted(workload, "-dev none"), ErrorCode::Usage);
    }

    void whatCannotBePlannedIsRefused() {
        const auto codeFor = [](const LargeModel& model) { return codeOf(MemoryModel::of(modelOf(model.header()))); };
        QCOMPARE(codeFor({.keys = {{"block_count", 0}}}), int(ErrorCode::Unsupported));
        QCOMPARE(codeFor({.keys = {{"block_count", UINT32_MAX}}}), int(ErrorCode::OverLimit));
        QCOMPARE(codeFor({.keys = {{"attention.head_count_kv", UINT32_MAX}}}), int(ErrorCode::Damaged));
        TS_VERIFY_CODE(MemoryModel::of(modelOf(smallPack())), ErrorCode::Unsupported);
    }

    void optionsThatLlamaCppRefusesAreRefused() {
        for (const char* flags : {"-fa off -ctv q8_0", "-np 0", "-np 300", "-b 0", "-c 2000000000"})
            TS_VERIFY_CODE(predicted(largeMoe.workload(), flags), ErrorCode::Usage);
        TS_VERIFY_CODE(predicted(LargeModel{.keys = {{"attention.key_length", 80}}}.workload(), "-ctk q8_0"),
                       ErrorCode::Usage);
    }

    void rulesThatPlaceNothingAreNamed() {
        const Fit fit = must(predicted(largeMoe.workload(), "-ot exps=CPU,ffn_up=CUDA0,nope=CPU -ot attn=CPU"));
        QCOMPARE(fit.idleRules, (QStringList{"ffn_up=CUDA0", "nope=CPU"}));
        QCOMPARE(must(predicted(LargeModel().workload(), "-ncmoe 4")).idleRules, QStringList{"--n-cpu-moe 4"});
    }

    void aTokenReadsOnlyTheExpertsThatItUses() {
        QCOMPARE(must(predicted(largeMoe.workload(), "-ngl 99")).ramBytesPerToken, 0U);
        QCOMPARE(must(predicted(largeMoe.workload(), "-ngl 8")).ramBytesPerToken, (64 + 768 / 8) * mebibyte);
    }

    void theFirstGpuNeedsRoomForWhatItBorrows() {
        constexpr uint64_t matrix = 256 * mebibyte;
        QVERIFY(computeOfFirstGpu("-cmoe --no-op-offload") < matrix);
        QVERIFY(computeOfFirstGpu("-cmoe") > matrix && computeOfFirstGpu("-cmoe") < 2 * matrix);
        QVERIFY(computeOfFirstGpu("-ncmoe 2 -ts 1,1") < 2 * matrix);
        QVERIFY(computeOfFirstGpu("-cmoe -ts 1,1") > 2 * matrix);
    }
};

TS_SUITE("memory_rules", MemoryRulesTest);
#include "memory_rules_test.moc"
