#include "support/mend_rig.h"

#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/file_names.h>

#include <QDir>

namespace tensorscope::test {

MendRig::MendRig(const ChatModel& chat, int shards) : model(chat) {
    build(shards);
    for (const auto& [name, content] : published)
        hub.put(name, content);
}

void MendRig::build(int shards) {
    published.clear();
    const QByteArrayList files = model.shards(shards);
    for (int i = 0; i < shards; ++i)
        published[shards == 1 ? "m.gguf" : shardFileName("m", i + 1, shards)] = files[i];
}

void MendRig::download() {
    if (Sandbox::run({"fetch", "owner/repo", "-o", sandbox.path("out")}).status != 0)
        qFatal("the download failed");
}

void MendRig::copy() {
    for (const auto& [name, content] : published)
        sandbox.write("out/" + name, content);
}

void MendRig::upload(int shards) {
    const std::map<QString, QByteArray> before = published;
    build(shards);
    for (const auto& [name, content] : before)
        if (!published.contains(name))
            hub.remove(name);
    for (const auto& [name, content] : published)
        hub.replaceAfter(0, name, content);
}

QString MendRig::cacheAsHubClient() const {
    const QString folder = "hub/models--owner--repo";
    const QString blob = "blobs/" + QString::fromStdString(hashOf(published.at("m.gguf")));
    const QString snapshot = sandbox.path(folder + "/snapshots/" + LoopbackHub::firstCommit);
    sandbox.write(folder + '/' + blob, published.at("m.gguf"));
    sandbox.write(folder + "/refs/main", LoopbackHub::firstCommit);
    sandbox.link("../../" + blob, snapshot + "/m.gguf");
    return snapshot + "/m.gguf";
}

void MendRig::flipBit(const QString& name, qint64 offset) const {
    sandbox.overwrite(name, offset, QByteArray(1, char(sandbox.read(name).at(offset) ^ 1)));
}

qint64 MendRig::size() const {
    qint64 bytes = 0;
    for (const auto& [name, content] : published)
        bytes += content.size();
    return bytes;
}

bool MendRig::isRight() const {
    return std::all_of(published.begin(), published.end(),
                       [&](const auto& file) { return sandbox.read("out/" + file.first) == file.second; });
}

CommandResult MendRig::run(const QString& command, const QStringList& more) {
    hub.takeCounts();
    CommandResult result = Sandbox::run(QStringList{command, path(), "--json"} + more);
    moved = hub.takeCounts().bytes;
    return result;
}

std::string hashOf(const QByteArray& bytes) {
    return Sha256::of(viewOf(bytes));
}

uint64_t nodeOf(const QString& path) {
    return platform::factsOf(path).value_or(platform::FileFacts()).node.second;
}

} // namespace tensorscope::test
