#pragma once

#include "gui/document/draft.h"
#include "gui/widgets/task.h"

#include <tensorscope/mending/in_place_edit.h>

#include <map>

namespace tensorscope::gui {

/// Changes to a document's metadata, until they are saved as a new file or in place.
class MetadataDraft : public Draft {
    Q_OBJECT

public:
    static constexpr const char* viewId = "metadata";

    enum class Change { None, Changed, Added, Removed };

    struct Row {
        /// A removed key keeps the value that it had.
        MetadataEntry entry;
        Change change = Change::None;
        /// The file's value of a changed key.
        std::optional<Value> before;
    };

    explicit MetadataDraft(Document& document);

    /// The file's keys in their order, then the added ones.
    const std::vector<Row>& rows() const { return m_rows; }

    /// Null if there is none. Of a key that is repeated, the last, as that is the one that counts.
    const Row* rowOf(const std::string& key) const;

    const std::vector<MetadataEdit>& edits() const { return m_edits; }

    /// The metadata with the edits.
    const Metadata& edited() const { return m_edited; }

    /// The key of the last step that was done or undone.
    const std::string& lastKey() const { return m_lastKey; }

    /// Changes nothing if it fails.
    Status apply(const MetadataEdit& edit);
    void revert(const std::string& key);

    /// What was typed for a key and not applied yet. It stays while the user looks at other keys.
    std::optional<QString> typedText(const std::string& key) const;
    void setTypedText(const std::string& key, const std::optional<QString>& text);

    /// Of the edits as they are now.
    Fate fate() const { return m_edits == m_savedEdits ? m_fate : Fate::Unwritten; }

    bool isSaved() const { return m_edits.empty() || fate() != Fate::Unwritten; }

    /// Has the user confirm the new file.
    void save();

    /// What saving in place would do, or why it cannot. Empty for a remote model, and while it is worked out.
    const std::optional<Result<InPlaceEdit>>& inPlace() const { return m_inPlace; }

    bool isSavedInPlace() const { return fate() == Fate::Written && m_wasInPlace; }

    /// False, with a message, while typed text is not applied. Saving in place loads the model anew, which would lose
    /// it.
    bool checkNothingTyped();
    /// Changes the file, and has the window load it anew. Without edits, it only undoes one that was interrupted.
    void saveInPlace(const std::vector<MetadataEdit>& edits);

    QString unsavedWork() const override;

signals:
    void inPlaceChanged();

private:
    QStringList keysBeingTyped() const;
    void step(const QString& title, const std::string& key, const std::vector<MetadataEdit>& edits);
    void restore(const std::string& key, const std::vector<MetadataEdit>& edits);
    void planInPlace();

    std::vector<MetadataEdit> m_edits;
    Metadata m_edited;
    /// Those of the latest job.
    std::vector<MetadataEdit> m_savedEdits;
    Fate m_fate = Fate::Unwritten;
    bool m_wasInPlace = false;
    std::optional<Result<InPlaceEdit>> m_inPlace;
    Task m_planning;
    std::vector<Row> m_rows;
    std::string m_lastKey;
    std::map<std::string, QString> m_typed;
};

} // namespace tensorscope::gui
