#include <tensorscope/core/checksum.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/patience.h>
#include <tensorscope/transfer/detail/unsized_fetch.h>

#include <QDir>

namespace tensorscope {

namespace {

/// Without a hash, only the file's own header can show that all of it came.
Status checkLooksWhole(const SourcePtr& copy, const Location& location, const std::stop_token& stop) {
    constexpr uint64_t startBytes = 256;
    TS_ASSIGN(const QByteArray start, copy->readBytes(0, std::min(copy->size(), startBytes), stop));
    if (isUnexpectedPage(location.fileName(), viewOf(start)))
        return pageInPlaceOf({.address = location.address()});

    const Result<CheckpointPtr> model = openModel(copy, stop);
    const auto isCut = [](const Tensor& tensor) { return tensor.integrity == Integrity::Truncated; };
    const bool isTruncated = model ? std::any_of((*model)->tensors.begin(), (*model)->tensors.end(), isCut)
                                   : model.error().code == ErrorCode::Damaged || copy->size() == 0;
    if (isTruncated)
        return fail(ErrorCode::Network, Tr::tr("The download ended early, and the file is truncated. Try again."),
                    location.address());
    return {};
}

class UnsizedFetch {
public:
    UnsizedFetch(const OutputFile& file, QString growingPath, platform::File growing, Job& job)
        : m_file(file), m_growingPath(std::move(growingPath)), m_growing(std::move(growing)), m_job(job) {}

    Status run(const Storage& storage, const Location& location, const TransferOptions& options) {
        Status status = fetchAndCheck(storage, location, options);
        if (!status) {
            m_growing.closeAndRemove();
            return status;
        }
        status = m_growing.closeAndRename(m_file.path, options.existing == Existing::Replace);
        // If another program is in the way, the user can still rename it.
        if (failedWith(status, ErrorCode::Busy))
            status.error().message += ' ' + fillIn(Tr::tr("The whole download is kept as %1."),
                                                   printable(QFileInfo(m_growingPath).fileName()));
        else if (!status)
            platform::removeFile(m_growingPath);
        return status;
    }

private:
    Status fetchAndCheck(const Storage& storage, const Location& location, const TransferOptions& options) {
        const ByteSink sink = [this](std::span<const uint8_t> piece) { return write(piece); };
        TS_TRY(outlastingOutage(storage, options, m_job, ServerStanding::Working,
                                [&] { return storage.streamWhole(location, sink, m_job.stopToken()); }));
        TS_TRY(m_growing.flush());

        TS_TRY(checkAsWritten());
        TS_ASSIGN(const SourcePtr copy, openLocalFile(m_growingPath));
        if (const std::string& required = requiredHashOf(m_file); !required.empty()) {
            m_job.start(m_written, 0, Tr::tr("Verifying"));
            TS_ASSIGN(const std::string found, hashLike(required, *copy, m_written, m_job));
            if (found != required)
                return wrongHashError(m_file, found);
        } else {
            TS_TRY(checkLooksWhole(copy, location, m_job.stopToken()));
        }
        return {};
    }

    Status write(std::span<const uint8_t> piece) {
        const bool startsAttempt = piece.empty();
        if (startsAttempt) {
            m_job.start(m_file.size);
            m_checksum.finish();
            m_written = 0;
            return m_growing.resize(0);
        }
        TS_TRY(m_growing.write(m_written, piece));
        m_checksum.add(piece);
        m_written += piece.size();
        m_job.advance(piece.size());
        return {};
    }

    /// By its name, since that is what the rename goes by.
    Status checkAsWritten() {
        TS_ASSIGN(const platform::File named, platform::File::open(m_growingPath, platform::File::Mode::Read));
        if (named.facts().size == m_written &&
            checksumOf(named, {0, m_written}, m_job.stopToken()).value_or(0) == m_checksum.finish())
            return {};
        if (m_job.stopToken().stop_requested())
            return cancelled();
        return fail(ErrorCode::Disk, Tr::tr("The file changed after it was opened. Open it again."), m_growingPath);
    }

    const OutputFile& m_file;
    QString m_growingPath;
    platform::File m_growing;
    Job& m_job;
    uint64_t m_written = 0;
    Checksum m_checksum;
};

} // namespace

Status fetchUnsized(const Storage& storage, const Location& location, const OutputFile& file,
                    const TransferOptions& options, Job& job) {
    // Not the usual partial file, which may hold work that a better server lets resume.
    const QString growingPath = partialPath(file.path + ".unsized");
    const InputFiles inputs(options.inputs);
    TS_TRY(inputs.checkOutput(file.path));
    TS_TRY(inputs.checkOutput(growingPath));
    TS_TRY(checkVacant(file.path, options.existing));
    QDir().mkpath(QFileInfo(file.path).path());
    TS_ASSIGN(platform::File growing, platform::File::openLocked(growingPath));

    return UnsizedFetch(file, growingPath, std::move(growing), job).run(storage, location, options);
}

} // namespace tensorscope
