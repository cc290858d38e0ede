#include <tensorscope/formats/file_names.h>

#include <QRegularExpression>

#include <cassert>

namespace tensorscope {

namespace {

constexpr uint32_t alphabetSize = 26;

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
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

QString modelStem(const QString& path) {
    static const QRegularExpression ending =
        anyCase(R"((-\d{5,6}-of-\d{5,6})?)"                                                         // a shard's number
                R"(\.(gguf|safetensors|tpack|safetensors\.index\.json|json|dat|gguf_file|imatrix))" // the extension
                R"((\.part\d+of\d+|-split-[a-z]{1,2})?$)");                                         // a part's number
    return path.section('/', -1).remove(ending);
}

QString quantLabel(const QString& name) {
    static const QRegularExpression label =
        anyCase(R"((?<![a-z0-9]))"                              // the start of a word
                R"((?:UD-|i1-)?)"                               // a publisher's prefix
                R"((?:[IT]?Q\d(?:_[a-z0-9]{1,3}(?![a-z0-9]))+)" // Q8_0, IQ2_XXS, Q4_K_M
                R"(|B?F16|F32|FP16|(?:MX|NV)FP4(?:_MOE)?))"     // or a float type
                R"((?![a-z0-9]))");                             // the end of the word
    QString last;
    for (const QRegularExpressionMatch& match : label.globalMatch(name))
        last = match.captured();
    return last;
}

} // namespace tensorscope
