#include "support/download_rig.h"

namespace tensorscope::test {

GgufBuilder chunkedModel(int count, uint32_t seed, int firstLayer) {
    GgufBuilder model;
    for (int layer = firstLayer; layer < firstLayer + count; ++layer)
        model.filled("blk." + QByteArray::number(layer) + ".w.weight", {1024, chunkBytes / 4096}, "F32", seed);
    return model;
}

DownloadRig::DownloadRig() {
    hub.put("m.gguf", model);
    // The header is then in the cache, so that only weights are counted.
    must(Sandbox::open("owner/repo"));
    hub.takeCounts();
}

GetRequest DownloadRig::get() const {
    return {.source = "owner/repo", .output = sandbox.path("out/m.gguf")};
}

FetchRequest DownloadRig::fetch(const QString& source) const {
    return {.source = source, .output = sandbox.path("out")};
}

Result<QStringList> DownloadRig::run(const Request& request, Job& job) const {
    return runRequest(Storage(environment), request, options, job);
}

Result<QStringList> DownloadRig::run(const Request& request) const {
    Job job;
    return run(request, job);
}

void DownloadRig::interrupt(const Request& request, int finished) {
    Job job;
    hub.setTamper([&](LoopbackHub::Reply& reply) {
        if (qint64(job.done()) < finished * chunkBytes)
            return;
        reply.becomeRefusal(503);
        job.cancel();
    });
    if (!failedWith(run(request, job), ErrorCode::Cancelled))
        qFatal("the download ended before it could be interrupted");
    hub.setTamper({});
    hub.takeCounts();
}

bool DownloadRig::hasTensorsOf(const QByteArray& source) const {
    const Result<CheckpointPtr> written = Sandbox::open(sandbox.path("out/m.gguf"));
    const CheckpointPtr original = modelOf(source);
    if (!written || !(*written)->problems.empty() || (*written)->tensors.size() != original->tensors.size())
        return false;
    return std::all_of(original->tensors.begin(), original->tensors.end(), [&](const Tensor& tensor) {
        return storedBytesOf(**written, tensor.name) == storedBytesOf(*original, tensor.name);
    });
}

int DownloadRig::takeChunksMoved() {
    return int(hub.takeCounts().bytes / chunkBytes);
}

} // namespace tensorscope::test
