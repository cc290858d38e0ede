#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/imatrix.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope {

namespace {

/// Those named like one, then the few smallest files that name no quantization.
std::vector<const CatalogEntry*> possibleImatrices(const Catalog& catalog) {
    constexpr size_t mostNamed = 8;
    constexpr size_t mostUnnamed = 2;
    std::vector<const CatalogEntry*> entries;
    for (const CatalogEntry& entry : catalog.entries)
        if (entry.kind == EntryKind::Imatrix && entries.size() < mostNamed)
            entries.push_back(&entry);
    if (!entries.empty() || catalog.isManifest)
        return entries;
    for (const CatalogEntry& entry : catalog.entries) {
        const QString name = entry.location.fileName();
        const bool isLoneGguf = entry.files.size() == 1 && name.endsWith(".gguf", Qt::CaseInsensitive);
        const bool mayBeOne = quantLabel(name).isEmpty() || name.contains("imatrix", Qt::CaseInsensitive);
        if (entry.kind == EntryKind::Model && isLoneGguf && mayBeOne && entries.size() < mostUnnamed)
            entries.push_back(&entry);
    }
    return entries;
}

struct Agreement {
    size_t suited = 0;
    size_t unsuited = 0;

    bool holds() const { return suited > unsuited * 4; }
};

Agreement agreementOf(const Imatrix& imatrix, const Checkpoint& model) {
    Agreement agreement;
    for (const Tensor& tensor : model.tensors)
        if (const Imatrix::Entry* entry = imatrix.find(tensor.name))
            ++(entry->suits(tensor) ? agreement.suited : agreement.unsuited);
    return agreement;
}

bool rulesCandidateOut(const Error& error) {
    return error.code == ErrorCode::NotAModel || error.code == ErrorCode::Damaged ||
           error.code == ErrorCode::Mismatch || error.code == ErrorCode::NotFound ||
           error.code == ErrorCode::OverLimit || error.code == ErrorCode::Unsupported;
}

Result<ImatrixPtr> openFile(const Storage& storage, const Location& file, const std::stop_token& stop) {
    TS_ASSIGN(const CheckpointPtr opened, openModel(storage, file, stop));
    TS_ASSIGN(CheckpointPtr readable, withWeights(storage, opened, stop));
    return Imatrix::of(std::move(readable));
}

} // namespace

Result<ImatrixPtr> findImatrix(const Storage& storage, const Catalog& catalog, const Checkpoint* model,
                               const std::stop_token& stop) {
    ImatrixPtr best;
    size_t bestScore = 0;
    for (const CatalogEntry* entry : possibleImatrices(catalog)) {
        const Result<ImatrixPtr> imatrix = openFile(storage, entry->location, stop);
        if (!imatrix && rulesCandidateOut(imatrix.error()))
            continue;
        TS_TRY(imatrix);
        const Agreement agreement = model ? agreementOf(**imatrix, *model) : Agreement{(*imatrix)->entries.size()};
        // Of the same data in both formats, the newer also says how often each expert ran.
        const size_t score = 2 * agreement.suited + ((*imatrix)->countsTokens() ? 1 : 0);
        if (agreement.holds() && score > bestScore) {
            best = *imatrix;
            bestScore = score;
        }
    }
    return best;
}

Result<ImatrixPtr> openImatrix(const Storage& storage, const QString& address, const std::stop_token& stop) {
    TS_ASSIGN(const Target target, findTarget(storage, address, stop));
    if (!target.catalog || !target.catalog->location.quant.isEmpty()) {
        TS_ASSIGN(const CatalogEntry entry, target.entry);
        return openFile(storage, entry.location, stop);
    }
    TS_ASSIGN(ImatrixPtr found, findImatrix(storage, *target.catalog, nullptr, stop));
    if (!found)
        return fail(ErrorCode::NotFound, Tr::tr("There is no imatrix here."), target.catalog->location.address());
    return found;
}

QStringList faultsOf(const Imatrix& imatrix) {
    QStringList faults;
    for (const Problem& problem : imatrix.checkpoint->problems)
        if (problem.severity != Severity::Note)
            faults << Tr::tr("The imatrix has a fault.") + ' ' + problem.message;
    return faults;
}

Status checkImatrixSuits(const Imatrix& imatrix, const Checkpoint& model) {
    const Agreement agreement = agreementOf(imatrix, model);
    if (agreement.holds())
        return {};
    const QString pattern = Tr::tr("This imatrix is for another model: only %1 of its %2 entries fit a weight of %3.");
    return fail(ErrorCode::Mismatch, fillIn(pattern, agreement.suited, imatrix.entries.size(), printable(model.name())),
                imatrix.checkpoint->address);
}

} // namespace tensorscope
