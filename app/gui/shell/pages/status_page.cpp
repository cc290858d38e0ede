#include "gui/shell/pages/status_page.h"

#include "gui/shell/repair/repair_bar.h"
#include "gui/shell/repair/repair_button.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/formats/file_names.h>

#include <QDir>
#include <QIcon>
#include <QPainter>

namespace tensorscope::gui {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(88, 88); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_picture.paint(&painter, rect());
    }

private:
    QIcon m_picture{":/tensorscope.png"};
};

/// A page with these one below the other, a little above its middle.
QWidget* cardPage(std::initializer_list<Slot> items) {
    QWidget* card = panel(column({Stretch(), column(items, {}, space::large), Stretch()}, {0, 0, 0, 2 * space::huge}));
    card->setMaximumWidth(620);
    QWidget* page = panel(row({Stretch(), {card, 20}, Stretch()}, pageMargins));
    page->setAutoFillBackground(true);
    page->setBackgroundRole(QPalette::Base);
    return page;
}

QLabel* addressLine(const QString& address) {
    QLabel* line = muted(new ElidedLabel(Qt::ElideMiddle));
    line->setText(printable(address));
    return centred(line);
}

QString headlineFor(ErrorCode code) {
    switch (code) {
    case ErrorCode::Offline:
    case ErrorCode::Network: return Tr::tr("The server cannot be reached");
    case ErrorCode::Gated:
    case ErrorCode::Denied: return Tr::tr("No access");
    case ErrorCode::NotFound: return Tr::tr("Not found");
    case ErrorCode::NotAModel: return Tr::tr("This is not a model");
    default: return Tr::tr("This cannot be opened");
    }
}

bool couldSettingsHelp(ErrorCode code) {
    return code == ErrorCode::Gated || code == ErrorCode::Denied || code == ErrorCode::Offline;
}

/// A local file whose header cannot be read.
bool couldRepairHelp(const Error& error) {
    const bool isOfContent = error.code == ErrorCode::Damaged || error.code == ErrorCode::NotAModel ||
                             error.code == ErrorCode::OverLimit || error.code == ErrorCode::Unsupported;
    const bool hasModelsName = modelStem(error.source) != error.source.section('/', -1);
    return isOfContent && hasModelsName && QDir::isAbsolutePath(error.source);
}

} // namespace

QWidget* welcomePage(WindowRequests& requests) {
    QLabel* lead = paragraph(Tr::tr("Paste a Hugging Face link above to see where a model's bits went, without "
                                    "downloading it. Or type words to search the Hub, or drop a file here."));
    QLabel* examples = muted(paragraph("owner/repo:Q4_K_M   ·   https://huggingface.co/…   ·   ~/models/model.gguf"));
    QPushButton* model = primary(button(Tr::tr("Sample model"), [&requests] { emit requests.sampleModelWanted(); }));
    QPushButton* font = button(Tr::tr("Sample font"), [&requests] { emit requests.sampleFontWanted(); });
    QPushButton* file = button(Tr::tr("Open File…"), [&requests] { emit requests.fileDialogWanted(); });
    return cardPage({row({Stretch(), new Logo, Stretch()}), centred(heading("Tensorscope", textSize::display)),
                     centred(lead), centred(examples),
                     row({Stretch(), model, font, file, Stretch()}, {0, space::medium, 0, 0})});
}

QWidget* loadingPage(const QString& address, ProgressStrip* progress) {
    return cardPage({centred(heading(Tr::tr("Loading…"), textSize::title)), addressLine(address), progress});
}

QWidget* failurePage(const QString& address, const Error& error, const Action& retry, Preferences& preferences,
                     WindowRequests& requests) {
    // A list of choices can be longer than the window.
    constexpr int lastLine = 16;
    QLabel* message = paragraph(printableLines(explain(error).toStdString()).section('\n', 0, lastLine));
    message->setAccessibleName(Tr::tr("Problem"));
    QPushButton* again = button(Tr::tr("Retry"), retry);
    QPushButton* settings = button(Tr::tr("Settings…"), [&requests] { emit requests.settingsWanted(); });
    QBoxLayout* buttons = row({Stretch(), again, settings, Stretch()});
    QBoxLayout* lower = column({buttons});
    QWidget* page = cardPage(
        {centred(heading(headlineFor(error.code), textSize::title)), addressLine(address), centred(message), lower});
    if (couldRepairHelp(error)) {
        auto* repair = new ModelRepair(preferences, error.source, page);
        buttons->insertWidget(buttons->indexOf(again), primary(repairButton(*repair)));
        lower->addWidget(new RepairBar(*repair, requests, retry));
    } else {
        primary(again);
    }
    settings->setVisible(couldSettingsHelp(error.code));
    page->setFocusProxy(again);
    return page;
}

} // namespace tensorscope::gui
