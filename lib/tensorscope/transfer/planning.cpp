#include <tensorscope/formats/open_model.h>
#include <tensorscope/transfer/planning.h>

#include <QHash>

namespace tensorscope {

Result<TransferPlan> planRequest(const Storage& storage, const Request& request, std::vector<Problem>& problems,
                                 const std::stop_token& stop) {
    const auto* get = std::get_if<GetRequest>(&request);
    const auto* edit = std::get_if<EditRequest>(&request);
    const auto* hybrid = std::get_if<HybridRequest>(&request);
    if (!get && !edit && !hybrid)
        return fail(ErrorCode::Usage, Tr::tr("This plan fetches whole files, and has no dry run."));
    QStringList addresses = {get ? get->source : edit ? edit->source : hybrid->base};
    for (size_t i = 0; hybrid && i < hybrid->takes.size(); ++i)
        addresses << hybrid->takes[i].source;

    TS_ASSIGN(std::vector<CheckpointPtr> models, openModels(storage, addresses, stop));
    QHash<QString, qsizetype> firstUse;
    for (qsizetype i = 0; i < addresses.size(); ++i) {
        if (firstUse.contains(addresses[i])) {
            models[i] = models[firstUse[addresses[i]]];
            continue;
        }
        firstUse[addresses[i]] = i;
        TS_ASSIGN(models[i], withWeights(storage, models[i], stop));
        std::copy_if(models[i]->problems.begin(), models[i]->problems.end(), std::back_inserter(problems),
                     [](const Problem& problem) { return problem.severity != Severity::Note; });
    }
    if (!hybrid)
        return get ? planSubset(*models.front(), *get) : planEdit(*models.front(), *edit);
    TS_ASSIGN(HybridPlan plan, planHybrid(*models.front(), {models.begin() + 1, models.end()}, *hybrid));
    return std::move(plan.transfer);
}

} // namespace tensorscope
