#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/analysis/tokenizer_health.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/tensor_role.h>
#include <tensorscope/quant/codec.h>

#include <QDir>
#include <QFileInfo>

namespace tensorscope {

namespace {

/// Judges the values of one tensor, or of one of its experts.
void judge(std::vector<Problem>& problems, const Tensor& tensor, const Moments& moments, TensorIndex index,
           std::optional<uint64_t> expert) {
    const auto report = [&](ProblemKind kind, const QString& pattern) {
        const QString subject =
            expert ? fillIn(Tr::tr("Expert %1 of %2"), *expert, tensor.name) : fillIn("%1", tensor.name);
        problems.push_back(Problem::of(kind, fillIn(pattern, subject), index, expert));
    };
    if (moments.nans > 0)
        report(ProblemKind::NotANumber, Tr::tr("%1 holds %Ln NaN value(s).", nullptr, pluralCount(moments.nans)));
    if (moments.infinities > 0)
        report(ProblemKind::Infinity,
               Tr::tr("%1 holds %Ln infinite value(s).", nullptr, pluralCount(moments.infinities)));
    if (moments.allZero() && holdsWeights(tensor))
        report(ProblemKind::AllZeros, Tr::tr("%1 is all zeros."));
}

void judgeTensor(std::vector<Problem>& problems, const Tensor& tensor, const TensorStatistics& found) {
    // A tensor that is zero throughout is one problem, not one for each expert.
    if (found.experts.empty() || found.whole.allZero()) {
        judge(problems, tensor, found.whole, found.tensor, std::nullopt);
        return;
    }
    for (uint64_t position = 0; position < found.experts.size(); ++position)
        judge(problems, tensor, found.experts[position], found.tensor, found.expertNumbers.numberAt(position));
}

/// `types` has one entry for each tensor.
Problem undecodedProblem(QStringList types) {
    constexpr qsizetype mostNamed = 8;
    const QString pattern = Tr::tr("The values of %Ln tensor(s) were not checked: there is no decoder for %1.", nullptr,
                                   pluralCount(types.size()));
    types.removeDuplicates();
    return Problem::of(ProblemKind::ValuesUnchecked, fillIn(pattern, formatSome(types, mostNamed)));
}

std::string expectedHashOf(const Shard& shard) {
    return shard.source ? expectedSha256(shard.source->info()) : std::string();
}

Result<Problem> hashVerdict(const Shard& shard, Job& job) {
    const QString name = printable(shard.address.section('/', -1));
    const std::string expected = expectedHashOf(shard);
    if (expected.empty()) {
        const QString pattern =
            Tr::tr("No SHA-256 is known for %1, as it is not from the Hub cache or Ollama's store.");
        return Problem::of(ProblemKind::HashUnknown, fillIn(pattern, name));
    }
    TS_ASSIGN(const std::string found, sha256Of(*shard.source, job));
    if (found == expected)
        return Problem::of(ProblemKind::HashMatches, fillIn(Tr::tr("%1 matches its SHA-256."), name));
    const QString pattern =
        Tr::tr("%1 has the SHA-256 %2 instead of %3. It is damaged; repair it or download it again.");
    return Problem::of(ProblemKind::HashMismatch, fillIn(pattern, name, found, expected));
}

} // namespace

std::vector<Problem> structuralProblems(const Checkpoint& checkpoint) {
    std::vector<Problem> problems = checkpoint.problems;
    // For any other kind, opening has said so already.
    if (!checkpoint.unpadded.isEmpty() && modelKindOf(checkpoint) == ModelKind::Font)
        problems.push_back(checkpoint.paddingProblem());
    const ExpertRecords experts(checkpoint);
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i) {
        const Result<ExpertNumbers> numbers = experts.of(checkpoint.tensors[i]);
        if (!numbers)
            problems.push_back(Problem::of(ProblemKind::BadExpertRecord, numbers.error().message, i));
    }
    for (Problem& problem : loaderProblems(checkpoint))
        problems.push_back(std::move(problem));
    for (Problem& problem : tokenizerProblems(checkpoint))
        problems.push_back(std::move(problem));
    return problems;
}

std::vector<Problem> valueProblems(const Checkpoint& checkpoint, const std::vector<TensorStatistics>& statistics) {
    std::vector<Problem> problems;
    QStringList undecodedTypes;
    QStringList unchecked;
    for (const TensorStatistics& found : statistics) {
        const Tensor& tensor = checkpoint.tensors[found.tensor];
        const bool isReportedAsTruncated = tensor.integrity == Integrity::Truncated;
        const bool hasDecoder = tensor.type && codecOf(*tensor.type);
        if (!found.failure)
            judgeTensor(problems, tensor, found);
        else if (found.failure->code == ErrorCode::Unsupported && !hasDecoder)
            undecodedTypes << tensor.typeLabel();
        else if (found.failure->code == ErrorCode::Unsupported)
            unchecked << printable(tensor.name);
        else if (!isReportedAsTruncated)
            problems.push_back(Problem::of(ProblemKind::ValuesUnreadable, found.failure->message, found.tensor));
    }
    if (!undecodedTypes.isEmpty())
        problems.push_back(undecodedProblem(undecodedTypes));
    if (!unchecked.isEmpty()) {
        const QString pattern =
            Tr::tr("The values of %1 were not checked, as they cannot be decoded the way they are stored.");
        problems.push_back(Problem::of(ProblemKind::ValuesUnchecked, fillIn(pattern, formatSome(unchecked))));
    }
    return problems;
}

std::string expectedSha256(const SourceInfo& file) {
    if (!file.sha256.empty() || file.remote)
        return file.sha256;
    // The Hub cache and Ollama name a blob by its hash. One link only: a blob may itself link onward to another name.
    const QFileInfo entry(file.address);
    for (const QFileInfo& blob : {entry, QFileInfo(entry.symLinkTarget())}) {
        std::string name = blob.fileName().remove("sha256-").toStdString();
        if (Sha256::isDigest(name) && blob.dir().dirName() == "blobs")
            return name;
    }
    return {};
}

Result<std::vector<Problem>> hashProblems(const Checkpoint& checkpoint, Job& job) {
    uint64_t bytes = 0;
    for (const Shard& shard : checkpoint.shards)
        if (!expectedHashOf(shard).empty())
            bytes += shard.source->size();
    job.start(bytes);

    std::vector<Problem> problems(checkpoint.shards.size());
    const auto hashShard = [&](size_t i, const std::stop_token&) -> Status {
        TS_ASSIGN(problems[i], hashVerdict(checkpoint.shards[i], job));
        return {};
    };
    TS_TRY(parallelFor(problems.size(), processorCount(), job.stopToken(), hashShard));
    return problems;
}

Severity worstOf(const std::vector<Problem>& problems) {
    Severity worst = Severity::Note;
    for (const Problem& problem : problems)
        worst = std::max(worst, problem.severity);
    return worst;
}

} // namespace tensorscope
