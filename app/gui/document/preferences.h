#pragma once

#include <tensorscope/core/problem.h>
#include <tensorscope/io/storage.h>

#include <QObject>

namespace tensorscope::gui {

/// The settings, and the storage that they describe. Other windows may change the same file at any time.
class Preferences : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Settings&)>;

    /// An empty `path` keeps the settings from being saved.
    Preferences(Settings settings, QString path);

    const Settings& settings() const { return m_settings; }

    /// `change` runs twice: on the settings here, and later on another thread on those in the file. So it captures by
    /// value, and sets only what the user changed.
    void change(const Change& change);
    /// Takes over what other windows have changed.
    void reload();

    /// For this run only, and for the endpoint that is set now.
    void setToken(const QByteArray& token);
    QByteArray token() const;

    Access& access() const { return *m_access; }

    /// For new work. What was opened earlier follows the token and the proxy too.
    const Storage& storage() const { return m_storage; }

    QString downloadFolder() const;
    /// A path in the download folder.
    QString suggestedPath(const QString& name) const;

signals:
    void changed();
    void noticed(tensorscope::Severity severity, const QString& message);
    /// Some request that the user waits for has failed, and is being tried again.
    void retrying(const QString& cause);

private:
    void adopt(Settings settings);
    Storage makeStorage();

    Settings m_settings;
    const QString m_path;
    /// Counts changes, so that a reload that one of them overtook is dropped.
    uint64_t m_changeCount = 0;
    const std::shared_ptr<Access> m_access = std::make_shared<Access>();
    Storage m_storage;
};

} // namespace tensorscope::gui
