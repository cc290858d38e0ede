// From a Launch to llama.cpp's flags.
#include <tensorscope/planning/memory/launch.h>

namespace tensorscope {

namespace {

/// The main model and the draft model have the same options under different names.
struct OffloadFlags {
    const char* devices;
    const char* gpuSlots;
    const char* rules;
    const char* allExperts;
    const char* firstExperts;
};

constexpr OffloadFlags mainFlags = {"-dev", "-ngl", "-ot", "--cpu-moe", "--n-cpu-moe"};
constexpr OffloadFlags draftFlags = {"-devd", "-ngld", "-otd", "-cmoed", "-ncmoed"};

QStringList deviceWords(const Offload& offload, const OffloadFlags& flags) {
    if (offload.gpus.empty())
        return {flags.devices, "none", flags.gpuSlots, "0"};
    QStringList names;
    for (const Gpu& gpu : offload.gpus)
        names << gpu.name;
    return {flags.devices, names.join(','), flags.gpuSlots, QString::number(offload.gpuSlots)};
}

QStringList shareWords(const Offload& offload) {
    QStringList shares;
    for (const float share : offload.shares)
        shares << QString::number(share, 'g', std::numeric_limits<float>::digits10 + 1);
    return shares.isEmpty() ? QStringList() : QStringList{"-ts", shares.join(',')};
}

QStringList ruleWords(const Offload& offload, const OffloadFlags& flags) {
    QStringList words;
    bool followsPattern = false;
    for (const TensorRule& rule : offload.rules) {
        const QString assignment = fromUtf8(rule.pattern) + '=' + offload.nameOf(rule.device);
        if (rule.form == TensorRule::Form::AllExperts)
            words << flags.allExperts;
        else if (rule.form == TensorRule::Form::FirstExperts)
            words << flags.firstExperts << QString::number(rule.layers);
        else if (followsPattern)
            words.back() += ',' + assignment;
        else
            words << flags.rules << assignment;
        followsPattern = rule.form == TensorRule::Form::Pattern;
    }
    return words;
}

QStringList runWords(const RunOptions& run) {
    const RunOptions usual;
    // Sequences and flash attention are always given, as the programs differ in their defaults.
    QStringList words = {"-c", QString::number(run.context), "-np", QString::number(run.sequences)};
    if (run.sequencesShareCache)
        words << "-kvu";
    words << "-fa" << (run.usesFlashAttention ? "on" : "off");
    if (run.keyType != usual.keyType)
        words << "-ctk" << cacheTypeName(*run.keyType);
    if (run.valueType != usual.valueType)
        words << "-ctv" << cacheTypeName(*run.valueType);
    if (run.batch != usual.batch)
        words << "-b" << QString::number(run.batch);
    if (run.microBatch != usual.microBatch)
        words << "-ub" << QString::number(run.microBatch);
    if (run.keepsWholeWindow)
        words << "--swa-full";
    if (run.keepsCacheOnHost)
        words << "-nkvo";
    if (!run.borrowsWeights)
        words << "--no-op-offload";
    return words;
}

QStringList draftWords(const DraftLaunch& draft) {
    const DraftLaunch usual;
    QStringList words = deviceWords(draft.offload, draftFlags) + ruleWords(draft.offload, draftFlags);
    if (draft.keyType != usual.keyType)
        words << "-ctkd" << cacheTypeName(*draft.keyType);
    if (draft.valueType != usual.valueType)
        words << "-ctvd" << cacheTypeName(*draft.valueType);
    return words;
}

} // namespace

QStringList argumentsOf(const Launch& launch) {
    QStringList words = runWords(launch.run);
    words << deviceWords(launch.offload, mainFlags) << shareWords(launch.offload);
    if (!launch.offload.otherSplitMode.isEmpty())
        words << "-sm" << launch.offload.otherSplitMode;
    words << ruleWords(launch.offload, mainFlags);
    if (launch.projector.kind != SideModel::Kind::None && !launch.projectorGpu)
        words << "--no-mmproj-offload";
    if (launch.draft.model.kind != SideModel::Kind::None)
        words << draftWords(launch.draft);
    return words;
}

} // namespace tensorscope
