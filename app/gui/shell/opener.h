#pragma once

#include "gui/shell/tabs/tab_set.h"

#include <QMimeData>

namespace tensorscope::gui {

/// What was dropped or pasted: its files and links, or the first line of its text.
QStringList addressesIn(const QMimeData* data);

/// Every way to a tab: from an address, a file dialog, a sample, a font or a plan.
class Opener : public QObject {
public:
    Opener(TabSet& tabs, Preferences& preferences, WindowRequests& requests);

    /// Opens one source, compares several, or imports a font.
    void openSources(const QStringList& addresses);
    /// As `WindowRequests::comparisonWanted`.
    void compare(const QStringList& addresses);

    void askForFile();
    void askForFolder();
    void askForFont();
    void askForPlan();

    void openSampleModel();
    void openSampleFont();

private:
    /// Writes a file into the folder that it is given, and returns its path.
    using WriteSample = Result<QString> (*)(const QString& folder, Job& job);

    void openSample(WriteSample write);
    void importFont(const QString& font);
    void openPlan(const QString& path);
    void addRival(const QString& address);
    void addDonor(const QString& address);
    void report(const Error& error);

    TabSet& m_tabs;
    Preferences& m_preferences;
    WindowRequests& m_requests;
    /// The paths of the samples of this run. Writing one again would change it under its tab.
    std::map<WriteSample, QString> m_samples;
};

} // namespace tensorscope::gui
