#include "support/publisher.h"

#include <tensorscope/model/derivation.h>

#include <QDir>

using namespace tensorscope;
using namespace tensorscope::test;

class MixCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    /// `words` are parted by spaces, and `~` in them is the sandbox.
    CommandResult run(const QString& words) const {
        QStringList arguments = words.split(' ');
        return Sandbox::run(arguments.replaceInStrings("~/", m_sandbox->path("") + '/'));
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
        Publisher().publish(*m_hub);
    }

    void aMixHasTheSizeAndTheSourcesBytes() {
        const CommandResult result = run("mix owner/repo --size 500000 -o ~/mix.gguf --json");
        QVERIFY2(result.status == 0, qPrintable(result.err));
        const qsizetype size = m_sandbox->read("mix.gguf").size();
        QVERIFY(size <= 500'000 && size >= 495'000);
        QVERIFY(result.json()["sampled_bytes"].toUnsigned() > 0U);

        const CheckpointPtr mix = must(Sandbox::open(m_sandbox->path("mix.gguf")));
        QCOMPARE(derivationOf(*mix), Derivation::Hybrid);
        const std::map<QString, QByteArray> files = Publisher().files();
        for (const Tensor& tensor : mix->tensors) {
            const QString type = result.json()["types"][tensor.name].text();
            QCOMPARE(type, tensor.typeLabel());
            const CheckpointPtr source = modelOf(files.at(fillIn("m-%1.gguf", type == "F32" ? "F16" : type)));
            QVERIFY(storedBytesOf(*mix, tensor.name) == storedBytesOf(*source, tensor.name));
        }
    }

    void shardsTogetherStayWithinTheSize() {
        QCOMPARE(run("mix owner/repo --size 500000 --split-size 50K -o ~/out/mix.gguf").status, 0);
        qsizetype size = 0;
        for (const QString& name : m_sandbox->list("out"))
            size += m_sandbox->read("out/" + name).size();
        QVERIFY(m_sandbox->list("out").size() > 5 && size <= 500'000);
    }

    void bitsPerWeightAreABudget() {
        QCOMPARE(run("mix owner/repo --bpw 6,25 -o ~/mix.gguf").status, 0);
        const double bits = totalsOf(*must(Sandbox::open(m_sandbox->path("mix.gguf")))).bitsPerWeight();
        QVERIFY(bits <= 6.25 && bits > 6.18);
    }

    void aDryRunSaysTheCostAndItsPlanBuildsTheSame() {
        const CommandResult dry = run("mix owner/repo --bpw 6 -o ~/planned.gguf --dry-run --save-plan ~/plan.json");
        TS_VERIFY_CONTAINS(dry.err, "The sample downloads");
        TS_VERIFY_CONTAINS(dry.out, "Estimated harm");
        QVERIFY(!dry.out.contains("KL") && !QFile::exists(m_sandbox->path("planned.gguf")));
        QCOMPARE(run("run ~/plan.json").status, 0);
        const CommandResult built = run("mix owner/repo --bpw 6 -o ~/built.gguf --json");
        QCOMPARE(built.json()["sampled_bytes"].toUnsigned(), 0U);
        QVERIFY(m_sandbox->read("planned.gguf") == m_sandbox->read("built.gguf"));
    }

    void noSampleGivesTheFirstAnswer() {
        const CommandResult result = run("mix owner/repo --bpw 6 --sample 0 --dry-run --json");
        QCOMPARE(result.json()["sampled_bytes"].toUnsigned(), 0U);
        TS_VERIFY_CONTAINS(result.err, "type and role alone");
    }

    void pinsReachTheRecipe() {
        QCOMPARE(
            run("mix owner/repo --bpw 7 --take owner/repo:F16 ^output.weight --dry-run --save-recipe ~/r.txt").status,
            0);
        TS_VERIFY_CONTAINS(QString(m_sandbox->read("r.txt")), R"(output\.weight$=f16)");
    }

    void anEarlierMixInTheFolderIsNoSource() {
        Publisher().publish(*m_sandbox);
        QCOMPARE(run("mix ~/repo --bpw 6 -o ~/repo/first.gguf").status, 0);
        const CommandResult second = run("mix ~/repo --bpw 6 -o ~/repo/second.gguf");
        TS_VERIFY_CONTAINS(second.err, "first.gguf is left out");
        QVERIFY(m_sandbox->read("repo/first.gguf") == m_sandbox->read("repo/second.gguf"));
    }

    void aSourceIsNeverTheOutput() {
        Publisher().publish(*m_sandbox);
        for (const QString name : {"repo/m-Q5_0.gguf", "repo/m-F16.gguf", "repo/imatrix.gguf"}) {
            const QByteArray before = m_sandbox->read(name);
            QVERIFY(run("mix ~/repo --bpw 5 --force -o ~/" + name).status != 0);
            QVERIFY(m_sandbox->read(name) == before);
        }
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        QTest::newRow("no budget") << "--dry-run"
                                   << "Give one budget";
        QTest::newRow("two budgets") << "--dry-run --size 1G --bpw 4"
                                     << "Give one budget";
        QTest::newRow("too small") << "--dry-run --size 1K"
                                   << "The smallest takes";
        QTest::newRow("small machine") << "--dry-run --ram 1M"
                                       << "is too large";
        QTest::newRow("recipe as output") << "--bpw 5 -o ~/x --save-recipe ~/x"
                                          << "same name";
        QTest::newRow("no number") << "--dry-run --bpw nan"
                                   << "not a number of bits";
        QTest::newRow("no program") << "--dry-run --bpw 5 --runtime x"
                                    << "ik_llama.cpp";
        QTest::newRow("no imatrix") << "--dry-run --bpw 5 --imatrix owner/repo:Q4_0"
                                    << "not an imatrix";
    }

    void aRefusalComesAfterItsCauseAndBeforeTheSample() {
        const QString wider = m_sandbox->write("wider.gguf", Publisher{.rows = 512}.model("Q8_0").build());
        const CommandResult tooSmall = run("mix ~/wider.gguf owner/repo --bpw 5 --dry-run");
        TS_VERIFY_CONTAINS(tooSmall.err, "m-Q4_0.gguf is left out");
        TS_VERIFY_CONTAINS(tooSmall.err, "There is only one source");
        const CommandResult taken = run("mix owner/repo --bpw 5 -o " + wider);
        TS_VERIFY_CONTAINS(taken.err, "already exists");
        QVERIFY(!taken.err.contains("The sample downloads"));
    }

    void mistakesAreNamed() {
        QFETCH(const QString, words);
        QFETCH(const QString, message);
        const CommandResult result = run("mix owner/repo " + words);
        QVERIFY(result.status != 0 && !result.err.contains("The sample downloads"));
        TS_VERIFY_CONTAINS(result.err, message);
    }

    void anImatrixIsToldByContent() {
        m_sandbox->write("notes.bin", patchyImatrix().old());
        const Json json = run("imatrix ~/notes.bin --json").json();
        QCOMPARE(json["datasets"].texts(), QStringList("wiki.txt"));
        QCOMPARE(json["tensors"].items()[4]["name"].text(), "blk.1.ffn_up_exps.weight");
        QCOMPARE(json["tensors"].items()[4]["uncovered"].items().front().toUnsigned(), 2U);
        TS_VERIFY_CONTAINS(run("check ~/notes.bin").out, "never ran: 2.");
        TS_VERIFY_CONTAINS(run("info ~/notes.bin").out, "matrix");
    }

    void aTruncatedImatrixIsNamedAndCostsOnlyItsWeighting() {
        for (const QByteArray& whole : {Publisher().imatrix().gguf(), Publisher().imatrix().old()}) {
            m_sandbox->write("cut.imatrix", whole.chopped(1000));
            TS_VERIFY_CONTAINS(run("mix owner/repo --bpw 6 --dry-run --imatrix ~/cut.imatrix").err,
                               "The imatrix has a fault.");
            const CommandResult diff =
                run("diff owner/repo:F16 owner/repo:Q4_0 --values --imatrix ~/cut.imatrix --json");
            TS_VERIFY_CONTAINS(diff.err, "The imatrix has a fault.");
            QCOMPARE(diff.out.count("\"rmse\""), 38);
        }
    }

    void aDiffIsWeighted() {
        const CommandResult result = run("diff owner/repo:F16 owner/repo:Q4_0 --values --imatrix owner/repo --json");
        QVERIFY2(result.out.contains(QRegularExpression(R"("weighted_error": ?0\.0\d)")), qPrintable(result.err));
    }
};

TS_SUITE("mix_cli", MixCliTest);
#include "mix_cli_test.moc"
