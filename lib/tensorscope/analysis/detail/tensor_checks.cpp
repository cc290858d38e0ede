// What llama.cpp refuses in a model's tensors, given its architecture and its keys.
#include <tensorscope/analysis/detail/loader_checks.h>
#include <tensorscope/analysis/detail/shape_sizes.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/model/hyperparameters.h>

#include <charconv>
#include <map>
#include <set>

namespace tensorscope {

namespace {

/// A tensor's name as `ArchitectureRow` spells it.
struct TableName {
    std::string role;
    std::optional<uint64_t> layer;
};

TableName tableNameOf(std::string_view name) {
    constexpr std::string_view stack = "blk.";
    constexpr std::string_view weight = ".weight";
    TableName result;
    const bool hasEnding = name.ends_with(weight);
    if (hasEnding)
        name.remove_suffix(weight.size());
    for (const std::string_view word : wordsOf(name, '.')) {
        uint64_t number = 0;
        const char* end = word.data() + word.size();
        const bool isNumber = std::from_chars(word.data(), end, number).ptr == end && word == std::to_string(number);
        if (isNumber && !result.layer && result.role == stack) {
            result = {.layer = number};
            continue;
        }
        result.role += isNumber ? "#" : word;
        result.role += '.';
    }
    if (!result.role.empty())
        result.role.pop_back();
    // The table does not say which few tensors have no ending, but none of these is among them.
    if (!hasEnding &&
        isAmong(
            result.role,
            "token_embd output output_norm attn_norm attn_q attn_k attn_v attn_qkv attn_output ffn_gate ffn_up ffn_down"))
        result.role += " without its ending";
    return result;
}

std::string_view roleIn(std::string_view word) {
    return word.substr(0, word.find(':'));
}

/// The letters of each tensor that the architecture may have, by its role. Empty where its shape is not known.
std::map<std::string_view, std::string_view, std::less<>> shapesOf(const ArchitectureRow& architecture) {
    std::map<std::string_view, std::string_view, std::less<>> shapes;
    for (const std::string_view list :
         {architecture.neededOnce, architecture.neededInEachLayer, architecture.neededTogether, architecture.allowed})
        for (const std::string_view word : wordsOf(list))
            shapes[roleIn(word)] = word.substr(std::min(roleIn(word).size() + 1, word.size()));
    return shapes;
}

/// Which tensors a model has, outside its layers and in each.
class Inventory {
public:
    explicit Inventory(const Checkpoint& model) {
        for (const Tensor& tensor : model.tensors) {
            TableName name = tableNameOf(tensor.name);
            m_roles[name.layer].insert(std::move(name.role));
        }
    }

    bool hasLayer(uint64_t layer) const { return m_roles.contains(layer); }

    /// The last is empty if there are no layers.
    std::optional<uint64_t> lastLayer() const { return m_roles.empty() ? std::nullopt : m_roles.rbegin()->first; }

    bool holds(std::optional<uint64_t> layer, std::string_view role) const {
        const auto found = m_roles.find(layer);
        return found != m_roles.end() && found->second.contains(role);
    }

    /// Also true if a fused tensor stands in for it.
    bool provides(std::optional<uint64_t> layer, std::string_view role) const {
        if (isAmong(role, "attn_q attn_k attn_v") && holds(layer, "attn_qkv"))
            return true;
        return holds(layer, role) || (isAmong(role, "ffn_gate_exps ffn_up_exps") && holds(layer, "ffn_gate_up_exps"));
    }

