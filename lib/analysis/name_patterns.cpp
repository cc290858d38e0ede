#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/tensor_place.h>
#include <tensorscope/core/regex.h>

#include <map>

namespace tensorscope {

namespace {

/// "3", "[3-9]" or "[0-24]" for the digits in a bit mask.
std::string digitClass(unsigned mask) {
    std::string text;
    for (int first = 0, last = 0; first < 10; first = last + 1) {
        last = first;
        if ((mask >> first & 1) == 0)
            continue;
        while ((mask >> (last + 1) & 1) != 0)
            ++last;
        text += char('0' + first);
        if (last > first + 1)
            text += '-';
        if (last > first)
            text += char('0' + last);
    }
    return text.size() == 1 ? text : '[' + text + ']';
}

/// For numbers of equal length: those that share all but the last digit fold, then those that share that digit class.
std::vector<std::string> alternatives(const std::vector<std::string>& spellings) {
    if (spellings.front().empty())
        return {""};
    std::map<std::string, unsigned> lastDigits;
    for (const std::string& spelling : spellings)
        lastDigits[spelling.substr(0, spelling.size() - 1)] |= 1U << (spelling.back() - '0');
    std::map<unsigned, std::vector<std::string>> heads;
    for (const auto& [head, mask] : lastDigits)
        heads[mask].push_back(head);
    std::vector<std::string> result;
    for (const auto& [head, mask] : lastDigits)
        if (heads[mask].front() == head)
            for (const std::string& folded : alternatives(heads[mask]))
                result.push_back(folded + digitClass(mask));
    return result;
}

std::string anyOf(const std::vector<std::string>& choices) {
    std::string text;
    for (const std::string& choice : choices)
        text += (&choice == choices.data() ? "" : "|") + choice;
    return choices.size() == 1 ? text : '(' + text + ')';
}

} // namespace

std::string numberPattern(const NumberSet& numbers) {
    std::map<size_t, std::vector<std::string>> byLength;
    for (const auto& [first, last] : numbers.ranges())
        for (uint64_t number = first; number <= last; ++number)
            byLength[std::to_string(number).size()].push_back(std::to_string(number));
    std::vector<std::string> choices;
    for (const auto& [length, spellings] : byLength)
        for (std::string& choice : alternatives(spellings))
            choices.push_back(std::move(choice));
    return anyOf(choices);
}

std::vector<NamePattern> patternsFor(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    struct Family {
        TensorPlace place;
        std::vector<uint64_t> layers;
        TensorIndices tensors;
    };

    std::vector<Family> families;
    std::map<std::tuple<std::string_view, std::string_view, bool>, size_t> positions;
    for (const TensorIndex index : tensors) {
        const std::string& name = checkpoint.tensors[index].name;
        TensorPlace place = placeOf(name);
        // A number with leading zeros is matched as it is spelled.
        if (place.layer &&
            place.before.size() + std::to_string(*place.layer).size() + place.after.size() != name.size())
            place = {.before = name};
        const size_t position =
            positions.try_emplace({place.before, place.after, place.layer.has_value()}, families.size()).first->second;
        if (position == families.size())
            families.push_back({place});
        if (place.layer)
            families[position].layers.push_back(*place.layer);
        families[position].tensors.push_back(index);
    }
    std::vector<NamePattern> patterns;
    for (Family& family : families) {
        const std::string layers = family.layers.empty() ? "" : numberPattern(NumberSet::of(family.layers));
        patterns.push_back({Regex::escape(family.place.before) + layers + Regex::escape(family.place.after),
                            std::move(family.tensors)});
    }
    return patterns;
}

std::string regexFor(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    // Roles on the same layers share their start.
    std::vector<std::pair<std::string, std::vector<std::string>>> starts;
    std::map<std::string, size_t> positions;
    for (const NamePattern& pattern : patternsFor(checkpoint, tensors)) {
        const std::string end = Regex::escape(placeOf(checkpoint.tensors[pattern.tensors.front()].name).after);
        const size_t split = pattern.body.size() - end.size() + (end.empty() ? 0 : 2);
        const auto [position, isNew] = positions.try_emplace(pattern.body.substr(0, split), starts.size());
        if (isNew)
            starts.push_back({position->first, {}});
        starts[position->second].second.push_back(pattern.body.substr(split));
    }
    std::vector<std::string> choices;
    choices.reserve(starts.size());
    for (const auto& [start, ends] : starts)
        choices.push_back(start + anyOf(ends));
    return '^' + anyOf(choices) + '$';
}

} // namespace tensorscope
