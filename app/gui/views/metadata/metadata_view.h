#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rows_model.h"

#include <tensorscope/transfer/requests.h>

#include <QStackedWidget>

namespace tensorscope::gui {

/// The keys on the left and the chosen value on the right. Edits collect here until they are saved as a new file.
class MetadataView : public QWidget {
    Q_OBJECT

public:
    explicit MetadataView(Workspace& workspace);

    void focusFilter() { focusField(m_search); }

signals:
    void saveWanted(const tensorscope::EditRequest& request);

private:
    void showDocument();
    void listKeys();
    void showValue();
    void listItems();
    void setEditing(bool editing);
    void applyEdit(const MetadataEdit& edit);
    void addKey();
    void save();
    const MetadataEntry* currentEntry() const;

    Workspace& m_workspace;
    Metadata m_metadata;
    std::vector<MetadataEdit> m_edits;
    std::vector<size_t> m_shown;
    RowsModel m_keyModel;
    RowsModel m_itemModel;
    Task m_searching;

    QLineEdit* m_search = searchField(Tr::tr("Search keys and values"));
    QTableView* m_keys = new QTableView;
    QLabel* m_title = heading({});
    QStackedWidget* m_detail = new QStackedWidget;
    QPlainTextEdit* m_text = textView(Tr::tr("Value"));
    QLineEdit* m_itemSearch = searchField(Tr::tr("Search items"), Tr::tr("Search items, or type an index"));
    QLabel* m_itemCount = muted(label());
    QTableView* m_items = new QTableView;
    Notice* m_error = new Notice;
    Notice* m_pending = new Notice;
    QPushButton* m_add = button(Tr::tr("Add key…"), [this] { addKey(); });
    QPushButton* m_edit = button(Tr::tr("Edit"), [this] { setEditing(true); });
    QPushButton* m_remove = button(Tr::tr("Remove"), [this] { applyEdit({currentEntry()->key, std::nullopt}); });
    QPushButton* m_cancel = button(Tr::tr("Cancel"), [this] { showValue(); });
    QPushButton* m_apply;
};

} // namespace tensorscope::gui
