#include "gui/shell/status_page.h"

#include "gui/widgets/remedies.h"

#include <QPainter>
#include <QSvgRenderer>

namespace tensorscope::gui {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(88, 88); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_picture.render(&painter);
    }

private:
    QSvgRenderer m_picture{QStringLiteral(":/tensorscope.svg")};
};

QLabel* centred(QLabel* text) {
    text->setAlignment(Qt::AlignCenter);
    return text;
}

QString headline(ErrorCode code) {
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

} // namespace

StatusPage::StatusPage(Workspace& workspace) : m_workspace(workspace), m_welcome(welcome()) {
    m_message->setAccessibleName(Tr::tr("Problem"));
    m_status =
        panel(column({centred(m_title), centred(m_address), centred(m_message),
                      new ProgressStrip(workspace.loading(), {}), row({Stretch(), m_retry, m_settings, Stretch()})},
                     {}, 12));
    QWidget* card = panel(column({Stretch(), m_welcome, m_status, Stretch()}, {0, 0, 0, 60}));
    card->setMaximumWidth(620);
    setLayout(row({Stretch(), {card, 20}, Stretch()}, pageMargins));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(&workspace, &Workspace::stateChanged, this, &StatusPage::refresh);
    refresh();
}

QWidget* StatusPage::welcome() {
    QLabel* lead = paragraph(Tr::tr(
        "Paste a Hugging Face link above to see where a model's bits went, without downloading it. Or type words to search the Hub, or drop a file here."));
    return panel(
        column({row({Stretch(), new Logo, Stretch()}), centred(heading("Tensorscope", 2.1)), centred(lead),
                centred(muted(paragraph("owner/repo:Q4_K_M   ·   https://huggingface.co/…   ·   ~/models/model.gguf"))),
                row({Stretch(), primary(button(Tr::tr("Sample model"), [this] { m_workspace.openSample(); })),
                     button(Tr::tr("Sample font"), [this] { m_workspace.openSampleFont(); }),
                     button(Tr::tr("Open File…"), [this] { emit fileWanted(); }), Stretch()},
                    {0, 10, 0, 0})},
               {}, 12));
}

void StatusPage::refresh() {
    const bool hasFailed = m_workspace.state() == Workspace::State::Failed;
    const ErrorCode code = m_workspace.error().code;
    m_welcome->setVisible(m_workspace.state() == Workspace::State::Empty);
    m_status->setVisible(m_workspace.state() != Workspace::State::Empty);
    m_title->setText(hasFailed ? headline(code) : Tr::tr("Loading…"));
    m_address->setText(printable(m_workspace.address()));
    m_message->setText(hasFailed ? printableLines(explain(m_workspace.error()).toStdString()).section('\n', 0, 16)
                                 : QString());
    m_message->setVisible(hasFailed);
    m_retry->setVisible(hasFailed);
    m_settings->setVisible(hasFailed &&
                           (code == ErrorCode::Gated || code == ErrorCode::Denied || code == ErrorCode::Offline));
}

} // namespace tensorscope::gui
