#include "gui/shell/application.h"

#include "gui/shell/main_window.h"
#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/core/language.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/platform.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QSvgRenderer>

#include <iostream>

namespace tensorscope::gui {
namespace {

const QStringList colourNames = {"type", "bpw", "bytes"};

/// True if the arguments ask for something that needs no window.
bool isHeadless(int argc, char** argv) {
    return std::any_of(argv + 1, argv + argc, [](std::string_view word) {
        return word.starts_with("--export-heatmap") || word.starts_with("--help") || word == "-h" ||
               word == "--version";
    });
}

/// Without a window there are flags and variables, but no menus.
QString explainOnTerminal(const Error& error) {
    if (error.remedy == Remedy::Replace)
        return error.describe() + ' ' + Tr::tr("Choose another name, or replace it with --force.");
    if (error.remedy == Remedy::GiveToken)
        return error.describe() + ' ' + Tr::tr("Give one in HF_TOKEN.");
    return explainWithSource(error);
}

/// Gives the exit status.
int report(const Status& status) {
    constexpr int failed = 1;
    constexpr int wrongUsage = 2;
    if (status)
        return 0;
    const QString label = severityTitle(Severity::Error).toLower();
    std::cerr << fillIn("%1: %2\n", label, explainOnTerminal(status.error())).toStdString();
    return status.error().code == ErrorCode::Usage ? wrongUsage : failed;
}

Status exportHeatmap(const QCommandLineParser& options, const Settings& settings) {
    const QStringList sources = options.positionalArguments();
    const QString output = expandHome(options.value("export-heatmap"));
    const qsizetype colour = colourNames.indexOf(options.value("colour"));
    if (sources.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Give a path, a link or owner/repository."));
    if (colour < 0)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("\"%1\" is not a format. Use %2."), options.value("colour"), colourNames.join(", ")));
    const Existing existing = options.isSet("force") ? Existing::Replace : Existing::Refuse;
    TS_TRY(checkVacant(output, existing));
    Budget::ofProcess().setNetworkLimits(settings.networkLimits());
    TS_ASSIGN(const std::vector<CheckpointPtr> models, openModels(Storage(Environment::fromSystem(settings)), sources));
    for (const CheckpointPtr& model : models)
        TS_TRY(InputFiles(model->inputs).checkOutput(output));
    for (const CheckpointPtr& model : models)
        for (const Problem& problem : model->problems)
            if (problem.severity != Severity::Note)
                std::cerr << fillIn("%1: %2\n", severityTitle(Severity::Warning).toLower(), printable(problem.message))
                                 .toStdString();

    const Theme theme(themePalette(options.value("theme") == "dark"));
    const QFont font = QApplication::font();
    if (models.size() > 1)
        return saveDrawing(comparisonPoster(compareModels(models), font, theme), output, existing);
    const Checkpoint& model = *models.front();
    const Colouring colouring = colouringFor(ColourMode(colour), model, nullptr, {}, theme);
    const HeatmapScene scene{std::make_shared<const ModelGrid>(gridOf(model)),
                             {{{}, colouring}},
                             {colouring.legend},
                             options.isSet("size-by-bytes")};
    return saveDrawing(
        heatmapPoster(scene, models.front(), titleOf(model), summaryOf(model, totalsOf(model)), font, theme), output,
        existing);
}

QIcon applicationIcon() {
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QStringLiteral(":/tensorscope.svg")).render(&painter);
    painter.end();
    return {pixmap};
}

int showWindow(const QCommandLineParser& options, const Settings& settings) {
    applyTheme(options.isSet("theme") ? options.value("theme") : settings.theme);
    QApplication::setWindowIcon(applicationIcon());
    Workspace workspace(settings, Settings::defaultPath());
    MainWindow window(workspace, Settings::defaultPath().section('/', 0, -2) + "/jobs");
    window.openSources(options.positionalArguments());
    window.show();
    return QApplication::exec();
}

} // namespace

int run(int argc, char** argv) {
    platform::prepareProcess();
    const bool lacksDisplay = !platform::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    const bool headless = isHeadless(argc, argv);
    if (headless || lacksDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // With no window, Qt has no use for a runtime folder, and need not complain that there is none.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(TENSORSCOPE_VERSION);
    QApplication::setDesktopFileName("org.tensorscope.Tensorscope");
    const Settings settings = Settings::load();
    const Language language(settings.language);

    QCommandLineParser options;
    options.setApplicationDescription(Tr::tr("Inspect, compare, download and splice GGUF models."));
    options.addPositionalArgument("SOURCE", Tr::tr("A file, folder, link, owner/repo:QUANT or tensor map"),
                                  "[SOURCE...]");
    options.addOptions({{{"h", "help"}, Tr::tr("Show this help")},
                        {"version", Tr::tr("Show the version")},
                        {"export-heatmap", Tr::tr("Write the picture as PNG or SVG, and exit"), "OUT"},
                        {{"colour", "color"}, Tr::tr("Colour"), colourNames.join('|'), "type"},
                        {"size-by-bytes", Tr::tr("Size rows by bytes")},
                        {"theme", Tr::tr("Theme"), "light|dark"},
                        {"force", Tr::tr("Replace an existing output")}});
    if (!options.parse(QApplication::arguments()))
        return report(fail(ErrorCode::Usage, options.errorText()));
    if (options.isSet("help") || options.isSet("version")) {
        std::cout << (options.isSet("help") ? options.helpText().toStdString()
                                            : "tensorscope " TENSORSCOPE_VERSION "\n");
        return 0;
    }
    if (headless)
        return report(exportHeatmap(options, settings));
    if (lacksDisplay)
        return report(
            fail(ErrorCode::Unsupported,
                 Tr::tr("There is no display to open a window on. Use tensorscope-cli, or --export-heatmap.")));
    const int status = showWindow(options, settings);
    finishBackgroundWork();
    return status;
}

} // namespace tensorscope::gui
