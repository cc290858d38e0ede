#pragma once

#include <cstdint>
#include <string_view>

namespace tensorscope {

/// What llama.cpp does for one architecture that no key in the file says. The defaults are the general rules.
struct Architecture {
    enum class Window {
        /// It ignores `sliding_window`.
        None,
        /// All layers but every `period`-th, which `sliding_window_pattern` may replace.
        Periodic,
        /// `sliding_window_pattern` lists the layers.
        Listed,
        EveryLayer,
    };

    enum class State {
        None,
        EveryLayer,
        /// Every layer has a state and a cache.
        BesideAttention,
        /// The layers without key-value heads.
        WithoutHeads,
        /// The same, but a layer with a feed-forward length has neither state nor cache.
        WithoutHeadsOrFeedForward,
        /// All but every `full_attention_interval`-th.
        BetweenAttention,
    };

    /// What becomes of the last `nextn_predict_layers` layers.
    enum class Prediction { Ordinary, Unloaded, UnloadedButCached, LoadedWithoutCache };

    std::string_view name;
    Window window = Window::None;
    uint64_t period = 0;
    /// The full layer starts its period, rather than ends it.
    bool periodStartsFull = false;
    /// For a file without `sliding_window`. Zero leaves such a file without a window.
    uint64_t defaultWindow = 0;
    /// Takes the place of any `sliding_window` but zero.
    uint64_t fixedWindow = 0;
    /// Only the model of so many layers has a window. Zero for any.
    uint64_t windowedLayerCount = 0;
    State state = State::None;
    Prediction prediction = Prediction::Ordinary;
    /// Later layers read the cache of earlier ones. Zero for no such bound.
    uint64_t cachedLayers = 0;
    /// The last `shared_kv_layers` layers do.
    bool sharesCache = false;
    /// A tied output takes memory even where the embedding is on the same device.
    bool alwaysCopiesTiedOutput = false;
    /// It reads its whole input at once.
    bool hasNoCache = false;
    /// It gives vectors, so the embedding never stands in for an output.
    bool hasNoOutput = false;
    bool refusesFlashAttention = false;
};

/// Null if that build does not know it, or lays it out in a way that is not modelled.
const Architecture* architectureNamed(std::string_view name);

} // namespace tensorscope
