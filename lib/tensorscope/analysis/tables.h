#pragma once

#include <tensorscope/analysis/comparison.h>

namespace tensorscope {

/// Rows of text, to be written out in a form where a cell stays text.
struct Table {
    QStringList header;
    std::vector<QStringList> rows;
    /// The columns that hold numbers.
    std::vector<int> numeric;

    QString toCsv() const;
    /// Tab-separated, for pasting into a spreadsheet.
    QString toTsv() const;
    QString toMarkdown() const;
    /// Aligned columns for a terminal.
    QString toText() const;

private:
    bool isNumeric(qsizetype column) const;
};

/// So that it reads as it is.
QString markdownText(const QString& text);

/// Exact figures under fixed English headings, for other programs.
Table tensorTable(const Checkpoint& checkpoint, const TensorIndices& tensors);
/// Bits per weight and bytes for each role and model, with totals.
Table roleTable(const Comparison& comparison);
/// The changed, added and removed tensors under fixed English headings.
Table changeTable(const Comparison& comparison, size_t a, size_t b);

} // namespace tensorscope
