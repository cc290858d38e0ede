#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/formats/imatrix.h>

namespace tensorscope {

/// What a user named to mix from.
struct MixInputs {
    /// A repository or folder stands for all its quantizations and its imatrix. If the first names one model, that is
    /// the model to mix; otherwise it is the one that most files hold.
    QStringList addresses;
    /// Takes the place of one that comes with the addresses.
    QString imatrix;
    /// Only types that this program loads are used.
    Dialect runtime = Dialect::Upstream;
};

struct LeftOutSource {
    QString address;
    QString reason;

    /// "model-Q4_0.gguf is left out: …"
    QString describe() const;
};

/// Quantizations that are of one model, as far as their headers tell.
struct MixSources {
    /// With their weights. Not empty.
    std::vector<CheckpointPtr> models;
    /// The first is the model to mix, whatever the others hold.
    bool isFirstChosen = false;
    /// May be null.
    ImatrixPtr imatrix;
    Dialect runtime = Dialect::Upstream;
    std::vector<LeftOutSource> leftOut;
};

/// Of all its shards that are open, headers included.
uint64_t fileBytesOf(const Checkpoint& model);

/// Reads only headers. Progress is in models.
Result<MixSources> openMixSources(const Storage& storage, const MixInputs& inputs, Job& job);

} // namespace tensorscope
