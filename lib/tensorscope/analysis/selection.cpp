#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/selection.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/model/tensor_place.h>

#include <unordered_set>

namespace tensorscope {

namespace {

/// A selection, made ready to be tried on many tensors. Must not outlive it.
class Selector {
public:
    explicit Selector(const Selection& selection)
        : m_selection(selection), m_names(selection.names.begin(), selection.names.end()) {}

    /// Fails for a bad pattern or type name.
    Status prepare() {
        for (const std::string& pattern : m_selection.patterns)
            TS_TRY(m_patterns.add(pattern));
        for (const std::string& pattern : m_selection.excludes)
            TS_TRY(m_excludes.add(pattern));
        for (const std::string& name : m_selection.types)
            TS_TRY(addType(name));
        return {};
    }

    /// The cheap tests come first.
    Result<bool> selects(const Tensor& tensor) const {
        if (!hasWantedType(tensor) || !isInWantedLayer(tensor))
            return false;
        TS_ASSIGN(const bool isIncluded, includes(tensor.name));
        if (!isIncluded)
            return false;
        TS_ASSIGN(const bool isExcluded, m_excludes.matchesAny(tensor.name));
        return !isExcluded;
    }

private:
    Status addType(const std::string& name) {
        constexpr std::string_view unknownTypes = "?";
        const TensorType* type = typeNamed(name);
        if (!type && name != unknownTypes)
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("\"%1\" is not a tensor type. Types are named like Q4_K, IQ2_XS or F16."), name));
        // By name, as one name can stand for several layouts.
        m_typeNames.insert(type ? type->name : unknownTypes);
        return {};
    }

    bool hasWantedType(const Tensor& tensor) const {
        return m_typeNames.empty() || m_typeNames.contains(tensor.typeName());
    }

    bool isInWantedLayer(const Tensor& tensor) const {
        if (m_selection.layers.empty())
            return true;
        const std::optional<uint32_t> layer = placeOf(tensor.name).layer;
        return layer && m_selection.layers.contains(*layer);
    }

    Result<bool> includes(const std::string& name) const {
        const bool startsWithAll = m_selection.patterns.empty() && m_names.empty();
        if (startsWithAll || m_names.contains(name))
            return true;
        return m_patterns.matchesAny(name);
    }

    const Selection& m_selection;
    std::unordered_set<std::string_view> m_names;
    std::unordered_set<std::string_view> m_typeNames;
    RegexSet m_patterns;
    RegexSet m_excludes;
};

} // namespace

Result<TensorIndices> select(const Checkpoint& checkpoint, const Selection& selection) {
    Selector selector(selection);
    TS_TRY(selector.prepare());
    TensorIndices selected;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        TS_ASSIGN(const bool isSelected, selector.selects(checkpoint.tensors[i]));
        if (isSelected)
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
    if (pattern.empty())
        return checkpoint.allTensors();
    // By itself first, so that an error quotes what was typed.
    TS_TRY(Regex::compile(pattern));
    return select(checkpoint, {.patterns = {"(?i)" + pattern}});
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
    // Tensors that have little in common are clearer by name.
    selection.patterns.clear();
    for (const TensorIndex index : tensors)
        selection.names.push_back(checkpoint.tensors[index].name);
    return selection;
}

} // namespace tensorscope
