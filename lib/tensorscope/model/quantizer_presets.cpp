#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/quantizer_habits.h>
#include <tensorscope/model/quantizer_presets.h>

#include <algorithm>
#include <cassert>
#include <charconv>
#include <numeric>

namespace tensorscope {

namespace {

using Part = PresetChooser::Part;

struct NamedPreset {
    std::string_view name;
    int number;
    std::string_view mainType;
    std::string_view alias = {};
};

// clang-format off
constexpr NamedPreset namedPresets[] = {
    {"F32", 0, "F32"}, {"F16", 1, "F16"}, {"BF16", 32, "BF16"}, {"Q1_0", 40, "Q1_0"}, {"Q2_0", 41, "Q2_0"},
    {"Q4_0", 2, "Q4_0"}, {"Q4_1", 3, "Q4_1"}, {"Q5_0", 8, "Q5_0"}, {"Q5_1", 9, "Q5_1"}, {"Q8_0", 7, "Q8_0"},
    {"Q2_K", 10, "Q2_K"}, {"Q2_K_S", 21, "Q2_K"}, {"Q3_K_S", 11, "Q3_K"}, {"Q3_K_M", 12, "Q3_K", "Q3_K"},
    {"Q3_K_L", 13, "Q3_K"}, {"Q4_K_S", 14, "Q4_K"}, {"Q4_K_M", 15, "Q4_K", "Q4_K"}, {"Q5_K_S", 16, "Q5_K"},
    {"Q5_K_M", 17, "Q5_K", "Q5_K"}, {"Q6_K", 18, "Q6_K"}, {"IQ1_S", 24, "IQ1_S"}, {"IQ1_M", 31, "IQ1_M"},
    {"IQ2_XXS", 19, "IQ2_XXS"}, {"IQ2_XS", 20, "IQ2_XS"}, {"IQ2_S", 28, "IQ2_XS"}, {"IQ2_M", 29, "IQ2_S"},
    {"IQ3_XXS", 23, "IQ3_XXS"}, {"IQ3_XS", 22, "IQ3_S"}, {"IQ3_S", 26, "IQ3_S"}, {"IQ3_M", 27, "IQ3_S"},
    {"IQ4_NL", 25, "IQ4_NL"}, {"IQ4_XS", 30, "IQ4_XS"}, {"TQ1_0", 36, "TQ1_0"}, {"TQ2_0", 37, "TQ2_0"},
    {"MXFP4_MOE", 38, "MXFP4"},
};

// clang-format on

enum Condition : uint16_t {
    Always = 0,
    /// Four heads or more share their keys and values.
    SharedHeads = 1U << 0U,
    FourExpertsOrMore = 1U << 1U,
    EightExperts = 1U << 2U,
    Falcon = 1U << 3U,
    NoImatrix = 1U << 4U,
    // Where the tensor stands among those of its part:
    FirstTwo = 1U << 5U,
    FirstFour = 1U << 6U,
    FirstSixteenth = 1U << 7U,
    FirstEighth = 1U << 8U,
    Middle = 1U << 9U,
    /// The first and the last eighth, and every third between them.
    Favoured = 1U << 10U,
};

struct Exception {
    Part part;
    /// Parted by spaces. Empty for all.
    std::string_view presets;
    /// All must hold.
    uint32_t conditions;
    /// Empty for the preset's main type.
    std::string_view type;
};

constexpr std::string_view lowestPresets = "IQ1_S IQ1_M IQ2_XXS IQ2_XS IQ2_S IQ2_M";

// The first that applies decides.
constexpr Exception exceptionsOfLowestPresets[] = {
    {Part::Embedding, "IQ2_S IQ2_M", Always, "IQ3_S"},
    {Part::Embedding, "", Always, "Q2_K"},
    {Part::Value, "", SharedHeads, "Q4_K"},
    {Part::Value, "", FourExpertsOrMore, "Q4_K"},
    {Part::Value, "IQ2_S IQ2_M", Always, "IQ3_S"},
    {Part::Value, "", Always, "Q2_K"},
    {Part::Key, "", EightExperts, "Q4_K"},
    {Part::AttentionOutput, "", EightExperts, "Q5_K"},
    {Part::AttentionOutput, "IQ1_S IQ1_M", Always, "IQ2_XXS"},
    {Part::AttentionOutput, "IQ2_S IQ2_M", Always, "IQ3_S"},
    {Part::Down, "IQ2_S IQ2_M", FirstEighth, "IQ3_S"},
    {Part::Down, "", FirstEighth, "Q2_K"},
};

constexpr Exception exceptionsOfOtherPresets[] = {
    {Part::Embedding, "IQ3_XXS", Always, "IQ3_S"},
    {Part::Embedding, "TQ1_0 TQ2_0 Q2_0", Always, "Q4_K"},

    {Part::Value, "", EightExperts, "Q8_0"},
    {Part::Value, "Q2_K Q2_K_S IQ3_XXS IQ3_XS IQ3_S", SharedHeads, "Q4_K"},
    {Part::Value, "IQ4_NL IQ4_XS", SharedHeads, "Q5_K"},
    {Part::Value, "Q2_K", Always, "Q3_K"},
    {Part::Value, "IQ3_XXS", NoImatrix, "IQ3_S"},
    {Part::Value, "Q3_K_M", FirstTwo, "Q5_K"},
    {Part::Value, "Q3_K_M IQ3_M", Always, "Q4_K"},
    {Part::Value, "Q3_K_L", Always, "Q5_K"},
    {Part::Value, "Q4_K_S", FirstFour, "Q5_K"},
    {Part::Value, "Q4_K_M Q5_K_M", Favoured, "Q6_K"},

    {Part::Key, "", EightExperts, "Q8_0"},
    {Part::Key, "IQ3_XS", Always, "IQ3_XXS"},
    {Part::Key, "IQ3_XXS", Always, "IQ2_S"},
    {Part::Query, "IQ3_XS", Always, "IQ3_XXS"},
    {Part::Query, "IQ3_XXS", Always, "IQ2_S"},

    {Part::AttentionOutput, "Q3_K_L", Falcon, "Q4_K"},
    {Part::AttentionOutput, "", Falcon, ""},
    {Part::AttentionOutput, "Q2_K Q3_K_S Q3_K_M Q4_K_S Q4_K_M", EightExperts, "Q5_K"},
    {Part::AttentionOutput, "IQ3_XXS IQ3_XS IQ3_S IQ3_M IQ4_NL IQ4_XS", EightExperts, "Q5_K"},
    {Part::AttentionOutput, "", EightExperts, ""},
    {Part::AttentionOutput, "Q2_K", Always, "Q3_K"},
    {Part::AttentionOutput, "IQ3_XXS", Always, "IQ3_S"},
    {Part::AttentionOutput, "Q3_K_M IQ3_M", Always, "Q4_K"},
    {Part::AttentionOutput, "Q3_K_L", Always, "Q5_K"},

    {Part::Gate, "IQ3_XS", Middle, "IQ3_XXS"},
    {Part::Up, "IQ3_XS", Middle, "IQ3_XXS"},

    {Part::Down, "Q3_K_M", FirstSixteenth, "Q5_K"},
    {Part::Down, "Q3_K_M", Falcon | Favoured, "Q4_K"},
    {Part::Down, "Q3_K_L", Falcon, "Q4_K"},
    {Part::Down, "Q4_K_M", Falcon | FirstSixteenth, "Q6_K"},
    {Part::Down, "Q4_K_M", Falcon | Favoured, "Q5_K"},
    {Part::Down, "Q3_K_M Q4_K_S Q4_K_M", Falcon, ""},
    {Part::Down, "Q2_K", Always, "Q3_K"},
    {Part::Down, "Q2_K_S IQ3_M", FirstEighth, "Q4_K"},
    {Part::Down, "IQ3_M", EightExperts | Favoured, "Q4_K"},
    {Part::Down, "IQ3_XXS", NoImatrix | FirstEighth, "Q4_K"},
    {Part::Down, "IQ3_XXS", NoImatrix, "Q3_K"},
    {Part::Down, "Q3_K_M", Always, "Q4_K"},
    {Part::Down, "Q3_K_L", Always, "Q5_K"},
    {Part::Down, "Q4_K_S", FirstEighth, "Q5_K"},
    {Part::Down, "Q4_K_M Q5_K_M", Favoured, "Q6_K"},
    {Part::Down, "IQ4_NL IQ4_XS", NoImatrix | FirstEighth, "Q5_K"},
    {Part::Down, "Q4_0 Q5_0", NoImatrix, ""},
    {Part::Down, "Q4_0", FirstEighth, "Q4_1"},
    {Part::Down, "Q5_0", FirstEighth, "Q5_1"},
};

bool lists(std::string_view names, std::string_view name) {
    return (' ' + std::string(names) + ' ').find(' ' + std::string(name) + ' ') != std::string::npos;
}

const TensorType& knownType(std::string_view name) {
    const TensorType* type = typeNamed(name);
    assert(type);
    return *type;
}

Part partOf(std::string_view name) {
    constexpr std::pair<std::string_view, Part> marks[] = {
        {"attn_qkv.weight", Part::Value},
        {"attn_kv_b.weight", Part::Value},
        {"attn_v.weight", Part::Value},
        {"attn_k.weight", Part::Key},
        {"attn_q.weight", Part::Query},
        {"attn_output.weight", Part::AttentionOutput},
        {"ffn_up", Part::Up},
        {"ffn_gate", Part::Gate},
        {"ffn_down", Part::Down},
    };
    if (name == outputTensorName)
        return Part::Output;
    if (isTokenEmbedding(name))
        return Part::Embedding;
    for (const auto& [mark, part] : marks)
        if (name.find(mark) != std::string_view::npos)
            return part;
    return Part::Other;
}

std::optional<uint64_t> blockOf(std::string_view name) {
    constexpr std::string_view prefix = "blk.";
    if (!name.starts_with(prefix))
        return std::nullopt;
    uint64_t block = 0;
    const std::from_chars_result read = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), block);
    return read.ec == std::errc() ? std::optional(block) : std::nullopt;
}

