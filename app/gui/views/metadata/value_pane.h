#pragma once

#include "gui/document/metadata_draft.h"
#include "gui/views/metadata/item_list.h"
#include "gui/widgets/notice.h"

#include <QStackedWidget>

namespace tensorscope::gui {

/// One key's value, to read or to edit. What is typed is kept in the draft until it is applied or cancelled.
class ValuePane : public QWidget {
    Q_OBJECT

public:
    ValuePane(MetadataDraft& draft, bool isEditable);

    /// Null for none.
    void showRow(const MetadataDraft::Row* row);

    /// Below the value.
    void addFooter(QWidget* widget);

signals:
    /// The button that had the keyboard is gone.
    void editingEnded();
    void typingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showValue();
    void showEditor(const QString& text);
    void showButtons();
    void keepTyping();
    void stopEditing();
    void apply();
    void remove();
    void revert();

    MetadataDraft& m_draft;
    const bool m_isEditable;
    std::optional<MetadataDraft::Row> m_row;
    bool m_isEditing = false;

    QLabel* m_title = heading({});
    QLabel* m_change = muted(new ElidedLabel);
    Notice* m_notice = new Notice;
    QStackedWidget* m_pages = new QStackedWidget;
    QPlainTextEdit* m_text = textView(Tr::tr("Value"));
    ItemList* m_items = new ItemList;
    QPushButton* m_revert = button(Tr::tr("Revert"), [this] { revert(); });
    QPushButton* m_remove = button(Tr::tr("Remove"), [this] { remove(); });
    QPushButton* m_edit = button(Tr::tr("Edit"), {});
    QPushButton* m_cancel = button(Tr::tr("Cancel"), [this] { stopEditing(); });
    QPushButton* m_apply = primary(button(Tr::tr("Apply"), [this] { apply(); }));
};

} // namespace tensorscope::gui
