#include "gui/document/metadata_draft.h"
#include "support/mend_rig.h"
#include "support/window_driver.h"

#include <QTextBlock>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

class TokenizerWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_ui;

    void show(const ChatModel& model, const QString& page) const {
        m_ui->open(m_sandbox->write("m.gguf", model.build()));
        m_ui->showTab("Metadata");
        m_ui->showTab(page);
    }

    MetadataDraft& draft() const { return m_ui->document().part<MetadataDraft>(); }

    QPlainTextEdit* editor() const { return m_ui->find<QPlainTextEdit>("Template"); }

    QString draftTemplate() const { return fromUtf8(findString(draft().edited(), "tokenizer.chat_template")); }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_ui = std::make_unique<WindowDriver>(*m_sandbox);
    }

    void cleanup() {
        m_ui.reset();
        finishBackgroundWork();
        m_sandbox.reset();
    }

    void aSpecialTokenIsChosenFromTheListAndSavedInPlace() {
        show({.eos = 0, .layers = 1}, "Keys");
        TS_TRY_CONTAINS(m_ui->rowsOf("Metadata"), "0 \"a\"");
        m_ui->clickRow("Metadata", "tokenizer.ggml.eos_token_id");
        m_ui->click("Show in the vocabulary");
        m_ui->type("Search tokens", "IM_END");
        TS_TRY_COMPARE(m_ui->find<QLabel>("Matches")->text(), "1 of 8");
        m_ui->click("Use as \"End of text\"");
        TS_TRY_CONTAINS(m_ui->rowsOf("Special tokens"), "<|im_end|>");

        const uint64_t node = nodeOf(m_sandbox->path("m.gguf"));
        m_ui->click("Save in place");
        m_ui->click("Change the file");
        TS_TRY_COMPARE(findUnsigned(m_ui->document().model().metadata, "tokenizer.ggml.eos_token_id"), uint64_t(7));
        QVERIFY(m_sandbox->read("m.gguf") == ChatModel{.layers = 1}.build());
        QCOMPARE(nodeOf(m_sandbox->path("m.gguf")), node);
        QCOMPARE(m_ui->document().unsavedWork(), QStringList());
    }

    void aMarkersTypeIsMendedAndThatCanBeUndone() {
        show({.types = {1, 1, 1, 1, 1, 1, 3, 1}, .layers = 1}, "Vocabulary");
        TS_TRY_VERIFY(m_ui->shows("Tokenizer problems"));
        TS_TRY_COMPARE(m_ui->find<QLabel>("Chosen token")->text(), "7 \"<|im_end|>\"");
        m_ui->choose("Token type", "Control");
        TS_TRY_VERIFY(!m_ui->shows("Tokenizer problems"));
        m_ui->document().undoStack().undo();
        TS_TRY_VERIFY(m_ui->shows("Tokenizer problems"));
    }

    void aTemplatesFaultLeadsToItsLine() {
        show({.layers = 1}, "Chat template");
        TS_TRY_SHOWS(*m_ui, "Every delimiter and block is closed");
        QVERIFY(editor()->document()->firstBlock().layout()->formats().size() > 3);
        editor()->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor(), "  {% if a %}");
        QTest::keyClick(editor(), Qt::Key_Return);
        TS_TRY_SHOWS(*m_ui, "Line 4, column 3: This {% if %} is not closed");
        m_ui->click("Go to the line");
        QCOMPARE(editor()->textCursor().blockNumber(), 3);

        editor()->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor(), "{% endif %}");
        TS_TRY_SHOWS(*m_ui, "Every delimiter and block is closed");
        QTest::keyClick(editor(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(draftTemplate(), ChatModel().chatTemplate + "  {% if a %}\n  {% endif %}");
    }

    void typingIsKeptAcrossPagesAndLookingChangesNothing() {
        show({.chatTemplate = "{{ a }}\r\n{{ b }}", .layers = 1}, "Chat template");
        TS_TRY_SHOWS(*m_ui, "Every delimiter and block is closed");
        QCOMPARE(m_ui->document().unsavedWork(), QStringList());
        QTest::keyClicks(editor(), "mine");
        m_ui->showTab("Keys");
        TS_TRY_CONTAINS(m_ui->rowsOf("Metadata"), "Being edited");
        m_ui->showTab("Chat template");
        QVERIFY(editor()->toPlainText().startsWith("mine"));
        QCOMPARE(m_ui->document().unsavedWork().size(), 1);
        m_ui->click("Cancel");
        QCOMPARE(m_ui->document().unsavedWork(), QStringList());
    }

    void savingInPlaceWaitsForWhatIsTyped() {
        show({.layers = 1}, "Chat template");
        TS_VERIFY_OK(draft().apply({.key = "general.name", .text = "Mine"}));
        QTest::keyClicks(editor(), "mine");
        m_ui->click("Save in place");
        TS_TRY_SHOWS(*m_ui, "Apply or cancel what you typed");
        QVERIFY(!WindowDriver::isAsking());
    }

    void aTemplateComesFromAFileOrAModelAndOneThatDoesNotFitOffersTheCopy() {
        show({.layers = 1}, "Chat template");
        const QByteArray longer = QByteArray("{{ file }}\n").repeated(40);
        m_ui->click("Load from file…");
        m_ui->pickFile(m_sandbox->write("t.jinja", longer));
        TS_TRY_COMPARE(draftTemplate(), longer);
        TS_TRY_SHOWS(*m_ui, "longer than the room before the tensors");
        QVERIFY(!m_ui->shows("Save in place"));
        QVERIFY(m_ui->shows("Save as…"));

        QTest::keyClicks(editor(), "mine");
        const QString other =
            m_sandbox->write("other.gguf", ChatModel{.chatTemplate = "{{ other }}", .layers = 1}.build());
        m_ui->type("Take from another model", other, /*pressEnter=*/true);
        m_ui->click("Replace");
        TS_TRY_COMPARE(editor()->toPlainText(), "{{ other }}");
        m_ui->click("Revert");
        QCOMPARE(editor()->toPlainText(), ChatModel().chatTemplate);
    }
};

TS_SUITE("tokenizer_window", TokenizerWindowTest);

#include "tokenizer_window_test.moc"
