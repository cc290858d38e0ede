#pragma once

#include <tensorscope/core/result.h>

namespace tensorscope {

/// One of the fonts in a font file.
struct FontFace {
    /// "DejaVu Sans Bold".
    QString name;
    /// It is also found by these: its PostScript name, its style and its family.
    QStringList otherNames;
    /// A variable font's named instances.
    QStringList instances;
    /// What it shows when no instance is chosen.
    QString style;
};

/// By number. A face that cannot be opened has no name.
Result<std::vector<FontFace>> facesOf(const QByteArray& file);
/// By its number or a name. Letter case, spaces and hyphens do not matter.
Result<int> findFace(const std::vector<FontFace>& faces, const QString& typed);
/// Its position in `face.instances`, by name.
Result<int> findInstance(const FontFace& face, const QString& typed);
/// "0 Sample Regular, 1 Sample Bold".
QString describeFaces(const std::vector<FontFace>& faces);

} // namespace tensorscope
