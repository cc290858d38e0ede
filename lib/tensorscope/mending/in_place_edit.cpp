#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/core/checksum.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/header_backup.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/mending/detail/local_model.h>
#include <tensorscope/mending/in_place_edit.h>
#include <tensorscope/model/experts.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/metadata_edits.h>

#include <QFileInfo>

#include <cassert>

namespace tensorscope {

namespace {

struct NewHeader {
    InPlaceEdit edit;
    /// Up to the data, or to the end of a file that has none.
    QByteArray bytes;
    /// The file as it was read.
    SourcePtr file;
};

Failure needsCopy(const QString& message, const QString& source) {
    return fail(ErrorCode::Unsupported, Remedy::SaveCopy, message, source);
}

Status checkFormat(const Checkpoint& model) {
    if (model.format != Format::Gguf)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("Only GGUF metadata can be edited. Export the tensors to GGUF first."), model.address);
    if (model.shards.front().number != 1 || hasProblem(model, {ProblemKind::HeaderDamaged}))
        return fail(
            ErrorCode::Damaged,
            Tr::tr("A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
            model.address);
    if (model.isMap || hasProblem(model, {ProblemKind::BigEndian, ProblemKind::OldVersion, ProblemKind::ShardsJoined}))
        return needsCopy(Tr::tr("Only a plain little-endian GGUF of version 2 or 3 can be edited in place."),
                         model.address);
    return {};
}

Status checkIsUsersOwn(const Storage& storage, const QString& path) {
    const Keeper keeper = provenanceOf(storage, path).keeper;
    if (keeper != Keeper::User)
        return needsCopy(fillIn(Tr::tr("This file belongs to %1, which relies on its content."), keeperTitle(keeper)),
                         path);
    if (platform::factsOf(path).value_or(platform::FileFacts()).names > 1)
        return needsCopy(Tr::tr("This file has other names (hard links), which would change with it."), path);
    if (!QFileInfo(path).isWritable())
        return needsCopy(Tr::tr("This file is read-only."), path);
    return {};
}

/// llama.cpp finds the data by rounding the header's end up, so the header must end within one alignment of it.
std::optional<MetadataEntry> paddingFor(uint64_t spareBytes) {
    const MetadataEntry emptyText{.key = std::string(paddingKey), .value = Value::ofString("")};
    if (spareBytes >= keyEntryBytes(emptyText))
        return MetadataEntry{emptyText.key, Value::ofString(std::string(spareBytes - keyEntryBytes(emptyText), ' '))};
    // With a value of one byte the entry has 32, which is the usual alignment.
    MetadataEntry oneByte{.key = emptyText.key, .value = Value::ofNumber(ValueType::UInt8, uint8_t(0))};
    if (spareBytes >= keyEntryBytes(oneByte))
        return oneByte;
    return std::nullopt;
}

Status checkExpertRecords(const Checkpoint& edited) {
    const ExpertRecords experts(edited);
    for (const Tensor& tensor : edited.tensors)
        TS_TRY(experts.of(tensor));
    return {};
}

Result<NewHeader> layOutHeader(const Checkpoint& model, Checkpoint edited) {
    const Shard& first = model.shards.front();
    std::erase_if(edited.tensors, [](const Tensor& tensor) { return tensor.shard != 0; });
    std::erase_if(edited.metadata, [](const MetadataEntry& entry) { return entry.key == paddingKey; });
    if (alignmentOf(edited.metadata) != first.alignment)
        return needsCopy(Tr::tr("Another alignment moves every tensor, so it cannot be set in place."), first.address);

    QByteArray header = encodeGgufHeader(edited.metadata, edited.tensors);
    if (uint64_t(header.size()) > first.dataStart) {
        const QString pattern = Tr::tr("The new header is %Ln byte(s) longer than the room before the tensors.",
                                       nullptr, pluralCount(header.size() - first.dataStart));
        return fail(ErrorCode::OverLimit, Remedy::SaveCopy, pattern, first.address);
    }
    const uint64_t spareBytes = first.dataStart - header.size();
    if (spareBytes >= first.alignment) {
        const std::optional<MetadataEntry> padding = paddingFor(spareBytes);
        if (!padding)
            return needsCopy(Tr::tr("The new header leaves a gap that is too small to pad."), first.address);
        edited.metadata.push_back(*padding);
        header = encodeGgufHeader(edited.metadata, edited.tensors);
    }
    assert(alignUp(header.size(), first.alignment) == first.dataStart);

    // A file without tensors may lack its last padding, and so may one that is cut short.
    const uint64_t room = std::min(first.dataStart, first.source->size());
    if (uint64_t(header.size()) > room)
        return needsCopy(Tr::tr("The file ends before the new header would."), first.address);
    return NewHeader{.edit = {.path = first.address, .headerBytes = room, .spareBytes = spareBytes},
                     .bytes = header.leftJustified(qsizetype(room), '\0'),
                     .file = first.source};
}

Result<NewHeader> makeHeader(const Storage& storage, const QString& source, const std::vector<MetadataEdit>& edits,
                             const std::stop_token& stop) {
    TS_ASSIGN(const Location location, storage.locate(source));
    if (location.kind != Location::Kind::Path)
        return needsCopy(Tr::tr("Only a file on this disk can be edited in place."), location.address());
    TS_ASSIGN(const CheckpointPtr model, openModel(storage, source, stop));
    TS_TRY(checkFormat(*model));
    const QString& path = model->shards.front().address;
    const std::optional<NumberedName> name = NumberedName::parse(QFileInfo(path).fileName());
    if (name && name->scheme != NumberedName::Scheme::Shards)
        return needsCopy(Tr::tr("Only a plain little-endian GGUF of version 2 or 3 can be edited in place."), path);
    TS_TRY(checkIsUsersOwn(storage, path));

    Checkpoint edited = *model;
    TS_ASSIGN(edited.metadata, editedMetadataOf(*model, edits));
    TS_TRY(checkExpertRecords(edited));
    const QStringList warnings = newFaults(*model, edited.metadata);
    TS_ASSIGN(NewHeader header, layOutHeader(*model, std::move(edited)));
    header.edit.warnings = warnings;
    header.edit.undoesInterrupted = header.file->info().hasUnfinishedEdit;
    return header;
}

/// So that a repair knows the change from damage.
void recordEdit(const Storage& storage, const NewHeader& header) {
    const DownloadRecords records = storage.records();
    DownloadRecord record = records.find(header.edit.path).value_or(DownloadRecord{.path = header.edit.path});
    record.editedHeader = Checksum::of(bytesOf(viewOf(header.bytes)));
    // An edit may have been taken back.
    const std::optional<ChunkSums> downloaded = records.findChunks(record.hash);
    const Result<SourcePtr> file = openLocalFile(header.edit.path);
    if (downloaded && file) {
        Job unseen;
        const Result<ByteRanges> wrong =
            downloaded->wrongChunksOf(**file, ByteRanges({.offset = 0, .length = header.edit.headerBytes}), unseen);
        if (wrong && wrong->empty())
            record.editedHeader.reset();
    }
    records.store(record);
}

} // namespace

Result<InPlaceEdit> planInPlaceEdit(const Storage& storage, const QString& source,
                                    const std::vector<MetadataEdit>& edits, const std::stop_token& stop) {
    return makeHeader(storage, source, edits, stop).map([](const NewHeader& header) { return header.edit; });
}

Result<InPlaceEdit> editInPlace(const Storage& storage, const QString& source, const std::vector<MetadataEdit>& edits,
                                const std::stop_token& stop) {
    TS_ASSIGN(const NewHeader header, makeHeader(storage, source, edits, stop));
    const QString path = resolvedPath(header.edit.path);
    TS_ASSIGN(const platform::File file, platform::File::openLocked(path));
    // Another edit may have come between reading the header and taking the lock.
    TS_TRY(header.file->verifyUnchanged(stop));
    TS_TRY(restoreHeader(file, path));
    if (edits.empty())
        return header.edit;
    TS_TRY(replaceHeader(file, path, header.bytes));
    recordEdit(storage, header);
    return header.edit;
}

} // namespace tensorscope
