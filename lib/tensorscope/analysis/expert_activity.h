#pragma once

#include <tensorscope/analysis/importance.h>

namespace tensorscope {

/// How often each expert of each layer ran on an imatrix's text.
struct ExpertActivity {
    struct Layer {
        uint32_t number = 0;
        /// For each expert, its tokens. Without `countsTokens`, one for an expert that ran at all.
        std::vector<float> tokens;
        /// What each would have got of an even share.
        double meanTokens = 0;
    };

    /// Ascending. Empty for a dense model.
    std::vector<Layer> layers;
    bool countsTokens = true;

    size_t mostExperts() const;
    size_t expertsInAll() const;
    size_t idleExperts() const;
};

ExpertActivity expertActivityOf(const Importance& importance);

} // namespace tensorscope
