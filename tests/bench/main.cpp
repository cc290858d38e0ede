// The measurements that have to be taken inside a process. tests/bench/run.py makes their inputs and calls this.
#include "bench/measure.h"
#include "gui/widgets/task.h"

#include <tensorscope/core/text.h>
#include <tensorscope/io/platform.h>

#include <QApplication>

#include <map>

int main(int argc, char** argv) {
    using namespace tensorscope;
    platform::prepareProcess();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::map<QString, void (*)(const QStringList&)> benchmarks = {
        {"decoders", bench::decoders}, {"fit", bench::fit},   {"fork", bench::forkDecoders}, {"header", bench::header},
        {"mix", bench::mix},           {"pack", bench::pack}, {"window", bench::window}};
    const auto chosen = benchmarks.find(QApplication::arguments().value(1));
    if (chosen == benchmarks.end())
        qFatal("usage: tensorscope-bench decoders|fit|fork|header|mix|pack|window [FILE...]");
    chosen->second(QApplication::arguments().mid(2));
    gui::finishBackgroundWork();
}
