#include "gui/window/application.h"

int main(int argc, char** argv) {
    return tensorscope::gui::run(argc, argv);
}
