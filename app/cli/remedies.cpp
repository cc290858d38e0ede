#include "cli/remedies.h"

namespace tensorscope::cli {
namespace {

QString withAdvice(const QString& message, Remedy remedy) {
    if (remedy == Remedy::None)
        return message;
    return message + ' ' + adviceFor(remedy);
}

} // namespace

QString adviceFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::Replace: return Tr::tr("Choose another name, or replace it with --force.");
    case Remedy::AddMissing: return Tr::tr("Add them with --add-missing.");
    case Remedy::SaveToFolder: return Tr::tr("Save it to a folder with -o, or raise TENSORSCOPE_CACHE_LIMIT.");
    case Remedy::GiveToken: return Tr::tr("Give one in HF_TOKEN.");
    case Remedy::EncodeFont: return Tr::tr("\"font encode FONT -o OUT\" turns a font into a font GGUF.");
    case Remedy::MergeShards: return Tr::tr("\"splice SOURCE -o OUT\" merges the shards.");
    case Remedy::StoredValues: return Tr::tr("--stored leaves the scales out.");
    case Remedy::Repair: return Tr::tr("\"repair FILE\" fetches only what differs.");
    case Remedy::NameOrigin: return Tr::tr("Name its repository or link with --from.");
    case Remedy::AllowRevert: return Tr::tr("Allow it with --force, or keep this file and write to a folder with -o.");
    case Remedy::KeepEdits: return Tr::tr("Allow it with --force, or mend only the weights with --keep-edits.");
    case Remedy::RepairElsewhere: return Tr::tr("Write the model to a folder with -o.");
    case Remedy::SaveCopy: return Tr::tr("Write a copy with -o in place of --in-place.");
    case Remedy::RestoreHeader: return Tr::tr("\"edit FILE --in-place\" puts that header back.");
    case Remedy::DropSplitKeys: return Tr::tr("\"splice SOURCE -o OUT\" writes it without them.");
    case Remedy::SetKey: return Tr::tr("\"edit SOURCE --set KEY=VALUE\" stores a known key with its type.");
    case Remedy::None: break;
    }
    return {};
}

QString explain(const Problem& problem) {
    return withAdvice(problem.message, problem.remedy());
}

QString explain(const Error& error) {
    return withAdvice(error.describe(), error.remedy);
}

} // namespace tensorscope::cli
