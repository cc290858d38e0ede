#pragma once

#include <tensorscope/planning/memory/kept_words.h>

namespace tensorscope {

/// What one of llama.cpp's flags sets, whichever way it is spelled.
enum class LlamaOption {
    Context,
    Batch,
    MicroBatch,
    Sequences,
    SharedCache,
    FlashAttention,
    KeyType,
    ValueType,
    WholeWindow,
    CacheOffload,
    Borrowing,
    Devices,
    GpuSlots,
    Shares,
    SplitMode,
    MainGpu,
    Rules,
    AllExpertsOnHost,
    FirstExpertsOnHost,
    ModelFile,
    ModelLink,
    Repository,
    RepositoryFile,
    ProjectorFile,
    ProjectorLink,
    ProjectorOfRepository,
    ProjectorOffload,
    DraftKinds,
    DraftTokens,
    Overrides,
    /// Whether llama.cpp changes what the command leaves open, until the model fits.
    OwnFit,
    /// It takes memory that is not counted.
    Uncounted,
};

struct LlamaFlag {
    LlamaOption option;
    /// It is about the draft model.
    bool isForDraft = false;
    /// As it was typed, for messages.
    QString name;
    /// For a switch, "on" or "off".
    QString value;
};

/// A command, sorted into what matters for memory and what does not.
struct LlamaCommand {
    bool isServer = false;
    /// Those from the environment first, as llama.cpp applies them.
    std::vector<LlamaFlag> flags;
    KeptWords kept;
    /// The cards that a variable such as CUDA_VISIBLE_DEVICES leaves, in their new order.
    std::optional<std::vector<size_t>> visibleCards;
};

/// Whether it is a variable such as CUDA_VISIBLE_DEVICES.
bool choosesCards(const QString& variable);
/// Finds the command that runs llama.cpp. Those before it may set variables.
Result<LlamaCommand> sortLlamaWords(std::vector<ShellWords> commands);

} // namespace tensorscope
