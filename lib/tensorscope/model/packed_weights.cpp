#include <tensorscope/core/regex.h>
#include <tensorscope/model/packed_weights.h>
#include <tensorscope/quant/checked.h>

#include <cmath>
#include <set>

namespace tensorscope {

namespace {

/// The tensors of one quantized layer, which share the start of their names.
class Module {
public:
    Module(const Checkpoint& checkpoint, const TensorLookup& lookup, std::string_view stem, const Tensor& codes)
        : stem(stem), codes(codes), m_checkpoint(checkpoint), m_lookup(lookup) {}

    std::optional<TensorIndex> indexOf(std::string_view ending) const {
        return m_lookup.find(std::string(stem) + std::string(ending));
    }

    /// Null unless it is there and holds something.
    const Tensor* part(std::string_view ending) const {
        const std::optional<TensorIndex> index = indexOf(ending);
        return index && m_checkpoint.tensors[*index].elements > 0 ? &m_checkpoint.tensors[*index] : nullptr;
    }

    const Tensor* firstOf(std::initializer_list<std::string_view> endings) const {
        for (const std::string_view ending : endings)
            if (const Tensor* found = part(ending))
                return found;
        return nullptr;
    }

    double bitsInRow() const { return double(codes.rowWidth()) * codes.bitsPerElement(); }

    double bitsInAll() const { return 8.0 * double(codes.extent); }

    const std::string_view stem;
    const Tensor& codes;

private:
    const Checkpoint& m_checkpoint;
    const TensorLookup& m_lookup;
};

/// Null if the configuration has no such part.
const Json* quantizationIn(const Json& config) {
    for (const Json* holder : {&config, &config["text_config"]})
        for (const char* key : {"quantization", "quantization_config", "compression_config"})
            if (!(*holder)[key].members().empty())
                return &(*holder)[key];
    return nullptr;
}

/// What is known beside one module's shapes.
struct Hints {
    const Json& config;
    const Metadata& metadata;
    /// MLX's group size, where the width of the model's norms shows it.
    std::optional<double> groupSize;

