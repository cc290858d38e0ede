#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"

#include <tensorscope/analysis/importance.h>

namespace tensorscope::gui {

/// The imatrix of a document: the document itself, the one beside its model, or one that the user named.
class ModelImportance : public QObject {
    Q_OBJECT

public:
    explicit ModelImportance(Document& document);

    /// A file beside the model is named like an imatrix. Nothing is read to tell.
    bool isListed() const;
    /// Looks for it, which reads only headers. Does nothing once it is known, or was sought in vain.
    void find();
    /// Takes this one in place of any other.
    void open(const QString& address);
    /// Takes one that was found elsewhere, unless there is one already.
    void adopt(const ImatrixPtr& imatrix);

    /// Finds it, and reads its values unless the user should see their cost first.
    void request();
    /// Reads the values, whatever they cost.
    void read();
    void retry();

    /// Null until it is found.
    const ImatrixPtr& imatrix() const { return m_imatrix; }

    /// Null until something is read. Without `hasValues` it holds only the coverage.
    const std::shared_ptr<const Importance>& importance() const { return m_importance; }

    bool hasValues() const { return m_hasValues; }

    bool wasSought() const { return m_wasSought; }

    const std::optional<Error>& error() const { return m_error; }

    Task& task() { return m_task; }

signals:
    void changed();

private:
    bool isDocument() const;
    void seek(std::function<Result<ImatrixPtr>(Job&)> work);
    void setImatrix(const ImatrixPtr& imatrix);
    void readWhatIsCheap();
    void read(Importance::Depth depth);

    Document& m_document;
    ImatrixPtr m_imatrix;
    std::shared_ptr<const Importance> m_importance;
    bool m_hasValues = false;
    bool m_wasSought = false;
    bool m_isRequested = false;
    std::optional<Error> m_error;
    Task m_task;
};

} // namespace tensorscope::gui
