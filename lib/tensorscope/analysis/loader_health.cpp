#include <tensorscope/analysis/detail/loader_checks.h>
#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/analysis/tokenizer_health.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/runtimes.h>

namespace tensorscope {

namespace {

bool hasKeyLike(const Checkpoint& model, const std::function<bool(std::string_view)>& test) {
    return std::ranges::any_of(model.metadata, test, &MetadataEntry::key);
}

bool hasTokenizer(const Checkpoint& model) {
    return hasKeyLike(model, [](std::string_view key) { return key.starts_with("tokenizer.ggml."); });
}

bool statesSizes(const Checkpoint& model) {
    return hasKeyLike(model, [](std::string_view key) {
        return key.ends_with(".block_count") || key.ends_with(".embedding_length") || key.ends_with(".context_length");
    });
}

bool hasProblem(const Checkpoint& model, ProblemKind kind) {
    return std::ranges::count(model.problems, kind, &Problem::kind) > 0;
}

/// Other programs keep image and speech models in GGUF, without llama.cpp's tokenizer.
void checkForeignArchitecture(Problems& problems, const Checkpoint& model) {
    if (!hasTokenizer(model) || !statesSizes(model))
        return;
    if (!findValue(model.metadata, "general.architecture")) {
        problems.push_back(missingKeys({"general.architecture"}));
    } else if (!model.architecture().empty() && !runtimesOf(model).needsFork()) {
        const QString pattern = Tr::tr("llama.cpp, as of %1, has no architecture \"%2\". The model needs a newer "
                                       "version, a fork or another program, or the name is wrong.");
        problems.push_back(
            Problem::of(ProblemKind::UnknownArchitecture, fillIn(pattern, loaderTables().month, model.architecture())));
    }
}

/// GGUF also serves as a container for a few tensors under an architecture's name. Such a file says little else.
bool claimsToRun(const Checkpoint& model, const ArchitectureRow& architecture) {
    Problems lackingKeys;
    checkNeededKeys(lackingKeys, model, architecture);
    return lackingKeys.empty() && findValue(model.metadata, "tokenizer.ggml.model");
}

void checkModel(Problems& problems, const Checkpoint& model, const ArchitectureRow& architecture) {
    const bool isFragment = lacksMostTensors(model, architecture);
    const Extent extent = isFragment ? Extent::Fragment : Extent::Whole;
    checkKeyValues(problems, model, extent);
    // What is missing from a subset is meant to be, and its experts may be cut.
    if (derivationOf(model) == Derivation::Subset || model.tensors.empty())
        return;
    // A fork has tensors of its own.
    if (!runtimesOf(model).needsFork() && statesSizes(model) && (!isFragment || claimsToRun(model, architecture)))
        checkUnexpectedTensors(problems, model, architecture);
    checkShapesAndTypes(problems, model, architecture, extent);
    if (!model.complete || modelKindOf(model) == ModelKind::Draft)
        return;
    checkLayerCount(problems, model, architecture);
    if (isFragment && !claimsToRun(model, architecture))
        return;
    if (isFragment) {
        const QString pattern = Tr::tr("This is only a part of a model: most of the tensors that the "
                                       "architecture %1 needs are not here, so llama.cpp does not load it.");
        problems.push_back(Problem::of(ProblemKind::PartOfModel, fillIn(pattern, architecture.name)));
        return;
    }
    checkNeededKeys(problems, model, architecture);
    checkTokenizerKeys(problems, model);
    checkNeededTensors(problems, model, architecture);
}

QStringList faultsOf(const Checkpoint& model) {
    QStringList messages;
    for (const Problem& problem : loaderProblems(model))
        if (problem.severity != Severity::Note)
            messages << problem.message;
    return messages;
}

} // namespace

std::vector<Problem> loaderProblems(const Checkpoint& checkpoint) {
    // A map keeps neither the keys' types nor long arrays, and without its first shard a model has no keys.
    const bool hasOwnKeys = !checkpoint.isMap && !checkpoint.shards.empty() && checkpoint.shards.front().number == 1 &&
                            !hasProblem(checkpoint, ProblemKind::HeaderDamaged) &&
                            !hasProblem(checkpoint, ProblemKind::NulInName);
    if (checkpoint.format != Format::Gguf || !hasOwnKeys)
        return {};
    Problems problems;
    checkKeyTypes(problems, checkpoint);
    if (isMeantAsAdapter(checkpoint)) {
        checkAdapter(problems, checkpoint);
        return problems;
    }
    const ModelKind kind = modelKindOf(checkpoint);
    if (kind != ModelKind::Model && kind != ModelKind::Draft)
        return problems;
    if (const ArchitectureRow* architecture = loaderArchitecture(checkpoint.architecture()))
        checkModel(problems, checkpoint, *architecture);
    else
        checkForeignArchitecture(problems, checkpoint);
    return problems;
}

QStringList newFaults(const Checkpoint& checkpoint, const Metadata& edited) {
    Checkpoint changed = checkpoint;
    changed.metadata = edited;
    QStringList messages = faultsOf(changed);
    for (const QString& known : faultsOf(checkpoint))
        messages.removeAll(known);
    return newTokenizerFaults(checkpoint, edited) + messages;
}

} // namespace tensorscope
