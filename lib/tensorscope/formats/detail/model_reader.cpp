#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/file_content.h>
#include <tensorscope/formats/detail/model_reader.h>
#include <tensorscope/formats/detail/ollama_store.h>
#include <tensorscope/formats/detail/safetensors_index.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/formats/tensor_map.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Reads a file that has to be a shard, so JSON in its place is an error.
Result<FileContent> readShardFile(const Storage& storage, const Location& location, const FileParts& opened,
                                  const std::stop_token& stop) {
    const ByteSource& anchor = *opened.sources.front();
    const bool isOpen = location.address() == anchor.info().address;
    TS_ASSIGN(const FileParts parts, isOpen ? opened : openParts(storage, pinnedLike(location, anchor), stop));
    TS_ASSIGN(FileContent content, readParts(storage, parts, stop));
    if (content.json)
        return within(location.address(), Result<FileContent>(unrecognizedJson(*content.json)));
    return content;
}

/// What is wrong with one file is a problem of the model. What is wrong with the connection is not.
bool isFaultOfFile(const Error& error) {
    return error.code == ErrorCode::NotFound || error.code == ErrorCode::NotAModel || error.code == ErrorCode::Damaged;
}

/// `files` has the outcome of reading each of `locations`. The shards are moved out of it.
Result<Checkpoint> assembleSet(std::vector<Result<FileContent>>& files, const std::vector<Location>& locations) {
    assert(!files.empty() && files.size() == locations.size());
    std::vector<ParsedShard> shards;
    std::vector<Problem> unreadable;
    QStringList absentNames;
    uint64_t tensors = 0;
    for (uint32_t i = 0; i < files.size(); ++i) {
        if (!files[i]) {
            if (files[i].error().code == ErrorCode::NotFound)
                absentNames << printable(locations[i].fileName());
            else
                unreadable.push_back(Problem::of(ProblemKind::ShardUnreadable, files[i].error().describe()));
            continue;
        }
        std::vector<ParsedShard>& inFile = files[i]->shards;
        assert(!inFile.empty());
        for (ParsedShard& parsed : inFile)
            parsed.shard.address = locations[i].address();
        // Shards that were joined with `cat` may have kept the name of one of them.
        const bool holdsWholeSet = files.size() == 1 || inFile.size() == files.size();
        if (holdsWholeSet)
            return assembleAlone(std::move(inFile));

        ParsedShard& parsed = inFile.front();
        parsed.shard.number = i + 1;
        tensors += parsed.tensors.size();
        shards.push_back(std::move(parsed));
    }
    if (shards.empty())
        return Failure(files.front().error());
    if (tensors > limits::tensors)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The header claims %1 tensors; the limit is %2."),
                                                 formatCount(tensors), formatCount(limits::tensors)));
    Checkpoint checkpoint = assemble(std::move(shards), files.size(), absentNames);
    checkpoint.problems.insert(checkpoint.problems.end(), unreadable.begin(), unreadable.end());
    return checkpoint;
}

void compareWithIndex(Checkpoint& checkpoint, const Json& index) {
    const TensorLookup lookup(checkpoint);
    QStringList absent;
    for (const auto& [name, file] : index["weight_map"].members())
        if (!lookup.find(name))
            absent << printable(name);
    if (!checkpoint.complete || absent.isEmpty())
        return;
    const QString message = fillIn(Tr::tr("The index lists tensors that no shard holds: %1."), formatSome(absent));
    checkpoint.problems.push_back(Problem::of(ProblemKind::IndexMismatch, message));
}

Result<Checkpoint> readFiles(const Storage& storage, const ModelFiles& files, const FileParts& opened,
                             const std::stop_token& stop) {
    TS_ASSIGN(Checkpoint checkpoint, readShardSet(storage, files.shards, opened, stop));
    compareWithIndex(checkpoint, files.indexContent);
    checkpoint.problems.insert(checkpoint.problems.end(), files.problems.begin(), files.problems.end());
    return checkpoint;
}

/// Follows a JSON file to the model that it describes.
Result<Checkpoint> readDescribedModel(const Storage& storage, const Json& json, const Location& file,
                                      const FileParts& opened, const std::stop_token& stop) {
    if (looksLikeTensorMap(json))
        return readTensorMap(json);
    if (json["models"].as<Json::Array>())
        return fail(ErrorCode::Ambiguous,
                    Tr::tr("This is a pack manifest. Name one of its models by adding :ID to the address."));
    if (isOllamaManifest(json)) {
        TS_ASSIGN(std::vector<Location> blobs, blobsOfManifest(file));
        return readFiles(storage, {.shards = std::move(blobs)}, opened, stop);
    }
    if (!isIndex(json))
        return unrecognizedJson(json);
    TS_ASSIGN(const ModelFiles files, filesOfIndex(storage, file, json, *opened.sources.front(), stop));
    return readFiles(storage, files, opened, stop);
}

} // namespace

Checkpoint assembleAlone(std::vector<ParsedShard> shards) {
    uint64_t count = 1;
    for (ParsedShard& parsed : shards) {
        const uint64_t claimedCount = findUnsigned(parsed.metadata, "split.count").value_or(1);
        if (claimedCount > 1) {
            // The key counts from 0, and shards from 1.
            const uint64_t claimedIndex = findUnsigned(parsed.metadata, "split.no").value_or(0);
            parsed.shard.number = std::min(claimedIndex, limits::shards - 1) + 1;
        }
        count = std::max<uint64_t>({count, std::min(claimedCount, limits::shards), parsed.shard.number});
    }
    return assemble(std::move(shards), count);
}

Result<Checkpoint> readShardSet(const Storage& storage, const std::vector<Location>& locations, const FileParts& opened,
                                const std::stop_token& stop) {
    std::vector<Result<FileContent>> files(locations.size());
    const auto readShard = [&](size_t i, const std::stop_token& halt) -> Status {
        files[i] = readShardFile(storage, locations[i], opened, halt);
        if (files[i] || isFaultOfFile(files[i].error()))
            return {};
        return Failure(files[i].error());
    };
    const bool isRemote = opened.sources.front()->info().remote;
    TS_TRY(parallelFor(locations.size(), isRemote ? parallelOpens : 1, stop, readShard));
    return assembleSet(files, locations);
}

Result<Checkpoint> readModel(const Storage& storage, const Location& file, const FileParts& opened,
                             const std::stop_token& stop) {
    TS_ASSIGN(const ModelFiles files, findModelFiles(storage, file, opened.sources.front(), stop));
    if (files.shards.size() > 1 || files.index || !files.problems.empty())
        return readFiles(storage, files, opened, stop);
    TS_ASSIGN(FileContent content, readParts(storage, opened, stop));
    if (content.json)
        return readDescribedModel(storage, *content.json, file, opened, stop);
    std::vector<Result<FileContent>> contents;
    contents.emplace_back(std::move(content));
    return assembleSet(contents, {file});
}

QString fallbackNameOf(const Location& file) {
    QString stem = modelStem(file.fileName());
    if (const QString name = ollamaNameOf(file); !name.isEmpty())
        return name;
    if (stem != "model")
        return stem;
    // "model.safetensors" tells nothing, so its repository or folder names it.
    if (file.kind == Location::Kind::Hub)
        return file.repository.section('/', -1);
    return file.address().section('/', -2, -2);
}

} // namespace tensorscope
