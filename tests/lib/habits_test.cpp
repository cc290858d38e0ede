// Each system's names, links, folders and shell. The rules that take a `System` are tested on every system.
#include "support/sandbox.h"

#include <tensorscope/formats/local_models.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/io/machine.h>
#include <tensorscope/io/paths.h>
#include <tensorscope/transfer/requests.h>

#include <QProcess>

using namespace tensorscope;
using namespace tensorscope::test;

class HabitsTest : public QObject {
    Q_OBJECT

    static QByteArray modelNaming(const QByteArrayList& names) {
        GgufBuilder builder;
        for (const QByteArray& name : names)
            builder.filled(name, {2}, "F32");
        return builder.build();
    }

private slots:

    void aNameThatWindowsReservesIsEscaped() {
        QCOMPARE(safeFileName("CON"), "%43ON");
        QCOMPARE(safeFileName("aux.weight"), "%61ux.weight");
        QCOMPARE(safeFileName("Com1 .x"), "%43om1 .x");
        QCOMPARE(safeFileName("lpt²"), "%6Cpt²");
        QCOMPARE(safeFileName("a."), "a%2E");
        QCOMPARE(safeFileName("a "), "a%20");
        for (const char* harmless : {"conv.weight", "com10", "aux_head", "blk.0.nul"})
            QCOMPARE(safeFileName(harmless), harmless);
    }

    void aRepositorysNamesChangeOnlyWhereTheyMust() {
        QCOMPARE(safeRelativePath("aux/m.gguf", System::Linux), "aux/m.gguf");
        QCOMPARE(safeRelativePath("aux/m.gguf", System::Windows), "%61ux/m.gguf");
    }

    void eachTensorGetsAFileOfItsOwn() {
        const Sandbox sandbox;
        const QString model = sandbox.write("m.gguf", modelNaming({"CON", "aux", "W", "w"}));
        QCOMPARE(Sandbox::run({"get", model, "--all", "--format", "npy", "-o", sandbox.path("out")}).err, "");
        QStringList files = sandbox.list("out");
        files.sort();
        const QString second = thisSystem == System::Linux ? "w.npy" : "w%_2.npy";
        QCOMPARE(files, QStringList({"%43ON.npy", "%61ux.npy", "W.npy", second}));
    }

    void anOutputThatWindowsWouldMisreadIsRefused() {
        for (const char* device : {"C:/models/aux.npy", "nul", "con/m.gguf"})
            TS_VERIFY_FAILS(checkOutputName(device, System::Windows), "device");
        for (const char* odd : {"C:/model:Q4_K_M.gguf", "a?.gguf", "m.gguf."})
            TS_VERIFY_FAILS(checkOutputName(odd, System::Windows), "neither hold");
        for (const char* usual : {"C:/a b/m.gguf", "..\\m.gguf", "//server/share/m.gguf", R"(\\?\C:\m.gguf)",
                                  R"(\\?\UNC\server\share\m.gguf)", "."})
            TS_VERIFY_OK(checkOutputName(usual, System::Windows));
        TS_VERIFY_OK(checkOutputName("aux:1.", System::Linux));
    }

    void aStrangersPathStaysInItsFolder() {
        for (const char* path : {"../a", "a/../../b", "..\\a", "a\\..\\..\\b", "/etc/a", "\\\\server\\a"})
            QVERIFY2(!staysInFolder(path), path);
        QVERIFY(staysInFolder("a/b..c/d"));
        QCOMPARE(staysInFolder("C:/a"), !isWindows);
    }

    void aFileLinkKeepsDriveAndServer() {
        for (const char* link : {"file:///C:/a%20b/m.gguf", "file://C:/a b/m.gguf", "FILE:///C:\\a b\\m.gguf",
                                 "file:///C%3A/a%20b/m.gguf", "file://localhost/C:/a%20b/m.gguf"})
            QCOMPARE(pathOfFileLink(link, System::Windows), "C:/a b/m.gguf");
        QCOMPARE(pathOfFileLink("file://nas/models/m.gguf", System::Windows), "//nas/models/m.gguf");
        QCOMPARE(pathOfFileLink("file:///C:/m.gguf", System::Linux), "/C:/m.gguf");
    }

