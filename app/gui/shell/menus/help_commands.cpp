#include "gui/shell/menus/help_commands.h"

#include "gui/widgets/background.h"
#include "gui/widgets/controls.h"

#include <tensorscope/io/diagnostics.h>

#include <QMessageBox>

namespace tensorscope::gui {

void copyDiagnostics(const Storage& storage, WindowRequests& requests) {
    const auto gather = [environment = storage.environment()](Job&) -> Result<QString> {
        return gatherDiagnostics(environment).toText();
    };
    runAlongside(&requests, gather, [&requests](const Result<QString>& text) {
        if (!text) {
            emit requests.announced(Severity::Error, text.error().describe());
            return;
        }
        copyText(*text);
        emit requests.announced(Severity::Note,
                                Tr::tr("The diagnostics are on the clipboard. They name the repositories that were "
                                       "read last, and hold no token."));
    });
}

void showAbout(QWidget* parent) {
    const QStringList paragraphs = {"Tensorscope " TENSORSCOPE_VERSION,
                                    Tr::tr("Inspect, compare, download and splice GGUF models."),
                                    Tr::tr("MIT licence. The block formats and codebooks are those of ggml. The "
                                           "translations are model-translated.")};
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Tensorscope"), paragraphs.join("\n\n"),
                                QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace tensorscope::gui
