#pragma once

#include "gui/shell/pages/catalog_page.h"
#include "gui/shell/pages/model_page.h"
#include "gui/shell/tabs/source_loading.h"
#include "gui/shell/tabs/tab_store.h"

namespace tensorscope::gui {

/// One tab of the window: a model, a catalog or a search, and the way there. Once it holds a model it never shows
/// another, and it gives up that document only for a newer version of the same file, after asking.
class SourceTab : public QWidget {
    Q_OBJECT

public:
    enum class State {
        Blank,
        /// Restored, and not yet looked at.
        Unloaded,
        Loading,
        Failed,
        Choosing,
        Searching,
        Open,
    };

    SourceTab(Preferences& preferences, WindowRequests& requests);

    State state() const { return m_state; }

    /// Without credentials. For a search, its words.
    const QString& address() const { return m_address; }

    QString title() const;
    /// Whether `address` is one of the spellings that are known to lead here.
    bool shows(const QString& address) const;
    /// It holds nothing that the user would miss, so it may be given another address.
    bool isVacant() const;
    /// Empty if it is not worth restoring.
    std::optional<StoredTab> stored() const;

    /// Null unless the state is Open.
    ModelPage* modelPage() const { return m_modelPage; }

    /// Null unless the state is Choosing.
    CatalogPage* catalogPage() const { return m_catalogPage; }

    Document* document() const { return m_modelPage ? &m_modelPage->document() : nullptr; }

    /// The repository, folder or manifest that it shows or that its model is in. May be null.
    const CatalogPtr& catalog() const { return m_source.catalog; }

    /// These three take a vacant tab, and `search` also one that is Searching. `nearby` is the catalog that the user
    /// came from, which saves a listing if it holds the address.
    void open(const QString& address, const CatalogPtr& nearby);
    void restore(const StoredTab& stored);
    void search(const QString& words);

    /// Calls `use` with the document, now or once there is one. It is dropped if the tab is given another address.
    void withDocument(const Document::Use& use);
    /// Takes over the spellings and the waiting uses of a tab that has turned out to show the same.
    void absorb(SourceTab& twin);
    /// The user has given its address again, perhaps with another password or signature.
    void reopen(const QString& address);

    /// Loads it again. An open model stays as it is until the new one has come, and if that is the same.
    void reload();
    void cancelLoading();
    /// Looks again at what is on the disk and in the cache.
    void relist();

signals:
    /// Of its state, title, view, catalog or unsaved work.
    void changed();
    /// It has loaded, and the waiting uses have not yet run.
    void arrived();
    /// A new document, before anything has used it.
    void pageMade(tensorscope::gui::ModelPage& page);
    /// The user has cancelled its loading.
    void abandoned();

private:
    enum class IfUnchanged { SaySo, StaySilent };

    void showPage(State state, QWidget* page);
    void load();
    void showFailure(const Error& error);
    void arrive(const LoadedSource& source);
    void showSource(const LoadedSource& source);
    void lookForNewVersion(IfUnchanged ifUnchanged);
    void offerNewVersion(const LoadedSource& source);

    Preferences& m_preferences;
    WindowRequests& m_requests;
    State m_state = State::Blank;
    /// As typed, so it may hold credentials.
    QString m_typedAddress;
    QString m_address;
    QStringList m_spellings;
    /// What it showed when it last loaded, in this run or an earlier one.
    std::optional<StoredTab> m_known;
    LoadedSource m_source;
    std::vector<Document::Use> m_waitingUses;
    Task m_loading;
    Task m_reloading;
    Task m_listing;

    QWidget* m_page = nullptr;
    /// These two are `m_page` or null.
    ModelPage* m_modelPage = nullptr;
    CatalogPage* m_catalogPage = nullptr;
};

} // namespace tensorscope::gui
