#include "gui/views/compare/role_table.h"

#include "gui/widgets/type_colours.h"

#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/model_summary.h>

namespace tensorscope::gui {
namespace {

struct Cell {
    /// Empty if the model lacks the role.
    std::vector<TypeShare> types;
    QString mainType;
    QString bits;
};

struct Column {
    QString title;
    QString size;
    QString bits;
    /// By role.
    std::vector<Cell> cells;
};

struct Labels {
    QStringList roles;
    /// Each role's share of the parameters.
    QStringList shares;
};

QString nameOf(const TypeShare& share) {
    return share.type ? fromUtf8(share.type->name) : "?";
}

Column columnOf(const Comparison& comparison, size_t model, const std::vector<FlowRole>& roles) {
    const Checkpoint& checkpoint = *comparison.models[model];
    const Totals whole = totalsOf(checkpoint);
    Column column{.title = comparison.labels[qsizetype(model)],
                  .size = formatBytes(listedSizeOf(checkpoint)),
                  .bits = formatDecimal(whole.bitsPerWeight(), 2) + " bpw",
                  .cells = {}};
    for (const FlowRole& role : roles) {
        const TensorIndices tensors = comparison.tensorsIn(model, role.tensors);
        Cell& cell = column.cells.emplace_back();
        cell.types = typeSharesOf(checkpoint, tensors);
        if (tensors.empty())
            continue;
        cell.mainType = nameOf(cell.types.front());
        if (cell.types.size() > 1)
            cell.mainType += " + " + (cell.types.size() == 2 ? nameOf(cell.types.back()) : "…");
        cell.bits = formatDecimal(totalsOf(checkpoint, tensors).bitsPerWeight(), 2);
    }
    return column;
}

/// Some of the columns, beside the labels.
struct TablePart {
    Labels labels;
    std::vector<Column> columns;
    QFont font;
    Theme theme;
    int labelWidth;
    int shareWidth;
    int columnWidth;

    int line() const { return QFontMetrics(font).height(); }

    int headerHeight() const { return 2 * line() + space::medium; }

    int rowHeight() const { return line() + space::medium + space::tiny; }

    int cellsLeft() const { return space::large + labelWidth + shareWidth + space::medium; }

    QSize size() const {
        return {cellsLeft() + int(columns.size()) * columnWidth + space::large,
                headerHeight() + int(labels.roles.size()) * rowHeight()};
    }

    void paintCell(QPainter& painter, QRect area, const Cell& cell) const {
        constexpr int mixHeight = 4;
        if (cell.types.empty())
            return;
        if (cell.types.size() > 1) {
            double left = area.left();
            for (const TypeShare& part : cell.types) {
                painter.fillRect(QRectF(left, area.bottom() + 1 - mixHeight, part.share * area.width(), mixHeight),
                                 typeColour(part.type, theme));
                left += part.share * area.width();
            }
            area.setBottom(area.bottom() - mixHeight - 1);
        }
        const QColor colour = typeColour(cell.types.front().type, theme);
        painter.fillRect(area, colour);
        area.adjust(space::small + 1, 0, -space::small - 1, 0);
        writeText(painter, area, Qt::AlignLeft, cell.mainType, inkOn(colour));
        writeText(painter, area, Qt::AlignRight, cell.bits, inkOn(colour));
    }

    void paintColumn(QPainter& painter, int left, const Column& column) const {
        const QRect title(left + space::small + 1, space::tiny, columnWidth - space::large, line());
        painter.setFont(scaledFont(font, textSize::body, QFont::DemiBold));
        writeText(painter, title, Qt::AlignLeft,
                  painter.fontMetrics().elidedText(column.title, Qt::ElideMiddle, title.width()), theme.text);
        painter.setFont(font);
        writeText(painter, title.translated(0, line()), Qt::AlignLeft, column.size, theme.muted);
        writeText(painter, title.translated(0, line()), Qt::AlignRight, column.bits, theme.muted);
        for (int role = 0; role < labels.roles.size(); ++role)
            paintCell(
                painter,
                QRect(left, headerHeight() + role * rowHeight(), columnWidth - space::tiny, rowHeight() - space::tiny),
                column.cells[role]);
    }

    void paint(QPainter& painter) const {
        painter.setFont(font);
        const QRect heading(space::large, space::tiny + line(), labelWidth + shareWidth, line());
        writeText(painter, heading, Qt::AlignRight, Tr::tr("of parameters"), theme.muted);
        for (int role = 0; role < labels.roles.size(); ++role) {
            const QRect area(space::large, headerHeight() + role * rowHeight(), labelWidth + shareWidth,
                             rowHeight() - space::tiny);
            writeText(painter, area, Qt::AlignLeft,
                      painter.fontMetrics().elidedText(labels.roles[role], Qt::ElideMiddle, labelWidth), theme.text);
            writeText(painter, area, Qt::AlignRight, labels.shares[role], theme.muted);
        }
        for (int column = 0; column < std::ssize(columns); ++column)
            paintColumn(painter, cellsLeft() + column * columnWidth, columns[column]);
    }
};

} // namespace

Drawing roleTableDrawing(const Comparison& comparison, const GridPtr& grid, int width, const QFont& font,
                         const Theme& theme) {
    constexpr size_t mostRoles = 200;
    constexpr int widestColumn = 190;
    std::vector<FlowRole> roles = rolesOf(*grid);
    roles.resize(std::min(roles.size(), mostRoles));
    const QFont small = scaledFont(font, textSize::small);
    const QFontMetrics metrics(small);
    const auto parameters = double(std::max<uint64_t>(1, totalsOf(*comparison.all).parameters));
    Labels labels;
    int labelWidth = 0;
    for (const FlowRole& role : roles) {
        labels.roles << role.label;
        labels.shares << formatPercent(double(totalsOf(*comparison.all, role.tensors).parameters) / parameters);
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(role.label) + space::tiny);
    }

    std::vector<Column> columns;
    int narrowest = metrics.horizontalAdvance("99.9 MB32.00 bpw");
    for (const size_t model : modelsBySize(comparison)) {
        const Column& column = columns.emplace_back(columnOf(comparison, model, roles));
        narrowest = std::max(
            narrowest,
            std::min(widestColumn,
                     QFontMetrics(scaledFont(small, textSize::body, QFont::DemiBold)).horizontalAdvance(column.title) -
                         space::small));
        for (const Cell& cell : column.cells)
            narrowest = std::max(narrowest, metrics.horizontalAdvance(cell.mainType + cell.bits));
    }
    narrowest += space::wide + space::tiny;

    TablePart part{.labels = labels,
                   .columns = {},
                   .font = small,
                   .theme = theme,
                   .labelWidth = std::min(labelWidth, width / 3),
                   .shareWidth = metrics.horizontalAdvance(" 100.0%"),
                   .columnWidth = 0};
    const int room = width - part.cellsLeft() - space::large;
    const int count = int(columns.size());
    const int parts = (count - 1) / std::max(1, room / narrowest) + 1;
    const int inEach = (count - 1) / parts + 1;
    part.columnWidth = std::max(narrowest, std::min(room / inEach, widestColumn));
    std::vector<Drawing> drawings;
    for (int first = 0; first < count; first += inEach) {
        part.columns.assign(columns.begin() + first, columns.begin() + std::min(count, first + inEach));
        drawings.push_back({.size = part.size(), .paint = [part](QPainter& painter) { part.paint(painter); }});
    }
    return stacked(drawings, space::huge);
}

} // namespace tensorscope::gui
