#include "support/window_driver.h"

#include <QProcess>

#include <filesystem>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

constexpr int failedStatus = 1;

/// Both programs show only the message, and other refusals have the same exit status.
constexpr const char* refusalText = "a source is never changed";

} // namespace

/// No output replaces an input, even with --force.
class InputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_workingFolder = QDir::currentPath();

    void writeInputs() {
        const QByteArray model = smallMoe("Q8_0").build();
        m_sandbox->write("m.gguf", model);
        m_sandbox->write("donor.gguf", model);
        m_sandbox->write("p.gguf.part1of2", model.left(5000));
        m_sandbox->write("p.gguf.part2of2", model.mid(5000));
        m_sandbox->write("t.jinja", "template");
        m_sandbox->write("licence.txt", "licence");
        m_sandbox->write("font.ttf", must(readWholeFile(systemFont)));
        m_sandbox->write("font.gguf", SmallFont().build());
        m_sandbox->write("a.safetensors",
                         safetensorsFile(R"({"a":{"dtype":"F32","shape":[1],"data_offsets":[0,4]}})", "1234"));
        m_sandbox->write("a.index.json", R"({"weight_map": {"a": "a.safetensors"}})");
        m_sandbox->write("m.tpack", smallPack());
        m_sandbox->write("manifest.json", R"({"models": [{"id": "m", "url": "m.tpack"}]})");
        // Models under the names of files that a command writes without being told their names.
        m_sandbox->write("out.tensorscope-journal", model);
        m_sandbox->write("raw/output.weight.bin", model);

        QCOMPARE(run("splice m.gguf --split-size 30000 -o s.gguf"), 0);
        QCOMPARE(run("map m.gguf -o map.json"), 0);
        QCOMPARE(run("map p.gguf.part1of2 -o parts.json"), 0);
        // A plan whose output is its own file. Only a rename can make one.
        QCOMPARE(run("get m.gguf --all -o plan.json --dry-run --save-plan other.json"), 0);
        QVERIFY(QFile::rename("other.json", "plan.json"));
    }

    /// Runs the command with --force in the program that has it, and returns the exit status.
    static int run(const QString& command) {
        constexpr int timeoutMs = 120'000;
        const QStringList words = command.split(' ') << "--force";
        const bool isForTheWindow = command.contains("--export-heatmap");
        if (!isForTheWindow)
            return Sandbox::run(words).status;
        QProcess process;
        process.start(programPath("tensorscope"), words);
        process.waitForFinished(timeoutMs);
        return process.exitCode();
    }

    /// After it, `deep/..` is `a` for the system, but the working folder for whoever only tidies the path's text.
    static void linkDeepFolder() {
        std::filesystem::create_directories("a/b");
        std::filesystem::create_directory_symlink("a/b", "deep");
    }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        QDir::setCurrent(m_sandbox->path({}));
        writeInputs();
    }

    void cleanup() {
        gui::finishBackgroundWork();
        QDir::setCurrent(m_workingFolder);
    }

    void everyKindOfInputIsSpared_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("input");
        // A command, and the input that it would replace. %1 stands for that input.
        const std::vector<std::pair<const char*, const char*>> cases = {
            {"get m.gguf --all -o %1", "m.gguf"},
            {"get m.gguf --all --dry-run --save-plan %1", "m.gguf"},
            {"get p.gguf.part1of2 --all -o %1", "p.gguf.part2of2"},
            {"get map.json --all -o %1", "map.json"},
            {"get a.index.json --all -o %1", "a.index.json"},
            {"get manifest.json:m --all -o %1", "manifest.json"},
            {"get out.tensorscope-journal --all -o out", "out.tensorscope-journal"},
            {"get raw/output.weight.bin --all --format raw -o raw", "raw/output.weight.bin"},
            {"splice m.gguf --take donor.gguf _exps -o %1", "donor.gguf"},
            {"splice s-00001-of-00003.gguf --split-size 30000 -o s.gguf", "s-00002-of-00003.gguf"},
            {"edit s-00001-of-00003.gguf --set a=b -o %1", "s-00003-of-00003.gguf"},
            {"edit m.gguf --set-file a=t.jinja -o %1", "t.jinja"},
            {"run plan.json", "plan.json"},
            {"fetch m.gguf -o .", "m.gguf"},
            {"map p.gguf.part1of2 -o %1", "p.gguf.part2of2"},
            {"map map.json -o %1", "map.json"},
            {"recipe s-00001-of-00003.gguf -o %1", "s-00002-of-00003.gguf"},
            {"recipe map.json -o %1", "m.gguf"},
            {"recipe parts.json -o %1", "p.gguf.part2of2"},
            {"font encode font.ttf -o %1", "font.ttf"},
            {"font encode font.ttf --license licence.txt -o %1", "licence.txt"},
            {"font glyph font.gguf A -o %1", "font.gguf"},
            {"font glyph font.gguf A --source-font font.ttf -o %1", "font.ttf"},
        };
        for (const auto& [command, input] : cases) {
            const QString spelled = QString(command).replace("%1", input);
            QTest::newRow(qPrintable(spelled)) << spelled << input;
        }
    }

    void everyKindOfInputIsSpared() {
        QFETCH(QString, command);
        QFETCH(QString, input);
        const QByteArray before = must(readWholeFile(input));
        const CommandResult result = Sandbox::run(command.split(' ') << "--force");
        TS_VERIFY_CONTAINS(result.err, refusalText);
        QCOMPARE(result.status, failedStatus);
        QVERIFY(m_sandbox->read(input) == before);
    }

    void everySpellingOfThePathIsKnown_data() {
        QTest::addColumn<QString>("command");
        for (const char* output : {"./m.gguf", "here/m.gguf", "soft.svg", "hard.svg", "new/../soft.svg",
                                   "new/../deep/../../soft.svg", "deep/../../m.gguf"})
            for (const char* command : {"splice m.gguf -o ", "recipe m.gguf -o ", "m.gguf --export-heatmap "})
                QTest::addRow("%s%s", command, output) << QString(command) + output;
    }

    void everySpellingOfThePathIsKnown() {
        TS_NEEDS_SYMBOLIC_LINKS();
        QFETCH(QString, command);
        linkDeepFolder();
        std::filesystem::create_directory_symlink(".", "here");
        std::filesystem::create_symlink("m.gguf", "soft.svg");
        std::filesystem::create_hard_link("m.gguf", "hard.svg");
        const QByteArray before = m_sandbox->read("m.gguf");
        QCOMPARE(run(command), failedStatus);
        QVERIFY(m_sandbox->read("m.gguf") == before);
    }

    void aLinkAtTheOutputLeadsToNoInput_data() {
        QTest::addColumn<QString>("target");
        QTest::newRow("up from a linked folder") << "../m.gguf";
        QTest::newRow("through a missing folder") << "gone/../../../m.gguf";
        QTest::newRow("a file spelled as a folder") << "../../m.gguf/";
    }

    void aLinkAtTheOutputLeadsToNoInput() {
        TS_NEEDS_SYMBOLIC_LINKS();
        QFETCH(QString, target);
        linkDeepFolder();
        std::filesystem::create_symlink(target.toStdString(), "a/b/out");
        const QByteArray before = m_sandbox->read("m.gguf");
        // It may refuse or write elsewhere, so its status says nothing.
        run("recipe m.gguf -o deep/out");
        QVERIFY(m_sandbox->read("m.gguf") == before);
    }

    void aSavedPlanIsNotTheOutput() {
        QCOMPARE(run("get m.gguf --all -o same --save-plan ./same"), failedStatus);
        QVERIFY(!QFile::exists("same"));
    }

    void theWindowSparesTheOpenModel() {
        const QByteArray before = m_sandbox->read("p.gguf.part2of2");
        WindowDriver ui(*m_sandbox);
        ui.open(m_sandbox->path("p.gguf.part1of2"));
        ui.document().saveText(m_sandbox->path("p.gguf.part2of2"), "a recipe");
        TS_TRY_SHOWS(ui, refusalText);
        QVERIFY(m_sandbox->read("p.gguf.part2of2") == before);
    }
};

TS_SUITE("inputs", InputsTest);

#include "inputs_test.moc"
