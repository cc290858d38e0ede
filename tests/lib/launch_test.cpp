#include "support/large_model.h"
#include "support/loopback_hub.h"

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

QByteArray projectorFile() {
    GgufBuilder file;
    file.text("general.architecture", "clip").u32("clip.vision.block_count", 1);
    file.u32("clip.vision.image_size", 1024).u32("clip.vision.patch_size", 16);
    file.u32("clip.vision.embedding_length", 1024).u32("clip.vision.feed_forward_length", 5120);
    return file.filled("v.blk.0.ffn_up.weight", {1024, 1024}, "F16").build();
}

} // namespace

/// llama.cpp's command line, read and written.
class LaunchTest : public QObject {
    Q_OBJECT

    static QString canonical(const QString& command, const Machine& machine = {}) {
        return argumentsOf(must(readPastedLaunch(command, machine))).join(' ');
    }

    static Workload workloadFor(const QString& address, const Launch& launch) {
        return must(openWorkload(Storage(Sandbox::environment()), must(Sandbox::open(address)), launch));
    }

    static Fit fitFor(const QString& address, const QString& command) {
        const Launch launch = must(readPastedLaunch(command, {}));
        return must(predictFit(workloadFor(address, launch), launch, std::nullopt));
    }

private slots:

    void everyWayOfWritingACommandGivesTheSame_data() {
        QTest::addColumn<QString>("command");
        const char* const commands[] = {
            "-c 8192 -np 1 -ngl 20 -ctk q8_0",
            "--ctx-size 8192 --parallel 1 --n_gpu_layers 20 --cache-type-k=Q8_0 -fa",
            "$ ./bin/llama-server -m llama-3.gguf -c 1 --temp 0.6 -s -1 -fa -c 8192 -np 1 -ngl 20 -ctk q8_0 --jinja",
            "taskset -c 0-7 llama-cli -c 8192 -ngl 20 -ctk q8_0 2>&1 | grep -c 5",
            "export LLAMA_ARG_CTX_SIZE=8192\nLLAMA_ARG_N_GPU_LAYERS=5 llama-cli -ngl 20 -ctk q8_0",
            "docker run -m 8g -e LLAMA_ARG_CTX_SIZE=8192 ggml-org/llama.cpp:server-cuda -np 1 -ngl 20 -ctk q8_0",
            "Run it so:\n\nC:\\l\\llama-cli.exe ^\n -c 8192 -ngl 20 ^\n -ctk q8_0\npause",
            "cmake --build b --target llama-cli llama-server -j\npkill llama-cli; b/llama-cli -c 8192 -ngl 20 -ctk q8_0",
            "docker run --name llama-server --device /dev/dri --rm -it -p 1:1 my/own -np 1 -c 8192 -ngl 20 -ctk q8_0",
            "sudo podman run -m8g --gpus=all img /app/llama-cli --api-key <your-key> -c 8192 -ngl 20 -ctk q8_0",
            "./main \u2013ctx-size 8192 \u2013ngl 20 \u2014cache-type-k q8_0\necho done",
        };
        for (const char* command : commands)
            QTest::newRow(QByteArray(command).simplified()) << command;
    }

    void everyWayOfWritingACommandGivesTheSame() {
        QFETCH(QString, command);
        QCOMPARE(canonical(command), "-c 8192 -np 1 -fa on -ctk q8_0 -dev CUDA0 -ngl 20");
    }

    void whatIsWrittenReadsBack() {
        const QString flags = "-c 9 -np 2 -kvu -fa off -ctk q4_1 -b 7 -ub 5 --swa-full -nkvo --no-op-offload -dev "
                              "MTL1,MTL0 -ngl 3 -ts 0.25,24576 -sm row -ot a=CPU,b=MTL0 --n-cpu-moe 2 -ot c=MTL1 "
                              "--cpu-moe";
        QCOMPARE(canonical(flags), flags);
    }

    void oneWordMayHoldTheWholeCommand() { QCOMPARE(must(readLaunch({"llama-cli -c 512"}, {})).run.context, 512U); }

    void withoutDevicesTheMachinesCardsAreMeant() {
        Machine machine = machineWith("24G,8G");
        machine.backend = Backend::Vulkan;
        TS_VERIFY_CONTAINS(canonical("-ngl 9", machine), "-dev Vulkan0,Vulkan1 -ngl 9 -ts 24576,8192");
        TS_VERIFY_CONTAINS(canonical("-ngl 9", machineWith("none")), "-dev none");
        const Launch second = must(readPastedLaunch("CUDA_VISIBLE_DEVICES=1 llama-cli -ngl 9", machineWith("24G,8G")));
        QVERIFY(second.offload.gpus == (std::vector<Gpu>{{.name = "CUDA0", .card = 1}}));
    }

