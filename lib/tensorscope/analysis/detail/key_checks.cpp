// What llama.cpp refuses in a model's keys alone.
#include <tensorscope/analysis/detail/loader_checks.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/known_keys.h>

namespace tensorscope {

namespace {

/// The keys that follow the architecture's name, each asked for by the rest of its own: ".block_count".
class OwnKeys {
public:
    OwnKeys(Problems& problems, const Checkpoint& model, Extent extent = Extent::Whole)
        : m_problems(problems), m_model(model), m_extent(extent) {}

    std::string nameOf(std::string_view key) const {
        return (key.starts_with('.') ? std::string(m_model.architecture()) : std::string()) + std::string(key);
    }

    const Value* find(std::string_view key) const { return findValue(m_model.metadata, nameOf(key)); }

    /// Zero if it is absent, as for the loader.
    uint64_t number(std::string_view key) const { return findUnsigned(m_model.metadata, nameOf(key)).value_or(0); }

    /// `demand` completes "but llama.cpp needs".
    void refuse(std::string_view key, const QString& demand) const {
        const Value* value = find(key);
        if (!value && m_extent == Extent::Fragment)
            return;
        const QString message =
            value ? fillIn(Tr::tr("%1 is %2, but llama.cpp needs %3."), nameOf(key), value->preview(), demand)
                  : fillIn(Tr::tr("%1 is absent, but llama.cpp needs %2."), nameOf(key), demand);
        m_problems.push_back(Problem::of(ProblemKind::KeyValue, message));
    }

