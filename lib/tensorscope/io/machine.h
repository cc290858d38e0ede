#pragma once

#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/memory_size.h>
#include <tensorscope/core/shell.h>

#include <stop_token>

namespace tensorscope {

/// How llama.cpp reaches the cards. It gives them their names, and changes no size.
enum class Backend { Cuda, Vulkan, Rocm, Metal };

inline constexpr std::array allBackends = {Backend::Cuda, Backend::Vulkan, Backend::Rocm, Backend::Metal};

/// The stable name in flags and files.
std::string_view backendName(Backend backend);
QString backendTitle(Backend backend);
/// Ignores case.
std::optional<Backend> backendNamed(const QString& name);
/// What llama.cpp calls a card: "CUDA0".
QString deviceName(Backend backend, size_t card);

/// A computer to run models on, which need not be this one, and how its user runs them.
struct Machine {
    static constexpr uint64_t defaultContext = 16'384;

    /// The memory of each card. With unified memory, at most one: how much of `ram` the GPU may take.
    std::vector<uint64_t> cards;
    uint64_t ram = 0;
    Backend backend = Backend::Cuda;
    /// The GPU has no memory of its own, as in a Mac.
    bool hasUnifiedMemory = false;
    /// Kept free on each card for the driver, and in RAM for the system.
    uint64_t margin = gibibyte;
    /// In tokens. A model that was trained for fewer gets those.
    uint64_t context = defaultContext;
    /// llama.cpp's name for the type of the cache.
    QString cacheType = "f16";
    Shell shell = Shell::Posix;

    bool isDescribed() const { return ram > 0; }

    /// What each GPU may hold.
    std::vector<uint64_t> gpuCapacities() const;
    /// "2 × 24 GiB CUDA, 128 GiB RAM".
    QString describe() const;
    /// Names what makes it no machine to plan for.
    Status check() const;

    void write(JsonWriter& json) const;
    /// Empty if `json` describes none that passes `check`.
    static std::optional<Machine> read(const Json& json);

    bool operator==(const Machine&) const = default;
};

/// "24G,16G", "24 GiB + 16 GiB", "2x24G", or "none".
Result<std::vector<uint64_t>> parseCards(const QString& text);
/// Exact, and read back by `parseCards`.
QString formatCards(const std::vector<uint64_t>& cards);
/// "32768", "32,768" or "32k", in which k is 1,024.
Result<uint64_t> parseContext(const QString& text);

/// The one that the user logged in with.
Shell userShell();
/// Gives `machine` this computer's RAM, and the cards that `nvidia-smi` lists if it is installed. Other makers' cards
/// are not found, so without any the described ones stay. Blocks for seconds at most.
Machine withDetectedMemory(Machine machine, const std::stop_token& stop = {});

} // namespace tensorscope
