#include <tensorscope/formats/file_names.h>

#include <QRegularExpression>

#include <cassert>

namespace tensorscope {

namespace {

constexpr uint32_t alphabetSize = 26;

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Captures the variant, on whichever side of "index" it is.
const QRegularExpression& indexEnding() {
    static const QRegularExpression ending = anyCase(R"(\.safetensors(\.[\w-]+)?\.index(\.[\w-]+)?\.json$)");
    return ending;
}

QString padded(uint32_t number, int width) {
    return QString::number(number).rightJustified(width, '0');
}

/// `form` captures the text before the number, the number, the text after it, and the count within that.
std::optional<NumberedName> parseCounted(const QString& name, const QRegularExpression& form,
                                         NumberedName::Scheme scheme) {
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    const QString digits = match.captured(2);
    const uint32_t number = digits.toUInt();
    const uint32_t count = match.captured(4).toUInt();
    if (number < 1 || number > count)
        return std::nullopt;
    // Only a leading zero shows that the numbers of parts are padded.
    const bool isPadded = scheme == NumberedName::Scheme::Shards || digits.startsWith('0');
    return NumberedName{.scheme = scheme,
                        .before = match.captured(1),
                        .after = match.captured(3),
                        .number = number,
                        .count = count,
                        .width = isPadded ? int(digits.size()) : 1};
}

/// The letters are digits in base 26, as `split` writes them: "aa" is the first part and "ba" the 27th.
std::optional<NumberedName> parseLettered(const QString& name) {
    static const QRegularExpression form = anyCase(R"(^(.*-split-)([a-z]{1,2})$)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    const QString letters = match.captured(2);
    uint32_t index = 0;
    for (const QChar letter : letters.toLower())
        index = index * alphabetSize + letter.unicode() - 'a';
    return NumberedName{.scheme = NumberedName::Scheme::Letters,
                        .before = match.captured(1),
                        .number = index + 1,
                        .count = 0,
                        .width = int(letters.size()),
                        .upperCase = letters.isUpper()};
}

} // namespace

std::optional<NumberedName> NumberedName::parse(const QString& name) {
    static const QRegularExpression shardForm = anyCase(R"(^(.*-)(\d{5,6})(-of-(\d{5,6})\.(?:gguf|safetensors))$)");
    static const QRegularExpression partForm = anyCase(R"(^(.*\.part)(\d{1,3})(of(\d{1,3}))$)");
    if (std::optional<NumberedName> shard = parseCounted(name, shardForm, Scheme::Shards))
        return shard;
    if (std::optional<NumberedName> part = parseCounted(name, partForm, Scheme::Parts))
        return part;
    return parseLettered(name);
}

std::optional<NumberedName> NumberedName::parseShard(const QString& name) {
    static const QRegularExpression form =
        anyCase(R"(^(.*[-_.]|)(\d{1,6})([-_]of[-_](\d{1,6})(?:\.[\w-]+)?\.(?:gguf|safetensors))$)");
    const QRegularExpressionMatch match = form.match(name);
    const QString digits = match.captured(2);
    const QString countDigits = match.captured(4);
    if (!match.hasMatch() || countDigits.toUInt() == 0 || digits.toUInt() > countDigits.toUInt())
        return std::nullopt;
    // "10-of-12" does not show whether the first is "1" or "01".
    const bool isPadded = digits.startsWith('0') || countDigits.startsWith('0');
    return NumberedName{.scheme = Scheme::Shards,
                        .before = match.captured(1),
                        .after = match.captured(3),
                        .number = digits.toUInt(),
                        .count = countDigits.toUInt(),
                        .width = isPadded ? int(digits.size()) : 1};
}

QString NumberedName::nameOf(uint32_t other) const {
    if (scheme != Scheme::Letters)
        return before + padded(other, width) + after;
    assert(other >= 1);
    const char firstLetter = upperCase ? 'A' : 'a';
    QString suffix;
    for (uint32_t rest = other - 1; suffix.size() < width || rest > 0; rest /= alphabetSize)
        suffix.prepend(QChar(firstLetter + rest % alphabetSize));
    return before + suffix;
}

QString shardFileName(const QString& base, uint32_t number, uint32_t count) {
    // llama.cpp finds the other shards by exactly this form.
    constexpr int digits = 5;
    return base + '-' + padded(number, digits) + "-of-" + padded(count, digits) + ".gguf";
}

bool isSafetensorsName(const QString& name) {
    return name.endsWith(".safetensors", Qt::CaseInsensitive);
}

bool isIndexName(const QString& name) {
    return name.contains(indexEnding());
}

QString modelStem(const QString& path) {
    static const QRegularExpression extension =
        anyCase(R"(\.(gguf|mmproj|safetensors|tpack|json|dat|gguf_file|imatrix))" // the extension
                R"((\.part\d+of\d+|-split-[a-z]{1,2})?$)");                       // a part's number
    static const QRegularExpression shardNumber =
        anyCase(R"((\.safetensors)?[-_.]\d{1,6}[-_]of[-_]\d{1,6}(?=(\.[\w-]+)?$))");
    QString name = path.section('/', -1);
    if (isIndexName(name))
        return name.replace(indexEnding(), R"(\1\2)");
    return name.contains(extension) ? name.remove(extension).remove(shardNumber) : name;
}

QString quantLabel(const QString& name) {
    static const QRegularExpression label =
        anyCase(R"((?<![a-z0-9]))"                               // the start of a word
                R"((?:UD-|i1-)?)"                                // a publisher's prefix
                R"((?:[IT]?Q\d(?:_[a-z0-9]{1,3}(?![a-z0-9]))+)"  // Q8_0, IQ2_XXS, Q4_K_M
                R"(|B?F16|F32|FP16|FP32|(?:MX|NV)FP4(?:_MOE)?))" // or a float type
                R"((?![a-z0-9]))");                              // the end of the word
    QString last;
    for (const QRegularExpressionMatch& match : label.globalMatch(name))
        last = match.captured();
    return last;
}

} // namespace tensorscope
