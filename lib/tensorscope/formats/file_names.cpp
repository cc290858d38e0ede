#include <tensorscope/formats/file_names.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString padded(uint32_t number, int width) {
    return QString::number(number).rightJustified(width, '0');
}

} // namespace

std::optional<NumberedName> NumberedName::parse(const QString& name) {
    static const QRegularExpression shards = anyCase(R"(^(.*-)(\d{5,6})(-of-(\d{5,6})\.(?:gguf|safetensors))$)");
    static const QRegularExpression parts = anyCase(R"(^(.*\.part)(\d{1,3})(of(\d{1,3}))$)");
    static const QRegularExpression letters = anyCase(R"(^(.*-split-)([a-z]{1,2})$)");
    for (const auto& [scheme, form] : {std::pair(Scheme::Shards, &shards), {Scheme::Parts, &parts}}) {
        const QRegularExpressionMatch match = form->match(name);
        const uint32_t number = match.captured(2).toUInt();
        const uint32_t count = match.captured(4).toUInt();
        const int width =
            match.captured(2).startsWith('0') || scheme == Scheme::Shards ? int(match.capturedLength(2)) : 1;
        if (number >= 1 && number <= count)
            return NumberedName{scheme, match.captured(1), match.captured(3), number, count, width};
    }
    const QRegularExpressionMatch match = letters.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    uint32_t index = 0;
    for (const QChar letter : match.captured(2).toLower())
        index = index * 26 + letter.unicode() - 'a';
    return NumberedName{Scheme::Letters,
                        match.captured(1),
                        {},
                        index + 1,
                        0,
                        int(match.capturedLength(2)),
                        match.captured(2).isUpper()};
}

QString NumberedName::nameOf(uint32_t other) const {
    if (scheme != Scheme::Letters)
        return before + padded(other, width) + after;
    QString suffix;
    for (uint32_t rest = other - 1; suffix.size() < width || rest > 0; rest /= 26)
        suffix.prepend(QChar((upperCase ? 'A' : 'a') + rest % 26));
    return before + suffix;
}

QString shardFileName(const QString& base, uint32_t number, uint32_t count) {
    return base + '-' + padded(number, 5) + "-of-" + padded(count, 5) + ".gguf";
}

QString modelStem(const QString& path) {
    static const QRegularExpression ending = anyCase(
        R"((-\d{5,6}-of-\d{5,6})?\.(gguf|safetensors|tpack|safetensors\.index\.json|json)(\.part\d+of\d+|-split-[a-z]{1,2})?$)");
    return path.section('/', -1).remove(ending);
}

QString quantLabel(const QString& name) {
    static const QRegularExpression label = anyCase(
        R"((?<![a-z0-9])(?:UD-|i1-)?(?:[IT]?Q\d(?:_[a-z0-9]{1,3}(?![a-z0-9]))+|B?F16|F32|FP16|(?:MX|NV)FP4(?:_MOE)?)(?![a-z0-9]))");
    QString last;
    for (const QRegularExpressionMatch& match : label.globalMatch(name))
        last = match.captured();
    return last;
}

} // namespace tensorscope
