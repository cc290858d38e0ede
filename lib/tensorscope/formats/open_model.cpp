#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/logging.h>
#include <tensorscope/formats/detail/file_content.h>
#include <tensorscope/formats/detail/model_reader.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/packed_weights.h>

#include <QElapsedTimer>
#include <QHash>

namespace tensorscope {

namespace {

/// Adds the local files that belong to the model although they were not opened: those that a map names, and parts
/// after a gap.
void addUnopenedFiles(const Storage& storage, const Checkpoint& checkpoint, InputFiles& inputs) {
    for (const Shard& shard : checkpoint.shards) {
        const Result<Location> file = storage.locate(shard.address);
        if (!file || file->kind != Location::Kind::Path)
            continue;
        inputs.add(file->path);
        const auto name = NumberedName::parse(file->fileName());
        if (!name || name->scheme == NumberedName::Scheme::Shards)
            continue;
        // Lettered parts have no count, so any that could exist is an input.
        const uint64_t parts = name->count > 0 ? std::min<uint64_t>(name->count, limits::shards) : limits::parts;
        for (uint32_t number = 1; number <= parts; ++number)
            inputs.add(file->sibling(name->nameOf(number)).path);
    }
}

/// Names no file: a local path tells about its owner, and the requests have been logged already.
void logOpened(const Checkpoint& checkpoint, qint64 milliseconds) {
    QString line = fillIn("%1 architecture=%2 shards=%3/%4 tensors=%5 time=%6ms", formatName(checkpoint.format),
                          checkpoint.architecture(), checkpoint.shards.size(), checkpoint.shardCount,
                          checkpoint.tensors.size(), milliseconds);
    for (const Problem& problem : checkpoint.problems)
        line += fillIn(" problem=%1", problemKindName(problem.kind));
    logEvent(openLog(), line);
}

/// The model's config.json, or the file in which older GPTQ and AWQ releases have the same fields. Null if there is
/// none.
Result<Json> readQuantizationConfig(const Storage& storage, const Location& file, const ByteSource& opened,
                                    const std::stop_token& stop) {
    for (const char* name : {"config.json", "quantize_config.json", "quant_config.json"}) {
        const auto read = [&](const SourcePtr& source) { return readContent(source, &storage.cache(), stop); };
        Result<FileContent> content = storage.open(pinnedLike(file.sibling(name), opened), stop).and_then(read);
        if (failedWith(content, ErrorCode::Cancelled))
            return cancelled();
        if (content && content->json && describesQuantization(*content->json))
            return std::move(*content->json);
    }
    return Json();
}

/// `storage` records to `inputs`.
Result<CheckpointPtr> openFile(const Storage& storage, InputFiles& inputs, const Location& file, const QString& name,
                               const std::stop_token& stop) {
    QElapsedTimer clock;
    clock.start();
    TS_ASSIGN(const FileParts opened, openParts(storage, file, stop));
    TS_ASSIGN(Checkpoint checkpoint, within(file.address(), readModel(storage, file, opened, stop)));
    if (hasPackedWeights(checkpoint)) {
        TS_ASSIGN(const Json config, readQuantizationConfig(storage, file, *opened.sources.front(), stop));
        settlePackedWeights(checkpoint, config);
    }
    checkpoint.address = file.address();
    checkpoint.pinnedAddress = pinnedLike(file, *opened.sources.front()).address();
    checkpoint.fallbackName = name;
    addUnopenedFiles(storage, checkpoint, inputs);
    checkpoint.inputs = inputs.paths();
    storage.cache().trim();
    logOpened(checkpoint, clock.elapsed());
    return std::make_shared<const Checkpoint>(std::move(checkpoint));
}

/// A listing tells kinds by names, which may hide that a quantization's label is that of a model's accessory.
Status checkIsModel(const Checkpoint& opened, const Catalog& catalog) {
    const QString& tag = catalog.location.quant;
    const bool isPickedByQuant = !tag.isEmpty() && quantLabel(tag) == tag && catalog.modelAddresses().size() > 1;
    if (!isPickedByQuant || modelKindOf(opened) != ModelKind::Projector)
        return {};
    const QString pattern =
        Tr::tr("The only file with the label %1 is a projector, not the model. To open it, give its name.");
    return fail(ErrorCode::NotFound, fillIn(pattern, tag), opened.address);
}

/// Without a storage no other file can be reached, so the only JSON that opens is a tensor map.
Result<Checkpoint> readAlone(const SourcePtr& source, const std::stop_token& stop) {
    const QString& address = source->info().address;
    TS_ASSIGN(FileContent content, within(address, readContent(source, /*cache=*/nullptr, stop)));
    if (content.json) {
        if (!looksLikeTensorMap(*content.json))
            return unrecognizedJson(*content.json);
        return readTensorMap(*content.json);
    }
    for (ParsedShard& parsed : content.shards)
        parsed.shard.address = address;
    return assembleAlone(std::move(content.shards));
}

} // namespace

Result<CheckpointPtr> openModel(const Storage& storage, const Location& file, const std::stop_token& stop) {
    const auto inputs = std::make_shared<InputFiles>();
    return openFile(storage.recordingTo(inputs), *inputs, file, fallbackNameOf(file), stop);
}

Result<CheckpointPtr> openModel(const Storage& storage, const QString& address, const std::stop_token& stop) {
    const auto inputs = std::make_shared<InputFiles>();
    const Storage recording = storage.recordingTo(inputs);
    TS_ASSIGN(const Target target, findTarget(recording, address, stop));
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    // Several tags of Ollama's may share a blob, so the name is the one that was asked for.
    const QString name = target.catalog ? fallbackNameOf(entry.location) : entry.label;
    TS_ASSIGN(CheckpointPtr model, openFile(recording, *inputs, entry.location, name, stop));
    if (target.catalog && entry.kind == EntryKind::Model)
        TS_TRY(checkIsModel(*model, *target.catalog));
    return model;
}

Result<CheckpointPtr> openModel(const SourcePtr& source, const std::stop_token& stop) {
    TS_ASSIGN(Checkpoint checkpoint, readAlone(source, stop));
    if (hasPackedWeights(checkpoint))
        settlePackedWeights(checkpoint, Json());
    checkpoint.address = source->info().address;
    checkpoint.pinnedAddress = source->info().pinnedAddress;
    checkpoint.fallbackName = modelStem(source->info().fileName);
    checkpoint.inputs = InputFiles({source->info().address}).paths();
    return std::make_shared<const Checkpoint>(std::move(checkpoint));
}

Result<std::vector<CheckpointPtr>> openModels(const Storage& storage, const QStringList& addresses,
                                              const std::stop_token& stop) {
    // A model that is named twice is read once.
    QStringList distinct = addresses;
    distinct.removeDuplicates();
    std::vector<CheckpointPtr> opened(distinct.size());
    const auto openOne = [&](size_t i, const std::stop_token& halt) -> Status {
        TS_ASSIGN(opened[i], openModel(storage, distinct.at(qsizetype(i)), halt));
        return {};
    };
    TS_TRY(parallelFor(opened.size(), modelsAtOnce, stop, openOne));

    QHash<QString, CheckpointPtr> byAddress;
    for (qsizetype i = 0; i < distinct.size(); ++i)
        byAddress[distinct[i]] = opened[i];
    std::vector<CheckpointPtr> models;
    for (const QString& address : addresses)
        models.push_back(byAddress[address]);
    return models;
}

} // namespace tensorscope
