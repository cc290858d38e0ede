#include <tensorscope/model/tensor_place.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace tensorscope {

namespace {

/// A number in a name. It runs from `start` up to `end`.
struct NumberSegment {
    size_t start;
    size_t end;
    uint32_t value;
};

bool isSeparator(char c) {
    return c == '.' || c == '_' || c == '/';
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// The first number from `from` on that a separator or the name's end follows.
std::optional<NumberSegment> nextNumberIn(std::string_view name, size_t from) {
    for (size_t start = from; start < name.size(); ++start) {
        if (!isDigit(name[start]))
            continue;
        uint32_t value = 0;
        const auto [stop, error] = std::from_chars(name.data() + start, name.data() + name.size(), value);
        const size_t end = stop - name.data();
        if (error == std::errc() && (end == name.size() || isSeparator(name[end])))
            return NumberSegment{.start = start, .end = end, .value = value};
        start = end;
    }
    return std::nullopt;
}

bool standsBetweenDots(std::string_view name, const NumberSegment& number) {
    return (number.start == 0 || name[number.start - 1] == '.') &&
           (number.end == name.size() || name[number.end] == '.');
}

/// "blocks" for the 3 of "single_blocks_3", and "layer" for that of "layer3".
std::string_view wordBefore(std::string_view name, const NumberSegment& number) {
    std::string_view before = name.substr(0, number.start);
    if (!before.empty() && isSeparator(before.back()))
        before.remove_suffix(1);
    return before.substr(before.find_last_of("._/") + 1);
}

std::string_view restAfter(std::string_view name, const NumberSegment& number) {
    return name.substr(std::min(number.end + 1, name.size()));
}

/// A list of like layers. Within a layer, a word in the singular numbers its unlike parts, as T5's "block.3.layer.0"
/// does.
bool namesList(std::string_view word) {
    constexpr std::array<std::string_view, 6> words = {"layers", "resnets",      "attentions",
                                                       "stages", "downsamplers", "upsamplers"};
    return word.ends_with("blocks") || std::find(words.begin(), words.end(), word) != words.end();
}

bool namesLayer(std::string_view word) {
    return word == "blk" || word == "h" || word == "layer" || word == "block" || word == "stage" || namesList(word);
}

/// False for the 2 of "in_layers.2.weight", which is one step of a sequence.
bool hasPartsOfItsOwn(std::string_view rest) {
    const std::string_view first = rest.substr(0, rest.find('.'));
    return !first.empty() && first != "weight" && first != "bias" && first != "alpha" && !first.starts_with("lora_");
}

std::optional<NumberSegment> layerNumberIn(std::string_view name) {
    std::optional<NumberSegment> layer;
    // As in "block3.conv". It counts only if nothing better does, since ResNet's "layer1.0" is a stage and a layer.
    std::optional<NumberSegment> glued;
    for (auto number = nextNumberIn(name, 0); number; number = nextNumberIn(name, number->end)) {
        if (!layer && standsBetweenDots(name, *number)) {
            layer = number;
            continue;
        }
        const std::string_view word = wordBefore(name, *number);
        const bool isGlued = number->start > 0 && !isSeparator(name[number->start - 1]);
        if (layer) {
            if (!isGlued && namesList(word) && hasPartsOfItsOwn(restAfter(name, *number)))
                layer = number;
        } else if (namesLayer(word) && !isGlued) {
            layer = number;
        } else if ((namesLayer(word) && !glued) || word == "denselayer") {
            glued = number;
        }
    }
    return layer ? layer : glued;
}

std::string_view withoutEnding(std::string_view text, std::string_view ending) {
    if (text.ends_with(ending))
        text.remove_suffix(ending.size());
    return text;
}

/// Finds the 17 of "experts.17.up_proj" in safetensors, and of "ffn_up.17" in early GGUF.
std::optional<NumberSegment> expertNumberIn(std::string_view role) {
    for (auto number = nextNumberIn(role, 0); number; number = nextNumberIn(role, number->end)) {
        if (number->start == 0 || !isSeparator(role[number->start - 1]))
            continue;
        const bool endsFeedForward =
            role.starts_with("ffn_") && number->end == role.size() && standsBetweenDots(role, *number);
        if (wordBefore(role, *number).ends_with("experts") || endsFeedForward)
            return number;
    }
    return std::nullopt;
}

} // namespace

TensorPlace placeOf(std::string_view name) {
    const std::optional<NumberSegment> layer = layerNumberIn(name);
    if (!layer)
        return {.before = name, .role = std::string(withoutEnding(name, ".weight"))};

    TensorPlace place;
    place.layer = layer->value;
    place.before = name.substr(0, layer->start);
    place.after = name.substr(layer->end);
    place.stack = place.before;
    if (!place.stack.empty() && isSeparator(place.stack.back()))
        place.stack.remove_suffix(1);

    place.role = withoutEnding(restAfter(name, *layer), ".weight");
    if (const std::optional<NumberSegment> expert = expertNumberIn(place.role)) {
        place.expert = expert->value;
        const size_t separator = expert->start - 1;
        place.role.erase(separator, expert->end - separator);
    }
    return place;
}

} // namespace tensorscope
