#include "gui/shell/jobs/transfer_dialog.h"

#include "gui/widgets/file_dialogs.h"

#include <tensorscope/transfer/fetch.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace tensorscope::gui {
namespace {

QString titleFor(const Request& request) {
    if (std::holds_alternative<GetRequest>(request))
        return Tr::tr("Download Tensors");
    if (std::holds_alternative<HybridRequest>(request))
        return Tr::tr("Build Hybrid");
    if (std::holds_alternative<EditRequest>(request))
        return Tr::tr("Save Edited Model");
    return Tr::tr("Download Model");
}

/// Empty for the formats that fill a folder.
QString extensionOf(OutputFormat format) {
    switch (format) {
    case OutputFormat::Gguf: return ".gguf";
    case OutputFormat::Safetensors: return ".safetensors";
    case OutputFormat::Raw:
    case OutputFormat::Npy: break;
    }
    return {};
}

QString withExtensionOf(OutputFormat format, QString path) {
    static const QRegularExpression extension(R"(\.(gguf|safetensors)$)");
    return path.remove(extension) + extensionOf(format);
}

} // namespace

TransferDialog::TransferDialog(Preferences& preferences, std::shared_ptr<const JobStore> jobs, TransferOrder order,
                               QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_jobs(std::move(jobs)), m_order(std::move(order)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(titleFor(m_order.request));
    // A whole model keeps its published names, in a folder that it may share.
    if (!std::holds_alternative<FetchRequest>(m_order.request))
        m_suggestion = outputOf(m_order.request);

    m_cost->setAccessibleName(Tr::tr("Cost"));
    m_cost->setMinimumWidth(600);
    m_cost->setText(Tr::tr("Working out the cost…"));
    m_path->setText(outputOf(m_order.request));
    m_freeSpace->setAccessibleName(Tr::tr("Free space"));
    m_obstacle->setAccessibleName(Tr::tr("Problem"));
    m_notes->setAccessibleName(Tr::tr("Notes"));
    m_start->setDefault(true);
    auto* form = new Form;
    form->add(Tr::tr("Save to"), row({{m_path, 1}, button(Tr::tr("Browse…"), [this] { browse(); })}));
    form->add(QString(), m_freeSpace);
    if (std::holds_alternative<GetRequest>(m_order.request))
        addSubsetOptions(form);
    m_withProjector->setAccessibleName(Tr::tr("Projector"));
    m_withProjector->hide();
    QPushButton* copy = button(Tr::tr("Copy as Command"), [this] {
        copyText(commandOf(m_offer ? m_offer->job.request : currentRequest().value_or(m_order.request)));
    });
    QPushButton* cancel = button(Tr::tr("Cancel"), [this] { reject(); });
    QLayout* buttons = row({copy, Stretch(), m_replace, cancel, m_start});
    setLayout(
        column({m_cost, form, m_withProjector, m_obstacle, m_notes, Stretch(), buttons}, dialogMargins, space::large));
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(120));
    connect(&m_settle, &QTimer::timeout, this, &TransferDialog::makeOffer);
    connect(m_path, &QLineEdit::textEdited, this, [this] {
        m_suggestion.clear();
        withdrawOffer();
        m_settle.start();
    });
    makeOffer();
}

void TransferDialog::addSubsetOptions(Form* form) {
    // In the order of OutputFormat.
    const QStringList formats = {"GGUF", Tr::tr("Stored bytes, one file each"), Tr::tr("NumPy arrays, one file each"),
                                 "Safetensors"};
    m_format = comboBox(Tr::tr("Format"), formats, [this] { followFormat(); });
    m_experts = lineEdit(Tr::tr("Experts"), Tr::tr("All, or for example 0-7"));
    m_keepTrits = checkBox(Tr::tr("Write ternary tensors as I8 and NAME.scale"), false, [this] { makeOffer(); });
    form->add(Tr::tr("Format"), m_format);
    form->add(Tr::tr("Experts"), m_experts);
    form->add({}, m_keepTrits);
    form->setRowVisible(m_keepTrits, m_order.hasTrits);
    m_multiplies = checkBox(Tr::tr("Multiply weights by their scales"), true, [this] { makeOffer(); });
    form->add({}, m_multiplies);
    form->setRowVisible(m_multiplies, m_order.hasScales);
    m_multiplies->setEnabled(decodesWeights());
    connect(m_experts, &QLineEdit::textChanged, this, [this] {
        withdrawOffer();
        m_settle.start();
    });
}

bool TransferDialog::decodesWeights() const {
    const auto format = OutputFormat(m_format->currentIndex());
    // GGUF takes its own types as they are.
    if (format == OutputFormat::Gguf)
        return m_order.shown && m_order.shown->format != Format::Gguf;
    return format != OutputFormat::Raw;
}

void TransferDialog::followFormat() {
    m_multiplies->setEnabled(decodesWeights());
    const auto format = OutputFormat(m_format->currentIndex());
    if (m_suggestion.isEmpty()) {
        m_path->setText(withExtensionOf(format, m_path->text()));
    } else {
        m_suggestion = withExtensionOf(format, m_suggestion);
        m_path->setText(m_suggestion);
    }
    makeOffer();
}

