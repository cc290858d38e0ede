#include "gui/document/workspace.h"

#include "gui/widgets/remedies.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/sample_model.h>

#include <QPointer>

namespace tensorscope::gui {
namespace {

struct Loaded {
    std::optional<Catalog> catalog;
    Location file;
    /// Null where the catalog leaves a choice.
    DocumentPtr document;
};

Result<Loaded> loadAddress(const Storage& storage, const QString& address, const std::stop_token& stop) {
    TS_ASSIGN(Target target, findTarget(storage, address, stop));
    const bool isBareManifest =
        target.catalog && target.catalog->isManifest && address.trimmed().endsWith(".json", Qt::CaseInsensitive);
    if (failedWith(target.entry, ErrorCode::Ambiguous) || isBareManifest)
        return Loaded{std::move(target.catalog)};
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    TS_ASSIGN(CheckpointPtr model, openModel(storage, entry.location, stop));
    return Loaded{std::move(target.catalog), entry.location,
                  std::make_shared<const Document>(std::move(model), storage)};
}

} // namespace

Workspace::Workspace(Settings settings, QString settingsPath)
    : m_settings(std::move(settings)), m_settingsPath(std::move(settingsPath)) {
    Budget::ofProcess().setNetworkLimits(m_settings.networkLimits());
    reconnect();
}

void Workspace::reconnect() {
    Environment environment = Environment::fromSystem(m_settings);
    environment.typedToken = m_token;
    environment.onNotice = [self = QPointer(this)](const QString& notice) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, notice] {
            if (self)
                emit self->announced(Severity::Note, notice);
        });
    };
    m_storage = Storage(environment);
}

void Workspace::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings before = m_settings;
    change(m_settings);
    Budget::ofProcess().setNetworkLimits(m_settings.networkLimits());
    if (std::tie(before.endpoint, before.proxy, before.cacheLimit) !=
        std::tie(m_settings.endpoint, m_settings.proxy, m_settings.cacheLimit))
        reconnect();
    if (!m_settingsPath.isEmpty())
        writeInBackground([settings = m_settings, path = m_settingsPath, notify = m_storage.environment().onNotice] {
            if (const Status saved = settings.save(path); !saved)
                notify(saved.error().describe());
        });
    emit settingsChanged();
}

void Workspace::setToken(const QByteArray& token) {
    if (std::exchange(m_token, token) != token)
        reconnect();
}

QString Workspace::suggestedPath(const QString& name) const {
    return expandHome(m_settings.downloadFolder) + '/' + safeFileName(name.toStdString());
}

void Workspace::setState(State state, DocumentPtr document) {
    m_checking.abandon();
    m_state = state;
    // Views let go of the old model's indices before it goes.
    m_selection.reset(document ? document->model->tensors.size() : 0);
    m_inputs = document ? document->model->inputs : QStringList();
    m_document = std::move(document);
    m_statistics.reset();
    m_valueProblems.clear();
    m_hashProblems.clear();
    emit stateChanged();
    emit problemsChanged();
}

void Workspace::load(const QString& shown, const Prepare& prepare, bool isRecent, const QStringList& inputs) {
    m_retry = [this, shown, prepare, isRecent, inputs] {
        load(QString(shown), Prepare(prepare), isRecent, QStringList(inputs));
    };
    m_address = publicAddress(shown);
    setState(State::Loading);
    const auto work = [storage = m_storage, prepare](Job& job) {
        return prepare(job).and_then(
            [&](const QString& address) { return loadAddress(storage, address, job.stopToken()); });
    };
    m_loading.start(work, [this, isRecent, inputs](Result<Loaded> loaded) {
        if (!loaded) {
            m_error = loaded.error();
            return setState(m_error.code == ErrorCode::Cancelled ? State::Empty : State::Failed);
        }
        if (loaded->catalog) {
            m_listing.abandon();
            m_catalog = std::move(loaded->catalog);
            emit catalogChanged();
        } else {
            listNeighbours(loaded->file);
        }
        const QString recent = loaded->document ? loaded->document->model->address : m_catalog->location.address();
        setState(loaded->document ? State::Open : State::Choosing, loaded->document);
        addInputs(inputs);
        if (m_catalog && m_catalog->isManifest)
            addInputs({m_catalog->location.address()});
        if (isRecent)
            changeSettings([&](Settings& settings) {
                settings.recent.removeAll(recent);
                settings.recent = (QStringList(recent) + settings.recent).mid(0, 12);
            });
    });
}

