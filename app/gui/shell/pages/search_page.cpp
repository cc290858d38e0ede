#include "gui/shell/pages/search_page.h"

#include "gui/widgets/progress_strip.h"

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum SearchColumn { RepositoryColumn, DownloadsColumn, LikesColumn };

} // namespace

Result<SearchHits> searchHub(const Storage& storage, const QString& words, int mostHits, const std::stop_token& stop) {
    TS_ASSIGN(SearchHits hits, storage.hub().search(words, /*ggufOnly=*/true, mostHits, stop));
    if (!hits.empty())
        return hits;
    return storage.hub().search(words, /*ggufOnly=*/false, mostHits, stop);
}

QString addressOf(const SearchHit& hit) {
    return "hf://" + hit.repository;
}

SearchPage::SearchPage(QString words, Preferences& preferences, WindowRequests& requests)
    : m_words(std::move(words)), m_preferences(preferences) {
    m_open = primary(button(Tr::tr("Open"), [this, &requests] {
        if (const QModelIndex current = m_table->currentIndex(); current.isValid())
            emit requests.openWanted(addressOf(m_hits[current.row()]));
    }));
    m_open->setEnabled(false);
    m_model.setColumns({Tr::tr("Repository"), Tr::tr("Downloads"), Tr::tr("Likes")}, {DownloadsColumn, LikesColumn});
    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Search results"));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    m_table->horizontalHeader()->setDefaultSectionSize(130);
    m_table->horizontalHeader()->setSectionResizeMode(RepositoryColumn, QHeaderView::Stretch);
    QLayout* header =
        column({heading(fillIn(Tr::tr("Search: %1"), printable(m_words)), textSize::title),
                muted(label(Tr::tr("Repositories on the Hub, the most downloaded first."))), row({m_open, Stretch()})},
               pageMargins);
    auto* progress = new ProgressStrip(m_searching, Tr::tr("Searching"));
    setLayout(column({header, m_notice, progress, {m_table, 1}}, {}, 0));
    setFocusProxy(m_table);
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(&preferences, &Preferences::retrying, progress, &ProgressStrip::showRetry);
    search();
}

void SearchPage::search() {
    constexpr int mostHits = 50;
    m_notice->hide();
    const auto ask = [storage = m_preferences.storage(), words = m_words](Job& job) {
        return searchHub(storage, words, mostHits, job.stopToken());
    };
    m_searching.start(ask, [this](const Result<SearchHits>& hits) { showHits(hits); });
}

void SearchPage::showHits(const Result<SearchHits>& hits) {
    if (!hits) {
        m_notice->sayError(hits.error(), [this] { search(); });
        return;
    }
    m_hits = *hits;
    m_model.setRows(m_hits.size(), [this](int row, int column) {
        const SearchHit& hit = m_hits[row];
        if (column == RepositoryColumn)
            return printable(hit.repository);
        return formatCount(column == DownloadsColumn ? hit.downloads : hit.likes);
    });
    m_table->setCurrentIndex(m_model.index(0, RepositoryColumn));
    m_open->setEnabled(!m_hits.empty());
    if (m_hits.empty())
        m_notice->say(Severity::Note, Tr::tr("Nothing was found."));
}

} // namespace tensorscope::gui
