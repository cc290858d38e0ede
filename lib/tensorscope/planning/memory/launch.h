#pragma once

#include <tensorscope/io/machine.h>
#include <tensorscope/planning/memory/kept_words.h>
#include <tensorscope/planning/memory/placement.h>
#include <tensorscope/planning/memory/run_options.h>

namespace tensorscope {

/// Names a projector or a draft model that is loaded beside the model.
struct SideModel {
    enum class Kind {
        None,
        /// Any SOURCE.
        Source,
        /// A path, perhaps of another machine. A file of that name beside the model stands in for it.
        File,
        /// The projector that `-hf` brings along, if the repository has one.
        FromRepository,
    };

    Kind kind = Kind::None;
    QString address;

    bool operator==(const SideModel&) const = default;
};

struct DraftLaunch {
    SideModel model;
    Offload offload;
    const TensorType* keyType = typeNamed("F16");
    const TensorType* valueType = typeNamed("F16");
    /// Prediction layers draft: the draft model's, or without one the model's own.
    bool usesPredictionLayers = false;

    bool operator==(const DraftLaunch&) const = default;
};

/// How llama.cpp is started, as far as memory is concerned.
struct Launch {
    RunOptions run;
    Offload offload;
    SideModel projector;
    /// Empty for the host.
    std::optional<Gpu> projectorGpu;
    DraftLaunch draft;
    /// From `--override-kv`: whole numbers that take the place of the file's.
    std::vector<std::pair<std::string, uint64_t>> overrides;

    /// `-c` is not given, so llama.cpp may choose a shorter context than the trained one.
    bool leavesContextOpen = false;

    KeptWords kept;
    /// What was read, and is left out of the figures or only roughly in them.
    QStringList warnings;

    bool operator==(const Launch&) const = default;
};

/// Reads llama.cpp's flags, with or without a program before them. Where they name no device, the machine's cards are
/// meant, or if it is not described as many as the flags imply. One word that holds a whole command is split first.
Result<Launch> readLaunch(const QStringList& words, const Machine& machine);
/// The same for a command as it is pasted from a terminal, a script or a model card.
Result<Launch> readPastedLaunch(const QString& text, const Machine& machine);
/// Whether a pasted text is rather a command than an address.
bool looksLikeLaunch(const QString& text);

/// The flags that affect memory, without those that name files.
QStringList argumentsOf(const Launch& launch);

} // namespace tensorscope
