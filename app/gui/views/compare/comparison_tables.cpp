#include "gui/views/compare/comparison_tables.h"

#include "gui/widgets/type_colours.h"

#include <tensorscope/analysis/tables.h>

#include <QHeaderView>
#include <QTextBlock>

namespace tensorscope::gui {

ComparisonTables::ComparisonTables(QTabWidget* tabs) : QObject(tabs), m_tabs(tabs) {
    for (const auto& [table, model, name] : {std::tuple(m_tensors, &m_tensorModel, Tr::tr("Changed tensors")),
                                             {m_roles, &m_roleModel, Tr::tr("Roles")},
                                             {m_keys, &m_keyModel, Tr::tr("Changed metadata")}}) {
        table->setModel(model);
        styleTable(table, name);
    }
    m_keys->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_metadataPage = split(Qt::Vertical, m_keys, panel(column({m_lines}, barMargins)), 1, 1);
    tabs->addTab(m_tensors, {});
    tabs->addTab(m_roles, Tr::tr("Roles"));
    tabs->addTab(m_metadataPage, {});
    connect(m_keys->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showLines(index.row()); });
    connect(m_tensors->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty())
                    emit tensorChosen(m_listed[rows.front().top()]);
            });
}

void ComparisonTables::show(const ComparisonPtr& comparison, size_t a, size_t b,
                            const std::shared_ptr<const ValueDifferences>& values) {
    for (RowsModel* model : {&m_tensorModel, &m_roleModel, &m_keyModel})
        model->setRows(0, {});
    m_lines->clear();
    m_comparison = comparison;
    if (!comparison)
        return;
    showTensors(a, b, values);

    const auto roles = std::make_shared<const Table>(roleTable(*comparison));
    m_roleModel.setColumns(roles->header, {roles->numeric.begin(), roles->numeric.end()});
    m_roleModel.setRows(roles->rows.size(), [roles](int row, int column) { return roles->rows[row][column]; });
    m_roles->resizeColumnsToContents();

    m_changes = metadataChanges(*comparison->models[a], *comparison->models[b]);
    m_keyModel.setColumns({Tr::tr("Key"), comparison->labels[qsizetype(a)], comparison->labels[qsizetype(b)]});
    m_keyModel.setRows(m_changes.size(), [this](int row, int column) {
        const Value* value = column == 1 ? m_changes[row].a : m_changes[row].b;
        return column == 0 ? fillIn("%1", m_changes[row].key) : value ? value->preview() : "–";
    });
    m_keys->setCurrentIndex(m_keyModel.index(0, 0));
    m_tabs->setTabText(m_tabs->indexOf(m_tensors),
                       fillIn("%1 (%2)", Tr::tr("Changed tensors"), formatCount(m_listed.size())));
    m_tabs->setTabText(m_tabs->indexOf(m_metadataPage),
                       fillIn("%1 (%2)", Tr::tr("Changed metadata"), formatCount(m_changes.size())));
}

void ComparisonTables::showTensors(size_t a, size_t b, const std::shared_ptr<const ValueDifferences>& values) {
    m_listed.clear();
    for (const TensorChange& change : tensorChanges(*m_comparison, a, b, *values))
        m_listed.push_back(change.tensor);
    QStringList titles = {Tr::tr("Name"), m_comparison->labels[qsizetype(a)], m_comparison->labels[qsizetype(b)],
                          Tr::tr("Change in size")};
    if (!values->empty())
        titles << Tr::tr("RMSE") << Tr::tr("Relative error") << Tr::tr("Largest error") << Tr::tr("Cosine");
    m_tensorModel.setColumns(titles, {3, 4, 5, 6, 7});
    const auto side = [this, a, b](int row, int column) {
        return m_comparison->tensorIn(column == 1 ? a : b, m_listed[row]);
    };
    m_tensorModel.setRows(
        m_listed.size(),
        [this, side, values](int row, int column) -> QString {
            const Tensor* first = side(row, 1);
            const Tensor* second = side(row, 2);
            if (column == 0)
                return fillIn("%1", (first ? first : second)->name);
            if (const Tensor* tensor = side(row, column); column <= 2)
                return !tensor ? "–"
                               : tensor->typeLabel() + (first && second && first->dims != second->dims
                                                            ? ' ' + formatShape(tensor->dims)
                                                            : QString());
            const uint64_t before = first ? first->extent : 0;
            const uint64_t after = second ? second->extent : 0;
            if (column == 3)
                return (after < before ? "−" : "+") + formatBytes(std::max(before, after) - std::min(before, after));
            if (!values->contains(m_listed[row]))
                return {};
            const Differences& found = values->at(m_listed[row]).whole;
            return column == 7
                       ? formatDecimal(found.cosine(), 6)
                       : formatValue(std::array{found.rmse(), found.relativeError(), found.largestError}[column - 4]);
        },
        [this, side](int row, int column, int role) {
            return role == Qt::DecorationRole && (column == 1 || column == 2) && side(row, column)
                       ? QVariant(dotIcon(typeColour(side(row, column)->type, Theme(m_tabs->palette()))))
                       : QVariant();
        });
    m_tensors->resizeColumnsToContents();
    for (int column = 0; column < titles.size(); ++column)
        m_tensors->setColumnWidth(column, std::min(m_tensors->columnWidth(column) + 20, 420));
}

void ComparisonTables::showLines(int row) {
    m_lines->clear();
    if (row < 0)
        return;
    const auto textOf = [](const Value* value) {
        return !value                               ? std::string()
               : value->type() == ValueType::String ? std::string(value->string().substr(0, 100'000))
                                                    : (value->typeLabel() + ' ' + value->preview(2000)).toStdString();
    };
    const std::string before = textOf(m_changes[row].a);
    const std::string after = textOf(m_changes[row].b);
    const Theme theme(m_tabs->palette());
    QTextCursor cursor(m_lines->document());
    cursor.beginEditBlock();
    for (const DiffLine& line : diffLines(before, after)) {
        QTextCharFormat format;
        if (line.mark != ' ')
            format.setBackground(blend(theme.base, line.mark == '-' ? theme.error : theme.accent, 0.2));
        cursor.insertText(QLatin1Char(line.mark) + (' ' + printable(line.text)) + '\n', format);
    }
    cursor.endEditBlock();
    m_lines->moveCursor(QTextCursor::Start);
}

} // namespace tensorscope::gui
