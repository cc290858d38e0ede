#include "gui/views/compare/comparison_tables.h"

#include "gui/widgets/type_colours.h"

#include <tensorscope/model/vocabulary.h>

#include <QHeaderView>

#include <algorithm>
#include <cassert>

namespace tensorscope::gui {
namespace {

/// The tensors' table has all of these once values have been compared. The metadata's has the first three.
enum ChangeTableColumn {
    TensorColumn,
    AColumn,
    BColumn,
    SizeChangeColumn,
    RmseColumn,
    RelativeErrorColumn,
    LargestErrorColumn,
    CosineColumn,
    WeightedErrorColumn
};

/// Stands for what one of the models lacks.
constexpr const char* absentMark = "–";

void setUpTable(QTableView* table, RowsModel* model, const QString& name) {
    table->setModel(model);
    styleTable(table, name);
}

void setCountedTitle(QTabWidget* tabs, QWidget* page, const QString& title, size_t count) {
    tabs->setTabText(tabs->indexOf(page), fillIn("%1 (%2)", title, formatCount(count)));
}

/// The type, and the shape too if it differs from that of the other model's tensor. Either may be null.
QString describeTensor(const Tensor* tensor, const Tensor* other) {
    if (!tensor)
        return absentMark;
    if (other && other->dims != tensor->dims)
        return tensor->typeLabel() + ' ' + formatShape(tensor->dims);
    return tensor->typeLabel();
}

QString describeChangeInSize(const Tensor* inA, const Tensor* inB) {
    return formatByteChange((inB ? double(inB->extent) : 0) - (inA ? double(inA->extent) : 0));
}

/// Empty for a tensor whose values were not compared.
QString describeDifference(const ValueDifferences& values, TensorIndex tensor, int column) {
    const auto entry = values.find(tensor);
    if (entry == values.end())
        return {};
    const Differences& found = entry->second.whole;
    if (column == RmseColumn)
        return formatValue(found.rmse());
    if (column == RelativeErrorColumn)
        return formatValue(found.relativeError());
    if (column == LargestErrorColumn)
        return formatValue(found.largestError);
    if (column == WeightedErrorColumn)
        return found.weightedRelativeError() ? formatValue(*found.weightedRelativeError()) : QString();
    assert(column == CosineColumn);
    // Cosines are all close to one, and four digits would not tell them apart.
    constexpr int cosineDecimals = 6;
    return formatDecimal(found.cosine(), cosineDecimals);
}

/// `vocabulary` is that of the column's model.
QString describeMetadata(const MetadataChange& change, int column, const Vocabulary& vocabulary) {
    if (column == TensorColumn)
        return fillIn("%1", change.key);
    const Value* value = column == AColumn ? change.a : change.b;
    if (!value)
        return absentMark;
    const bool namesToken = isSpecialTokenKey(change.key) && value->toUnsigned() && !vocabulary.empty();
    return namesToken ? vocabulary.describe(*value->toUnsigned()) : value->preview();
}

} // namespace

ComparisonTables::ComparisonTables(QTabWidget* tabs) : QObject(tabs), m_tabs(tabs) {
    setUpTable(m_tensors, &m_tensorModel, Tr::tr("Changed tensors"));
    setUpTable(m_keys, &m_keyModel, Tr::tr("Changed metadata"));
    m_keys->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QWidget* linesPanel = panel(column({m_lines}, barMargins));
    m_metadataPage = split(Qt::Vertical, m_keys, linesPanel, 1, 1);

    // The titles hold a count, and are set when there is a comparison.
    tabs->addTab(m_tensors, QString());
    tabs->addTab(m_metadataPage, QString());

    connect(m_keys->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showLines(index.row()); });
    connect(m_tensors->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ComparisonTables::chooseTensor);
}

void ComparisonTables::chooseTensor(const QItemSelection& selected) {
    if (selected.isEmpty())
        return;
    const int row = selected.front().top();
    assert(row < std::ssize(m_listed));
    emit tensorChosen(m_listed[row]);
}