    bool providesAnywhere(std::string_view role) const {
        return std::ranges::any_of(m_roles, [&](const auto& layer) { return provides(layer.first, role); });
    }

private:
    std::map<std::optional<uint64_t>, std::set<std::string, std::less<>>> m_roles;
};

/// The layers that have to be there: a model runs without those that predict further tokens.
uint64_t neededLayersOf(const Hyperparameters& sizes) {
    const uint64_t layers = std::min(sizes.layers.value_or(0), limits::plannedLayers);
    return layers - std::min(layers, sizes.predictionLayers.value_or(0));
}

QString fullNameOf(std::optional<uint64_t> layer, std::string_view role) {
    // A state-space layer's tables have no ending.
    const bool hasEnding = role.ends_with(".bias") || role.ends_with(".scale") || role == "ssm_a" || role == "ssm_d";
    return (layer ? fillIn("blk.%1.", *layer) : QString()) + fromUtf8(role) + (hasEnding ? "" : ".weight");
}

/// The tensors that one size contradicts.
struct Contradiction {
    TensorIndex first = 0;
    std::vector<uint64_t> expected;
    QStringList keys;
    uint64_t count = 0;
};

Problem problemOf(const Contradiction& found, const Checkpoint& model) {
    const Tensor& tensor = model.tensors[found.first];
    QStringList keys = found.keys;
    keys.removeDuplicates();
    QString message = fillIn(Tr::tr("%1 has the shape %2, but by %3 llama.cpp expects %4, and refuses it."),
                             tensor.name, formatShape(tensor.dims), keys.join(", "), formatShape(found.expected));
    if (found.count > 1)
        message += ' ' + Tr::tr("So it is with %Ln more tensor(s).", nullptr, pluralCount(found.count - 1));
    return Problem::of(ProblemKind::ShapeContradictsKeys, message, found.first);
}

constexpr char spareDimension = '+';

/// The first letter that the tensor contradicts, or `spareDimension`, or zero. Fills in `expected`.
char contradictedLetter(const Tensor& tensor, std::string_view letters, const ShapeSizes& sizes,
                        std::vector<uint64_t>& expected) {
    char wrong = 0;
    expected.clear();
    for (size_t i = 0; i < letters.size(); ++i) {
        const uint64_t found = i < tensor.dims.size() ? tensor.dims[i] : 1;
        // The tokenizer's own check compares it with the embedding's rows.
        const ShapeSizes::Size* size = sizes.of(letters[i]);
        if (size && tensor.name == "token_embd.weight" && size->keys.contains("tokenizer.ggml.tokens"))
            size = nullptr;
        expected.push_back(size ? size->value : found);
        if (wrong == 0 && expected.back() != found)
            wrong = letters[i];
    }
    const bool hasMore = !letters.empty() && elementCount(expected) != tensor.elements;
    return wrong == 0 && hasMore ? spareDimension : wrong;
}

/// They are multiplied with or added to the activations one by one, which ggml does only in F32.
bool needsFloats(const Tensor& tensor, std::string_view role) {
    return tensor.elements == tensor.rowWidth() &&
           (role.ends_with("_norm") || role.ends_with(".bias") || role.starts_with("rope_f"));
}

void reportTypes(Problems& problems, const Checkpoint& model, const TensorIndices& tensors, const QString& pattern) {
    QStringList names;
    for (const TensorIndex index : tensors)
        names << printable(model.tensors[index].name);
    if (!tensors.empty())
        problems.push_back(Problem::of(ProblemKind::NotFloats, fillIn(pattern, formatSome(names)), tensors.front()));
}

/// Where an architecture is either dense or has experts, the key decides which tensors the loader asks for.
void checkRouter(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture,
                 const Inventory& inventory) {
    constexpr std::string_view ofEitherKind =
        "llama llama-embed granite granitemoe granitehybrid minicpm mistral3 refact";
    const uint64_t experts = hyperparametersOf(model).experts.value_or(0);
    const auto isOfExperts = [](const Tensor& tensor) { return tensor.name.find("_exps") != std::string::npos; };
    if (experts <= 1 || !isAmong(architecture.name, ofEitherKind) || inventory.providesAnywhere("ffn_gate_inp") ||
        std::ranges::any_of(model.tensors, isOfExperts))
        return;
    const QString pattern = Tr::tr("%1.expert_count is %2, but there are no experts, which llama.cpp refuses.");
    problems.push_back(Problem::of(ProblemKind::TensorMissing, fillIn(pattern, architecture.name, experts)));
}

} // namespace

bool lacksMostTensors(const Checkpoint& model, const ArchitectureRow& architecture) {
    const Inventory inventory(model);
    size_t needed = 0;
    size_t present = 0;
    for (const std::string_view list : {architecture.neededOnce, architecture.neededInEachLayer}) {
        for (const std::string_view word : wordsOf(list)) {
            ++needed;
            present += inventory.providesAnywhere(roleIn(word)) ? 1 : 0;
        }
    }
    return 2 * present < needed;
}

bool usesSize(const Checkpoint& model, const ArchitectureRow& architecture, std::string_view letters) {
    const auto shapes = shapesOf(architecture);
    return std::ranges::any_of(model.tensors, [&](const Tensor& tensor) {
        const auto shape = shapes.find(tableNameOf(tensor.name).role);
        return shape != shapes.end() && shape->second.find_first_of(letters) != std::string_view::npos;
    });
}

void checkLayerCount(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture) {
    const Inventory inventory(model);
    const Hyperparameters sizes = hyperparametersOf(model);
    const std::optional<uint64_t> last = inventory.lastLayer();
    if (!last || !sizes.layers)
        return;
    const QString key = fillIn("%1.block_count", architecture.name);
    if (*last >= *sizes.layers) {
        const QString pattern = Tr::tr("%1 is %2, but there are tensors of block %3, which llama.cpp refuses.");
        problems.push_back(Problem::of(ProblemKind::TensorUnexpected, fillIn(pattern, key, *sizes.layers, *last)));
    }
    // Some architectures have layers that do nothing.
    if (architecture.neededInEachLayer.empty() && *last + 1 >= neededLayersOf(sizes))
        return;
    QStringList absent;
    for (uint64_t layer = 0; layer < neededLayersOf(sizes); ++layer)
        if (!inventory.hasLayer(layer))
            absent << QString::number(layer);
    if (absent.isEmpty())
        return;
    const QString pattern = Tr::tr("%1 is %2, but block %3 has no tensors, which llama.cpp refuses.");
    problems.push_back(
        Problem::of(ProblemKind::TensorMissing, fillIn(pattern, key, *sizes.layers, formatSome(absent))));
}

void checkNeededTensors(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture) {
    const Inventory inventory(model);
    QStringList absent;
    const auto need = [&](std::optional<uint64_t> layer, const std::vector<std::string_view>& words) {
        for (const std::string_view word : words)
            if (!inventory.provides(layer, roleIn(word)))
                absent << fullNameOf(layer, roleIn(word));
    };
    need(std::nullopt, wordsOf(architecture.neededOnce));
    const uint64_t layers = neededLayersOf(hyperparametersOf(model));
    for (uint64_t layer = 0; layer < layers; ++layer) {
        // A whole layer's absence is reported once.
        if (!inventory.hasLayer(layer))
            continue;
        need(layer, wordsOf(architecture.neededInEachLayer));
        for (const std::string_view group : wordsOf(architecture.neededTogether, '|')) {
            const std::vector<std::string_view> words = wordsOf(group);
            if (std::ranges::any_of(words, [&](std::string_view word) { return inventory.holds(layer, roleIn(word)); }))
                need(layer, words);
        }
    }
    checkRouter(problems, model, architecture, inventory);
    if (absent.isEmpty())
        return;
    const QString pattern = Tr::tr("llama.cpp needs tensors that are not here: %1.");
    problems.push_back(Problem::of(ProblemKind::TensorMissing, fillIn(pattern, formatSome(absent))));
}

void checkUnexpectedTensors(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture) {
    const auto shapes = shapesOf(architecture);
    QStringList names;
    std::optional<TensorIndex> first;
    for (TensorIndex i = 0; i < model.tensors.size(); ++i) {
        const std::string role = tableNameOf(model.tensors[i].name).role;
        // Any weight may have its scales.
        const bool isScale = role.ends_with(".scale") || role.ends_with(".input_scale");
        if (shapes.contains(role) || (isScale && shapes.contains(role.substr(0, role.rfind('.')))))
            continue;
        names << printable(model.tensors[i].name);
        first = first.value_or(i);
    }
    if (names.isEmpty())
        return;
    const QString pattern = Tr::tr("llama.cpp, as of %1, has no use for these tensors in the architecture %2, and "
                                   "refuses a model with any to spare: %3.");
    const QString message = fillIn(pattern, loaderTables().month, architecture.name, formatSome(names));
    problems.push_back(Problem::of(ProblemKind::TensorUnexpected, message, first));
}

void checkShapesAndTypes(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture,
                         Extent extent) {
    const auto shapes = shapesOf(architecture);
    const Hyperparameters stated = hyperparametersOf(model);
    // Without it there are no sizes to contradict.
    if (!stated.embeddingLength)
        return;
    const uint64_t layers = neededLayersOf(stated);
    const bool layersDiffer = stated.heads.isListed() || stated.keyValueHeads.isListed();
    std::map<uint64_t, ShapeSizes> sizesByLayer;
    std::map<char, Contradiction> contradictions;
    TensorIndices notFloats;
    TensorIndices notWeights;
    std::vector<uint64_t> expected;
    for (TensorIndex i = 0; i < model.tensors.size(); ++i) {
        const Tensor& tensor = model.tensors[i];
        const TableName name = tableNameOf(tensor.name);
        const auto shape = shapes.find(name.role);
        if (shape == shapes.end() || name.layer >= layers)
            continue;
        const uint64_t layer = layersDiffer ? name.layer.value_or(0) : 0;
        const ShapeSizes& sizes = sizesByLayer.try_emplace(layer, model, stated, layer).first->second;
        const char letter = contradictedLetter(tensor, shape->second, sizes, expected);
        const bool hasOtherWidth = letter != 0 && expected.front() != tensor.rowWidth();
        if (extent == Extent::Whole ? letter != 0 : hasOtherWidth) {
            const QStringList keys = sizes.of(letter) ? sizes.of(letter)->keys : QStringList("general.architecture");
            const Contradiction found{.first = i, .expected = expected, .keys = keys};
            ++contradictions.try_emplace(letter, found).first->second.count;
        }
        if (needsFloats(tensor, name.role) && tensor.typeName() != "F32")
            notFloats.push_back(i);
        if (shape->second.size() > 1 && shape->second.find('?') == std::string_view::npos &&
            isAmong(tensor.typeName(), "I8 I16 I32 I64 F64"))
            notWeights.push_back(i);
    }
    for (const auto& [letter, found] : contradictions)
        problems.push_back(problemOf(found, model));
    reportTypes(problems, model, notFloats,
                Tr::tr("Norms and biases must be F32, or llama.cpp stops when it runs them on the CPU: %1."));
    reportTypes(problems, model, notWeights,
                Tr::tr("llama.cpp cannot multiply with weights of plain integers or F64: %1."));
}

} // namespace tensorscope
