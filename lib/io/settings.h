#pragma once

#include <tensorscope/core/result.h>

#include <QStringList>

namespace tensorscope {

/// What the user chose in the window. The command line reads it too. Never holds a token.
struct Settings {
    /// Empty for huggingface.co. `HF_ENDPOINT` wins over it.
    QString endpoint;
    /// Empty for the system's.
    QString proxy;
    QString downloadFolder;
    /// Empty for the system's.
    QString language;
    QStringList modelFolders;
    QStringList recent;
    int workers = 8;
    /// Bytes a second, or zero for none.
    uint64_t speedLimit = 0;
    uint64_t cacheLimit = 20'000'000'000;
    /// "light", "dark", or empty for the system's.
    QString theme;
    /// The window's geometry and panes.
    QByteArray geometry;
    QByteArray layout;

    static constexpr int mostWorkers = 64;

    /// A missing or unreadable file gives the defaults.
    static Settings load(const QString& path = defaultPath());
    Status save(const QString& path = defaultPath()) const;
    static QString defaultPath();
};

} // namespace tensorscope
