#include "gui/shell/application.h"

#include "gui/shell/heatmap_export.h"
#include "gui/shell/main_window.h"
#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <tensorscope/core/language.h>
#include <tensorscope/io/platform.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QIcon>
#include <QLoggingCategory>

#include <iostream>

namespace tensorscope::gui {
namespace {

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
    platform::prepareStandardStreams();
    const QString label = severityTitle(Severity::Error).toLower();
    std::cerr << fillIn("%1: %2\n", label, explainOnTerminal(status.error())).toStdString();
    return status.error().code == ErrorCode::Usage ? wrongUsage : failed;
}

void describeOptions(QCommandLineParser& options) {
    options.setApplicationDescription(Tr::tr("Inspect, compare, download and splice GGUF models."));
    options.addPositionalArgument("SOURCE", Tr::tr("A file, folder, link, owner/repo:QUANT or tensor map"),
                                  "[SOURCE...]");
    options.addOptions({{{"h", "help"}, Tr::tr("Show this help")},
                        {"version", Tr::tr("Show the version")},
                        {"theme", Tr::tr("Theme"), "light|dark"}});
    options.addOptions(heatmapOptions());
}

int showWindow(const QCommandLineParser& options, const Settings& settings) {
    applyTheme(options.isSet("theme") ? options.value("theme") : settings.theme);
    QApplication::setWindowIcon(QIcon(":/tensorscope.png"));
    Preferences preferences(settings, Settings::defaultPath());
    MainWindow window(preferences, QFileInfo(Settings::defaultPath()).path());
    window.openSources(options.positionalArguments());
    window.showWithinScreen();
    return QApplication::exec();
}

} // namespace

int run(int argc, char** argv) {
    platform::prepareProcess();
    const bool lacksDisplay = !platform::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    const bool headless = isHeadless(argc, argv);
    // Not for a window, which Ctrl+C in that console would then end.
    if (headless)
        platform::prepareStandardStreams();
    // Windows always has a desktop, and its fonts are not found without one.
    if ((headless || lacksDisplay) && !isWindows) {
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
    describeOptions(options);
    if (!options.parse(QApplication::arguments()))
        return report(fail(ErrorCode::Usage, options.errorText()));
    if (options.isSet("help")) {
        std::cout << options.helpText().toStdString();
        return 0;
    }
    if (options.isSet("version")) {
        std::cout << "tensorscope " TENSORSCOPE_VERSION "\n";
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
