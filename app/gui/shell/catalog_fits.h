#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"

#include <tensorscope/planning/memory/fit_survey.h>

#include <QCache>

namespace tensorscope::gui {

/// How the models of the catalog in front fit the user's machine, for the browser and the catalog's page.
class CatalogFits : public QObject {
    Q_OBJECT

public:
    explicit CatalogFits(Preferences& preferences);

    /// `catalog` may be null.
    void follow(const CatalogPtr& catalog);
    /// Replaces the scaled figures with exact ones.
    void readEveryHeader();

    const std::optional<Machine>& machine() const { return m_machine; }

    bool isReading() const { return m_surveying.isRunning(); }

    /// Null while it is not known.
    const ListedFit* of(const QString& address) const;
    /// The catalog has models to plan for, and `readEveryHeader` could tell more about some of them.
    bool hasModels() const;
    bool isRough() const;
    /// For a tooltip: the verdict, its figures and what they assume.
    QString describe(const ListedFit& listed) const;

signals:
    void changed();

private:
    using Fits = QHash<QString, ListedFit>;

    void followSettings();
    void survey(SurveyRequest::Depth depth);

    Preferences& m_preferences;
    std::optional<Machine> m_machine;
    CatalogPtr m_catalog;
    /// Equal for catalogs that list the same models.
    QString m_key;
    /// Of the last few catalogs, so that going through the tabs reads nothing again.
    QCache<QString, Fits> m_known{20};
    Task m_surveying;
};

} // namespace tensorscope::gui
