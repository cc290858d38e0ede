#include "support/loopback_hub.h"
#include "support/sandbox.h"
#include "support/type_ids.h"

#include <tensorscope/core/json_writer.h>

#include <QImage>
#include <QProcess>
#include <QXmlStreamReader>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// The exit statuses.
constexpr int done = 0;
constexpr int failed = 1;
constexpr int wrongUsage = 2;

/// An object starts with the keys in `expected`, which are parted by spaces. Scripts rely on their order.
void verifyFirstKeys(const Json& object, const QString& expected) {
    const QStringList expectedKeys = expected.split(' ');
    QStringList keys;
    for (const auto& [key, value] : object.members())
        keys << fromUtf8(key);
    QCOMPARE(keys.mid(0, expectedKeys.size()), expectedKeys);
}

/// Every text in it would retitle a terminal, start another escape sequence and overwrite the line.
QByteArray modelOfControlCharacters() {
    const QByteArray text = "\x1b]0;x\x07\xc2\x9b\r";
    GgufBuilder file;
    file.text("general.name", text);
    file.text("general.architecture", text);
    file.text(text, text);
    file.key(text, ValueType::Array, file.array(ValueType::String, {file.string(text)}));
    file.filled(text, {2, 2}, "F32");
    file.tensor(text, {1}, typeIds::unknown, "x");
    return file.build();
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    const QString m_workingFolder = QDir::currentPath();
    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    /// The words of `command` are parted by spaces.
    static CommandResult run(const QString& command) { return Sandbox::run(command.split(' ', Qt::SkipEmptyParts)); }

    static Json jsonOf(const QString& command) { return run(command + " --json").json(); }

    static CommandResult runInGerman(const QString& command) {
        qputenv("TENSORSCOPE_LANGUAGE", "de");
        CommandResult result = run(command);
        qputenv("TENSORSCOPE_LANGUAGE", "en");
        return result;
    }

    /// Runs the window's program without a display, and returns its exit status.
    static int exportHeatmap(const QString& model, const QString& output) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(programPath("tensorscope"), {model, "--export-heatmap", output});
        const bool hasExited = program.waitForFinished(-1) && program.exitStatus() == QProcess::NormalExit;
        return hasExited ? program.exitCode() : -1;
    }

