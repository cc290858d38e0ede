#include "gui/shell/heatmap_export.h"

#include "gui/views/compare/role_table.h"
#include "gui/widgets/heatmap/device_colouring.h"
#include "gui/widgets/heatmap/importance_colouring.h"

#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/planning/memory/fit_survey.h>

#include <iostream>

namespace tensorscope::gui {
namespace {

constexpr int narrowestPicture = 600;
constexpr int widestPicture = 8000;

QStringList colourNames() {
    return {"type", "bpw", "bytes", "importance", "device", "error"};
}

Failure unknownChoice(const QString& typed, const QStringList& choices) {
    return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not one of: %2."), typed, choices.join(", ")));
}

void printWarnings(const Checkpoint& model) {
    const QString label = severityTitle(Severity::Warning).toLower();
    for (const Problem& problem : model.problems)
        if (problem.severity != Severity::Note)
            std::cerr << fillIn("%1: %2\n", label, printable(problem.message)).toStdString();
}

/// All that a picture is made from.
struct Order {
    const QCommandLineParser& options;
    const Settings& settings;
    const Storage& storage;
    QString colour;
    PosterStyle style;
};

Result<Colouring> colouringByImatrix(const Order& order, const Checkpoint& model) {
    ImatrixPtr imatrix;
    if (order.options.isSet("imatrix")) {
        TS_ASSIGN(imatrix, openImatrix(order.storage, order.options.value("imatrix")));
    } else {
        TS_ASSIGN(const Location location, order.storage.locate(model.address));
        TS_ASSIGN(const Catalog neighbours, neighboursOf(order.storage, location));
        TS_ASSIGN(imatrix, findImatrix(order.storage, neighbours, &model));
    }
    if (!imatrix)
        return fail(ErrorCode::NotFound, Tr::tr("No imatrix lies beside this model. Name one with --imatrix."));
    Job job;
    TS_ASSIGN(const Importance importance, readImportance(imatrix, Importance::Depth::Values, job));
    return colourByImportance(model, &importance, order.style.theme);
}

Result<Drawing> posterOfOne(const Order& order, const CheckpointPtr& model) {
    const Theme& theme = order.style.theme;
    PosterHeading heading = headingOf(*model, titleOf(*model));
    Colouring colouring;
    if (order.colour == "error")
        return fail(ErrorCode::Usage, Tr::tr("The error is that between two models. Give both."));
    if (order.options.isSet("table"))
        return fail(ErrorCode::Usage, Tr::tr("A table compares models. Give several, or their repository."));
    if (order.colour == "importance") {
        TS_ASSIGN(colouring, colouringByImatrix(order, *model));
    } else if (order.colour == "device") {
        const std::optional<Machine>& machine = order.settings.machine;
        if (!machine)
            return fail(ErrorCode::Usage,
                        Tr::tr("Describe your machine first, with \"tensorscope-cli machine --save\"."));
        TS_ASSIGN(const Workload workload, openWorkload(order.storage, model, {}));
        TS_ASSIGN(const Launch launch, launchFor({.machine = *machine}, *workload.model));
        TS_ASSIGN(const Fit fit, chooseFit(workload, launch, *machine));
        colouring = colourByDevice(*workload.model, fit, theme);
        heading = headingOfFit(*workload.model, fit, &*machine);
    } else {
        // The first names are in the order of ColourMode.
        colouring = colouringFor(ColourMode(colourNames().indexOf(order.colour)), model, nullptr, {}, theme);
    }
    HeatmapScene scene = sceneOf(model, std::make_shared<const ModelGrid>(flowGridOf(*model)), colouring, theme);
    scene.sizedByBytes = !order.options.isSet("equal-rows");
    return heatmapPoster(heading, scene, order.style);
}

Result<Drawing> posterOfSeveral(const Order& order, const Comparison& comparison) {
    const auto grid = std::make_shared<const ModelGrid>(flowGridOf(*comparison.all));
    const bool showsError = order.colour == "error";
    if (showsError && comparison.models.size() != 2)
        return fail(ErrorCode::Usage, Tr::tr("The error is that between two models. Give both."));
    if (order.colour != "type" && (!showsError || order.options.isSet("table")))
        return fail(ErrorCode::Usage, fillIn(Tr::tr("This comparison cannot be coloured by %1."), order.colour));
    if (order.options.isSet("table"))
        return overviewPoster(comparison, grid, roleTableDrawing, order.style);
    if (comparison.models.size() > 2)
        return overviewPoster(comparison, grid, smallMapsDrawing, order.style);

    ValueDifferences values;
    if (showsError) {
        // Nothing large is fetched unasked.
        const bool isRemote = comparison.models[0]->isRemote() || comparison.models[1]->isRemote();
        Job job;
        TS_ASSIGN(values, measureDifferences(order.storage, comparison, 0, 1,
                                             {.sampleValues = isRemote ? comparisonSampleValues : 0}, job));
    }
    const DifferenceMode mode = showsError ? DifferenceMode::RelativeError : DifferenceMode::Bits;
    HeatmapScene scene = comparisonScene(comparison, grid, 0, 1, mode, values, order.style.theme);
    scene.sizedByBytes = !order.options.isSet("equal-rows");
    return heatmapPoster(headingOfPair(comparison, 0, 1), scene, order.style);
}

/// A lone repository or folder of several models stands for all of them.
QStringList modelsNamedBy(const Storage& storage, const QStringList& sources) {
    if (sources.size() != 1)
        return sources;
    const Result<Target> target = findTarget(storage, sources.front());
    const bool namesAll = target && target->catalog && target->catalog->location.quant.isEmpty() &&
                          failedWith(target->entry, ErrorCode::Ambiguous);
    return namesAll ? target->catalog->modelAddresses() : sources;
}

} // namespace

QList<QCommandLineOption> heatmapOptions() {
    return {{"export-heatmap", Tr::tr("Write the picture as PNG or SVG, and exit"), "OUT"},
            {{"colour", "color"}, Tr::tr("Colour"), colourNames().join('|'), "type"},
            {"imatrix", Tr::tr("The imatrix for the colour importance"), "SOURCE"},
            {"size-by-bytes", Tr::tr("Size rows by bytes, which is the default")},
            {"equal-rows", Tr::tr("Give all rows one height")},
            {"table", Tr::tr("For several models, a table of role by model")},
            {"width", Tr::tr("The picture's width"), "PIXELS", QString::number(PosterStyle::cardWidth)},
            {"force", Tr::tr("Replace an existing output")}};
}

Status exportHeatmap(const QCommandLineParser& options, const Settings& settings) {
    const QStringList sources = options.positionalArguments();
    const QString output = expandHome(options.value("export-heatmap"));
    const QString colour = options.value("colour").toLower();
    const int width = options.value("width").toInt();
    if (sources.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Give a path, a link or owner/repository."));
    if (!colourNames().contains(colour))
        return unknownChoice(colour, colourNames());
    if (width < narrowestPicture || width > widestPicture)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("The width must be from %1 to %2 pixels."), narrowestPicture, widestPicture));
    const Existing existing = options.isSet("force") ? Existing::Replace : Existing::Refuse;
    TS_TRY(checkVacant(output, existing));

    Budget::ofProcess().setNetworkLimits(settings.networkLimits());
    const Storage storage(Environment::fromSystem(settings));
    TS_ASSIGN(const std::vector<CheckpointPtr> models, openModels(storage, modelsNamedBy(storage, sources)));
    for (const CheckpointPtr& model : models)
        TS_TRY(InputFiles(model->inputs).checkOutput(output));
    for (const CheckpointPtr& model : models)
        printWarnings(*model);

    const Order order{.options = options,
                      .settings = settings,
                      .storage = storage,
                      .colour = colour,
                      .style = {.theme = Theme(themePalette(options.value("theme") == "dark")), .width = width}};
    TS_ASSIGN(const Drawing drawing,
              models.size() > 1 ? posterOfSeveral(order, compareModels(models)) : posterOfOne(order, models.front()));
    return saveDrawing(drawing, output, existing);
}

} // namespace tensorscope::gui
