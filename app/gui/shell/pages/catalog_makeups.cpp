#include "gui/shell/pages/catalog_makeups.h"

#include "gui/widgets/type_colours.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/planning/memory/fit_survey.h>

#include <QPainter>

namespace tensorscope::gui {

CatalogMakeups::CatalogMakeups(Preferences& preferences, CatalogPtr catalog)
    : m_preferences(preferences), m_catalog(std::move(catalog)) {}

CatalogMakeups::Makeup CatalogMakeups::makeupOf(const Checkpoint& model) {
    Makeup makeup{.totals = totalsOf(model), .types = {}};
    std::map<const TensorType*, double> bytes;
    for (const Tensor& tensor : model.tensors)
        bytes[tensor.type] += double(tensor.extent);
    for (const auto& [type, ofType] : bytes)
        makeup.types.push_back({.type = type, .share = ofType / std::max(1.0, double(makeup.totals.bytes))});
    std::ranges::stable_sort(makeup.types, {},
                             [](const TypeShare& each) { return each.type ? each.type->bitsPerWeight() : 0; });
    return makeup;
}

void CatalogMakeups::read(const std::vector<size_t>& entries) {
    std::vector<size_t> untried = entries;
    std::erase_if(untried, [this](size_t entry) { return hasTried(entry); });
    if (untried.empty())
        return;
    const auto work = [storage = m_preferences.storage(), catalog = m_catalog, untried](Job& job) -> Result<Makeups> {
        std::vector<Makeup> found(untried.size());
        TS_TRY(parallelFor(untried.size(), modelsAtOnce, job.stopToken(),
                           [&](size_t i, const std::stop_token& stop) -> Status {
                               // Opening the model will say what is wrong with it.
                               if (const auto model = openModel(storage, catalog->entries[untried[i]].location, stop))
                                   found[i] = makeupOf(**model);
                               return {};
                           }));
        Makeups makeups;
        for (size_t i = 0; i < untried.size(); ++i)
            makeups[untried[i]] = found[i];
        return makeups;
    };
    m_reading.start(work, [this](const Result<Makeups>& makeups) {
        if (makeups)
            m_makeups.insert(makeups->begin(), makeups->end());
        emit changed();
    });
}

QString CatalogMakeups::bitsPerWeightOf(size_t entry) const {
    if (const auto own = m_makeups.find(entry); own != m_makeups.end())
        return own->second.totals.parameters > 0 ? formatDecimal(own->second.totals.bitsPerWeight(), 2) : QString();
    const CatalogEntry& unread = m_catalog->entries[entry];
    if (!isPlannable(unread) || unread.missingFiles > 0)
        return {};
    for (const auto& [position, makeup] : m_makeups) {
        const CatalogEntry& sibling = m_catalog->entries[position];
        if (makeup.totals.parameters == 0 || familyOf(sibling.location) != familyOf(unread.location))
            continue;
        const double headerBytes = double(sibling.bytes) - double(makeup.totals.bytes);
        return "≈ " + formatDecimal(8 * (double(unread.bytes) - headerBytes) / double(makeup.totals.parameters), 2);
    }
    return {};
}

std::vector<TypeShare> CatalogMakeups::typesOf(size_t entry) const {
    const auto found = m_makeups.find(entry);
    return found == m_makeups.end() ? std::vector<TypeShare>() : found->second.types;
}

double CatalogMakeups::relativeSizeOf(size_t entry) const {
    const uint64_t largest = std::ranges::max_element(m_catalog->entries, {}, &CatalogEntry::bytes)->bytes;
    return double(m_catalog->entries[entry].bytes) / std::max(1.0, double(largest));
}

void MakeupDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const Theme theme(option.palette);
    const QRect room = option.rect.adjusted(space::large, 0, -space::large, 0);
    const QRectF bar(room.left(), room.center().y() + 1 - space::large / 2.0,
                     std::max(1.0, room.width() * m_makeups.relativeSizeOf(size_t(index.row()))), space::large);
    painter->fillRect(bar, theme.edge);
    double left = bar.left();
    for (const TypeShare& each : m_makeups.typesOf(size_t(index.row()))) {
        const double width = each.share * bar.width();
        painter->fillRect(QRectF(left, bar.top(), width, bar.height()), typeColour(each.type, theme));
        left += width;
    }
}

} // namespace tensorscope::gui
