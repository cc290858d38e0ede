#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/transfer/journal.h>

#include <QFile>

#include <charconv>

namespace tensorscope {

namespace {

constexpr uint64_t journalVersion = 1;
constexpr size_t checkDigits = 8;

/// Ties a line to its plan, so that neither garbage nor a line of an earlier plan passes for it.
std::string checkOf(const std::string& fingerprint, std::string_view word) {
    return Sha256::of(fingerprint + std::string(word)).substr(0, checkDigits);
}

} // namespace

Result<Journal> Journal::open(const QString& output) {
    TS_ASSIGN(platform::File file, platform::File::openLocked(pathFor(output)));
    Journal journal(std::move(file), pathFor(output));
    std::string text(std::min(journal.m_file.facts().size, limits::jsonBytes), '\0');
    TS_TRY(journal.m_file.read(0, {reinterpret_cast<uint8_t*>(text.data()), text.size()}));

    const size_t firstEnd = text.find('\n');
    const Json header = Json::parse(std::string_view(text).substr(0, firstEnd)).value_or(Json());
    if (firstEnd == std::string::npos || header["format"].string() != "tensorscope-journal")
        return journal;
    if (header["version"].toUnsigned() != journalVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."), journal.m_path);
    journal.m_fingerprint = header["plan"].string();
    journal.m_files = header["files"].texts();
    journal.m_end = firstEnd + 1;
    for (size_t end = 0; (end = text.find('\n', journal.m_end)) != std::string::npos; journal.m_end = end + 1) {
        const std::string_view line = std::string_view(text).substr(journal.m_end, end - journal.m_end);
        const std::string_view word = line.substr(0, line.find(' '));
        if (line != std::string(word) + ' ' + checkOf(journal.m_fingerprint, word))
            break;
        if (word == "sealed")
            journal.m_sealed = true;
        else
            std::from_chars(word.data(), word.data() + word.size(), journal.m_finished.emplace_back());
    }
    return journal;
}

Status Journal::append(const std::string& line) {
    TS_TRY(m_file.write(m_end, bytesOf(line + '\n')));
    m_end += line.size() + 1;
    return {};
}

Status Journal::restart(const std::string& fingerprint, const QStringList& files) {
    m_fingerprint = fingerprint;
    m_files = files;
    m_finished.clear();
    m_sealed = false;
    m_end = 0;
    TS_TRY(m_file.resize(0));
    JsonWriter header;
    header.beginObject()
        .field("format", "tensorscope-journal")
        .field("version", journalVersion)
        .field("plan", fingerprint)
        .key("files")
        .array(files)
        .endObject();
    TS_TRY(append(header.text()));
    return flush();
}

Status Journal::record(uint64_t chunk) {
    m_finished.push_back(chunk);
    return append(std::to_string(chunk) + ' ' + checkOf(m_fingerprint, std::to_string(chunk)));
}

Status Journal::seal() {
    TS_TRY(append("sealed " + checkOf(m_fingerprint, "sealed")));
    m_sealed = true;
    return flush();
}

void Journal::remove() {
    QFile::remove(m_path);
}

} // namespace tensorscope
