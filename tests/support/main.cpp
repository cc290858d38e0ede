#include "gui/widgets/task.h"
#include "gui/widgets/theme.h"
#include "support/fork_library.h"
#include "support/ggml_library.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <tensorscope/core/language.h>
#include <tensorscope/io/platform.h>

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

std::map<QByteArray, std::function<QObject*()>>& tensorscope::test::suites() {
    static std::map<QByteArray, std::function<QObject*()>> all;
    return all;
}

namespace {

/// Null if the suite has the peer or the material that it needs.
const char* whatIsMissingFor(const QByteArray& suite) {
    using namespace tensorscope::test;
    if (suite == "ggml" && !GgmlLibrary().isLoaded())
        return "libggml is not installed; run packaging/bootstrap peers";
    if (suite == "fork" && !ForkLibrary().isLoaded())
        return "TENSORSCOPE_IK_LIBRARY names no build of ik_llama.cpp";
    if (suite == "vectors" && !QFileInfo::exists(TENSORSCOPE_SOURCE_DIR "/../shared/data/quants"))
        return "the reference material is not here";
    return nullptr;
}

} // namespace

int main(int argc, char** argv) {
    using namespace tensorscope;
    platform::prepareProcess();
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Without a screen, Qt finds none of Windows' fonts.
    if (isWindows)
        qputenv("QT_QPA_FONTDIR", QFile::encodeName(QFileInfo(test::systemFont).path()));
    qputenv("TENSORSCOPE_LANGUAGE", "en");
    int noArguments = 1;
    const QApplication application(noArguments, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (isWindows)
        QApplication::setFont(QFont("DejaVu Sans", 9));
    const Language english("en");
    gui::applyTheme("light");

    const auto suite = test::suites().find(argc > 1 ? argv[1] : "");
    if (suite == test::suites().end()) {
        for (const auto& [name, create] : test::suites())
            qWarning("usage: tensorscope-tests %s [QtTest options]", name.constData());
        return 2;
    }
    if (const char* missing = whatIsMissingFor(suite->first)) {
        qWarning("skipped: %s", missing);
        return test::skippedStatus;
    }
    const std::unique_ptr<QObject> tests(suite->second());
    // moc can lose its way in a raw string, and then finds no slot.
    if (tests->metaObject()->methodCount() == tests->metaObject()->methodOffset()) {
        qWarning("the suite has no tests");
        return 1;
    }
    const int failures = QTest::qExec(tests.get(), argc - 1, argv + 1);
    gui::finishBackgroundWork();
    return failures > 0 ? 1 : 0;
}
