#include "support/sandbox.h"

#include <tensorscope/core/json_writer.h>
#include <tensorscope/transfer/metadata_edits.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

/// Metadata edits made one at a time, as in the window.
class EditsTest : public QObject {
    Q_OBJECT

    const Metadata m_original = {{.key = "name", .value = Value::ofString("old")},
                                 {.key = "count", .value = Value::ofNumber(ValueType::UInt32, uint32_t(1))}};

    /// "key=value" sets, and "key" removes.
    static MetadataEdit editOf(const QString& text) {
        MetadataEdit edit{.key = text.section('=', 0, 0).toStdString()};
        if (text.contains('='))
            edit.text = text.section('=', 1).toStdString();
        return edit;
    }

    static QString textOf(const std::vector<MetadataEdit>& edits) {
        QStringList texts;
        for (const MetadataEdit& edit : edits)
            texts << fromUtf8(edit.text ? edit.key + '=' + *edit.text : edit.key);
        return texts.join(' ');
    }

    static QStringList contentOf(const Metadata& metadata) {
        QStringList lines;
        for (const MetadataEntry& entry : metadata)
            lines << fillIn("%1 %2 %3", entry.key, entry.value.typeLabel(), entry.value.preview());
        lines.sort();
        return lines;
    }

private slots:

    void editsStayAsShortAsTheyCanBe_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("shortest");
        QTest::newRow("set twice") << "name=a name=b"
                                   << "name=b";
        QTest::newRow("set back") << "name=a name=old"
                                  << "";
        QTest::newRow("set and removed") << "name=a name"
                                         << "name";
        QTest::newRow("added and removed") << "new=a new"
                                           << "";
        QTest::newRow("removals first") << "name=a count"
                                        << "count name=a";
        QTest::newRow("a type holds") << "new:u8=1 new=2"
                                      << "new:u8=2";
        QTest::newRow("removed and set anew") << "count count=x"
                                              << "count count=x";
    }

    void editsStayAsShortAsTheyCanBe() {
        QFETCH(const QString, steps);
        QFETCH(const QString, shortest);
        std::vector<MetadataEdit> edits;
        for (const QString& step : steps.split(' '))
            edits = must(withEdit(m_original, edits, editOf(step)));
        QCOMPARE(textOf(edits), shortest);
    }

    void theShortestEditsDoWhatAllStepsDo() {
        const QStringList steps = {"name=a", "name=old", "name",     "count=1",    "count=7", "count=x",  "count",
                                   "new=3",  "new=x",    "new:u8=2", "count:i8=1", "new",     "name:u8=5"};
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same cases in every run
        for (int story = 0; story < 500; ++story) {
            Metadata stepwise = m_original;
            std::vector<MetadataEdit> edits;
            std::vector<MetadataEdit> all;
            for (int step = 0; step < 6; ++step) {
                all.push_back(editOf(steps.at(qsizetype(random() % steps.size()))));
                const Result<Metadata> next = editedMetadata(stepwise, {all.back()});
                const Result<std::vector<MetadataEdit>> shortest = withEdit(m_original, edits, all.back());
                QVERIFY2(next.has_value() == shortest.has_value(), qPrintable(textOf(all)));
                stepwise = next.value_or(stepwise);
                edits = shortest.value_or(edits);
                QVERIFY2(contentOf(must(editedMetadata(m_original, edits))) == contentOf(stepwise),
                         qPrintable(textOf(all)));
            }
        }
    }

    void revertingAKeyLeavesTheOthers() {
        const std::vector<MetadataEdit> edits = {editOf("count"), editOf("name=a"), editOf("count:u8=2")};
        QCOMPARE(textOf(withoutEditsOf(m_original, edits, "count")), QString("name=a"));
    }

    void aCommandSetsNoKeyThatIsRemovedLater() {
        const EditRequest request{.source = "m.gguf", .edits = {editOf("name=a"), editOf("name")}};
        QCOMPARE(commandOf(request), QString("tensorscope-cli edit m.gguf --remove name"));
    }
};

TS_SUITE("edits", EditsTest);

#include "edits_test.moc"
