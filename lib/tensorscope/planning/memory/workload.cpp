#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/planning/memory/workload.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

using Kind = SideModel::Kind;

/// The path may be of any system.
QString fileNameIn(QString path) {
    return path.replace('\\', '/').section('/', -1);
}

Result<Catalog> catalogAround(const Storage& storage, const Checkpoint& model, const std::stop_token& stop) {
    TS_ASSIGN(const Location location, storage.locate(model.address));
    return neighboursOf(storage, location, stop);
}

Result<CheckpointPtr> openFile(const Storage& storage, const Checkpoint& model, const QString& typed,
                               const std::stop_token& stop) {
    const QString path = expandHome(typed);
    if (QFileInfo(path).isFile())
        return openModel(storage, Location::ofPath(path), stop);
    const QString name = fileNameIn(path);
    TS_ASSIGN(const Catalog catalog, catalogAround(storage, model, stop));
    for (const CatalogEntry& entry : catalog.entries)
        if (entry.location.fileName() == name)
            return openModel(storage, entry.location, stop);
    return fail(ErrorCode::NotFound, Tr::tr("There is no such file here or beside the model."), path);
}

/// Null if there is none. Which of several llama.cpp takes depends on their names, so this is the one that suits the
/// model best.
Result<CheckpointPtr> openProjectorOfRepository(const Storage& storage, const Checkpoint& model,
                                                const std::stop_token& stop) {
    TS_ASSIGN(const Catalog catalog, catalogAround(storage, model, stop));
    TS_ASSIGN(const Location location, storage.locate(model.address));
    const CatalogEntry* chosen = catalog.projectorFor(location);
    if (!chosen)
        return CheckpointPtr();
    return openModel(storage, chosen->location, stop);
}

Result<CheckpointPtr> openSide(const Storage& storage, const Checkpoint& model, const SideModel& side,
                               const std::stop_token& stop) {
    switch (side.kind) {
    case Kind::Source: return openModel(storage, side.address, stop);
    case Kind::File: return openFile(storage, model, side.address, stop);
    case Kind::FromRepository: return openProjectorOfRepository(storage, model, stop);
    case Kind::None: break;
    }
    return CheckpointPtr();
}

Status addProjector(const Storage& storage, const SideModel& side, Workload& workload, const std::stop_token& stop) {
    TS_ASSIGN(const CheckpointPtr projector, openSide(storage, *workload.model->checkpoint, side, stop));
    if (projector)
        TS_TRY(checkProjector(*projector));
    workload.projector = projector;
    return {};
}

Status addDraft(const Storage& storage, const SideModel& side, Workload& workload, const std::stop_token& stop) {
    TS_ASSIGN(const CheckpointPtr draft, openSide(storage, *workload.model->checkpoint, side, stop));
    if (draft) {
        TS_ASSIGN(workload.draft, MemoryModel::of(draft));
    }
    return {};
}

/// Of the first shard, which is the one that llama.cpp wants.
Location locationOf(const Checkpoint& model, const QUrl& endpoint) {
    const QString address = model.shards.empty() ? model.address : model.shards.front().address;
    return Location::parse(address, endpoint).value_or(Location::ofPath(address));
}

/// llama.cpp fetches only from the main branch of a model's repository.
bool isFetchable(const Location& location) {
    return location.kind == Location::Kind::Hub && location.revision == "main" && location.repository.count('/') == 1;
}

/// A remote file is named as it will be once it is downloaded.
QString pathOf(const Location& location) {
    return location.kind == Location::Kind::Path ? location.path : location.fileName();
}

QStringList projectorWords(const Workload& workload, const SideModel& side, const QUrl& endpoint) {
    if (!workload.projector)
        return side.address.isEmpty() ? QStringList() : QStringList{"--mmproj", publicAddress(side.address)};
    const Location location = locationOf(*workload.projector, endpoint);
    if (location.kind == Location::Kind::Hub)
        return {"--mmproj-url", publicAddress(location.fileUrl())};
    return {"--mmproj", pathOf(location)};
}