void ComparisonTables::show(const ComparisonPtr& comparison, size_t a, size_t b,
                            const std::shared_ptr<const ValueDifferences>& values) {
    // The rows point into the old comparison, so they go before it does.
    for (RowsModel* model : {&m_tensorModel, &m_keyModel})
        model->setRows(0, {});
    showLines(-1);
    m_comparison = comparison;
    if (!comparison)
        return;

    assert(a < comparison->models.size() && b < comparison->models.size());
    assert(values);
    m_a = a;
    m_b = b;
    showTensors(values);
    showMetadata();
    setCountedTitle(m_tabs, m_tensors, Tr::tr("Changed tensors"), m_listed.size());
    setCountedTitle(m_tabs, m_metadataPage, Tr::tr("Changed metadata"), m_changes.size());
}

void ComparisonTables::showTensors(const std::shared_ptr<const ValueDifferences>& values) {
    m_listed.clear();
    for (const TensorChange& change : tensorChanges(*m_comparison, m_a, m_b, *values))
        m_listed.push_back(change.tensor);

    // In the order of Column.
    QStringList titles = {Tr::tr("Name"), labelOf(m_a), labelOf(m_b), Tr::tr("Change in size")};
    if (!values->empty())
        titles << Tr::tr("RMSE") << Tr::tr("Relative error") << Tr::tr("Largest error") << Tr::tr("Cosine");
    if (isWeighted(*values))
        titles << Tr::tr("Weighted error");
    m_tensorModel.setColumns(titles, {SizeChangeColumn, RmseColumn, RelativeErrorColumn, LargestErrorColumn,
                                      CosineColumn, WeightedErrorColumn});
    const auto text = [this, values](int row, int column) { return tensorText(m_listed[row], column, *values); };
    const auto extra = [this](int row, int column, int role) {
        return role == Qt::DecorationRole ? typeIcon(m_listed[row], column) : QVariant();
    };
    m_tensorModel.setRows(m_listed.size(), text, extra);
    fitColumns(m_tensors);
}

QString ComparisonTables::tensorText(TensorIndex tensor, int column, const ValueDifferences& values) const {
    const Tensor* inA = m_comparison->tensorIn(m_a, tensor);
    const Tensor* inB = m_comparison->tensorIn(m_b, tensor);
    assert(inA || inB);
    switch (column) {
    case TensorColumn: return fillIn("%1", inA ? inA->name : inB->name);
    case AColumn: return describeTensor(inA, inB);
    case BColumn: return describeTensor(inB, inA);
    case SizeChangeColumn: return describeChangeInSize(inA, inB);
    default: return describeDifference(values, tensor, column);
    }
}

QVariant ComparisonTables::typeIcon(TensorIndex tensor, int column) const {
    if (column != AColumn && column != BColumn)
        return {};
    const Tensor* shown = m_comparison->tensorIn(column == AColumn ? m_a : m_b, tensor);
    if (!shown)
        return {};
    return dotIcon(typeColour(shown->type, Theme(m_tabs->palette())));
}

void ComparisonTables::showMetadata() {
    m_changes = metadataChanges(*m_comparison->models[m_a], *m_comparison->models[m_b]);
    m_keyModel.setColumns({Tr::tr("Key"), labelOf(m_a), labelOf(m_b)});
    const auto text = [this, ofA = Vocabulary(m_comparison->models[m_a]->metadata),
                       ofB = Vocabulary(m_comparison->models[m_b]->metadata)](int row, int column) {
        return describeMetadata(m_changes[row], column, column == AColumn ? ofA : ofB);
    };
    m_keyModel.setRows(m_changes.size(), text);
    // This shows the first key's lines.
    m_keys->setCurrentIndex(m_keyModel.index(0, 0));
}

void ComparisonTables::showLines(int row) {
    constexpr size_t mostLines = 3000;
    constexpr size_t context = 3;
    assert(row < std::ssize(m_changes));
    m_lines->setLines({});
    m_diffing.abandon();
    if (row < 0)
        return;
    // The comparison owns the values that the change points to.
    const auto diff = [comparison = m_comparison, a = m_a, b = m_b,
                       change = m_changes[row]](Job&) -> Result<std::vector<ChangeLine>> {
        return MetadataDiff(comparison->models[a]->metadata, comparison->models[b]->metadata)
            .lines(change, mostLines, context);
    };
    m_diffing.start(diff, [this](const Result<std::vector<ChangeLine>>& lines) {
        if (lines)
            m_lines->setLines(*lines);
    });
}

} // namespace tensorscope::gui
