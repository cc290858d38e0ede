#include <tensorscope/formats/file_names.h>
#include <tensorscope/io/detail/published_name.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/paths.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/mending/detail/destination.h>

#include <QDir>

namespace tensorscope {

namespace {

Destination whereItIs(const ModelFile& local) {
    const QString file = resolvedPath(local.path());
    const Keeper keeper = local.provenance.keeper;
    const bool isOurs = keeper == Keeper::User || keeper == Keeper::OwnCache;
    const bool hasOneName = platform::factsOf(file).value_or(platform::FileFacts()).names == 1;
    return {.path = local.path(),
            .file = file,
            .mayChangeInPlace = local.source && isOurs && hasOneName && QFileInfo(file).isWritable()};
}

Destination inFolder(const Counterpart& pair, const QString& folder) {
    // A blob's name says nothing, and joined parts have no published one.
    const QString name = pair.parts.size() > 1 ? QFileInfo(pair.local->path()).fileName()
                                               : safePublishedName(pair.location().fileName());
    const QString path = QDir(folder).absoluteFilePath(name);
    return {.path = path, .file = resolvedPath(path)};
}

Destination inSnapshot(const Counterpart& pair, const SnapshotFile& place, bool usesLinks) {
    if (!usesLinks)
        return {.path = place.fullPath(), .file = resolvedPath(place.fullPath())};
    const QString blob = place.folder + "/blobs/" + QString::fromStdString(pair.hash());
    return {.path = place.fullPath(),
            .file = resolvedPath(blob),
            .link = QFileInfo(place.fullPath()).dir().relativeFilePath(blob)};
}

/// Whether each file that a store has is there under the hash that is published now.
bool isSameRevision(const Counterparts& pairs) {
    const auto hasItsName = [](const Counterpart& pair) {
        return !pair.local->source || (!pair.hash().empty() && pair.local->provenance.hash == pair.hash());
    };
    return pairs.leftovers.empty() && std::all_of(pairs.files.begin(), pairs.files.end(), hasItsName);
}

Failure noPlaceIn(const ModelFile& file) {
    const QString pattern = Tr::tr("This file belongs to %1, which has no place for other content under its name.");
    return fail(ErrorCode::Unsupported, Remedy::RepairElsewhere, fillIn(pattern, keeperTitle(file.provenance.keeper)),
                file.path());
}

Result<std::vector<Destination>> inHubCache(const Counterparts& pairs, const ModelFile& present) {
    SnapshotFile place = *present.provenance.snapshot;
    const bool usesLinks = QFileInfo(present.path()).isSymLink();
    const Counterpart& first = pairs.files.front();
    const QString& commit = first.published->info().commit;
    const bool staysInSnapshot = isSameRevision(pairs) || (!usesLinks && commit == place.commit);
    const bool isItsRepository = first.location().repository.compare(place.repository, Qt::CaseInsensitive) == 0;
    const auto lacksHash = [](const Counterpart& pair) { return pair.hash().empty() || pair.parts.size() > 1; };
    if (std::any_of(pairs.files.begin(), pairs.files.end(), lacksHash))
        return noPlaceIn(present);
    if (!staysInSnapshot && !(isItsRepository && isCommit(commit)))
        return noPlaceIn(present);

    if (!staysInSnapshot)
        place.commit = commit;
    std::vector<Destination> destinations;
    for (const Counterpart& pair : pairs.files) {
        const std::optional<SnapshotFile>& current = pair.local->provenance.snapshot;
        place.path = staysInSnapshot && current ? current->path : safeRelativePath(pair.location().path);
        destinations.push_back(inSnapshot(pair, place, usesLinks));
    }
    return destinations;
}

/// Through a link, a name in the folder may lead to a store or to the local model, neither of which an output replaces.
Result<std::vector<Destination>> inOtherFolder(const Storage& storage, const Counterparts& pairs,
                                               const std::vector<ModelFilePtr>& files, const QString& folder) {
    TS_TRY(checkOutputName(folder));
    if (!QFileInfo(folder).isDir() && (QFileInfo::exists(folder) || modelStem(folder) != QFileInfo(folder).fileName()))
        return fail(ErrorCode::Usage, Tr::tr("The output is a folder, in which the files keep their published names."),
                    folder);
    InputFiles inputs;
    for (const ModelFilePtr& file : files)
        inputs.add(file->path());
    std::vector<Destination> destinations;
    for (const Counterpart& pair : pairs.files) {
        const Destination& destination = destinations.emplace_back(inFolder(pair, folder));
        TS_TRY(inputs.checkOutput(destination.path));
        if (const Provenance there = provenanceOf(storage, destination.path); there.keeper != Keeper::User)
            return noPlaceIn({.provenance = there});
    }
    return destinations;
}

} // namespace

Result<std::vector<Destination>> destinationsOf(const Storage& storage, const Counterparts& pairs,
                                                const QString& folder) {
    std::vector<ModelFilePtr> files = pairs.leftovers;
    for (const Counterpart& pair : pairs.files)
        files.push_back(pair.local);
    if (!folder.isEmpty())
        return inOtherFolder(storage, pairs, files, folder);

    for (const ModelFilePtr& file : files) {
        if (!file->source || file->provenance.keeper == Keeper::User)
            continue;
        if (file->provenance.snapshot)
            return inHubCache(pairs, *file);
        if (!isSameRevision(pairs))
            return noPlaceIn(*file);
    }
    std::vector<Destination> destinations;
    for (const Counterpart& pair : pairs.files) {
        const QFileInfo entry(pair.local->path());
        if (!pair.local->source && entry.isSymLink())
            return fail(ErrorCode::NotFound,
                        fillIn(Tr::tr("This links to %1, which is not there. Connect its disk, or remove the link."),
                               printable(entry.symLinkTarget())),
                        entry.filePath());
        destinations.push_back(whereItIs(*pair.local));
    }
    return destinations;
}

Status linkDestination(const Destination& destination) {
    if (destination.link.isEmpty() || resolvedPath(destination.path) == destination.file)
        return {};
    QDir().mkpath(QFileInfo(destination.path).absolutePath());
    const QString draft = destination.path + ".tensorscope-link";
    platform::removeFile(draft);
    TS_TRY(platform::makeLink(destination.link, draft));
    return platform::renameFile(draft, destination.path, /*replace=*/true);
}

} // namespace tensorscope
