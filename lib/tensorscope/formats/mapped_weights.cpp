// From a tensor map back to the files that hold its weights.
#include <tensorscope/formats/detail/model_reader.h>
#include <tensorscope/formats/open_model.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Shards that were joined into one file give that file once.
Result<std::vector<Location>> filesOf(const Storage& storage, const Checkpoint& map) {
    std::vector<Location> files;
    for (const Shard& shard : map.shards) {
        TS_ASSIGN(const Location location, storage.locate(shard.address));
        if (files.empty() || files.back().address() != location.address())
            files.push_back(location);
    }
    return files;
}

Status checkUnchanged(const Checkpoint& map, const Checkpoint& live) {
    const auto isSame = [&](const Tensor& mapped, const Tensor& found) {
        // A map is JSON, which cannot keep bytes that are not UTF-8.
        const bool hasSameName = fromUtf8(mapped.name) == fromUtf8(found.name);
        // The release that made the map may not have known the type.
        const bool hasSameType =
            mapped.typeName() == found.typeName() || (!mapped.type && mapped.typeId == found.typeId);
        return hasSameName && mapped.dims == found.dims && hasSameType && mapped.shard == found.shard &&
               map.fileOffset(mapped) == live.fileOffset(found);
    };
    const auto [mapped, found] =
        std::mismatch(map.tensors.begin(), map.tensors.end(), live.tensors.begin(), live.tensors.end(), isSame);
    if (mapped == map.tensors.end() && found == live.tensors.end())
        return {};

    const Tensor& differing = mapped != map.tensors.end() ? *mapped : *found;
    const QString pattern = Tr::tr("The model has changed since this tensor map was made: %1 differs. "
                                   "Open the model itself, or make a new map.");
    return fail(ErrorCode::SourceChanged, fillIn(pattern, differing.name), map.address);
}

} // namespace

Result<CheckpointPtr> withWeights(const Storage& storage, const CheckpointPtr& checkpoint,
                                  const std::stop_token& stop) {
    if (!checkpoint->isMap)
        return checkpoint;
    TS_ASSIGN(const std::vector<Location> files, filesOf(storage, *checkpoint));
    assert(!files.empty());
    const auto inputs = std::make_shared<InputFiles>(checkpoint->inputs);
    const Storage recording = storage.recordingTo(inputs);
    TS_ASSIGN(const FileParts opened, openParts(recording, files.front(), stop));
    TS_ASSIGN(Checkpoint live, readShardSet(recording, files, opened, stop));
    TS_TRY(checkUnchanged(*checkpoint, live));

    live.address = files.front().address();
    live.pinnedAddress = pinnedLike(files.front(), *opened.sources.front()).address();
    live.fallbackName = checkpoint->fallbackName;
    live.inputs = inputs->paths();
    return std::make_shared<const Checkpoint>(std::move(live));
}

} // namespace tensorscope
