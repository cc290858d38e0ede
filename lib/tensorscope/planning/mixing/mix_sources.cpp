#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/planning/mixing/mix_sources.h>

#include <algorithm>

namespace tensorscope {

namespace {

struct Wanted {
    Location file;
    /// The user named this very file, so it has to open.
    bool isNamed = false;
};

struct Listing {
    std::vector<Wanted> files;
    std::vector<Catalog> catalogs;
};

Result<Listing> listSources(const Storage& storage, const MixInputs& inputs, const std::stop_token& stop) {
    Listing listing;
    for (const QString& address : inputs.addresses) {
        TS_ASSIGN(Target target, findTarget(storage, address, stop));
        if (!target.catalog || !target.catalog->location.quant.isEmpty() || target.catalog->entries.empty()) {
            TS_ASSIGN(const CatalogEntry entry, target.entry);
            listing.files.push_back({.file = entry.location, .isNamed = true});
        } else {
            for (const CatalogEntry& entry : target.catalog->entries)
                if (entry.kind == EntryKind::Model)
                    listing.files.push_back({.file = entry.location});
        }
        if (target.catalog)
            listing.catalogs.push_back(std::move(*target.catalog));
    }
    return listing;
}

/// Whether another attempt could open it, so that going on without it would give another mix each time.
bool mayPass(const Error& error) {
    return error.code == ErrorCode::Cancelled || error.code == ErrorCode::Network || error.code == ErrorCode::Offline;
}

Result<CheckpointPtr> openReadable(const Storage& storage, const Location& file, const std::stop_token& stop) {
    TS_ASSIGN(const CheckpointPtr opened, openModel(storage, file, stop));
    return withWeights(storage, opened, stop);
}

/// Empty if it can be a source.
QString objectionTo(const Checkpoint& model, const Wanted& wanted) {
    const ModelKind kind = modelKindOf(model);
    if (model.format != Format::Gguf)
        return Tr::tr("It is not a GGUF.");
    if (model.tensors.empty() || !hasParameters(kind) || kind == ModelKind::Adapter)
        return Tr::tr("It holds no model's weights.");
    // A mix that was written beside its sources must not change the next one.
    if (!wanted.isNamed && derivationOf(model) != Derivation::None)
        return Tr::tr("It was made from other files. Name it to use it.");
    return {};
}

/// Empty if the headers give no sign that they are two models.
QString differenceOf(const Checkpoint& other, const Checkpoint& model) {
    if (!haveSameArchitecture(other, model))
        return fillIn(Tr::tr("It is another model: its architecture is %1, not %2."), other.architecture(),
                      model.architecture());
    const std::optional<uint64_t> theirLayers = hyperparametersOf(other).layers;
    const std::optional<uint64_t> ourLayers = hyperparametersOf(model).layers;
    if (theirLayers && ourLayers && theirLayers != ourLayers)
        return fillIn(Tr::tr("It is another model: its layer count is %1, not %2."), *theirLayers, *ourLayers);

    // A subset may hold only some of a tensor's experts.
    const bool involvesSubset = derivationOf(other) == Derivation::Subset || derivationOf(model) == Derivation::Subset;
    const TensorLookup lookup(model);
    bool sharesTensor = false;
    for (const Tensor& theirs : other.tensors) {
        const std::optional<TensorIndex> namesake = lookup.find(theirs.name);
        if (!namesake)
            continue;
        sharesTensor = true;
        const Tensor& ours = model.tensors[*namesake];
        const bool mayBeSlice = involvesSubset && theirs.dims.size() == ours.dims.size();
        if (theirs.dims != ours.dims && !mayBeSlice)
            return fillIn(Tr::tr("It is another model: the shape of %1 is %2, not %3."), theirs.name,
                          formatShape(theirs.dims), formatShape(ours.dims));
    }
    return sharesTensor ? QString() : Tr::tr("It is another model: no tensor has the same name.");
}

/// Of equally common ones, the first.
CheckpointPtr mostCommonOf(const std::vector<CheckpointPtr>& models) {
    std::vector<std::pair<CheckpointPtr, size_t>> kinds;
    for (const CheckpointPtr& model : models) {
        const auto isSame = [&](const auto& kind) { return differenceOf(*model, *kind.first).isEmpty(); };
        const auto kind = std::ranges::find_if(kinds, isSame);
        if (kind == kinds.end())
            kinds.emplace_back(model, 1);
        else
            ++kind->second;
    }
    return std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second; })->first;
}

