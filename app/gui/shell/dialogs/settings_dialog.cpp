#include "gui/shell/dialogs/settings_dialog.h"

#include <tensorscope/core/language.h>

#include <QFormLayout>
#include <QHeaderView>
#include <QTabWidget>

namespace tensorscope::gui {
namespace {

constexpr uint64_t megabyte = 1'000'000;
constexpr double gigabyte = 1e9;
constexpr uint64_t minuteSeconds = 60;
/// The lowest value of the connections' box, which it shows as a word.
constexpr int automaticConnections = 0;

QFormLayout* form() {
    auto* layout = new QFormLayout;
    layout->setContentsMargins(18, 16, 18, 8);
    layout->setVerticalSpacing(10);
    return layout;
}

} // namespace

SettingsDialog::SettingsDialog(Workspace& workspace, QWidget* parent) : QDialog(parent), m_workspace(workspace) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Settings"));
    resize(660, 460);
    auto* pages = new QTabWidget;
    pages->addTab(generalPage(), Tr::tr("General"));
    pages->addTab(hubPage(), "Hub");
    pages->addTab(cachePage(), Tr::tr("Cache"));
    QPushButton* save = primary(button(Tr::tr("Save"), [this] { apply(); }));
    save->setDefault(true);
    setLayout(column({pages, row({Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), save}, {18, 0, 18, 16})},
                     {0, 6, 0, 0}));
    checkToken();
    listCache();
}