private slots:

    /// Commands run in the sandbox. It holds `m.gguf`, and `owner/repo` holds the same with other types of experts.
    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        QDir::setCurrent(m_sandbox->path({}));
        m_sandbox->write("m.gguf", smallMoe("Q4_K").build());
        m_hub->put("m.gguf", smallMoe("Q2_K").build());
    }

    void cleanup() { QDir::setCurrent(m_workingFolder); }

    void infoHasTheContractsFields() {
        verifyFirstKeys(jsonOf("info m.gguf"), "format name architecture tensor_count parameters bytes "
                                               "bits_per_weight shards commit types problems");
    }

    void infoGivesTheKindAndASizeForEachLayer() {
        GgufBuilder file;
        const QByteArray heads = file.array(ValueType::Int32, {file.number(0), file.number(8)});
        file.text("general.architecture", "lfm2").u32("lfm2.block_count", 2);
        file.key("lfm2.attention.head_count_kv", ValueType::Array, heads);
        m_sandbox->write("lfm2.gguf", file.build());
        const Json info = jsonOf("info lfm2.gguf");
        QCOMPARE(info["kind"].text(), QString("model"));
        QCOMPARE(JsonWriter().value(info["hyperparameters"]).text(),
                 std::string("{\"layers\": 2, \"key_value_heads\": [0, 8]}"));
    }

    void lsHasTheContractsFields() {
        verifyFirstKeys(jsonOf("ls m.gguf").items().at(0), "name dims type off abs_off nbytes shard layer role");
    }

    void lsGivesALayerOnlyToTensorsInOne() {
        const Json listed = jsonOf("ls --match ^output m.gguf --name blk.2.attn_norm.weight");
        QVERIFY(listed.items().at(0)["layer"].isNull());
        QCOMPARE(listed.items().at(1)["layer"].toUnsigned(), 2U);
    }

    void lsGivesEachTensorsGroupAndFunction() {
        m_sandbox->write("ssm.gguf", GgufBuilder().filled("blk.0.ssm_conv1d.weight", {4, 8}, "F32").build());
        const Json listed = jsonOf("ls ssm.gguf");
        QCOMPARE(listed.items().at(0)["group"].text(), QString("state-space"));
        QCOMPARE(listed.items().at(0)["function"].text(), QString("convolution"));
    }

    void metaGivesAWholeArray() {
        const Json metadata = jsonOf("meta m.gguf tokenizer.ggml.tokens");
        QCOMPARE(metadata["tokenizer.ggml.tokens"].texts(), QStringList({"alpha", "beta", "gamma"}));
    }

    void statsHasTheContractsFields() {
        verifyFirstKeys(jsonOf("stats m.gguf").items().at(0), "name count min max mean std zeros nans infs");
    }

    void statsCountsOnlyTheChosenExpert() {
        constexpr uint64_t valuesInAnExpert = 256 * 8;
        const Json stats = jsonOf("stats m.gguf --type q4_k --exclude attn --experts 1");
        QCOMPARE(stats.items().at(0)["count"].toUnsigned(), valuesInAnExpert);
    }

    void diffHasTheContractsFields() {
        verifyFirstKeys(jsonOf("diff m.gguf owner/repo --values"), "changed only_a only_b metadata");
    }

    void diffMeasuresTheChangedTensors() {
        const Json::Array changed = jsonOf("diff m.gguf owner/repo --values")["changed"].items();
        // Two stacks of experts in each of three layers.
        QCOMPARE(changed.size(), 6U);
        QVERIFY(changed.front()["rmse"].toDouble() > 0);
    }

    void aDryRunGivesTheCost() {
        // Three stacks of 32 blocks of Q2_K.
        constexpr uint64_t takenBytes = 3 * 32 * 84;
        const Json cost = jsonOf("splice m.gguf --take owner/repo up_exps -o out/h.gguf --dry-run");
        verifyFirstKeys(cost, "tensors bytes download_bytes");
        QCOMPARE(cost["download_bytes"].toUnsigned(), takenBytes);
    }

    void aDryRunWritesNothing() {
        QCOMPARE(run("splice m.gguf --take owner/repo up_exps -o out/h.gguf --dry-run --json").status, done);
        QCOMPARE(m_sandbox->list("out"), QStringList());
    }

    void searchGivesTheDownloads() { QCOMPARE(jsonOf("search small").items().at(0)["downloads"].toUnsigned(), 1200U); }

    void aGlyphsContoursAreListsOfPoints() {
        m_sandbox->write("f.gguf", SmallFont().build());
        const Json glyph = jsonOf("font glyph f.gguf u+0041");
        QCOMPARE(JsonWriter().value(glyph["contours"]).text(),
                 "[[[100, 0, 1], [100, 400, 1], [500, 400, 1], [500, 0, 1]]]");
    }

    void aRecipeIsConvertedWithItsOwnTypes() {
        GgufBuilder file;
        file.filled("a.weight", {32, 2}, "F16").filled("b.weight", {32, 2}, "F16");
        m_sandbox->write("f16.gguf", file.build());
        m_sandbox->write("rules.txt", "^a=q8_0");
        const CommandResult result = run("recipe f16.gguf --import rules.txt --convert --format custom-q");
        QCOMPARE(result.out, QString("^a\\.weight$=q8_0,^b\\.weight$=f16\n"));
    }

    void theExitStatusTellsFailureFromMisuse_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const char* command, int status) {
            QTest::newRow(name) << command << status;
        };
        row("help", "--help", done);
        row("looking at a cut file", "info cut.gguf", done);
        row("checking a sound file", "check m.gguf --values", done);
        row("listing no tensor", "ls m.gguf --match zzz", done);
        row("replacing a file by force", "map m.gguf -o cut.gguf --force", done);

        row("checking a cut file", "check cut.gguf", failed);
        row("a missing file", "info out", failed);
        row("getting no tensor", "get m.gguf --match zzz -o out", failed);
        row("getting from a cut file", "get cut.gguf --all -o out", failed);
        row("an existing output", "map m.gguf -o cut.gguf", failed);
        row("a missing key", "meta m.gguf nokey", failed);

        row("no command", "", wrongUsage);
        row("an unknown command", "bogus", wrongUsage);
        row("a bad pattern", "ls m.gguf --match (", wrongUsage);
        row("bad layers", "ls m.gguf --layers x", wrongUsage);
        row("no selection", "get m.gguf -o out", wrongUsage);
        row("no output", "get m.gguf --all", wrongUsage);
        row("an unknown format", "recipe m.gguf --format x", wrongUsage);
        row("a take without a pattern", "splice m.gguf --take m.gguf -o out", wrongUsage);
    }

    void theExitStatusTellsFailureFromMisuse() {
        QFETCH(QString, command);
        m_sandbox->write("cut.gguf", m_sandbox->read("m.gguf").chopped(99));
        QTEST(run(command).status, "status");
        // Only commands that are refused name this output.
        QVERIFY(!QFile::exists("out"));
    }

    void controlCharactersNeverReachTheTerminal_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"info MODEL", "ls MODEL", "ls MODEL --csv", "ls MODEL --format regex", "meta MODEL",
              "meta MODEL general.name", "meta MODEL --json", "stats MODEL", "check MODEL --values",
              "diff MODEL m.gguf", "diff MODEL m.gguf --markdown", "recipe MODEL", "files ./", "info ./"})
            QTest::newRow(command) << command;
    }

    void controlCharactersNeverReachTheTerminal() {
        QFETCH(QString, command);
        // Windows allows only the upper control characters in a name.
        const QString fileName = isWindows ? QString(QChar(0x9B)) + ".gguf" : "\x1b.gguf";
        m_sandbox->write(fileName, modelOfControlCharacters());
        const CommandResult result = run(command.replace("MODEL", fileName));
        const QString printed = result.out + result.err;
        QVERIFY2(result.status != wrongUsage, qPrintable(printed));
        const QRegularExpression anyControlButNewline(R"([\x00-\x09\x0b-\x1f\x7f-\x9f])");
        QVERIFY2(!printed.contains(anyControlButNewline), qPrintable(printable(printed)));
    }

    void aNameThatWindowsKeepsIsRefusedBeforeAnyWork_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"get m.gguf --all --dry-run", "fetch owner/repo --dry-run", "repair m.gguf --from owner/repo"})
            QTest::newRow(command) << command;
    }

    void aNameThatWindowsKeepsIsRefusedBeforeAnyWork() {
        if (!isWindows)
            QSKIP("other systems keep no names");
        QFETCH(QString, command);
        const CommandResult result = run(command + " -o aux");
        QVERIFY2(result.err.contains("for a device"), qPrintable(result.err));
        QCOMPARE(result.status, wrongUsage);
    }

    void aSavedPlanRunsAgain() {
        const QByteArray model = m_sandbox->read("m.gguf");
        m_sandbox->write("home/at-home.gguf", model);
        // As it is pasted from a shell, which has not expanded it.
        const QString source = " '~/at-home.gguf' ";
        const CommandResult saved =
            Sandbox::run({"get", source, "--layers", "1", "--format", "npy", "--dry-run", "--save-plan", "plan.json"});
        QCOMPARE(saved.status, done);
        QCOMPARE(run("run plan.json -o ~/arrays/").status, done);

        constexpr qsizetype npyHeaderBytes = 128;
        const QByteArray array = m_sandbox->read("home/arrays/blk.1.ffn_up_exps.weight.npy");
        const std::vector<float> values = valuesOf(*modelOf(model), "blk.1.ffn_up_exps.weight");
        QVERIFY(array.left(npyHeaderBytes).contains("'shape': (4, 8, 256,)"));
        QCOMPARE(array.mid(npyHeaderBytes), GgufBuilder().floats(values));
    }

    void messagesAreTranslated() {
        m_sandbox->write("version1.gguf", GgufBuilder(1).build());
        TS_VERIFY_CONTAINS(runInGerman("check version1.gguf").out, "Die Datei");
    }

    void jsonIsNotTranslated() {
        m_sandbox->write("version1.gguf", GgufBuilder(1).build());
        const CommandResult german = runInGerman("check version1.gguf --json");
        QCOMPARE(german.out, run("check version1.gguf --json").out);
        const Json problem = german.json()["problems"].items().at(0);
        verifyFirstKeys(problem, "severity message");
        QCOMPARE(problem["severity"].text(), QString("warning"));
        QCOMPARE(problem["message"].text(), modelOf(GgufBuilder(1).build())->problems.at(0).message);
    }

    void theHeatmapExportsAsAPngOfTwiceACardsWidth() {
        QCOMPARE(exportHeatmap("m.gguf", "m.png"), done);
        QCOMPARE(QImage("m.png").width(), 1600);
    }

    void theHeatmapExportsAsAnSvgWithItsTextsEscaped() {
        m_sandbox->write("named.gguf", smallMoe("Q4_K").text("general.name", "<b>&\x01").build());
        QCOMPARE(exportHeatmap("named.gguf", "m.svg"), done);
        QXmlStreamReader svg(m_sandbox->read("m.svg"));
        QString text;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                text += svg.text();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(text.contains("<b>&\\x01"));
        QVERIFY(text.contains("ffn_up_exps"));
        QVERIFY(text.contains("Q4_K"));
    }

    void theHeatmapReplacesNoFileUnasked() {
        m_sandbox->write("m.svg", "earlier");
        QCOMPARE(exportHeatmap("m.gguf", "m.svg"), failed);
        QCOMPARE(m_sandbox->read("m.svg"), QByteArray("earlier"));
    }

    void theHeatmapNeedsTheSuffixOfAPicture() { QCOMPARE(exportHeatmap("m.gguf", "m.txt"), wrongUsage); }
};

TS_SUITE("cli", CliTest);

#include "cli_test.moc"
