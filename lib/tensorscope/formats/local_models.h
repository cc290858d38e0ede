#pragma once

#include <tensorscope/formats/catalog.h>

namespace tensorscope {

struct LocalModel {
    /// "owner/repo:QUANT", an Ollama model name, or a path below the folder.
    QString name;
    QString path;
    EntryKind kind = EntryKind::Model;
    uint64_t bytes = 0;
    size_t files = 1;
    /// The shards that belong to it and are not there.
    size_t missingFiles = 0;

    /// The name, which also says if the model is incomplete.
    QString title() const;
};

struct ModelStore {
    enum class Layout { HubCache, Folder, Ollama };

    QString owner;
    QString folder;
    Layout layout;
};

/// Where the Hub client, llama.cpp, LM Studio and Ollama keep models on this system, then `extraFolders`.
std::vector<ModelStore> modelStores(const QStringList& extraFolders);
/// Only reads, and skips whatever it cannot. Sorted by name.
std::vector<LocalModel> scanStore(const ModelStore& store, const std::stop_token& stop);

} // namespace tensorscope
