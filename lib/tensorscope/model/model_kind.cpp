#include <tensorscope/model/derivation.h>
#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/tensor_place.h>

#include <algorithm>
#include <array>

namespace tensorscope {

namespace {

/// PEFT writes lora_A and lora_B, and the trainers of image models lora_down and lora_up.
bool isLoraFactor(const Tensor& tensor) {
    constexpr std::array<std::string_view, 4> marks = {".lora_A", ".lora_B", ".lora_down", ".lora_up"};
    return std::any_of(marks.begin(), marks.end(),
                       [&](std::string_view mark) { return tensor.name.find(mark) != std::string::npos; });
}

bool isAdapter(const Checkpoint& checkpoint) {
    if (checkpoint.format == Format::Safetensors) {
        // No key says so. Some whole models have a few such factors too.
        const size_t factors = std::count_if(checkpoint.tensors.begin(), checkpoint.tensors.end(), isLoraFactor);
        return factors > checkpoint.tensors.size() / 2;
    }
    return findString(checkpoint.metadata, "general.type") == "adapter" || checkpoint.architecture() == "controlvector";
}

/// The layers that predict further tokens are published apart from their model, under its architecture.
bool holdsOnlyPredictionLayers(const Checkpoint& checkpoint) {
    // What is missing from a part of a model says nothing about it.
    if (!checkpoint.complete || derivationOf(checkpoint) == Derivation::Subset)
        return false;
    const Hyperparameters sizes = hyperparametersOf(checkpoint);
    const uint64_t layers = sizes.layers.value_or(0);
    const uint64_t predictionLayers = sizes.predictionLayers.value_or(0);
    if (predictionLayers == 0 || predictionLayers >= layers)
        return false;

    bool hasPredictionLayer = false;
    for (const Tensor& tensor : checkpoint.tensors) {
        const std::optional<uint32_t> layer = placeOf(tensor.name).layer;
        if (!layer)
            continue;
        if (*layer < layers - predictionLayers)
            return false;
        hasPredictionLayer = true;
    }
    return hasPredictionLayer;
}

bool isDraft(const Checkpoint& checkpoint) {
    // As llama.cpp and ik_llama.cpp name them.
    constexpr std::array<std::string_view, 5> architectures = {"eagle3", "dflash", "dflash-draft", "gemma4-assistant",
                                                               "gemma4_mtp"};
    if (std::find(architectures.begin(), architectures.end(), checkpoint.architecture()) != architectures.end())
        return true;
    return holdsOnlyPredictionLayers(checkpoint);
}

bool isVocabulary(const Checkpoint& checkpoint) {
    // The first shard of a split model may hold the tokenizer and no tensor, but alone it is not complete.
    const bool hasTokenizer = findValue(checkpoint.metadata, "tokenizer.ggml.model") ||
                              findValue(checkpoint.metadata, "tokenizer.ggml.tokens");
    return checkpoint.complete && checkpoint.tensors.empty() && hasTokenizer;
}

} // namespace

ModelKind modelKindOf(const Checkpoint& checkpoint) {
    const std::string_view declared = findString(checkpoint.metadata, "general.type");
    if (checkpoint.format == Format::Pack)
        return ModelKind::Pack;
    if (checkpoint.architecture() == "font")
        return ModelKind::Font;
    if (declared == "imatrix")
        return ModelKind::Imatrix;
    if (isAdapter(checkpoint))
        return ModelKind::Adapter;
    if (declared == "mmproj" || checkpoint.architecture() == "clip")
        return ModelKind::Projector;
    if (isVocabulary(checkpoint))
        return ModelKind::Vocabulary;
    if (isDraft(checkpoint))
        return ModelKind::Draft;
    return ModelKind::Model;
}

std::string_view modelKindName(ModelKind kind) {
    switch (kind) {
    case ModelKind::Projector: return "projector";
    case ModelKind::Draft: return "draft";
    case ModelKind::Adapter: return "adapter";
    case ModelKind::Imatrix: return "imatrix";
    case ModelKind::Vocabulary: return "vocabulary";
    case ModelKind::Font: return "font";
    case ModelKind::Pack: return "pack";
    case ModelKind::Model: break;
    }
    return "model";
}

QString modelKindTitle(ModelKind kind) {
    switch (kind) {
    case ModelKind::Projector: return Tr::tr("Projector");
    case ModelKind::Draft: return Tr::tr("Draft");
    case ModelKind::Adapter: return Tr::tr("Adapter");
    case ModelKind::Imatrix: return Tr::tr("Imatrix");
    case ModelKind::Vocabulary: return Tr::tr("Vocabulary");
    case ModelKind::Font: return Tr::tr("Font");
    case ModelKind::Pack: return Tr::tr("Ternary pack");
    case ModelKind::Model: break;
    }
    return Tr::tr("Model");
}

bool hasParameters(ModelKind kind) {
    return kind != ModelKind::Imatrix && kind != ModelKind::Vocabulary && kind != ModelKind::Font;
}

bool haveSameArchitecture(const Checkpoint& a, const Checkpoint& b) {
    return a.architecture() == b.architecture() || a.architecture().empty() || b.architecture().empty();
}

} // namespace tensorscope
