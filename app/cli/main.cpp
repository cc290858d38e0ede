#include "cli/command_line.h"

#include <tensorscope/io/platform.h>

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    tensorscope::platform::prepareProcess();
    // Qt gets no arguments: it would take some of them for its own.
    int noArguments = 1;
    const QCoreApplication application(noArguments, argv);
    return tensorscope::cli::run({argv + 1, argv + argc}, std::cout, std::cerr,
                                 tensorscope::platform::errorStreamIsTerminal());
}
