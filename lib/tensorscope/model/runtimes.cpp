#include <tensorscope/model/runtimes.h>

#include <algorithm>
#include <map>

namespace tensorscope {

namespace {

constexpr std::array knownPrograms = {Dialect::Upstream, Dialect::Ik, Dialect::BitNet, Dialect::Prism,
                                      Dialect::Unsloth};

bool isOneOf(const TensorType& type, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), type.name) != names.end();
}

bool loads(Dialect program, const TensorType& type) {
    const bool isCurrent = type.status == TypeStatus::Current;
    if (type.dialect == program && isCurrent)
        return true;
    const bool isCurrentUpstream = type.dialect == Dialect::Upstream && isCurrent;
    // Two forks left llama.cpp in 2024, before it gave these up.
    const bool isEarlyRepack = isOneOf(type, {"Q4_0_4_4", "Q4_0_4_8", "Q4_0_8_8"});
    switch (program) {
    case Dialect::Ik:
        if (isCurrentUpstream)
            return !isOneOf(type, {"TQ1_0", "TQ2_0", "NVFP4", "Q2_0", "F8_E4M3"});
        return isEarlyRepack || type.name == "I2_S";
    case Dialect::BitNet:
        if (isCurrentUpstream)
            return !isOneOf(type, {"MXFP4", "NVFP4", "Q1_0", "Q2_0", "F8_E4M3"});
        return isEarlyRepack;
    // These follow llama.cpp, but for an id that one of them has given another meaning.
    case Dialect::Unsloth: return isCurrentUpstream && type.name != "F8_E4M3";
    case Dialect::Prism: return isCurrentUpstream || type.name == "Q1_0_G128";
    case Dialect::Upstream: return type.name == "Q1_0_G128";
    case Dialect::Ollama:
    case Dialect::Safetensors:
    case Dialect::Pack: break;
    }
    return false;
}

bool has(const Programs& programs, Dialect program) {
    return std::find(programs.begin(), programs.end(), program) != programs.end();
}

/// One for each type in the model.
std::vector<Runtimes::Cause> usesOf(const Checkpoint& checkpoint) {
    std::map<const TensorType*, TensorIndices> users;
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i)
        users[checkpoint.tensors[i].type].push_back(i);
    std::vector<Runtimes::Cause> uses;
    uses.reserve(users.size());
    for (auto& [type, tensors] : users) {
        Programs programs = type ? programsLoading(*type) : Programs();
        uses.push_back({.type = type, .programs = std::move(programs), .tensors = std::move(tensors)});
    }
    std::ranges::stable_sort(uses, std::greater(), [](const Runtimes::Cause& use) { return use.tensors.size(); });
    return uses;
}

Programs programsLoadingAll(const std::vector<Runtimes::Cause>& uses) {
    Programs programs = allPrograms();
    for (const Runtimes::Cause& use : uses)
        std::erase_if(programs, [&](Dialect program) { return !has(use.programs, program); });
    return programs;
}

QString eitherOf(const Programs& programs) {
    QString names;
    for (const Dialect program : programs) {
        const QString name = fromUtf8(dialectName(program));
        names = names.isEmpty() ? name : fillIn(Tr::tr("%1 or %2"), names, name);
    }
    return names;
}

} // namespace

Programs allPrograms() {
    return {knownPrograms.begin(), knownPrograms.end()};
}

Result<Dialect> programNamed(const QString& name) {
    QStringList names;
    for (const Dialect program : knownPrograms) {
        names << fromUtf8(dialectName(program));
        if (names.back().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return program;
    }
    return fail(ErrorCode::Usage,
                fillIn(Tr::tr("\"%1\" is not a known program. Use %2."), printable(name), names.join(", ")));
}

Programs programsLoading(const TensorType& type) {
    Programs programs;
    std::ranges::copy_if(knownPrograms, std::back_inserter(programs), [&](Dialect each) { return loads(each, type); });
    return programs;
}

Runtimes runtimesOf(const Checkpoint& checkpoint) {
    if (checkpoint.format != Format::Gguf)
        return {};
    std::vector<Runtimes::Cause> uses = usesOf(checkpoint);
    const Programs programs = programsLoadingAll(uses);
    if (has(programs, Dialect::Upstream))
        return {.programs = {Dialect::Upstream}};

    std::vector<Runtimes::Cause> causes;
    const auto isForeign = [](const Runtimes::Cause& use) { return !has(use.programs, Dialect::Upstream); };
    std::ranges::copy_if(uses, std::back_inserter(causes), isForeign);
    // If a fork loads those and yet not the model, some types of llama.cpp are the cause too.
    const Programs forks = programs.empty() ? programsLoadingAll(causes) : Programs();
    for (Runtimes::Cause& use : uses) {
        const auto lacksType = [&](Dialect fork) { return !has(use.programs, fork); };
        if (!isForeign(use) && std::ranges::any_of(forks, lacksType))
            causes.push_back(std::move(use));
    }
    return {.programs = programs, .causes = std::move(causes)};
}

bool Runtimes::isDivided() const {
    const auto hasProgram = [](const Cause& cause) { return !cause.programs.empty(); };
    return needsFork() && programs.empty() && std::ranges::all_of(causes, hasProgram);
}

TensorIndices Runtimes::tensors() const {
    TensorIndices all;
    for (const Cause& cause : causes)
        all.insert(all.end(), cause.tensors.begin(), cause.tensors.end());
    std::sort(all.begin(), all.end());
    return all;
}

QString Runtimes::describePrograms() const {
    if (!programs.empty())
        return eitherOf(programs);
    return isDivided() ? Tr::tr("no single program") : Tr::tr("no known current program");
}

QString Runtimes::headline() const {
    if (!programs.empty())
        return fillIn(Tr::tr("Needs %1"), eitherOf(programs));
    if (isDivided())
        return Tr::tr("No single program loads it");
    return Tr::tr("Has removed or unknown types");
}

QString Runtimes::reasons() const {
    constexpr qsizetype mostNamedTypes = 6;
    QStringList order;
    std::map<QString, QStringList> typesByPrograms;
    for (const Cause& cause : causes) {
        const QString needed = cause.describePrograms();
        if (!order.contains(needed))
            order << needed;
        typesByPrograms[needed] << fromUtf8(cause.typeName());
    }
    QStringList sentences;
    for (const QString& needed : order)
        sentences << fillIn(Tr::tr("For %1 it needs %2."), formatSome(typesByPrograms[needed], mostNamedTypes), needed);
    return sentences.join(' ');
}

QString Runtimes::Cause::describePrograms() const {
    if (has(programs, Dialect::Upstream))
        return fromUtf8(dialectName(Dialect::Upstream));
    if (!programs.empty())
        return eitherOf(programs);
    if (type)
        return fillIn(Tr::tr("an older version of %1"), dialectName(type->dialect));
    return Tr::tr("a newer program or another fork");
}

QString Runtimes::Cause::describeTensors(const Checkpoint& checkpoint) const {
    constexpr size_t mostNamed = 2;
    // The others are only counted.
    QStringList names(std::ssize(tensors));
    for (size_t i = 0; i < std::min(mostNamed, tensors.size()); ++i)
        names[qsizetype(i)] = printable(checkpoint.tensors[tensors[i]].name);
    return formatSome(names, mostNamed);
}

} // namespace tensorscope
