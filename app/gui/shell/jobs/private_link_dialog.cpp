#include "gui/shell/jobs/private_link_dialog.h"

#include "gui/widgets/notice.h"

#include <tensorscope/io/location.h>

#include <QDialog>

namespace tensorscope::gui {

void askForPrivateLink(QWidget* parent, const QString& address, const std::function<void(const QUrl&)>& given) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Private Link"));
    QLabel* text = paragraph(Tr::tr("This link needs its password or signature, which is never stored. Paste the "
                                    "whole link again."));
    QLineEdit* field = lineEdit(Tr::tr("Whole link"));
    field->setMinimumWidth(540);
    auto* fault = new Notice;

    QPushButton* resume = primary(button(Tr::tr("Resume"), [=] {
        const QUrl link(field->text().trimmed());
        if (publicAddress(link) != address) {
            fault->say(Severity::Error, Tr::tr("This link leads to another file."));
            return;
        }
        dialog->accept();
        given(link);
    }));
    resume->setDefault(true);
    QPushButton* cancel = button(Tr::tr("Cancel"), [dialog] { dialog->reject(); });
    dialog->setLayout(
        column({text, muted(paragraph(printable(address))), field, fault, row({Stretch(), cancel, resume})},
               dialogMargins, space::large));
    dialog->open();
}

} // namespace tensorscope::gui