void Workspace::listNeighbours(const Location& file) {
    const auto isListed = [&](const CatalogEntry& entry) { return entry.location.address() == file.address(); };
    if (m_catalog && std::any_of(m_catalog->entries.begin(), m_catalog->entries.end(), isListed))
        return;
    Location folder =
        file.kind == Location::Kind::Hub ? file.entry({}) : Location::ofPath(file.address().section('/', 0, -2));
    folder.isFolder = true;
    m_listing.start(
        [storage = m_storage, folder, kind = file.kind](Job& job) -> Result<Catalog> {
            if (kind != Location::Kind::Hub)
                return catalogOf(folder, kind == Location::Kind::Path ? listLocalFiles(folder.path, 0, job.stopToken())
                                                                      : std::vector<ListedFile>());
            return storage.list(folder, job.stopToken()).map([&](const std::vector<ListedFile>& files) {
                return catalogOf(folder, files);
            });
        },
        [this](Result<Catalog> catalog) {
            m_catalog = catalog && !catalog->entries.empty() ? std::optional(std::move(*catalog)) : std::nullopt;
            emit catalogChanged();
        });
}

void Workspace::open(const QString& address) {
    load(
        address.trimmed(), [address](Job&) { return Result<QString>(address); }, true);
}

void Workspace::openSample() {
    load(
        Tr::tr("Sample model"),
        [folder = m_storage.environment().cacheFolder + "/samples"](Job&) { return writeSampleModels(folder); }, false);
}

void Workspace::openSampleFont() {
    const QString output = m_storage.environment().cacheFolder + "/samples/fonts/sample-font.gguf";
    load(
        Tr::tr("Sample font"),
        [output](Job& job) {
            return findSystemFont()
                .and_then([&](const QString& font) {
                    return encodeFont({.font = font, .output = output, .existing = Existing::Replace}, job);
                })
                .map([&](const EncodedFont&) { return QString(output); });
        },
        false);
}

void Workspace::importFont(const FontEncoding& encoding) {
    load(encoding.output,
         [encoding, notify = m_storage.environment().onNotice](Job& job) {
             return encodeFont(encoding, job).map([&](const EncodedFont&) {
                 if (const QStringList notices = job.takeNotices(); !notices.isEmpty())
                     notify(formatSome(notices));
                 return encoding.output;
             });
         },
         true, {encoding.font, encoding.licenceFile});
}

void Workspace::close() {
    m_loading.abandon();
    m_address.clear();
    setState(State::Empty);
}

template <class T>
bool Workspace::succeeded(const Result<T>& result) {
    if (!result && result.error().code != ErrorCode::Cancelled)
        emit announced(Severity::Error, explainWithSource(result.error()));
    return result.has_value();
}

void Workspace::scanValues() {
    m_checking.start(
        [document = m_document](Job& job) {
            return document->weights(job.stopToken()).and_then([&](const CheckpointPtr& model) {
                return scanTensors(*model, model->allTensors(), {}, job);
            });
        },
        [this](Result<std::vector<TensorStatistics>> statistics) {
            if (!succeeded(statistics))
                return;
            m_valueProblems = valueProblems(*m_document->model, *statistics);
            m_statistics = std::make_shared<const std::vector<TensorStatistics>>(std::move(*statistics));
            if (m_valueProblems.empty())
                emit announced(Severity::Note,
                               Tr::tr("The scan found no NaN, no infinity and nothing that is all zeros."));
            emit problemsChanged();
            emit scanFinished();
        });
}

void Workspace::checkHashes() {
    m_checking.start(
        [document = m_document](Job& job) {
            return document->weights(job.stopToken()).and_then([&](const CheckpointPtr& model) {
                return hashProblems(*model, job);
            });
        },
        [this](Result<std::vector<Problem>> problems) {
            if (!succeeded(problems))
                return;
            m_hashProblems = std::move(*problems);
            if (worstOf(m_hashProblems) == Severity::Note)
                emit announced(Severity::Note, Tr::tr("Every file matches its SHA-256."));
            emit problemsChanged();
        });
}

std::vector<Problem> Workspace::problems() const {
    std::vector<Problem> all = m_valueProblems;
    all.insert(all.end(), m_hashProblems.begin(), m_hashProblems.end());
    if (m_document)
        all.insert(all.end(), m_document->model->problems.begin(), m_document->model->problems.end());
    std::stable_sort(all.begin(), all.end(),
                     [](const Problem& a, const Problem& b) { return a.severity > b.severity; });
    return all;
}

void Workspace::addInputs(const QStringList& paths) {
    m_inputs += paths;
    m_inputs.removeDuplicates();
}

void Workspace::save(const QString& path, std::function<Status()> write) {
    auto* task = new Task;
    task->setParent(this);
    task->start([write = std::move(write), path,
                 inputs = m_inputs](Job&) { return InputFiles(inputs).checkOutput(path).and_then(write); },
                [this, task, path](const Status& status) {
                    if (succeeded(status))
                        emit announced(Severity::Note, fillIn(Tr::tr("Saved %1."), printable(path)));
                    task->deleteLater();
                });
}

void Workspace::saveText(const QString& path, std::string text) {
    save(path, [path, text = std::move(text)] { return writeWholeFile(path, text, Existing::Replace); });
}

} // namespace tensorscope::gui
