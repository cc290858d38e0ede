#pragma once

#include "gui/views/compare/comparison_pictures.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/rows_model.h"

#include <QTabWidget>

namespace tensorscope::gui {

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// A comparison's pages of text: the changed tensors, the roles, and the metadata with its line diff.
class ComparisonTables : public QObject {
    Q_OBJECT

public:
    /// Adds its pages to `tabs`.
    explicit ComparisonTables(QTabWidget* tabs);
    /// A null comparison empties them.
    void show(const ComparisonPtr& comparison, size_t a, size_t b,
              const std::shared_ptr<const ValueDifferences>& values);

signals:
    /// A position in `Comparison::all`.
    void tensorChosen(tensorscope::TensorIndex tensor);

private:
    void showTensors(size_t a, size_t b, const std::shared_ptr<const ValueDifferences>& values);
    void showLines(int row);

    ComparisonPtr m_comparison;
    TensorIndices m_listed;
    std::vector<MetadataChange> m_changes;
    RowsModel m_tensorModel;
    RowsModel m_roleModel;
    RowsModel m_keyModel;
    QTabWidget* m_tabs;
    QTableView* m_tensors = new QTableView;
    QTableView* m_roles = new QTableView;
    QTableView* m_keys = new QTableView;
    QPlainTextEdit* m_lines = textView(Tr::tr("Line differences"));
    QWidget* m_metadataPage;
};

} // namespace tensorscope::gui
