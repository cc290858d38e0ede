#include <tensorscope/core/sha256.h>
#include <tensorscope/io/detail/published_name.h>
#include <tensorscope/io/paths.h>

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace tensorscope {

namespace {

/// Control characters, and what some file system refuses.
bool isRefusedInName(char c) {
    constexpr uint8_t deleteCharacter = 0x7F;
    constexpr std::string_view reserved = R"(/\:*?"<>|)";
    const auto byte = uint8_t(c);
    return byte < ' ' || byte == deleteCharacter || reserved.find(c) != std::string_view::npos;
}

/// Windows takes such a name for a device in any folder, and with any extension.
bool namesDevice(const QString& name) {
    static const QRegularExpression device(R"(\A(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|\z))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(device);
}

/// Windows drops these from the end of a name.
bool isDroppedAtEnd(char c) {
    return c == '.' || c == ' ';
}

QByteArray escapedName(std::string_view name, System system) {
    const QString text = fromUtf8(name);
    const bool isUtf8 = text.toStdString() == name;
    const bool isForWindows = system == System::Windows;
    QByteArray escaped;
    for (size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        // A leading dot would hide the file, or name a folder as in "..".
        const bool isBadStart = i == 0 && (c == '.' || (isForWindows && namesDevice(text)));
        const bool isBadEnd = i + 1 == name.size() && isForWindows && isDroppedAtEnd(c);
        const bool isStrayByte = uint8_t(c) >= 0x80 && !isUtf8;
        if (isBadStart || isBadEnd || isStrayByte || isRefusedInName(c) || c == '%')
            escaped += '%' + QByteArray(1, c).toHex().toUpper();
        else
            escaped += c;
    }
    return escaped;
}

QString safeNameOn(System system, std::string_view name) {
    // File systems take 255 bytes, and the caller adds an extension.
    constexpr qsizetype longest = 220;
    constexpr qsizetype keptOfLongName = 200;
    constexpr size_t hashDigits = 16;
    const QByteArray escaped = escapedName(name, system);
    if (!escaped.isEmpty() && escaped.size() <= longest)
        return QString::fromUtf8(escaped);
    // No escape is spelled "%-", so a shortened name cannot equal a whole one.
    const QByteArray hash = QByteArray::fromStdString(Sha256::of(name).substr(0, hashDigits));
    return QString::fromUtf8(escaped.left(keptOfLongName) + "%-" + hash);
}

QString homeFolder() {
    // The Hub's client and Ollama go by this variable, where Qt asks the system.
    if (isWindows && !qEnvironmentVariableIsEmpty("USERPROFILE"))
        return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE"));
    return QDir::homePath();
}

/// As in "C:", and after the prefix of a long path too.
const QRegularExpression& driveAtStart() {
    static const QRegularExpression drive(R"(\A(//[?.]/)?[A-Za-z]:)");
    return drive;
}

} // namespace

QString safeFileName(std::string_view name) {
    // Its rules are the strictest, and a folder of tensors may be copied there.
    return safeNameOn(System::Windows, name);
}

QString safePublishedName(const QString& name) {
    return safeNameOn(thisSystem, name.toStdString());
}

QString safeRelativePath(const QString& path, System system) {
    QStringList steps;
    for (const QString& step : path.split('/', Qt::SkipEmptyParts))
        steps << safeNameOn(system, step.toStdString());
    return steps.join('/');
}

QString safeRelativePath(const QString& path) {
    return safeRelativePath(path, thisSystem);
}

bool staysInFolder(const QString& path) {
    const QString steps = QString(path).replace('\\', '/');
    if (steps.startsWith('/') || steps.contains(QChar::Null) || steps.split('/').contains(".."))
        return false;
    // Elsewhere, "a:b" is a name like any other.
    return !isWindows || !steps.contains(':');
}

QString comparablePath(const QString& path, System system) {
    switch (system) {
    case System::Windows: return path.toCaseFolded();
    case System::Mac: return path.normalized(QString::NormalizationForm_D).toCaseFolded();
    case System::Linux: break;
    }
    return path;
}

Status checkOutputName(const QString& path, System system) {
    if (system != System::Windows)
        return {};
    static const QRegularExpression verbatimShare(R"(\A//\?/UNC/)", QRegularExpression::CaseInsensitiveOption);
    const QString belowDrive = QString(path).replace('\\', '/').remove(driveAtStart()).remove(verbatimShare);
    for (const QString& step : belowDrive.split('/', Qt::SkipEmptyParts)) {
        if (step == "." || step == "..")
            continue;
        if (namesDevice(step))
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("Windows keeps the name %1 for a device. Choose another."), printable(step)),
                        path);
        const QByteArray bytes = step.toUtf8();
        if (std::any_of(bytes.begin(), bytes.end(), isRefusedInName) || isDroppedAtEnd(bytes.back()))
            return fail(ErrorCode::Usage,
                        fillIn(Tr::tr("On Windows, a name can neither hold any of %1 nor end in a dot or a space."),
                               ": * ? \" < > |"),
                        path);
    }
    return {};
}

QString expandHome(const QString& path) {
    const QString steps = QDir::fromNativeSeparators(path);
    return steps == "~" || steps.startsWith("~/") ? homeFolder() + steps.mid(1) : steps;
}

QString pathOfFileLink(const QString& link, System system) {
    if (system != System::Windows)
        return QUrl(link).path();
    // People also write "file://C:/x" and "file:///C:\x".
    static const QRegularExpression slashesBeforeDrive(R"(\Afile:/*(?=[a-z](:|%3A)))",
                                                       QRegularExpression::CaseInsensitiveOption);
    const QUrl url(QString(link).replace('\\', '/').replace(slashesBeforeDrive, "file:///"));
    if (!url.host().isEmpty() && url.host() != "localhost")
        return "//" + url.host() + url.path();
    return url.path().mid(1).contains(driveAtStart()) ? url.path().mid(1) : url.path();
}

} // namespace tensorscope
