#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/font_faces.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

QString looseForm(QString name) {
    static const QRegularExpression separators(R"([-_\s])");
    return name.remove(separators).toCaseFolded();
}

FontFace describe(FT_Face face) {
    const QString family = printable(nameOf(face, sfnt::Family));
    const QString style = printable(nameOf(face, sfnt::Style));
    FontFace described{.name = (family + ' ' + style).trimmed(),
                       .otherNames = {printable(nameOf(face, sfnt::FullName)),
                                      printable(nameOf(face, sfnt::PostScriptName)), style, family},
                       .instances = {},
                       .style = printable(QString::fromLatin1(face->style_name))};
    for (const NamedInstance& instance : instancesOf(face))
        described.instances << printable(instance.name);
    return described;
}

} // namespace

Result<std::vector<FontFace>> facesOf(const QByteArray& file) {
    constexpr long mostFaces = 1000;
    TS_ASSIGN(const LibraryPtr library, startFreeType());
    TS_ASSIGN(const FacePtr first, openFace(library, file, 0));
    std::vector<FontFace> faces;
    for (int index = 0; index < std::min(first->num_faces, mostFaces); ++index) {
        const Result<FacePtr> face = openFace(library, file, index);
        faces.push_back(face ? describe(face->get()) : FontFace());
    }
    return faces;
}

QString describeFaces(const std::vector<FontFace>& faces) {
    QStringList names;
    for (const FontFace& face : faces)
        names << fillIn("%1 %2", names.size(), face.name);
    return names.join(", ");
}

Result<int> findFace(const std::vector<FontFace>& faces, const QString& typed) {
    bool isNumber = false;
    const int number = typed.toInt(&isNumber);
    if (isNumber && number >= 0 && number < std::ssize(faces))
        return number;
    // The whole name decides before a part of it does.
    const qsizetype kindsOfName = faces.empty() ? 0 : 1 + faces.front().otherNames.size();
    for (qsizetype kind = 0; kind < kindsOfName; ++kind) {
        std::vector<int> found;
        for (int index = 0; index < std::ssize(faces); ++index)
            if (looseForm((QStringList(faces[index].name) + faces[index].otherNames).value(kind)) == looseForm(typed))
                found.push_back(index);
        if (found.size() == 1)
            return found.front();
        if (found.size() > 1)
            return fail(ErrorCode::Ambiguous, fillIn(Tr::tr("Several faces are called \"%1\". The faces are: %2."),
                                                     typed, describeFaces(faces)));
    }
    return fail(ErrorCode::NotFound,
                fillIn(Tr::tr("There is no face %1. The faces are: %2."), typed, describeFaces(faces)));
}

Result<int> findInstance(const FontFace& face, const QString& typed) {
    if (face.instances.isEmpty())
        return fail(ErrorCode::NotFound, fillIn(Tr::tr("%1 is not a variable font with named instances."), face.name));
    for (int index = 0; index < face.instances.size(); ++index)
        if (looseForm(face.instances[index]) == looseForm(typed))
            return index;
    return fail(ErrorCode::NotFound, fillIn(Tr::tr("There is no instance \"%1\". The instances are: %2."), typed,
                                            face.instances.join(", ")));
}

} // namespace tensorscope
