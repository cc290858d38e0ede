#include "gui/widgets/remedies.h"

namespace tensorscope::gui {
namespace {

QString withAdvice(const QString& message, Remedy remedy) {
    if (remedy == Remedy::None)
        return message;
    return message + ' ' + adviceFor(remedy);
}

} // namespace

QString adviceFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::Replace: return Tr::tr("Choose another name.");
    case Remedy::AddMissing: return Tr::tr("To take them, tick \"Add tensors that the base lacks\".");
    case Remedy::SaveToFolder: return Tr::tr("Save it to a folder, or raise the cache limit in Tools > Settings.");
    case Remedy::GiveToken: return Tr::tr("Give one in Tools > Settings.");
    case Remedy::EncodeFont: return Tr::tr("File > Import Font turns a font into a font GGUF.");
    case Remedy::MergeShards: return Tr::tr("Build a hybrid without a donor to merge the shards.");
    case Remedy::StoredValues: return Tr::tr("To leave the scales out, untick \"Multiply weights by their scales\".");
    case Remedy::Repair: return Tr::tr("A repair fetches only what differs.");
    case Remedy::NameOrigin: return Tr::tr("Name its repository or link in Tools > Repair.");
    case Remedy::AllowRevert: return Tr::tr("To keep this file, save the published model to another folder.");
    case Remedy::KeepEdits: return Tr::tr("To mend only the weights, tick \"Keep my edits\".");
    case Remedy::RepairElsewhere: return Tr::tr("Save the model to another folder.");
    case Remedy::SaveCopy: return Tr::tr("\"Save as\" writes a copy.");
    case Remedy::RestoreHeader: return Tr::tr("\"Restore header\" puts it back.");
    case Remedy::DropSplitKeys: return Tr::tr("Build a hybrid without a donor to write it without them.");
    case Remedy::SetKey: return Tr::tr("The Metadata view stores a known key with its type.");
    case Remedy::None: break;
    }
    return {};
}

QString explain(const Problem& problem) {
    return withAdvice(problem.message, problem.remedy());
}

QString explain(const Error& error) {
    return withAdvice(error.message, error.remedy);
}

QString explainWithSource(const Error& error) {
    return withAdvice(error.describe(), error.remedy);
}

bool isWorthRetrying(const Error& error) {
    switch (error.code) {
    case ErrorCode::Usage:
    case ErrorCode::Ambiguous:
    case ErrorCode::Mismatch:
    case ErrorCode::Unsupported:
    case ErrorCode::Exists: return false;
    default: return true;
    }
}

} // namespace tensorscope::gui
