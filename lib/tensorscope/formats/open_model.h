#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/formats/catalog.h>

#include <variant>

namespace tensorscope {

/// Where an address leads: to one file, or to a list of models.
struct Target {
    /// Set if the address names a repository, a folder or a manifest.
    std::optional<Catalog> catalog;
    /// Fails where the catalog leaves a choice to make.
    Result<CatalogEntry> entry;
};

/// Lists what has to be listed, and reads no model. A manifest's model is named as `manifest.json:ID`.
Result<Target> findTarget(const Storage& storage, const QString& address, const std::stop_token& stop = {});

/// Opens any SOURCE of docs/command-line.md with all its shards, reading only headers.
Result<CheckpointPtr> openModel(const Storage& storage, const QString& address, const std::stop_token& stop = {});
Result<CheckpointPtr> openModel(const Storage& storage, const Location& file, const std::stop_token& stop = {});
/// Opens one file that stands alone.
Result<CheckpointPtr> openModel(const SourcePtr& source, const std::stop_token& stop = {});

constexpr int modelsAtOnce = 6;

/// Opens several models at once, in the order given.
Result<std::vector<CheckpointPtr>> openModels(const Storage& storage, const QStringList& addresses,
                                              const std::stop_token& stop = {});

/// A checkpoint whose weights can be read, with the same tensors in the same order. For a tensor map this reads the
/// headers again, and refuses if they no longer agree with it.
Result<CheckpointPtr> withWeights(const Storage& storage, const CheckpointPtr& checkpoint,
                                  const std::stop_token& stop = {});

} // namespace tensorscope
