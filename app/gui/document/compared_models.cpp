#include "gui/document/compared_models.h"

#include <tensorscope/analysis/flow_grid.h>

#include <QSet>

namespace tensorscope::gui {
namespace {

struct Opened {
    std::optional<ComparedModels::Lineup> lineup;
    std::vector<Error> failures;
};

Result<Opened> lineUp(const Storage& storage, const CheckpointPtr& own, const QStringList& addresses, Job& job) {
    Opened opened;
    TS_ASSIGN(std::vector<CheckpointPtr> models, openForComparison(storage, addresses, opened.failures, job));
    // Several spellings may lead to one model.
    QSet<QString> seen;
    std::erase_if(models, [&](const CheckpointPtr& model) {
        const bool isRepeated = seen.contains(model->address);
        seen.insert(model->address);
        return isRepeated;
    });

    const auto isOwn = [&](const CheckpointPtr& model) { return model->address == own->address; };
    auto place = std::find_if(models.begin(), models.end(), isOwn);
    if (place == models.end())
        place = models.insert(models.begin(), own);
    // The document's selection counts in its own checkpoint, whatever the address holds by now.
    *place = own;
    if (models.size() < 2)
        return opened;

    const size_t position = place - models.begin();
    const auto comparison = std::make_shared<const Comparison>(compareModels(std::move(models)));
    opened.lineup = {.comparison = comparison,
                     .grid = std::make_shared<const ModelGrid>(flowGridOf(*comparison->all)),
                     .own = position};
    return opened;
}

} // namespace

ComparedModels::ComparedModels(Document& document) : QObject(&document), m_document(document) {}

void ComparedModels::compare(const QStringList& addresses) {
    m_asked = addresses;
    const auto open = [storage = m_document.storage(), own = m_document.opened()->checkpoint, addresses](Job& job) {
        return lineUp(storage, own, addresses, job);
    };
    m_opening.start(open, [this](Result<Opened> opened) {
        if (!opened) {
            m_document.report(opened.error());
            return;
        }
        m_failures = std::move(opened->failures);
        if (opened->lineup) {
            m_lineup = std::move(opened->lineup);
            for (const CheckpointPtr& model : m_lineup->comparison->models)
                m_document.addInputs(model->inputs);
        } else if (m_failures.empty()) {
            emit m_document.announced(Severity::Note,
                                      Tr::tr("That is the open model. Choose another to compare with."));
        }
        emit changed();
    });
}

void ComparedModels::add(const QString& address) {
    // Those that are still on their way stay asked for.
    QStringList addresses = m_opening.isRunning() ? m_asked : QStringList();
    if (!m_opening.isRunning() && m_lineup)
        for (const CheckpointPtr& model : m_lineup->comparison->models)
            addresses << model->address;
    addresses << address;
    compare(addresses);
}

void ComparedModels::retry() {
    compare(QStringList(m_asked));
}

} // namespace tensorscope::gui
