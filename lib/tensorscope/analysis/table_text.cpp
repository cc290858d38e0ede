// The forms in which a Table is written out.
#include <tensorscope/analysis/tables.h>

#include <QRegularExpression>

#include <functional>

namespace tensorscope {

namespace {

using CellWriter = std::function<QString(const QString& cell, qsizetype column)>;

QString joinRow(const QStringList& row, const char* separator, const CellWriter& write) {
    QStringList cells;
    for (qsizetype column = 0; column < row.size(); ++column)
        cells << write(row[column], column);
    return cells.join(separator);
}

/// The header, then each row, as one line each.
QString joinTable(const Table& table, const char* separator, const CellWriter& write) {
    QString text = joinRow(table.header, separator, write) + '\n';
    for (const QStringList& row : table.rows)
        text += joinRow(row, separator, write) + '\n';
    return text;
}

QString markdownRow(const QStringList& cells) {
    QString text = "|";
    for (const QString& cell : cells)
        text += ' ' + markdownText(cell) + " |";
    return text + '\n';
}

void widenToFit(std::vector<qsizetype>& widths, const QStringList& row) {
    // One very long name should not push every other row's columns off the screen.
    constexpr qsizetype widest = 72;
    for (qsizetype column = 0; column < row.size(); ++column)
        widths[column] = std::clamp(printable(row[column]).size(), widths[column], widest);
}

} // namespace

bool Table::isNumeric(qsizetype column) const {
    return std::find(numeric.begin(), numeric.end(), column) != numeric.end();
}

QString Table::toCsv() const {
    return joinTable(*this, ",", [&](const QString& cell, qsizetype column) {
        // A negative number must stay a number, although it starts as a formula does.
        if (isNumeric(column) && !cell.contains(','))
            return cell;
        return csvField(cell);
    });
}

QString Table::toTsv() const {
    return joinTable(*this, "\t", [](const QString& cell, qsizetype) { return csvField(cell); });
}

QString markdownText(const QString& text) {
    // An underscore inside a word is no markup, and names read better without the backslashes.
    static const QRegularExpression markup(R"(([\\`*\[\]<>|&~$!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])))");
    return printable(text).replace(markup, R"(\\1)");
}

QString Table::toMarkdown() const {
    QString text = markdownRow(header) + '|';
    for (qsizetype column = 0; column < header.size(); ++column)
        text += isNumeric(column) ? "---:|" : "---|";
    text += '\n';
    for (const QStringList& row : rows)
        text += markdownRow(row);
    return text;
}

QString Table::toText() const {
    std::vector<qsizetype> widths(header.size());
    widenToFit(widths, header);
    for (const QStringList& row : rows)
        widenToFit(widths, row);
    return joinTable(*this, "  ", [&](const QString& cell, qsizetype column) {
        if (isNumeric(column))
            return printable(cell).rightJustified(widths[column]);
        const bool endsLine = column + 1 == header.size();
        if (endsLine)
            return printable(cell);
        return printable(cell).leftJustified(widths[column]);
    });
}

} // namespace tensorscope
