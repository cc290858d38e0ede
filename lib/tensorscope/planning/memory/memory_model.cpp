#include <tensorscope/core/limits.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/model/tensor_place.h>
#include <tensorscope/planning/memory/detail/expert_names.h>
#include <tensorscope/planning/memory/detail/layer_shapes.h>
#include <tensorscope/planning/memory/memory_model.h>
#include <tensorscope/planning/memory/run_options.h>

#include <cassert>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;

constexpr std::string_view embeddingName = "token_embd.weight";

bool isLookup(std::string_view stem) {
    return stem == "token_embd" || stem == "per_layer_token_embd" || stem == "position_embd" || stem == "token_types";
}

/// Their names have no number, yet they work before the first layer.
bool followsFirstLayer(std::string_view stem, std::string_view architecture) {
    // LFM2 keeps its output's norm under that name.
    const bool isInputNorm = stem == "token_embd_norm" && !architecture.starts_with("lfm2");
    return isInputNorm || stem.starts_with("per_layer_");
}

LoadedWeight weightOutsideLayers(std::string_view stem, const MemoryModel& model) {
    if (isLookup(stem))
        return {.use = Use::Lookup};
    if (stem.starts_with("rope_f"))
        return {.use = Use::Replicated};
    if (followsFirstLayer(stem, model.checkpoint->architecture()))
        return {.slot = 0};
    return {.slot = model.outputSlot()};
}

/// The keys name these widths in many ways, but the matrices that narrow them again are always the same.
void noteWidth(LayerShape& layer, std::string_view role, const Tensor& tensor) {
    const uint64_t width = std::min(tensor.rowWidth(), limits::layerWidth);
    if (role == "ffn_down_exps")
        layer.expertWidth = width;
    else if (role == "ffn_down" || role == "ffn_down_shexp" || role == "channel_mix_value")
        layer.denseWidth = std::max(layer.denseWidth, width);
}

void readWeights(const Architecture& rules, MemoryModel& model) {
    const std::vector<Tensor>& tensors = model.checkpoint->tensors;
    const bool loadsPrediction = rules.prediction == Architecture::Prediction::LoadedWithoutCache;
    for (TensorIndex index = 0; index < tensors.size(); ++index) {
        const TensorPlace place = placeOf(tensors[index].name);
        const std::string_view stem = stemOfRole(place.role);
        LoadedWeight weight;
        if (!place.layer) {
            weight = weightOutsideLayers(stem, model);
        } else if (*place.layer >= model.layers.size()) {
            weight.use = Use::Unloaded;
        } else {
            LayerShape& layer = model.layers[*place.layer];
            weight.slot = *place.layer;
            if (const std::optional<uint32_t> matrix = expertMatrixOf(stem)) {
                weight.use = Use::Experts;
                weight.matrix = *matrix;
            }
            if (!layer.isRun && !loadsPrediction)
                weight.use = Use::Unloaded;
            noteWidth(layer, place.role, tensors[index]);
        }
        weight.tensor = index;
        weight.isFeedForward = stem.starts_with("ffn_") || stem.starts_with("channel_mix");
        weight.isMatrix = tensors[index].dims.size() > 1;
        weight.bytes = tensors[index].extent;
        model.weights.push_back(weight);
    }
}

void readEmbeddings(const Architecture& rules, MemoryModel& model) {
    const Checkpoint& checkpoint = *model.checkpoint;
    const TensorLookup lookup(checkpoint);
    const std::optional<TensorIndex> embedding = lookup.find(embeddingName);
    if (!embedding || rules.hasNoOutput)
        return;
    const Tensor& table = checkpoint.tensors[*embedding];
    model.vocabularySize = table.elements / std::max<uint64_t>(table.rowWidth(), 1);
    model.hasTiedOutput = !lookup.find("output.weight");
    if (model.hasTiedOutput)
        model.weights.push_back(
            {.tensor = *embedding, .bytes = table.extent, .slot = model.outputSlot(), .isMatrix = true});
}

/// Fills in what a whole header would have said, and gives the keys that are missing.
QStringList guessMissingSizes(const Hyperparameters& sizes, const Architecture& rules, MemoryModel& model) {
    constexpr uint64_t commonExpertsUsed = 8;
    QStringList missing;
    if (!sizes.keyValueHeads.isKnown() && rules.state != Architecture::State::EveryLayer) {
        guessAttentionFromTensors(model);
        missing << "head_count";
    }
    if (model.experts > 0 && !sizes.expertsUsed) {
        model.expertsUsed = std::min(commonExpertsUsed, model.experts);
        missing << "expert_used_count";
    }
    return missing;
}

