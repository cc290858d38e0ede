#include <tensorscope/formats/file_names.h>
#include <tensorscope/mending/detail/objections.h>
#include <tensorscope/model/model_kind.h>

#include <QFileInfo>

#include <bit>

namespace tensorscope {

namespace {

bool wasDownloadedAsPublished(const FileWork& file) {
    const std::string& downloaded = file.local().provenance.hash;
    return !downloaded.empty() && downloaded == file.pair.hash();
}

/// A file of another name or architecture, of which little would be left.
bool looksLikeAnotherModel(const Storage& storage, const FileWork& file) {
    const ModelFile& local = file.local();
    if (file.pair.isFromSamePlace(storage) || wasDownloadedAsPublished(file))
        return false;
    ByteRanges kept;
    for (const Patchwork::Patch& patch : file.salvage.guess.patches())
        if (patch.source == local.source)
            kept.add(patch.range);
    if (kept.without(file.salvage.wanted).bytes() >= local.source->size() / 2)
        return false;
    const bool hasOtherName = modelStem(local.path()) != modelStem(file.pair.location().fileName());
    return hasOtherName || (local.header && file.header && !haveSameArchitecture(*local.header, *file.header));
}

/// One flipped bit is more likely an accident, unless it is in the value that people most often correct.
bool looksTyped(const MetadataChange& change) {
    if (!change.a || !change.b || change.a->type() == ValueType::Array || change.a->type() != change.b->type())
        return false;
    const std::string_view ours = change.a->encoded();
    const std::string_view theirs = change.b->encoded();
    if (isSpecialTokenKey(change.key) || ours.size() != theirs.size())
        return true;
    int flippedBits = 0;
    for (size_t i = 0; i < ours.size(); ++i)
        flippedBits += std::popcount(uint8_t(ours[i] ^ theirs[i]));
    return flippedBits > 1;
}

/// For a download that another program has changed without changing its size. Empty if it looks merely damaged.
QString describeForeignEdit(const FileWork& file) {
    const ModelFile& local = file.local();
    if (!wasDownloadedAsPublished(file) || !local.hasSoundHeader())
        return {};
    const QString name = printable(QFileInfo(local.path()).fileName());
    if (losesMostWeights(file))
        return fillIn(Tr::tr("Most weights of %1 have changed since it was downloaded, which is no usual damage."),
                      name);
    if (!file.header)
        return {};
    for (const MetadataChange& change : metadataChanges(*local.header, *file.header))
        if (looksTyped(change))
            return fillIn(Tr::tr("%1 of %2 looks edited since it was downloaded."), change.key, name);
    return {};
}

/// Empty if there is no reason.
QString reasonToKeep(const Storage& storage, const FileWork& file) {
    const ModelFile& local = file.local();
    const QString published = printable(file.pair.location().fileName());
    if (!file.pair.wasNamed)
        return Tr::tr("This file is not one of those that were named. A repair would replace it.");
    const bool isFromDisk = file.pair.location().kind == Location::Kind::Path;
    if (isFromDisk && !local.provenance.hash.empty() && !wasDownloadedAsPublished(file))
        return fillIn(
            Tr::tr("%1 does not have the hash that this file was downloaded with, so it may be the damaged one."),
            published);
    if (file.keepsHeader)
        return {};
    for (const QString& edit : {local.describeEdit(file.header.get()), describeForeignEdit(file)})
        if (!edit.isEmpty())
            return edit + ' ' + Tr::tr("A repair would revert that.");
    if (looksLikeAnotherModel(storage, file))
        return fillIn(Tr::tr("This does not look like a copy of %1. A repair would replace it."), published);
    return {};
}

} // namespace

bool losesMostWeights(const FileWork& file) {
    const ModelFile& local = file.local();
    if (!local.source || local.source->size() != file.size() || file.salvage.wanted.bytes() <= file.size() / 2)
        return false;
    // An interrupted download of another program has the full size, and zeros where it did not get to.
    constexpr uint64_t samples = 8;
    constexpr uint64_t sampleBytes = 256;
    const std::vector<ByteRange> pieces = file.salvage.wanted.list(std::max(sampleBytes, file.size() / samples));
    const auto holdsValues = [&](const ByteRange& piece) {
        const uint64_t length = std::min(sampleBytes, piece.length);
        const QByteArray bytes =
            local.source->readBytes(piece.offset + (piece.length - length) / 2, length, {}).value_or("");
        return bytes.count('\0') < bytes.size();
    };
    return 2 * std::count_if(pieces.begin(), pieces.end(), holdsValues) > std::ssize(pieces);
}

std::optional<Error> objectionTo(const Storage& storage, const FileWork& file) {
    if (file.isDone || !QFileInfo::exists(file.destination.file))
        return std::nullopt;
    const auto objection = [&](Remedy remedy, const QString& message) {
        return Error{.code = ErrorCode::Exists, .message = message, .source = file.destination.path, .remedy = remedy};
    };
    if (file.destination.file != resolvedPath(file.local().path())) {
        // A blob's name says what belongs there.
        if (!file.destination.link.isEmpty())
            return std::nullopt;
        return objection(Remedy::Replace, Tr::tr("The output already exists."));
    }
    const QString reason = reasonToKeep(storage, file);
    if (reason.isEmpty())
        return std::nullopt;
    const bool hasOnlyOwnHeader = file.canKeepHeader() && file.pair.wasNamed && !losesMostWeights(file);
    return objection(hasOnlyOwnHeader ? Remedy::KeepEdits : Remedy::AllowRevert, reason);
}

} // namespace tensorscope