/// llama.cpp tells by the number of layers.
bool countsAs70B(std::string_view architecture, const Hyperparameters& sizes) {
    if (architecture == "jais2")
        return sizes.layers == 68U;
    if (lists("llama llama-embed", architecture))
        return sizes.layers == 80U && sizes.experts != 8U && sizes.heads.at(0) != sizes.keyValueHeads.at(0);
    return sizes.layers == 80U && lists("qwen2 deci olmo", architecture);
}

uint32_t holdsIf(bool isTrue, Condition condition) {
    return isTrue ? condition : Always;
}

} // namespace

std::optional<QuantizerPreset> presetNamed(const QString& typed) {
    const std::string name = typed.toUpper().toStdString();
    if (name.empty())
        return std::nullopt;
    if (name == "COPY")
        return QuantizerPreset{.name = "COPY"};
    for (const NamedPreset& preset : namedPresets)
        if (name == preset.name || name == preset.alias || name == std::to_string(preset.number))
            return QuantizerPreset{.name = preset.name, .mainType = &knownType(preset.mainType)};
    const TensorType* type = typeNamed(name);
    if (type && type->dialect == Dialect::Ik)
        return QuantizerPreset{.name = type->name, .mainType = type};
    return std::nullopt;
}

TensorIndices inQuantizerOrder(const Checkpoint& model) {
    std::vector<std::pair<std::optional<uint64_t>, std::string_view>> keys;
    keys.reserve(model.tensors.size());
    for (const Tensor& tensor : model.tensors)
        keys.emplace_back(blockOf(tensor.name), tensor.name);
    TensorIndices order(model.tensors.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](TensorIndex a, TensorIndex b) { return keys[a] < keys[b]; });
    return order;
}

