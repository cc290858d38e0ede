#pragma once

#include "gui/document/preferences.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/task.h"

#include <tensorscope/font/font_encoder.h>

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
    void suggestOutput();
    QString output() const;
    void encode(Existing existing);

    Preferences& m_preferences;
    const QString m_font;
    Task m_suggesting;
    Task m_encoding;
    QLineEdit* m_output = lineEdit(Tr::tr("Save to"));
    QLineEdit* m_licence = lineEdit(Tr::tr("Licence"), Tr::tr("From the font's name table"));
    QSpinBox* m_size = new QSpinBox;
    QSpinBox* m_face = new QSpinBox;
    Notice* m_notice = new Notice;
    QPushButton* m_import = primary(button(Tr::tr("Import"), [this] { encode(Existing::Refuse); }));
};

} // namespace tensorscope::gui
