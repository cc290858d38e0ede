#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/model/tensor_place.h>

#include <QChar>

#include <bit>
#include <map>
#include <set>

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

/// The first character of `text`, or its first byte if that starts none.
std::string_view firstCharacter(std::string_view text) {
    const auto lead = uint8_t(text.front());
    const size_t length = lead < 0xC0 ? 1 : std::countl_one(lead);
    const std::string_view character = text.substr(0, length);
    return lead < 0x80 || QByteArrayView(character).isValidUtf8() ? character : text.substr(0, 1);
}

bool isSafeFor(PatternReader reader, std::string_view character) {
    if (character.size() > 1) {
        // Qt takes a byte order mark at the start for no character at all.
        const QString text = fromUtf8(character);
        return !text.isEmpty() && printable(text) == text && !text.front().isSpace();
    }
    const auto byte = uint8_t(character.front());
    if (byte < ' ' || byte >= 0x7F)
        return false;
    if (reader == PatternReader::Plain)
        return true;
    if (reader == PatternReader::LowerCaseRule && byte >= 'A' && byte <= 'Z')
        return false;
    return byte != ' ' && byte != ',' && byte != '=' && byte != '#';
}

std::string spell(std::string_view text, PatternReader reader) {
    std::string pattern;
    while (!text.empty()) {
        const std::string_view character = firstCharacter(text);
        text.remove_prefix(character.size());
        if (isSafeFor(reader, character)) {
            pattern += Regex::escape(character);
        } else if (reader == PatternReader::PosixRule) {
            pattern += '.';
        } else {
            for (const char byte : character)
                pattern += Regex::byte(uint8_t(byte));
        }
    }
    return pattern;
}

/// The text around the numbers that names may differ in: one part, two around a layer, or three with an expert too.
using Frame = std::vector<std::string_view>;

struct CutName {
    Frame frame;
    uint64_t layer = 0;
    uint64_t expert = 0;
};

CutName cutAtNumbers(std::string_view name) {
    // A pattern with a choice in it has to be compiled, which bounds its length.
    constexpr size_t longestFolded = 500;
    const TensorPlace place = placeOf(name);
    // A number with leading zeros is matched as it is spelled.
    const bool hasPlainLayer =
        place.layer && place.before.size() + std::to_string(*place.layer).size() + place.after.size() == name.size();
    if (!hasPlainLayer || name.size() > longestFolded)
        return {.frame = {name}};

    const std::string digits = place.expert ? std::to_string(*place.expert) : std::string();
    const size_t dot = place.expert ? (std::string(place.after) + '.').find('.' + digits + '.') : std::string::npos;
    if (dot == std::string::npos)
        return {.frame = {place.before, place.after}, .layer = *place.layer};
    return {.frame = {place.before, place.after.substr(0, dot + 1), place.after.substr(dot + 1 + digits.size())},
            .layer = *place.layer,
            .expert = *place.expert};
}

/// Tensors of one frame that are every combination of some layers and some experts.
struct Block {
    Frame frame;
    std::vector<uint64_t> layers;
    std::vector<uint64_t> experts;
    TensorIndices tensors;

    /// Up to the layer's number and the dot after it, which roles on the same layers share.
    std::string start(PatternReader reader) const {
        if (frame.size() == 1)
            return spell(frame[0], reader);
        return spell(frame[0], reader) + numberPattern(NumberSet::of(layers)) + spell(frame[1].substr(0, 1), reader);
    }

    std::string end(PatternReader reader) const {
        if (frame.size() == 1 || frame[1].empty())
            return {};
        const std::string role = spell(frame[1].substr(1), reader);
        return frame.size() == 2 ? role : role + numberPattern(NumberSet::of(experts)) + spell(frame[2], reader);
    }
};

/// In order of first appearance.
std::vector<Block> blocksOf(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    struct Layer {
        std::set<uint64_t> experts;
        /// Positions in `tensors`.
        std::vector<size_t> members;
    };

    std::map<Frame, std::map<uint64_t, Layer>> frames;
    for (size_t i = 0; i < tensors.size(); ++i) {
        const CutName name = cutAtNumbers(checkpoint.tensors[tensors[i]].name);
        Layer& layer = frames[name.frame][name.layer];
        layer.experts.insert(name.expert);
        layer.members.push_back(i);
    }

    std::map<size_t, Block> byFirstMember;
    for (const auto& [frame, layers] : frames) {
        std::map<std::set<uint64_t>, std::vector<uint64_t>> layersByExperts;
        for (const auto& [number, layer] : layers)
            layersByExperts[layer.experts].push_back(number);
        for (const auto& [experts, numbers] : layersByExperts) {
            std::vector<size_t> members;
            for (const uint64_t number : numbers)
                members.insert(members.end(), layers.at(number).members.begin(), layers.at(number).members.end());
            std::sort(members.begin(), members.end());
            Block block{.frame = frame, .layers = numbers, .experts = {experts.begin(), experts.end()}};
            for (const size_t member : members)
                block.tensors.push_back(tensors[member]);
            byFirstMember[members.front()] = std::move(block);
        }
    }
    std::vector<Block> blocks;
    blocks.reserve(byFirstMember.size());
    for (auto& [first, block] : byFirstMember)
        blocks.push_back(std::move(block));
    return blocks;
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
    return patternsForReader(checkpoint, tensors, PatternReader::Plain);
}

std::vector<NamePattern> patternsForReader(const Checkpoint& checkpoint, const TensorIndices& tensors,
                                           PatternReader reader) {
    std::vector<NamePattern> patterns;
    for (Block& block : blocksOf(checkpoint, tensors))
        patterns.push_back({block.start(reader) + block.end(reader), std::move(block.tensors)});
    return patterns;
}

std::string regexFor(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    return regexForReader(checkpoint, tensors, PatternReader::Plain);
}

std::string regexForReader(const Checkpoint& checkpoint, const TensorIndices& tensors, PatternReader reader) {
    // Roles on the same layers share their start.
    std::vector<std::pair<std::string, std::vector<std::string>>> starts;
    std::map<std::string, size_t> positions;
    for (const Block& block : blocksOf(checkpoint, tensors)) {
        const auto [position, isNew] = positions.try_emplace(block.start(reader), starts.size());
        if (isNew)
            starts.push_back({position->first, {}});
        starts[position->second].second.push_back(block.end(reader));
    }
    std::vector<std::string> choices;
    choices.reserve(starts.size());
    for (const auto& [start, ends] : starts)
        choices.push_back(start + anyOf(ends));
    return '^' + anyOf(choices) + '$';
}

} // namespace tensorscope
