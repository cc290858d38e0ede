#include <tensorscope/analysis/tables.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

QString sizeCell(const Totals& totals, const TensorType* type) {
    if (totals.tensors == 0)
        return "–";
    return fillIn("%1%2 bpw, %3", type ? fromUtf8(type->name) + ", " : QString(),
                  formatDecimal(totals.bitsPerWeight(), 2), formatBytes(totals.bytes));
}

template <class Escape>
QString joinCells(const Table& table, const QString& separator, const Escape& escape) {
    QString text;
    const auto append = [&](const QStringList& row) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += (column > 0 ? separator : QString()) + escape(row[column], column);
        text += '\n';
    };
    append(table.header);
    std::for_each(table.rows.begin(), table.rows.end(), append);
    return text;
}

} // namespace

bool Table::isNumeric(qsizetype column) const {
    return std::find(numeric.begin(), numeric.end(), column) != numeric.end();
}

QString Table::toCsv() const {
    return joinCells(*this, ",", [&](const QString& cell, qsizetype column) {
        return isNumeric(column) && !cell.contains(',') ? cell : csvField(cell);
    });
}

QString Table::toTsv() const {
    return joinCells(*this, "\t", [](const QString& cell, qsizetype) { return csvField(cell); });
}

QString Table::toMarkdown() const {
    // An underscore inside a word is no markup, and names read better without the backslashes.
    static const QRegularExpression markup(R"([\\`*\[\]<>|&~$!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))");
    const auto line = [](const QStringList& cells) {
        QString text = "|";
        for (const QString& cell : cells) {
            QString escaped = printable(cell);
            qsizetype added = 0;
            for (const QRegularExpressionMatch& match : markup.globalMatch(printable(cell)))
                escaped.insert(match.capturedStart() + added++, '\\');
            text += ' ' + escaped + " |";
        }
        return text + '\n';
    };
    QString text = line(header) + '|';
    for (qsizetype column = 0; column < header.size(); ++column)
        text += isNumeric(column) ? "---:|" : "---|";
    text += '\n';
    for (const QStringList& row : rows)
        text += line(row);
    return text;
}

QString Table::toText() const {
    // One very long name should not push every other row's columns off the screen.
    constexpr qsizetype widest = 72;
    std::vector<qsizetype> widths(header.size());
    const auto measure = [&](const QStringList& row) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::clamp(printable(row[column]).size(), widths[column], widest);
    };
    measure(header);
    std::for_each(rows.begin(), rows.end(), measure);
    return joinCells(*this, "  ", [&](const QString& cell, qsizetype column) {
        if (isNumeric(column))
            return printable(cell).rightJustified(widths[column]);
        return column + 1 == header.size() ? printable(cell) : printable(cell).leftJustified(widths[column]);
    });
}

Table tensorTable(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    Table table{{"name", "dims", "type", "shard", "off", "abs_off", "nbytes", "layer", "role"}, {}, {3, 4, 5, 6, 7}};
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = checkpoint.tensors[index];
        const TensorPlace place = placeOf(tensor.name);
        table.rows.push_back({fromUtf8(tensor.name),
                              tensor.dims.empty() ? QString() : formatShape(tensor.dims).replace(" × ", "x"),
                              fromUtf8(tensor.typeName()), QString::number(checkpoint.shards[tensor.shard].number),
                              QString::number(tensor.offset), QString::number(checkpoint.fileOffset(tensor)),
                              tensor.bytes ? QString::number(*tensor.bytes) : QString(),
                              place.layer ? QString::number(*place.layer) : QString(), fromUtf8(place.role)});
    }
    return table;
}

Table roleTable(const Comparison& comparison) {
    Table table{QStringList(Tr::tr("Role")) + comparison.labels};
    for (const Comparison::Role& role : comparison.roles) {
        QStringList& row = table.rows.emplace_back(role.name);
        for (size_t model = 0; model < comparison.models.size(); ++model)
            row << sizeCell(role.totals[model], role.mainType(model));
    }
    QStringList& totals = table.rows.emplace_back(Tr::tr("Whole model"));
    for (const CheckpointPtr& model : comparison.models) {
        table.numeric.push_back(int(totals.size()));
        totals << sizeCell(totalsOf(*model), nullptr);
    }
    return table;
}

Table changeTable(const Comparison& comparison, size_t a, size_t b) {
    Table table{{"name", "change", "type_a", "type_b", "nbytes_a", "nbytes_b"}, {}, {4, 5}};
    const auto type = [](const Tensor* tensor) { return tensor ? tensor->typeLabel() : QString(); };
    const auto bytes = [](const Tensor* tensor) { return tensor ? QString::number(tensor->extent) : QString(); };
    for (const auto& [kind, index] : tensorChanges(comparison, a, b)) {
        const Tensor* before = comparison.tensorIn(a, index);
        const Tensor* after = comparison.tensorIn(b, index);
        table.rows.push_back({fromUtf8(comparison.all->tensors[index].name),
                              !before  ? "added"
                              : !after ? "removed"
                                       : "changed",
                              type(before), type(after), bytes(before), bytes(after)});
    }
    return table;
}

} // namespace tensorscope
