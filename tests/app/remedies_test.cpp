#include "cli/remedies.h"
#include "gui/widgets/remedies.h"
#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/io/local_file.h>

#include <QDirIterator>
#include <QRegularExpression>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

const QRegularExpression flag(R"((^|\s)(--[a-z]|-o\b))");
const QRegularExpression menu(R"(\b(File|Edit|View|Tools|Help) >)");

QString sourceText(const QString& path) {
    return fromUtf8(viewOf(must(readWholeFile(path))));
}

/// The texts that the library's source hands to the translator.
QStringList libraryMessages() {
    static const QRegularExpression call("Tr::tr\\(\\s*((?:\"(?:[^\"\\\\]|\\\\.)*\"\\s*)+)");
    QStringList messages;
    QDirIterator files(TENSORSCOPE_SOURCE_DIR "/lib", {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext())
        for (const QRegularExpressionMatch& match : call.globalMatch(sourceText(files.next())))
            messages << match.captured(1);
    return messages;
}

} // namespace

class RemediesTest : public QObject {
    Q_OBJECT

private slots:

    void theLibraryNamesNoFlagAndNoMenu() {
        const QStringList messages = libraryMessages();
        QVERIFY(messages.size() > 100);
        // Those that speak of llama-quantize name its flags.
        const QRegularExpression ownWords(R"(\A(?s)(?!.*llama-quantize))");
        QCOMPARE(messages.filter(flag).filter(ownWords), QStringList());
        QCOMPARE(messages.filter(menu), QStringList());
        // The one command whose name is no everyday word.
        QCOMPARE(messages.filter("splice"), QStringList());
    }

    void eachProgramWordsEachRemedyInItsOwnTerms() {
        for (const Remedy remedy :
             {Remedy::Replace, Remedy::AddMissing, Remedy::SaveToFolder, Remedy::GiveToken, Remedy::EncodeFont,
              Remedy::MergeShards, Remedy::StoredValues, Remedy::Repair, Remedy::NameOrigin, Remedy::AllowRevert,
              Remedy::KeepEdits, Remedy::RepairElsewhere, Remedy::SaveCopy, Remedy::RestoreHeader}) {
            const QString onTerminal = cli::adviceFor(remedy);
            const QString inWindow = gui::adviceFor(remedy);
            QVERIFY2(!onTerminal.isEmpty() && !onTerminal.contains(menu), qPrintable(onTerminal));
            QVERIFY2(!inWindow.isEmpty() && !inWindow.contains(flag), qPrintable(inWindow));
        }
    }

    void theCommandLineAddsItsRemedy_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* name, const char* command, Remedy remedy) {
            QTest::newRow(name) << command << cli::adviceFor(remedy);
        };
        row("an existing map", "map @small.gguf -o @taken", Remedy::Replace);
        row("an existing subset", "get @small.gguf --all -o @taken", Remedy::Replace);
        row("only missing tensors", "splice @small.gguf --take @large.gguf blk.3 --dry-run", Remedy::AddMissing);
        row("some missing tensors", "splice @small.gguf --take @large.gguf blk --dry-run", Remedy::AddMissing);
        row("a gated repository", "info gated/repo", Remedy::GiveToken);
        row("a font", "info @font.otf", Remedy::EncodeFont);
        row("joined shards", "check @joined.gguf", Remedy::MergeShards);
    }

    void theCommandLineAddsItsRemedy() {
        QFETCH(QString, command);
        QFETCH(QString, advice);
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        sandbox.write("small.gguf", smallMoe("Q4_K", 0, 3).build());
        sandbox.write("large.gguf", smallMoe("Q4_K", 0, 4).build());
        sandbox.write("taken", "text");
        sandbox.write("font.otf", "OTTO");
        const QByteArray firstShard = GgufBuilder().shard(0, 2, 2).filled("a", {8}, "F32").build();
        const QByteArray secondShard = GgufBuilder().shard(1, 2, 2).filled("b", {8}, "F32").build();
        sandbox.write("joined.gguf", firstShard + secondShard);

        const CommandResult result = Sandbox::run(command.split(' ').replaceInStrings("@", sandbox.path("") + '/'));
        TS_VERIFY_CONTAINS(result.out + result.err, advice);
    }

    void theManualListsEachKindOfProblemWithItsSeverity() {
        const QString manual = sourceText(TENSORSCOPE_SOURCE_DIR "/docs/problems.md");
        const std::vector<ProblemKind> kinds = allProblemKinds();
        for (const ProblemKind kind : kinds) {
            const Severity severity = Problem::of(kind, {}).severity;
            const QString row = fillIn("| `%1` | %2 |", problemKindName(kind), severityName(severity));
            QVERIFY2(kind == ProblemKind::Other || manual.contains(row), qPrintable(row));
        }
        // A kind that the manual has and the library lacks would have been renamed.
        QCOMPARE(size_t(manual.count("\n| `")), kinds.size() - 1);
    }
};

TS_SUITE("remedies", RemediesTest);

#include "remedies_test.moc"
