#pragma once

#include <tensorscope/formats/catalog.h>

// Ollama keeps files as "blobs/sha256-HASH". A manifest at "manifests/HOST/OWNER/MODEL/TAG", or in "manifests-v2",
// lists a model's blobs as its layers.

namespace tensorscope {

struct OllamaModel {
    /// As Ollama shows it: "llama3:8b". The model's projector, draft and adapter have the same.
    QString name;
    EntryKind kind = EntryKind::Model;
    /// What opens it: its first blob, or the manifest of a model with a blob for each tensor.
    QString path;
    /// In order, also those that are missing.
    QStringList blobs;
};

/// The stores that this user may have. They need not exist.
QStringList ollamaFolders();
/// Those of which any blob is there.
std::vector<OllamaModel> ollamaModelsIn(const QString& root, const std::stop_token& stop);
/// The path of the model with that name in any store. Empty if there is none.
QString findOllamaModel(const QString& name, const std::stop_token& stop);

/// If `file` is a blob that holds one shard of several, all of them. Else empty.
std::vector<Location> blobsOfSplitModel(const Location& file, const std::stop_token& stop);
/// The name of the model that a blob or a manifest belongs to. Empty for any other file.
QString ollamaNameOf(const Location& file);

bool isOllamaManifest(const Json& json);
/// The blobs of the model that a manifest in a store describes.
Result<std::vector<Location>> blobsOfManifest(const Location& manifest);

} // namespace tensorscope
