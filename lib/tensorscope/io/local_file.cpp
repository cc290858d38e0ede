#include <tensorscope/core/budget.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace tensorscope {

namespace {

using FilePtr = std::shared_ptr<const platform::File>;

/// Whether a file stays open between reads.
enum class Keeping { WithinBudget, Always };

class LocalFile : public ByteSource {
public:
    LocalFile(platform::File file, const QString& path, SourceInfo info, Keeping keeping)
        : ByteSource(std::move(info)), m_opened(file.facts()) {
        if (keeping == Keeping::WithinBudget)
            m_share = Budget::ofProcess().openFiles.tryTake();
        if (m_share || keeping == Keeping::Always)
            m_file = std::make_shared<const platform::File>(std::move(file));
        else
            m_path = QFileInfo(path).canonicalFilePath();
    }

    Status read(uint64_t offset, std::span<uint8_t> into, const std::stop_token& stop) const override {
        TS_TRY(checkRange(offset, into.size()));
        if (stop.stop_requested())
            return cancelled();
        TS_ASSIGN(const FilePtr file, openedFile());
        return file->read(offset, into);
    }

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override {
        constexpr uint64_t pieceBytes = 512 << 10;
        std::vector<uint8_t> buffer(std::min(length, pieceBytes));
        for (uint64_t done = 0; done < length; done += buffer.size()) {
            const auto piece = std::span(buffer).first(std::min<uint64_t>(buffer.size(), length - done));
            TS_TRY(read(offset + done, piece, stop));
            TS_TRY(sink(piece));
        }
        return {};
    }

    Status verifyUnchanged(const std::stop_token& /*stop*/) const override {
        TS_ASSIGN(const FilePtr file, openedFile());
        return checkSame(*file);
    }

private:
    Status checkSame(const platform::File& file) const {
        const platform::FileFacts now = file.facts();
        if (now.node == m_opened.node && now.size == m_opened.size &&
            now.modifiedNanoseconds == m_opened.modifiedNanoseconds)
            return {};
        return fail(ErrorCode::SourceChanged, Tr::tr("The file changed after it was opened. Open it again."),
                    info().address);
    }

    Result<FilePtr> openedFile() const {
        if (m_file)
            return m_file;
        TS_ASSIGN(platform::File file, platform::File::open(m_path, platform::File::Mode::Read));
        TS_TRY(checkSame(file));
        return std::make_shared<const platform::File>(std::move(file));
    }

    platform::FileFacts m_opened;
    Allowance::Share m_share;
    /// Either the file, or the path to open it by.
    FilePtr m_file;
    QString m_path;
};

Result<SourcePtr> openFile(const QString& path, Keeping keeping) {
    TS_ASSIGN(platform::File file, platform::File::open(path, platform::File::Mode::Read));
    const platform::FileFacts facts = file.facts();
    const QFileInfo entry(path);
    const QString address = entry.absoluteFilePath();
    SourceInfo info{.address = address,
                    .pinnedAddress = address,
                    .fileName = entry.fileName(),
                    .origin = entry.fileName(),
                    .size = facts.size,
                    .identity = fillIn("file:%1:%2:%3", address, facts.size, facts.modifiedNanoseconds).toStdString()};
    return std::make_shared<LocalFile>(std::move(file), path, std::move(info), keeping);
}

Failure cannotWrite(const QSaveFile& file, const QString& path) {
    return fail(ErrorCode::Disk, fillIn(Tr::tr("The file cannot be written: %1."), file.errorString()), path);
}

/// Control characters, what some file system refuses, and the percent sign that starts an escape.
bool isUnsafeInName(char c) {
    constexpr uint8_t deleteCharacter = 0x7F;
    constexpr std::string_view reserved = R"(/\:*?"<>|%)";
    const auto byte = uint8_t(c);
    return byte < ' ' || byte == deleteCharacter || reserved.find(c) != std::string_view::npos;
}

QByteArray escapedName(std::string_view name) {
    const bool isUtf8 = fromUtf8(name).toStdString() == name;
    QByteArray escaped;
    for (size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        // A leading dot would hide the file, or name a folder as in "..".
        const bool isLeadingDot = i == 0 && c == '.';
        const bool isStrayByte = uint8_t(c) >= 0x80 && !isUtf8;
        if (isLeadingDot || isStrayByte || isUnsafeInName(c))
            escaped += '%' + QByteArray(1, c).toHex().toUpper();
        else
            escaped += c;
    }
    return escaped;
}

} // namespace