QWidget* SettingsDialog::generalPage() {
    const Settings& settings = m_workspace.settings();
    m_downloads->setText(settings.downloadFolder);
    m_workers->setAccessibleName(Tr::tr("Connections"));
    m_workers->setRange(automaticConnections, Settings::mostWorkers);
    m_workers->setSpecialValueText(Tr::tr("Automatic"));
    m_workers->setValue(settings.limitsConnections ? settings.workers : automaticConnections);
    m_outage->setAccessibleName(Tr::tr("Wait out an outage"));
    m_outage->setRange(0, int(Settings::longestOutageWait.count() / minuteSeconds));
    m_outage->setSingleStep(30);
    m_outage->setSuffix(' ' + Tr::tr("min"));
    m_outage->setValue(int(settings.outageSeconds / minuteSeconds));
    m_speed->setRange(0, 100'000);
    m_speed->setSuffix(" MB/s");
    m_speed->setSpecialValueText(Tr::tr("None"));
    m_speed->setValue(int(std::min<uint64_t>(settings.speedLimit / megabyte, m_speed->maximum())));
    m_language->addItem(Tr::tr("As the system says"), QString());
    for (const auto& [code, name] : Language::available())
        m_language->addItem(name, code);
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_folders->setReadOnly(false);
    m_folders->setFont(font());
    m_folders->setPlaceholderText(Tr::tr("One folder on each line"));
    m_folders->setPlainText(settings.modelFolders.join('\n'));

    QFormLayout* layout = form();
    const auto browse = [this] {
        askFolder(this, Tr::tr("Download folder"), m_downloads->text(),
                  [this](const QString& folder) { m_downloads->setText(folder); });
    };
    layout->addRow(Tr::tr("Download folder"), row({{m_downloads, 1}, button(Tr::tr("Browse…"), browse)}));
    layout->addRow(Tr::tr("Connections"), m_workers);
    layout->addRow(Tr::tr("Speed limit"), m_speed);
    layout->addRow(Tr::tr("Wait out an outage"), m_outage);
    layout->addRow(
        Tr::tr("Language"),
        row({m_language,
             {muted(paragraph(Tr::tr("Takes effect at the next start. The texts are model-translated."))), 1}}));
    layout->addRow(Tr::tr("Model folders"), m_folders);
    return panel(layout);
}

QWidget* SettingsDialog::hubPage() {
    const Environment& environment = m_workspace.storage().environment();
    m_endpoint->setText(m_workspace.settings().endpoint);
    m_proxy->setText(m_workspace.settings().proxy);
    m_token->setEchoMode(QLineEdit::Password);
    m_token->setText(QString::fromUtf8(environment.typedToken));
    m_tokenState->setAccessibleName(Tr::tr("Token in use"));
    QFormLayout* layout = form();
    layout->addRow(Tr::tr("Endpoint"), m_endpoint);
    if (!qEnvironmentVariableIsEmpty("HF_ENDPOINT"))
        layout->addRow(QString(), muted(paragraph(fillIn(Tr::tr("HF_ENDPOINT is set, so %1 is used."),
                                                         publicAddress(environment.endpoint)))));
    layout->addRow(Tr::tr("Proxy"), m_proxy);
    layout->addRow(Tr::tr("Token"), row({{m_token, 1}, button(Tr::tr("Check"), [this] { checkToken(); })}));
    layout->addRow(Tr::tr("Token in use"), m_tokenState);
    return panel(layout);
}

QWidget* SettingsDialog::cachePage() {
    m_cacheLimit->setAccessibleName(Tr::tr("Cache limit"));
    m_cacheLimit->setRange(0.01, 1e6);
    m_cacheLimit->setSuffix(" GB");
    m_cacheLimit->setValue(double(m_workspace.settings().cacheLimit) / gigabyte);
    m_cacheModel.setColumns({Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Size"), Tr::tr("Last used")}, {2});
    m_cacheTable->setModel(&m_cacheModel);
    styleTable(m_cacheTable, Tr::tr("Cache"));
    m_cacheTable->setTextElideMode(Qt::ElideLeft);
    m_cacheTable->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_cacheTable->setColumnWidth(3, 150);
    QPushButton* remove = button(Tr::tr("Remove"), [this] {
        if (const int row = m_cacheTable->currentIndex().row(); row >= 0)
            listCache([entry = m_entries[row]](Cache& cache) { cache.remove(entry); });
    });
    QPushButton* clear = button(Tr::tr("Empty the cache"), [this] { listCache([](Cache& cache) { cache.clear(); }); });
    return panel(
        column({row({label(Tr::tr("Cache limit")), m_cacheLimit, m_cacheSize, Stretch(), remove, clear}), m_cacheTable},
               {18, 16, 18, 8}));
}

void SettingsDialog::checkToken() {
    Settings settings = m_workspace.settings();
    settings.endpoint = m_endpoint->text();
    settings.proxy = m_proxy->text().trimmed();
    Environment environment = Environment::fromSystem(settings);
    environment.typedToken = m_token->text().toUtf8();
    m_tokenState->setText(Tr::tr("Loading…"));
    m_checking.start(
        [environment](Job& job) -> Result<QString> {
            const Token token = environment.token();
            if (token.secret.isEmpty())
                return Tr::tr("None. Public repositories need none.");
            const Result<QString> account = Storage(environment).hub().whoAmI(job.stopToken());
            return account ? fillIn(Tr::tr("From %1. It belongs to %2."), token.origin, printable(*account))
                           : fillIn(Tr::tr("From %1. %2"), token.origin, account.error().message);
        },
        [this](const Result<QString>& text) { m_tokenState->setText(text.value_or(QString())); });
}

void SettingsDialog::listCache(const std::function<void(Cache&)>& removal) {
    m_listing.start(
        [storage = m_workspace.storage(), removal](Job&) {
            if (removal)
                removal(storage.cache());
            return Result<std::vector<Cache::Entry>>(storage.cache().entries());
        },
        [this](const Result<std::vector<Cache::Entry>>& entries) {
            m_entries = entries.value_or(std::vector<Cache::Entry>());
            uint64_t bytes = 0;
            for (const Cache::Entry& entry : m_entries)
                bytes += entry.bytes;
            m_cacheSize->setText(fillIn(Tr::tr("%1 in use"), formatBytes(bytes)));
            m_cacheModel.setRows(m_entries.size(), [this](int row, int column) {
                const Cache::Entry& entry = m_entries[row];
                return QStringList{printable(entry.label), cacheKindTitle(entry.kind), formatBytes(entry.bytes),
                                   entry.lastUsed.toString("yyyy-MM-dd HH:mm")}
                    .at(column);
            });
        });
}

void SettingsDialog::apply() {
    m_workspace.setToken(m_token->text().toUtf8());
    m_workspace.changeSettings([this](Settings& settings) {
        if (!m_downloads->text().trimmed().isEmpty())
            settings.downloadFolder = m_downloads->text().trimmed();
        settings.limitsConnections = m_workers->value() != automaticConnections;
        settings.workers = settings.limitsConnections ? m_workers->value() : Settings().workers;
        settings.outageSeconds = m_outage->value() * minuteSeconds;
        settings.speedLimit = m_speed->value() * megabyte;
        settings.language = m_language->currentData().toString();
        settings.modelFolders = m_folders->toPlainText().split('\n', Qt::SkipEmptyParts);
        settings.endpoint = m_endpoint->text().trimmed();
        settings.proxy = m_proxy->text().trimmed();
        settings.cacheLimit = uint64_t(m_cacheLimit->value() * gigabyte);
    });
    accept();
}

} // namespace tensorscope::gui
