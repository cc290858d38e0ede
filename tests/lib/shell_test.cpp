#include "support/sandbox.h"

#include <tensorscope/core/shell.h>

#include <QProcess>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

const QStringList awkwardWords = {
    "plain", "two words", "it's", "a\"b", "^blk\\.(1|2)\\.ffn_.*=CPU", "$HOME", "`x`", "a,b", "100%", "a;b&c", "", "*"};

/// Words are parted by bars, and commands by slashes.
QString split(const QString& text, Shell shell) {
    QStringList commands;
    for (const ShellWords& words : must(splitCommands(text, shell)))
        commands << textsOf(words).join('|');
    return commands.join(" / ");
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:

    void aRealShellGetsTheWordsAsTheyWere() {
        TS_NEEDS_UNIX();
        QProcess shell;
        shell.start("sh", {"-c", commandLine(QStringList{"printf", "%s\\n"} + awkwardWords, Shell::Posix)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()), awkwardWords.join('\n') + '\n');
    }

    void whatIsQuotedForAShellSplitsBack() {
        for (const Shell shell : allShells)
            QCOMPARE(split(commandLine(awkwardWords, shell), shell), awkwardWords.join('|'));
    }

    void pastedWordsAreWrittenAsTheyWereTyped() {
        const QString line = "A=\"a b\" ~/x $HOME/y ${PORT} \"$KEY\" '$not' $(ls | wc -l) <your key> a\\ b \"\"";
        QCOMPARE(commandLine(must(splitCommands(line + " \\\n", Shell::Posix)).front(), Shell::Posix), line);
        const ShellWords fromWindows = must(splitCommands("a.exe ^\n C:\\x", Shell::Posix)).front();
        QCOMPARE(commandLine(fromWindows, Shell::Posix), "a.exe 'C:\\x'");
    }

    void windowsShellsGetTheirOwnQuotes() {
        const QStringList words = {"C:\\m\\a.gguf", "CUDA0,CUDA1", "it's", "C:\\my dir\\", "%PATH%"};
        QCOMPARE(commandLine(words, Shell::PowerShell), "C:\\m\\a.gguf 'CUDA0,CUDA1' 'it''s' 'C:\\my dir\\' '%PATH%'");
        QCOMPARE(commandLine(words, Shell::Cmd),
                 "C:\\m\\a.gguf \"CUDA0,CUDA1\" \"it's\" \"C:\\my dir\\\\\" \"\"^%\"PATH\"^%\"\"");
    }

    void pastedTextIsReadAsItsShellWould_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("continued") << "a -b \\\n   -c 1 \\ \r\n 2"
                                   << "a|-b|-c|1|2";
        QTest::newRow("cmd") << "a.exe ^\n -m C:\\x\\y.gguf ^\n -ot \"a|b\""
                             << "a.exe|-m|C:\\x\\y.gguf|-ot|a|b";
        QTest::newRow("powershell") << ".\\a `\n -m 'D:\\x y'"
                                    << ".\\a|-m|D:\\x y";
        QTest::newRow("windows path") << "a.exe -m C:\\x\\y"
                                      << "a.exe|-m|C:\\x\\y";
        QTest::newRow("backslashes") << "a b\\.c \"d\\.e\" 'f\\.g'"
                                     << "a|b.c|d\\.e|f\\.g";
        QTest::newRow("several") << "cd x && a -c 1 2>&1 | tee log; b > out"
                                 << "cd|x / a|-c|1 / tee|log / b";
        QTest::newRow("comments") << "# it's mine\n\na -c 1 # -c 2"
                                  << "a|-c|1";
        QTest::newRow("hash in quotes") << "a -p 'issue #1' -c 2"
                                        << "a|-p|issue #1|-c|2";
        QTest::newRow("fenced") << "```bash\na -c 1\n```"
                                << "a|-c|1";
        QTest::newRow("a flag on each line") << "a\n  -c 1\n  # why\n  -d 2"
                                             << "a|-c|1|-d|2";
        QTest::newRow("a line commented out") << "a -b \\\n # -c 1 \\\n -d \\ # why\n 2 # so \\\n -e\nf"
                                              << "a|-b|-d|2|-e / f";
        QTest::newRow("a word continued") << "a \"b\\\nc\" d\\\ne\\\n-f"
                                          << "a|bc|de|-f";
        QTest::newRow("placeholders") << "a -k <your-key> -c 1 <in >out"
                                      << "a|-k|<your-key>|-c|1";
        QTest::newRow("substitution") << "a -t $(echo $(nproc) | cat) -c 1"
                                      << "a|-t|$(echo $(nproc) | cat)|-c|1";
        QTest::newRow("typographic") << "a\u00A0-ot \u201Cb c\u201D"
                                     << "a|-ot|b c";
    }

    void pastedTextIsReadAsItsShellWould() {
        QFETCH(QString, text);
        QTEST(split(text, Shell::Posix), "words");
    }

    void anOpenQuoteIsRefused() { TS_VERIFY_CODE(splitCommands("a -ot 'b", Shell::Posix), ErrorCode::Usage); }

    void shellsAreKnownByTheirPrograms() {
        QCOMPARE(shellNamed("/usr/bin/zsh"), Shell::Posix);
        QCOMPARE(shellNamed("C:\\bin\\PWSH.exe"), Shell::PowerShell);
        QVERIFY(!shellNamed("python"));
    }
};

TS_SUITE("shell", ShellTest);
#include "shell_test.moc"
