#include <tensorscope/core/job.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>

#include <QCryptographicHash>

namespace tensorscope {

namespace {

constexpr size_t sha1Digits = 40;
/// The Hub keeps only files up to 10 MB in git itself. Larger ones are spared the second hash.
constexpr uint64_t largestGitFile = 64'000'000;

std::string hexOf(const QCryptographicHash& hash) {
    return hash.result().toHex().toStdString();
}

} // namespace

bool isGitHash(std::string_view text) {
    const bool isSha1 = text.size() == sha1Digits && text.find_first_not_of("0123456789abcdef") == text.npos;
    return isSha1 || Sha256::isDigest(text);
}

const std::string& publishedHashOf(const SourceInfo& file) {
    return file.sha256.empty() ? file.gitHash : file.sha256;
}

bool mayBeHashedByGit(std::string_view published, uint64_t length) {
    return published.size() == sha1Digits || (!published.empty() && length <= largestGitFile);
}

// Git hashes a prefix and then the content. Mirrors do not say reliably which of the two kinds they give, and no wrong
// file has either by chance, so both are worked out.
Result<std::string> hashLike(std::string_view published, const ByteSource& file, uint64_t length, Job& job) {
    const bool isSha1 = published.size() == sha1Digits;
    const bool mayBeInGit = mayBeHashedByGit(published, length);
    Sha256 contentSha256;
    QCryptographicHash contentSha1(QCryptographicHash::Sha1);
    QCryptographicHash gitSha1(QCryptographicHash::Sha1);
    Sha256 gitSha256;
    const std::string gitPrefix = "blob " + std::to_string(length) + '\0';
    gitSha1.addData(QByteArrayView(gitPrefix));
    gitSha256.add(gitPrefix);

    const auto add = [&](std::span<const uint8_t> piece) {
        const std::string_view bytes = textOf(piece);
        if (isSha1) {
            contentSha1.addData(QByteArrayView(bytes));
            gitSha1.addData(QByteArrayView(bytes));
        } else {
            contentSha256.add(bytes);
            if (mayBeInGit)
                gitSha256.add(bytes);
        }
        job.advance(piece.size());
        return Status();
    };
    TS_TRY(file.stream(0, length, add, job.stopToken()));

    if (isSha1)
        return hexOf(contentSha1) == published ? hexOf(contentSha1) : hexOf(gitSha1);
    if (mayBeInGit && gitSha256.finish() == published)
        return std::string(published);
    return contentSha256.finish();
}

} // namespace tensorscope
