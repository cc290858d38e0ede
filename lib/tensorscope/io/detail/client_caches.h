#pragma once

#include <tensorscope/io/remote_file.h>

// What the Hub's client and llama.cpp have downloaded. `roots` are `Environment::clientCaches`, and are only read.

namespace tensorscope {

/// A file that has the place and the size of a published one.
struct ClientCopy {
    QString path;
    /// Its program noted the published hash or commit for it, and nothing has written to it since.
    bool isVouchedFor = false;
};

/// Those with their published name come first.
std::vector<ClientCopy> findClientCopies(const QStringList& roots, const Location& file, const SourceInfo& published);

/// Whether the copy can stand in for the published file. A small one is always hashed, and a large one only under
/// `Scrutiny::Always`. A copy that is known to be wrong gives a notice. Progress is in bytes.
Result<bool> isRightCopy(const ClientCopy& copy, const SourceInfo& published, Cache::Scrutiny scrutiny, Cache& verdicts,
                         Job& job);

/// A file of the Hub as a client last saw it.
struct ClientRecord {
    /// Empty in llama.cpp's flat cache.
    QString commit;
    /// Empty where the client noted none.
    std::string hash;
    QString path;
};

std::optional<ClientRecord> recallFromClients(const QStringList& roots, const Location& file);
/// The files that the clients have of a repository's folder.
std::vector<ListedFile> listFromClients(const QStringList& roots, const Location& folder, const std::stop_token& stop);

} // namespace tensorscope
