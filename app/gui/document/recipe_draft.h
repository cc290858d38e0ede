#pragma once

#include "gui/document/draft.h"
#include "gui/widgets/task.h"

#include <tensorscope/analysis/recipe.h>

#include <QDeadlineTimer>
#include <QTimer>

namespace tensorscope::gui {

/// A document's types as the text of a recipe, which the user may edit, and the model that this text would give.
class RecipeDraft : public Draft {
    Q_OBJECT

public:
    static constexpr const char* viewId = "recipe";

    struct Preview {
        CheckpointPtr model;
        std::shared_ptr<const ModelGrid> grid;
        QStringList warnings;
        std::vector<RuleOutcome> outcomes;
        bool hasOwnCommand = false;
    };

    static bool suits(const Checkpoint& model);

    explicit RecipeDraft(Document& document);

    RecipeFormat format() const { return m_state.format; }

    const QString& text() const { return m_state.text; }

    /// The command that applies the rules. Empty where it would spell out other rules, or the text is a command itself.
    QString command() const { return m_preview.hasOwnCommand ? QString() : m_state.command; }

    /// The text is not the model's own recipe.
    bool isEdited() const { return m_state.isEdited; }

    /// That of the last text that could be applied.
    const Preview& preview() const { return m_preview; }

    QStringList warnings() const { return m_state.warnings + m_preview.warnings; }

    const std::optional<Error>& error() const { return m_error; }

    /// Keystrokes without a pause between them are one step.
    void type(const QString& text);
    /// Writes the rules as they stand in another format. Rules that cannot be converted stay as they are.
    void convertTo(RecipeFormat format);
    void import(const QString& path);
    /// Goes back to the model's own rules.
    void reset();

    QString fileName() const { return fileNameFor(m_state.format); }

    void save(const QString& path);

    QString unsavedWork() const override;

private:
    struct State {
        RecipeFormat format = RecipeFormat::LlamaQuantize;
        bool isEdited = false;
        /// The text is the model's own recipe, rather than the blank before that has come.
        bool isWritten = false;
        QString text;
        QString command;
        /// What the format cannot say.
        QStringList warnings;
    };

    QString fileNameFor(RecipeFormat format) const;
    State withText(const QString& text) const;
    void exportOwnRules(RecipeFormat format, const QString& stepTitle);
    void step(const QString& title, const State& state, bool continuesLast = false);
    void restore(const State& state);
    void describeOwnRules();
    void makePreview();
    void fail(const Error& error);

    State m_state;
    QString m_savedText;
    /// Where the files of an imported script are.
    QString m_importFolder;
    Preview m_preview;
    std::optional<Error> m_error;
    QDeadlineTimer m_typingEnds{0};
    QTimer m_previewDelay;
    /// Makes the next text. Any other change of the text overtakes it.
    Task m_writing;
    Task m_previewing;
};

} // namespace tensorscope::gui