    void refuseOutside(std::string_view key, uint64_t least, uint64_t most, std::string_view cause) const {
        // Another type has been reported already.
        const Value* value = find(key);
        if ((value && !value->toUnsigned()) || (number(key) >= least && number(key) <= most))
            return;
        QString demand = least == most ? QString::number(least) : fillIn(Tr::tr("%1 to %2"), least, most);
        if (!cause.empty())
            demand = fillIn(Tr::tr("%1, since %2 is %3"), demand, nameOf(cause), number(cause));
        refuse(key, demand);
    }

private:
    Problems& m_problems;
    const Checkpoint& m_model;
    Extent m_extent;
};

void checkExpertCounts(const OwnKeys& keys, std::string_view architecture) {
    constexpr uint64_t mostExperts = 1024;
    const Value* stated = keys.find(".expert_count");
    const uint64_t experts = keys.number(".expert_count");
    // Hunyuan's dense models count their one network as an expert.
    if ((stated && !stated->toUnsigned()) || (experts <= 1 && architecture.starts_with("hunyuan")))
        return;
    keys.refuseOutside(".expert_count", 0, mostExperts, {});
    keys.refuseOutside(".expert_used_count", std::min<uint64_t>(experts, 1), experts, ".expert_count");
    keys.refuseOutside(".expert_group_count", 0, std::max<uint64_t>(experts, 1) - 1, ".expert_count");
    const uint64_t groups = keys.number(".expert_group_count");
    if (groups <= 1 || groups >= experts)
        return;
    if (experts % groups != 0)
        keys.refuse(".expert_group_count", fillIn(Tr::tr("a divisor of %1"), experts));
    keys.refuseOutside(".expert_group_used_count", 1, groups - 1, ".expert_group_count");
}

void checkArrayLengths(const OwnKeys& keys, const Hyperparameters& sizes) {
    for (const std::string_view key : {".feed_forward_length", ".attention.head_count", ".attention.head_count_kv"}) {
        const Value* value = keys.find(key);
        if (!value || value->type() != ValueType::Array || !sizes.layers)
            continue;
        // Versions differ in whether the prediction layers have items.
        const uint64_t withPrediction = value->count() + sizes.predictionLayers.value_or(0);
        if (value->count() != *sizes.layers && withPrediction != *sizes.layers)
            keys.refuse(key, Tr::tr("one item for each of the %Ln layer(s)", nullptr, pluralCount(*sizes.layers)));
    }
}

bool hasAttention(const Tensor& tensor) {
    return tensor.name.ends_with("attn_output.weight");
}

void checkHeadGroups(const OwnKeys& keys) {
    const uint64_t heads = keys.number(".attention.head_count");
    const uint64_t shared = keys.number(".attention.head_count_kv");
    if (heads > 0 && shared > 0 && heads % shared != 0)
        keys.refuse(".attention.head_count_kv", fillIn(Tr::tr("a divisor of %1"), heads));
}

/// SentencePiece spells a character that it has no token for with the tokens of its bytes.
bool lacksByteTokens(const Value& tokens) {
    const ArrayView items(tokens);
    for (uint64_t i = 0; i < tokens.count(); ++i)
        if (items[i].string() == "<0xC3>")
            return false;
    return true;
}

void checkRope(const OwnKeys& keys, std::string_view architecture, const Hyperparameters& sizes) {
    constexpr std::string_view scalings = "none linear yarn longrope";
    const Value* scaling = keys.find(".rope.scaling.type");
    if (scaling && scaling->type() == ValueType::String && !isAmong(scaling->string(), scalings))
        keys.refuse(".rope.scaling.type", fillIn(Tr::tr("one of %1"), fromUtf8(scalings).replace(' ', ", ")));

    const Value* rotated = keys.find(".rope.dimension_count");
    const bool rotatesWholeHead = isAmong(architecture, "llama llama-embed deci falcon");
    if (rotatesWholeHead && rotated && rotated->toUnsigned() && sizes.keyLength &&
        rotated->toUnsigned() != sizes.keyLength)
        keys.refuse(".rope.dimension_count", fillIn(Tr::tr("%1, the length of a head's key"), *sizes.keyLength));
}

} // namespace

void checkKeyTypes(Problems& problems, const Checkpoint& model) {
    constexpr size_t mostReported = 20;
    const std::string_view architecture = model.architecture();
    size_t reported = 0;
    for (const auto& [key, value] : model.metadata) {
        const std::optional<KnownKey> known = knownKey(key, architecture);
        // Another program may have its own types for the keys of its own architecture.
        const bool isForLlama =
            loaderArchitecture(architecture) || !key.starts_with(architecture) || architecture.empty();
        if (!known || !known->isRead || known->accepts(value) || !isForLlama || reported == mostReported)
            continue;
        const QString pattern = Tr::tr("%1 has the type %2, which llama.cpp refuses: it needs %3.");
        problems.push_back(
            Problem::of(ProblemKind::KeyType, fillIn(pattern, key, value.typeLabel(), known->typeLabel())));
        ++reported;
    }
}

void checkKeyValues(Problems& problems, const Checkpoint& model, Extent extent) {
    const OwnKeys keys(problems, model, extent);
    const Hyperparameters sizes = hyperparametersOf(model);
    if (keys.find(".block_count"))
        keys.refuseOutside(".block_count", 1, limits::plannedLayers, {});
    checkExpertCounts(keys, model.architecture());
    if (std::ranges::any_of(model.tensors, hasAttention))
        checkHeadGroups(keys);
    checkArrayLengths(keys, sizes);
    checkRope(keys, model.architecture(), sizes);
}

void checkNeededKeys(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture) {
    const OwnKeys keys(problems, model);
    const std::string needed = ".context_length .embedding_length .block_count " + std::string(architecture.neededKeys);
    QStringList absent;
    for (const std::string_view key : wordsOf(needed))
        if (!keys.find(key))
            absent << fromUtf8(keys.nameOf(key));
    // Without these, the loader takes the size for zero.
    for (const auto& [key, letters] :
         {std::pair(".feed_forward_length", lettersOfFeedForward), {".attention.head_count", lettersOfHeads}})
        if (!keys.find(key) && usesSize(model, architecture, letters))
            absent << fromUtf8(keys.nameOf(key));
    if (isAmong(findString(model.metadata, "tokenizer.ggml.model"), "none no_vocab") && !keys.find(".vocab_size"))
        absent << fromUtf8(keys.nameOf(".vocab_size"));
    absent.removeDuplicates();
    if (!absent.isEmpty())
        problems.push_back(missingKeys(absent));
}

Problem missingKeys(const QStringList& names) {
    const QString pattern = Tr::tr("llama.cpp needs keys that are not here: %1.");
    return Problem::of(ProblemKind::KeyMissing, fillIn(pattern, names.join(", ")));
}

void checkTokenizerKeys(Problems& problems, const Checkpoint& model) {
    const auto report = [&](const QString& message) {
        problems.push_back(Problem::of(ProblemKind::BadVocabulary, message));
    };
    const LoaderTables tables = loaderTables();
    if (!findValue(model.metadata, "tokenizer.ggml.model")) {
        report(Tr::tr("There is no tokenizer.ggml.model, so llama.cpp finds no tokenizer. Convert the model again."));
        return;
    }
    const std::string_view tokenizer = findString(model.metadata, "tokenizer.ggml.model");
    const std::string_view pre = findString(model.metadata, "tokenizer.ggml.pre");
    if (tokenizer == "none" || tokenizer == "no_vocab")
        return;
    const QString unknown = Tr::tr("%1 is \"%2\", which llama.cpp, as of %3, does not know. The model needs a newer "
                                   "version or a fork, or the name is wrong.");
    if (!isAmong(tokenizer, tables.tokenizers))
        report(fillIn(unknown, "tokenizer.ggml.model", tokenizer, tables.month));
    if (tokenizer == "gpt2" && !pre.empty() && !isAmong(pre, tables.preTokenizers))
        report(fillIn(unknown, "tokenizer.ggml.pre", pre, tables.month));

    const QString lacking = Tr::tr("The tokenizer lacks %1, which llama.cpp needs. Convert the model again.");
    const Value* tokens = findValue(model.metadata, "tokenizer.ggml.tokens");
    if (!tokens || (tokens->type() == ValueType::Array && tokens->count() == 0))
        report(fillIn(lacking, "tokenizer.ggml.tokens"));
    if (tokenizer == "llama" && tokens && tokens->type() == ValueType::Array && lacksByteTokens(*tokens)) {
        const QString message = Tr::tr(
            "The vocabulary has no tokens for single bytes, so llama.cpp aborts on a text with a character that is not in it.");
        problems.push_back(Problem::of(ProblemKind::NoByteTokens, message));
    }
    const bool mergesPairs = (tokenizer == "gpt2" && pre != "kimi-k2") || tokenizer == "gemma4";
    if (mergesPairs && !findValue(model.metadata, "tokenizer.ggml.merges"))
        report(fillIn(lacking, "tokenizer.ggml.merges"));
}

} // namespace tensorscope
