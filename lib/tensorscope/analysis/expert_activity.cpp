#include <tensorscope/analysis/expert_activity.h>
#include <tensorscope/model/tensor_place.h>

#include <algorithm>
#include <numeric>

namespace tensorscope {

size_t ExpertActivity::mostExperts() const {
    size_t most = 0;
    for (const Layer& layer : layers)
        most = std::max(most, layer.tokens.size());
    return most;
}

size_t ExpertActivity::expertsInAll() const {
    size_t count = 0;
    for (const Layer& layer : layers)
        count += layer.tokens.size();
    return count;
}

size_t ExpertActivity::idleExperts() const {
    size_t count = 0;
    for (const Layer& layer : layers)
        count += size_t(std::ranges::count(layer.tokens, 0.0F));
    return count;
}

ExpertActivity expertActivityOf(const Importance& importance) {
    const Imatrix& imatrix = *importance.imatrix;
    // A layer's router sends a token to all matrices of an expert, so the first of them speaks for the others.
    std::map<uint32_t, std::vector<float>> tokensByLayer;
    for (size_t position = 0; position < imatrix.entries.size(); ++position) {
        const Imatrix::Entry& entry = imatrix.entries[position];
        const WeightImportance& weight = importance.weights[position];
        const TensorPlace place = placeOf(entry.name);
        // Latent attention stacks a matrix for each head, and those are no experts.
        const bool isRouted = entry.experts > 1 && place.role.ends_with("exps");
        if (!isRouted || !place.layer || weight.isBroken)
            continue;
        std::vector<float> tokens = imatrix.countsTokens() ? weight.counts : std::vector<float>(entry.experts, 1);
        for (const uint64_t expert : weight.uncovered)
            tokens[expert] = 0;
        tokensByLayer.try_emplace(*place.layer, std::move(tokens));
    }

    ExpertActivity activity{.countsTokens = imatrix.countsTokens()};
    for (auto& [number, tokens] : tokensByLayer) {
        const double mean = std::accumulate(tokens.begin(), tokens.end(), 0.0) / double(tokens.size());
        activity.layers.push_back({.number = number, .tokens = std::move(tokens), .meanTokens = mean});
    }
    return activity;
}

} // namespace tensorscope
