#include <tensorscope/analysis/tensor_place.h>

#include <algorithm>
#include <charconv>

namespace tensorscope {

namespace {

struct NumberSegment {
    size_t start;
    size_t end;
    uint32_t value;
};

/// The first dot-separated segment from `from` on that is a number.
std::optional<NumberSegment> findNumber(std::string_view name, size_t from) {
    for (size_t start = from, end = 0; start < name.size(); start = end + 1) {
        end = std::min(name.find('.', start), name.size());
        uint32_t value = 0;
        const auto [stop, error] = std::from_chars(name.data() + start, name.data() + end, value);
        if (error == std::errc() && stop == name.data() + end)
            return NumberSegment{start, end, value};
    }
    return std::nullopt;
}

} // namespace

TensorPlace placeOf(std::string_view name) {
    TensorPlace place{.before = name};
    std::string_view rest = name;
    if (const auto layer = findNumber(name, 0)) {
        place.layer = layer->value;
        place.before = name.substr(0, layer->start);
        place.stack = place.before.substr(0, place.before.size() - (layer->start > 0 ? 1 : 0));
        place.after = name.substr(layer->end);
        rest = place.after.substr(place.after.empty() ? 0 : 1);
    }
    if (rest.ends_with(".weight"))
        rest.remove_suffix(7);
    place.role = rest;
    // "experts.17.up_proj" in safetensors, and "ffn_up.17" in early GGUF.
    const auto expert = place.layer ? findNumber(rest, 0) : std::nullopt;
    if (expert && expert->start > 0 &&
        (rest.substr(0, expert->start).ends_with("experts.") ||
         (rest.starts_with("ffn_") && expert->end == rest.size()))) {
        place.expert = expert->value;
        place.role.erase(expert->start - 1, expert->end - expert->start + 1);
    }
    return place;
}

RoleGroup groupOf(std::string_view role) {
    std::string lower(role);
    std::transform(lower.begin(), lower.end(), lower.begin(), [](unsigned char c) { return std::tolower(c); });
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](std::string_view word) { return lower.find(word) != std::string::npos; });
    };
    if (mentions({"norm", "ln_", "_ln"}) || lower.starts_with("ln"))
        return RoleGroup::Norms;
    if (mentions({"_exps", "exp_", "expert", "shexp", "chexp", "gate_inp", "router", "moe"}) ||
        lower.starts_with("mlp.gate.e_"))
        return RoleGroup::Experts;
    if (mentions({"attn", "attention", "indexer", "ssm", "time_mix"}))
        return RoleGroup::Attention;
    return mentions({"ffn", "mlp", "feed_forward", "dense", "channel_mix", "fc1", "fc2"}) ? RoleGroup::FeedForward
                                                                                          : RoleGroup::Other;
}

} // namespace tensorscope
