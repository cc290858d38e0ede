#pragma once

#include "gui/document/document.h"
#include "gui/widgets/task.h"

#include <tensorscope/analysis/flow_grid.h>

#include <QStyledItemDelegate>

#include <map>

namespace tensorscope::gui {

/// What a catalog's models are made of, as far as their headers have been read.
class CatalogMakeups : public QObject {
    Q_OBJECT

public:
    CatalogMakeups(Preferences& preferences, CatalogPtr catalog);

    /// Reads the headers of those entries that have not been tried yet.
    void read(const std::vector<size_t>& entries);

    bool isReading() const { return m_reading.isRunning(); }

    bool hasTried(size_t entry) const { return m_makeups.contains(entry); }

    /// With "≈" where it follows from the size and the header of another quantization. Empty if it is not known.
    QString bitsPerWeightOf(size_t entry) const;
    /// With their shares of the bytes, from the fewest bits to the most. Empty if its header has not been read.
    std::vector<TypeShare> typesOf(size_t entry) const;
    /// Of the largest entry's size.
    double relativeSizeOf(size_t entry) const;

signals:
    void changed();

private:
    struct Makeup {
        Totals totals;
        std::vector<TypeShare> types;
    };

    /// By position in the catalog. A header that could not be read leaves a blank one.
    using Makeups = std::map<size_t, Makeup>;

    static Makeup makeupOf(const Checkpoint& model);

    Preferences& m_preferences;
    CatalogPtr m_catalog;
    Makeups m_makeups;
    Task m_reading;
};

/// Draws an entry as a bar as long as its size, in the colours of its types.
class MakeupDelegate : public QStyledItemDelegate {
public:
    MakeupDelegate(const CatalogMakeups& makeups, QObject* parent) : QStyledItemDelegate(parent), m_makeups(makeups) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const CatalogMakeups& m_makeups;
};

} // namespace tensorscope::gui
