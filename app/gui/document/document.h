#pragma once

#include "gui/document/open_model.h"
#include "gui/document/preferences.h"
#include "gui/document/transfer_order.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/tensor_selection.h"

#include <tensorscope/formats/catalog.h>

#include <QUndoStack>

namespace tensorscope::gui {

using CatalogPtr = std::shared_ptr<const Catalog>;

/// One open model and all work on it. It lives as long as its tab shows that model, and whatever it started ends with
/// it, so no result can land on another model.
class Document : public QObject {
    Q_OBJECT

public:
    using Use = std::function<void(Document&)>;

    Document(OpenModelPtr opened, Preferences& preferences);
    ~Document() override;

    const OpenModelPtr& opened() const { return m_opened; }

    const Checkpoint& model() const { return *m_opened->checkpoint; }

    Preferences& preferences() const { return m_preferences; }

    const Storage& storage() const { return m_preferences.storage(); }

    TensorSelection& selection() { return m_selection; }

    QUndoStack& undoStack() { return m_undoStack; }

    /// The document's one `Part`, such as a draft, made at the first call. A part is a QObject that takes the document
    /// and becomes its child.
    template <class Part>
    Part& part() {
        if (auto* existing = findChild<Part*>(QString(), Qt::FindDirectChildrenOnly))
            return *existing;
        return *new Part(*this);
    }

    /// What closing would lose, one line for each draft.
    QStringList unsavedWork() const;

    /// The other models of its repository, folder or manifest. Null until they are known.
    const CatalogPtr& neighbours() const { return m_neighbours; }

    void setNeighbours(CatalogPtr neighbours);

    /// The files that the model, and the work on it, were read from. No output replaces one.
    const QStringList& inputs() const { return m_inputs; }

    void addInputs(const QStringList& paths);

    /// Runs `write` off the GUI thread, unless `path` is an input, and announces how it went.
    void save(const QString& path, std::function<Status()> write, const Action& onSaved = {});
    void saveText(const QString& path, std::string text, const Action& onSaved = {});

    /// Has the user confirm it, with the document's inputs protected.
    void orderTransfer(TransferOrder order);
    /// Announces the error, unless it is a cancel.
    void report(const Error& error);

signals:
    void neighboursChanged();
    void unsavedWorkChanged();

    // The rest ask the window for something.

    void announced(tensorscope::Severity severity, const QString& message);
    /// The model's file was changed.
    void reloadWanted();
    /// `id` is that of a `ViewType`.
    void viewWanted(const QString& id);
    /// The inspector should show this expert of the current tensor.
    void expertWanted(uint64_t expert);
    void transferWanted(const tensorscope::gui::TransferOrder& order);
    /// `use` is to get the document of the model at `address`, which may be this one.
    void documentWanted(const QString& address, const tensorscope::gui::Document::Use& use);

private:
    const OpenModelPtr m_opened;
    Preferences& m_preferences;
    TensorSelection m_selection;
    QUndoStack m_undoStack;
    CatalogPtr m_neighbours;
    QStringList m_inputs;
};

} // namespace tensorscope::gui
