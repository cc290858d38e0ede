#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"

#include <tensorscope/analysis/comparison.h>

namespace tensorscope::gui {

/// The models that a document's model is compared with. Get it with `Document::part`.
class ComparedModels : public QObject {
    Q_OBJECT

public:
    static constexpr const char* viewId = "compare";

    struct Lineup {
        std::shared_ptr<const Comparison> comparison;
        std::shared_ptr<const ModelGrid> grid;
        /// The position of the document's own model.
        size_t own = 0;
    };

    explicit ComparedModels(Document& document);

    /// In this order. The document's model comes first, unless it is among them.
    void compare(const QStringList& addresses);
    void add(const QString& address);
    /// Opens the models that failed again.
    void retry();

    /// Null until two models are open.
    const Lineup* lineup() const { return m_lineup ? &*m_lineup : nullptr; }

    /// Of the models that are left out.
    const std::vector<Error>& failures() const { return m_failures; }

    Task& opening() { return m_opening; }

signals:
    void changed();

private:
    Document& m_document;
    /// As last asked for, with those that failed.
    QStringList m_asked;
    std::optional<Lineup> m_lineup;
    std::vector<Error> m_failures;
    Task m_opening;
};

} // namespace tensorscope::gui
