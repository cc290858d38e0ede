#include <tensorscope/model/derivation.h>

namespace tensorscope {

Derivation derivationOf(const Checkpoint& checkpoint) {
    const std::string_view recorded = findString(checkpoint.metadata, derivationKey);
    for (const Derivation derivation : {Derivation::Subset, Derivation::Hybrid})
        if (recorded == derivationName(derivation))
            return derivation;
    return Derivation::None;
}

std::string_view derivationName(Derivation derivation) {
    switch (derivation) {
    case Derivation::Subset: return "subset";
    case Derivation::Hybrid: return "hybrid";
    case Derivation::None: break;
    }
    return {};
}

QString derivationTitle(Derivation derivation) {
    switch (derivation) {
    case Derivation::Subset: return Tr::tr("Subset");
    case Derivation::Hybrid: return Tr::tr("Hybrid");
    case Derivation::None: break;
    }
    return {};
}

QString labelWithDerivation(const QString& label, Derivation derivation) {
    const QString name = fromUtf8(derivationName(derivation));
    if (derivation == Derivation::None || label.contains(name, Qt::CaseInsensitive))
        return label;
    return label + '-' + name;
}

} // namespace tensorscope
