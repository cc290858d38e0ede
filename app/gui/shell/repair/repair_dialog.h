#pragma once

#include "gui/document/model_repair.h"
#include "gui/widgets/change_list.h"
#include "gui/widgets/notice.h"

#include <QDialog>

namespace tensorscope::gui {

/// Compares a local model with the published one, lists what differs and what mending it costs, and starts that.
class RepairDialog : public QDialog {
public:
    RepairDialog(ModelRepair& repair, ModelRepair::Purpose purpose, QWidget* parent);

private:
    void findOrigin();
    RepairRequest currentRequest() const;
    void withdrawPlan(const QString& headline);
    void makePlan();
    void showPlan(RepairPlan plan);
    void start(Existing existing);

    ModelRepair& m_repair;
    /// Where the model was downloaded from. Empty if unknown.
    QString m_origin;
    std::optional<RepairPlan> m_plan;
    Task m_findingOrigin;
    Task m_planning;

    QLabel* m_headline = heading({}, textSize::heading);
    QLineEdit* m_source = lineEdit(Tr::tr("Published at"), Tr::tr("A repository, a link or another copy"));
    QLineEdit* m_folder = lineEdit(Tr::tr("Save to"), Tr::tr("Where the model is now"));
    QCheckBox* m_readsFiles;
    QCheckBox* m_keepsEdits = checkBox(Tr::tr("Keep my edits"), false, [this] { makePlan(); });
    ChangeList* m_changes = new ChangeList(Tr::tr("What changes"));
    Notice* m_obstacle = new Notice;
    Notice* m_notes = new Notice;
    QPushButton* m_check = button(Tr::tr("Check"), [this] { makePlan(); });
    QPushButton* m_replace = button(Tr::tr("Replace anyway"), [this] { start(Existing::Replace); });
    QPushButton* m_start = primary(button({}, [this] { start(Existing::Refuse); }));
};

} // namespace tensorscope::gui
