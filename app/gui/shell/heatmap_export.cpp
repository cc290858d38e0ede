#include "gui/shell/heatmap_export.h"

#include "gui/views/compare/comparison_pictures.h"
#include "gui/widgets/heatmap/heatmap_painter.h"

#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/formats/open_model.h>

#include <QApplication>

#include <iostream>

namespace tensorscope::gui {
namespace {

/// In the order of ColourMode. The others need a scan.
QStringList colourNames() {
    return {"type", "bpw", "bytes"};
}

void printWarnings(const Checkpoint& model) {
    const QString label = severityTitle(Severity::Warning).toLower();
    for (const Problem& problem : model.problems)
        if (problem.severity != Severity::Note)
            std::cerr << fillIn("%1: %2\n", label, printable(problem.message)).toStdString();
}

Drawing posterOf(const CheckpointPtr& model, ColourMode mode, bool sizedByBytes, const Theme& theme) {
    const Colouring colouring = colouringFor(mode, *model, nullptr, {}, theme);
    const HeatmapScene scene{.grid = std::make_shared<const ModelGrid>(gridOf(*model)),
                             .panels = {{.colouring = colouring}},
                             .legends = {colouring.legend},
                             .sizedByBytes = sizedByBytes};
    return heatmapPoster(scene, model, titleOf(*model), summaryOf(*model), QApplication::font(), theme);
}

} // namespace

QList<QCommandLineOption> heatmapOptions() {
    return {{"export-heatmap", Tr::tr("Write the picture as PNG or SVG, and exit"), "OUT"},
            {{"colour", "color"}, Tr::tr("Colour"), colourNames().join('|'), "type"},
            {"size-by-bytes", Tr::tr("Size rows by bytes")},
            {"force", Tr::tr("Replace an existing output")}};
}

Status exportHeatmap(const QCommandLineParser& options, const Settings& settings) {
    const QStringList sources = options.positionalArguments();
    const QString output = expandHome(options.value("export-heatmap"));
    const qsizetype colour = colourNames().indexOf(options.value("colour"));
    if (sources.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Give a path, a link or owner/repository."));
    if (colour < 0)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a format. Use %2."), options.value("colour"),
                                             colourNames().join(", ")));
    const Existing existing = options.isSet("force") ? Existing::Replace : Existing::Refuse;
    TS_TRY(checkVacant(output, existing));

    Budget::ofProcess().setNetworkLimits(settings.networkLimits());
    TS_ASSIGN(const std::vector<CheckpointPtr> models, openModels(Storage(Environment::fromSystem(settings)), sources));
    for (const CheckpointPtr& model : models)
        TS_TRY(InputFiles(model->inputs).checkOutput(output));
    for (const CheckpointPtr& model : models)
        printWarnings(*model);

    const Theme theme(themePalette(options.value("theme") == "dark"));
    if (models.size() > 1)
        return saveDrawing(comparisonPoster(compareModels(models), QApplication::font(), theme), output, existing);
    const Drawing poster = posterOf(models.front(), ColourMode(colour), options.isSet("size-by-bytes"), theme);
    return saveDrawing(poster, output, existing);
}

} // namespace tensorscope::gui
