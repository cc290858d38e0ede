#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/io/paths.h>

#include <QDir>

#include <set>

namespace tensorscope {

namespace {

Failure tooManyShards() {
    return fail(ErrorCode::OverLimit, fillIn(Tr::tr("A model may have 1 to %1 shards; this is past the limit."),
                                             formatCount(limits::shards)));
}

/// An index comes from a stranger, and must not lead to any file that it likes.
bool mayNameShard(const QString& name) {
    return !name.isEmpty() && !name.contains('\\') && staysInFolder(name);
}

} // namespace

Location pinnedLike(Location location, const ByteSource& opened) {
    if (location.kind == Location::Kind::Hub && !opened.info().commit.isEmpty())
        location.revision = opened.info().commit;
    return location;
}

Result<std::vector<Location>> shardLocations(const Location& location) {
    const auto name = NumberedName::parse(location.fileName());
    if (!name || name->scheme != NumberedName::Scheme::Shards)
        return std::vector{location};
    if (name->count > limits::shards)
        return tooManyShards();
    std::vector<Location> shards;
    for (uint32_t number = 1; number <= name->count; ++number)
        shards.push_back(location.sibling(name->nameOf(number)));
    return shards;
}

Result<std::vector<Location>> indexedLocations(const Json& index, const Location& location) {
    // A hundred thousand tensors name the same few files.
    std::set<std::string_view> spellings;
    for (const auto& [tensor, file] : index["weight_map"].members())
        spellings.insert(file.string());
    std::set<QString> names;
    for (const std::string_view spelling : spellings)
        names.insert(QDir::cleanPath(fromUtf8(spelling).trimmed()));
    if (names.empty() || names.size() > limits::shards)
        return tooManyShards();
    // "model-10-of-12" comes after "model-9-of-12".
    QStringList ordered(names.begin(), names.end());
    std::stable_sort(ordered.begin(), ordered.end(), [](const QString& a, const QString& b) {
        const auto rank = [](const QString& name) {
            const std::optional<NumberedName> numbered = NumberedName::parseShard(name);
            return numbered ? std::pair(numbered->before, numbered->number) : std::pair(name, 0U);
        };
        return rank(a) < rank(b);
    });
    std::vector<Location> shards;
    for (const QString& name : std::as_const(ordered)) {
        if (!mayNameShard(name)) {
            const QString pattern =
                Tr::tr("The index names the file \"%1\", which is outside its own folder. It was not read.");
            return fail(ErrorCode::Damaged, fillIn(pattern, printable(name)));
        }
        shards.push_back(location.sibling(name));
    }
    return shards;
}

Result<FileParts> openParts(const Storage& storage, const Location& location, const std::stop_token& stop) {
    TS_ASSIGN(const SourcePtr named, storage.open(location, stop));
    const auto name = NumberedName::parse(location.fileName());
    if (!name || name->scheme == NumberedName::Scheme::Shards)
        return FileParts{.sources = {named}};

    FileParts parts;
    // Lettered parts have no count: all that is known is that they reach as far as the named one.
    const uint32_t known = std::max(name->count, name->number);
    const uint64_t mostParts = name->count > 0 ? name->count : limits::parts;
    for (uint32_t number = 1; number <= mostParts; ++number) {
        if (number == name->number) {
            parts.sources.push_back(named);
            continue;
        }
        const Location sibling = location.sibling(name->nameOf(number));
        const Result<SourcePtr> part = storage.open(pinnedLike(sibling, *named), stop);
        if (part) {
            parts.sources.push_back(*part);
            continue;
        }
        // Lettered parts end where one is not there, which the cache and some servers tell in other words.
        const bool isPastTheLast = number > known && (named->info().offline || part.error().code == ErrorCode::Denied);
        if (part.error().code != ErrorCode::NotFound && !isPastTheLast)
            return Failure(part.error());
        if (number <= known)
            parts.missing = name->nameOf(number);
        break;
    }
    if (parts.sources.empty())
        return fail(ErrorCode::NotFound,
                    fillIn(Tr::tr("The first part, %1, is missing. It holds the header; put it beside this one."),
                           parts.missing),
                    location.address());
    return parts;
}

} // namespace tensorscope
