#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/paths.h>
#include <tensorscope/transfer/planning.h>

#include <QHash>

namespace tensorscope {

namespace {

/// Opens the models with their weights, in the order given. An address that is named twice gives the same model twice.
Result<std::vector<CheckpointPtr>> openSources(const Storage& storage, const QStringList& addresses,
                                               std::vector<Problem>& problems, const std::stop_token& stop) {
    TS_ASSIGN(std::vector<CheckpointPtr> models, openModels(storage, addresses, stop));
    QHash<QString, CheckpointPtr> readable;
    for (qsizetype i = 0; i < addresses.size(); ++i) {
        CheckpointPtr& model = readable[addresses[i]];
        if (!model) {
            TS_ASSIGN(model, withWeights(storage, models[i], stop));
            for (const Problem& problem : model->problems)
                if (problem.severity != Severity::Note)
                    problems.push_back(problem);
        }
        models[i] = model;
    }
    return models;
}

} // namespace

Result<TransferPlan> planRequest(const Storage& storage, const Request& request, std::vector<Problem>& problems,
                                 const std::stop_token& stop) {
    TS_TRY(checkOutputName(outputOf(request)));
    if (const auto* get = std::get_if<GetRequest>(&request)) {
        TS_ASSIGN(const std::vector<CheckpointPtr> models, openSources(storage, {get->source}, problems, stop));
        return planSubset(*models.front(), *get);
    }
    if (const auto* edit = std::get_if<EditRequest>(&request)) {
        TS_ASSIGN(const std::vector<CheckpointPtr> models, openSources(storage, {edit->source}, problems, stop));
        return planEdit(*models.front(), *edit);
    }
    if (const auto* hybrid = std::get_if<HybridRequest>(&request)) {
        QStringList addresses = {hybrid->base};
        for (const Take& take : hybrid->takes)
            addresses << take.source;
        TS_ASSIGN(const std::vector<CheckpointPtr> models, openSources(storage, addresses, problems, stop));
        const std::vector<CheckpointPtr> donors(models.begin() + 1, models.end());
        TS_ASSIGN(HybridPlan plan, planHybrid(*models.front(), donors, *hybrid));
        return std::move(plan.transfer);
    }
    return fail(ErrorCode::Usage, Tr::tr("This plan fetches whole files, and has no tensors to plan."));
}

} // namespace tensorscope
