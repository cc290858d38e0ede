#include <tensorscope/core/checksum.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/detail/copy_seal.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>

namespace tensorscope {

namespace {

constexpr uint64_t sealVersion = 1;
constexpr std::string_view sha256Identity = "sha256:";

platform::FileFacts factsOrBlank(const QString& path) {
    return platform::factsOf(path).value_or(platform::FileFacts());
}

/// Changes with every write to the file, and when another takes its place.
std::string stampOf(const QString& path) {
    const platform::FileFacts facts = factsOrBlank(path);
    return fillIn("%1 %2 %3 %4", facts.size, facts.node.second, facts.modifiedNanoseconds, facts.changedNanoseconds)
        .toStdString();
}

} // namespace

CopySeal::CopySeal(QString record, QString copy, std::string_view identity)
    : m_record(std::move(record)), m_copy(std::move(copy)) {
    if (identity.starts_with(sha256Identity))
        m_sha256 = identity.substr(sha256Identity.size());
}

void CopySeal::create() const {
    // A write within the same tick of the kernel's clock would leave the times as they are, but never this exact one.
    platform::touch(m_copy);
    const std::string stamp = stampOf(m_copy);
    Job job;
    const Result<std::string> digest = m_sha256.empty() ? digestOfCopy(job) : m_sha256;
    if (digest)
        store(stamp, *digest);
}

Result<bool> CopySeal::isIntact(bool alwaysReads, Job& job) const {
    const Json seal = Json::parse(viewOf(readWholeFile(pathFor(m_record)).value_or("{}"))).value_or(Json());
    const bool isSealed = seal["version"].toUnsigned() == sealVersion;
    const std::string stamp = stampOf(m_copy);
    if (isSealed && seal["stamp"].string() == stamp && !alwaysReads)
        return true;

    // The first release made no seals, but it wrote the record after the copy.
    const bool hasReference = isSealed || !m_sha256.empty();
    if (!hasReference && factsOrBlank(m_copy).modifiedNanoseconds > factsOrBlank(m_record).modifiedNanoseconds)
        return false;
    TS_ASSIGN(const std::string digest, digestOfCopy(job));
    const std::string_view expected = m_sha256.empty() ? seal["digest"].string() : m_sha256;
    if (hasReference && digest != expected)
        return false;
    if (seal["stamp"].string() != stamp)
        store(stamp, digest);
    return true;
}

Result<std::string> CopySeal::digestOfCopy(Job& job) const {
    TS_ASSIGN(const SourcePtr file, openLocalFile(m_copy));
    job.start(file->size(), 0, Tr::tr("Verifying"));
    if (!m_sha256.empty())
        return hashLike(m_sha256, *file, file->size(), job);
    Checksum checksum;
    const auto add = [&](std::span<const uint8_t> piece) {
        checksum.add(piece);
        job.advance(piece.size());
        return Status();
    };
    TS_TRY(file->stream(0, file->size(), add, job.stopToken()));
    return std::to_string(checksum.finish());
}

void CopySeal::store(const std::string& stamp, const std::string& digest) const {
    JsonWriter json;
    json.beginObject().field("format", "tensorscope-seal").field("version", sealVersion);
    json.field("stamp", stamp).field("digest", digest).endObject();
    // Without its seal the copy is only read once more.
    [[maybe_unused]] const Status written = writeWholeFile(pathFor(m_record), json.text(), Existing::Replace);
}

} // namespace tensorscope
