#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/rows_model.h"

#include <QDialog>
#include <QSpinBox>

namespace tensorscope::gui {

/// The settings, the token in use, and the cache's contents.
class SettingsDialog : public QDialog {
public:
    SettingsDialog(Workspace& workspace, QWidget* parent);

private:
    QWidget* generalPage();
    QWidget* hubPage();
    QWidget* cachePage();
    void checkToken();
    /// `removal` runs first, off the GUI thread.
    void listCache(const std::function<void(Cache&)>& removal = {});
    void apply();

    Workspace& m_workspace;
    std::vector<Cache::Entry> m_entries;
    RowsModel m_cacheModel;
    Task m_checking;
    Task m_listing;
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
    QLabel* m_cacheSize = muted(label());
    QTableView* m_cacheTable = new QTableView;
};

} // namespace tensorscope::gui