    /// GPTQ's quantize_config.json has the fields at its top.
    const Json& quantization() const { return quantizationIn(config) ? *quantizationIn(config) : config; }
};

/// The bits of one code, where they are settled.
using Width = std::optional<double>;

struct Packing {
    const char* scheme;
    Width bits;
};

constexpr double wordBits = 32;
constexpr double floatFourBits = 4;

/// Only the widths that MLX has.
Width mlxWidth(double bitsInGroup, double groupSize) {
    const double bits = bitsInGroup / groupSize;
    return std::set<double>{1, 2, 3, 4, 5, 6, 8}.contains(bits) ? Width(bits) : std::nullopt;
}

const Tensor* mlxScalesOf(const Module& module) {
    // The second is Ollama's name.
    return module.codes.typeName() == "U32" ? module.firstOf({".scales", ".weight.scale"}) : nullptr;
}

Width mlxWidthOf(const Module& module, const Tensor& scales, const Hints& hints) {
    const double bitsInGroup = module.bitsInRow() / double(scales.rowWidth());
    // A module's own entry overrules the model's.
    const Json& stated = hints.quantization();
    const std::optional<double> inFile = fromUtf8(findString(hints.metadata, "group_size")).toDouble();
    for (const std::optional<double>& groupSize :
         {stated[module.stem]["group_size"].toDouble(), stated["group_size"].toDouble(), inFile, hints.groupSize})
        if (groupSize && *groupSize > 0 && mlxWidth(bitsInGroup, *groupSize))
            return mlxWidth(bitsInGroup, *groupSize);

    // Scales in bytes are those of NVFP4, MXFP4 or MXFP8.
    constexpr double bitsInMxfp8Group = 256;
    if (scales.typeName() == "U8")
        return bitsInGroup == bitsInMxfp8Group ? 2 * floatFourBits : floatFourBits;
    std::vector<double> possible;
    for (const double groupSize : {32, 64, 128})
        if (const Width bits = mlxWidth(bitsInGroup, groupSize); bits && *bits > 1)
            possible.push_back(*bits);
    return possible.size() == 1 ? Width(possible.front()) : std::nullopt;
}

/// GPTQ packs the inputs of a column into words, and AWQ the outputs of a row. Both pack their zero points by outputs.
Packing gptqOrAwq(const Module& module, const Hints& hints) {
    const Tensor* scales = module.part(".scales");
    const Tensor* zeros = module.part(".qzeros");
    const Tensor* inputs = module.part(".g_idx");
    const Json& stated = hints.quantization();
    const Width statedBits = stated[stated["bits"].isNull() ? "w_bit" : "bits"].toDouble();
    if (!scales)
        return {"GPTQ", statedBits};
    const auto outputs = double(scales->rowWidth());
    if (module.codes.rowWidth() == scales->rowWidth()) {
        if (inputs)
            return {"GPTQ", module.bitsInAll() / (outputs * double(inputs->elements))};
        return {"GPTQ", zeros ? double(zeros->rowWidth()) * wordBits / outputs : statedBits};
    }
    const bool isPackedByOutputs = zeros && zeros->rowWidth() == module.codes.rowWidth();
    return {"AWQ", isPackedByOutputs ? module.bitsInRow() / outputs : statedBits};
}

/// Whether a rule's targets name the module: by its name, by "re:" and a pattern, or by a class such as "Linear".
bool isTargeted(std::string_view stem, const Json& targets) {
    const auto names = [&](const Json& target) {
        const std::string_view text = target.string();
        if (!text.starts_with("re:"))
            return text == stem;
        const Result<Regex> pattern = Regex::compile(text.substr(3));
        return pattern && pattern->search(stem).value_or(false);
    };
    return std::ranges::any_of(targets.items(), names);
}

Width compressedTensorsWidth(const Module& module, const Hints& hints) {
    if (module.codes.typeName() == "U8")
        return floatFourBits;
    const Json::Object& groups = hints.quantization()["config_groups"].members();
    std::set<Width> general;
    for (const auto& [name, group] : groups) {
        const Width bits = group["weights"]["num_bits"].toDouble();
        if (groups.size() > 1 && isTargeted(module.stem, group["targets"]))
            return bits;
        if (groups.size() == 1 || group["targets"].texts().contains("Linear"))
            general.insert(bits);
    }
    return general.size() == 1 ? *general.begin() : std::nullopt;
}

/// ExLlama mixes widths within a tensor, so this is their mean.
Width meanWidth(const Module& module, const Tensor* inputs, double outputs) {
    return inputs && outputs > 0 ? Width(module.bitsInAll() / (double(inputs->elements) * outputs)) : std::nullopt;
}

/// Bytes with a scale of one byte for each 16 or 32 codes.
std::optional<Packing> floatFourOf(const Module& module) {
    constexpr double bitsInNvfp4Group = 64;
    constexpr double bitsInMxfp4Group = 128;
    const Tensor* scales = module.firstOf({".weight_scale", ".scale"});
    const bool isBytes = module.codes.typeName() == "U8" || module.codes.typeName() == "I8";
    if (!isBytes || !scales || scales->bitsPerElement() != 8)
        return std::nullopt;
    const double bitsInGroup = module.bitsInAll() / double(scales->elements);
    if (bitsInGroup == bitsInNvfp4Group)
        return Packing{"NVFP4", floatFourBits};
    if (bitsInGroup == bitsInMxfp4Group)
        return Packing{"MXFP4", floatFourBits};
    return std::nullopt;
}

/// For codes that keep the name "weight", as plain weights have it.
std::optional<Packing> packingOfWeight(const Module& module, const Hints& hints) {
    if (const Tensor* scales = mlxScalesOf(module))
        return Packing{"MLX", mlxWidthOf(module, *scales, hints)};
    if (module.codes.rowWidth() == 1 && module.part(".weight.absmax"))
        return Packing{"bitsandbytes", floatFourBits};
    if (std::optional<Packing> packing = floatFourOf(module))
        return packing;
    if (module.codes.typeName() != "U8" || !module.part(".weight_scale"))
        return std::nullopt;
    constexpr double tritBits = 2;
    if (hints.quantization()["quant_method"].string() == "bitnet")
        return Packing{"BitNet", tritBits};
    return Packing{"U8", std::nullopt};
}

std::optional<Packing> packingOf(const Module& module, std::string_view ending, const Hints& hints) {
    if (ending == ".weight")
        return packingOfWeight(module, hints);
    if (ending == ".qweight")
        return gptqOrAwq(module, hints);
    if (ending == ".weight_packed")
        return Packing{"compressed-tensors", compressedTensorsWidth(module, hints)};
    if (ending == ".W_q")
        return Packing{"HQQ", hints.quantization()["quant_config"]["weight_quant_params"]["nbits"].toDouble()};
    if (ending == ".q_weight")
        return Packing{"EXL2", meanWidth(module, module.part(".q_invperm"), double(module.codes.rowWidth()))};
    if (ending == ".trellis") {
        const Tensor* outputs = module.part(".svh");
        return Packing{"EXL3", meanWidth(module, module.part(".suh"), outputs ? double(outputs->elements) : 0)};
    }
    const bool hasMicroscales = module.firstOf({"_scales", ".scales"}) && module.codes.typeName() == "U8";
    return hasMicroscales ? std::optional(Packing{"MXFP4", floatFourBits}) : std::nullopt;
}

/// Calls `visit(module, index, ending)` for each tensor whose name could be that of packed codes.
template <class Visit>
void forEachModule(const Checkpoint& checkpoint, const TensorLookup& lookup, const Visit& visit) {
    constexpr std::array<std::string_view, 8> endings = {".weight",   ".qweight", ".weight_packed", ".W_q",
                                                         ".q_weight", ".trellis", "_blocks",        ".blocks"};
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        const std::string_view name = tensor.name;
        for (const std::string_view ending : endings)
            if (name.ends_with(ending) && tensor.elements > 0 && tensor.type && tensor.dims.size() >= 2)
                visit(Module(checkpoint, lookup, name.substr(0, name.size() - ending.size()), tensor), i, ending);
    }
}

/// A query's input is as wide as the norm before it, which tells how many codes share a scale.
std::optional<double> groupSizeByNorms(const Checkpoint& checkpoint, const TensorLookup& lookup) {
    constexpr std::string_view query = "self_attn.q_proj";
    std::set<double> sizes;
    forEachModule(checkpoint, lookup, [&](const Module& module, TensorIndex, std::string_view) {
        const Tensor* scales = module.stem.ends_with(query) ? mlxScalesOf(module) : nullptr;
        if (!scales)
            return;
        const std::string layer(module.stem.substr(0, module.stem.size() - query.size()));
        if (const std::optional<TensorIndex> norm = lookup.find(layer + "input_layernorm.weight"))
            sizes.insert(double(checkpoint.tensors[*norm].elements) / double(scales->rowWidth()));
    });
    return sizes.size() == 1 ? std::optional(*sizes.begin()) : std::nullopt;
}

/// What a module holds beside its codes and its bias.
constexpr std::string_view overheadEndings[] = {".scales",
                                                ".biases",
                                                ".weight.scale",
                                                ".weight.bias",
                                                "_scales",
                                                ".qzeros",
                                                ".g_idx",
                                                ".scale",
                                                ".zero",
                                                ".weight_scale",
                                                ".weight_scale_2",
                                                ".weight_global_scale",
                                                ".weight_zero_point",
                                                ".weight_shape",
                                                ".weight_g_idx",
                                                ".input_scale",
                                                ".input_global_scale",
                                                ".weight.absmax",
                                                ".weight.quant_map",
                                                ".weight.nested_absmax",
                                                ".weight.nested_quant_map",
                                                ".weight.quant_state.bitsandbytes__nf4",
                                                ".weight.quant_state.bitsandbytes__fp4",
                                                ".q_scale",
                                                ".q_scale_max",
                                                ".q_groups",
                                                ".q_invperm",
                                                ".suh",
                                                ".svh"};

/// For a scheme that is not known: the integer matrices, if they hold much of a model that also has floats. Signed
/// bytes are weights in themselves.
QStringList namesOfLikelyCodes(const Checkpoint& checkpoint) {
    QStringList names;
    uint64_t bytes = 0;
    bool hasFloats = false;
    for (const Tensor& tensor : checkpoint.tensors) {
        const std::string_view type = tensor.typeName();
        hasFloats = hasFloats || type.find('F') != std::string_view::npos;
        const bool isOfCodes = type == "U8" || type == "I16" || type == "U16" || type == "I32" || type == "U32";
        if (isOfCodes && tensor.dims.size() >= 2 && tensor.parametersPerElement == 1) {
            names << printable(tensor.name);
            bytes = saturatingAdd(bytes, tensor.extent);
        }
    }
    return hasFloats && bytes > totalsOf(checkpoint).bytes / 4 ? names : QStringList();
}

/// Ten codes of three bits fill a word in HQQ, and the other schemes leave no bit unused.
double codesPerElement(const Tensor& codes, const Packing& packing, double bits) {
    const double exact = codes.bitsPerElement() / bits;
    return std::string_view(packing.scheme) == "HQQ" ? std::floor(exact) : exact;
}

} // namespace

