#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/core/json_writer.h>

#include <QImage>
#include <QProcess>
#include <QXmlStreamReader>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// The first keys of an object, which scripts rely on.
QString keysOf(const Json& object, qsizetype count) {
    QStringList keys;
    for (const auto& [key, value] : object.members())
        keys << fromUtf8(key);
    return keys.mid(0, count).join(' ');
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:

    void infoGivesTheKindAndASizeForEachLayer() {
        const Sandbox sandbox;
        GgufBuilder file;
        const QByteArray heads = file.array(ValueType::Int32, {file.number(0), file.number(8)});
        file.text("general.architecture", "lfm2").u32("lfm2.block_count", 2);
        file.key("lfm2.attention.head_count_kv", ValueType::Array, heads);
        const Json info = Sandbox::run({"info", sandbox.write("m.gguf", file.build()), "--json"}).json();
        QCOMPARE(info["kind"].text(), QString("model"));
        QCOMPARE(JsonWriter().value(info["hyperparameters"]).text(),
                 std::string("{\"layers\": 2, \"key_value_heads\": [0, 8]}"));
    }

    void lsGivesEachTensorsGroupAndFunction() {
        const Sandbox sandbox;
        const QByteArray file = GgufBuilder().filled("blk.0.ssm_conv1d.weight", {4, 8}, "F32").build();
        const Json listed = Sandbox::run({"ls", sandbox.write("m.gguf", file), "--json"}).json();
        QCOMPARE(listed.items().at(0)["group"].text(), QString("state-space"));
        QCOMPARE(listed.items().at(0)["function"].text(), QString("convolution"));
    }

    void aRecipeIsConvertedWithItsOwnTypes() {
        const Sandbox sandbox;
        const QByteArray file =
            GgufBuilder().filled("a.weight", {32, 2}, "F16").filled("b.weight", {32, 2}, "F16").build();
        const CommandResult result =
            Sandbox::run({"recipe", sandbox.write("m.gguf", file), "--import", sandbox.write("rules.txt", "^a=q8_0"),
                          "--convert", "--format", "custom-q"});
        QCOMPARE(result.out, QString("^a\\.weight$=q8_0,^b\\.weight$=f16\n"));
    }

    void jsonHasTheContractsFields() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q2_K").build());
        const QString model = sandbox.write("m.gguf", smallMoe("Q4_K").build());
        const auto json = [](QStringList words) { return Sandbox::run(words << "--json").json(); };
        QCOMPARE(
            keysOf(json({"info", model}), 11),
            QString(
                "format name architecture tensor_count parameters bytes bits_per_weight shards commit types problems"));
        const Json listed = json({"ls", "--match", "^output", model, "--name", "blk.2.attn_norm.weight"});
        QCOMPARE(keysOf(listed.items()[0], 9), QString("name dims type off abs_off nbytes shard layer role"));
        QVERIFY(listed.items()[0]["layer"].isNull() && listed.items()[1]["layer"].toUnsigned() == 2);
        QCOMPARE(json({"meta", model, "tokenizer.ggml.tokens"})["tokenizer.ggml.tokens"].texts(),
                 QStringList({"alpha", "beta", "gamma"}));
        QCOMPARE(keysOf(json({"stats", model}).items()[0], 9), QString("name count min max mean std zeros nans infs"));
        QCOMPARE(json({"stats", model, "--type", "q4_k", "--exclude", "attn", "--experts", "1"})
                     .items()[0]["count"]
                     .toUnsigned()
                     .value_or(0),
                 256U * 8);
        const Json difference = json({"diff", model, "owner/repo", "--values"});
        QCOMPARE(keysOf(difference, 4), QString("changed only_a only_b metadata"));
        QCOMPARE(difference["changed"].items().size(), 6U);
        QVERIFY(difference["changed"].items()[0]["rmse"].toDouble() > 0);
        const Json planned =
            json({"splice", model, "--take", "owner/repo", "up_exps", "-o", sandbox.path("out/h.gguf"), "--dry-run"});
        QCOMPARE(keysOf(planned, 3), QString("tensors bytes download_bytes"));
        QCOMPARE(planned["download_bytes"].toUnsigned().value_or(0), 3U * 32 * 84);
        QCOMPARE(sandbox.list("out"), QStringList());
        QCOMPARE(json({"search", "small"}).items()[0]["downloads"].toUnsigned().value_or(0), 1200U);
        const Json glyph = json({"font", "glyph", sandbox.write("f.gguf", SmallFont().build()), "u+0041"});
        QCOMPARE(JsonWriter().value(glyph["contours"]).text(),
                 "[[[100, 0, 1], [100, 400, 1], [500, 400, 1], [500, 0, 1]]]");
    }

    void exitStatusTellsFailureFromMisuse() {
        const Sandbox sandbox;
        const QString model = sandbox.write("m.gguf", smallMoe("Q4_K").build());
        const QString cut = sandbox.write("cut.gguf", smallMoe("Q4_K").build().chopped(99));
        const QString out = sandbox.path("out");
        const std::vector<std::pair<QStringList, int>> cases = {
            {{"--help"}, 0},
            {{"info", cut}, 0},
            {{"check", model, "--values"}, 0},
            {{"ls", model, "--match", "zzz"}, 0},
            {{"check", cut}, 1},
            {{"info", out}, 1},
            {{"get", model, "--match", "zzz", "-o", out}, 1},
            {{"get", cut, "--all", "-o", out}, 1},
            {{"map", model, "-o", cut}, 1},
            {{"meta", model, "nokey"}, 1},
            {{}, 2},
            {{"bogus"}, 2},
            {{"ls", model, "--match", "("}, 2},
            {{"ls", model, "--layers", "x"}, 2},
            {{"get", model, "-o", out}, 2},
            {{"get", model, "--all"}, 2},
            {{"recipe", model, "--format", "x"}, 2},
            {{"splice", model, "--take", model, "-o", out}, 2},
            {{"map", model, "-o", cut, "--force"}, 0},
        };
        for (const auto& [words, status] : cases)
            QVERIFY2(Sandbox::run(words).status == status, qPrintable(words.join(' ')));
        QVERIFY(!QFile::exists(out));
    }

    void controlCharactersNeverReachTheTerminal() {
        const Sandbox sandbox;
        const QByteArray evil = "\x1b]0;x\x07\xc2\x9b\r";
        GgufBuilder file;
        file.text("general.name", evil)
            .text("general.architecture", evil)
            .text(evil, evil)
            .key(evil, ValueType::Array, file.array(ValueType::String, {file.string(evil)}));
        const QString model =
            sandbox.write("\x1b.gguf", file.filled(evil, {2, 2}, "F32").tensor(evil, {1}, 999, "x").build());
        const QString other = sandbox.write("other.gguf", smallMoe("Q4_K").build());
        for (const QStringList& words : std::vector<QStringList>{{"info", model},
                                                                 {"ls", model},
                                                                 {"ls", model, "--csv"},
                                                                 {"ls", model, "--format", "regex"},
                                                                 {"meta", model},
                                                                 {"meta", model, "general.name"},
                                                                 {"meta", model, "--json"},
                                                                 {"stats", model},
                                                                 {"check", model, "--values"},
                                                                 {"diff", model, other},
                                                                 {"diff", model, other, "--markdown"},
                                                                 {"recipe", model},
                                                                 {"files", sandbox.path("")},
                                                                 {"info", sandbox.path("")}}) {
            const CommandResult result = Sandbox::run(words);
            QVERIFY2(result.status < 2 &&
                         !(result.out + result.err).contains(QRegularExpression(R"([\x00-\x09\x0b-\x1f\x7f-\x9f])")),
                     qPrintable(words.front() + result.out + result.err));
        }
    }

    void aSavedPlanRunsAgain() {
        const Sandbox sandbox;
        const QString model = sandbox.write("home/m.gguf", smallMoe("Q4_K").build());
        QCOMPARE(Sandbox::run({"get", " '~/m.gguf' ", "--layers", "1", "--format", "npy", "--dry-run", "--save-plan",
                               sandbox.path("plan.json")})
                     .status,
                 0);
        QCOMPARE(Sandbox::run({"run", sandbox.path("plan.json"), "-o", "~/arrays/"}).status, 0);
        const QByteArray array = sandbox.read("home/arrays/blk.1.ffn_up_exps.weight.npy");
        QVERIFY(array.left(128).contains("'shape': (4, 8, 256,)"));
        QCOMPARE(array.mid(128),
                 GgufBuilder().floats(valuesOf(*must(Sandbox::open(model)), "blk.1.ffn_up_exps.weight")));
    }

    void messagesAreTranslatedButJsonIsNot() {
        const Sandbox sandbox;
        const QString model = sandbox.write("m.gguf", GgufBuilder(1).build());
        qputenv("TENSORSCOPE_LANGUAGE", "de");
        const CommandResult text = Sandbox::run({"check", model});
        const CommandResult json = Sandbox::run({"check", model, "--json"});
        qputenv("TENSORSCOPE_LANGUAGE", "en");
        TS_VERIFY_CONTAINS(text.out, "Die Datei");
        TS_VERIFY_CONTAINS(json.out, "\"severity\": \"warning\", \"message\": \"The file");
    }

    void theHeatmapExportsWithoutADisplay() {
        const Sandbox sandbox;
        const QString model = sandbox.write("m.gguf", smallMoe("Q4_K").text("general.name", "<b>&\x01").build());
        const auto exportTo = [&](const char* name) {
            return QProcess::execute("env", {"-u", "DISPLAY", "-u", "QT_QPA_PLATFORM", programPath("tensorscope"),
                                             model, "--export-heatmap", sandbox.path(name)});
        };
        QCOMPARE(exportTo("m.svg"), 0);
        QCOMPARE(exportTo("m.svg"), 1);
        QCOMPARE(exportTo("m.txt"), 2);
        QCOMPARE(exportTo("m.png"), 0);
        QVERIFY(QImage(sandbox.path("m.png")).width() > 2000);
        QXmlStreamReader svg(sandbox.read("m.svg"));
        QString text;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::Characters)
                text += svg.text();
        QVERIFY(!svg.hasError());
        QVERIFY(text.contains("<b>&\\x01") && text.contains("ffn_up_exps") && text.contains("Q4_K"));
    }
};

TS_SUITE("cli", CliTest);

#include "cli_test.moc"
