#pragma once

#include "gui/document/checks.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// What a document's checks would cost, and how far they are. It stands above all views, as they outlast a change of
/// view.
class CheckBar : public QWidget {
public:
    explicit CheckBar(Document& document);

private:
    void showOffer();

    Document& m_document;
    Checks& m_checks;
    Notice* m_offer = new Notice(Notice::Shape::Dismissible);
};

} // namespace tensorscope::gui
