#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/mending/detail/provenance.h>

namespace tensorscope {

bool hasProblem(const Checkpoint& model, std::initializer_list<ProblemKind> kinds);

/// One file of a local model, however damaged.
struct ModelFile {
    Provenance provenance;
    /// Null if it is missing.
    SourcePtr source;
    /// Null if it has none that can be read.
    CheckpointPtr header;

    const QString& path() const { return provenance.path; }

    /// Whether its tensors can be trusted to lie where it says.
    bool hasSoundHeader() const;
    /// It is cut short, or is no model although its name says so.
    bool isVisiblyBroken() const;

    /// Why it looks changed on purpose, as a sentence; empty if it does not. `published` may be null.
    QString describeEdit(const Checkpoint* published = nullptr) const;
};

using ModelFilePtr = std::shared_ptr<const ModelFile>;

Result<ModelFilePtr> openModelFile(const Storage& storage, const QString& path, const std::stop_token& stop);

/// The files that belong together by their names, of which some may be missing.
struct LocalFiles {
    /// The one that was named.
    ModelFilePtr named;
    /// In order, and with the named one.
    std::vector<ModelFilePtr> all;

    /// The address of one of their published counterparts. Empty if none is known.
    QString source() const;
};

/// `address` is a file, any shard or part, or a folder with one model.
Result<LocalFiles> findLocalFiles(const Storage& storage, const QString& address, const std::stop_token& stop);

/// Null for a file that is no model, or whose header is damaged. Fails only if the file cannot be read.
Result<CheckpointPtr> readHeaderIfAny(const SourcePtr& file, const std::stop_token& stop);
/// Of all that comes before the tensors' data.
Result<uint64_t> headerChecksumOf(const ByteSource& file, uint64_t dataStart);

} // namespace tensorscope
