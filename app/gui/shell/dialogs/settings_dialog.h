#pragma once

#include "gui/document/preferences.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/machine_editor.h"
#include "gui/widgets/task.h"

#include <QDialog>
#include <QSpinBox>
#include <QTabWidget>

namespace tensorscope::gui {

/// The settings, the token in use, and the cache's contents. It saves only what the user changed in it, so that
/// another window's changes stay.
class SettingsDialog : public QDialog {
public:
    SettingsDialog(Preferences& preferences, QWidget* parent);

    void showMachinePage();

private:
    QWidget* generalPage();
    QWidget* machinePage();
    QWidget* hubPage();
    QWidget* cachePage();
    void checkToken();
    /// The settings as the controls show them, which may be rounded.
    Settings shownSettings() const;
    void apply();

    Preferences& m_preferences;
    Settings m_shownAtFirst;
    Task m_checking;
    QTabWidget* m_pages = new QTabWidget;
    MachineEditor* m_machine = new MachineEditor(m_preferences.settings().machine);
    QLineEdit* m_downloads = lineEdit(Tr::tr("Download folder"));
    QSpinBox* m_workers = new QSpinBox;
    QSpinBox* m_speed = new QSpinBox;
    QSpinBox* m_outage = new QSpinBox;
    QComboBox* m_language = comboBox(Tr::tr("Language"), {}, {});
    QPlainTextEdit* m_folders = textView(Tr::tr("Model folders"));
    QLineEdit* m_endpoint = lineEdit(Tr::tr("Endpoint"), "https://huggingface.co");
    QLineEdit* m_proxy = lineEdit(Tr::tr("Proxy"), Tr::tr("As the system says"));
    QLineEdit* m_token = lineEdit(Tr::tr("Token"), Tr::tr("For this run only; never stored"));
    QLabel* m_tokenState = muted(paragraph());
    QDoubleSpinBox* m_cacheLimit = new QDoubleSpinBox;
};

} // namespace tensorscope::gui