void keepOneModel(MixSources& sources) {
    const CheckpointPtr chosen = sources.isFirstChosen ? sources.models.front() : mostCommonOf(sources.models);
    std::erase_if(sources.models, [&](const CheckpointPtr& model) {
        const QString difference = model == chosen ? QString() : differenceOf(*model, *chosen);
        if (!difference.isEmpty())
            sources.leftOut.push_back({.address = model->address, .reason = difference});
        return !difference.isEmpty();
    });
}

Status addOpened(MixSources& sources, const Wanted& wanted, const Result<CheckpointPtr>& opened) {
    if (!opened) {
        sources.leftOut.push_back({.address = wanted.file.address(), .reason = opened.error().message});
        return {};
    }
    const CheckpointPtr& model = *opened;
    const auto isSameFile = [&](const CheckpointPtr& known) { return known->pinnedAddress == model->pinnedAddress; };
    if (modelKindOf(*model) == ModelKind::Imatrix) {
        // A shell's `*.gguf` names it along with the models.
        if (wanted.isNamed && !sources.imatrix) {
            TS_ASSIGN(sources.imatrix, Imatrix::of(model));
        }
    } else if (const QString objection = objectionTo(*model, wanted); !objection.isEmpty()) {
        sources.leftOut.push_back({.address = model->address, .reason = objection});
    } else if (std::ranges::none_of(sources.models, isSameFile)) {
        if (sources.models.empty())
            sources.isFirstChosen = wanted.isNamed;
        sources.models.push_back(model);
    }
    return {};
}

Status addModels(MixSources& sources, const Storage& storage, const std::vector<Wanted>& files, Job& job) {
    std::vector<Result<CheckpointPtr>> opened(files.size());
    const auto open = [&](size_t i, const std::stop_token& stop) -> Status {
        opened[i] = openReadable(storage, files[i].file, stop);
        job.advance(1);
        if (!opened[i] && (files[i].isNamed || mayPass(opened[i].error())))
            return Failure(opened[i].error());
        return {};
    };
    job.start(files.size());
    TS_TRY(parallelFor(files.size(), modelsAtOnce, job.stopToken(), open));
    for (size_t i = 0; i < files.size(); ++i)
        TS_TRY(addOpened(sources, files[i], opened[i]));
    return {};
}

Status addImatrix(MixSources& sources, const Storage& storage, const QString& named,
                  const std::vector<Catalog>& catalogs, const std::stop_token& stop) {
    const auto tensorCount = [](const CheckpointPtr& model) { return model->tensors.size(); };
    const Checkpoint& fullest = **std::ranges::max_element(sources.models, {}, tensorCount);
    if (!named.isEmpty()) {
        TS_ASSIGN(sources.imatrix, openImatrix(storage, named, stop));
    }
    if (sources.imatrix)
        return checkImatrixSuits(*sources.imatrix, fullest);
    for (const Catalog& catalog : catalogs) {
        TS_ASSIGN(sources.imatrix, findImatrix(storage, catalog, &fullest, stop));
        if (sources.imatrix)
            break;
    }
    return {};
}

} // namespace

QString LeftOutSource::describe() const {
    return fillIn(Tr::tr("%1 is left out."), printable(address.section('/', -1))) + ' ' + reason;
}

uint64_t fileBytesOf(const Checkpoint& model) {
    uint64_t bytes = 0;
    for (const Shard& shard : model.shards)
        bytes += shard.source ? shard.source->size() : 0;
    return bytes;
}

Result<MixSources> openMixSources(const Storage& storage, const MixInputs& inputs, Job& job) {
    TS_ASSIGN(const Listing listing, listSources(storage, inputs, job.stopToken()));
    MixSources sources{.runtime = inputs.runtime};
    TS_TRY(addModels(sources, storage, listing.files, job));
    if (sources.models.empty()) {
        QStringList lines = {Tr::tr("There is no GGUF model to mix.")};
        for (const LeftOutSource& source : sources.leftOut)
            lines << source.describe();
        return fail(ErrorCode::NotFound, lines.join('\n'));
    }
    keepOneModel(sources);
    TS_TRY(addImatrix(sources, storage, inputs.imatrix, listing.catalogs, job.stopToken()));
    return sources;
}

} // namespace tensorscope
