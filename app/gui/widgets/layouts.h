#pragma once

#include "gui/widgets/metrics.h"

#include <QBoxLayout>
#include <QTabWidget>

// Rows and columns that are written as they look, with the same spacing everywhere.
namespace tensorscope::gui {

/// Spare room in a row or column.
struct Stretch {};

/// A widget or layout in a row or column, and its share of spare room.
struct Slot {
    Slot(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}

    Slot(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    Slot(Stretch /*spare*/) : stretch(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

QBoxLayout* row(std::initializer_list<Slot> items, QMargins margins = {});
QBoxLayout* column(std::initializer_list<Slot> items, QMargins margins = {}, int spacing = space::medium);
QWidget* panel(QLayout* layout);
/// The shares are in any unit.
QWidget* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare, int secondShare);
/// Qt makes a tab widget as large as its largest page needs, even while that one is hidden.
void sizeByCurrentPage(QTabWidget* tabs);

constexpr QMargins toolMargins(space::large, space::small, space::large, space::small);
constexpr QMargins barMargins(space::large, space::medium, space::large, space::medium);
constexpr QMargins pageMargins(space::large, space::large, space::large, space::large);
constexpr QMargins dialogMargins(space::wide, space::wide, space::wide, space::wide);

} // namespace tensorscope::gui