bool hasPackedWeights(const Checkpoint& checkpoint) {
    // Most models hold nothing but floats, and are spared the lookup table.
    const auto mayHoldCodes = [](const Tensor& tensor) {
        return tensor.typeName().starts_with('I') || tensor.typeName().starts_with('U');
    };
    if (checkpoint.format != Format::Safetensors || std::ranges::none_of(checkpoint.tensors, mayHoldCodes))
        return false;
    const Json noConfig;
    const Hints hints{.config = noConfig, .metadata = checkpoint.metadata};
    bool isPacked = false;
    forEachModule(checkpoint, TensorLookup(checkpoint),
                  [&](const Module& module, TensorIndex, std::string_view ending) {
                      isPacked = isPacked || packingOf(module, ending, hints).has_value();
                  });
    return isPacked || !namesOfLikelyCodes(checkpoint).isEmpty();
}

bool describesQuantization(const Json& config) {
    return quantizationIn(config) || !config["bits"].isNull() || !config["w_bit"].isNull();
}

void settlePackedWeights(Checkpoint& checkpoint, const Json& config) {
    constexpr double leastBits = 1;
    constexpr double mostBits = 16;
    const TensorLookup lookup(checkpoint);
    const Hints hints{
        .config = config, .metadata = checkpoint.metadata, .groupSize = groupSizeByNorms(checkpoint, lookup)};
    QStringList schemes;
    size_t settled = 0;
    QStringList unsettled;
    forEachModule(checkpoint, lookup, [&](const Module& module, TensorIndex index, std::string_view ending) {
        const std::optional<Packing> packing = packingOf(module, ending, hints);
        if (!packing)
            return;
        const double bits = packing->bits.value_or(0);
        const bool isPlausible = bits >= leastBits && bits <= std::min(mostBits, module.codes.bitsPerElement());
        if (!isPlausible) {
            unsettled << printable(module.codes.name);
            return;
        }
        checkpoint.tensors[index].parametersPerElement = codesPerElement(module.codes, *packing, bits);
        for (const std::string_view overhead : overheadEndings)
            if (const std::optional<TensorIndex> part = module.indexOf(overhead))
                checkpoint.tensors[*part].parametersPerElement = 0;
        if (!schemes.contains(packing->scheme))
            schemes << packing->scheme;
        ++settled;
    });

    if (settled > 0) {
        const QString pattern = Tr::tr("%Ln weight(s) are packed (%1). Parameters and bits count their codes, with the "
                                       "scales as overhead. Shapes and values are those that are stored.",
                                       nullptr, pluralCount(settled));
        checkpoint.problems.push_back(Problem::of(ProblemKind::PackedWeights, fillIn(pattern, schemes.join(", "))));
    }
    if (settled == 0 && unsettled.isEmpty())
        unsettled = namesOfLikelyCodes(checkpoint);
    if (!unsettled.isEmpty()) {
        const QString pattern = Tr::tr("Packed integers are counted as stored, so the parameters are too few and the "
                                       "bits too many: neither the shapes nor a config.json give the width of %1.");
        checkpoint.problems.push_back(
            Problem::of(ProblemKind::PackedWidthUnknown, fillIn(pattern, formatSome(unsettled))));
    }
}

} // namespace tensorscope
