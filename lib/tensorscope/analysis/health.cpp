#include <tensorscope/analysis/health.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/tensor_role.h>

#include <QDir>
#include <QFileInfo>

namespace tensorscope {

namespace {

void judge(std::vector<Problem>& problems, const Tensor& tensor, const Moments& moments, TensorIndex index,
           std::optional<uint64_t> expert) {
    const bool isZero = moments.allZero() && holdsWeights(tensor);
    if (moments.finite() == moments.count && !isZero)
        return;
    const QString subject =
        expert ? fillIn(Tr::tr("Expert %1 of %2"), *expert, tensor.name) : fillIn("%1", tensor.name);
    const auto report = [&](const QString& message) {
        problems.push_back({Severity::Error, fillIn(message, subject), index, expert});
    };
    if (moments.nans > 0)
        report(Tr::tr("%1 holds %Ln NaN value(s).", nullptr, pluralCount(moments.nans)));
    if (moments.infinities > 0)
        report(Tr::tr("%1 holds %Ln infinite value(s).", nullptr, pluralCount(moments.infinities)));
    if (isZero)
        report(Tr::tr("%1 is all zeros."));
}

} // namespace

std::vector<Problem> structuralProblems(const Checkpoint& checkpoint) {
    std::vector<Problem> problems = checkpoint.problems;
    if (!checkpoint.unpadded.isEmpty() && modelKindOf(checkpoint) == ModelKind::Font)
        problems.push_back(checkpoint.paddingProblem());
    const ExpertRecords experts(checkpoint);
    for (TensorIndex i = 0; i < checkpoint.tensors.size(); ++i)
        if (const Result<ExpertNumbers> numbers = experts.of(checkpoint.tensors[i]); !numbers)
            problems.push_back({Severity::Error, numbers.error().message, i});
    return problems;
}

std::vector<Problem> valueProblems(const Checkpoint& checkpoint, const std::vector<TensorStatistics>& statistics) {
    std::vector<Problem> problems;
    QStringList undecoded;
    for (const TensorStatistics& found : statistics) {
        const Tensor& tensor = checkpoint.tensors[found.tensor];
        if (!found.failure) {
            // A tensor that is zero throughout is one problem, not one for each expert.
            if (found.experts.empty() || found.whole.allZero())
                judge(problems, tensor, found.whole, found.tensor, std::nullopt);
            else
                for (uint64_t position = 0; position < found.experts.size(); ++position)
                    judge(problems, tensor, found.experts[position], found.tensor,
                          found.expertNumbers.numberAt(position));
        } else if (found.failure->code == ErrorCode::Unsupported) {
            undecoded << tensor.typeLabel();
        } else if (tensor.integrity != Integrity::Truncated) {
            problems.push_back({Severity::Error, found.failure->message, found.tensor});
        }
    }
    const int count = pluralCount(undecoded.size());
    undecoded.removeDuplicates();
    if (count > 0)
        problems.push_back(
            {Severity::Warning,
             fillIn(Tr::tr("The values of %Ln tensor(s) were not checked: there is no decoder for %1.", nullptr, count),
                    formatSome(undecoded, 8))});
    return problems;
}

std::string expectedSha256(const SourceInfo& file) {
    if (!file.sha256.empty() || file.remote)
        return file.sha256;
    // One link only: a blob may itself link onward to a name that is not a SHA-256.
    const QFileInfo entry(file.address);
    for (const QFileInfo& blob : {entry, QFileInfo(entry.symLinkTarget())})
        if (std::string name = blob.fileName().remove("sha256-").toStdString();
            Sha256::isDigest(name) && blob.dir().dirName() == "blobs")
            return name;
    return {};
}

Result<std::vector<Problem>> hashProblems(const Checkpoint& checkpoint, Job& job) {
    uint64_t total = 0;
    for (const Shard& shard : checkpoint.shards)
        total += shard.source && !expectedSha256(shard.source->info()).empty() ? shard.source->size() : 0;
    job.start(total);
    std::vector<Problem> problems(checkpoint.shards.size());
    TS_TRY(parallelFor(
        problems.size(), processorCount(), job.stopToken(), [&](size_t i, const std::stop_token&) -> Status {
            const Shard& shard = checkpoint.shards[i];
            const std::string expected = shard.source ? expectedSha256(shard.source->info()) : std::string();
            const QString name = printable(shard.address.section('/', -1));
            problems[i] = {
                Severity::Warning,
                fillIn(Tr::tr("No SHA-256 is known for %1, as it is not from the Hub cache or Ollama's store."), name)};
            if (expected.empty())
                return {};
            TS_ASSIGN(const std::string found, sha256Of(*shard.source, job));
            problems[i] =
                found == expected
                    ? Problem{Severity::Note, fillIn(Tr::tr("%1 matches its SHA-256."), name)}
                    : Problem{Severity::Error,
                              fillIn(Tr::tr("%1 has the SHA-256 %2 instead of %3. It is damaged; download it again."),
                                     name, found, expected)};
            return {};
        }));
    return problems;
}

Severity worstOf(const std::vector<Problem>& problems) {
    Severity worst = Severity::Note;
    for (const Problem& problem : problems)
        worst = std::max(worst, problem.severity);
    return worst;
}

} // namespace tensorscope
