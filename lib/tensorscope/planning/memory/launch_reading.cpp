// From llama.cpp's command line to a Launch.
#include <tensorscope/core/limits.h>
#include <tensorscope/planning/memory/detail/llama_program.h>
#include <tensorscope/planning/memory/detail/offload_reading.h>
#include <tensorscope/planning/memory/launch.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

using Option = LlamaOption;

Result<const TensorType*> readCacheType(const FlagValues& flags, Option option) {
    const LlamaFlag* flag = flags.find(option);
    return cacheTypeNamed(flag ? flag->value : "f16");
}

Status readSequences(const FlagValues& flags, bool isServer, RunOptions& run) {
    constexpr uint64_t serverSequences = 4;
    const LlamaFlag* flag = flags.find(Option::Sequences);
    const bool isAutomatic = flag ? flag->value == "-1" : isServer;
    if (isAutomatic) {
        run.sequences = serverSequences;
        run.sequencesShareCache = true;
        return {};
    }
    TS_ASSIGN(run.sequences, flags.count(Option::Sequences, run.sequences));
    TS_ASSIGN(run.sequencesShareCache, flags.isOn(Option::SharedCache, false));
    return {};
}

Result<RunOptions> readRunOptions(const FlagValues& flags, bool isServer) {
    RunOptions run;
    TS_ASSIGN(run.context, flags.count(Option::Context, run.context));
    TS_ASSIGN(run.batch, flags.count(Option::Batch, run.batch));
    TS_ASSIGN(run.microBatch, flags.count(Option::MicroBatch, run.microBatch));
    TS_TRY(readSequences(flags, isServer, run));
    TS_ASSIGN(run.usesFlashAttention, flags.isOn(Option::FlashAttention, true));
    TS_ASSIGN(run.keyType, readCacheType(flags, Option::KeyType));
    TS_ASSIGN(run.valueType, readCacheType(flags, Option::ValueType));
    TS_ASSIGN(run.keepsWholeWindow, flags.isOn(Option::WholeWindow, false));
    TS_ASSIGN(run.borrowsWeights, flags.isOn(Option::Borrowing, true));
    TS_ASSIGN(const bool offloadsCache, flags.isOn(Option::CacheOffload, true));
    run.keepsCacheOnHost = !offloadsCache;
    return run;
}

Status readProjector(const FlagValues& flags, const std::vector<Gpu>& found, Launch& launch) {
    TS_ASSIGN(const bool isWanted, flags.isOn(Option::ProjectorOfRepository, true));
    TS_ASSIGN(const bool isOffloaded, flags.isOn(Option::ProjectorOffload, true));
    // It takes the first GPU that there is, whatever devices the model is given.
    if (isOffloaded && !found.empty())
        launch.projectorGpu = found.front();
    if (!isWanted)
        return {};
    if (flags.find(Option::ProjectorLink))
        launch.projector = {.kind = SideModel::Kind::Source, .address = flags.text(Option::ProjectorLink)};
    else if (flags.find(Option::ProjectorFile))
        launch.projector = {.kind = SideModel::Kind::File, .address = flags.text(Option::ProjectorFile)};
    else if (flags.find(Option::Repository))
        launch.projector = {.kind = SideModel::Kind::FromRepository};
    return {};
}

Status readDraft(const FlagValues& own, const FlagValues& main, Launch& launch) {
    constexpr uint64_t usualDraftTokens = 16;
    DraftLaunch& draft = launch.draft;
    if (own.find(Option::Repository))
        draft.model = {.kind = SideModel::Kind::Source, .address = own.text(Option::Repository)};
    else if (own.find(Option::ModelFile))
        draft.model = {.kind = SideModel::Kind::File, .address = own.text(Option::ModelFile)};
    TS_ASSIGN(draft.keyType, readCacheType(own, Option::KeyType));
    TS_ASSIGN(draft.valueType, readCacheType(own, Option::ValueType));

    QStringList kinds = main.text(Option::DraftKinds).split(',');
    kinds.removeAll("none");
    draft.usesPredictionLayers = kinds.contains("draft-mtp");
    // With any other kind beside it, llama.cpp keeps no earlier states.
    if (kinds == QStringList{"draft-mtp"}) {
        TS_ASSIGN(launch.run.stateSnapshots, main.count(Option::DraftTokens, usualDraftTokens));
    }
    return {};
}

void readOverrides(const LlamaFlag& flag, Launch& launch) {
    static const QRegularExpression wholeNumber(R"(^([^=]+)=int:(\d+)$)");
    for (const QString& item : flag.value.split(','))
        if (const QRegularExpressionMatch match = wholeNumber.match(item); match.hasMatch())
            launch.overrides.emplace_back(match.captured(1).toStdString(), match.captured(2).toULongLong());
}

Result<Launch> launchOf(const std::vector<ShellWords>& commands, const Machine& machine) {
    TS_ASSIGN(const LlamaCommand command, sortLlamaWords(commands));
    const FlagValues flags(command, false);
    const FlagValues draftFlags(command, true);
    const std::vector<Gpu> found = gpusFoundBy(command, machine);

    Launch launch{.kept = command.kept};
    TS_ASSIGN(launch.run, readRunOptions(flags, command.isServer));
    TS_ASSIGN(launch.offload, readOffload(flags, flags, found, machine));
    TS_ASSIGN(launch.draft.offload, readOffload(draftFlags, flags, found, machine));
    TS_TRY(readProjector(flags, found, launch));
    TS_TRY(readDraft(draftFlags, flags, launch));
    TS_ASSIGN(const bool fitsByItself, flags.isOn(Option::OwnFit, true));
    launch.leavesContextOpen = fitsByItself && !flags.find(Option::Context);
    launch.offload.leavesSlotsOpen = fitsByItself && launch.offload.leavesSlotsOpen;
    if (hasIdleShares(flags, launch.offload))
        launch.warnings << Tr::tr("-ts has shares for more cards than are in use.");
    for (const LlamaFlag& flag : flags.all()) {
        if (flag.option == Option::Overrides)
            readOverrides(flag, launch);
        else if (flag.option == Option::Uncounted)
            launch.warnings << fillIn(Tr::tr("What %1 adds is not counted."), flag.name);
    }
    launch.warnings.removeDuplicates();
    return launch;
}

} // namespace

Result<Launch> readLaunch(const QStringList& words, const Machine& machine) {
    static const QRegularExpression laterFlag(R"(\s-|^-\S+\s)");
    if (words.size() == 1 && words.front().contains(laterFlag))
        return readPastedLaunch(words.front(), machine);
    return launchOf({literalWords(words)}, machine);
}

Result<Launch> readPastedLaunch(const QString& text, const Machine& machine) {
    TS_ASSIGN(const std::vector<ShellWords> commands, splitCommands(text, machine.shell));
    return launchOf(commands, machine);
}

bool looksLikeLaunch(const QString& text) {
    static const QRegularExpression separators(R"([\s"']+)");
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    return words.size() > 1 &&
           (words.front().startsWith('-') || std::any_of(words.begin(), words.end(), isLlamaProgram));
}

} // namespace tensorscope
