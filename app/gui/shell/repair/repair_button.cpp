#include "gui/shell/repair/repair_button.h"

namespace tensorscope::gui {

QString startText(const RepairPlan& plan) {
    return fillIn(plan.isUpdate() ? Tr::tr("Update (%1)") : Tr::tr("Repair (%1)"), plan.describeCost());
}

QPushButton* repairButton(ModelRepair& repair) {
    QPushButton* widget = button({}, {});
    const auto follow = [widget, &repair] {
        widget->setText(repair.offer() ? startText(*repair.offer()) : Tr::tr("Repair…"));
        widget->setEnabled(!repair.running().isRunning());
    };
    QObject::connect(widget, &QPushButton::clicked, &repair, &ModelRepair::request);
    QObject::connect(&repair, &ModelRepair::changed, widget, follow);
    follow();
    return widget;
}

} // namespace tensorscope::gui
