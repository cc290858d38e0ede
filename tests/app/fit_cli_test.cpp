#include "support/large_model.h"

using namespace tensorscope;
using namespace tensorscope::test;

class FitCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_model;

    /// `words` are parted by spaces.
    static CommandResult run(const QStringList& start, const QString& words) {
        return Sandbox::run(start + words.split(' ', Qt::SkipEmptyParts));
    }

    CommandResult fit(const QString& words) const { return run({"fit", m_model}, words); }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_model = largeMoe.write(*m_sandbox, "my models/m-F16.gguf");
        LargeModel{.architecture = "qwen3moe", .experts = 32, .type = "Q4_0"}.write(*m_sandbox,
                                                                                    "my models/m-Q4_0.gguf");
    }

    void flagsGiveEachDevicesBytes() {
        const Json json = fit("--json -- -m x --verbose --help -c 4096 -dev Vulkan0 -ngl 99").json();
        const Json::Array& devices = json["devices"].items();
        QCOMPARE(devices.size(), 2U);
        QCOMPARE(devices[0]["name"].text(), "Vulkan0");
        QCOMPARE(devices[0]["weights"].toUnsigned(), 6912 * mebibyte);
        QCOMPARE(devices[0]["context"].toUnsigned(), 128 * mebibyte);
        QCOMPARE(devices[1]["name"].text(), "Host");
        QVERIFY(json["fits"].isNull());
    }

    void theTableSaysWhatIsAnEstimate() { TS_VERIFY_CONTAINS(fit("-- -ngl 99").out, "Compute (estimate)"); }

    void flagsAreJudgedAgainstAMachine() {
        QCOMPARE(fit("--json --vram 4G --ram 64G -- -c 4096 -ngl 99").json()["verdict"].text(), "too-large");
        QCOMPARE(fit("--json --vram 4G --ram 64G -- -c 4096 -cmoe").json()["verdict"].text(), "ram");
    }

    void theChosenArgumentsPredictTheSame() {
        const Json chosen = fit("--json --vram 3GiB,3G --ram 64G --context 8k --cache-type Q8_0 --backend ROCm").json();
        QVERIFY(chosen["fits"].isTrue());
        const QStringList arguments = chosen["arguments"].texts();
        const Json again = Sandbox::run(QStringList{"fit", m_model, "--json", "--"} + arguments).json();
        QCOMPARE(JsonWriter().value(again["devices"]).text(), JsonWriter().value(chosen["devices"]).text());
        const QStringList command = textsOf(must(splitCommands(chosen["command"].text(), Shell::Posix)).front());
        QCOMPARE(command, (QStringList{"llama-server", "-m", m_model} + arguments));
    }

    void theCommandIsQuotedForTheShell() {
        TS_VERIFY_CONTAINS(fit("--vram 24G,24G --ram 64G --shell cmd").out, "-dev \"CUDA0,CUDA1\"");
    }

    void notFittingIsAnAnswer() {
        const CommandResult result = fit("--json --vram none --ram 6G");
        QCOMPARE(result.status, 0);
        const Json json = result.json();
        QVERIFY(!json["fits"].isTrue() && json["shortfall"].toUnsigned() > gibibyte);
        QCOMPARE(json["would_fit"]["model"]["name"].text(), "Q4_0");
        QVERIFY(json["would_fit"]["context"].isNull());
    }

    void aFolderGivesARowForEachQuantization() {
        const QStringList start = {"fit", m_sandbox->path("my models")};
        const Json json = run(start, "--json --vram 6G --ram 64G").json();
        QStringList rows;
        for (const Json& model : json["models"].items())
            rows << model["name"].text() + ' ' + model["verdict"].text();
        QCOMPARE(rows, (QStringList{"Q4_0 gpu", "F16 ram"}));
        TS_VERIFY_CONTAINS(run(start, "--vram 6G --ram 64G").out, "Fits with RAM");
    }

    void theSavedMachineIsUsedAndFlagsChangeIt() {
        QCOMPARE(fit("").status, 2);
        QCOMPARE(run({"machine"}, "--vram 24G --ram 64G --context 2k --save").status, 0);
        QCOMPARE(fit("--json").json()["verdict"].text(), "gpu");
        QCOMPARE(fit("--json").json()["context"].toUnsigned(), 2048U);
        QCOMPARE(fit("--json --vram 4G").json()["verdict"].text(), "ram");
        QCOMPARE(fit("--json --backend metal").json()["pools"].items().size(), 1U);
        QCOMPARE(run({"machine"}, "--json").json()["vram"].items().front().toUnsigned(), 24 * gibibyte);
    }

    void wrongUsageIsRefused() {
        for (const char* words :
             {"--vram lots", "--vram 8G --ram 0", "--ram 8G --backend glide", "--ram 8G --context 0",
              "--ram 8G --cache-type q2_k", "--vram 8G,8G --backend metal", "-- -c 32k", "--context 8k -- -ngl 9"})
            QVERIFY2(fit(words).status == 2, words);
        QCOMPARE(fit("--ram 8G --draft /nowhere/d.gguf").status, 1);
        QCOMPARE(fit("--ram 8G --projector " + m_sandbox->write("p.gguf", largeMoe.header())).status, 1);
    }
};

TS_SUITE("fit_cli", FitCliTest);
#include "fit_cli_test.moc"
