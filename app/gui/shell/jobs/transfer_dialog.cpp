#include "gui/shell/jobs/transfer_dialog.h"

#include <tensorscope/transfer/planning.h>
#include <tensorscope/transfer/transfer.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace tensorscope::gui {

TransferDialog::TransferDialog(Workspace& workspace, Request request, uint64_t fetchBytes, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_request(std::move(request)), m_fetchBytes(fetchBytes) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(std::array{Tr::tr("Download Tensors"), Tr::tr("Build Hybrid"), Tr::tr("Save Edited Model"),
                              Tr::tr("Download Model")}[m_request.index()]);

    m_cost->setAccessibleName(Tr::tr("Cost"));
    m_path->setText(outputOf(m_request));
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Save to"), row({{m_path, 1}, button(Tr::tr("Browse…"), [this] { browse(); })}));
    if (std::holds_alternative<GetRequest>(m_request))
        addSubsetOptions(form);
    m_start = primary(button(Tr::tr("Start"), [this] {
        emit confirmed(*currentRequest(), m_existing);
        accept();
    }));
    m_start->setDefault(true);
    QPushButton* copy =
        button(Tr::tr("Copy as Command"), [this] { copyText(commandOf(currentRequest().value_or(m_request))); });
    setLayout(column({m_cost, form, m_notice, Stretch(),
                      row({copy, Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), m_start})},
                     {18, 16, 18, 16}, 12));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_cost->setMinimumWidth(600);

    m_settle.setSingleShot(true);
    connect(&m_settle, &QTimer::timeout, this, &TransferDialog::estimate);
    for (QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, [this] {
            m_start->setEnabled(false);
            m_planning.abandon();
            m_settle.start(120);
        });
    m_cost->setText(Tr::tr("Working out the cost…"));
    estimate();
}

void TransferDialog::addSubsetOptions(QFormLayout* form) {
    m_format = comboBox(
        Tr::tr("Format"),
        {"GGUF", Tr::tr("Stored bytes, one file each"), Tr::tr("NumPy arrays, one file each"), "Safetensors"}, [this] {
            static const QRegularExpression extension(R"(\.(gguf|safetensors)$)");
            m_path->setText(m_path->text().remove(extension) +
                            std::array{".gguf", "", "", ".safetensors"}[m_format->currentIndex()]);
            estimate();
        });
    m_experts = lineEdit(Tr::tr("Experts"), Tr::tr("All, or for example 0-7"));
    m_keepTrits = checkBox(Tr::tr("Write ternary tensors as I8 and NAME.scale"), false, [this] { estimate(); });
    form->addRow(Tr::tr("Format"), m_format);
    form->addRow(Tr::tr("Experts"), m_experts);
    form->addRow(m_keepTrits);
    form->setRowVisible(m_keepTrits, m_workspace.document() && m_workspace.document()->model->format == Format::Pack);
}

Result<Request> TransferDialog::currentRequest() const {
    Request request = m_request;
    QString path = expandHome(m_path->text().trimmed());
    if (path.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Choose where to save it."));
    // A stored job must find its output from any working folder.
    if (QFileInfo(path).isRelative())
        path = expandHome(m_workspace.settings().downloadFolder) + '/' + path;
    std::visit([&](auto& each) { each.output = path; }, request);
    if (auto* get = std::get_if<GetRequest>(&request)) {
        get->format = OutputFormat(m_format->currentIndex());
        get->keepTrits = m_keepTrits->isChecked();
        if (!m_experts->text().trimmed().isEmpty()) {
            TS_ASSIGN(get->experts, NumberSet::parse(m_experts->text()));
        }
    }
    return request;
}

void TransferDialog::estimate() {
    m_start->setEnabled(false);
    m_planning.start(
        [storage = m_workspace.storage(), request = currentRequest(), fetchBytes = m_fetchBytes,
         inputs = m_workspace.inputs()](Job& job) -> Result<Estimate> {
            if (!request)
                return Failure(request.error());
            if (std::holds_alternative<FetchRequest>(*request))
                return Estimate{fillIn(Tr::tr("%1 to download"), formatBytes(fetchBytes)),
                                {Tr::tr("The files are saved as published, and checked against the Hub's SHA-256.")}};
            std::vector<Problem> problems;
            TS_ASSIGN(const TransferPlan plan, planRequest(storage, *request, problems, job.stopToken()));
            TS_TRY(checkOutputs(plan, inputs));
            return Estimate{plan.describeCost(), plan.notes,
                            std::any_of(plan.files.begin(), plan.files.end(),
                                        [](const OutputFile& file) { return QFileInfo::exists(file.path); })};
        },
        [this](const Result<Estimate>& result) { showEstimate(result); });
}

void TransferDialog::showEstimate(const Result<Estimate>& estimate) {
    m_start->setEnabled(estimate.has_value());
    if (!estimate) {
        m_cost->setText(windowTitle());
        return m_notice->sayError(estimate.error(), [this] { this->estimate(); });
    }
    m_cost->setText(estimate->cost);
    m_existing = estimate->replaces ? Existing::Replace : Existing::Refuse;
    m_start->setText(estimate->replaces ? Tr::tr("Replace") : Tr::tr("Start"));
    const QStringList notes =
        estimate->replaces ? QStringList(Tr::tr("The output already exists, and will be replaced.")) + estimate->notes
                           : estimate->notes;
    m_notice->say(estimate->replaces ? Severity::Warning : Severity::Note, notes.join('\n'));
}

void TransferDialog::browse() {
    const auto chosen = [this](const QString& path) { m_path->setText(path); };
    const auto format = OutputFormat(m_format ? m_format->currentIndex() : 0);
    if (std::holds_alternative<FetchRequest>(m_request) || format == OutputFormat::Raw || format == OutputFormat::Npy)
        askFolder(this, Tr::tr("Save to"), m_path->text(), chosen);
    else
        askSavePath(this, Tr::tr("Save to"), m_path->text(), {}, chosen);
}

} // namespace tensorscope::gui
