#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"
#include "gui/widgets/tensor_selection.h"

#include <tensorscope/analysis/scan.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/formats/catalog.h>

namespace tensorscope::gui {

/// What the window is looking at, and the work that changes it. Views listen to it and hold no state of the model.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class State { Empty, Loading, Failed, Choosing, Open };

    /// An empty `settingsPath` keeps the settings from being saved.
    Workspace(Settings settings, QString settingsPath);

    const Settings& settings() const { return m_settings; }

    /// Saves them, and reconnects if they bear on the network.
    void changeSettings(const std::function<void(Settings&)>& change);
    /// For this run only.
    void setToken(const QByteArray& token);

    const Storage& storage() const { return m_storage; }

    /// A path in the download folder.
    QString suggestedPath(const QString& name) const;

    void open(const QString& address);
    void openSample();
    void openSampleFont();
    void importFont(const FontEncoding& encoding);

    void retry() { m_retry(); }

    void close();

    State state() const { return m_state; }

    /// What is loading, failed or open.
    const QString& address() const { return m_address; }

    const Error& error() const { return m_error; }

    /// Null unless the state is Open.
    const DocumentPtr& document() const { return m_document; }

    /// The repository, folder or manifest that the address is in, once known.
    const std::optional<Catalog>& catalog() const { return m_catalog; }

    TensorSelection& selection() { return m_selection; }

    Task& loading() { return m_loading; }

    void scanValues();
    void checkHashes();

    Task& checking() { return m_checking; }

    /// One for each tensor; null before a scan.
    const std::shared_ptr<const std::vector<TensorStatistics>>& statistics() const { return m_statistics; }

    std::vector<Problem> problems() const;

    /// The files that the open model, and the work on it, were read from.
    const QStringList& inputs() const { return m_inputs; }

    /// For a donor, a compared model, a recipe and the like. It counts until another model opens.
    void addInputs(const QStringList& paths);

    /// Writes off the GUI thread, unless that would replace an input, and announces how it went.
    void save(const QString& path, std::function<Status()> write);
    void saveText(const QString& path, std::string text);

signals:
    void stateChanged();
    void catalogChanged();
    void settingsChanged();
    void problemsChanged();
    void scanFinished();
    void announced(tensorscope::Severity severity, const QString& message);
    /// The inspector should show this expert of the current tensor.
    void expertWanted(uint64_t expert);

private:
    /// Gives the address to open, after making the file if need be.
    using Prepare = std::function<Result<QString>(Job&)>;

    void load(const QString& shown, const Prepare& prepare, bool isRecent, const QStringList& inputs = {});
    void setState(State state, DocumentPtr document = {});
    void listNeighbours(const Location& file);
    void reconnect();
    template <class T>
    bool succeeded(const Result<T>& result);

    Settings m_settings;
    QString m_settingsPath;
    QByteArray m_token;
    Storage m_storage;
    State m_state = State::Empty;
    QString m_address;
    Error m_error{};
    DocumentPtr m_document;
    QStringList m_inputs;
    std::optional<Catalog> m_catalog;
    TensorSelection m_selection;
    std::shared_ptr<const std::vector<TensorStatistics>> m_statistics;
    std::vector<Problem> m_valueProblems;
    std::vector<Problem> m_hashProblems;
    std::function<void()> m_retry = [] {};
    Task m_loading;
    Task m_listing;
    Task m_checking;
};

} // namespace tensorscope::gui
