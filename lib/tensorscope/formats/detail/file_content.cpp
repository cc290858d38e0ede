#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/file_content.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/formats/tensor_map.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Far more than a signature, so that one request also brings a small header.
constexpr uint64_t firstReadBytes = 64 << 10;

Result<Json> readJson(PrefixReader& prefix) {
    // A map lists every tensor, so it may be larger than other JSON.
    const bool isMap = startsLikeTensorMap(viewOf(prefix.bytes()));
    const uint64_t mostBytes = isMap ? limits::tensorListBytes : limits::jsonBytes;
    if (prefix.available() > mostBytes)
        return fail(ErrorCode::OverLimit,
                    fillIn(Tr::tr("The file is larger than the limit of %1."), formatBytes(mostBytes)));
    TS_TRY(prefix.grow(prefix.available()));
    prefix.remember(prefix.available());
    return Json::parseLarge(viewOf(prefix.bytes()), isMap ? limits::tensorListValues : limits::jsonValues);
}

Result<FileContent> readByFormat(PrefixReader prefix, Cache* cache, const std::stop_token& stop) {
    if (prefix.bytes().isEmpty())
        TS_TRY(prefix.grow(firstReadBytes));
    TS_ASSIGN(const Signature signature, identify(viewOf(prefix.bytes())));
    if (signature == Signature::Font)
        return fail(ErrorCode::NotAModel, Remedy::EncodeFont, Tr::tr("This is a font, not a font GGUF."));

    FileContent content;
    if (signature == Signature::Json) {
        TS_ASSIGN(content.json, readJson(prefix));
    } else if (signature == Signature::Gguf) {
        TS_ASSIGN(content.shards, readGguf(std::move(prefix), cache, stop));
    } else if (signature == Signature::Pack) {
        TS_ASSIGN(ParsedShard pack, readPack(prefix));
        content.shards.push_back(std::move(pack));
    } else if (signature == Signature::OldImatrix) {
        TS_ASSIGN(ParsedShard imatrix, readOldImatrix(prefix, stop));
        content.shards.push_back(std::move(imatrix));
    } else {
        assert(signature == Signature::Safetensors);
        TS_ASSIGN(ParsedShard shard, readSafetensors(prefix));
        content.shards.push_back(std::move(shard));
    }
    return content;
}

/// Whether wrong bytes could explain the outcome.
bool looksDamaged(const Result<FileContent>& content) {
    if (!content) {
        const ErrorCode code = content.error().code;
        return code == ErrorCode::Damaged || code == ErrorCode::NotAModel || code == ErrorCode::OverLimit ||
               code == ErrorCode::Unsupported;
    }
    const auto isCutOff = [](const ParsedShard& parsed) { return !parsed.complete; };
    return std::any_of(content->shards.begin(), content->shards.end(), isCutOff);
}

/// What the way to a file means for its model. `whole` is all its parts as one.
std::vector<Problem> accessProblems(const FileParts& parts, const ByteSource& whole) {
    std::vector<Problem> problems;
    if (!parts.missing.isEmpty()) {
        const QString pattern = Tr::tr("The part %1 is missing, so nothing from there on can be read.");
        problems.push_back(Problem::of(ProblemKind::PartMissing, fillIn(pattern, printable(parts.missing))));
    } else if (parts.sources.size() > 1) {
        const QString pattern =
            Tr::tr("The file is split into %1 parts. Join them with cat before loading it in llama.cpp.");
        problems.push_back(Problem::of(ProblemKind::SplitIntoParts, fillIn(pattern, parts.sources.size())));
    }
    if (whole.info().hasUnfinishedEdit) {
        const QString pattern = Tr::tr("An edit of %1 was interrupted, so other programs may not load it. "
                                       "This shows it with the header that was saved before.");
        problems.push_back(Problem::of(ProblemKind::UnfinishedEdit, fillIn(pattern, printable(whole.info().fileName))));
    }
    if (whole.info().offline) {
        const QString message = Tr::tr("Offline: this is the model as it was last seen, from the cache.");
        problems.push_back(Problem::of(ProblemKind::Offline, message));
    }
    if (const QString& path = parts.sources.front()->info().borrowedPath; !path.isEmpty()) {
        const QString pattern = Tr::tr("This is read from the copy that another program has downloaded: %1");
        problems.push_back(Problem::of(ProblemKind::BorrowedCopy, fillIn(pattern, printable(path))));
    }
    if (whole.ignoresRanges()) {
        const QString message =
            Tr::tr("The server ignores Range requests. Headers can be read, but single tensors only from small files.");
        problems.push_back(Problem::of(ProblemKind::RangesIgnored, message));
    }
    return problems;
}

} // namespace

Result<FileContent> readContent(const SourcePtr& source, Cache* cache, const std::stop_token& stop) {
    PrefixReader prefix(source, /*start=*/0, cache, stop);
    Result<FileContent> content = readByFormat(prefix, cache, stop);
    if (!looksDamaged(content))
        return content;
    // The cache may have kept a server's wrong answer. Only the server can tell whether the file itself is damaged.
    const bool canAskServer = prefix.forgetCached();
    if (!canAskServer)
        return content;
    return readByFormat(std::move(prefix), cache, stop);
}

Result<FileContent> readParts(const Storage& storage, const FileParts& parts, const std::stop_token& stop) {
    assert(!parts.sources.empty());
    const SourcePtr source = parts.sources.size() == 1 ? parts.sources.front() : joinedSource(parts.sources);
    TS_ASSIGN(FileContent content, within(source->info().address, readContent(source, &storage.cache(), stop)));
    if (content.shards.empty())
        return content;
    for (Problem& problem : accessProblems(parts, *source))
        content.shards.front().problems.push_back(std::move(problem));
    return content;
}

} // namespace tensorscope
