#include <tensorscope/planning/memory/detail/llama_flags.h>
#include <tensorscope/planning/memory/detail/llama_program.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

using Option = LlamaOption;

enum class Takes { Value, On, Off };

struct Spelling {
    /// Separated by spaces.
    const char* names;
    Option option;
    Takes takes = Takes::Value;
    /// What follows LLAMA_ARG_ in the variable that sets it too.
    const char* variable = nullptr;
};

constexpr Spelling modelSpellings[] = {
    {"-c --ctx-size", Option::Context, Takes::Value, "CTX_SIZE"},
    {"-b --batch-size", Option::Batch, Takes::Value, "BATCH"},
    {"-ub --ubatch-size", Option::MicroBatch, Takes::Value, "UBATCH"},
    {"-np --parallel", Option::Sequences, Takes::Value, "N_PARALLEL"},
    {"-kvu --kv-unified", Option::SharedCache, Takes::On, "KV_UNIFIED"},
    {"-no-kvu --no-kv-unified", Option::SharedCache, Takes::Off},
    {"-fa --flash-attn", Option::FlashAttention, Takes::Value, "FLASH_ATTN"},
    {"-ctk --cache-type-k", Option::KeyType, Takes::Value, "CACHE_TYPE_K"},
    {"-ctv --cache-type-v", Option::ValueType, Takes::Value, "CACHE_TYPE_V"},
    {"--swa-full", Option::WholeWindow, Takes::On, "SWA_FULL"},
    {"-kvo --kv-offload", Option::CacheOffload, Takes::On, "KV_OFFLOAD"},
    {"-nkvo --no-kv-offload", Option::CacheOffload, Takes::Off},
    {"--op-offload", Option::Borrowing, Takes::On},
    {"--no-op-offload", Option::Borrowing, Takes::Off},
    {"-dev --device", Option::Devices, Takes::Value, "DEVICE"},
    {"-ngl --gpu-layers --n-gpu-layers", Option::GpuSlots, Takes::Value, "N_GPU_LAYERS"},
    {"-ts --tensor-split", Option::Shares, Takes::Value, "TENSOR_SPLIT"},
    {"-sm --split-mode", Option::SplitMode, Takes::Value, "SPLIT_MODE"},
    {"-mg --main-gpu", Option::MainGpu, Takes::Value, "MAIN_GPU"},
    {"-ot --override-tensor", Option::Rules, Takes::Value, "OVERRIDE_TENSOR"},
    {"-cmoe --cpu-moe", Option::AllExpertsOnHost, Takes::On, "CPU_MOE"},
    {"-ncmoe --n-cpu-moe", Option::FirstExpertsOnHost, Takes::Value, "N_CPU_MOE"},
    {"-m --model", Option::ModelFile, Takes::Value, "MODEL"},
    {"-mu --model-url -dr --docker-repo", Option::ModelLink, Takes::Value, "MODEL_URL"},
    {"-hf -hfr --hf-repo", Option::Repository, Takes::Value, "HF_REPO"},
    {"-hff --hf-file", Option::RepositoryFile, Takes::Value, "HF_FILE"},
    {"-mm --mmproj", Option::ProjectorFile, Takes::Value, "MMPROJ"},
    {"-mmu --mmproj-url", Option::ProjectorLink, Takes::Value, "MMPROJ_URL"},
    {"--mmproj-auto", Option::ProjectorOfRepository, Takes::On, "MMPROJ_AUTO"},
    {"--no-mmproj --no-mmproj-auto", Option::ProjectorOfRepository, Takes::Off},
    {"--mmproj-offload", Option::ProjectorOffload, Takes::On, "MMPROJ_OFFLOAD"},
    {"--no-mmproj-offload", Option::ProjectorOffload, Takes::Off},
    {"--spec-type", Option::DraftKinds},
    {"--spec-draft-n-max", Option::DraftTokens},
    {"-fit --fit", Option::OwnFit},
    {"--override-kv", Option::Overrides},
    {"--lora --lora-scaled --rpc", Option::Uncounted},
};

