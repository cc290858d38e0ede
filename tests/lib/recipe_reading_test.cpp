#include "support/sandbox.h"

#include <tensorscope/analysis/recipe.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

QString summaryOf(const Recipe& recipe) {
    QStringList words;
    for (const RecipeRule& rule : recipe.rules)
        words << fromUtf8(rule.pattern) + '=' + fromUtf8(rule.type->name);
    if (recipe.command && recipe.command->preset)
        words << fromUtf8(recipe.command->preset->name);
    return words.join(' ');
}

void addText(const char* name, const QByteArray& text, const QString& preset) {
    QTest::newRow(name) << text << (R"(blk\.(0|1)\.up=Q4_K down$=Q6_K )" + preset).trimmed();
}

} // namespace

/// Recipes as people publish them.
class RecipeReadingTest : public QObject {
    Q_OBJECT

private slots:

    void theRulesAndThePresetAreFound_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("summary");
        const QByteArray up = R"(blk\.(0|1)\.up=q4_K)";
        const QByteArray down = "down$=q6_K";
        const QByteArray lines = up + '\n' + down + '\n';
        const QByteArray flags = "--tensor-type '" + up + "' --tensor-type '" + down + '\'';
        const QByteArray run = "\nllama-quantize --custom-q \"$custom\" in.gguf out.gguf Q8_0\n";
        addText("semicolons", up + "; " + down, {});
        addText("a title", "My mix\n\n" + lines, {});
        addText("flags alone", flags, {});
        addText("a command", "./build/bin/llama-quantize " + flags + " in.gguf out.gguf q4_k_m 8", "Q4_K_M");
        addText("no output", "llama-quantize " + flags + " in.gguf 7 8", "Q8_0");
        addText("a prompt and a wrapper", "$ numactl -N 0 \\\n  llama-quantize " + flags + " \\\n a b Q8_0 | tee log",
                "Q8_0");
        addText("PowerShell", ".\\llama-quantize.exe `\r\n " + flags + " `\r\n C:\\a.gguf b.gguf Q8_0", "Q8_0");
        addText("a model card", "Here's how:\n```bash\nllama-quantize " + flags + " a b Q8_0\n```\nEnjoy", "Q8_0");
        addText("variables", "Q=./quantize\nT=${1:-Q5_K_S}\nchmod +x $Q\n\"$Q\" " + flags + " $IN $OUT $T", "Q5_K_S");
        addText("a tidied list",
                "#!/usr/bin/env bash\ncustom=\"\n# it's the experts\n" + lines +
                    "\"\ncustom=$(\n  echo \"$custom\" | grep -v '^#' | \\\n  sed -Ez 's:\\n+:,:g;s:,$::'\n)" + run,
                "Q8_0");
        addText("a list alone", "custom=\"\n" + lines + "\"\n", {});
        addText("a list in two steps", "custom='" + up + "'\ncustom+=\"," + down + '"' + run, "Q8_0");
        addText("a here-document", "custom=$(cat <<'END'\n" + lines + "END\n)" + run, "Q8_0");
        addText("a written file", "cat > r.txt <<EOF\n" + lines + "EOF\nllama-quantize --tensor-type-file r.txt a b 7",
                "Q8_0");
        addText("an array", "args=(\n # why (really)\n " + flags + "\n)\nllama-quantize \"${args[@]}\" a b Q8_0",
                "Q8_0");
        addText("a function", "q() {\n llama-quantize " + flags + " a b \"$1\"\n}\necho quantize a b 2\nq Q8_0",
                "Q8_0");
        addText("eval", "C=\"llama-quantize " + flags + " a b 7\"\neval $C", "Q8_0");
        addText("flags from sed", "R=\"" + lines + "\"\nquantize $(echo \"$R\" | sed 's/^/--tensor-type /') a b 7",
                "Q8_0");
        addText("a comment in a command", "llama-quantize " + flags + " `# why` \\\n a b 7", "Q8_0");
        addText("a log beside it", "```\nit's a log\n```\n```sh\nllama-quantize " + flags + " a b 7\n```", "Q8_0");
        addText("in a sentence", "Made with `llama-quantize " + flags + " a b 7`, it's good.", "Q8_0");
        addText("a loop",
                "rules=('" + up + "' '" + down +
                    "')\nfor r in \"${rules[@]}\"; do args+=(--tensor-type \"$r\"); done\n"
                    "llama-quantize \"${args[@]}\" a b Q8_0",
                "Q8_0");
    }

    void theRulesAndThePresetAreFound() {
        QFETCH(QByteArray, text);
        const Result<Recipe> recipe = readRecipe(viewOf(text));
        TS_VERIFY_OK(recipe);
        QTEST(summaryOf(*recipe), "summary");
    }

    void aRuleKeepsItsLineInAScript() {
        const Recipe recipe =
            must(readRecipe("c=\"\n# b=q8_0\na=q4_0\nb=q8_0\n\"\nllama-quantize --custom-q \"$c\" i o 7"));
        QCOMPARE(recipe.rules.at(1).line, 4);
    }

    void aLoopRepeatsItsBody() {
        const Recipe recipe =
            must(readRecipe("A=\nfor i in {1..2} 7; do\n A=\"$A --tensor-type b.$i=q4_0\"\ndone\nquantize $A i o 7"));
        QCOMPARE(summaryOf(recipe), "b.1=Q4_0 b.2=Q4_0 b.7=Q4_0 Q8_0");
    }

    void aValueThatDependsOnAConditionIsPointedOut() {
        const Recipe recipe = must(readRecipe("T=q8_0\nif x; then T=q4_0; fi\nquantize --tensor-type a=$T i o 7"));
        QCOMPARE(summaryOf(recipe), "a=Q8_0 Q8_0");
        TS_VERIFY_CONTAINS(recipe.warnings.join(' '), "may change T");
    }

    void aScriptIsNeverRun() {
        const Sandbox sandbox;
        const QString touch = "touch " + sandbox.path("ran");
        const QString script = touch + "\nx=$(" + touch + ")\nllama-quantize --tensor-type a=q4_0 i o 7";
        QCOMPARE(summaryOf(must(readRecipe(script.toStdString()))), "a=Q4_0 Q8_0");
        QVERIFY(!QFile::exists(sandbox.path("ran")));
    }

    void aFileOfRulesIsReadOnlyBesideTheScript() {
        const Sandbox sandbox;
        const QString elsewhere = sandbox.write("other/rules.txt", "a=q4_0");
        const std::string script = "llama-quantize --tensor-type-file " + elsewhere.toStdString() + " i o 7";
        TS_VERIFY_FAILS(readRecipe(script), "rules.txt");
        TS_VERIFY_FAILS(readRecipe(script, sandbox.path("here")), "rules.txt");
        sandbox.write("here/rules.txt", "b=q4_0");
        QCOMPARE(summaryOf(must(readRecipe(script, sandbox.path("here")))), "b=Q4_0 Q8_0");
    }

    void whatCannotBeReadIsNamed() {
        TS_VERIFY_FAILS(readRecipe("llama-quantize --custom-q \"$mine\" i o 7"), "$mine");
        TS_VERIFY_FAILS(readRecipe("llama-quantize --output-tensor-type q9 i o 7"), "q9");
        TS_VERIFY_FAILS(readRecipe("#!/bin/sh\nls"), "no rules");
        TS_VERIFY_FAILS(readRecipe("a=q4_0\nb q4_0"), "Line 2");
    }

    void aVariableThatKeepsDoublingMeetsALimit() {
        const QByteArray script = "a=\"x\"\n" + QByteArray("a=$a$a\n").repeated(80);
        TS_VERIFY_CODE(readRecipe(viewOf(script)), ErrorCode::OverLimit);
        TS_VERIFY_FAILS(readRecipe("#!/bin/sh\nf() { f; }\nf"), "no rules");
    }
};

TS_SUITE("recipe_reading", RecipeReadingTest);

#include "recipe_reading_test.moc"
