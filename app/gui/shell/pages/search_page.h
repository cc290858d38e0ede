#pragma once

#include "gui/document/preferences.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/task.h"

namespace tensorscope::gui {

using SearchHits = std::vector<SearchHit>;

/// Repositories with GGUF files, or any if there are none of those. Blocks.
Result<SearchHits> searchHub(const Storage& storage, const QString& words, int mostHits, const std::stop_token& stop);
/// Opens the repository, even if a local folder has the same spelling.
QString addressOf(const SearchHit& hit);

/// The repositories that the Hub finds for some words.
class SearchPage : public QWidget {
public:
    SearchPage(QString words, Preferences& preferences, WindowRequests& requests);

private:
    void search();
    void showHits(const Result<SearchHits>& hits);

    const QString m_words;
    Preferences& m_preferences;
    SearchHits m_hits;
    RowsModel m_model;
    Task m_searching;
    Notice* m_notice = new Notice;
    QTableView* m_table = new QTableView;
    QPushButton* m_open;
};

} // namespace tensorscope::gui
