#include "gui/widgets/question.h"

#include "gui/widgets/theme.h"

#include <QDialog>

namespace tensorscope::gui {

void askBeforeLosing(QWidget* parent, const Question& question, const Action& goAhead) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Tensorscope");
    QLabel* text = paragraph(question.text);
    text->setFont(scaledFont(text->font(), textSize::heading, QFont::DemiBold));
    text->setMinimumWidth(460);
    QLabel* details = paragraph(question.details);
    details->setAccessibleName(Tr::tr("What would be lost"));
    QPushButton* lose = button(literal(question.goAhead), [dialog] { dialog->accept(); });
    QPushButton* keep = primary(button(literal(question.keep), [dialog] { dialog->reject(); }));
    keep->setDefault(true);
    dialog->setLayout(
        column({text, details, row({Stretch(), lose, keep}, {0, space::small, 0, 0})}, dialogMargins, space::large));
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    keep->setFocus();
    // Queued, because going ahead may destroy the dialog's parent.
    QObject::connect(dialog, &QDialog::accepted, parent, goAhead, Qt::QueuedConnection);
    dialog->open();
}

} // namespace tensorscope::gui