void TransferDialog::browse() {
    const auto chosen = [this](const QString& path) {
        m_suggestion.clear();
        m_path->setText(path);
        makeOffer();
    };
    const bool fillsFolder = std::holds_alternative<FetchRequest>(m_order.request) ||
                             (m_format && extensionOf(OutputFormat(m_format->currentIndex())).isEmpty());
    if (fillsFolder)
        askFolder(this, Tr::tr("Save to"), m_path->text(), chosen);
    else
        askSavePath(this, Tr::tr("Save to"), m_path->text(), {}, chosen);
}

Result<Request> TransferDialog::currentRequest() const {
    QString path = expandHome(m_path->text().trimmed());
    if (path.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Choose where to save it."));
    // A stored job must find its output from any working folder.
    if (QFileInfo(path).isRelative())
        path = m_preferences.downloadFolder() + '/' + path;

    Request request = m_order.request;
    setOutput(request, path);
    if (auto* get = std::get_if<GetRequest>(&request)) {
        get->format = OutputFormat(m_format->currentIndex());
        get->keepTrits = m_keepTrits->isChecked();
        get->form = m_multiplies->isChecked() ? ValueForm::Real : ValueForm::Stored;
        if (!m_experts->text().trimmed().isEmpty()) {
            TS_ASSIGN(get->experts, NumberSet::parse(m_experts->text()));
        }
    }
    return request;
}

void TransferDialog::withdrawOffer() {
    m_planning.abandon();
    m_offer.reset();
    m_start->setEnabled(false);
    m_replace->hide();
}

void TransferDialog::makeOffer() {
    withdrawOffer();
    const auto plan = [storage = m_preferences.storage(), jobs = m_jobs, request = currentRequest(),
                       needsFreeName = !m_suggestion.isEmpty(), inputs = m_order.inputs, shown = m_order.shown,
                       withProjector = m_withProjector->isChecked()](Job& job) -> Result<Offer> {
        Offer offer;
        TS_ASSIGN(offer.job.request, Result<Request>(request));
        if (needsFreeName)
            setOutput(offer.job.request, freeOutputPath(outputOf(*request), jobs->ownedPaths()));
        if (auto* fetch = std::get_if<FetchRequest>(&offer.job.request)) {
            offer.projector = findProjector(storage, fetch->source, job.stopToken()).value_or(std::nullopt);
            if (offer.projector && withProjector)
                fetch->projector = offer.projector->location.address();
        }
        TS_ASSIGN(offer.estimate, estimateRequest(storage, offer.job.request, inputs, job));
        if (shown)
            TS_TRY(offer.estimate.checkSourcesOf(*shown));
        offer.job.files = offer.estimate.files;
        TS_TRY(jobs->checkMayWrite(offer.job));
        return offer;
    };
    m_planning.start(plan, [this](const Result<Offer>& offer) {
        if (offer) {
            m_offer = *offer;
            showOffer();
            return;
        }
        m_cost->setText(windowTitle());
        m_notes->hide();
        m_obstacle->sayError(offer.error(), [this] { makeOffer(); });
    });
}

void TransferDialog::showOffer() {
    const Estimate& estimate = m_offer->estimate;
    if (!m_suggestion.isEmpty())
        m_path->setText(outputOf(m_offer->job.request));
    m_cost->setText(estimate.headline);
    if (const std::optional<CatalogEntry>& projector = m_offer->projector) {
        // A button would take an ampersand for a shortcut.
        const QString name = printable(projector->location.fileName()).replace('&', "&&");
        m_withProjector->setText(
            fillIn(Tr::tr("With its projector, for images or sound: %1 (%2)"), name, formatBytes(projector->bytes)));
        m_withProjector->show();
    }
    m_freeSpace->setText(estimate.freeBytes ? fillIn(Tr::tr("%1 free"), formatBytes(*estimate.freeBytes)) : QString());

    const QStringList warnings = m_order.warnings + estimate.warnings;
    QStringList notes = warnings + estimate.notes;
    if (!estimate.mustReplace && !estimate.existingFiles.isEmpty())
        notes << Tr::tr("Files that are already there are checked, and kept if they are right.");
    m_notes->say(warnings.isEmpty() ? Severity::Note : Severity::Warning, notes.join('\n'));

    const Status room = estimate.checkRoom();
    const QString isThere = std::holds_alternative<FetchRequest>(m_order.request)
                                ? Tr::tr("This is already there: %1. Choose another folder, or replace it.")
                                : Tr::tr("This is already there: %1. Choose another name, or replace it.");
    if (!room)
        m_obstacle->sayError(room.error(), [this] { makeOffer(); });
    else if (estimate.mustReplace)
        m_obstacle->say(Severity::Warning, fillIn(isThere, printable(formatSome(estimate.existingFiles))));
    else
        m_obstacle->hide();
    m_start->setEnabled(room && !estimate.mustReplace);
    m_replace->setVisible(room && estimate.mustReplace);
}

void TransferDialog::confirm(Existing existing) {
    m_offer->job.existing = existing;
    emit confirmed(m_offer->job);
    accept();
}

} // namespace tensorscope::gui
