#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/selection.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/tensor_place.h>
#include <tensorscope/quant/checked.h>

#include <QRegularExpression>

#include <unordered_set>

namespace tensorscope {

namespace {

Status addAll(RegexSet& set, const std::vector<std::string>& patterns) {
    for (const std::string& pattern : patterns)
        TS_TRY(set.add(pattern));
    return {};
}

} // namespace

Result<NumberSet> NumberSet::parse(const QString& text) {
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

NumberSet NumberSet::of(std::vector<uint64_t> numbers) {
    NumberSet set;
    std::transform(numbers.begin(), numbers.end(), std::back_inserter(set.m_ranges),
                   [](uint64_t number) { return std::pair(number, number); });
    set.normalize();
    return set;
}

void NumberSet::normalize() {
    std::sort(m_ranges.begin(), m_ranges.end());
    for (const auto& [first, last] : std::exchange(m_ranges, {})) {
        if (!m_ranges.empty() && first <= saturatingAdd(m_ranges.back().second, 1))
            m_ranges.back().second = std::max(m_ranges.back().second, last);
        else
            m_ranges.emplace_back(first, last);
    }
}

bool NumberSet::contains(uint64_t number) const {
    const auto range = std::partition_point(m_ranges.begin(), m_ranges.end(),
                                            [&](const auto& candidate) { return candidate.second < number; });
    return range != m_ranges.end() && range->first <= number;
}

QString NumberSet::toString() const {
    QStringList parts;
    for (const auto& [first, last] : m_ranges)
        parts << (first == last ? QString::number(first) : fillIn("%1-%2", first, last));
    return parts.join(',');
}

Result<TensorIndices> select(const Checkpoint& checkpoint, const Selection& selection) {
    RegexSet patterns;
    RegexSet excludes;
    TS_TRY(addAll(patterns, selection.patterns));
    TS_TRY(addAll(excludes, selection.excludes));
    const std::unordered_set<std::string_view> names(selection.names.begin(), selection.names.end());
    std::unordered_set<std::string_view> types;
    for (const std::string& name : selection.types) {
        const TensorType* type = typeNamed(name);
        if (!type && name != "?")
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("\"%1\" is not a tensor type. Types are named like Q4_K, IQ2_XS or F16."), name));
        types.insert(type ? type->name : "?");
    }

    TensorIndices selected;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        if (!types.empty() && !types.contains(tensor.typeName()))
            continue;
        if (!selection.layers.empty() && !selection.layers.contains(placeOf(tensor.name).layer.value_or(UINT32_MAX)))
            continue;
        const bool isNamed = (patterns.empty() && names.empty()) || names.contains(tensor.name);
        TS_ASSIGN(const bool isIncluded, isNamed ? true : patterns.matchesAny(tensor.name));
        if (!isIncluded)
            continue;
        TS_ASSIGN(const bool isExcluded, excludes.matchesAny(tensor.name));
        if (!isExcluded)
            selected.push_back(i);
    }
    return selected;
}

QStringList missingNames(const Checkpoint& checkpoint, const Selection& selection) {
    if (selection.names.empty())
        return {};
    const TensorLookup lookup(checkpoint);
    QStringList missing;
    for (const std::string& name : selection.names)
        if (!lookup.find(name))
            missing << printable(name);
    return missing;
}

Result<TensorIndices> filterTensors(const Checkpoint& checkpoint, const QString& text) {
    const std::string pattern = text.trimmed().toStdString();
    if (typeNamed(pattern))
        return select(checkpoint, {.types = {pattern}});
    return pattern.empty() ? checkpoint.allTensors() : select(checkpoint, {.patterns = {"(?i)" + pattern}});
}

Selection selectionOf(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    if (tensors.size() == checkpoint.tensors.size())
        return {};
    constexpr size_t mostPatterns = 200;
    Selection selection;
    for (const NamePattern& pattern : patternsFor(checkpoint, tensors))
        selection.patterns.push_back(pattern.anchored());
    if (selection.patterns.size() <= mostPatterns && selection.patterns.size() < tensors.size())
        return selection;
    selection.patterns.clear();
    for (const TensorIndex index : tensors)
        selection.names.push_back(checkpoint.tensors[index].name);
    return selection;
}

} // namespace tensorscope
