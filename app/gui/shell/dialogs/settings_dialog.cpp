#include "gui/shell/dialogs/settings_dialog.h"

#include "gui/shell/dialogs/cache_panel.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/form.h"

#include <tensorscope/core/language.h>

namespace tensorscope::gui {
namespace {

constexpr uint64_t megabyte = 1'000'000;
constexpr double gigabyte = 1e9;
constexpr uint64_t minuteSeconds = 60;
/// The lowest value of the connections' box, which it shows as a word.
constexpr int automaticConnections = 0;

Form* form() {
    auto* layout = new Form;
    layout->setContentsMargins(dialogMargins);
    return layout;
}

QString describeToken(const Environment& environment, Job& job) {
    const Token token = environment.token();
    if (token.secret.isEmpty())
        return Tr::tr("None. Public repositories need none.");
    const Result<QString> account = Storage(environment).hub().whoAmI(job.stopToken());
    if (!account)
        return fillIn(Tr::tr("From %1. %2"), token.origin, account.error().message);
    return fillIn(Tr::tr("From %1. It belongs to %2."), token.origin, printable(*account));
}

/// Gives `settings` those of the dialog's fields that differ between `before` and `after`.
void carryOver(const Settings& before, const Settings& after, Settings& settings) {
    const auto ifChanged = [&](auto field) {
        if (before.*field != after.*field)
            settings.*field = after.*field;
    };
    ifChanged(&Settings::downloadFolder);
    ifChanged(&Settings::limitsConnections);
    ifChanged(&Settings::workers);
    ifChanged(&Settings::outageSeconds);
    ifChanged(&Settings::speedLimit);
    ifChanged(&Settings::language);
    ifChanged(&Settings::modelFolders);
    ifChanged(&Settings::endpoint);
    ifChanged(&Settings::proxy);
    ifChanged(&Settings::cacheLimit);
    ifChanged(&Settings::machine);
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_preferences(preferences) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Settings"));
    resize(660, 460);
    m_pages->addTab(generalPage(), Tr::tr("General"));
    m_pages->addTab(machinePage(), Tr::tr("Machine"));
    m_pages->addTab(hubPage(), "Hub");
    m_pages->addTab(cachePage(), Tr::tr("Cache"));
    QPushButton* save = primary(button(Tr::tr("Save"), [this] { apply(); }));
    save->setDefault(true);
    setLayout(column({m_pages, row({Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), save},
                                   {space::wide, 0, space::wide, space::wide})},
                     {0, space::small, 0, 0}));
    m_shownAtFirst = shownSettings();
    checkToken();
}

QWidget* SettingsDialog::generalPage() {
    const Settings& settings = m_preferences.settings();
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
    m_speed->setSpecialValueText(Tr::tr("Unlimited"));
    m_speed->setValue(int(std::min<uint64_t>(settings.speedLimit / megabyte, m_speed->maximum())));
    m_language->addItem(Tr::tr("As the system says"), QString());
    for (const auto& [code, name] : Language::available())
        m_language->addItem(name, code);
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_folders->setReadOnly(false);
    m_folders->setFont(font());
    m_folders->setPlaceholderText(Tr::tr("One folder on each line"));
    m_folders->setPlainText(settings.modelFolders.join('\n'));

    Form* layout = form();
    const auto browse = [this] {
        askFolder(this, Tr::tr("Download folder"), m_downloads->text(),
                  [this](const QString& folder) { m_downloads->setText(folder); });
    };
    layout->add(Tr::tr("Download folder"), row({{m_downloads, 1}, button(Tr::tr("Browse…"), browse)}));
    layout->add(Tr::tr("Connections"), m_workers);
    layout->add(Tr::tr("Speed limit"), m_speed);
    layout->add(Tr::tr("Wait out an outage"), m_outage);
    layout->add(
        Tr::tr("Language"),
        row({m_language,
             {muted(paragraph(Tr::tr("Takes effect at the next start. The texts are model-translated."))), 1}}));
    layout->add(Tr::tr("Model folders"), m_folders);
    return panel(layout);
}

QWidget* SettingsDialog::machinePage() {
    QLabel* purpose =
        muted(paragraph(Tr::tr("Models are fitted to this machine. It need not be the one in front of you.")));
    return panel(column({purpose, m_machine, Stretch()}, dialogMargins, space::large));
}

void SettingsDialog::showMachinePage() {
    m_pages->setCurrentWidget(m_machine->parentWidget());
    m_machine->setFocus();
    if (m_machine->isBlank())
        m_machine->detect();
}

QWidget* SettingsDialog::hubPage() {
    const Environment& environment = m_preferences.storage().environment();
    m_endpoint->setText(m_preferences.settings().endpoint);
    m_proxy->setText(m_preferences.settings().proxy);
    m_token->setEchoMode(QLineEdit::Password);
    m_token->setText(QString::fromUtf8(m_preferences.token()));
    m_tokenState->setAccessibleName(Tr::tr("Token in use"));
    Form* layout = form();
    layout->add(Tr::tr("Endpoint"), m_endpoint);
    if (!qEnvironmentVariableIsEmpty("HF_ENDPOINT"))
        layout->add(QString(), muted(paragraph(fillIn(Tr::tr("HF_ENDPOINT is set, so %1 is used."),
                                                      publicAddress(environment.endpoint)))));
    layout->add(Tr::tr("Proxy"), m_proxy);
    layout->add(Tr::tr("Token"), row({{m_token, 1}, button(Tr::tr("Check"), [this] { checkToken(); })}));
    layout->add(Tr::tr("Token in use"), m_tokenState);
    return panel(layout);
}

QWidget* SettingsDialog::cachePage() {
    m_cacheLimit->setAccessibleName(Tr::tr("Cache limit"));
    m_cacheLimit->setRange(0.01, 1e6);
    m_cacheLimit->setSuffix(" GB");
    m_cacheLimit->setValue(double(m_preferences.settings().cacheLimit) / gigabyte);
    return new CachePanel(m_preferences.storage(), m_cacheLimit);
}

void SettingsDialog::checkToken() {
    Environment environment = Environment::fromSystem(shownSettings());
    environment.typedToken = m_token->text().toUtf8();
    m_tokenState->setText(Tr::tr("Loading…"));
    const auto check = [environment](Job& job) -> Result<QString> { return describeToken(environment, job); };
    m_checking.start(check, [this](const Result<QString>& text) { m_tokenState->setText(text.value_or(QString())); });
}

Settings SettingsDialog::shownSettings() const {
    Settings settings = m_preferences.settings();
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
    return settings;
}

void SettingsDialog::apply() {
    Settings shown = shownSettings();
    shown.machine = m_machine->isBlank() ? std::nullopt : m_machine->confirm();
    if (!shown.machine && !m_machine->isBlank()) {
        m_pages->setCurrentWidget(m_machine->parentWidget());
        return;
    }
    m_preferences.change([before = m_shownAtFirst, shown](Settings& settings) { carryOver(before, shown, settings); });
    // After the change, as the token is for the endpoint that is set now.
    m_preferences.setToken(m_token->text().trimmed().toUtf8());
    accept();
}

} // namespace tensorscope::gui
