#include "gui/views/metadata/value_pane.h"

#include <tensorscope/core/json_writer.h>

#include <QKeyEvent>

namespace tensorscope::gui {
namespace {

using Change = MetadataDraft::Change;

/// Laying out more text than this would stall the window.
constexpr size_t longestShown = 300'000;

QString editableText(const Value& value) {
    if (value.type() == ValueType::Array)
        return fromUtf8(JsonWriter().value(value).text());
    if (value.type() == ValueType::String)
        return fromUtf8(value.string());
    return value.preview();
}

QString describeChange(const MetadataDraft::Row& row) {
    switch (row.change) {
    case Change::Changed: return fillIn(Tr::tr("Was: %1"), row.before->preview());
    case Change::Added: return Tr::tr("Added");
    case Change::Removed: return Tr::tr("Removed");
    case Change::None: break;
    }
    return {};
}

} // namespace

ValuePane::ValuePane(MetadataDraft& draft, bool isEditable) : m_draft(draft), m_isEditable(isEditable) {
    m_pages->addWidget(m_text);
    m_pages->addWidget(m_items);
    QLayout* top = row({{m_title, 1}, m_revert, m_remove, m_edit, m_cancel, m_apply});
    setLayout(column({top, m_change, m_notice, {m_pages, 1}}, barMargins));
    m_text->installEventFilter(this);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ValuePane::keepTyping);
    connect(m_edit, &QPushButton::clicked, this, [this] {
        showEditor(editableText(m_row->entry.value));
        m_text->setFocus();
        if (m_text->blockCount() == 1)
            m_text->selectAll();
    });
    showRow(nullptr);
}

void ValuePane::addFooter(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->addWidget(widget, 0, Qt::AlignRight);
}

void ValuePane::showRow(const MetadataDraft::Row* row) {
    m_row = row ? std::optional(*row) : std::nullopt;
    m_notice->hide();
    m_title->setText(m_row ? fillIn("%1", m_row->entry.key) : QString());
    m_change->setText(m_row ? describeChange(*m_row) : QString());
    m_change->setVisible(!m_change->text().isEmpty());
    const std::optional<QString> typed = m_row ? m_draft.typedText(m_row->entry.key) : std::nullopt;
    if (typed)
        showEditor(*typed);
    else
        showValue();
}

void ValuePane::showValue() {
    m_isEditing = false;
    m_text->setReadOnly(true);
    m_text->setPlainText({});
    m_pages->setCurrentWidget(m_text);
    showButtons();
    if (!m_row)
        return;
    const Value& value = m_row->entry.value;
    if (value.type() == ValueType::Array) {
        m_items->setArray(value);
        m_pages->setCurrentWidget(m_items);
    } else if (value.type() == ValueType::String) {
        m_text->setPlainText(printableLines(value.string().substr(0, longestShown)));
        if (value.string().size() > longestShown)
            m_notice->say(Severity::Note, fillIn(Tr::tr("Only the first %1 are shown. The meta command prints all."),
                                                 formatBytes(longestShown)));
    } else {
        m_text->setPlainText(value.preview());
    }
}

void ValuePane::showEditor(const QString& text) {
    // Filling the editor is no typing.
    m_isEditing = false;
    m_text->setPlainText(text);
    m_isEditing = true;
    m_text->setReadOnly(false);
    m_pages->setCurrentWidget(m_text);
    showButtons();
}

void ValuePane::showButtons() {
    const bool isPresent = m_row && m_row->change != Change::Removed;
    m_remove->setEnabled(m_isEditable && isPresent);
    m_edit->setEnabled(m_isEditable && isPresent && m_row->entry.value.encoded().size() <= longestShown);
    m_revert->setVisible(!m_isEditing && m_row && m_row->change != Change::None);
    m_remove->setVisible(!m_isEditing);
    m_edit->setVisible(!m_isEditing);
    m_cancel->setVisible(m_isEditing);
    m_apply->setVisible(m_isEditing);
}

void ValuePane::keepTyping() {
    if (!m_isEditing)
        return;
    const QString text = exactText(*m_text);
    const bool differs = text != editableText(m_row->entry.value);
    m_draft.setTypedText(m_row->entry.key, differs ? std::optional(text) : std::nullopt);
    emit typingChanged();
}

void ValuePane::stopEditing() {
    emit editingEnded();
    m_draft.setTypedText(m_row->entry.key, std::nullopt);
    m_notice->hide();
    showValue();
    emit typingChanged();
}

void ValuePane::apply() {
    // The editor may hold other line breaks than the value, which only typing should change.
    const std::optional<QString> typed = m_draft.typedText(m_row->entry.key);
    const Status applied = typed ? m_draft.apply({.key = m_row->entry.key, .text = typed->toStdString()}) : Status();
    if (applied)
        stopEditing();
    else
        m_notice->sayError(applied.error());
}

void ValuePane::remove() {
    emit editingEnded();
    if (const Status removed = m_draft.apply({.key = m_row->entry.key}); !removed)
        m_notice->sayError(removed.error());
}

void ValuePane::revert() {
    emit editingEnded();
    m_draft.revert(std::string(m_row->entry.key));
}

/// Enter applies a value of one line, and Ctrl+Enter any. Shift+Enter always breaks the line.
bool ValuePane::eventFilter(QObject* watched, QEvent* event) {
    if (!m_isEditing || event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)
        return false;
    if (press->modifiers().testFlag(Qt::ShiftModifier)) {
        // The editor's own answer would be a line separator, which is no line break in a file.
        m_text->textCursor().insertBlock();
        return true;
    }
    if (m_text->blockCount() > 1 && !press->modifiers().testFlag(Qt::ControlModifier))
        return false;
    apply();
    return true;
}

} // namespace tensorscope::gui
