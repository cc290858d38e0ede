#include "gui/shell/tabs/tab_set.h"

#include "gui/widgets/question.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTabBar>

#include <map>

namespace tensorscope::gui {

namespace {

using TabState = SourceTab::State;

/// The last part of `address` that one of the others lacks. Empty if there is none, as without others.
QString markAmong(const QString& address, const QStringList& addresses) {
    const QStringList parts = address.split('/', Qt::SkipEmptyParts);
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        const auto lacksPart = [&](const QString& other) { return !other.split('/').contains(*part); };
        // Every link to a file on the Hub has these two.
        const bool isTelling = *part != "main" && *part != "resolve";
        if (isTelling && std::any_of(addresses.begin(), addresses.end(), lacksPart))
            return *part;
    }
    return {};
}

} // namespace

TabSet::TabSet(Preferences& preferences, WindowRequests& requests) : m_preferences(preferences), m_requests(requests) {
    setAccessibleName(Tr::tr("Open tabs"));
    setMovable(true);
    sizeByCurrentPage(this);
    setElideMode(Qt::ElideMiddle);
    setUsesScrollButtons(true);
    // The style sheet knows it by this name.
    tabBar()->setObjectName("sources");
    tabBar()->installEventFilter(this);
    connect(this, &QTabWidget::currentChanged, this, &TabSet::followFront);
    connect(tabBar(), &QTabBar::tabMoved, this, &TabSet::publish);
    insertBlank(0);
}

TabSet::~TabSet() {
    // The tabs go after our members, and each changes the front as it does.
    blockSignals(true);
    for (int position = 0; position < count(); ++position)
        at(position).disconnect(this);
}

SourceTab* TabSet::tabShowing(const QString& address, const SourceTab* except) const {
    for (int position = 0; position < count(); ++position)
        if (&at(position) != except && at(position).shows(address))
            return &at(position);
    return nullptr;
}

SourceTab& TabSet::insertBlank(int position) {
    auto* tab = new SourceTab(m_preferences, m_requests);
    connect(tab, &SourceTab::changed, this, [this] {
        showTitles();
        publish();
    });
    connect(tab, &SourceTab::arrived, this, [this, tab] { settle(*tab); });
    connect(tab, &SourceTab::abandoned, this, [this, tab] { remove(*tab); });
    connect(tab, &SourceTab::pageMade, this, &TabSet::pageMade);
    position = insertTab(position, tab, {});
    QPushButton* close = symbolButton("✕", Tr::tr("Close Tab"), [this, tab] { askToClose(*tab); });
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(position, QTabBar::RightSide, close);
    showTitles();
    return *tab;
}

SourceTab& TabSet::vacantTab() {
    return front().isVacant() ? front() : insertBlank(count());
}

void TabSet::bringToFront(SourceTab& tab) {
    setCurrentWidget(&tab);
    tab.setFocus();
    publish();
}

SourceTab& TabSet::openNew(const QString& address) {
    const CatalogPtr nearby = front().catalog();
    SourceTab& tab = vacantTab();
    m_revisited.clear();
    m_toRemember.remove(&tab);
    tab.open(address, nearby);
    return tab;
}

void TabSet::open(const QString& address, Recall recall) {
    SourceTab* tab = tabShowing(address);
    if (tab)
        tab->reopen(address);
    else
        tab = &openNew(address);
    bringToFront(*tab);
    if (recall == Recall::Never)
        return;
    if (tab->state() == TabState::Loading)
        m_toRemember.insert(tab);
    else
        remember(tab->address());
}

void TabSet::openFor(const QString& address, const Document::Use& use) {
    // An open model is not looked at again, as a newer version would take the place of the document in use.
    SourceTab* tab = tabShowing(address);
    if (tab && tab->document())
        bringToFront(*tab);
    else
        open(address);
    front().withDocument(use);
}

void TabSet::search(const QString& words) {
    SourceTab* tab = nullptr;
    for (int position = 0; position < count(); ++position)
        if (at(position).state() == TabState::Searching)
            tab = &at(position);
    if (!tab)
        tab = &vacantTab();
    tab->search(words);
    bringToFront(*tab);
}

void TabSet::addBlank() {
    bringToFront(insertBlank(count()));
}

void TabSet::settle(SourceTab& tab) {
    if (m_toRemember.remove(&tab))
        remember(tab.address());
    // Only loading tells that two spellings mean one model.
    SourceTab* twin = tabShowing(tab.address(), &tab);
    if (!twin)
        return;
    if (&tab == &front()) {
        const bool hadKeyboard = tab.isAncestorOf(window()->focusWidget());
        setCurrentWidget(twin);
        if (hadKeyboard)
            twin->setFocus();
    }
    twin->absorb(tab);
    remove(tab);
}

