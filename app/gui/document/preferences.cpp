#include "gui/document/preferences.h"

#include "gui/widgets/background.h"

#include <tensorscope/io/local_file.h>

namespace tensorscope::gui {
namespace {

/// Calls `use` on the GUI thread, from any thread, unless the preferences are gone by then.
void reach(const QPointer<Preferences>& preferences, const std::function<void(Preferences&)>& use) {
    QMetaObject::invokeMethod(QCoreApplication::instance(), [preferences, use] {
        if (preferences)
            use(*preferences);
    });
}

} // namespace

Preferences::Preferences(Settings settings, QString path)
    : m_settings(std::move(settings)), m_path(std::move(path)), m_storage(makeStorage()) {
    Budget::ofProcess().setNetworkLimits(m_settings.networkLimits());
    m_access->setProxy(m_settings.proxy);
}

Storage Preferences::makeStorage() {
    const QPointer<Preferences> self(this);
    Environment environment = Environment::fromSystem(m_settings);
    environment.access = m_access;
    environment.onNotice = [self](const QString& notice) {
        reach(self, [notice](Preferences& preferences) { emit preferences.noticed(Severity::Note, notice); });
    };
    environment.onRetry = [self](const Error& cause) {
        reach(self, [cause](Preferences& preferences) { emit preferences.retrying(cause.message); });
    };
    return Storage(environment);
}

void Preferences::adopt(Settings settings) {
    if (settings == m_settings)
        return;
    const bool needsNewStorage =
        settings.endpoint != m_settings.endpoint || settings.cacheLimit != m_settings.cacheLimit;
    m_settings = std::move(settings);
    Budget::ofProcess().setNetworkLimits(m_settings.networkLimits());
    m_access->setProxy(m_settings.proxy);
    if (needsNewStorage)
        m_storage = makeStorage();
    emit changed();
}

void Preferences::change(const Change& change) {
    ++m_changeCount;
    Settings settings = m_settings;
    change(settings);
    adopt(std::move(settings));
    if (m_path.isEmpty())
        return;
    const auto save = [path = m_path, change] { return Settings::update(path, change); };
    runAfterWrites(this, save, [this](const Status& saved) {
        if (!saved)
            emit noticed(Severity::Error, saved.error().describe());
    });
}

void Preferences::reload() {
    if (m_path.isEmpty())
        return;
    const auto load = [path = m_path]() -> std::optional<Settings> {
        // Where nothing could be saved, the defaults must not undo what the user chose.
        if (!readWholeFile(path))
            return std::nullopt;
        return Settings::load(path);
    };
    runAfterWrites(this, load, [this, changeCount = m_changeCount](std::optional<Settings> stored) {
        if (!stored || changeCount != m_changeCount)
            return;
        stored->keepPasswordsOf(m_settings);
        adopt(std::move(*stored));
    });
}

void Preferences::setToken(const QByteArray& token) {
    m_access->setToken(m_storage.environment().endpoint, token);
}

QByteArray Preferences::token() const {
    return m_access->tokenFor(m_storage.environment().endpoint);
}

QString Preferences::downloadFolder() const {
    return expandHome(m_settings.downloadFolder);
}

QString Preferences::suggestedPath(const QString& name) const {
    return downloadFolder() + '/' + safeFileName(name.toStdString());
}

} // namespace tensorscope::gui
