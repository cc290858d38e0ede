#include "gui/shell/application.h"

int main(int argc, char** argv) {
    return tensorscope::gui::run(argc, argv);
}
