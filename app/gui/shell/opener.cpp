#include "gui/shell/opener.h"

#include "gui/document/compared_models.h"
#include "gui/document/hybrid_draft.h"
#include "gui/shell/dialogs/font_import_dialog.h"
#include "gui/widgets/background.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/formats/sample_model.h>

#include <QRegularExpression>

namespace tensorscope::gui {
namespace {

bool isFontFile(const QString& address) {
    static const QRegularExpression extension(R"(\.(ttf|otf|ttc|otc|woff2?|pf[ab]|t1)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return !address.contains("://") && extension.match(address).hasMatch();
}

Result<QString> writeSampleModel(const QString& folder, Job& /*job*/) {
    return writeSampleModels(folder);
}

Result<QString> writeSampleFont(const QString& folder, Job& job) {
    QString output = folder + "/fonts/sample-font.gguf";
    TS_ASSIGN(const QString font, findSystemFont());
    TS_TRY(encodeFont({.font = font, .output = output, .existing = Existing::Replace, .keepsEverything = true}, job));
    return output;
}

Result<HybridRequest> loadHybridPlan(const QString& path) {
    TS_ASSIGN(const Request request, loadRequest(path));
    if (const auto* hybrid = std::get_if<HybridRequest>(&request))
        return *hybrid;
    return fail(ErrorCode::Usage, Tr::tr("This plan is not for a hybrid. Carry it out with the run command."), path);
}

/// Shows the view, or says that it does not suit the model and returns false.
bool turnTo(Document& document, const QString& viewId) {
    const std::vector<ViewType> types = viewTypesFor(document.model());
    const auto hasId = [&](const ViewType& type) { return type.id == viewId; };
    if (std::none_of(types.begin(), types.end(), hasId)) {
        emit document.announced(Severity::Warning, Tr::tr("That cannot be done with this kind of file."));
        return false;
    }
    emit document.viewWanted(viewId);
    return true;
}

} // namespace

QStringList addressesIn(const QMimeData* data) {
    if (!data)
        return {};
    QStringList addresses;
    for (const QUrl& url : data->urls())
        addresses << (url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded));
    const QString text = data->text().trimmed();
    if (addresses.isEmpty() && !text.isEmpty())
        addresses << text.section('\n', 0, 0);
    return addresses;
}

Opener::Opener(TabSet& tabs, Preferences& preferences, WindowRequests& requests)
    : m_tabs(tabs), m_preferences(preferences), m_requests(requests) {
    connect(&requests, &WindowRequests::openWanted, this, [this](const QString& address) { openSources({address}); });
    connect(&requests, &WindowRequests::comparisonWanted, this, &Opener::compare);
    connect(&requests, &WindowRequests::rivalWanted, this, &Opener::addRival);
    connect(&requests, &WindowRequests::donorWanted, this, &Opener::addDonor);
    connect(&requests, &WindowRequests::fileDialogWanted, this, &Opener::askForFile);
    connect(&requests, &WindowRequests::sampleModelWanted, this, &Opener::openSampleModel);
    connect(&requests, &WindowRequests::sampleFontWanted, this, &Opener::openSampleFont);
}

void Opener::openSources(const QStringList& addresses) {
    if (addresses.isEmpty())
        return;
    if (addresses.size() > 1)
        compare(addresses);
    else if (isFontFile(addresses.front()))
        importFont(expandHome(addresses.front()));
    else
        m_tabs.open(addresses.front());
}

void Opener::compare(const QStringList& addresses) {
    const SourceTab& front = m_tabs.front();
    const auto isInFront = [&](const QString& address) { return front.document() && front.shows(address); };
    const auto own = std::find_if(addresses.begin(), addresses.end(), isInFront);
    m_tabs.openFor(own == addresses.end() ? addresses.front() : *own, [addresses](Document& document) {
        if (turnTo(document, ComparedModels::viewId))
            document.part<ComparedModels>().compare(addresses);
    });
}

void Opener::addRival(const QString& address) {
    Document* document = m_tabs.front().document();
    if (document && turnTo(*document, ComparedModels::viewId))
        document->part<ComparedModels>().compare({address});
}

void Opener::addDonor(const QString& address) {
    Document* document = m_tabs.front().document();
    if (document && turnTo(*document, HybridDraft::viewId))
        document->part<HybridDraft>().addDonor(address);
}

void Opener::askForFile() {
    const QString filter = Tr::tr("Models") + " (*.gguf *.gguf.part* *.gguf-split-* *.safetensors *.tpack *.json);;" +
                           Tr::tr("All files") + " (*)";
    askOpenPath(&m_tabs, Tr::tr("Open File…"), filter, [this](const QString& path) { openSources({path}); });
}

void Opener::askForFolder() {
    askFolder(&m_tabs, Tr::tr("Open Folder…"), {}, [this](const QString& folder) { m_tabs.open(folder); });
}

void Opener::askForFont() {
    askOpenPath(&m_tabs, Tr::tr("Import Font"), fontFilter(), [this](const QString& font) { importFont(font); });
}

void Opener::askForPlan() {
    askOpenPath(&m_tabs, Tr::tr("Open Hybrid Plan…"), "JSON (*.json)", [this](const QString& path) { openPlan(path); });
}

void Opener::importFont(const QString& font) {
    auto* dialog = new FontImportDialog(m_preferences, font, &m_tabs);
    connect(dialog, &FontImportDialog::imported, this,
            [this](const FontEncoding& encoding, const QStringList& notices) {
                if (!notices.isEmpty())
                    emit m_requests.announced(Severity::Warning, formatSome(notices));
                m_tabs.open(encoding.output);
                m_tabs.front().withDocument([encoding](Document& document) {
                    document.addInputs({encoding.font, encoding.licenceFile});
                });
            });
    dialog->open();
}

void Opener::openPlan(const QString& path) {
    const auto read = [path](Job&) { return loadHybridPlan(path); };
    runAlongside(this, read, [this, path](const Result<HybridRequest>& plan) {
        if (!plan) {
            report(plan.error());
            return;
        }
        m_tabs.openFor(plan->base, [plan = *plan, path](Document& base) {
            if (turnTo(base, HybridDraft::viewId))
                base.part<HybridDraft>().load(plan, path);
        });
    });
}

void Opener::openSampleModel() {
    openSample(writeSampleModel);
}

void Opener::openSampleFont() {
    openSample(writeSampleFont);
}

void Opener::openSample(WriteSample write) {
    // An empty path stands for one that is being written.
    const auto [sample, isNew] = m_samples.try_emplace(write);
    if (!sample->second.isEmpty())
        m_tabs.open(sample->second, TabSet::Recall::Never);
    if (!isNew)
        return;
    const QString folder = m_preferences.storage().environment().cacheFolder + "/samples";
    const auto make = [write, folder](Job& job) { return write(folder, job); };
    runAlongside(this, make, [this, write](const Result<QString>& path) {
        if (!path) {
            m_samples.erase(write);
            report(path.error());
            return;
        }
        m_samples[write] = *path;
        m_tabs.open(*path, TabSet::Recall::Never);
    });
}

void Opener::report(const Error& error) {
    emit m_requests.announced(Severity::Error, explainWithSource(error));
}

} // namespace tensorscope::gui
