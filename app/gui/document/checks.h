#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"

#include <tensorscope/analysis/scan.h>

namespace tensorscope::gui {

/// The checks that read all of a document's weights, and what they and the headers found. Both may run at once.
class Checks : public QObject {
    Q_OBJECT

public:
    enum class Kind { Values, Hashes };

    explicit Checks(Document& document);

    /// Starts at once on a local model. For a remote one it becomes the offer, as the user must see the cost first.
    void request(Kind kind);

    std::optional<Kind> offer() const { return m_offer; }

    void acceptOffer();
    void dismissOffer();

    /// Reads the header of the model at `address`, and checks that this document, an adapter, can be applied to it.
    void checkAgainstBase(const QString& address);

    Task& task(Kind kind) { return kind == Kind::Values ? m_scanning : m_hashing; }

    /// One for each tensor. Null before a scan.
    const std::vector<TensorStatistics>* statistics() const { return m_statistics ? &*m_statistics : nullptr; }

    /// The worst first.
    std::vector<Problem> problems() const;
    /// What the document's imatrix lacks.
    void setImportanceProblems(std::vector<Problem> problems);
    /// Of a font's tables.
    void setFontProblems(std::vector<Problem> problems);
    /// Takes back the note that the model came from the cache.
    void noteOnline();
    /// What would have to be read again after closing: a check that runs, and a scan that had to download.
    QStringList workAtStake() const;

signals:
    void offerChanged();
    void problemsChanged();
    /// `hasFindings` is false if the check has nothing to add to the problems.
    void finished(tensorscope::gui::Checks::Kind kind, bool hasFindings);

private:
    void start(Kind kind);
    void scanValues();
    void checkHashes();

    Document& m_document;
    std::optional<Kind> m_offer;
    std::optional<std::vector<TensorStatistics>> m_statistics;
    std::vector<Problem> m_valueProblems;
    std::vector<Problem> m_hashProblems;
    std::vector<Problem> m_importanceProblems;
    std::vector<Problem> m_fontProblems;
    std::vector<Problem> m_baseProblems;
    Task m_readingBase;
    Task m_scanning;
    Task m_hashing;
    bool m_isOnlineAgain = false;
};

} // namespace tensorscope::gui
