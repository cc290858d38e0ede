#include <tensorscope/planning/memory/run_options.h>

namespace tensorscope {

std::span<const TensorType* const> cacheTypes() {
    static const std::array types = {typeNamed("F32"),  typeNamed("F16"),  typeNamed("BF16"),
                                     typeNamed("Q8_0"), typeNamed("Q5_1"), typeNamed("Q5_0"),
                                     typeNamed("Q4_1"), typeNamed("Q4_0"), typeNamed("IQ4_NL")};
    return types;
}

Result<const TensorType*> cacheTypeNamed(const QString& name) {
    QStringList names;
    for (const TensorType* type : cacheTypes()) {
        if (cacheTypeName(*type) == name.trimmed().toLower())
            return type;
        names << cacheTypeName(*type);
    }
    return fail(ErrorCode::Usage,
                fillIn(Tr::tr("\"%1\" is not a cache type. Use %2."), printable(name), names.join(", ")));
}

QString cacheTypeName(const TensorType& type) {
    return fromUtf8(type.name).toLower();
}

} // namespace tensorscope
