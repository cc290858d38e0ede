#pragma once

#include <tensorscope/io/settings.h>

#include <QCommandLineParser>

namespace tensorscope::gui {

/// The flags that only `exportHeatmap` reads.
QList<QCommandLineOption> heatmapOptions();

/// Carries out `--export-heatmap`, without a window. Warnings go to the terminal.
Status exportHeatmap(const QCommandLineParser& options, const Settings& settings);

} // namespace tensorscope::gui