PresetChooser::PresetChooser(const Checkpoint& model, const QuantizerPreset& preset, bool hasImatrix,
                             const TensorType* outputType)
    : m_preset(preset), m_outputType(outputType) {
    assert(preset.quantizes());
    const Hyperparameters sizes = hyperparametersOf(model);
    const uint64_t experts = sizes.experts.value_or(0);
    const uint64_t keyValueHeads = sizes.keyValueHeads.at(0).value_or(0);
    const bool sharesHeads = keyValueHeads > 0 && sizes.heads.at(0).value_or(0) / keyValueHeads >= 4;
    m_modelConditions = holdsIf(sharesHeads, SharedHeads) | holdsIf(experts >= 4, FourExpertsOrMore) |
                        holdsIf(experts == 8, EightExperts) | holdsIf(model.architecture() == "falcon", Falcon) |
                        holdsIf(!hasImatrix, NoImatrix);
    m_layers = sizes.layers.value_or(0);
    m_hasExperts = experts > 1;
    m_is70B = countsAs70B(model.architecture(), sizes);
    for (const Tensor& tensor : model.tensors) {
        const Part part = partOf(tensor.name);
        m_valueTensors += part == Part::Value ? 1 : 0;
        m_hasOutput = m_hasOutput || part == Part::Output;
    }
}

