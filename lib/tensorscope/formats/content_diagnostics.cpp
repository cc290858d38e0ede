// What a loader would refuse in a header: names, shapes, types and metadata.
#include <tensorscope/formats/detail/finding.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/model/true_shapes.h>
#include <tensorscope/model/weight_scales.h>
#include <tensorscope/quant/codec.h>

#include <bit>
#include <map>
#include <unordered_set>

namespace tensorscope {

namespace {

bool isCurrentUpstream(const TensorType* type) {
    return type && type->dialect == Dialect::Upstream && type->status == TypeStatus::Current;
}

/// For a type that is out of date, or whose id has several meanings.
void reportDoubtfulType(const Finding& users, const TensorType& type) {
    const std::string_view dialect = dialectName(type.dialect);
    const TensorType& preferred = *typesWithId(type.id).front();
    const bool isCurrent = type.status == TypeStatus::Current;
    // Between the current types of two forks, neither is the usual meaning.
    const bool isUnusual = &preferred != &type && (preferred.dialect == Dialect::Upstream || !isCurrent);
    if (isUnusual) {
        const QString pattern = Tr::tr("Type id %1 is read as %2 of %3 (%4 bytes per %5 weights), because %6 does not "
                                       "fit the space in the file. It is used by %7.");
        users.report(ProblemKind::ReinterpretedType, pattern, type.id, type.name, dialect, type.blockBytes,
                     type.blockElements, preferred.name);
    } else if (!isCurrent) {
        const QString pattern =
            Tr::tr("The type %1 was removed from %2, whose current versions do not load it. It is used by %3.");
        users.report(ProblemKind::RemovedType, pattern, type.name, dialect);
    } else if (type.dialect != Dialect::Upstream) {
        users.report(ProblemKind::ForkType, Tr::tr("The type %1 needs %2. It is used by %3."), type.name, dialect);
    }
}

void diagnoseTypes(Checkpoint& checkpoint) {
    // A damaged table can give every tensor an id of its own.
    constexpr size_t mostTypes = 200;
    constexpr qsizetype mostNamedTypes = 12;

    using IdAndType = std::pair<uint32_t, const TensorType*>;
    std::map<IdAndType, Finding> usersByType;
    for (TensorIndex i = 0; i < checkpoint.tensors.size() && usersByType.size() < mostTypes; ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        if (isCurrentUpstream(tensor.type))
            continue;
        const auto [entry, isNew] = usersByType.try_emplace({tensor.typeId, tensor.type}, checkpoint);
        entry->second.add(i);
    }

    std::map<Dialect, QStringList> forkTypes;
    for (const auto& [key, users] : usersByType) {
        const auto& [id, type] = key;
        if (!type) {
            const QString pattern = Tr::tr(
                "Unknown type id %1: the file is newer than this program or from a fork. The size is unknown for %2.");
            users.report(ProblemKind::UnknownType, pattern, id);
        } else if (type->status == TypeStatus::Current && typesWithId(id).size() == 1) {
            forkTypes[type->dialect] << fromUtf8(type->name);
        } else {
            reportDoubtfulType(users, *type);
        }
    }
    for (const auto& [dialect, names] : forkTypes) {
        const QString message = fillIn(Tr::tr("The model needs %1, as it uses %2."), dialectName(dialect),
                                       formatSome(names, mostNamedTypes));
        checkpoint.problems.push_back(Problem::of(ProblemKind::ForkType, message));
    }
}

void diagnoseKeys(Checkpoint& checkpoint) {
    std::unordered_set<std::string_view> seen;
    QStringList repeated;
    QStringList nested;
    for (const auto& [key, value] : checkpoint.metadata) {
        const bool isNew = seen.insert(key).second;
        if (!isNew)
            repeated << fillIn("%1", key);
        if (value.type() == ValueType::Array && value.elementType() == ValueType::Array)
            nested << fillIn("%1", key);
    }

    std::vector<Problem>& problems = checkpoint.problems;
    if (!repeated.isEmpty()) {
        const QString pattern =
            Tr::tr("Duplicate metadata keys, which llama.cpp refuses: %1. The last value counts here.");
        problems.push_back(Problem::of(ProblemKind::DuplicateKey, fillIn(pattern, formatSome(repeated))));
    }
    if (!nested.isEmpty()) {
        const QString pattern = Tr::tr("Nested arrays, which llama.cpp refuses: %1.");
        problems.push_back(Problem::of(ProblemKind::NestedArray, fillIn(pattern, formatSome(nested))));
    }
    if (seen.contains(""))
        problems.push_back(
            Problem::of(ProblemKind::EmptyKey, Tr::tr("A metadata key is empty, which llama.cpp refuses.")));
}

/// A writer in C has counted the end of its strings among their bytes.
void diagnoseNuls(Checkpoint& checkpoint) {
    const auto hasNul = [](std::string_view text) { return text.find('\0') != std::string_view::npos; };
    QStringList names;
    for (const auto& [key, value] : checkpoint.metadata)
        if (hasNul(key) || (key == "general.architecture" && hasNul(value.string())))
            names << fillIn("%1", key);
    for (const Tensor& tensor : checkpoint.tensors)
        if (hasNul(tensor.name))
            names << fillIn("%1", tensor.name);
    if (names.isEmpty())
        return;
    const QString pattern = Tr::tr("Keys or names end in NUL, or hold one: %1. llama.cpp reads each only up to there, "
                                   "but other programs, this one too, do not find them by their usual names.");
    checkpoint.problems.push_back(Problem::of(ProblemKind::NulInName, fillIn(pattern, formatSome(names))));
}

void diagnoseReshaped(Checkpoint& checkpoint) {
    const TrueShapes shapes(checkpoint.metadata);
    if (shapes.isEmpty())
        return;
    Finding reshaped(checkpoint);
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i)
        if (shapes.of(checkpoint.tensors[i]) != checkpoint.tensors[i].dims)
            reshaped.add(i);
    reshaped.report(ProblemKind::Reshaped, Tr::tr("These are stored in another shape than their true one, which "
                                                  "exports to NumPy and safetensors restore: %1."));
}

void diagnoseNoWeights(Checkpoint& checkpoint) {
    if (!checkpoint.complete || !checkpoint.tensors.empty())
        return;
    const QString message =
        modelKindOf(checkpoint) == ModelKind::Vocabulary
            ? Tr::tr("The file holds a vocabulary and no weights. It can tokenize text, but does not run as a model.")
            : Tr::tr("The file holds no weights, so it does not run as a model.");
    checkpoint.problems.push_back(Problem::of(ProblemKind::NoWeights, message));
}

void diagnoseAlignment(Checkpoint& checkpoint) {
    const Value* alignment = findValue(checkpoint.metadata, "general.alignment");
    if (!alignment)
        return;
    if (alignment->type() == ValueType::UInt32 && std::has_single_bit(*alignment->toUnsigned()))
        return;
    const QString pattern = Tr::tr("general.alignment is %1 (%2), but llama.cpp needs a u32 power of two. "
                                   "The file is read with alignment %3.");
    const QString message =
        fillIn(pattern, alignment->preview(), alignment->typeLabel(), alignmentOf(checkpoint.metadata));
    checkpoint.problems.push_back(Problem::of(ProblemKind::BadAlignment, message));
}

void diagnoseSplitKeys(Checkpoint& checkpoint) {
    constexpr std::pair<const char*, ValueType> neededKeys[] = {
        {"split.no", ValueType::UInt16},
        {"split.count", ValueType::UInt16},
        {"split.tensors.count", ValueType::Int32},
    };
    for (const auto& [key, type] : neededKeys) {
        const Value* value = findValue(checkpoint.metadata, key);
        if (value && value->type() == type)
            continue;
        const QString message =
            fillIn(Tr::tr("llama.cpp needs the key %1, of type %2, in a split model."), key, valueTypeName(type));
        checkpoint.problems.push_back(Problem::of(ProblemKind::BadSplitKey, message));
    }
}

void diagnoseShapes(Checkpoint& checkpoint) {
    Finding misfits(checkpoint);
    std::map<const TensorType*, Finding> cutGroups;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        if (!tensor.type)
            continue;
        const ShapeFit fit = shapeFitOf(*tensor.type, tensor.dims);
        if (!tensor.bytes || fit == ShapeFit::CutsBlock)
            misfits.add(i);
        else if (fit == ShapeFit::CutsRowGroup)
            cutGroups.try_emplace(tensor.type, checkpoint).first->second.add(i);
    }
    misfits.report(ProblemKind::ShapeMisfit,
                   Tr::tr("The shape does not fit the type's blocks or the stored size for %1."));
    for (const auto& [type, tensors] : cutGroups) {
        const QString pattern = Tr::tr("%1 stores its rows in groups of %2, and the rows of %3 do not fill them.");
        tensors.report(ProblemKind::RowGroupMisfit, pattern, type->name, codecOf(*type)->rowsPerGroup);
    }
}

