#include "gui/shell/dialogs/font_import_dialog.h"

#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/progress_strip.h"

#include <tensorscope/transfer/estimate.h>

#include <QFileInfo>

namespace tensorscope::gui {

FontImportDialog::FontImportDialog(Preferences& preferences, QString font, QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_font(std::move(font)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import Font"));
    m_notice->setAccessibleName(Tr::tr("Problem"));
    m_import->setDefault(true);
    QLabel* name = heading(printable(QFileInfo(m_font).fileName()), textSize::heading);
    name->setMinimumWidth(540);
    QPushButton* cancel = button(Tr::tr("Cancel"), [this] { reject(); });
    setLayout(
        column({name, makeForm(), m_notice, new ProgressStrip(m_encoding, {}), row({Stretch(), cancel, m_import})},
               dialogMargins, space::large));
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(&m_encoding, &Task::runningChanged, m_import, &QWidget::setDisabled);
    // An offer to replace is for the name that it was made for.
    connect(m_output, &QLineEdit::textChanged, m_notice, &QWidget::hide);
    listFaces();
    suggestOutput();
}

QLayout* FontImportDialog::makeForm() {
    m_size->setRange(1, FontEncoding::largestSize);
    m_size->setValue(FontEncoding().pixelsPerEm);
    m_size->setSuffix(" px");
    QPushButton* browseOutput = button(Tr::tr("Browse…"), [this] {
        askSavePath(this, Tr::tr("Save to"), m_output->text(), "GGUF (*.gguf)",
                    [this](const QString& path) { m_output->setText(path); });
    });
    QPushButton* browseLicence = button(Tr::tr("Browse…"), [this] {
        askOpenPath(this, Tr::tr("Licence"), {}, [this](const QString& path) { m_licence->setText(path); });
    });
    m_form->add(Tr::tr("Face"), m_face);
    m_form->add(Tr::tr("Instance"), m_instance);
    m_form->add(Tr::tr("Save to"), row({{m_output, 1}, browseOutput}));
    m_form->add(Tr::tr("Licence"), row({{m_licence, 1}, browseLicence}));
    m_form->add(Tr::tr("Bitmap size"), m_size);
    m_form->setRowVisible(m_face, false);
    m_form->setRowVisible(m_instance, false);
    m_output->setFocus();
    return m_form;
}

void FontImportDialog::listFaces() {
    const auto list = [font = m_font](Job&) { return readFontFile(font).and_then(facesOf); };
    m_listing.start(list, [this](const Result<std::vector<FontFace>>& faces) {
        if (!faces) {
            m_notice->sayError(faces.error());
            return;
        }
        m_faces = *faces;
        for (const FontFace& face : m_faces)
            m_face->addItem(face.name);
        m_form->setRowVisible(m_face, m_faces.size() > 1);
    });
}

void FontImportDialog::listInstances() {
    const FontFace& face = m_faces.at(m_face->currentIndex());
    m_instance->clear();
    m_instance->addItem(fillIn(Tr::tr("The whole variable font, shown as %1"), face.style));
    m_instance->addItems(face.instances);
    m_form->setRowVisible(m_instance, !face.instances.isEmpty());
}

void FontImportDialog::suggestOutput() {
    const QString wanted = m_preferences.suggestedPath(QFileInfo(m_font).completeBaseName() + ".gguf");
    m_output->setText(wanted);
    m_import->setEnabled(false);
    const auto findFreePath = [wanted](Job&) -> Result<QString> { return freeOutputPath(wanted); };
    m_suggesting.start(findFreePath, [this, wanted](const Result<QString>& path) {
        if (m_output->text() == wanted)
            m_output->setText(path.value_or(wanted));
        m_import->setEnabled(true);
    });
}

QString FontImportDialog::output() const {
    const QString path = expandHome(m_output->text().trimmed());
    return QFileInfo(path).isRelative() ? m_preferences.downloadFolder() + '/' + path : path;
}

void FontImportDialog::encode(Existing existing) {
    if (m_output->text().trimmed().isEmpty()) {
        m_notice->say(Severity::Error, Tr::tr("Choose where to save it."));
        return;
    }
    m_notice->hide();
    const int instance = m_instance->currentIndex() - 1;
    const FontEncoding encoding{.font = m_font,
                                .output = output(),
                                .pixelsPerEm = m_size->value(),
                                .face = std::max(0, m_face->currentIndex()),
                                .licenceFile = expandHome(m_licence->text().trimmed()),
                                .existing = existing,
                                .keepsEverything = true,
                                .instance = instance >= 0 ? std::optional(instance) : std::nullopt};
    const auto write = [encoding](Job& job) -> Result<QStringList> {
        TS_TRY(encodeFont(encoding, job));
        return job.takeNotices();
    };
    m_encoding.start(write, [this, encoding](const Result<QStringList>& notices) {
        if (notices) {
            accept();
            emit imported(encoding, *notices);
        } else if (notices.error().remedy == Remedy::Replace && encoding.existing == Existing::Refuse) {
            m_notice->say(Severity::Warning,
                          fillIn(Tr::tr("This is already there: %1. Choose another name, or replace it."),
                                 printable(encoding.output)),
                          Tr::tr("Replace"), [this] { encode(Existing::Replace); });
        } else {
            m_notice->sayError(notices.error());
        }
    });
}

} // namespace tensorscope::gui
