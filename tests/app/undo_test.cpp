#include "gui/document/hybrid_draft.h"
#include "gui/document/metadata_draft.h"
#include "gui/document/recipe_draft.h"
#include "support/two_quants.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// The drafts of a document: metadata, hybrid and recipe.
class UndoTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TwoQuants> m_rig;
    std::unique_ptr<WindowDriver> m_ui;

    MetadataDraft& metadata() const { return m_ui->document().part<MetadataDraft>(); }

    HybridDraft& hybrid() const { return m_ui->document().part<HybridDraft>(); }

    QString valueOf(const std::string& key) const { return fromUtf8(metadata().rowOf(key)->entry.value.string()); }

    void startHybrid() const {
        m_ui->showTab("Hybrid");
        m_ui->addDonor("Q2_K");
    }

    QPlainTextEdit* showRecipe() const {
        m_ui->showTab("Recipe");
        auto* rules = m_ui->find<QPlainTextEdit>("Rules");
        std::ignore = QTest::qWaitFor([&] { return !rules->toPlainText().isEmpty(); }, 30000);
        return rules;
    }

private slots:

    void init() {
        m_rig = std::make_unique<TwoQuants>();
        m_ui = std::make_unique<WindowDriver>(m_rig->sandbox);
        m_ui->open("owner/small:Q8_0");
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
    }

    void aMetadataEditIsUndoneAndRedone() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_ui->press("Ctrl+Z");
        QCOMPARE(valueOf("general.name"), QString("Small"));
        m_ui->press("Ctrl+Shift+Z");
        TS_VERIFY_CONTAINS(m_ui->rowsOf("Metadata"), "general.name|string|Renamed|");
    }

    void paintingIsUndoneStrokeByStroke() {
        startHybrid();
        m_ui->drag(4, 4);
        m_ui->drag(9, 9);
        QCOMPARE(hybrid().request().takes.size(), 2U);
        m_ui->press("Ctrl+Z");
        QCOMPARE(m_ui->rowsOf("Rules"), QString("Q2_K|1|202 kB|^blk\\.0\\.ffn_down_exps\\.weight$|\n"));
        m_ui->press("Ctrl+Y");
        QCOMPARE(hybrid().request().takes.size(), 2U);
    }

    void aTypedRuleIsUndoneFromItsField() {
        startHybrid();
        m_ui->type("Regex", "exps", true);
        m_ui->press("Ctrl+Z");
        QCOMPARE(hybrid().request().takes.size(), 0U);
    }

    void typingInARecipeIsOneStep() {
        QPlainTextEdit* rules = showRecipe();
        const QString own = rules->toPlainText();
        rules->setFocus();
        QTest::keyClicks(rules, "#abc");
        m_ui->press("Ctrl+Z");
        QCOMPARE(rules->toPlainText(), own);
        m_ui->press("Ctrl+Shift+Z");
        TS_VERIFY_CONTAINS(rules->toPlainText(), "#abc");
    }

    void undoShowsTheViewThatItChanges() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_ui->press("Ctrl+1");
        m_ui->press("Ctrl+Z");
        QCOMPARE(m_ui->front().modelPage()->viewId(), QString(MetadataDraft::viewId));
    }

    void undoActsOnlyOnTheTabInFront() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "First");
        const MetadataDraft& first = metadata();
        m_ui->open("owner/small:Q2_K");
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Second");
        m_ui->press("Ctrl+Z");
        m_ui->press("Ctrl+Z");
        QCOMPARE(metadata().edits().size(), 0U);
        QCOMPARE(first.edits().size(), 1U);
    }

    void aFieldUndoesItsOwnTypingFirst() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_ui->type("Search keys and values", "gen");
        m_ui->press("Ctrl+Z");
        QCOMPARE(m_ui->find<QLineEdit>("Search keys and values")->text(), QString());
        QCOMPARE(metadata().edits().size(), 1U);
    }

    void typedTextWaitsWhileAnotherKeyIsLookedUp() {
        m_ui->showTab("Metadata");
        m_ui->clickRow("Metadata", "tokenizer.chat_template");
        m_ui->click("Edit");
        m_ui->find<QPlainTextEdit>("Value")->setPlainText("half done");
        m_ui->clickRow("Metadata", "general.name");
        QCOMPARE(m_ui->document().unsavedWork().size(), 1);
        m_ui->clickRow("Metadata", "tokenizer.chat_template");
        QCOMPARE(m_ui->find<QPlainTextEdit>("Value")->toPlainText(), QString("half done"));
    }

    void aKeyIsAddedOnlyWithAValueOfItsType() {
        m_ui->showTab("Metadata");
        m_ui->click("Add key…");
        m_ui->type("New key", "general.name");
        m_ui->type("New value", "Other", true);
        TS_TRY_SHOWS(*m_ui, "is there already");
        m_ui->type("New value", {});
        m_ui->type("New key", "my.count", true);
        QVERIFY(metadata().edits().empty());
        m_ui->choose("Type", "u16");
        m_ui->type("New value", "70000", true);
        QVERIFY(metadata().edits().empty());
        m_ui->type("New value", "7", true);
        TS_VERIFY_CONTAINS(m_ui->rowsOf("Metadata"), "my.count|u16|7");
    }

    void typedTextReturnsWithItsKey() {
        TS_VERIFY_OK(metadata().apply({.key = "my.key", .text = "a"}));
        metadata().setTypedText("my.key", "half done");
        m_ui->press("Ctrl+Z");
        QCOMPARE(m_ui->document().unsavedWork().size(), 0);
        m_ui->press("Ctrl+Shift+Z");
        QCOMPARE(metadata().typedText("my.key"), QString("half done"));
    }

    void savingWarnsOfTextThatIsNotApplied() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        metadata().setTypedText("tokenizer.chat_template", "half done");
        m_ui->click("Save as…");
        QCOMPARE(m_ui->find<Notice>("Notes")->severity(), Severity::Warning);
    }

    void enterAppliesAValueOfOneLine() {
        m_ui->showTab("Metadata");
        m_ui->clickRow("Metadata", "general.name");
        m_ui->click("Edit");
        QTest::keyClicks(m_ui->find<QPlainTextEdit>("Value"), "Renamed");
        m_ui->press("Return");
        QCOMPARE(valueOf("general.name"), QString("Renamed"));
    }

    void aRemovedKeyStaysStruckThroughAndIsListedBeforeSaving() {
        m_ui->showTab("Metadata");
        m_ui->clickRow("Metadata", "general.name");
        m_ui->click("Remove");
        const QModelIndex current = m_ui->find<QTableView>("Metadata")->currentIndex();
        QCOMPARE(current.data().toString(), QString("general.name"));
        QVERIFY(current.data(Qt::FontRole).value<QFont>().strikeOut());
        QCOMPARE(m_ui->focusName(), QString("Metadata"));
        m_ui->click("Save as…");
        TS_TRY_VERIFY(m_ui->find<QLabel>("Cost")->text().startsWith("1 change, "));
    }

    void theCommandOfAnEditedThenRemovedKeyOnlyRemovesIt() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_ui->click("Remove");
        m_ui->click("Save as…");
        m_ui->click("Copy as Command");
        TS_VERIFY_CONTAINS(QApplication::clipboard()->text(), ".gguf --remove general.name -o ");
    }

    void savedEditsAreUnsavedAgainIfTheirJobIsCancelled() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_rig->stallAfterAThird();
        m_ui->click("Save as…");
        m_ui->click("Start");
        QCOMPARE(m_ui->document().unsavedWork().size(), 0);
        TS_TRY_SHOWS(*m_ui, "Trying again");
        m_ui->click("Cancel");
        m_ui->click("Cancel and delete");
        TS_TRY_COMPARE(m_ui->document().unsavedWork().size(), 1);
    }

    void editsWhoseJobFailedAreUnsavedAndCancellingItAsks() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_ui->click("Save as…");
        m_ui->find<QPushButton>("Start");
        m_rig->sandbox.write("out/m-Q8_0-edited.gguf", "in the way");
        m_ui->click("Start");
        QCOMPARE(metadata().fate(), Fate::Pending);
        TS_TRY_COMPARE(metadata().fate(), Fate::Unwritten);
        QCOMPARE(m_ui->document().unsavedWork().size(), 1);
        m_ui->click("Cancel");
        QVERIFY(WindowDriver::isAsking());
    }

    void editsAreWrittenOnceTheirJobIsDone() {
        m_ui->showTab("Metadata");
        m_ui->editValue("general.name", "Renamed");
        m_ui->click("Save as…");
        m_ui->click("Start");
        TS_TRY_COMPARE(metadata().fate(), Fate::Written);
        QVERIFY(!m_rig->sandbox.read("out/m-Q8_0-edited.gguf").isEmpty());
    }

    void rulesComeBackWhenTheOneThatCoveredThemGoes() {
        startHybrid();
        m_ui->drag(4, 4);
        m_ui->type("Regex", ".*", true);
        TS_TRY_VERIFY(hybrid().isIdle(1));
        m_ui->clickRow("Rules", "Q2_K");
        m_ui->click("Remove rule");
        TS_TRY_VERIFY(hybrid().isReady());
        QCOMPARE(hybrid().finalRequest().takes.at(0).pattern, std::string(R"(^blk\.0\.ffn_down_exps\.weight$)"));
    }

    void aBadRegexStaysInItsFieldAndMakesNoRule() {
        startHybrid();
        m_ui->type("Regex", "ffn_(up", true);
        m_ui->find<Notice>("Refusal");
        QCOMPARE(m_ui->find<QLineEdit>("Regex")->text(), QString("ffn_(up"));
        QCOMPARE(hybrid().request().takes.size(), 0U);
    }

    void aDonorOfAnotherArchitectureIsRefusedAtOnce() {
        const QByteArray other = GgufBuilder().text("general.architecture", "mamba").filled("w", {32}, "F32").build();
        m_ui->showTab("Hybrid");
        m_ui->type("Add a donor", m_rig->sandbox.write("other.gguf", other), true);
        TS_VERIFY_CONTAINS(m_ui->find<Notice>("Refusal")->message(), "mamba");
        QCOMPARE(hybrid().models().size(), 1U);
    }

    void aDonorGoesWithItsRulesAndComesBackWithThem() {
        startHybrid();
        m_ui->drag(4, 4);
        m_ui->click("Remove this donor and its rules");
        QCOMPARE(m_ui->rowsOf("Rules"), QString());
        m_ui->press("Ctrl+Z");
        QCOMPARE(hybrid().request().takes.size(), 1U);
    }

    void aSecondDonorDoesNotDisplaceOneThatIsOpening() {
        m_rig->hub.setDelay(std::chrono::milliseconds(200));
        m_ui->showTab("Hybrid");
        m_ui->choose("Add a donor", "Q2_K");
        m_ui->type("Add a donor", m_rig->sandbox.write("m-Q4_K.gguf", smallMoe("Q4_K", 0, 3, 600).build()), true);
        TS_TRY_COMPARE(hybrid().models().size(), 3U);
    }

    void convertingARecipeKeepsItsSizeAndCanBeUndone() {
        QPlainTextEdit* rules = showRecipe();
        const RecipeDraft& recipe = m_ui->document().part<RecipeDraft>();
        rules->setPlainText("up_exps=q2_k");
        TS_TRY_VERIFY(recipe.preview().model.get() != &m_ui->document().model());
        const CheckpointPtr edited = recipe.preview().model;
        m_ui->choose("The program that will read the rules", "ik_llama.cpp --custom-q");
        TS_TRY_VERIFY(recipe.preview().model != edited);
        QCOMPARE(totalsOf(*recipe.preview().model).bytes, totalsOf(*edited).bytes);
        m_ui->press("Ctrl+Z");
        QCOMPARE(rules->toPlainText(), QString("up_exps=q2_k"));
    }
};

TS_SUITE("undo", UndoTest);

#include "undo_test.moc"
