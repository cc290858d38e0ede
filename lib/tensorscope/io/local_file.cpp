#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>
#include <tensorscope/io/detail/file_errors.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

namespace tensorscope {

namespace {

using FilePtr = std::shared_ptr<const platform::File>;

/// Whether a file stays open between reads.
enum class Keeping { WithinBudget, Always };

class LocalFile : public ByteSource {
public:
    LocalFile(platform::File file, const QString& path, SourceInfo info, Keeping keeping)
        : ByteSource(std::move(info)), m_opened(file.facts()) {
        if (keeping == Keeping::WithinBudget && !isWindows)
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
        TS_ASSIGN(const FilePtr file, openedFile());
        std::vector<uint8_t> buffer(std::min(length, pieceBytes));
        for (uint64_t done = 0; done < length; done += buffer.size()) {
            const auto piece = std::span(buffer).first(std::min<uint64_t>(buffer.size(), length - done));
            TS_TRY(checkRange(offset + done, piece.size()));
            if (stop.stop_requested())
                return cancelled();
            TS_TRY(file->read(offset + done, piece));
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

Failure cannotWrite(const QSaveFile& file, const QString& path) {
    if (isWindows && file.error() == QFileDevice::RenameError)
        return fileErrors::openElsewhere(path);
    return fileErrors::cannotWrite(file.errorString(), path);
}

} // namespace

Result<SourcePtr> openLocalFile(const QString& path) {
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
    return std::make_shared<LocalFile>(std::move(file), path, std::move(info), Keeping::WithinBudget);
}

SourcePtr temporarySource(platform::File file, const QString& folder) {
    const std::string identity = "temporary:" + QUuid::createUuid().toString(QUuid::Id128).toStdString();
    SourceInfo info{.address = folder, .pinnedAddress = folder, .size = file.facts().size, .identity = identity};
    return std::make_shared<LocalFile>(std::move(file), folder, std::move(info), Keeping::Always);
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
    TS_TRY(checkOutputName(path));
    const QFileInfo entry(path);
    if (entry.isDir())
        return fail(ErrorCode::Exists, Tr::tr("The output is a folder. Name a file."), path);
    if (existing == Existing::Refuse && (entry.exists() || entry.isSymLink()))
        return fileErrors::exists(path);
    if (entry.exists() && !entry.isFile())
        return fileErrors::notRegular(path);
    return {};
}

Status writeWholeFile(const QString& path, const std::function<Status(const ByteSink&)>& produce, Existing existing) {
    TS_TRY(checkVacant(path, existing));
    QDir().mkpath(QFileInfo(path).absolutePath());
    // Qt follows a link by its text, which can lead elsewhere than the system does: to an input, past the check.
    const QString target = resolvedPath(path);
    if (QFileInfo(target).isSymLink())
        platform::removeFile(target);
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
    Status written = writeWholeFile(path, produce, existing);
    // On Windows, even a reader keeps a file from being replaced. Most hold it for a moment.
    constexpr std::chrono::milliseconds longestPause(512);
    for (std::chrono::milliseconds pause(4); failedWith(written, ErrorCode::Busy) && pause <= longestPause;
         pause *= 2) {
        TS_TRY(sleepFor(pause, {}));
        written = writeWholeFile(path, produce, existing);
    }
    return written;
}

Status checkNotSource(const QString& output, const QString& source) {
    return InputFiles({source}).checkOutput(output);
}

} // namespace tensorscope
