#include <tensorscope/io/environment.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/planning/memory/detail/llama_flags.h>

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
           option == Option::Uncounted;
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

/// Gives true if the word set one of llama.cpp's own options.
bool readVariable(const QString& word, LlamaCommand& command) {
    static const QRegularExpression assignment(R"(^(?:\$env:)?([A-Z_]+)=(.*)$)");
    const QRegularExpressionMatch match = assignment.match(word);
    const QString name = match.captured(1);
    if (name.endsWith("_VISIBLE_DEVICES") && !name.startsWith("NVIDIA"))
        command.visibleCards = cardsListedIn(match.captured(2));
    const Meaning meaning = meaningOf(name);
    if (!meaning.spelling)
        return false;
    command.flags.push_back({.option = meaning.spelling->option,
                             .isForDraft = meaning.isForDraft,
                             .name = name,
                             .value = match.captured(2)});
    return true;
}

void readFirstWords(const QStringList& words, LlamaCommand& command) {
    for (const QString& word : words) {
        const bool isPrompt = command.firstWords.isEmpty() && (word == "$" || word == "%");
        if (!readVariable(word, command)) {
            if (!isPrompt)
                command.firstWords << expandHome(word);
        } else if (command.firstWords.endsWith("-e")) {
            // It was docker's flag for that variable.
            command.firstWords.removeLast();
        }
    }
}

/// Older builds had `-fa` as a switch.
bool isFlashAttentionValue(const QStringList& rest) {
    return !rest.isEmpty() && (!rest.front().startsWith('-') || rest.front() == "-1");
}

Status readFlags(QStringList rest, LlamaCommand& command) {
    while (!rest.isEmpty()) {
        const QString word = rest.takeFirst();
        QString name = word.section('=', 0, 0);
        if (name.startsWith("--"))
            name.replace('_', '-');
        const Meaning meaning = name.startsWith('-') ? meaningOf(name) : Meaning();
        if (!meaning.spelling) {
            command.otherWords << expandHome(word);
            continue;
        }

        const Spelling& spelling = *meaning.spelling;
        LlamaFlag flag{.option = spelling.option, .isForDraft = meaning.isForDraft, .name = name, .value = "on"};
        const bool isOldSwitch = spelling.option == Option::FlashAttention && !isFlashAttentionValue(rest);
        if (spelling.takes == Takes::Off) {
            flag.value = "off";
        } else if (word.contains('=')) {
            flag.value = word.section('=', 1);
        } else if (spelling.takes == Takes::Value && !isOldSwitch) {
            if (rest.isEmpty())
                return fail(ErrorCode::Usage, fillIn(Tr::tr("%1 needs a value."), name));
            flag.value = rest.takeFirst();
        }
        if (staysInCommand(flag.option))
            command.otherWords << name << expandHome(flag.value);
        command.flags.push_back(std::move(flag));
    }
    return {};
}

qsizetype programPosition(const QStringList& words) {
    const auto found = std::find_if(words.begin(), words.end(), isLlamaProgram);
    return found == words.end() ? -1 : found - words.begin();
}

} // namespace

bool isLlamaProgram(const QString& word) {
    static const QRegularExpression program(
        R"((^|[/\\])(llama-(server|cli|completion|mtmd-cli|fit-params|perplexity|imatrix|speculative(-simple)?))"
        R"((\.exe)?|llama\.cpp:(server|light|full)[\w.-]*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(program);
}

Result<LlamaCommand> sortLlamaWords(const std::vector<QStringList>& commands) {
    LlamaCommand command;
    for (const QStringList& words : commands) {
        const qsizetype program = programPosition(words);
        if (program < 0 && &words != &commands.back()) {
            for (const QString& word : words)
                readVariable(word, command);
            continue;
        }
        // Without a known program, whatever precedes the first flag is taken for one.
        const auto isFlag = [](const QString& word) { return word.startsWith('-'); };
        const qsizetype firstFlag = std::find_if(words.begin(), words.end(), isFlag) - words.begin();
        const qsizetype start = program < 0 ? firstFlag : program + 1;
        command.isServer = start > 0 && words[start - 1].section('/', -1).contains("server", Qt::CaseInsensitive);
        readFirstWords(words.first(start), command);
        TS_TRY(readFlags(words.sliced(start), command));
        break;
    }
    return command;
}

} // namespace tensorscope