void TabSet::remember(const QString& address) {
    m_preferences.change([address](Settings& settings) {
        constexpr qsizetype mostRecent = 12;
        settings.recent.removeAll(address);
        settings.recent.prepend(address);
        settings.recent = settings.recent.mid(0, mostRecent);
    });
}

void TabSet::askToClose(SourceTab& tab) {
    const QStringList unsaved = tab.modelPage() ? tab.modelPage()->workAtStake() : QStringList();
    if (unsaved.isEmpty()) {
        remove(tab);
        return;
    }
    setCurrentWidget(&tab);
    const Question question{.text = fillIn(Tr::tr("Close %1, and lose this work?"), tab.title()),
                            .details = unsaved.join('\n'),
                            .goAhead = Tr::tr("Discard and close"),
                            .keep = Tr::tr("Keep working")};
    askBeforeLosing(&tab, question, [this, &tab] { remove(tab); });
}

void TabSet::remove(SourceTab& tab) {
    const bool wasInFront = &tab == &front();
    {
        const QScopedValueRollback rearranging(m_isRearranging, true);
        if (count() == 1)
            insertBlank(count());
        m_toRemember.remove(&tab);
        tab.disconnect(this);
        removeTab(indexOf(&tab));
        // Its own signal or button may have led here.
        tab.deleteLater();
    }
    showTitles();
    if (wasInFront)
        front().setFocus();
    followFront();
}

void TabSet::moveFront(int steps) {
    bringToFront(at((currentIndex() + steps + count()) % count()));
}

void TabSet::goBack() {
    if (m_history.canGoBack())
        goTo(m_history.goBack());
}

void TabSet::goForward() {
    if (m_history.canGoForward())
        goTo(m_history.goForward());
}

void TabSet::goTo(const TabHistory::Place& place) {
    {
        const QScopedValueRollback rearranging(m_isRearranging, true);
        if (place.isSearch)
            search(place.address);
        else
            open(place.address, Recall::Never);
    }
    m_revisited = &front();
    followFront();
}

QStringList TabSet::workAtStake() const {
    QStringList lines;
    for (int position = 0; position < count(); ++position)
        if (ModelPage* page = at(position).modelPage())
            for (const QString& work : page->workAtStake())
                lines << fillIn("%1: %2", at(position).title(), work);
    return lines;
}

StoredTabs TabSet::stored() const {
    StoredTabs stored;
    for (int position = 0; position < count(); ++position)
        if (const std::optional<StoredTab> tab = at(position).stored())
            stored.tabs.push_back(*tab);
    if (const std::optional<StoredTab> tab = front().stored())
        stored.front = tab->address;
    return stored;
}

void TabSet::restore(const StoredTabs& stored) {
    SourceTab& first = front();
    const bool isUntouched = count() == 1 && first.state() == TabState::Blank;
    int position = 0;
    {
        const QScopedValueRollback rearranging(m_isRearranging, true);
        for (const StoredTab& tab : stored.tabs)
            if (!tabShowing(tab.address))
                insertBlank(position++).restore(tab);
    }
    if (isUntouched && position > 0) {
        SourceTab* wasInFront = tabShowing(stored.front);
        bringToFront(wasInFront ? *wasInFront : at(position - 1));
        remove(first);
    }
    publish();
}

void TabSet::followFront() {
    if (m_isRearranging)
        return;
    if (front().state() == TabState::Unloaded)
        front().reload();
    publish();
}

void TabSet::showTitles() {
    std::map<QString, QStringList> addressesByTitle;
    for (int position = 0; position < count(); ++position)
        addressesByTitle[at(position).title()] << at(position).address();
    for (int position = 0; position < count(); ++position) {
        const SourceTab& tab = at(position);
        QString title = tab.title();
        if (const QString mark = markAmong(tab.address(), addressesByTitle[title]); !mark.isEmpty())
            title = fillIn("%1 · %2", title, mark);
        const QStringList unsaved = tab.document() ? tab.document()->unsavedWork() : QStringList();
        setTabText(position, literal(unsaved.isEmpty() ? title : title + " •"));
        setTabToolTip(position, plainTip((QStringList(printable(tab.address())) + unsaved).join('\n')));
    }
}

void TabSet::publish() {
    if (m_isRearranging)
        return;
    const TabState state = front().state();
    if (state == TabState::Open || state == TabState::Choosing || state == TabState::Searching)
        m_history.visit({.address = front().address(), .isSearch = state == TabState::Searching});
    else if (&front() != m_revisited)
        m_history.stepAside();
    tabBar()->setVisible(count() > 1 || state != TabState::Blank);
    emit changed();
}

bool TabSet::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tabBar() && event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        const int position = tabBar()->tabAt(click->position().toPoint());
        if (click->button() == Qt::MiddleButton && position >= 0)
            askToClose(at(position));
    }
    return QTabWidget::eventFilter(watched, event);
}

} // namespace tensorscope::gui
