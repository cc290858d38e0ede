#include "gui/shell/repair/repair_dialog.h"

#include "gui/shell/repair/repair_button.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/form.h"
#include "gui/widgets/progress_strip.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/mending/verify.h>

#include <QDir>

namespace tensorscope::gui {
namespace {

/// The files that need work, and then what changes in them.
std::vector<ChangeLine> linesOf(const RepairPlan& plan) {
    std::vector<ChangeLine> lines = {{.mark = ChangeLine::heading, .text = Tr::tr("File")}};
    for (const FileRepair& file : plan.files) {
        const QString name = printable(file.path.section('/', -1));
        const QString state = file.isUnread ? Tr::tr("Not read") : fileStateTitle(file.state);
        lines.push_back(
            {.mark = file.needsWork ? '~' : ' ', .text = fillIn("%1 (%2): %3", name, formatBytes(file.size), state)});
    }
    lines.insert(lines.end(), plan.changes.begin(), plan.changes.end());
    return lines;
}

} // namespace

RepairDialog::RepairDialog(ModelRepair& repair, ModelRepair::Purpose purpose, QWidget* parent)
    : QDialog(parent), m_repair(repair),
      m_readsFiles(checkBox(Tr::tr("Also read the local files, to find damage"),
                            purpose == ModelRepair::Purpose::Repair, [this] { makePlan(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(purpose == ModelRepair::Purpose::Repair ? Tr::tr("Repair Model") : Tr::tr("Check for an Update"));
    m_headline->setAccessibleName(Tr::tr("Cost"));
    m_headline->setWordWrap(true);
    m_obstacle->setAccessibleName(Tr::tr("Problem"));
    m_notes->setAccessibleName(Tr::tr("Notes"));
    auto* progress = new ProgressStrip(m_planning, Tr::tr("Comparing"));
    progress->showStages();
    QPushButton* browse = button(Tr::tr("Browse…"), [this] {
        askFolder(this, Tr::tr("Save to"), m_folder->text(), [this](const QString& path) {
            m_folder->setText(path);
            makePlan();
        });
    });
    auto* form = new Form;
    form->add(Tr::tr("Published at"), row({{m_source, 1}, m_check}));
    form->add(Tr::tr("Save to"), row({{m_folder, 1}, browse}));
    form->add(QString(), row({m_readsFiles, m_keepsEdits, Stretch()}));
    QPushButton* copy =
        button(Tr::tr("Copy as Command"), [this] { copyText(commandOf(currentRequest(), Existing::Refuse)); });
    QPushButton* close = button(Tr::tr("Close"), [this] { reject(); });
    QLayout* buttons = row({copy, Stretch(), m_replace, close, m_start});
    setLayout(column({m_headline, form, progress, {m_changes, 1}, m_obstacle, m_notes, buttons}, dialogMargins,
                     space::large));
    resize(760, 540);
    m_keepsEdits->hide();
    // Enter looks again, and never starts what would replace a file.
    m_check->setDefault(true);

    for (const QLineEdit* field : {m_source, m_folder})
        connect(field, &QLineEdit::textEdited, this, [this] { withdrawPlan(Tr::tr("Press Enter to check.")); });
    withdrawPlan(Tr::tr("Working out the cost…"));
    findOrigin();
}

void RepairDialog::findOrigin() {
    const auto find = [storage = m_repair.preferences().storage(), path = m_repair.path()](
                          Job& job) -> Result<QString> { return originOf(storage, path, job.stopToken()); };
    m_findingOrigin.start(find, [this](const Result<QString>& origin) {
        m_origin = origin.value_or(QString());
        if (!m_source->text().isEmpty())
            return;
        m_source->setText(m_origin);
        m_source->setCursorPosition(0);
        const std::optional<RepairPlan>& offer = m_repair.offer();
        const bool isUnread = offer && std::ranges::any_of(offer->files, &FileRepair::isUnread);
        if (offer && !(isUnread && m_readsFiles->isChecked()))
            showPlan(*offer);
        else
            makePlan();
    });
}

RepairRequest RepairDialog::currentRequest() const {
    const QString source = m_source->text().trimmed();
    QString folder = expandHome(m_folder->text().trimmed());
    if (!folder.isEmpty())
        folder = QDir(m_repair.preferences().downloadFolder()).absoluteFilePath(folder);
    // Left to itself, a repair also follows files that the publisher has renamed.
    return {.local = m_repair.path(),
            .source = source == m_origin ? QString() : source,
            .output = folder,
            .trustsDownload = !m_readsFiles->isChecked(),
            .keepsEdits = m_keepsEdits->isChecked()};
}

void RepairDialog::withdrawPlan(const QString& headline) {
    m_planning.abandon();
    m_plan.reset();
    m_headline->setText(headline);
    m_changes->setLines({});
    m_obstacle->hide();
    m_notes->hide();
    m_replace->hide();
    m_start->setText(Tr::tr("Repair"));
    m_start->setEnabled(false);
}

void RepairDialog::makePlan() {
    if (m_source->text().trimmed().isEmpty() && m_origin.isEmpty()) {
        withdrawPlan(Tr::tr("Where was this model published? Nothing on this disk tells."));
        m_source->setFocus();
        return;
    }
    withdrawPlan(Tr::tr("Working out the cost…"));
    const auto plan = [storage = m_repair.preferences().storage(), request = currentRequest()](Job& job) {
        return planRepair(storage, request, job);
    };
    m_planning.start(plan, [this](Result<RepairPlan> planned) {
        if (planned) {
            showPlan(std::move(*planned));
            return;
        }
        m_headline->setText(windowTitle());
        m_obstacle->sayError(planned.error(), [this] { makePlan(); });
    });
}

void RepairDialog::showPlan(RepairPlan plan) {
    m_plan = std::move(plan);
    const bool isUnread = !m_plan->needsWork() && !m_readsFiles->isChecked();
    m_headline->setText(isUnread ? Tr::tr("There is no newer revision.") : m_plan->headline());
    m_changes->setLines(linesOf(*m_plan));
    QStringList warnings = m_plan->warnings;
    if (m_plan->needsWork() && m_folder->text().isEmpty() && !m_repair.endangeredWork().isEmpty())
        warnings << fillIn(Tr::tr("Save this work first, as it cannot be saved once the file has changed: %1."),
                           m_repair.endangeredWork().join("; "));
    m_notes->say(warnings.isEmpty() ? Severity::Note : Severity::Warning, (warnings + m_plan->notes).join('\n'));
    if (m_plan->objection && m_plan->objection->remedy == Remedy::KeepEdits)
        m_keepsEdits->show();
    if (m_plan->objection)
        m_obstacle->say(Severity::Warning, explain(*m_plan->objection));
    m_replace->setVisible(m_plan->objection.has_value());
    m_start->setEnabled(m_plan->needsWork() && !m_plan->objection);
    if (m_plan->needsWork())
        m_start->setText(startText(*m_plan));
}

void RepairDialog::start(Existing existing) {
    m_repair.start(*m_plan, existing);
    accept();
}

} // namespace tensorscope::gui
