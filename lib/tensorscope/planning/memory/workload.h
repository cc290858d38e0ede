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

/// The whole command: the program, the models and all flags. It holds no link with a password or a signature.
QStringList commandOf(const Workload& workload, const Launch& launch, const QUrl& endpoint);

} // namespace tensorscope
