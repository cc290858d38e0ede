#include "gui/document/recipe_draft.h"

#include "gui/widgets/background.h"

#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/planning/recipes.h>

#include <QFileInfo>

namespace tensorscope::gui {
namespace {

Result<AppliedRecipe> applyText(const Checkpoint& model, const QString& text, const QString& folder) {
    TS_ASSIGN(const Recipe recipe, readRecipe(text.toStdString(), folder));
    return previewRecipe(model, recipe);
}

QStringList warningsOf(const AppliedRecipe& applied) {
    constexpr qsizetype mostShown = 5;
    QStringList warnings = applied.warnings.mid(0, mostShown);
    if (applied.warnings.size() > mostShown)
        warnings.back() =
            fillIn(Tr::tr("%1 and %2 more"), warnings.back(), formatCount(applied.warnings.size() - mostShown));
    if (!applied.unmatched.empty())
        warnings << applied.describeUnmatched();
    return warnings;
}

RecipeDraft::Preview unchanged(const OpenModel& opened) {
    return {.model = opened.checkpoint, .grid = opened.grid};
}

} // namespace

bool RecipeDraft::suits(const Checkpoint& model) {
    return model.format == Format::Gguf && !model.tensors.empty() && hasParameters(modelKindOf(model));
}

RecipeDraft::RecipeDraft(Document& document) : Draft(document, viewId), m_preview(unchanged(*document.opened())) {
    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(200);
    connect(&m_previewDelay, &QTimer::timeout, this, &RecipeDraft::makePreview);
    exportOwnRules(m_state.format, {});
}

QString RecipeDraft::fileNameFor(RecipeFormat format) const {
    return recipeFileName(format, document().model().fallbackName);
}

RecipeDraft::State RecipeDraft::withText(const QString& text) const {
    // The other formats' commands only name the recipe's file, so they still hold.
    const bool commandHoldsRules = m_state.format == RecipeFormat::CustomQ;
    return {.format = m_state.format,
            .isEdited = true,
            .text = text,
            .command = commandHoldsRules ? QString() : m_state.command};
}

void RecipeDraft::type(const QString& text) {
    constexpr std::chrono::seconds pause(2);
    if (text == m_state.text)
        return;
    const bool continuesLast = !m_typingEnds.hasExpired();
    step(Tr::tr("Edit the rules"), withText(text), continuesLast);
    m_typingEnds.setRemainingTime(pause);
}

/// Without a title it is no step, as nothing of the user's is replaced.
void RecipeDraft::exportOwnRules(RecipeFormat format, const QString& stepTitle) {
    const auto write = [model = document().opened()->checkpoint, format, name = fileNameFor(format)](Job&) {
        return exportRecipe(*model, format, name);
    };
    m_writing.start(write, [this, format, stepTitle](const Result<ExportedRecipe>& recipe) {
        if (!recipe) {
            fail(recipe.error());
            return;
        }
        const State state{.format = format,
                          .isWritten = true,
                          .text = recipe->text,
                          .command = recipe->command,
                          .warnings = recipe->warnings};
        if (stepTitle.isEmpty())
            restore(state);
        else
            step(stepTitle, state);
    });
}

void RecipeDraft::convertTo(RecipeFormat format) {
    // Another format may have rules for types that the last one left out.
    if (!m_state.isEdited) {
        exportOwnRules(format, {});
        return;
    }
    const auto convert = [model = document().opened()->checkpoint, text = m_state.text, folder = m_importFolder, format,
                          name = fileNameFor(format)](Job&) -> Result<ExportedRecipe> {
        TS_ASSIGN(const AppliedRecipe applied, applyText(*model, text, folder));
        return recipeOf(assignmentOf(model, applied), format, name);
    };
    m_writing.start(convert, [this, format](const Result<ExportedRecipe>& recipe) {
        if (!recipe) {
            fail(recipe.error());
            return;
        }
        step(Tr::tr("Convert the rules"), {.format = format,
                                           .isEdited = true,
                                           .text = recipe->text,
                                           .command = recipe->command,
                                           .warnings = recipe->warnings});
        emit document().announced(
            Severity::Note,
            Tr::tr("Comments, and rules that match no tensor, are not converted. Undo brings them back."));
    });
}

void RecipeDraft::import(const QString& path) {
    document().addInputs({path});
    const auto read = [path](Job&) { return readWholeFile(path); };
    runAlongside(this, read, [this, path](const Result<QByteArray>& file) {
        if (!file) {
            fail(file.error());
            return;
        }
        m_importFolder = QFileInfo(path).absolutePath();
        // The editor has only one kind of line break.
        m_savedText = fromUtf8(decodeTextFile(viewOf(*file))).replace("\r\n", "\n").replace('\r', '\n');
        step(Tr::tr("Import the recipe"), withText(m_savedText));
    });
}

void RecipeDraft::reset() {
    if (m_state.isEdited)
        exportOwnRules(m_state.format, Tr::tr("Reset the rules"));
}

void RecipeDraft::step(const QString& title, const State& state, bool continuesLast) {
    perform({.title = title,
             .apply = [this, state] { restore(state); },
             .revert = [this, before = m_state] { restore(before); },
             .continuesLast = continuesLast});
}

void RecipeDraft::restore(const State& state) {
    m_writing.abandon();
    m_previewing.abandon();
    m_typingEnds.setRemainingTime(0);
    m_state = state;
    if (m_state.isEdited) {
        m_previewDelay.start();
    } else {
        m_previewDelay.stop();
        m_preview = unchanged(*document().opened());
        m_error.reset();
        describeOwnRules();
        // The user may have typed before the model's own rules had come, and now undoes that.
        if (!m_state.isWritten)
            exportOwnRules(m_state.format, {});
    }
    emit changed();
}

void RecipeDraft::describeOwnRules() {
    const auto apply = [model = document().opened()->checkpoint, text = m_state.text](Job&) {
        return applyText(*model, text, {});
    };
    m_previewing.start(apply, [this](const Result<AppliedRecipe>& applied) {
        if (!applied)
            return;
        m_preview.outcomes = applied->outcomes;
        emit changed();
    });
}

void RecipeDraft::makePreview() {
    const auto apply = [model = document().opened()->checkpoint, text = m_state.text,
                        folder = m_importFolder](Job&) -> Result<Preview> {
        TS_ASSIGN(const AppliedRecipe applied, applyText(*model, text, folder));
        return Preview{.model = applied.preview,
                       .grid = std::make_shared<const ModelGrid>(flowGridOf(*applied.preview)),
                       .warnings = warningsOf(applied),
                       .outcomes = applied.outcomes,
                       .hasOwnCommand = !applied.preset.empty()};
    };
    m_previewing.start(apply, [this](Result<Preview> preview) {
        if (!preview) {
            fail(preview.error());
            return;
        }
        m_preview = std::move(*preview);
        m_error.reset();
        emit changed();
    });
}

void RecipeDraft::fail(const Error& error) {
    m_error = error;
    emit changed();
}

void RecipeDraft::save(const QString& path) {
    document().saveText(path, m_state.text.toStdString(), [this, text = m_state.text] {
        m_savedText = text;
        emit changed();
    });
}

QString RecipeDraft::unsavedWork() const {
    if (!m_state.isEdited || m_state.text == m_savedText)
        return {};
    return Tr::tr("An edited recipe");
}

} // namespace tensorscope::gui
