#pragma once

#include <tensorscope/core/result.h>

#include <QStringList>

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
    /// Up to and with the program. Empty if it names none.
    QStringList firstWords;
    bool isServer = false;
    /// Those from the environment first, as llama.cpp applies them.
    std::vector<LlamaFlag> flags;
    QStringList otherWords;
    /// The cards that a variable such as CUDA_VISIBLE_DEVICES leaves, in their new order.
    std::optional<std::vector<size_t>> visibleCards;
};

/// Whether the word names one of llama.cpp's programs, or its container image.
bool isLlamaProgram(const QString& word);
/// Takes the first command that runs llama.cpp, or else the last. Those before it may set variables.
Result<LlamaCommand> sortLlamaWords(const std::vector<QStringList>& commands);

} // namespace tensorscope
