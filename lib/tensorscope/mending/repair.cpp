#include <tensorscope/mending/repair.h>
#include <tensorscope/transfer/requests.h>

#include <QDir>

namespace tensorscope {

bool RepairPlan::needsWork() const {
    return std::any_of(files.begin(), files.end(), std::mem_fn(&FileRepair::needsWork));
}

bool RepairPlan::needsSearch() const {
    return std::any_of(files.begin(), files.end(), std::mem_fn(&FileRepair::needsSearch));
}

bool RepairPlan::isUpdate() const {
    const auto isBroken = [](const FileRepair& file) { return file.needsWork && file.state != FileState::Outdated; };
    return needsWork() && std::none_of(files.begin(), files.end(), isBroken);
}

QString RepairPlan::describeCost() const {
    return needsSearch() ? fillIn(Tr::tr("up to %1"), formatBytes(downloadBytes)) : formatBytes(downloadBytes);
}

QString RepairPlan::headline() const {
    if (!needsWork())
        return Tr::tr("The model is as published. There is nothing to fetch.");
    uint64_t bytes = 0;
    for (const FileRepair& file : files)
        bytes += file.size;
    const int count = int(std::count_if(files.begin(), files.end(), std::mem_fn(&FileRepair::needsWork)));
    const QString what =
        isUpdate() ? Tr::tr("%Ln file(s) to update:", nullptr, count) : Tr::tr("%Ln file(s) to mend:", nullptr, count);
    if (QDir::isAbsolutePath(source))
        return what + ' ' + Tr::tr("the bytes come from the other copy.");
    const QString cost = needsSearch() ? Tr::tr("up to %1 of %2 to download.") : Tr::tr("about %1 of %2 to download.");
    return what + ' ' + fillIn(cost, formatBytes(downloadBytes), formatBytes(bytes));
}

bool isMendable(const Problem& problem) {
    switch (problem.kind) {
    case ProblemKind::ShardMissing:
    case ProblemKind::ShardUnreadable:
    case ProblemKind::ShardMismatch:
    case ProblemKind::TensorCountMismatch:
    case ProblemKind::PartMissing:
    case ProblemKind::HeaderDamaged:
    case ProblemKind::Truncated:
    case ProblemKind::Overlap:
    case ProblemKind::NotANumber:
    case ProblemKind::Infinity:
    case ProblemKind::AllZeros:
    case ProblemKind::ValuesUnreadable:
    case ProblemKind::HashMismatch:
    case ProblemKind::Outdated: return true;
    default: return false;
    }
}

QString commandOf(const RepairRequest& request, Existing existing) {
    QStringList words = {"repair", request.local};
    if (!request.source.isEmpty())
        words << "--from" << publicAddress(request.source);
    if (!request.output.isEmpty())
        words << "-o" << request.output;
    if (request.keepsEdits)
        words << "--keep-edits";
    if (existing == Existing::Replace)
        words << "--force";
    return commandLine(words);
}

} // namespace tensorscope
