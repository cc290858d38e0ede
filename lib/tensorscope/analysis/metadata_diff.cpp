#include <tensorscope/analysis/metadata_diff.h>
#include <tensorscope/model/chat_template.h>

#include <cmath>
#include <unordered_set>

namespace tensorscope {

namespace {

constexpr QStringView absent = u"–";

/// Collects lines up to a limit, and counts the rest.
class Listing {
public:
    explicit Listing(size_t most) : m_most(most) {}

    /// `text` is called only for a line that is kept.
    void add(char mark, const std::function<QString()>& text) {
        if (m_lines.size() < m_most)
            m_lines.push_back({.mark = mark, .text = text()});
        else if (mark != ' ')
            ++m_left;
    }

    std::vector<ChangeLine> finish() {
        if (m_left > 0)
            m_lines.push_back({.text = Tr::tr("… and %Ln more line(s)", nullptr, pluralCount(m_left))});
        return std::move(m_lines);
    }

private:
    size_t m_most;
    std::vector<ChangeLine> m_lines;
    uint64_t m_left = 0;
};

bool haveSameScore(const Vocabulary& a, const Vocabulary& b, TokenId id) {
    const std::optional<double> ofA = a.score(id);
    const std::optional<double> ofB = b.score(id);
    return ofA == ofB || (ofA && ofB && std::isnan(*ofA) && std::isnan(*ofB));
}

QString describeToken(const Vocabulary& vocabulary, TokenId id, std::string_view key) {
    QString line = fillIn("%1  %2", vocabulary.describe(id), tokenTypeName(vocabulary.type(id)));
    if (key == tokenizerKeys::scores)
        return line + "  " +
               (vocabulary.score(id) ? QString::number(*vocabulary.score(id), 'g', 9) : absent.toString());
    // Two spellings can read alike.
    if (key == tokenizerKeys::tokens && vocabulary.bytes(id) != vocabulary.stored(id))
        return fillIn("%1  (%2)", line, vocabulary.stored(id));
    return line;
}

/// A token that came, went or got another text is listed under the tokens, and only there.
bool differsIn(std::string_view key, const Vocabulary& a, const Vocabulary& b, TokenId id) {
    const bool isSameToken = id < a.size() && id < b.size() && a.stored(id) == b.stored(id);
    if (key == tokenizerKeys::tokens)
        return !isSameToken;
    if (!isSameToken)
        return false;
    return key == tokenizerKeys::types ? a.type(id) != b.type(id) : !haveSameScore(a, b, id);
}

void listTokens(Listing& listing, std::string_view key, const Vocabulary& a, const Vocabulary& b) {
    for (TokenId id = 0; id < std::max(a.size(), b.size()); ++id) {
        if (!differsIn(key, a, b, id))
            continue;
        if (id < a.size())
            listing.add('-', [&] { return describeToken(a, id, key); });
        if (id < b.size())
            listing.add('+', [&] { return describeToken(b, id, key); });
    }
}

void listMergesOnlyIn(Listing& listing, char mark, const ArrayView& merges, const ArrayView& others) {
    std::unordered_set<std::string_view> shared;
    for (size_t i = 0; i < others.size(); ++i)
        shared.insert(others[i].string());
    for (size_t i = 0; i < merges.size(); ++i)
        if (!shared.contains(merges[i].string()))
            listing.add(mark, [&] { return merges[i].preview(); });
}

bool isText(const Value* value) {
    return !value || value->type() == ValueType::String;
}

bool hasLines(const Value* value) {
    return value && value->string().find('\n') != std::string_view::npos;
}

bool isLongText(const MetadataChange& change) {
    return isText(change.a) && isText(change.b) &&
           (hasLines(change.a) || hasLines(change.b) || isChatTemplateKey(change.key));
}

/// Many templates are one line of thousands of characters, which is broken before each statement.
std::string textToDiff(const Value* value, bool isTemplate) {
    constexpr size_t longestText = 1'000'000;
    constexpr qsizetype longestLine = 160;
    const std::string_view text = value ? value->string().substr(0, longestText) : std::string_view();
    QByteArrayList lines = QByteArray(text.data(), std::ssize(text)).split('\n');
    for (QByteArray& line : lines)
        if (isTemplate && line.size() > longestLine)
            line = line.first(1) + line.sliced(1).replace("{%", "\n{%");
    return lines.join('\n').toStdString();
}

void listLines(Listing& listing, const MetadataChange& change, size_t context) {
    const std::string before = textToDiff(change.a, isChatTemplateKey(change.key));
    const std::string after = textToDiff(change.b, isChatTemplateKey(change.key));
    const std::vector<DiffLine> lines = diffLines(before, after);
    const auto isChanged = [](const DiffLine& line) { return line.mark != ' '; };
    if (std::none_of(lines.begin(), lines.end(), isChanged)) {
        listing.add(' ', [] { return Tr::tr("The lines are the same, but for where they break or the text ends."); });
        return;
    }
    std::optional<size_t> lastShown;
    for (size_t i = 0; i < lines.size(); ++i) {
        const size_t first = i - std::min(i, context);
        const auto around = std::span(lines).subspan(first, i - first + 1 + std::min(context, lines.size() - i - 1));
        if (std::none_of(around.begin(), around.end(), isChanged))
            continue;
        if (context > 0 && lastShown && *lastShown + 1 < i)
            listing.add(' ', [] { return QString("…"); });
        listing.add(lines[i].mark, [&] { return printable(lines[i].text); });
        lastShown = i;
    }
}

QString describeValue(const std::string& key, const Value* value, const Vocabulary& vocabulary, size_t length) {
    if (!value)
        return absent.toString();
    if (isSpecialTokenKey(key) && value->toUnsigned() && !vocabulary.empty())
        return vocabulary.describe(*value->toUnsigned());
    return value->preview(length);
}

} // namespace

QString ChangeLine::marked() const {
    return mark == heading ? text : QString(QLatin1Char(mark)) + ' ' + text;
}

std::vector<TokenId> changedTokens(const Vocabulary& a, const Vocabulary& b) {
    std::vector<TokenId> ids;
    for (TokenId id = 0; id < std::max(a.size(), b.size()); ++id)
        if (differsIn(tokenizerKeys::tokens, a, b, id) || a.type(id) != b.type(id) || !haveSameScore(a, b, id))
            ids.push_back(id);
    return ids;
}

bool MetadataDiff::hasTokens(const MetadataChange& change) const {
    const bool isOfTokens = change.key == tokenizerKeys::tokens || change.key == tokenizerKeys::types ||
                            change.key == tokenizerKeys::scores || change.key == tokenizerKeys::merges;
    return isOfTokens && change.a && change.b && !m_a.empty() && !m_b.empty();
}

QString MetadataDiff::summary(const MetadataChange& change) const {
    constexpr size_t length = 120;
    if (hasTokens(change) || isLongText(change))
        return {};
    return fillIn("%1 → %2", describeValue(change.key, change.a, m_a, length),
                  describeValue(change.key, change.b, m_b, length));
}

std::vector<ChangeLine> MetadataDiff::lines(const MetadataChange& change, size_t most, size_t context) const {
    constexpr size_t longestValue = 2000;
    Listing listing(most);
    if (hasTokens(change)) {
        listing.add(' ', [&] { return fillIn("%1 → %2", change.a->typeLabel(), change.b->typeLabel()); });
        if (change.key == tokenizerKeys::merges) {
            listMergesOnlyIn(listing, '-', ArrayView(*change.a), ArrayView(*change.b));
            listMergesOnlyIn(listing, '+', ArrayView(*change.b), ArrayView(*change.a));
        } else {
            listTokens(listing, change.key, m_a, m_b);
        }
    } else if (isText(change.a) && isText(change.b)) {
        listLines(listing, change, context);
    } else {
        // The type may be all that changed.
        if (change.a)
            listing.add('-', [&] {
                return change.a->typeLabel() + ' ' + describeValue(change.key, change.a, m_a, longestValue);
            });
        if (change.b)
            listing.add('+', [&] {
                return change.b->typeLabel() + ' ' + describeValue(change.key, change.b, m_b, longestValue);
            });
    }
    return listing.finish();
}

std::vector<ChangeLine> describeMetadataChanges(const Checkpoint& a, const Checkpoint& b) {
    constexpr size_t mostOfArray = 41;
    constexpr size_t mostOfText = 2000;
    const MetadataDiff diff(a.metadata, b.metadata);
    std::vector<MetadataChange> changes = metadataChanges(a, b);
    // A long template would hide what follows it.
    std::stable_partition(changes.begin(), changes.end(), std::not_fn(isLongText));
    std::vector<ChangeLine> lines;
    for (const MetadataChange& change : changes) {
        const QString summary = diff.summary(change);
        lines.push_back({.mark = ChangeLine::heading, .text = (printable(change.key) + ": " + summary).trimmed()});
        if (!summary.isEmpty())
            continue;
        for (ChangeLine& line : diff.lines(change, isLongText(change) ? mostOfText : mostOfArray, /*context=*/0))
            lines.push_back(std::move(line));
    }
    return lines;
}

QString typeAndShapeOf(const Tensor& tensor, const Tensor& other) {
    return tensor.dims == other.dims ? tensor.typeLabel() : tensor.typeLabel() + ' ' + formatShape(tensor.dims);
}

std::vector<ChangeLine> describeTensorChanges(const Checkpoint& a, const Checkpoint& b) {
    constexpr size_t most = 40;
    Listing listing(most);
    uint64_t count = 0;
    const TensorLookup inA(a);
    const TensorLookup inB(b);
    for (const Tensor& tensor : a.tensors) {
        const std::optional<TensorIndex> found = inB.find(tensor.name);
        if (found && b.tensors[*found].hasSameType(tensor) && b.tensors[*found].dims == tensor.dims)
            continue;
        ++count;
        if (!found) {
            listing.add('-', [&] { return printable(tensor.name); });
            continue;
        }
        const Tensor& other = b.tensors[*found];
        listing.add('~', [&] {
            return fillIn("%1: %2 → %3", tensor.name, typeAndShapeOf(tensor, other), typeAndShapeOf(other, tensor));
        });
    }
    for (const Tensor& tensor : b.tensors) {
        if (inA.find(tensor.name))
            continue;
        ++count;
        listing.add('+', [&] { return printable(tensor.name); });
    }
    std::vector<ChangeLine> lines = listing.finish();
    if (count > 0)
        lines.insert(lines.begin(),
                     {.mark = ChangeLine::heading,
                      .text = Tr::tr("%Ln tensor(s) with another type, shape or name", nullptr, pluralCount(count))});
    return lines;
}

} // namespace tensorscope
