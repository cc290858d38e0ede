#pragma once

#include <tensorscope/core/problem.h>

#include <QObject>

namespace tensorscope::gui {

/// What a page or pane may ask of the window. They emit these signals, and so need not know each other.
class WindowRequests : public QObject {
    Q_OBJECT

signals:
    void openWanted(const QString& address);
    /// The model in front is A if it is among them, and otherwise the first is.
    void comparisonWanted(const QStringList& addresses);
    /// These two concern the model in front.
    void rivalWanted(const QString& address);
    void donorWanted(const QString& address);

    /// A whole model, into a folder or into the cache. `bytes` is its size as listed.
    void fetchWanted(const QString& address, uint64_t bytes);
    void cachingWanted(const QString& address, uint64_t bytes);

    void fileDialogWanted();
    void sampleModelWanted();
    void sampleFontWanted();
    void settingsWanted();
    /// The settings, on the machine's page.
    void machineWanted();
    /// For the catalog in front.
    void exactFitsWanted();
    void problemsWanted();

    void announced(tensorscope::Severity severity, const QString& message);
};

} // namespace tensorscope::gui
