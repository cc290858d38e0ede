#include <tensorscope/core/system.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/source_font.h>

#include <QDirIterator>
#include <QStandardPaths>

namespace tensorscope {

namespace {

QStringList installedFonts() {
    QStringList folders = QStandardPaths::standardLocations(QStandardPaths::FontsLocation);
    if (thisSystem == System::Linux)
        folders << "/usr/share/fonts";
    QStringList paths;
    for (const QString& folder : std::as_const(folders)) {
        QDirIterator files(folder, {"*.ttf", "*.otf"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            paths << files.next();
    }
    return paths;
}

/// Lower is better. All but the well-known fonts share the last rank.
qsizetype rankOf(const QString& path) {
    static const QStringList favourites = {"DejaVuSerif.ttf",      "DejaVuSans.ttf", "LiberationSerif-Regular.ttf",
                                           "NotoSans-Regular.ttf", "georgia.ttf",    "arial.ttf",
                                           "Georgia.ttf",          "Arial.ttf"};
    const qsizetype position = favourites.indexOf(path.section('/', -1));
    return position >= 0 ? position : favourites.size();
}

bool isPreferred(const QString& a, const QString& b) {
    return std::pair(rankOf(a), a) < std::pair(rankOf(b), b);
}

} // namespace

Result<QString> findSystemFont() {
    QStringList paths = installedFonts();
    std::sort(paths.begin(), paths.end(), isPreferred);
    for (const QString& path : std::as_const(paths)) {
        const Result<QByteArray> file = readFontFile(path);
        if (file && SourceFont::open(*file, /*faceIndex=*/0))
            return path;
    }
    return fail(ErrorCode::NotFound, Remedy::EncodeFont, Tr::tr("No installed outline font was found."));
}

} // namespace tensorscope
