#include "gui/shell/tabs/source_tab.h"

#include "gui/shell/pages/search_page.h"
#include "gui/shell/pages/status_page.h"
#include "gui/widgets/question.h"
#include "gui/widgets/remedies.h"

#include <cassert>

namespace tensorscope::gui {
namespace {

bool lists(const CatalogPtr& catalog, const QString& address) {
    const auto hasAddress = [&](const CatalogEntry& entry) { return entry.location.address() == address; };
    return catalog && std::any_of(catalog->entries.begin(), catalog->entries.end(), hasAddress);
}

} // namespace

SourceTab::SourceTab(Preferences& preferences, WindowRequests& requests)
    : m_preferences(preferences), m_requests(requests) {
    auto* progress = new ProgressStrip(m_reloading, Tr::tr("Looking for a newer version"));
    connect(&preferences, &Preferences::retrying, progress, &ProgressStrip::showRetry);
    setLayout(column({progress}, {}, 0));
    showPage(State::Blank, welcomePage(requests));
}

QString SourceTab::title() const {
    if (m_state == State::Blank)
        return Tr::tr("New Tab");
    if (m_state == State::Searching)
        return fillIn(Tr::tr("Search: %1"), printable(m_address));
    if (m_known)
        return printable(m_known->title);
    return printable(m_address.section('/', -1, -1, QString::SectionSkipEmpty));
}

bool SourceTab::shows(const QString& address) const {
    return m_spellings.contains(publicAddress(address.trimmed()));
}

bool SourceTab::isVacant() const {
    return m_state == State::Blank || (m_state == State::Failed && !m_known);
}

std::optional<StoredTab> SourceTab::stored() const {
    std::optional<StoredTab> stored = m_known;
    if (m_modelPage)
        stored->view = m_modelPage->viewId();
    return stored;
}

void SourceTab::showPage(State state, QWidget* page) {
    const QWidget* focused = window()->focusWidget();
    const bool hadKeyboard = focused && (focused == this || isAncestorOf(focused));
    m_state = state;
    m_modelPage = qobject_cast<ModelPage*>(page);
    m_catalogPage = dynamic_cast<CatalogPage*>(page);
    static_cast<QBoxLayout*>(layout())->addWidget(page, 1);
    page->show();
    setFocusProxy(page);
    if (hadKeyboard)
        page->setFocus();
    if (QWidget* old = std::exchange(m_page, page)) {
        old->hide();
        // One of its buttons may have led here.
        old->deleteLater();
    }
    emit changed();
}

void SourceTab::open(const QString& address, const CatalogPtr& nearby) {
    assert(isVacant());
    m_typedAddress = address.trimmed();
    m_address = publicAddress(m_typedAddress);
    m_spellings = {m_address};
    m_source = {.catalog = lists(nearby, m_address) ? nearby : nullptr};
    m_waitingUses.clear();
    load();
}

void SourceTab::restore(const StoredTab& stored) {
    assert(isVacant());
    m_typedAddress = stored.address;
    m_address = stored.address;
    m_spellings = {m_address};
    m_known = stored;
    showPage(State::Unloaded, new QWidget);
}

void SourceTab::search(const QString& words) {
    assert(isVacant() || m_state == State::Searching);
    m_address = words;
    m_spellings.clear();
    m_source = {};
    m_waitingUses.clear();
    showPage(State::Searching, new SearchPage(words, m_preferences, m_requests));
}

void SourceTab::load() {
    const auto read = [storage = m_preferences.storage(), address = m_typedAddress](Job& job) {
        return loadSource(storage, address, job.stopToken());
    };
    m_loading.start(read, [this](const Result<LoadedSource>& source) {
        if (source)
            arrive(*source);
        else if (source.error().code == ErrorCode::Cancelled && !m_known)
            emit abandoned();
        else
            showFailure(source.error());
    });
    auto* progress = new ProgressStrip(m_loading, {});
    connect(&m_preferences, &Preferences::retrying, progress, &ProgressStrip::showRetry);
    showPage(State::Loading, loadingPage(m_address, progress));
}

void SourceTab::showFailure(const Error& error) {
    showPage(State::Failed, failurePage(
                                m_address, error, [this] { reload(); }, m_preferences, m_requests));
}

void SourceTab::arrive(const LoadedSource& source) {
    showSource(source);
    emit arrived();
    const std::vector<Document::Use> uses = std::exchange(m_waitingUses, {});
    if (!uses.empty() && !m_modelPage)
        emit m_requests.announced(Severity::Warning,
                                  fillIn(Tr::tr("%1 holds several models. Name one of them."), printable(m_address)));
    for (const Document::Use& use : uses)
        if (m_modelPage)
            use(m_modelPage->document());
}

void SourceTab::showSource(const LoadedSource& source) {
    const QString view = m_known ? stored()->view : QString();
    const CatalogPtr earlierCatalog = m_source.catalog;
    m_source = source;
    if (!m_source.catalog)
        m_source.catalog = earlierCatalog;
    m_address = source.address();
    m_spellings = {publicAddress(m_typedAddress), m_address};
    if (source.model) {
        const Checkpoint& model = *source.model->checkpoint;
        m_spellings << model.pinnedAddress;
        // Any shard opens the whole model. A tensor map only describes its shards, and is not they.
        if (!model.isMap)
            for (const Shard& shard : model.shards)
                m_spellings << shard.address;
        m_known = {.address = m_address, .title = source.model->title};
        auto* page = new ModelPage(source.model, view, m_preferences, m_requests);
        page->document().setNeighbours(m_source.catalog);
        connect(page, &ModelPage::viewChanged, this, &SourceTab::changed);
        connect(page, &ModelPage::reloadWanted, this, &SourceTab::reload);
        connect(&page->document(), &Document::unsavedWorkChanged, this, &SourceTab::changed);
        emit pageMade(*page);
        showPage(State::Open, page);
    } else {
        m_known = {.address = m_address, .title = source.catalog->title()};
        showPage(State::Choosing, new CatalogPage(source.catalog, m_preferences, m_requests));
    }
    relist();
}

void SourceTab::withDocument(const Document::Use& use) {
    if (m_modelPage)
        use(m_modelPage->document());
    else
        m_waitingUses.push_back(use);
    if (m_state == State::Choosing)
        reload();
}

void SourceTab::absorb(SourceTab& twin) {
    m_spellings += twin.m_spellings;
    m_spellings.removeDuplicates();
    const std::vector<Document::Use> uses = std::exchange(twin.m_waitingUses, {});
    for (const Document::Use& use : uses)
        withDocument(use);
    if (m_state == State::Failed || m_state == State::Unloaded) {
        load();
        return;
    }
    // A newer version would take the place of the document that was just used. A tensor map has no version.
    const bool mayBeOutdated = uses.empty() && document() && twin.document() && !document()->model().isMap;
    if (mayBeOutdated && !isSameVersion(document()->model(), twin.document()->model()))
        offerNewVersion(twin.m_source);
}

void SourceTab::reopen(const QString& address) {
    const bool hasSecrets = publicAddress(address.trimmed()) != address.trimmed();
    if (hasSecrets)
        m_typedAddress = address.trimmed();
    if (m_state == State::Failed || m_state == State::Unloaded) {
        load();
        return;
    }
    // A local file may have been written anew, and looking costs nothing.
    const bool isLocal = m_modelPage && m_source.file.kind == Location::Kind::Path && !document()->model().isMap;
    if (m_modelPage && (hasSecrets || isLocal))
        lookForNewVersion(IfUnchanged::StaySilent);
}

void SourceTab::reload() {
    switch (m_state) {
    case State::Blank:
    case State::Loading: break;
    case State::Searching: search(QString(m_address)); break;
    case State::Open: lookForNewVersion(IfUnchanged::SaySo); break;
    case State::Unloaded:
    case State::Failed:
    case State::Choosing:
        m_listing.abandon();
        load();
        break;
    }
}

void SourceTab::lookForNewVersion(IfUnchanged ifUnchanged) {
    // The typed address may be a repository, which could lead to another of its models by now.
    const bool hasSecrets = publicAddress(m_typedAddress) != m_typedAddress;
    const auto read = [storage = m_preferences.storage(), address = hasSecrets ? m_typedAddress : m_address](Job& job) {
        return loadSource(storage, address, job.stopToken());
    };
    m_reloading.start(read, [this, ifUnchanged](const Result<LoadedSource>& source) {
        if (!source) {
            document()->report(source.error());
            return;
        }
        if (!source->model || !isSameVersion(document()->model(), *source->model->checkpoint)) {
            offerNewVersion(*source);
            return;
        }
        if (source->model->checkpoint->origin().offline) {
            emit document()->announced(Severity::Warning,
                                       Tr::tr("The server cannot be reached, so the model stays as it was last seen."));
            return;
        }
        m_modelPage->noteOnline();
        if (ifUnchanged == IfUnchanged::SaySo)
            emit document()->announced(Severity::Note, Tr::tr("The file has not changed."));
        relist();
    });
}

void SourceTab::offerNewVersion(const LoadedSource& source) {
    const QStringList unsaved = m_modelPage->workAtStake();
    if (unsaved.isEmpty()) {
        showSource(source);
        return;
    }
    const Question question{.text = fillIn(Tr::tr("Load %1 anew, and lose this work?"), title()),
                            .details = unsaved.join('\n'),
                            .goAhead = Tr::tr("Discard and reload"),
                            .keep = Tr::tr("Keep working")};
    askBeforeLosing(this, question, [this, source] { showSource(source); });
}

void SourceTab::cancelLoading() {
    m_loading.stop();
    m_reloading.stop();
}

void SourceTab::relist() {
    if (m_state != State::Open && m_state != State::Choosing)
        return;
    const auto list = [storage = m_preferences.storage(), source = m_source](Job& job) {
        return currentCatalogOf(storage, source, job.stopToken());
    };
    m_listing.start(list, [this](Result<Catalog> catalog) {
        // The model is open without its neighbours.
        if (!catalog || catalog->entries.empty())
            return;
        m_source.catalog = std::make_shared<const Catalog>(std::move(*catalog));
        if (m_catalogPage)
            m_catalogPage->refresh(m_source.catalog);
        if (m_modelPage)
            document()->setNeighbours(m_source.catalog);
        emit changed();
    });
}

} // namespace tensorscope::gui