uint32_t PresetChooser::conditionsFor(const Tensor& tensor, Part part) {
    uint64_t position = m_asked[part]++;
    // A layer with experts has several tensors of one part. The lowest presets count them all the same.
    if (m_hasExperts && part != Part::Value && !lists(lowestPresets, m_preset.name))
        position = blockOf(tensor.name).value_or(position);
    const uint64_t count = part == Part::Value ? m_valueTensors : m_layers;
    const bool isInMiddle = position >= count / 8 && position < 7 * count / 8;
    const bool isFavoured = !isInMiddle || (position - count / 8) % 3 == 2;
    return m_modelConditions | holdsIf(position < 2, FirstTwo) | holdsIf(position < 4, FirstFour) |
           holdsIf(position < count / 16, FirstSixteenth) | holdsIf(position < count / 8, FirstEighth) |
           holdsIf(isInMiddle, Middle) | holdsIf(isFavoured, Favoured);
}

const TensorType& PresetChooser::typeForOutput(const Tensor& tensor) const {
    if (m_outputType)
        return *m_outputType;
    const bool fitsMainType = tensor.rowWidth() % m_preset.mainType->blockElements == 0;
    if (!fitsMainType || (m_modelConditions & Falcon) != 0 || lists("MXFP4_MOE Q8_0", m_preset.name))
        return knownType("Q8_0");
    return knownType(lists(lowestPresets, m_preset.name) || m_preset.name == "IQ3_XXS" ? "Q5_K" : "Q6_K");
}

const TensorType& PresetChooser::next(const Tensor& tensor) {
    const Part part = partOf(tensor.name);
    if (part == Part::Output || (part == Part::Embedding && !m_hasOutput))
        return typeForOutput(tensor);
    if (m_preset.name == "MXFP4_MOE") {
        const bool isStacked = tensor.dims.size() > 2 && tensor.dims[2] > 1;
        return isStacked ? *m_preset.mainType : knownType("Q8_0");
    }

    const bool isLowest = lists(lowestPresets, m_preset.name);
    const auto exceptions = isLowest ? std::span<const Exception>(exceptionsOfLowestPresets) : exceptionsOfOtherPresets;
    const uint32_t conditions = conditionsFor(tensor, part);
    const auto found = std::ranges::find_if(exceptions, [&](const Exception& exception) {
        return exception.part == part && (exception.conditions & conditions) == exception.conditions &&
               (exception.presets.empty() || lists(exception.presets, m_preset.name));
    });
    const TensorType& type =
        found == exceptions.end() || found->type.empty() ? *m_preset.mainType : knownType(found->type);
    const bool isRaised = m_is70B && !isLowest && part == Part::Value && lists("Q3_K Q4_K", type.name);
    return isRaised ? knownType("Q5_K") : type;
}

} // namespace tensorscope
