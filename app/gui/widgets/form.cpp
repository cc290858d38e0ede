#include "gui/widgets/form.h"

#include "gui/widgets/controls.h"

namespace tensorscope::gui {

Form::Form() {
    setContentsMargins({});
    setHorizontalSpacing(space::large);
    setVerticalSpacing(space::medium);
}

void Form::add(const QString& title, const Slot& field) {
    QLabel* text = title.isEmpty() ? nullptr : label(title);
    // Qt would set it at the top of a field that is much taller than a line.
    if (text && !qobject_cast<QLabel*>(field.widget) && !qobject_cast<QPlainTextEdit*>(field.widget))
        text->setMinimumHeight(text->fontMetrics().height() + controlPadding);
    if (text && field.widget)
        text->setBuddy(field.widget);
    if (field.widget)
        addRow(text, field.widget);
    else
        addRow(text, field.layout);
}

} // namespace tensorscope::gui
