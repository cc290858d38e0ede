#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/planning/memory/launch.h>

namespace tensorscope {

/// The models that one run of llama.cpp loads.
struct Workload {
    MemoryModelPtr model;
    /// These two may be null.
    CheckpointPtr projector;
    MemoryModelPtr draft;
    /// About what the launch names and could not be opened, and so is not counted.
    QStringList warnings;
};

/// Refuses any other kind of file.
Status checkProjector(const Checkpoint& projector);

/// Reads the headers of what `launch` loads beside `model`, and applies its overrides. Blocks only if it names some.
Result<Workload> openWorkload(const Storage& storage, const CheckpointPtr& model, const Launch& launch,
                              const std::stop_token& stop = {});

/// The whole command, quoted for that shell: the program, the models and all flags. The pasted model file stays if it
/// has the model's name. No link that is written for a model has a password or a signature.
QString commandOf(const Workload& workload, const Launch& launch, const QUrl& endpoint, Shell shell);

} // namespace tensorscope
