#include "gui/shell/repair/repair_button.h"

namespace tensorscope::gui {

QPushButton* repairButton(ModelRepair& repair) {
    QPushButton* widget = button({}, {});
    const auto follow = [widget, &repair] {
        widget->setText(repair.offer() ? fillIn(Tr::tr("Repair (%1)"), repair.offer()->describeCost())
                                       : Tr::tr("Repair…"));
        widget->setEnabled(!repair.running().isRunning());
    };
    QObject::connect(widget, &QPushButton::clicked, &repair, &ModelRepair::request);
    QObject::connect(&repair, &ModelRepair::changed, widget, follow);
    follow();
    return widget;
}

} // namespace tensorscope::gui