QStringList draftWords(const Workload& workload, const SideModel& side, const QUrl& endpoint) {
    if (!workload.draft)
        return side.address.isEmpty() ? QStringList() : QStringList{"-md", publicAddress(side.address)};
    const Location location = locationOf(*workload.draft->checkpoint, endpoint);
    const Location model = locationOf(*workload.model->checkpoint, endpoint);
    // A draft's file cannot be named within its repository, and in the model's own the label would be the model's.
    const QString label = quantLabel(location.fileName());
    if (isFetchable(location) && !label.isEmpty() && location.repository != model.repository)
        return {"-hfd", location.repository + ':' + label};
    return {"-md", pathOf(location)};
}

/// Where the model is a pasted path, the files beside it are too.
ShellWords modelWords(const Workload& workload, const Launch& launch, const QUrl& endpoint) {
    const KeptWords& kept = launch.kept;
    const Location location = locationOf(*workload.model->checkpoint, endpoint);
    const bool keepsPaths = !kept.modelFile.text.isEmpty() && fileNameIn(kept.modelFile.text) == location.fileName();
    const auto isKept = [&](const SideModel& side, const ShellWord& path) {
        return keepsPaths && side.kind == Kind::File && side.address == path.text;
    };

    ShellWords projector = literalWords(projectorWords(workload, launch.projector, endpoint));
    if (isKept(launch.projector, kept.projectorFile))
        projector = {{.text = "--mmproj"}, kept.projectorFile};
    ShellWords draft = literalWords(draftWords(workload, launch.draft.model, endpoint));
    if (isKept(launch.draft.model, kept.draftFile))
        draft = {{.text = "-md"}, kept.draftFile};

    if (keepsPaths)
        return ShellWords{{.text = "-m"}, kept.modelFile} + projector + draft;
    if (!isFetchable(location))
        return literalWords({"-m", pathOf(location)}) + projector + draft;
    // It would otherwise load the repository's projector, for which there may be no room.
    if (projector.isEmpty())
        projector = literalWords({"--no-mmproj"});
    return literalWords({"-hf", location.repository, "-hff", location.path}) + projector + draft;
}

} // namespace

Status checkProjector(const Checkpoint& projector) {
    if (modelKindOf(projector) != ModelKind::Projector)
        return fail(ErrorCode::Mismatch, Tr::tr("This is no projector."), projector.address);
    return {};
}

Result<Workload> openWorkload(const Storage& storage, const CheckpointPtr& model, const Launch& launch,
                              const std::stop_token& stop) {
    Metadata overrides;
    for (const auto& [key, number] : launch.overrides)
        setValue(overrides, key, Value::ofNumber(ValueType::UInt64, number));
    Workload workload;
    TS_ASSIGN(workload.model, MemoryModel::of(model, overrides));

    if (const Status added = addProjector(storage, launch.projector, workload, stop); !added)
        workload.warnings << fillIn(Tr::tr("The projector is not counted. %1"), added.error().describe());
    if (const Status added = addDraft(storage, launch.draft.model, workload, stop); !added)
        workload.warnings << fillIn(Tr::tr("The draft model is not counted. %1"), added.error().describe());
    if (stop.stop_requested())
        return cancelled();
    return workload;
}

QString commandOf(const Workload& workload, const Launch& launch, const QUrl& endpoint, Shell shell) {
    const KeptWords& kept = launch.kept;
    QStringList lines;
    for (const ShellWords& preparation : kept.preparations)
        lines << commandLine(preparation, shell);
    const ShellWords models = modelWords(workload, launch, endpoint);
    lines << commandLine(kept.first + models + literalWords(argumentsOf(launch)) + kept.flags, shell);
    return lines.join('\n');
}

} // namespace tensorscope
