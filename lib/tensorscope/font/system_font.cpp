#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/source_font.h>

#include <QDirIterator>
#include <QStandardPaths>

namespace tensorscope {

Result<QString> findSystemFont() {
    const QStringList favourites = {"DejaVuSerif.ttf", "DejaVuSans.ttf", "LiberationSerif-Regular.ttf",
                                    "NotoSans-Regular.ttf"};
    QStringList paths;
    for (const QString& folder :
         QStandardPaths::standardLocations(QStandardPaths::FontsLocation) + QStringList("/usr/share/fonts"))
        for (QDirIterator files(folder, {"*.ttf", "*.otf"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
    const auto rank = [&](const QString& path) {
        return std::pair(size_t(favourites.indexOf(path.section('/', -1))), path);
    };
    std::sort(paths.begin(), paths.end(), [&](const QString& a, const QString& b) { return rank(a) < rank(b); });
    for (const QString& path : paths)
        if (SourceFont::open(readFontFile(path).value_or(""), 0))
            return path;
    return fail(ErrorCode::NotFound, Remedy::EncodeFont, Tr::tr("No installed outline font was found."));
}

} // namespace tensorscope
