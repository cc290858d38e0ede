// What keeps llama.cpp from applying a LoRA adapter or a control vector.
#include <tensorscope/analysis/detail/loader_checks.h>
#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/model/derivation.h>

#include <QRegularExpression>

#include <map>

namespace tensorscope {

namespace {

constexpr std::string_view firstEnding = ".lora_a";
constexpr std::string_view secondEnding = ".lora_b";

/// The two factors whose product is added to one weight. Either may be null.
struct LoraPair {
    const Tensor* a = nullptr;
    const Tensor* b = nullptr;
};

bool isFactor(const Tensor& tensor) {
    return tensor.name.ends_with(firstEnding) || tensor.name.ends_with(secondEnding);
}

/// By the weight's name.
std::map<std::string, LoraPair> factorsOf(const Checkpoint& adapter) {
    std::map<std::string, LoraPair> pairs;
    for (const Tensor& tensor : adapter.tensors) {
        if (!isFactor(tensor))
            continue;
        LoraPair& factors = pairs[tensor.name.substr(0, tensor.name.size() - firstEnding.size())];
        (tensor.name.ends_with(firstEnding) ? factors.a : factors.b) = &tensor;
    }
    return pairs;
}

uint64_t rowsOf(const Tensor& tensor) {
    return tensor.dims.size() > 1 ? tensor.dims[1] : 1;
}

/// An embedding is looked up rather than multiplied, so its factors are stored the other way round.
bool isEmbedding(std::string_view weight) {
    return weight.ends_with("token_embd.weight");
}

bool fits(const LoraPair& factors, const Tensor& weight) {
    if (isEmbedding(weight.name))
        return weight.rowWidth() == rowsOf(*factors.b) && rowsOf(weight) == rowsOf(*factors.a);
    return weight.rowWidth() == factors.a->rowWidth() && rowsOf(weight) == rowsOf(*factors.b);
}

void report(Problems& problems, const QString& reason) {
    problems.push_back(
        Problem::of(ProblemKind::BadAdapter, fillIn(Tr::tr("llama.cpp cannot apply this adapter: %1."), reason)));
}

void reportNames(Problems& problems, const QString& pattern, const QStringList& names) {
    if (!names.isEmpty())
        report(problems, fillIn(pattern, formatSome(names)));
}

void checkControlVector(Problems& problems, const Checkpoint& vector) {
    static const QRegularExpression direction(R"(\Adirection\.0*[1-9]\d*\z)");
    QStringList wrong;
    for (const Tensor& tensor : vector.tensors) {
        const bool isLikeFirst =
            tensor.elements == tensor.rowWidth() && tensor.elements == vector.tensors.front().elements;
        if (!fromUtf8(tensor.name).contains(direction) || tensor.typeName() != "F32" || !isLikeFirst)
            wrong << printable(tensor.name);
    }
    reportNames(problems,
                Tr::tr("a control vector has F32 vectors of one length, named from direction.1 on, unlike %1"), wrong);
}

void checkLoraKeys(Problems& problems, const Checkpoint& adapter) {
    for (const auto& [key, wanted] : {std::pair("general.type", "adapter"), std::pair("adapter.type", "lora")})
        if (findString(adapter.metadata, key) != wanted)
            report(problems, fillIn(Tr::tr("%1 must be \"%2\""), key, wanted));
    if (!loaderArchitecture(adapter.architecture()))
        report(problems, fillIn(Tr::tr("general.architecture must be that of its base model, and is \"%1\""),
                                adapter.architecture()));
}

} // namespace

bool isMeantAsAdapter(const Checkpoint& model) {
    const bool saysSo =
        findString(model.metadata, "general.type") == "adapter" || findValue(model.metadata, "adapter.type");
    const size_t factors = std::ranges::count_if(model.tensors, isFactor);
    return saysSo || model.architecture() == "controlvector" || factors > model.tensors.size() / 2;
}

void checkAdapter(Problems& problems, const Checkpoint& adapter) {
    if (adapter.architecture() == "controlvector") {
        checkControlVector(problems, adapter);
        return;
    }
    checkLoraKeys(problems, adapter);
    QStringList strangers;
    for (const Tensor& tensor : adapter.tensors)
        if (!isFactor(tensor) && !tensor.name.ends_with("_norm.weight"))
            strangers << printable(tensor.name);
    reportNames(problems, Tr::tr("its tensors' names must end in .lora_a or .lora_b, unlike %1"), strangers);

    QStringList halves;
    QStringList unequalRanks;
    for (const auto& [weight, factors] : factorsOf(adapter)) {
        if (!factors.a || !factors.b)
            halves << printable(weight);
        else if ((isEmbedding(weight) ? factors.a->rowWidth() : rowsOf(*factors.a)) != factors.b->rowWidth())
            unequalRanks << printable(weight);
    }
    if (adapter.complete && derivationOf(adapter) != Derivation::Subset)
        reportNames(problems, Tr::tr("it has only one of lora_a and lora_b for %1"), halves);
    reportNames(problems, Tr::tr("lora_a and lora_b differ in rank, or one is transposed, for %1"), unequalRanks);
}

Result<std::vector<Problem>> adapterProblems(const Checkpoint& adapter, const Checkpoint& base) {
    const std::map<std::string, LoraPair> pairs = factorsOf(adapter);
    if (adapter.format != Format::Gguf || pairs.empty())
        return fail(ErrorCode::Mismatch, Tr::tr("Only a LoRA adapter in GGUF can be checked against a base model."),
                    adapter.address);
    if (base.format != Format::Gguf || isMeantAsAdapter(base))
        return fail(ErrorCode::Mismatch, Tr::tr("The base must be a model in GGUF."), base.address);
    TS_TRY(checkComplete(base));
    Problems problems;
    if (adapter.architecture() != base.architecture())
        report(problems, fillIn(Tr::tr("it is for the architecture %1, and the base has %2"), adapter.architecture(),
                                base.architecture()));

    const TensorLookup lookup(base);
    QStringList absent;
    QStringList misfits;
    for (const auto& [name, factors] : pairs) {
        const std::optional<TensorIndex> weight = lookup.find(name);
        if (!weight)
            absent << printable(name);
        else if (factors.a && factors.b && !fits(factors, base.tensors[*weight]))
            misfits << printable(name);
    }
    reportNames(problems, Tr::tr("the base has no %1"), absent);
    reportNames(problems, Tr::tr("it was made for another shape of %1"), misfits);
    return problems;
}

} // namespace tensorscope