Result<SourcePtr> openLocalFile(const QString& path) {
    return openFile(path, Keeping::WithinBudget);
}

Result<SourcePtr> openFileForGood(const QString& path) {
    return openFile(path, Keeping::Always);
}

Result<SourcePtr> openLocalCopy(const QString& path, SourceInfo info) {
    TS_ASSIGN(platform::File file, platform::File::open(path, platform::File::Mode::Read));
    info.size = file.facts().size;
    info.sizeKnown = true;
    info.remote = false;
    return std::make_shared<LocalFile>(std::move(file), path, std::move(info), Keeping::WithinBudget);
}

Result<QByteArray> readWholeFile(const QString& path, uint64_t mostBytes) {
    TS_ASSIGN(const SourcePtr file, openLocalFile(path));
    if (file->size() > mostBytes)
        return fail(ErrorCode::OverLimit,
                    fillIn(Tr::tr("The file is larger than the limit of %1."), formatBytes(mostBytes)), path);
    return file->readBytes(0, file->size(), {});
}

Status checkVacant(const QString& path, Existing existing) {
    const QFileInfo entry(path);
    if (entry.isDir())
        return fail(ErrorCode::Exists, Tr::tr("The output is a folder. Name a file."), path);
    if (existing == Existing::Refuse && (entry.exists() || entry.isSymLink()))
        return fail(ErrorCode::Exists, Remedy::Replace, Tr::tr("The output already exists."), path);
    if (entry.exists() && !entry.isFile())
        return fail(ErrorCode::Unsupported, Tr::tr("This is not a regular file."), path);
    return {};
}

Status writeWholeFile(const QString& path, const std::function<Status(const ByteSink&)>& produce, Existing existing) {
    TS_TRY(checkVacant(path, existing));
    QDir().mkpath(QFileInfo(path).absolutePath());
    // Qt follows a link by its text, which can lead elsewhere than the system does: to an input, past the check.
    const QString target = resolvedPath(path);
    if (QFileInfo(target).isSymLink())
        QFile::remove(target);
    QSaveFile file(target);
    // Qt 6.4 would commit a file whose buffer could not be written.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(file, path);
    const auto write = [&](std::span<const uint8_t> piece) -> Status {
        // After a short write, only the next one says why.
        while (!piece.empty()) {
            const qint64 written = file.write(textOf(piece).data(), std::ssize(piece));
            if (written <= 0)
                return cannotWrite(file, path);
            piece = piece.subspan(written);
        }
        return {};
    };
    TS_TRY(produce(write));
    if (!file.commit())
        return cannotWrite(file, path);
    return {};
}

Status writeWholeFile(const QString& path, std::string_view bytes, Existing existing) {
    const auto produce = [&](const ByteSink& write) { return write(bytesOf(bytes)); };
    return writeWholeFile(path, produce, existing);
}

Status checkNotSource(const QString& output, const QString& source) {
    return InputFiles({source}).checkOutput(output);
}

QString safeFileName(std::string_view name) {
    // File systems take 255 bytes, and the caller adds an extension.
    constexpr qsizetype longest = 220;
    constexpr qsizetype keptOfLongName = 200;
    constexpr size_t hashDigits = 16;
    const QByteArray escaped = escapedName(name);
    if (!escaped.isEmpty() && escaped.size() <= longest)
        return QString::fromUtf8(escaped);
    // No escape is spelled "%-", so a shortened name cannot equal a whole one.
    const QByteArray hash = QByteArray::fromStdString(Sha256::of(name).substr(0, hashDigits));
    return QString::fromUtf8(escaped.left(keptOfLongName) + "%-" + hash);
}

QString safeRelativePath(const QString& path) {
    QStringList steps;
    for (const QString& step : path.split('/', Qt::SkipEmptyParts))
        steps << safeFileName(step.toStdString());
    return steps.join('/');
}

QString expandHome(const QString& path) {
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

} // namespace tensorscope
