#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"

#include <tensorscope/mending/repair.h>

namespace tensorscope::gui {

/// The repair or update of one local model: what it would cost, and the run. A file that is too damaged to open has
/// one too, without a document.
class ModelRepair : public QObject {
    Q_OBJECT

public:
    enum class Purpose {
        Repair,
        /// Takes the local files to be as they were downloaded, and so answers at once.
        Update,
    };

    static bool suits(const Checkpoint& model);

    /// Works out the offer whenever the document has a problem that a repair can mend.
    explicit ModelRepair(Document& document);
    ModelRepair(Preferences& preferences, QString path, QObject* parent);

    Preferences& preferences() const { return m_preferences; }

    const QString& path() const { return m_path; }

    /// Empty until it is known, and where the model's origin is not.
    const std::optional<RepairPlan>& offer() const { return m_offer; }

    /// Starts the offer if there is nothing to think about, and otherwise asks for the dialog.
    void request();
    /// It fails with OverLimit rather than search a file unasked.
    void start(RepairPlan plan, Existing existing);
    /// After such a failure.
    void searchOn();

    Task& running() { return m_running; }

    /// The document's drafts, which cannot be saved once its file has changed.
    QStringList endangeredWork() const;
    /// What closing would interrupt.
    QStringList workAtStake() const;

signals:
    /// Of the offer, or of whether it runs.
    void changed();
    void dialogWanted(tensorscope::gui::ModelRepair::Purpose purpose);
    void failed(const tensorscope::Error& error);
    /// `newPath` is empty if the model is where it was.
    void finished(const QString& message, const QString& newPath);

private:
    void makeOffer(bool readsFiles);
    void run(const RepairPlan& plan, Existing existing);

    /// Null for a file that does not open.
    Document* m_document = nullptr;
    Preferences& m_preferences;
    const QString m_path;
    std::optional<RepairPlan> m_offer;
    std::optional<std::pair<RepairPlan, Existing>> m_started;
    Task m_planning;
    Task m_running;
};

} // namespace tensorscope::gui