void noteWarnings(bool isKnownArchitecture, const QStringList& missingKeys, MemoryModel& model) {
    const Checkpoint& checkpoint = *model.checkpoint;
    model.isGuess = !isKnownArchitecture || !missingKeys.isEmpty();
    if (!isKnownArchitecture)
        model.warnings << fillIn(Tr::tr("These figures are a guess: the architecture %1 has no rules here, which "
                                        "follow llama.cpp %2, so it gets the general ones."),
                                 checkpoint.architecture(), plannedLlamaBuild);
    if (!missingKeys.isEmpty())
        model.warnings << fillIn(Tr::tr("These figures are a guess from the tensors' shapes: the metadata lacks %1."),
                                 missingKeys.join(", "));
    if (const Runtimes runtimes = runtimesOf(checkpoint); runtimes.needsFork())
        model.warnings << fillIn(Tr::tr("%1. The figures and flags are llama.cpp's, and another program's may differ."),
                                 runtimes.headline());
    if (derivationOf(checkpoint) == Derivation::Subset)
        model.warnings << Tr::tr("This is a subset of a model, and only the tensors in it are counted.");
}

Status checkSizes(const Checkpoint& checkpoint, const Hyperparameters& sizes) {
    if (sizes.layers.value_or(0) == 0 || sizes.embeddingLength.value_or(0) == 0)
        return fail(ErrorCode::Unsupported, Tr::tr("The metadata does not give the number and the width of the "
                                                   "layers, so memory cannot be planned."));
    if (*sizes.layers > limits::plannedLayers)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("llama.cpp loads at most %1 layers, and this model has %2."),
                                                 formatCount(limits::plannedLayers), formatCount(*sizes.layers)));
    if (*sizes.embeddingLength > limits::layerWidth || totalsOf(checkpoint).bytes > limits::memoryBytes)
        return fail(ErrorCode::OverLimit, Tr::tr("The model is larger than can be planned for."));
    return {};
}

bool isRunnableKind(const Checkpoint& checkpoint) {
    const ModelKind kind = modelKindOf(checkpoint);
    return checkpoint.format == Format::Gguf && (kind == ModelKind::Model || kind == ModelKind::Draft);
}

Result<MemoryModelPtr> readModel(CheckpointPtr checkpoint, const Metadata& overrides) {
    if (!isRunnableKind(*checkpoint))
        return fail(ErrorCode::Unsupported, Tr::tr("Memory is planned only for GGUF models that llama.cpp runs."));
    if (!checkpoint->complete)
        return fail(ErrorCode::Damaged,
                    Tr::tr("A shard or part of a header is missing, so the model's size is not known."));
    Checkpoint header{.metadata = checkpoint->metadata};
    for (const MetadataEntry& entry : overrides)
        setValue(header.metadata, entry.key, entry.value);
    const Hyperparameters sizes = hyperparametersOf(header);
    TS_TRY(checkSizes(*checkpoint, sizes));

    const Architecture* known = architectureNamed(header.architecture());
    const Architecture rules = known ? *known : guessArchitecture(header);
    auto model = std::make_shared<MemoryModel>();
    model->checkpoint = std::move(checkpoint);
    model->trainedContext = std::min(sizes.contextLength.value_or(0), limits::contextTokens);
    model->embeddingLength = *sizes.embeddingLength;
    model->experts = sizes.experts.value_or(0);
    model->expertsUsed = std::min(sizes.expertsUsed.value_or(0), model->experts);
    model->refusesFlashAttention = rules.refusesFlashAttention;
    model->alwaysCopiesTiedOutput = rules.alwaysCopiesTiedOutput;
    TS_TRY(readLayerShapes(header, sizes, rules, *model));
    readWeights(rules, *model);
    readEmbeddings(rules, *model);
    const QStringList missingKeys = guessMissingSizes(sizes, rules, *model);
    noteWarnings(known != nullptr, missingKeys, *model);
    return model;
}

} // namespace

bool MemoryModel::suits(const Checkpoint& checkpoint) {
    return isRunnableKind(checkpoint) && !checkpoint.tensors.empty() && hyperparametersOf(checkpoint).layers > 0;
}

Result<MemoryModelPtr> MemoryModel::of(CheckpointPtr checkpoint, const Metadata& overrides) {
    const QString address = checkpoint->address;
    return within(address, readModel(std::move(checkpoint), overrides));
}

MemoryModelPtr MemoryModel::scaledTo(uint64_t bytes) const {
    const uint64_t ownBytes = std::max<uint64_t>(totalsOf(*checkpoint).bytes, 1);
    const double factor = double(std::min(bytes, limits::memoryBytes)) / double(ownBytes);
    const auto scaled = std::make_shared<MemoryModel>(*this);
    for (LoadedWeight& weight : scaled->weights)
        weight.bytes = uint64_t(double(weight.bytes) * factor);
    return scaled;
}

bool MemoryModel::canBeCutAt(uint32_t slot) const {
    // A device takes at most 30 inputs in one go. Each layer that reads another device's cache brings three, beside a
    // few that all share. Such layers come last, and read the caches of the two layers before them.
    constexpr uint32_t mostLayersApart = 8;
    if (slot + mostLayersApart >= outputSlot())
        return true;
    return slot == 0 || !layers[slot + 1].readsEarlierCache;
}

size_t MemoryModel::principalWeightOf(TensorIndex tensor) const {
    assert(tensor < checkpoint->tensors.size());
    const bool isTied = hasTiedOutput && weights.back().tensor == tensor;
    return isTied ? weights.size() - 1 : tensor;
}

} // namespace tensorscope
