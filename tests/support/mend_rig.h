#pragma once

#include "support/chat_model.h"
#include "support/loopback_hub.h"
#include "support/sandbox.h"

namespace tensorscope::test {

/// A Hub whose repository `owner/repo` publishes a model, and a sandbox with the folder `out` for the user's copy.
class MendRig {
public:
    static inline const QString firstName = "out/m.gguf";

    /// In so many shards. One is `m.gguf`.
    explicit MendRig(const ChatModel& chat = {}, int shards = 1);

    ChatModel model;
    /// What main has, by name.
    std::map<QString, QByteArray> published;
    LoopbackHub hub;
    Sandbox sandbox{hub.url()};

    /// As our own download, with its records.
    void download();
    /// As another program's, without any.
    void copy();
    /// Main moves to a commit with `model` as it is now.
    void upload(int shards = 1);
    /// Puts `m.gguf` as it is published now into the Hub client's cache. Returns its name in the snapshot.
    QString cacheAsHubClient() const;
    void flipBit(const QString& name, qint64 offset) const;

    /// Of the first published file's copy.
    QString path() const { return sandbox.path("out/" + published.begin()->first); }

    /// Of all published files.
    qint64 size() const;
    /// Whether the copy is byte for byte as published.
    bool isRight() const;

    /// With `--json`, on the copy. `moved` is then what the Hub has sent for it.
    CommandResult run(const QString& command, const QStringList& more = {});
    qint64 moved = 0;

private:
    void build(int shards);
};

const QStringList fromHub = {"--from", "owner/repo"};

std::string hashOf(const QByteArray& bytes);
/// Changes when another file takes the name.
uint64_t nodeOf(const QString& path);

} // namespace tensorscope::test
