#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/location.h>

#include <QDir>
#include <QRegularExpression>
#include <QUrlQuery>

namespace tensorscope {

namespace {

const QStringList repositoryKinds = {"datasets", "spaces", "kernels", "buckets"};

/// What follows the repository in a link of the Hub's site.
const QStringList viewsOfRepository = {"resolve", "blob", "blame", "raw", "tree"};

bool isHubHost(const QString& host) {
    return QStringList{"huggingface.co", "www.huggingface.co", "hf.co"}.contains(host, Qt::CaseInsensitive);
}

/// A bucket has no revisions.
bool isBucket(const QString& repository) {
    return repository.startsWith("buckets/");
}

Failure invalidLink() {
    return fail(ErrorCode::Usage, Tr::tr("This link is not valid. Copy it again."));
}

QString decoded(const QString& text) {
    return QUrl::fromPercentEncoding(text.toUtf8());
}

/// Without the quotes or brackets that a shell, a chat or a file manager puts around it.
QString unwrapped(const QString& pasted) {
    QString text = pasted.trimmed();
    for (const QStringView pair : {u"\"\"", u"''", u"<>", u"``", u"“”", u"‘’", u"„“"})
        if (text.size() >= 2 && text.front() == pair[0] && text.back() == pair[1])
            text = text.mid(1, text.size() - 2).trimmed();
    return text;
}

bool hasFileExtension(const QString& name) {
    static const QRegularExpression extension(
        R"(\.(gguf|mmproj|tpack|safetensors|json|bin|ttf|otf|ttc|woff2?)(\.part\d+of\d+|-split-[a-z]+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return extension.match(name).hasMatch();
}

bool isRepositoryName(const QString& name) {
    static const QRegularExpression form(R"(\A\w[\w.-]{0,95}\z)");
    return form.match(name).hasMatch() && !name.contains("--") && !name.contains("..");
}

/// Takes a revision off the front: one segment, or three for the refs that may appear unescaped.
QString takeRevision(QStringList& segments) {
    const bool isRef =
        segments.size() >= 3 && segments[0] == "refs" && (segments[1] == "pr" || segments[1] == "convert");
    const qsizetype length = isRef ? 3 : 1;
    const QString revision = segments.mid(0, length).join('/');
    segments.remove(0, length);
    return decoded(revision);
}

enum class Spelling { Web, HfScheme };

/// Takes "[KIND/]OWNER/NAME" off the front, with the "@REVISION" or ":QUANT" that clings to the name.
bool takeRepository(QStringList& segments, Spelling spelling, Location& hub) {
    if (segments.size() >= 3 && repositoryKinds.contains(segments.front()))
        hub.repository = segments.takeFirst() + '/';
    else if (segments.size() >= 3 && spelling == Spelling::HfScheme && segments.front() == "models")
        segments.removeFirst();
    if (segments.size() < 2)
        return false;

    const QString owner = segments.takeFirst();
    QString name = segments.takeFirst();
    // "name@COMMIT:QUANT" is how a model in an older snapshot of the Hub's cache is listed.
    static const QRegularExpression commitBeforeQuant("@([0-9a-f]{7,64})(?=:)");
    if (const QRegularExpressionMatch commit = commitBeforeQuant.match(name); commit.hasMatch()) {
        hub.revision = commit.captured(1);
        name.remove(commitBeforeQuant);
    }
    if (const qsizetype mark = name.indexOf(QRegularExpression("[:@]")); mark >= 0) {
        segments.prepend(name.mid(mark + 1));
        if (spelling == Spelling::HfScheme && name[mark] == '@') {
            hub.revision = takeRevision(segments);
        } else {
            // A quant may be a file's whole path, so it is all the rest.
            hub.quant = decoded(segments.join('/'));
            segments.clear();
        }
        name.truncate(mark);
    }
    hub.repository += owner + '/' + name;
    return isRepositoryName(owner) && isRepositoryName(name) && !hub.revision.isEmpty();
}

/// Takes "resolve/REVISION" or the like off the front.
bool takeView(QStringList& segments, Location& hub) {
    const QString view = segments.takeFirst();
    if (!viewsOfRepository.contains(view))
        return false;
    if (!segments.isEmpty() && !isBucket(hub.repository))
        hub.revision = takeRevision(segments);
    hub.isFolder = view == "tree";
    return true;
}

/// `escapedPath` is what follows the host. It is split before it is decoded.
std::optional<Location> parseHubPath(const QString& escapedPath, const QUrlQuery& query, Spelling spelling,
                                     const QUrl& endpoint) {
    QStringList segments = escapedPath.split('/', Qt::SkipEmptyParts);
    Location hub{.kind = Location::Kind::Hub, .url = endpoint};
    if (!takeRepository(segments, spelling, hub))
        return std::nullopt;
    const bool namesView = spelling == Spelling::Web && !segments.isEmpty();
    if (namesView && !takeView(segments, hub))
        return std::nullopt;
    hub.path = decoded(segments.join('/'));
    // The site's own GGUF viewer names its file in the query.
    for (const char* key : {"show_file_info", "show_tensors"}) {
        if (!query.hasQueryItem(key))
            continue;
        hub.path = query.queryItemValue(key, QUrl::FullyDecoded);
        hub.isFolder = false;
    }
    if (hub.path.isEmpty())
        hub.isFolder = true;
    return hub;
}

/// "folder/model.gguf" has the form of a repository too.
bool looksLikeFile(const Location& hub) {
    return hub.path.isEmpty() && hasFileExtension(hub.repository);
}

Result<Location> parseWebLink(const QUrl& url, const QUrl& endpoint) {
    if (!url.isValid() || url.host().isEmpty())
        return invalidLink();
    Location plainLink{.kind = Location::Kind::Url, .url = url.adjusted(QUrl::RemoveFragment)};
    const QString path = url.path(QUrl::FullyEncoded);
    const QString prefix = endpoint.path(QUrl::FullyEncoded);
    const bool isOnEndpoint = sameOrigin(url, endpoint) && path.startsWith(prefix + '/');
    if (!isOnEndpoint && !isHubHost(url.host()))
        return plainLink;

    const QString hubPath = isOnEndpoint ? path.mid(prefix.size()) : path;
    const std::optional<Location> hub = parseHubPath(hubPath, QUrlQuery(url), Spelling::Web, endpoint);
    // A self-hosted endpoint may serve ordinary files as well.
    const bool isSelfHosted = isOnEndpoint && url.host() != "huggingface.co";
    if (!hub || (isSelfHosted && looksLikeFile(*hub)))
        return plainLink;
    return *hub;
}

/// What stands before the colon of "C:/models".
bool isDriveLetter(const QString& text) {
    return isWindows && text.size() == 1;
}

/// What is on the disk wins over a repository of the same spelling.
Result<Location> parseWithoutScheme(const QString& text, const QUrl& endpoint) {
    Location local = Location::ofPath(expandHome(text));
    if (QFileInfo::exists(local.path))
        return local;
    if (const QString folder = local.path.section(':', 0, -2); !isDriveLetter(folder) && QFileInfo(folder).isDir())
        return Location{.path = folder, .quant = local.path.section(':', -1), .isFolder = true};
    if (isHubHost(text.section('/', 0, 0)))
        return parseWebLink(QUrl("https://" + text), endpoint);
    if (local.path.startsWith('/') || isDriveLetter(local.path.section(':', 0, 0)))
        return local;
    // Made absolute, so that nothing takes it for a repository once its backslashes are gone.
    if (isWindows && text.contains('\\'))
        return Location::ofPath(QFileInfo(local.path).absoluteFilePath());
    const std::optional<Location> hub = parseHubPath(text, {}, Spelling::Web, endpoint);
    if (!hub || (looksLikeFile(*hub) && hub->quant.isEmpty()))
        return local;
    return *hub;
}

} // namespace

Result<Location> Location::parse(const QString& text, const QUrl& endpoint) {
    if (QFileInfo::exists(text))
        return ofPath(text);
    const QString link = unwrapped(text);
    if (link.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Give a path, a link or owner/repository."));

    const QString scheme = link.contains("://") ? link.section("://", 0, 0).toLower() : QString();
    if (link.startsWith("file:", Qt::CaseInsensitive))
        return ofPath(pathOfFileLink(link));
    if (scheme == "http" || scheme == "https")
        return parseWebLink(QUrl(link), endpoint);
    if (scheme == "hf") {
        const std::optional<Location> hub = parseHubPath(link.section("://", 1), {}, Spelling::HfScheme, endpoint);
        if (!hub)
            return invalidLink();
        return *hub;
    }
    if (!scheme.isEmpty() && !isDriveLetter(scheme))
        return fail(
            ErrorCode::Unsupported,
            fillIn(Tr::tr("Links that start with %1:// are not supported. Use http, https, hf or file."), scheme));
    return parseWithoutScheme(link, endpoint);
}

Location Location::ofPath(QString path) {
    path = QDir::fromNativeSeparators(path);
    return {.kind = Kind::Path, .path = std::move(path)};
}

QString Location::fileName() const {
    return kind == Kind::Url ? url.fileName() : path.section('/', -1);
}

Location Location::sibling(const QString& relativePath) const {
    Location other = *this;
    other.quant.clear();
    other.isFolder = false;
    if (kind == Kind::Url) {
        const QString escaped = url.path(QUrl::FullyEncoded);
        other.url.setPath(escaped.left(escaped.lastIndexOf('/') + 1) + QUrl::toPercentEncoding(relativePath, "/"),
                          QUrl::StrictMode);
    } else {
        other.path = path.left(path.lastIndexOf('/') + 1) + relativePath;
    }
    return other;
}

Location Location::entry(const QString& relativePath) const {
    Location folder = *this;
    if (kind == Kind::Hub)
        folder.path.clear();
    else if (!path.endsWith('/'))
        folder.path += '/';
    return folder.sibling(relativePath);
}

QUrl Location::fileUrl() const {
    if (kind != Kind::Hub)
        return url;
    QByteArray link = url.toEncoded() + '/' + repository.toUtf8();
    link += isFolder ? "/tree/" : "/resolve/";
    if (!isBucket(repository))
        link += QUrl::toPercentEncoding(revision) + '/';
    link += QUrl::toPercentEncoding(path, "/");
    return QUrl::fromEncoded(link);
}

QString Location::address() const {
    const QString choice = quant.isEmpty() ? QString() : ':' + quant;
    if (kind == Kind::Path)
        return QFileInfo(path).absoluteFilePath() + choice;
    if (kind == Kind::Hub && path.isEmpty() && revision == "main")
        return (looksLikeFile(*this) && quant.isEmpty() ? "hf://" : "") + repository + choice;
    return publicAddress(fileUrl());
}

QString Location::apiPath() const {
    return repository.count('/') == 1 ? "models/" + repository : repository;
}

QString publicAddress(const QUrl& url) {
    static const QRegularExpression credential("sig|token|key|policy|credential|auth|secret|expires|pass|jwt|hmac",
                                               QRegularExpression::CaseInsensitiveOption);
    QUrl safe = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    if (credential.match(safe.query()).hasMatch())
        safe = safe.adjusted(QUrl::RemoveQuery);
    return QString::fromLatin1(safe.toEncoded());
}

QString publicAddress(const QString& text) {
    const QString link = unwrapped(text);
    const bool mayHoldCredentials = link.startsWith("http", Qt::CaseInsensitive) && link.contains("://") &&
                                    (link.contains('?') || !QUrl(link).userInfo().isEmpty());
    return mayHoldCredentials ? publicAddress(QUrl(link)) : text;
}

bool sameOrigin(const QUrl& a, const QUrl& b) {
    const auto port = [](const QUrl& url) { return url.port(url.scheme() == "https" ? 443 : 80); };
    return a.scheme() == b.scheme() && a.host() == b.host() && port(a) == port(b);
}

bool isCommit(const QString& revision) {
    return isGitHash(revision.toStdString());
}

bool looksLikeSearch(const QString& text) {
    const QString words = unwrapped(text);
    const bool hasFolder = words.contains('/') || words.contains('\\');
    const bool startsLikePath = words.startsWith('~') || words.startsWith('.');
    // As Ollama names a model.
    static const QRegularExpression nameWithTag(R"(^[\w.-]+:[\w.-]+$)");
    return !words.isEmpty() && !hasFolder && !startsLikePath && !hasFileExtension(words) &&
           !words.contains(nameWithTag);
}

} // namespace tensorscope
