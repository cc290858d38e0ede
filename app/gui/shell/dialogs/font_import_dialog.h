#pragma once

#include "gui/document/preferences.h"
#include "gui/widgets/form.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/task.h"

#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_faces.h>

#include <QDialog>
#include <QSpinBox>

namespace tensorscope::gui {

/// Asks how to encode a font, and encodes it. It stays open until that has worked, so nothing else can repeat it.
class FontImportDialog : public QDialog {
    Q_OBJECT

public:
    FontImportDialog(Preferences& preferences, QString font, QWidget* parent);

signals:
    /// `notices` name the glyphs that were left blank.
    void imported(const tensorscope::FontEncoding& encoding, const QStringList& notices);

private:
    QLayout* makeForm();
    void listFaces();
    void listInstances();
    void suggestOutput();
    QString output() const;
    void encode(Existing existing);

    Preferences& m_preferences;
    const QString m_font;
    std::vector<FontFace> m_faces;
    Task m_listing;
    Task m_suggesting;
    Task m_encoding;
    QLineEdit* m_output = lineEdit(Tr::tr("Save to"));
    QLineEdit* m_licence = lineEdit(Tr::tr("Licence"), Tr::tr("From the font's name table"));
    QSpinBox* m_size = new QSpinBox;
    QComboBox* m_face = comboBox(Tr::tr("Face"), {}, [this] { listInstances(); });
    QComboBox* m_instance = comboBox(Tr::tr("Instance"), {}, {});
    Form* m_form = new Form;
    Notice* m_notice = new Notice;
    QPushButton* m_import = primary(button(Tr::tr("Import"), [this] { encode(Existing::Refuse); }));
};

} // namespace tensorscope::gui
