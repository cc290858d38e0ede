#include "gui/shell/catalog_fits.h"

#include <tensorscope/planning/memory/fit_tables.h>

namespace tensorscope::gui {
namespace {

/// Empty if there is nothing to plan for.
QString keyOf(const CatalogPtr& catalog) {
    QStringList models;
    if (catalog)
        for (const CatalogEntry& entry : catalog->entries)
            if (isPlannable(entry))
                models << entry.location.address() << QString::number(entry.bytes);
    return models.join('\n');
}

} // namespace

CatalogFits::CatalogFits(Preferences& preferences)
    : m_preferences(preferences), m_machine(preferences.settings().machine) {
    connect(&preferences, &Preferences::changed, this, &CatalogFits::followSettings);
}

void CatalogFits::follow(const CatalogPtr& catalog) {
    if (catalog == m_catalog)
        return;
    m_catalog = catalog;
    const QString key = keyOf(catalog);
    if (key == m_key)
        return;
    m_key = key;
    m_surveying.abandon();
    if (!m_known.contains(key))
        survey(SurveyRequest::Depth::Quick);
    emit changed();
}

void CatalogFits::followSettings() {
    if (m_machine == m_preferences.settings().machine)
        return;
    m_machine = m_preferences.settings().machine;
    m_known.clear();
    m_surveying.abandon();
    survey(SurveyRequest::Depth::Quick);
    emit changed();
}

void CatalogFits::readEveryHeader() {
    survey(SurveyRequest::Depth::EveryHeader);
    emit changed();
}

void CatalogFits::survey(SurveyRequest::Depth depth) {
    if (!m_machine || !hasModels())
        return;
    const SurveyRequest request{.machine = *m_machine, .depth = depth};
    const auto work = [storage = m_preferences.storage(), catalog = m_catalog, request](Job& job) -> Result<Fits> {
        TS_ASSIGN(std::vector<ListedFit> surveyed, surveyFits(storage, *catalog, request, job));
        Fits fits;
        for (ListedFit& listed : surveyed) {
            // It holds the whole header.
            listed.workload = {};
            fits.insert(listed.entry.location.address(), listed);
        }
        return fits;
    };
    m_surveying.start(work, [this](const Result<Fits>& fits) {
        if (fits)
            m_known.insert(m_key, new Fits(*fits));
        emit changed();
    });
}

const ListedFit* CatalogFits::of(const QString& address) const {
    const Fits* fits = m_known.object(m_key);
    if (!fits)
        return nullptr;
    const auto found = fits->constFind(address);
    return found == fits->constEnd() ? nullptr : &*found;
}

bool CatalogFits::hasModels() const {
    return !m_key.isEmpty();
}

bool CatalogFits::isRough() const {
    const auto isOpen = [this](const CatalogEntry& entry) {
        const ListedFit* listed = of(entry.location.address());
        return isPlannable(entry) && (!listed || !listed->fit || listed->isScaled);
    };
    return m_machine && m_catalog && std::any_of(m_catalog->entries.begin(), m_catalog->entries.end(), isOpen);
}

QString CatalogFits::describe(const ListedFit& listed) const {
    if (!listed.fit)
        return listed.fit.error().describe();
    const Fit& fit = *listed.fit;
    QStringList lines = {fit.headline(), describePlan(*m_machine, formatCount(fit.launch.run.context))};
    if (fit.fits())
        lines << describeReading(fit);
    if (listed.isScaled)
        lines << Tr::tr("Estimated from its size and the header of another quantization.");
    return (lines + fit.warnings).join('\n');
}

} // namespace tensorscope::gui
