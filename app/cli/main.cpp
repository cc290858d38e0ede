#include "cli/command_line.h"

#include <tensorscope/io/platform.h>

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace tensorscope;
    platform::prepareProcess();
    platform::prepareStandardStreams();
    // Qt gets no arguments: it would take some of them for its own.
    int noArguments = 1;
    const QCoreApplication application(noArguments, argv);
    return cli::run(platform::arguments(argc, argv), std::cout, std::cerr, platform::errorStreamIsTerminal());
}
