#include <tensorscope/analysis/detail/pattern_text.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/model/tensor_place.h>

#include <cassert>
#include <map>
#include <set>

namespace tensorscope {

namespace {

/// The text around the numbers that names may differ in: one part, two around a layer, or three with an expert too.
/// "blk.3.experts.7.up" has the frame "blk.", ".experts." and ".up".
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

    CutName cut{.frame = {place.before, place.after}, .layer = *place.layer};
    if (!place.expert)
        return cut;
    // The added dot lets the number be found at the very end too.
    const std::string digits = std::to_string(*place.expert);
    const size_t dot = (std::string(place.after) + '.').find('.' + digits + '.');
    if (dot == std::string::npos)
        return cut;
    const size_t digitsAt = dot + 1;
    cut.frame = {place.before, place.after.substr(0, digitsAt), place.after.substr(digitsAt + digits.size())};
    cut.expert = *place.expert;
    return cut;
}

/// Tensors of one frame that are every combination of some layers and some experts.
struct Block {
    Frame frame;
    std::vector<uint64_t> layers;
    std::vector<uint64_t> experts;
    TensorIndices tensors;

    bool hasLayer() const { return frame.size() > 1; }

    bool hasExpert() const { return frame.size() > 2; }

    /// Up to the layer's number and the dot after it, which roles on the same layers share.
    std::string start(PatternReader reader) const {
        std::string pattern = literalPattern(frame[0], reader);
        if (hasLayer()) {
            pattern += numberPattern(NumberSet::of(layers));
            pattern += literalPattern(frame[1].substr(0, 1), reader);
        }
        return pattern;
    }

    /// All that follows `start`.
    std::string end(PatternReader reader) const {
        if (!hasLayer() || frame[1].empty())
            return {};
        std::string pattern = literalPattern(frame[1].substr(1), reader);
        if (hasExpert()) {
            pattern += numberPattern(NumberSet::of(experts));
            pattern += literalPattern(frame[2], reader);
        }
        return pattern;
    }
};

/// The tensors of one frame in one layer.
struct Layer {
    std::set<uint64_t> experts;
    /// Positions in the caller's list of tensors.
    std::vector<size_t> members;
};

using LayersByNumber = std::map<uint64_t, Layer>;

/// Ascending.
std::vector<size_t> membersOf(const LayersByNumber& layers, const std::vector<uint64_t>& numbers) {
    std::vector<size_t> members;
    for (const uint64_t number : numbers) {
        const Layer& layer = layers.at(number);
        members.insert(members.end(), layer.members.begin(), layer.members.end());
    }
    std::sort(members.begin(), members.end());
    return members;
}

/// In order of first appearance.
std::vector<Block> blocksOf(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    std::map<Frame, LayersByNumber> frames;
    for (size_t i = 0; i < tensors.size(); ++i) {
        const CutName name = cutAtNumbers(checkpoint.tensors[tensors[i]].name);
        Layer& layer = frames[name.frame][name.layer];
        layer.experts.insert(name.expert);
        layer.members.push_back(i);
    }

    std::map<size_t, Block> byFirstMember;
    for (const auto& [frame, layers] : frames) {
        // Only layers with the same experts can share a pattern, or it would match combinations that were not chosen.
        std::map<std::set<uint64_t>, std::vector<uint64_t>> layersByExperts;
        for (const auto& [number, layer] : layers)
            layersByExperts[layer.experts].push_back(number);
        for (const auto& [experts, numbers] : layersByExperts) {
            const std::vector<size_t> members = membersOf(layers, numbers);
            assert(!members.empty());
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

std::vector<NamePattern> patternsFor(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    return patternsForReader(checkpoint, tensors, PatternReader::Plain);
}

std::vector<NamePattern> patternsForReader(const Checkpoint& checkpoint, const TensorIndices& tensors,
                                           PatternReader reader) {
    std::vector<NamePattern> patterns;
    for (Block& block : blocksOf(checkpoint, tensors))
        patterns.push_back({.body = block.start(reader) + block.end(reader), .tensors = std::move(block.tensors)});
    return patterns;
}

std::string regexFor(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    return regexForReader(checkpoint, tensors, PatternReader::Plain);
}

std::string regexForReader(const Checkpoint& checkpoint, const TensorIndices& tensors, PatternReader reader) {
    // Roles on the same layers share their start.
    struct Branch {
        std::string start;
        std::vector<std::string> ends;
    };

    std::vector<Branch> branches;
    std::map<std::string, size_t> branchByStart;
    for (const Block& block : blocksOf(checkpoint, tensors)) {
        const std::string start = block.start(reader);
        const auto [entry, isNew] = branchByStart.try_emplace(start, branches.size());
        if (isNew)
            branches.push_back({.start = start});
        branches[entry->second].ends.push_back(block.end(reader));
    }
    std::vector<std::string> choices;
    choices.reserve(branches.size());
    for (const Branch& branch : branches)
        choices.push_back(branch.start + choicePattern(branch.ends));
    return '^' + choicePattern(choices) + '$';
}

} // namespace tensorscope
