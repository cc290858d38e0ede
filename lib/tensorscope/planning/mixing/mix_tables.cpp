#include <tensorscope/formats/file_names.h>
#include <tensorscope/planning/mixing/mix_tables.h>

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tensorscope {

Table supplyTable(const Mix& mix) {
    const Assignment& assignment = mix.assignment;
    std::vector<CheckpointPtr> models;
    models.reserve(assignment.sourceCount());
    for (SourceIndex source = 0; source < assignment.sourceCount(); ++source)
        models.push_back(assignment.source(source));
    std::vector<Totals> supplies(models.size());
    for (TensorIndex i = 0; i < assignment.base().tensors.size(); ++i) {
        const SourceIndex source = *assignment.choiceOf(i).source;
        if (const Tensor* offer = assignment.offerOf(source, i))
            supplies[source].add(*offer);
    }

    Table table{.header = {Tr::tr("Source"), Tr::tr("Tensors"), Tr::tr("Size"), Tr::tr("Where")}, .numeric = {1, 2}};
    const QStringList labels = distinctLabels(models);
    for (SourceIndex source = 0; source < models.size(); ++source)
        if (supplies[source].tensors > 0)
            table.rows.push_back({labels[source], formatCount(supplies[source].tensors),
                                  formatBytes(supplies[source].bytes),
                                  models[source]->isRemote() ? Tr::tr("To download") : Tr::tr("On this disk")});
    return table;
}

Table harmTable(const Mixer& mixer, const MixPoint& mix) {
    std::vector<Mixer::Published> files = mixer.published();
    const auto isLarger = [&](const Mixer::Published& file) { return file.point.fileBytes > mix.fileBytes; };
    files.insert(std::ranges::find_if(files, isLarger), {.label = "→ " + Tr::tr("This mix"), .point = mix});
    Table table{.header = {Tr::tr("Model"), Tr::tr("Size"), Tr::tr("Estimated harm")}, .numeric = {1, 2}};
    for (const Mixer::Published& file : files)
        table.rows.push_back({file.label, formatBytes(file.point.fileBytes), formatHarm(file.point.harm)});
    return table;
}

QString formatHarm(double harm) {
    constexpr int mostDecimals = 5;
    if (harm < std::pow(10, -mostDecimals))
        return "≈ 0";
    const int decimals = std::clamp(1 - int(std::floor(std::log10(harm))), 0, mostDecimals);
    return formatDecimal(harm, decimals);
}

QString describeGain(const Mixer& mixer, const MixPoint& mix) {
    // A mix that was asked for at a file's size stays a little below it.
    const double mostBytes = double(mix.fileBytes) / (1 - Knapsack::mostUnusedShare);
    const Mixer::Published* rival = nullptr;
    for (const Mixer::Published& file : mixer.published())
        if (double(file.point.fileBytes) <= mostBytes && (!rival || file.point.harm < rival->point.harm))
            rival = &file;
    if (!rival)
        return fillIn(Tr::tr("Estimated harm %1. No published file is this small."), formatHarm(mix.harm));
    return fillIn(Tr::tr("Estimated harm %1, against %2 for %3 (%4)."), formatHarm(mix.harm),
                  formatHarm(rival->point.harm), rival->label, formatBytes(rival->point.fileBytes));
}

QString mixFileName(const QString& baseName, double bitsPerWeight) {
    static const QRegularExpression trailingSeparators("[-_. ]+$");
    QString stem = baseName;
    const QString label = quantLabel(baseName + ".gguf");
    if (const qsizetype start = stem.lastIndexOf(label, -1, Qt::CaseInsensitive); !label.isEmpty() && start >= 0)
        stem.remove(start, label.size());
    stem.remove(trailingSeparators);
    return (stem.isEmpty() ? stem : stem + '-') + "mix-" + QString::number(bitsPerWeight, 'f', 2) + "bpw.gguf";
}

QString describeImatrixOf(const MixSources& sources) {
    if (!sources.imatrix)
        return Tr::tr("Without an imatrix, all columns count the same.");
    return fillIn(Tr::tr("The sample is weighted by %1."), printable(sources.imatrix->checkpoint->origin().fileName));
}

QString describeUnsampled() {
    return Tr::tr(
        "The estimates come from type and role alone, and only the headers show that the files are one model.");
}

QString describeFit(const Fit& fit, const Machine& machine) {
    return fillIn(Tr::tr("%1: %2, at a context of %3."), fit.headline(), machine.describe(),
                  formatCount(fit.launch.run.context));
}

} // namespace tensorscope
