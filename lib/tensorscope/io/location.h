#pragma once

#include <tensorscope/core/result.h>

#include <QUrl>

namespace tensorscope {

/// What a pasted path or link names.
struct Location {
    enum class Kind { Path, Url, Hub };

    Kind kind = Kind::Path;
    /// A local path, or a path inside the repository, where empty is its root.
    QString path;
    /// An ordinary link, or the Hub's endpoint.
    QUrl url;
    /// "owner/name", after "datasets/", "spaces/", "kernels/" or "buckets/" where the link has one.
    QString repository;
    QString revision = "main";
    /// Picks one model of a repository or folder.
    QString quant;
    /// The link says that it is a folder.
    bool isFolder = false;

    /// Looks at the disk only to prefer an existing path to a repository of the same spelling.
    static Result<Location> parse(const QString& text, const QUrl& endpoint);

    static Location ofPath(QString path);

    QString fileName() const;
    /// The file at `relativePath` from this file's folder.
    Location sibling(const QString& relativePath) const;
    /// The file at `relativePath` from this folder, or from the root of this repository.
    Location entry(const QString& relativePath) const;
    /// Parses back to this location, except that credentials are left out.
    QString address() const;
    /// The link to request.
    QUrl fileUrl() const;
    /// "models/owner/name".
    QString apiPath() const;
};

/// Without user name, password, fragment and any query that may be a signature.
QString publicAddress(const QUrl& url);
/// As `publicAddress` for a link; any other text stays as it is.
QString publicAddress(const QString& text);
bool sameOrigin(const QUrl& a, const QUrl& b);
bool isCommit(const QString& revision);
/// True for text that reads as search words rather than as a path or link. Does not look at the disk.
bool looksLikeSearch(const QString& text);

} // namespace tensorscope
