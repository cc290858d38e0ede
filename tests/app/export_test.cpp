#include "support/two_quants.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QXmlStreamReader>

using namespace tensorscope;
using namespace tensorscope::gui;
using namespace tensorscope::test;

/// Pictures to post, from the window and from its command line.
class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TwoQuants> m_rig;

    /// Returns what it printed on failing.
    QString exportTo(const QString& name, const QStringList& arguments) const {
        QProcess program;
        program.start(programPath("tensorscope"),
                      QStringList{"--export-heatmap", m_rig->sandbox.path(name)} + arguments);
        while (!program.waitForFinished(10) && program.state() != QProcess::NotRunning)
            QCoreApplication::processEvents();
        return program.exitCode() == 0 ? QString() : "failed: " + QString::fromUtf8(program.readAllStandardError());
    }

    /// A line for each piece of text, or the reason why it is no XML.
    QString textsOf(const QString& svg) const {
        QXmlStreamReader reader(m_rig->sandbox.read(svg));
        QStringList texts;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::Characters && !reader.isWhitespace())
                texts << reader.text().toString();
        return reader.hasError() ? reader.errorString() : '\n' + texts.join('\n') + '\n';
    }

    QString small() const { return m_rig->sandbox.write("models/m-Q2_K.gguf", m_rig->small); }

    QString large() const { return m_rig->sandbox.write("models/m-Q8_0.gguf", m_rig->large); }

private slots:

    void init() { m_rig = std::make_unique<TwoQuants>(); }

    void cleanup() { finishBackgroundWork(); }

    void aPictureSaysWhatItShows() {
        QCOMPARE(exportTo("a.svg", {small()}), "");
        const QString texts = textsOf("a.svg");
        for (const char* line :
             {"Small Q2_K", "m-Q2_K.gguf", "Bits per weight", "Types load in", "Q2_K", "ffn_up_exps"})
            TS_VERIFY_CONTAINS(texts, fillIn("\n%1\n", line));
        TS_VERIFY_CONTAINS(texts, formatBytes(m_rig->small.size()));
        TS_VERIFY_CONTAINS(texts, "llama.cpp");
        QVERIFY(!texts.contains(m_rig->sandbox.path("models")));
        const QString svg = m_rig->sandbox.read("a.svg");
        TS_VERIFY_CONTAINS(svg, "<title>Small Q2_K</title>");
        TS_VERIFY_CONTAINS(svg, "width=\"800\"");
        QCOMPARE(svg.count("font-family="), svg.count(", sans-serif\""));
    }

    void namesStayTextInSvg() {
        const QByteArray name = "<script>&\"\\1 font-family=\"x\"";
        const QByteArray file =
            GgufBuilder().text("general.name", name).filled("blk.0.<b>.weight", {256, 4}, "Q4_K").build();
        QCOMPARE(exportTo("a.svg", {m_rig->sandbox.write("m.gguf", file)}), "");
        TS_VERIFY_CONTAINS(textsOf("a.svg"), "<script>&\"");
        TS_VERIFY_CONTAINS(textsOf("a.svg"), "font-family=\"x\"");
        TS_VERIFY_CONTAINS(textsOf("a.svg"), "\n<b>\n");
    }

    void themeAndWidthAreChosen() {
        QCOMPARE(exportTo("a.png", {small(), "--theme", "dark", "--width", "1000"}), "");
        const QImage picture(m_rig->sandbox.path("a.png"));
        QCOMPARE(picture.width(), 2000);
        QCOMPARE(picture.pixelColor(0, 0), Theme(themePalette(true)).base);
        TS_VERIFY_CONTAINS(exportTo("b.png", {small(), "--width", "wide"}), "must be from 600 to 8000");
    }

    void theErrorAndTheDevicesCanBeExported() {
        QCOMPARE(exportTo("error.svg", {small(), large(), "--colour", "error"}), "");
        TS_VERIFY_CONTAINS(textsOf("error.svg"), "Relative error");
        TS_VERIFY_CONTAINS(exportTo("b.svg", {small(), "--colour", "error"}), "Give both");
        TS_VERIFY_CONTAINS(exportTo("b.svg", {small(), large(), "--colour", "bpw"}), "cannot be coloured by bpw");
        TS_VERIFY_CONTAINS(exportTo("b.svg", {small(), "--table"}), "Give several");
        TS_VERIFY_CONTAINS(exportTo("b.svg", {small(), "--colour", "device"}), "Describe your machine first");
        TS_VERIFY_CONTAINS(exportTo("b.svg", {small(), "--colour", "importance"}), "No imatrix lies beside");
    }

    void aFolderStandsForAllItsQuantizations() {
        small();
        large();
        m_rig->sandbox.write("models/m-Q4_K.gguf", smallMoe("Q4_K", 2, 3, 600).build());
        QCOMPARE(exportTo("maps.svg", {m_rig->sandbox.path("models")}), "");
        QCOMPARE(exportTo("table.svg", {m_rig->sandbox.path("models"), "--table"}), "");
        for (const QByteArray& file : {m_rig->small, m_rig->large}) {
            TS_VERIFY_CONTAINS(textsOf("maps.svg"), formatBytes(file.size()) + " · ");
            TS_VERIFY_CONTAINS(textsOf("table.svg"), '\n' + formatBytes(file.size()) + '\n');
        }
        TS_VERIFY_CONTAINS(textsOf("table.svg"), "\nQ4_K\n4.50\n");
    }

    void theDialogShowsWhatItSaves() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open(small());
        ui.press("Ctrl+E");
        ui.choose("Theme", "Dark");
        const auto* preview = ui.find<QLabel>("Preview");
        const QColor dark = Theme(themePalette(true)).base;
        TS_TRY_VERIFY(!preview->pixmap().isNull() && preview->pixmap().toImage().pixelColor(2, 2) == dark);
        ui.choose("Format", "SVG");
        ui.click("Copy for model card");
        const QString card = QApplication::clipboard()->text();
        TS_VERIFY_CONTAINS(card, "(m-Q2_K.svg)");
        QCOMPARE(Sandbox::run({"info", small(), "--markdown", "--picture", "m-Q2_K.svg"}).out, card);
        ui.click("Save as…");
        ui.pickFile(m_rig->sandbox.path("saved.svg"));
        TS_TRY_VERIFY(QFile::exists(m_rig->sandbox.path("saved.svg")));
        TS_VERIFY_CONTAINS(QString(m_rig->sandbox.read("saved.svg")), dark.name());
    }

    void aRepositorysPageGivesBitsPerWeightForOneHeader() {
        const WindowDriver ui(m_rig->sandbox);
        ui.open("owner/small");
        const QString exact = formatDecimal(totalsOf(*modelOf(m_rig->large)).bitsPerWeight(), 2);
        TS_TRY_CONTAINS(ui.rowsOf("Models to choose from"), "≈ " + exact);
        ui.click("Read every header");
        TS_TRY_VERIFY(!ui.rowsOf("Models to choose from").contains("≈"));
        TS_VERIFY_CONTAINS(ui.rowsOf("Models to choose from"), exact);
    }
};

TS_SUITE("export", ExportTest);

#include "export_test.moc"
