#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/model_card.h>
#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/io/location.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/runtimes.h>

#include <QUrl>

#include <map>

namespace tensorscope {

namespace {

/// "IQ2_XS 80%, IQ3_XXS 20%", or just the name of the only type.
QString describeTypes(const Checkpoint& model, const TensorIndices& tensors) {
    const std::vector<TypeShare> shares = typeSharesOf(model, tensors);
    QStringList parts;
    for (const TypeShare& entry : shares) {
        const QString name = entry.type ? fromUtf8(entry.type->name) : "?";
        parts << (shares.size() == 1 ? name : name + ' ' + formatPercent(entry.share));
    }
    return parts.join(", ");
}

QString startOfCard(const QString& title, const QString& pictureName) {
    QString text = "## " + markdownText(title) + "\n\n";
    if (!pictureName.isEmpty())
        text +=
            fillIn("![%1](%2)\n\n", Tr::tr("A map of the tensors"), viewOf(QUrl::toPercentEncoding(pictureName, "/")));
    return text;
}

} // namespace

QString publicSourceOf(const Checkpoint& model) {
    const Result<Location> location = Location::parse(model.address, Environment::fromSystem().endpoint);
    if (!location)
        return {};
    switch (location->kind) {
    case Location::Kind::Hub: return printable(location->repository);
    case Location::Kind::Url: return printable(location->url.host() + location->url.path());
    case Location::Kind::Path: break;
    }
    return printable(location->fileName());
}

std::vector<Fact> headlineFactsOf(const Checkpoint& model) {
    const Totals totals = totalsOf(model);
    std::vector<Fact> facts = {{Tr::tr("Size"), formatBytes(listedSizeOf(model))}};
    if (!hasParameters(modelKindOf(model)))
        return facts;
    facts.push_back({Tr::tr("Bits per weight"), formatDecimal(totals.bitsPerWeight(), 2)});
    facts.push_back({Tr::tr("Parameters"), formatParameters(totals.parameters)});
    if (model.format == Format::Gguf)
        facts.push_back({Tr::tr("Types load in"), runtimesOf(model).describePrograms()});
    return facts;
}

std::vector<Fact> programFactsOf(const Comparison& comparison, const std::vector<size_t>& models) {
    std::map<QString, QStringList> labelsByProgram;
    for (const size_t position : models) {
        const Checkpoint& model = *comparison.models[position];
        if (model.format == Format::Gguf && hasParameters(modelKindOf(model)))
            labelsByProgram[runtimesOf(model).describePrograms()] << comparison.labels[qsizetype(position)];
    }
    std::vector<Fact> facts;
    for (const auto& [program, labels] : labelsByProgram) {
        const bool isOfAll = size_t(labels.size()) == models.size();
        facts.push_back({isOfAll ? Tr::tr("Types load in") : fillIn(Tr::tr("For %1"), formatSome(labels)), program});
    }
    return facts;
}

Table bitsByRoleTable(const Checkpoint& model) {
    const ModelGrid grid = flowGridOf(model);
    Table table{.header = {Tr::tr("Role"), Tr::tr("Types"), Tr::tr("Bits per weight"), Tr::tr("Size"), Tr::tr("Share")},
                .numeric = {2, 3, 4}};
    for (const FlowRole& role : rolesOf(grid)) {
        const Totals totals = totalsOf(model, role.tensors);
        const double share = double(totals.bytes) / double(std::max<uint64_t>(1, grid.bytes));
        table.rows.push_back({role.label, describeTypes(model, role.tensors), formatDecimal(totals.bitsPerWeight(), 2),
                              formatBytes(totals.bytes), formatPercent(share)});
    }
    return table;
}

QString modelCardMarkdown(const Checkpoint& model, const QString& title, const QString& pictureName) {
    QString text = startOfCard(title, pictureName);
    for (const Fact& fact : headlineFactsOf(model))
        text += fillIn("- %1: **%2**\n", fact.title, markdownText(fact.value));
    return text + '\n' + bitsByRoleTable(model).toMarkdown();
}

QString modelCardMarkdown(const Comparison& comparison, const QString& pictureName) {
    Table table{.header = QStringList(Tr::tr("Role")) + comparison.labels};
    QStringList whole = {Tr::tr("Whole model")};
    for (const CheckpointPtr& model : comparison.models) {
        const Totals totals = totalsOf(*model);
        whole << fillIn("%1, %2 bpw", formatBytes(listedSizeOf(*model)), formatDecimal(totals.bitsPerWeight(), 2));
    }
    for (const FlowRole& role : rolesOf(flowGridOf(*comparison.all))) {
        QStringList& row = table.rows.emplace_back(role.label);
        for (size_t model = 0; model < comparison.models.size(); ++model)
            row << describeTypes(*comparison.models[model], comparison.tensorsIn(model, role.tensors));
    }
    table.rows.push_back(whole);
    QStringList programs = {Tr::tr("Types load in")};
    for (size_t model = 0; model < comparison.models.size(); ++model) {
        const std::vector<Fact> facts = programFactsOf(comparison, {model});
        programs << (facts.empty() ? QString() : facts.front().value);
    }
    table.rows.push_back(programs);
    return startOfCard(printable(comparison.all->name()), pictureName) + table.toMarkdown();
}

} // namespace tensorscope