void diagnoseScales(Checkpoint& checkpoint) {
    const WeightScales scales(checkpoint);
    Finding misfits(checkpoint);
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i)
        if (scales.isMisfit(i))
            misfits.add(i);
    misfits.report(
        ProblemKind::ScaleMisfit,
        Tr::tr(
            "These scales are left out of their weights' values, because of their shape, their type or a zero point: %1."));
}

void diagnoseRuntimes(Checkpoint& checkpoint) {
    const Runtimes runtimes = runtimesOf(checkpoint);
    if (!runtimes.isDivided())
        return;
    // Those would each name a program that cannot load it.
    std::erase_if(checkpoint.problems, [](const Problem& problem) { return problem.kind == ProblemKind::ForkType; });
    const QString message = Tr::tr("No single program loads all types of this model.") + ' ' + runtimes.reasons();
    checkpoint.problems.push_back(
        Problem::of(ProblemKind::MixedForks, message, runtimes.causes.back().tensors.front()));
}

void diagnoseTensors(Checkpoint& checkpoint) {
    const TensorLookup lookup(checkpoint);
    Finding repeated(checkpoint);
    Finding longNames(checkpoint);
    Finding manyDimensions(checkpoint);
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Tensor& tensor = checkpoint.tensors[i];
        if (lookup.find(tensor.name) != i)
            repeated.add(i);
        if (tensor.name.size() > longestGgufName)
            longNames.add(i);
        if (tensor.dims.size() > mostGgufDimensions)
            manyDimensions.add(i);
    }
    repeated.report(ProblemKind::DuplicateName, Tr::tr("Duplicate tensor names, which loaders refuse: %1."));
    diagnoseShapes(checkpoint);
    if (checkpoint.format != Format::Gguf)
        return;
    longNames.report(ProblemKind::LongName, Tr::tr("Names longer than 63 bytes, which llama.cpp refuses: %1."));
    manyDimensions.report(ProblemKind::TooManyDimensions,
                          Tr::tr("More than 4 dimensions, which llama.cpp refuses: %1."));
}

} // namespace

void diagnoseContent(Checkpoint& checkpoint) {
    diagnoseTensors(checkpoint);
    diagnoseScales(checkpoint);
    diagnoseNoWeights(checkpoint);
    if (checkpoint.format != Format::Gguf)
        return;
    diagnoseTypes(checkpoint);
    diagnoseRuntimes(checkpoint);
    diagnoseKeys(checkpoint);
    diagnoseNuls(checkpoint);
    diagnoseReshaped(checkpoint);
    diagnoseAlignment(checkpoint);
    if (checkpoint.shardCount > 1)
        diagnoseSplitKeys(checkpoint);
    // Every font from the first encoder lacks the padding, and no model loader reads fonts. A health check still says
    // so.
    if (!checkpoint.unpadded.isEmpty() && modelKindOf(checkpoint) != ModelKind::Font)
        checkpoint.problems.push_back(checkpoint.paddingProblem());
}

} // namespace tensorscope