    void aSplitModelOpensByEachSpellingOfThisSystem() {
        const Sandbox sandbox;
        const QString first = sandbox.write("für a/m-Q8_0-00001-of-00002.gguf",
                                            GgufBuilder().shard(0, 2, 2).filled("a", {2}, "F32").build());
        sandbox.write("für a/m-Q8_0-00002-of-00002.gguf", GgufBuilder().shard(1, 2, 2).filled("b", {2}, "F32").build());
        const QString native = QDir::toNativeSeparators(first);
        const QString folder = QDir::toNativeSeparators(sandbox.path("für a"));
        for (const QString& spelling : {native, '"' + native + '"', QString(QUrl::fromLocalFile(first).toEncoded()),
                                        folder + ":Q8_0", folder + QDir::separator()}) {
            const Result<CheckpointPtr> model = Sandbox::open(spelling);
            TS_VERIFY_OK(model);
            QCOMPARE((*model)->tensors.size(), 2U);
            QCOMPARE((*model)->address, first);
        }
    }

    void aMissingPathOnADriveIsNoRepository() {
        if (!isWindows)
            QSKIP("only Windows has drives");
        for (const char* typed : {"C:\\absent\\model", "C:/absent", "c://absent", "absent\\model"})
            QVERIFY2(must(Location::parse(typed, {})).kind == Location::Kind::Path, typed);
        QCOMPARE(must(Location::parse("C:\\absent\\model", {})).path, "C:/absent/model");
        QVERIFY(QDir::isAbsolutePath(must(Location::parse("owner\\repo", {})).path));
        QCOMPARE(resolvedPath("C:\\absent\\..\\model"), "C:/model");
    }

    void aStoresFileIsKnownInAnyLetterCase() {
        if (!isWindows)
            QSKIP("letter case counts here");
        const Sandbox sandbox;
        const QString name = "ollama/blobs/sha256-" + QString(64, 'a');
        const QString blob = sandbox.write(name, modelNaming({"a"}));
        QCOMPARE(resolvedPath(blob.toUpper()), resolvedPath(blob));
        TS_VERIFY_CONTAINS(Sandbox::run({"edit", blob.toUpper(), "--set", "general.name=x", "--in-place"}).err,
                           "Ollama");
    }

    void theOtherProgramsFoldersAreThoseOfThisSystem() {
        const Sandbox sandbox;
        qunsetenv("XDG_CACHE_HOME");
        qunsetenv("OLLAMA_MODELS");
        const std::map<System, QString> llamaFolders = {{System::Linux, "home/.cache/llama.cpp"},
                                                        {System::Mac, "home/Library/Caches/llama.cpp"},
                                                        {System::Windows, "cache/llama.cpp"}};
        QStringList expected;
        for (const QString& folder : QStringList{"home/.cache/huggingface/hub", llamaFolders.at(thisSystem),
                                                 "home/.lmstudio/models", "home/.ollama/models"}) {
            sandbox.write(folder + "/keep", "");
            expected << sandbox.path(folder);
        }
        QStringList found;
        for (const ModelStore& store : modelStores({}))
            found << store.folder;
        QCOMPARE(found.mid(0, expected.size()), expected);
    }

    void aFolderMayNameAVariableAsWindowsDoes() {
        const Sandbox sandbox;
        qputenv("HF_HOME", "%LOCALAPPDATA%\\hf");
        QCOMPARE(Environment::hubHome(), isWindows ? sandbox.path("cache/hf") : "%LOCALAPPDATA%\\hf");
    }

    void aCommandIsQuotedForTheUsersShell() {
        const Sandbox sandbox;
        const QStringList words = {"info", "it's.gguf"};
        const QString forPowerShell = "tensorscope-cli info 'it''s.gguf'";
        const QString forPosix = "tensorscope-cli info 'it'\\''s.gguf'";
        QCOMPARE(commandLine(words), forPosix);
        qunsetenv("MSYSTEM");
        QCOMPARE(commandLine(words), isWindows ? forPowerShell : forPosix);
        qputenv("SHELL", "/usr/bin/pwsh");
        QCOMPARE(commandLine(words), forPowerShell);
    }

    void powerShellIsToldToRunAQuotedProgram() {
        QCOMPARE(commandLine(QStringList{"C:\\a b\\llama-server.exe", "-m", "-x.y"}, Shell::PowerShell),
                 "& 'C:\\a b\\llama-server.exe' -m '-x.y'");
    }

    void theProgramTakesAndPrintsAnyScript() {
        const Sandbox sandbox;
        const QString model = sandbox.write("模型 ü😀.gguf", modelNaming({"重み", "other"}));
        QProcess program;
        program.start(programPath("tensorscope-cli"), {"ls", model, "--match", "重み"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAllStandardError(), "");
        const QByteArray printed = program.readAllStandardOutput();
        QVERIFY(printed.contains("重み") && !printed.contains("other") && !printed.contains('\r'));
    }
};

TS_SUITE("habits", HabitsTest);

#include "habits_test.moc"
