#pragma once

#include "gui/document/hybrid_draft.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/theme.h"

namespace tensorscope::gui {

/// The colour that stands for the base, which is model zero, or for a donor.
QColor sourceColour(size_t model, const Theme& theme);

/// A hybrid's rules, the newest first, under its options.
class RuleList : public QWidget {
public:
    explicit RuleList(HybridDraft& draft);

    /// Those of the sources, for when the heatmap has them.
    void showColours(bool shows);

private:
    struct Rule {
        size_t model = 0;
        QString source;
        QString pattern;
        bool isIdle = false;
        Totals taken;
    };

    void followDraft();
    QVariant cellLook(const Rule& rule, int column, int role) const;
    void removeRule();
    void readShardSize();

    HybridDraft& m_draft;
    bool m_showsColours = false;
    RowsModel m_model;
    QTableView* m_table = new QTableView;
    QPushButton* m_remove = button(Tr::tr("Remove rule"), [this] { removeRule(); });
    QCheckBox* m_addMissing = checkBox(Tr::tr("Add tensors that the base lacks"), false, {});
    QLineEdit* m_shardSize = lineEdit(Tr::tr("Shard size"), Tr::tr("Shard size, e.g. 48G"));
};

} // namespace tensorscope::gui
