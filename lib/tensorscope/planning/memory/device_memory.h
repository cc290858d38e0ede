#pragma once

#include <QString>

#include <optional>

namespace tensorscope {

/// What llama.cpp allocates on one device, in bytes.
struct DeviceMemory {
    static constexpr const char* hostName = "Host";

    /// As `-dev` has it, or `hostName`.
    QString name;
    /// Its position among the machine's cards. Empty for the host.
    std::optional<size_t> card;
    uint64_t weights = 0;
    /// The cache, and the states of recurrent layers.
    uint64_t context = 0;
    /// An estimate.
    uint64_t compute = 0;
    /// How much more than that estimate it may well take.
    uint64_t doubt = 0;

    uint64_t total() const { return weights + context + compute; }

    void add(const DeviceMemory& other) {
        weights += other.weights;
        context += other.context;
        compute += other.compute;
        doubt += other.doubt;
    }
};

} // namespace tensorscope
