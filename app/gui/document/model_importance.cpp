#include "gui/document/model_importance.h"

#include "gui/document/checks.h"

#include <tensorscope/model/model_kind.h>

namespace tensorscope::gui {

ModelImportance::ModelImportance(Document& document) : QObject(&document), m_document(document) {
    connect(&document, &Document::neighboursChanged, this, [this] {
        if (m_wasSought && !m_imatrix && !m_task.isRunning())
            retry();
        emit changed();
    });
}

bool ModelImportance::isDocument() const {
    return modelKindOf(m_document.model()) == ModelKind::Imatrix;
}

bool ModelImportance::isListed() const {
    const CatalogPtr& neighbours = m_document.neighbours();
    return neighbours && std::ranges::count(neighbours->entries, EntryKind::Imatrix, &CatalogEntry::kind) > 0;
}

void ModelImportance::find() {
    if (m_imatrix || m_wasSought)
        return;
    const OpenModelPtr opened = m_document.opened();
    if (isDocument()) {
        seek([opened](Job& job) { return opened->weights(job.stopToken()).and_then(Imatrix::of); });
        return;
    }
    seek([opened, storage = m_document.storage(), neighbours = m_document.neighbours()](Job& job) {
        if (!neighbours)
            return Result<ImatrixPtr>(nullptr);
        return findImatrix(storage, *neighbours, opened->checkpoint.get(), job.stopToken());
    });
}

void ModelImportance::open(const QString& address) {
    seek([address, storage = m_document.storage(), opened = m_document.opened()](Job& job) -> Result<ImatrixPtr> {
        TS_ASSIGN(ImatrixPtr imatrix, openImatrix(storage, address, job.stopToken()));
        TS_TRY(checkImatrixSuits(*imatrix, *opened->checkpoint));
        return imatrix;
    });
}

void ModelImportance::adopt(const ImatrixPtr& imatrix) {
    if (imatrix && !m_imatrix && !m_task.isRunning())
        setImatrix(imatrix);
}

void ModelImportance::seek(std::function<Result<ImatrixPtr>(Job&)> work) {
    m_wasSought = true;
    m_error.reset();
    m_task.start(std::move(work), [this](const Result<ImatrixPtr>& found) {
        if (found) {
            setImatrix(*found);
            return;
        }
        m_error = found.error();
        emit changed();
    });
    emit changed();
}

void ModelImportance::setImatrix(const ImatrixPtr& imatrix) {
    m_imatrix = imatrix;
    m_importance.reset();
    m_hasValues = false;
    m_error.reset();
    m_document.part<Checks>().setImportanceProblems({});
    if (imatrix)
        m_document.addInputs(imatrix->checkpoint->inputs);
    readWhatIsCheap();
    emit changed();
}

void ModelImportance::request() {
    if (std::exchange(m_isRequested, true))
        return;
    find();
    if (!m_task.isRunning())
        readWhatIsCheap();
}

void ModelImportance::readWhatIsCheap() {
    constexpr uint64_t mostUnaskedBytes = 16'000'000;
    if (!m_imatrix || !m_isRequested || m_hasValues)
        return;
    for (const Importance::Depth depth : {Importance::Depth::Values, Importance::Depth::Coverage}) {
        if (!m_imatrix->checkpoint->isRemote() || importanceBytes(*m_imatrix, depth) <= mostUnaskedBytes) {
            read(depth);
            return;
        }
    }
}

void ModelImportance::read() {
    if (m_imatrix)
        read(Importance::Depth::Values);
}

void ModelImportance::read(Importance::Depth depth) {
    m_error.reset();
    const auto work = [imatrix = m_imatrix, depth](Job& job) { return readImportance(imatrix, depth, job); };
    m_task.start(work, [this, depth](Result<Importance> importance) {
        if (importance) {
            m_importance = std::make_shared<const Importance>(std::move(*importance));
            m_hasValues = depth == Importance::Depth::Values;
            m_document.part<Checks>().setImportanceProblems(
                isDocument() ? importanceProblems(*m_importance)
                             : importanceProblems(*m_importance, m_document.model()));
        } else {
            m_error = importance.error();
        }
        emit changed();
    });
    emit changed();
}

void ModelImportance::retry() {
    m_error.reset();
    m_wasSought = m_imatrix != nullptr;
    readWhatIsCheap();
    find();
    emit changed();
}

} // namespace tensorscope::gui
