#include "gui/shell/address_bar.h"

#include "gui/document/compared_models.h"
#include "gui/widgets/theme.h"

#include <QAbstractItemView>
#include <QRegularExpression>

namespace tensorscope::gui {
namespace {

constexpr int addressRole = Qt::UserRole;

/// One that is pasted here by mistake must not leave as a search.
bool looksLikeToken(const QString& text) {
    static const QRegularExpression token(R"(\bhf_)");
    return text.contains(token);
}

} // namespace

AddressBar::AddressBar(TabSet& tabs, Preferences& preferences, WindowRequests& requests)
    : QToolBar(Tr::tr("Address")), m_tabs(tabs), m_preferences(preferences), m_requests(requests) {
    // Stored with the window's layout.
    setObjectName("address");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    for (QPushButton* arrow : {m_back, m_forward}) {
        arrow->setFont(scaledFont(font(), textSize::title));
        arrow->setFocusPolicy(Qt::NoFocus);
        addWidget(arrow);
    }
    m_field->setClearButtonEnabled(true);
    // The window takes what is dropped, and opens it.
    m_field->setAcceptDrops(false);
    m_compare->setToolTip(Tr::tr("Compare the open model with the one in the address bar"));
    addWidget(m_field);
    addWidget(primary(button(Tr::tr("Open"), [this] { submit(); })));
    addWidget(m_compare);

    // The field does not own the completer, which would filter the suggestions and write them into it.
    m_completer.setModel(&m_suggestions);
    m_completer.setWidget(m_field);
    m_completer.popup()->setAccessibleName(Tr::tr("Suggestions"));
    m_completer.popup()->setObjectName("suggestions");
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(250));
    connect(&m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, &AddressBar::takeSuggestion);
    connect(&m_typingPause, &QTimer::timeout, this, &AddressBar::suggest);
    connect(m_field, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        // The field sees Enter before the popup does.
        const bool isOnSuggestion = m_completer.popup()->isVisible() && m_completer.popup()->currentIndex().isValid();
        if (!isOnSuggestion)
            submit();
    });
    connect(&tabs, &TabSet::changed, this, &AddressBar::followFront);
    followFront();
}

void AddressBar::focusAddress() {
    focusField(m_field);
}

void AddressBar::followFront() {
    SourceTab& front = m_tabs.front();
    m_back->setEnabled(m_tabs.history().canGoBack());
    m_forward->setEnabled(m_tabs.history().canGoForward());
    m_compare->setEnabled(front.document() != nullptr);
    const bool isOtherTab = &front != m_shownTab;
    const bool isTyping = m_field->hasFocus() && m_field->isModified();
    if (isOtherTab || (front.address() != m_shownAddress && !isTyping))
        resetText();
    if (isOtherTab && front.state() == SourceTab::State::Blank)
        QTimer::singleShot(0, this, [this] {
            if (m_tabs.front().state() == SourceTab::State::Blank)
                m_field->setFocus();
        });
}

void AddressBar::resetText() {
    stopSuggesting();
    m_shownTab = &m_tabs.front();
    m_shownAddress = m_shownTab->address();
    m_field->setText(m_shownAddress);
    m_field->setCursorPosition(0);
}

void AddressBar::submit() {
    const QString text = m_field->text().trimmed();
    stopSuggesting();
    if (text.isEmpty())
        emit m_requests.fileDialogWanted();
    else if (!looksLikeSearch(text))
        emit m_requests.openWanted(text);
    else if (looksLikeToken(text))
        emit m_requests.announced(Severity::Warning,
                                  Tr::tr("That looks like a token, so it was not sent. Give it in Tools > Settings."));
    else
        m_tabs.search(text);
    resetText();
}

void AddressBar::compare() {
    const QString text = m_field->text().trimmed();
    if (m_field->isModified() && !text.isEmpty() && !looksLikeSearch(text))
        emit m_requests.rivalWanted(text);
    else
        m_tabs.front().modelPage()->showView(ComparedModels::viewId);
    resetText();
}

void AddressBar::suggest() {
    constexpr int mostSuggestions = 7;
    const QString words = m_field->text().trimmed();
    if (words.size() < 2 || !looksLikeSearch(words) || looksLikeToken(words)) {
        stopSuggesting();
        return;
    }
    const auto ask = [storage = m_preferences.storage(), words](Job& job) {
        return searchHub(storage, words, mostSuggestions, job.stopToken());
    };
    // A failure shows when the user asks for the search itself.
    m_searching.start(ask, [this](const Result<SearchHits>& hits) { showSuggestions(hits.value_or(SearchHits())); });
}

void AddressBar::showSuggestions(const SearchHits& hits) {
    if (hits.empty() || !m_field->hasFocus()) {
        m_completer.popup()->hide();
        return;
    }
    m_suggestions.clear();
    for (const SearchHit& hit : hits) {
        auto* item =
            new QStandardItem(fillIn("%1    ↓ %2", printable(hit.repository), formatParameters(hit.downloads)));
        item->setData(addressOf(hit), addressRole);
        item->setSizeHint({0, fontMetrics().height() + 10});
        m_suggestions.appendRow(item);
    }
    m_completer.complete();
}

void AddressBar::stopSuggesting() {
    m_typingPause.stop();
    m_searching.abandon();
    m_completer.popup()->hide();
}

void AddressBar::takeSuggestion(const QModelIndex& suggestion) {
    emit m_requests.openWanted(suggestion.data(addressRole).toString());
    resetText();
}

} // namespace tensorscope::gui