    void aCardThatTheMachineLacksDoesNotFit() {
        const Machine machine = machineWith("24G");
        const Launch launch = must(readPastedLaunch("-c 512 -dev CUDA0,CUDA1", machine));
        const Fit fit = must(predictFit(largeMoe.workload(), launch, machine));
        QVERIFY(!fit.fits());
        TS_VERIFY_CONTAINS(fit.headline(), "CUDA1");
    }

    void aBadValueNamesItsFlag_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("-c 32k") << "-c";
        QTest::newRow("-c $CTX") << "$CTX";
        QTest::newRow("--ctx-size") << "--ctx-size";
        QTest::newRow("-ngl many") << "-ngl";
        QTest::newRow("-fa maybe") << "-fa";
        QTest::newRow("-ctk q6_k") << "q6_k";
        QTest::newRow("-ts 1,nan") << "-ts";
        QTest::newRow("-dev CPU") << "-dev";
        QTest::newRow("-dev CUDA0,cuda0") << "-dev";
        QTest::newRow("-sm diagonal") << "-sm";
        QTest::newRow("-sm none -mg 3 -dev CUDA0") << "-mg";
        QTest::newRow("-ot a{1,2}=CPU") << "a{1";
        QTest::newRow("-ot '(=CPU'") << "(";
        QTest::newRow("-ot a=RAM") << "CPU, CUDA0.";
        QTest::newRow("-ot a=CUDA_Host") << "CPU, CUDA0.";
        QTest::newRow("hello world") << "nor any flag";
        QTest::newRow("-dev CUDA0 -ot a=CUDA1") << "a=CUDA1";
    }

    void aBadValueNamesItsFlag() {
        QFETCH(QString, cause);
        const Result<Launch> launch = readPastedLaunch(QTest::currentDataTag(), {});
        TS_VERIFY_CODE(launch, ErrorCode::Usage);
        TS_VERIFY_FAILS(launch, cause);
    }

    void whatLlamaCppWouldChangeOrIgnoreIsSaid() {
        const Machine machine = machineWith("10G");
        const auto story = [&](const QString& command) {
            const Fit fit = must(predictFit(largeMoe.workload(), must(readPastedLaunch(command, machine)), machine));
            return fit.headline() + ' ' + fit.warnings.join(' ');
        };
        TS_VERIFY_CONTAINS(story("-ngl 99"), "Does not fit at the full context");
        TS_VERIFY_CONTAINS(story("-ngl 99 -dev CUDA1"), "Does not fit: ");
        TS_VERIFY_CONTAINS(story("-ngl 99"), "131,072 tokens is counted");
        QVERIFY(!story("-ngl 99 -c 0").contains("full context") && !story("--fit off").contains("Without"));
        TS_VERIFY_CONTAINS(story("-c 512 -ngl 99 -ts 1,1"), "-ts has shares for more cards");
        QCOMPARE(story("-c 512 -ngl 99 -ts 1,0"), "Fits on the GPU ");
    }

    void aCommandThatIsWrittenAgainKeepsAllElse_data() {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("painted");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("variables")
            << "K=\"a b\" $HOME/llama-cli -m ~/big.gguf -c 1 --port ${P} --api-key \"$K\""
            << "K=\"a b\" $HOME/llama-cli -m ~/big.gguf CUDA0,CUDA1 --port ${P} --api-key \"$K\""
            << "K=\"a b\" $HOME/llama-cli -m ~/big.gguf CUDA0,CUDA1 --port ${P} --api-key \"$K\"";
        QTest::newRow("container")
            << "docker run -e CUDA_VISIBLE_DEVICES=1 --env LLAMA_ARG_BATCH=9 img -m /m/big.gguf -md /m/d.gguf"
            << "docker run -e CUDA_VISIBLE_DEVICES=1 img -m /m/big.gguf -md /m/d.gguf CUDA0"
            << "docker run img -m /m/big.gguf -md /m/d.gguf CUDA0,CUDA1";
        QTest::newRow("script") << "make\nexport CUDA_VISIBLE_DEVICES=1; P=80\ncd x && ./llama-cli -m big.gguf"
                                << "export CUDA_VISIBLE_DEVICES=1\nP=80\ncd x\n./llama-cli -m big.gguf CUDA0"
                                << "P=80\ncd x\n./llama-cli -m big.gguf CUDA0,CUDA1";
        QTest::newRow("another model") << "A=1 -m other.gguf"
                                       << "A=1 llama-server -m PATH CUDA0,CUDA1"
                                       << "A=1 llama-server -m PATH CUDA0,CUDA1";
    }

    void aCommandThatIsWrittenAgainKeepsAllElse() {
        QFETCH(QString, pasted);
        const Sandbox sandbox;
        const QString path = largeMoe.write(sandbox, "big.gguf");
        const Machine machine = machineWith("24G,24G");
        const Launch launch = must(readPastedLaunch(pasted, machine));
        const Workload workload = workloadFor(path, launch);
        // Of the flags that affect memory, only the devices are shown.
        const auto written = [&](const Launch& changed) {
            const QStringList flags = argumentsOf(changed);
            QString command = commandOf(workload, changed, {}, Shell::Posix);
            return command.replace(flags.join(' '), flags[flags.indexOf("-dev") + 1]).replace(path, "PATH");
        };
        QTEST(written(launch), "painted");
        QTEST(written(must(chooseFit(workload, launch, machine)).launch), "chosen");
    }

    void commandsAreToldFromAddresses() {
        QVERIFY(looksLikeLaunch("llama-server -m a") && looksLikeLaunch("-ngl 9"));
        QVERIFY(!looksLikeLaunch("owner/llama-server") && !looksLikeLaunch("llama 3 gguf"));
    }

    void aDraftAndAProjectorAreFoundBesideTheModel() {
        const Sandbox sandbox;
        const QString model = largeMoe.write(sandbox, "big.gguf");
        LargeModel{.layers = 2}.write(sandbox, "small.gguf");
        sandbox.write("mmproj.gguf", projectorFile());
        const QString flags = "-c 4096 -dev CUDA1 -ngl 99 -md /elsewhere/small.gguf --mmproj 'x\\mmproj.gguf' ";
        const Fit fit = fitFor(model, flags + "-devd CUDA1 -ctkd f32");
        QCOMPARE(mebibytesOf(fit), "CUDA1 7680+176 CUDA0 2+0 Host 512+0");
        QCOMPARE(fit.devices[1].compute, 128 * mebibyte);
        QCOMPARE(mebibytesOf(fitFor(model, flags + "-devd none --no-mmproj-offload")), "CUDA1 6912+128 Host 1282+32");
    }

    void aSideModelThatIsNotThereIsLeftOutWithAWarning() {
        const Sandbox sandbox;
        const Fit fit = fitFor(largeMoe.write(sandbox, "big.gguf"), "-c 4096 -ngl 99 -md gone.gguf --mmproj big.gguf");
        QCOMPARE(mebibytesOf(fit), "CUDA0 6912+128 Host 256+0");
        QCOMPARE(fit.warnings.size(), 2);
    }

    void overriddenKeysCount() {
        const Sandbox sandbox;
        const QString flags = "-ngl 99 --override-kv a=bool:true,qwen3moe.context_length=int:4096";
        QCOMPARE(mebibytesOf(fitFor(largeMoe.write(sandbox, "big.gguf"), flags)), "CUDA0 6912+128 Host 256+0");
    }

    void theCommandNamesARemoteModelWithoutSecrets() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("Q/m-F16.gguf", largeMoe.header());
        hub.put("mmproj-F16.gguf", projectorFile());
        const auto commandFor = [&](const QString& address, const QString& pasted) {
            const Launch launch = must(readPastedLaunch(pasted, {}));
            return commandOf(workloadFor(address, launch), launch, QUrl(hub.url()), Shell::Posix);
        };
        const QString flags = " -c 0 -np 1 -fa on -dev CUDA0 -ngl 999";
        QCOMPARE(commandFor("o/r:F16", "--port 1"),
                 "llama-server -hf o/r -hff Q/m-F16.gguf --no-mmproj" + flags + " --port 1");
        TS_VERIFY_CONTAINS(commandFor("o/r:F16", "-hf o/r"),
                           "--mmproj-url " + hub.url() + "/o/r/resolve/main/mmproj-F16");
        QCOMPARE(commandFor(hub.url() + "/signed/Q/m-F16.gguf?Signature=" + LoopbackHub::linkSignature, ""),
                 "llama-server -m m-F16.gguf" + flags);
    }
};

TS_SUITE("launch", LaunchTest);
#include "launch_test.moc"