constexpr Spelling draftSpellings[] = {
    {"-md --model-draft --spec-draft-model", Option::ModelFile, Takes::Value, "SPEC_DRAFT_MODEL"},
    {"-hfd -hfrd --hf-repo-draft --spec-draft-hf", Option::Repository, Takes::Value, "SPEC_DRAFT_HF_REPO"},
    {"-ctkd --cache-type-k-draft --spec-draft-type-k", Option::KeyType, Takes::Value, "SPEC_DRAFT_CACHE_TYPE_K"},
    {"-ctvd --cache-type-v-draft --spec-draft-type-v", Option::ValueType, Takes::Value, "SPEC_DRAFT_CACHE_TYPE_V"},
    {"-devd --device-draft --spec-draft-device", Option::Devices},
    {"-ngld --gpu-layers-draft --n-gpu-layers-draft --spec-draft-ngl", Option::GpuSlots, Takes::Value,
     "N_GPU_LAYERS_DRAFT"},
    {"-otd --override-tensor-draft --spec-draft-override-tensor", Option::Rules},
    {"-cmoed --cpu-moe-draft --spec-draft-cpu-moe", Option::AllExpertsOnHost, Takes::On, "SPEC_DRAFT_CPU_MOE"},
    {"-ncmoed --n-cpu-moe-draft --spec-draft-n-cpu-moe --spec-draft-ncmoe", Option::FirstExpertsOnHost, Takes::Value,
     "SPEC_DRAFT_N_CPU_MOE"},
};

struct Meaning {
    const Spelling* spelling = nullptr;
    bool isForDraft = false;
};

/// By flag, and by variable.
QHash<QString, Meaning> listMeanings() {
    QHash<QString, Meaning> meanings;
    const auto add = [&](const Spelling& spelling, bool isForDraft) {
        for (const QString& name : QString(spelling.names).split(' '))
            meanings[name] = {.spelling = &spelling, .isForDraft = isForDraft};
        if (spelling.variable)
            meanings[QString("LLAMA_ARG_") + spelling.variable] = {.spelling = &spelling, .isForDraft = isForDraft};
    };
    for (const Spelling& spelling : modelSpellings)
        add(spelling, false);
    for (const Spelling& spelling : draftSpellings)
        add(spelling, true);
    return meanings;
}

/// Without a spelling if memory does not depend on it.
Meaning meaningOf(const QString& name) {
    static const QHash<QString, Meaning> meanings = listMeanings();
    return meanings.value(name);
}

/// The command would not be the same without these, and nothing else writes them again.
bool staysInCommand(Option option) {
    return option == Option::DraftKinds || option == Option::DraftTokens || option == Option::Overrides ||
           option == Option::OwnFit || option == Option::Uncounted;
}

std::vector<size_t> cardsListedIn(const QString& value) {
    std::vector<size_t> cards;
    for (const QString& item : value.split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int number = item.toInt(&isNumber);
        // CUDA ends the list at -1. A card's UUID does not say which it is.
        if (number < 0)
            break;
        cards.push_back(isNumber ? size_t(number) : cards.size());
    }
    return cards;
}

void readVariables(const ShellWords& words, LlamaCommand& command) {
    for (const ShellWord& word : words) {
        const std::optional<ShellVariable> variable = variableSetBy(word);
        if (!variable)
            continue;
        if (choosesCards(variable->name))
            command.visibleCards = cardsListedIn(variable->value);
        if (const Meaning meaning = meaningOf(variable->name); meaning.spelling)
            command.flags.push_back({.option = meaning.spelling->option,
                                     .isForDraft = meaning.isForDraft,
                                     .name = variable->name,
                                     .value = variable->value});
    }
}

/// Empty if the word is no flag.
QString flagNameIn(const QString& word) {
    QString name = word.section('=', 0, 0);
    if (name.startsWith("--"))
        name.replace('_', '-');
    return name.startsWith('-') ? name : QString();
}

/// Takes off a prompt, and mends the dashes that blogs make of one hyphen or of two.
ShellWords tidied(ShellWords words) {
    static const QRegularExpression dashedFlag(R"(^[\x{2013}\x{2014}]([a-z][\w-]*(=.*)?)$)");
    if (!words.isEmpty() && (words.front().text == "$" || words.front().text == "%"))
        words.removeFirst();
    for (ShellWord& word : words) {
        const QRegularExpressionMatch match = dashedFlag.match(word.text);
        if (!match.hasMatch())
            continue;
        const QString shortFlag = '-' + match.captured(1);
        word = {.text = meaningOf(flagNameIn(shortFlag)).spelling ? shortFlag : '-' + shortFlag};
    }
    return words;
}

