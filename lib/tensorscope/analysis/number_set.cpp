#include <tensorscope/analysis/number_set.h>
#include <tensorscope/quant/checked.h>

#include <QRegularExpression>

#include <algorithm>

namespace tensorscope {

Result<NumberSet> NumberSet::parse(const QString& text) {
    // Eighteen digits always fit in 64 bits. Text editors turn a hyphen into a dash.
    static const QRegularExpression form(R"(^\s*(\d{1,18})\s*(?:[-–]\s*(\d{1,18})\s*)?$)");
    NumberSet set;
    for (const QString& part : text.split(',')) {
        const QRegularExpressionMatch match = form.match(part);
        const uint64_t first = match.captured(1).toULongLong();
        const uint64_t last = match.hasCaptured(2) ? match.captured(2).toULongLong() : first;
        if (!match.hasMatch() || last < first)
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("\"%1\" is not a list of numbers and ranges such as 0,3-10."), printable(text)));
        set.m_ranges.emplace_back(first, last);
    }
    set.normalize();
    return set;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
NumberSet NumberSet::of(std::vector<uint64_t> numbers) {
    NumberSet set;
    for (const uint64_t number : numbers)
        set.m_ranges.emplace_back(number, number);
    set.normalize();
    return set;
}

void NumberSet::normalize() {
    std::sort(m_ranges.begin(), m_ranges.end());
    std::vector<std::pair<uint64_t, uint64_t>> merged;
    for (const auto& [first, last] : m_ranges) {
        const bool touchesPrevious = !merged.empty() && first <= saturatingAdd(merged.back().second, 1);
        if (touchesPrevious)
            merged.back().second = std::max(merged.back().second, last);
        else
            merged.emplace_back(first, last);
    }
    m_ranges = std::move(merged);
}

bool NumberSet::contains(uint64_t number) const {
    const auto endsBefore = [&](const auto& range) { return range.second < number; };
    const auto range = std::partition_point(m_ranges.begin(), m_ranges.end(), endsBefore);
    return range != m_ranges.end() && range->first <= number;
}

QString NumberSet::toString() const {
    QStringList parts;
    for (const auto& [first, last] : m_ranges) {
        if (first == last)
            parts << QString::number(first);
        else
            parts << fillIn("%1-%2", first, last);
    }
    return parts.join(',');
}

} // namespace tensorscope
