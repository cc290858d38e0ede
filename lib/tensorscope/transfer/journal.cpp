#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/paths.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/journal.h>

#include <QDir>

#include <cassert>
#include <charconv>

namespace tensorscope {

namespace {

constexpr uint64_t journalVersion = 2;

/// The check ties a line to its plan, so that neither garbage nor a line of an earlier plan passes for it.
std::string lineOf(const std::string& fingerprint, std::string_view entry) {
    constexpr size_t checkDigits = 8;
    return std::string(entry) + ' ' + Sha256::of(fingerprint + std::string(entry)).substr(0, checkDigits) + '\n';
}

/// Where the next version of a journal is written before it takes the journal's place.
QString draftPathOf(const QString& path) {
    return path + "-new";
}

/// What the names of a journal count from: the folder that holds its output.
QDir baseFolderOf(const QString& path) {
    return QFileInfo(QDir::cleanPath(QFileInfo(path.chopped(Journal::pathFor({}).size())).absoluteFilePath())).dir();
}

} // namespace

Result<Journal> Journal::open(const QString& output) {
    TS_ASSIGN(platform::File file, platform::File::openLocked(pathFor(output)));
    Journal journal(std::move(file), pathFor(output));
    std::string text(std::min(journal.m_file.facts().size, limits::tensorListBytes), '\0');
    TS_TRY(journal.m_file.read(0, {reinterpret_cast<uint8_t*>(text.data()), text.size()}));
    TS_TRY(journal.parse(text));
    return journal;
}

Status Journal::parse(std::string_view text) {
    const size_t headerEnd = text.find('\n');
    const Json header = Json::parse(text.substr(0, headerEnd)).value_or(Json());
    if (headerEnd == std::string_view::npos || header["format"].string() != "tensorscope-journal")
        return {};
    const uint64_t version = header["version"].toUnsigned().value_or(0);
    if (version < 1 || version > journalVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."), m_path);
    m_version = version;
    m_fingerprint = header["plan"].string();
    m_files = header["files"].texts();

    m_end = headerEnd + 1;
    for (size_t end = text.find('\n', m_end); end != std::string_view::npos; end = text.find('\n', m_end)) {
        const std::string_view line = text.substr(m_end, end + 1 - m_end);
        const std::string_view entry = line.substr(0, line.find(' '));
        // Each line stands alone, so a damaged one costs only itself.
        if (line == lineOf(m_fingerprint, entry))
            note(entry);
        m_end = end + 1;
    }
    return {};
}

void Journal::note(std::string_view entry) {
    m_entries.emplace_back(entry);
    uint64_t chunk = 0;
    if (entry == sealEntry)
        m_sealed = true;
    else if (std::from_chars(entry.data(), entry.data() + entry.size(), chunk).ec == std::errc())
        m_finished.push_back(chunk);
}

QStringList Journal::outputs() const {
    const QDir folder = baseFolderOf(m_path);
    QStringList paths;
    for (const QString& name : m_files)
        paths << (staysInFolder(name) ? folder.filePath(name) : QString());
    return paths;
}

Status Journal::write(uint64_t version, const std::string& fingerprint, const QStringList& files,
                      const std::vector<std::string>& entries) {
    JsonWriter header;
    header.beginObject().field("format", "tensorscope-journal").field("version", version).field("plan", fingerprint);
    header.key("files").array(files).endObject();
    std::string text = header.text() + '\n';
    for (const std::string& entry : entries)
        text += lineOf(fingerprint, entry);

    TS_TRY(m_file.resize(0));
    TS_TRY(m_file.write(0, bytesOf(text)));
    m_entries.clear();
    m_finished.clear();
    m_sealed = false;
    TS_TRY(parse(text));
    return flush();
}

Status Journal::rewrite(const std::string& fingerprint, const QStringList& outputs,
                        const std::vector<std::string>& entries) {
    const QDir folder = baseFolderOf(m_path);
    QStringList files;
    for (const QString& output : outputs)
        files << folder.relativeFilePath(QFileInfo(output).absoluteFilePath());
    // With nothing to lose, or no name to keep, it is written in place.
    if (!hasProgress() || !isStillAtPath())
        return write(journalVersion, fingerprint, files, entries);

    // The draft is locked before it gets the name, so that no other run takes the output meanwhile.
    TS_ASSIGN(platform::File file, platform::File::openLocked(draftPathOf(m_path)));
    Journal draft(std::move(file), m_path);
    TS_TRY(draft.write(journalVersion, fingerprint, files, entries));
    TS_TRY(draft.m_file.takePlaceOf(m_file));
    *this = std::move(draft);
    return {};
}

Status Journal::add(const std::string& entry) {
    assert(entry.find_first_of(" \n") == std::string::npos);
    const std::string line = lineOf(m_fingerprint, entry);
    TS_TRY(m_file.write(m_end, bytesOf(line)));
    m_end += line.size();
    note(entry);
    return {};
}

Status Journal::seal() {
    TS_TRY(add(std::string(sealEntry)));
    return flush();
}

Status Journal::restart(const std::string& fingerprint, const QStringList& files) {
    return write(1, fingerprint, files, {});
}

Status Journal::record(uint64_t chunk) {
    return add(std::to_string(chunk));
}

bool Journal::isStillAtPath() const {
    const std::optional<platform::FileFacts> named = platform::factsOf(m_path);
    return named && named->node == m_file.facts().node;
}

void Journal::remove() {
    // If the user removed ours, what has its name now is another run's.
    if (!isStillAtPath())
        return;
    platform::removeFile(draftPathOf(m_path));
    m_file.closeAndRemove();
}

} // namespace tensorscope
