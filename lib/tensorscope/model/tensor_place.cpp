#include <tensorscope/model/tensor_place.h>

#include <algorithm>
#include <charconv>

namespace tensorscope {

namespace {

/// A part of a name between dots that is a number. It runs from `start` up to `end`.
struct NumberSegment {
    size_t start;
    size_t end;
    uint32_t value;
};

std::optional<NumberSegment> firstNumberIn(std::string_view name) {
    size_t start = 0;
    while (start < name.size()) {
        const size_t end = std::min(name.find('.', start), name.size());
        uint32_t value = 0;
        const auto [stop, error] = std::from_chars(name.data() + start, name.data() + end, value);
        if (error == std::errc() && stop == name.data() + end)
            return NumberSegment{.start = start, .end = end, .value = value};
        start = end + 1;
    }
    return std::nullopt;
}

std::string_view withoutEnding(std::string_view text, std::string_view ending) {
    if (text.ends_with(ending))
        text.remove_suffix(ending.size());
    return text;
}

/// Finds the 17 of "experts.17.up_proj" in safetensors, and of "ffn_up.17" in early GGUF.
std::optional<NumberSegment> expertNumberIn(std::string_view role) {
    const std::optional<NumberSegment> number = firstNumberIn(role);
    if (!number)
        return std::nullopt;
    const bool followsExperts = role.substr(0, number->start).ends_with("experts.");
    const bool endsFeedForward = role.starts_with("ffn_") && number->end == role.size();
    if (followsExperts || endsFeedForward)
        return number;
    return std::nullopt;
}

} // namespace

TensorPlace placeOf(std::string_view name) {
    const std::optional<NumberSegment> layer = firstNumberIn(name);
    if (!layer)
        return {.before = name, .role = std::string(withoutEnding(name, ".weight"))};

    TensorPlace place;
    place.layer = layer->value;
    place.before = name.substr(0, layer->start);
    place.after = name.substr(layer->end);
    place.stack = withoutEnding(place.before, ".");

    std::string_view rest = place.after;
    if (rest.starts_with('.'))
        rest.remove_prefix(1);
    place.role = withoutEnding(rest, ".weight");
    if (const std::optional<NumberSegment> expert = expertNumberIn(place.role)) {
        place.expert = expert->value;
        const size_t dotBefore = expert->start - 1;
        place.role.erase(dotBefore, expert->end - dotBefore);
    }
    return place;
}

} // namespace tensorscope
