#include "checks.h"

#include <tensorscope/io/platform.h>

#include <QCoreApplication>

#include <iostream>

namespace {

int failures = 0;

void runLayer(const char* name, void (*use)()) {
    try {
        use();
        std::cout << name << '\n';
    } catch (const std::exception& error) {
        std::cerr << name << " stopped early: " << error.what() << '\n';
        ++failures;
    }
}

} // namespace

void report(bool passed, const char* check, const char* file, int line) {
    if (passed)
        return;
    std::cerr << file << ':' << line << ": failed: " << check << '\n';
    ++failures;
}

int main(int argc, char** argv) {
    tensorscope::platform::prepareProcess();
    const QCoreApplication application(argc, argv);
    runLayer("quant", useQuant);
    runLayer("core", useCore);
    runLayer("io", useIo);
    runLayer("formats", useFormats);
    runLayer("analysis", useAnalysis);
    runLayer("transfer", useTransfer);
    runLayer("font", useFont);
    return failures == 0 ? 0 : 1;
}
