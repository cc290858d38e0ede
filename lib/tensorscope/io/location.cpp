#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/location.h>

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrlQuery>

namespace tensorscope {

namespace {

const QStringList repositoryKinds = {"datasets", "spaces", "kernels", "buckets"};

QString decoded(const QString& text) {
    return QUrl::fromPercentEncoding(text.toUtf8());
}

QString unwrapped(const QString& pasted) {
    QString text = pasted.trimmed();
    for (const QStringView pair : {u"\"\"", u"''", u"<>", u"``", u"“”", u"‘’", u"„“"})
        if (text.size() >= 2 && text.front() == pair[0] && text.back() == pair[1])
            text = text.mid(1, text.size() - 2).trimmed();
    return text;
}

bool hasFileExtension(const QString& name) {
    static const QRegularExpression extension(
        R"(\.(gguf|tpack|safetensors|json|bin|ttf|otf|ttc|woff2?)(\.part\d+of\d+|-split-[a-z]+)?$)",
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
    const QString revision = segments.mid(0, isRef ? 3 : 1).join('/');
    segments.remove(0, isRef ? 3 : 1);
    return decoded(revision);
}

enum class Spelling { Web, HfScheme };

/// `escapedPath` is what follows the host. It is split before it is decoded.
std::optional<Location> parseHubPath(const QString& escapedPath, const QUrlQuery& query, Spelling spelling,
                                     const QUrl& endpoint) {
    QStringList segments = escapedPath.split('/', Qt::SkipEmptyParts);
    Location hub{.kind = Location::Kind::Hub, .url = endpoint};
    if (segments.size() >= 3 && repositoryKinds.contains(segments.front()))
        hub.repository = segments.takeFirst() + '/';
    else if (segments.size() >= 3 && spelling == Spelling::HfScheme && segments.front() == "models")
        segments.removeFirst();
    if (segments.size() < 2)
        return std::nullopt;

    const QString owner = segments.takeFirst();
    QString name = segments.takeFirst();
    if (const qsizetype mark = name.indexOf(QRegularExpression("[:@]")); mark >= 0) {
        if (spelling == Spelling::HfScheme && name[mark] == '@') {
            segments.prepend(name.mid(mark + 1));
            hub.revision = takeRevision(segments);
        } else {
            segments.prepend(name.mid(mark + 1));
            hub.quant = decoded(std::exchange(segments, {}).join('/'));
        }
        name.truncate(mark);
    }
    if (!isRepositoryName(owner) || !isRepositoryName(name) || hub.revision.isEmpty())
        return std::nullopt;
    hub.repository += owner + '/' + name;

    if (spelling == Spelling::Web && !segments.isEmpty()) {
        const QString verb = segments.takeFirst();
        if (!QStringList{"resolve", "blob", "blame", "raw", "tree"}.contains(verb))
            return std::nullopt;
        if (!segments.isEmpty() && !hub.repository.startsWith("buckets/"))
            hub.revision = takeRevision(segments);
        hub.isFolder = verb == "tree";
    }
    hub.path = decoded(segments.join('/'));
    for (const char* key : {"show_file_info", "show_tensors"}) {
        if (!query.hasQueryItem(key))
            continue;
        hub.path = query.queryItemValue(key, QUrl::FullyDecoded);
        hub.isFolder = false;
    }
    hub.isFolder |= hub.path.isEmpty();
    return hub;
}

Result<Location> parseWebLink(const QUrl& url, const QUrl& endpoint) {
    if (!url.isValid() || url.host().isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("This link is not valid. Copy it again."));
    const QString path = url.path(QUrl::FullyEncoded);
    const QString prefix = endpoint.path(QUrl::FullyEncoded);
    const bool onEndpoint = sameOrigin(url, endpoint) && path.startsWith(prefix + '/');
    if (onEndpoint || QStringList{"huggingface.co", "www.huggingface.co", "hf.co"}.contains(url.host())) {
        const auto hub =
            parseHubPath(onEndpoint ? path.mid(prefix.size()) : path, QUrlQuery(url), Spelling::Web, endpoint);
        // On a self-hosted endpoint, /folder/model.gguf is a file rather than a repository.
        const bool isPlainFile = hub && onEndpoint && hub->path.isEmpty() && hasFileExtension(hub->repository) &&
                                 url.host() != "huggingface.co";
        if (hub && !isPlainFile)
            return *hub;
    }
    return Location{.kind = Location::Kind::Url, .url = url.adjusted(QUrl::RemoveFragment)};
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
        return ofPath(QUrl(link).path());
    if (scheme == "http" || scheme == "https")
        return parseWebLink(QUrl(link), endpoint);
    if (scheme == "hf") {
        if (const auto hub = parseHubPath(link.mid(5), {}, Spelling::HfScheme, endpoint))
            return *hub;
        return fail(ErrorCode::Usage, Tr::tr("This link is not valid. Copy it again."));
    }
    if (!scheme.isEmpty())
        return fail(
            ErrorCode::Unsupported,
            fillIn(Tr::tr("Links that start with %1:// are not supported. Use http, https, hf or file."), scheme));

    Location local = ofPath(expandHome(link));
    if (QFileInfo::exists(local.path))
        return local;
    if (const QString folder = local.path.section(':', 0, -2); !folder.isEmpty() && QFileInfo(folder).isDir())
        return Location{.path = folder, .quant = local.path.section(':', -1), .isFolder = true};
    if (QStringList{"huggingface.co", "www.huggingface.co", "hf.co"}.contains(link.section('/', 0, 0),
                                                                              Qt::CaseInsensitive))
        return parseWebLink(QUrl("https://" + link), endpoint);
    const auto hub = local.path.startsWith('/') ? std::nullopt : parseHubPath(link, {}, Spelling::Web, endpoint);
    return hub && (!hasFileExtension(hub->repository) || !hub->quant.isEmpty() || !hub->path.isEmpty()) ? *hub : local;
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
    folder.path = kind == Kind::Hub ? QString() : path.endsWith('/') ? path : path + '/';
    return folder.sibling(relativePath);
}

QUrl Location::fileUrl() const {
    if (kind != Kind::Hub)
        return url;
    const QByteArray at = repository.startsWith("buckets/") ? QByteArray() : QUrl::toPercentEncoding(revision) + '/';
    return QUrl::fromEncoded(url.toEncoded() + '/' + repository.toUtf8() + (isFolder ? "/tree/" : "/resolve/") + at +
                             QUrl::toPercentEncoding(path, "/"));
}

QString Location::address() const {
    if (kind == Kind::Path)
        return QFileInfo(path).absoluteFilePath() + (quant.isEmpty() ? "" : ':' + quant);
    if (kind == Kind::Hub && path.isEmpty() && revision == "main")
        return repository + (quant.isEmpty() ? "" : ':' + quant);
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
    return !words.isEmpty() && !words.contains('/') && !words.contains('\\') && !words.startsWith('~') &&
           !words.startsWith('.') && !hasFileExtension(words);
}

} // namespace tensorscope