/// Older builds had `-fa` as a switch.
bool isFlashAttentionValue(const ShellWords& rest) {
    return !rest.isEmpty() && (!rest.front().text.startsWith('-') || rest.front().text == "-1");
}

void keepIfNeeded(const LlamaFlag& flag, const ShellWord& value, KeptWords& kept) {
    if (staysInCommand(flag.option))
        kept.flags << ShellWord{.text = flag.name} << value;
    else if (flag.option == Option::ModelFile)
        (flag.isForDraft ? kept.draftFile : kept.modelFile) = value;
    else if (flag.option == Option::ProjectorFile)
        kept.projectorFile = value;
}

Status readFlags(ShellWords rest, LlamaCommand& command) {
    while (!rest.isEmpty()) {
        const ShellWord word = rest.takeFirst();
        const QString name = flagNameIn(word.text);
        const Meaning meaning = meaningOf(name);
        if (!meaning.spelling) {
            command.kept.flags << word;
            continue;
        }

        const Spelling& spelling = *meaning.spelling;
        ShellWord value{.text = "on"};
        const bool isOldSwitch = spelling.option == Option::FlashAttention && !isFlashAttentionValue(rest);
        if (spelling.takes == Takes::Off) {
            value.text = "off";
        } else if (word.text.contains('=')) {
            value.text = word.text.section('=', 1);
        } else if (spelling.takes == Takes::Value && !isOldSwitch) {
            if (rest.isEmpty())
                return fail(ErrorCode::Usage, fillIn(Tr::tr("%1 needs a value."), name));
            value = rest.takeFirst();
        }
        command.flags.push_back(
            {.option = spelling.option, .isForDraft = meaning.isForDraft, .name = name, .value = value.text});
        keepIfNeeded(command.flags.back(), value, command.kept);
    }
    return {};
}

/// Commands such as `cmake --target llama-server` and `pkill llama-server` name the program too, but without flags.
size_t positionOfRun(const std::vector<ShellWords>& commands) {
    const auto isKnownFlag = [](const QString& word) { return meaningOf(flagNameIn(word)).spelling != nullptr; };
    std::optional<size_t> lastNamed;
    std::optional<size_t> firstWithFlags;
    for (size_t i = 0; i < commands.size(); ++i) {
        const QStringList words = textsOf(commands[i]);
        const ProgramPlace program = findProgram(words);
        const bool hasFlags = std::any_of(words.begin() + program.firstFlag, words.end(), isKnownFlag);
        if (program.isKnown && hasFlags)
            return i;
        if (program.isKnown)
            lastNamed = i;
        if (hasFlags && !firstWithFlags)
            firstWithFlags = i;
    }
    return lastNamed.value_or(firstWithFlags.value_or(commands.size() - 1));
}

} // namespace

bool choosesCards(const QString& variable) {
    // NVIDIA's own decides which cards a container has at all.
    return variable.endsWith("_VISIBLE_DEVICES") && !variable.startsWith("NVIDIA");
}

Result<LlamaCommand> sortLlamaWords(std::vector<ShellWords> commands) {
    LlamaCommand command;
    if (commands.empty())
        return command;
    for (ShellWords& words : commands)
        words = tidied(words);
    const size_t run = positionOfRun(commands);
    for (size_t i = 0; i < run; ++i) {
        if (!isPreparation(commands[i]))
            continue;
        readVariables(commands[i], command);
        command.kept.preparations.push_back(commands[i]);
    }

    const ShellWords& words = commands[run];
    const ProgramPlace program = findProgram(textsOf(words));
    const ShellWords start = words.first(program.firstFlag);
    command.isServer = program.isServer;
    readVariables(start, command);
    if (!program.isKnown && !words.isEmpty() && start == words && command.flags.empty())
        return fail(ErrorCode::Usage, Tr::tr("This has neither a program of llama.cpp nor any flag."));
    if (!std::all_of(start.begin(), start.end(), variableSetBy))
        command.kept.first = start;
    else
        command.kept.first = start + command.kept.first;
    TS_TRY(readFlags(words.sliced(program.firstFlag), command));
    // Flags take their place.
    command.kept.dropVariables([](const QString& name) { return meaningOf(name).spelling != nullptr; });
    return command;
}

} // namespace tensorscope
