#include "gui/widgets/layouts.h"

#include <QSplitter>

namespace tensorscope::gui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Slot> items, QMargins margins, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const Slot& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Slot> items, QMargins margins) {
    return box(QBoxLayout::LeftToRight, items, margins, space::medium);
}

QBoxLayout* column(std::initializer_list<Slot> items, QMargins margins, int spacing) {
    return box(QBoxLayout::TopToBottom, items, margins, spacing);
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare, int secondShare) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    // Sizes below the widgets' smallest would be ignored, and larger ones are scaled to fit.
    constexpr int scale = 1000;
    splitter->setSizes({firstShare * scale, secondShare * scale});
    return splitter;
}

void sizeByCurrentPage(QTabWidget* tabs) {
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, [tabs](int current) {
        for (int page = 0; page < tabs->count(); ++page) {
            const QSizePolicy::Policy policy = page == current ? QSizePolicy::Preferred : QSizePolicy::Ignored;
            tabs->widget(page)->setSizePolicy(policy, policy);
        }
    });
}

} // namespace tensorscope::gui
