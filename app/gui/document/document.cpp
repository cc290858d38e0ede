#include "gui/document/document.h"

#include "gui/document/draft.h"
#include "gui/widgets/background.h"
#include "gui/widgets/remedies.h"

#include <tensorscope/io/local_file.h>

namespace tensorscope::gui {

Document::Document(OpenModelPtr opened, Preferences& preferences)
    : m_opened(std::move(opened)), m_preferences(preferences), m_inputs(model().inputs) {
    m_selection.reset(model().tensors.size());
}

Document::~Document() {
    // The parts refer to the members, which would otherwise go first.
    qDeleteAll(QObjectList(children()));
}

QStringList Document::unsavedWork() const {
    QStringList lines;
    for (const Draft* draft : findChildren<Draft*>(Qt::FindDirectChildrenOnly))
        lines << draft->unsavedWork();
    lines.removeAll(QString());
    return lines;
}

void Document::setNeighbours(CatalogPtr neighbours) {
    m_neighbours = std::move(neighbours);
    if (m_neighbours && m_neighbours->isManifest)
        addInputs({m_neighbours->location.address()});
    emit neighboursChanged();
}

void Document::addInputs(const QStringList& paths) {
    m_inputs += paths;
    m_inputs.removeDuplicates();
}

void Document::save(const QString& path, std::function<Status()> write, const Action& onSaved) {
    const auto work = [write = std::move(write), path, inputs = m_inputs](Job&) -> Status {
        TS_TRY(InputFiles(inputs).checkOutput(path));
        return write();
    };
    runAlongside(this, work, [this, path, onSaved](const Status& saved) {
        if (!saved) {
            report(saved.error());
            return;
        }
        emit announced(Severity::Note, fillIn(Tr::tr("Saved %1."), printable(path)));
        if (onSaved)
            onSaved();
    });
}

void Document::saveText(const QString& path, std::string text, const Action& onSaved) {
    // The file dialog has asked about replacing.
    const auto write = [path, text = std::move(text)] { return writeWholeFile(path, text, Existing::Replace); };
    save(path, write, onSaved);
}

void Document::orderTransfer(TransferOrder order) {
    order.inputs += m_inputs;
    order.shown = m_opened->checkpoint;
    emit transferWanted(order);
}

void Document::report(const Error& error) {
    if (error.code != ErrorCode::Cancelled)
        emit announced(Severity::Error, explainWithSource(error));
}

} // namespace tensorscope::gui
