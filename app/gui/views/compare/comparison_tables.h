#pragma once

#include "gui/views/compare/comparison_pictures.h"
#include "gui/widgets/change_list.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/task.h"

#include <QTabWidget>

namespace tensorscope::gui {

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// A comparison's pages of text: the changed tensors, and the metadata with its line diff.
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
    QString labelOf(size_t model) const { return m_comparison->labels[qsizetype(model)]; }

    void showTensors(const std::shared_ptr<const ValueDifferences>& values);
    QString tensorText(TensorIndex tensor, int column, const ValueDifferences& values) const;
    QVariant typeIcon(TensorIndex tensor, int column) const;
    void chooseTensor(const QItemSelection& selected);
    void showMetadata();
    /// The line diff of one row of the metadata; -1 for none.
    void showLines(int row);

    ComparisonPtr m_comparison;
    /// Which of its models are A and B.
    size_t m_a = 0;
    size_t m_b = 0;
    /// For each row of the tensors, its position in `Comparison::all`.
    TensorIndices m_listed;
    /// For each row of the metadata.
    std::vector<MetadataChange> m_changes;
    RowsModel m_tensorModel;
    RowsModel m_keyModel;
    QTabWidget* m_tabs;
    QTableView* m_tensors = new QTableView;
    QTableView* m_keys = new QTableView;
    Task m_diffing;
    ChangeList* m_lines = new ChangeList(Tr::tr("Line differences"));
    QWidget* m_metadataPage;
};

} // namespace tensorscope::gui
