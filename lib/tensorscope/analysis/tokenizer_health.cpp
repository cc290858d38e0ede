#include <tensorscope/analysis/tokenizer_health.h>
#include <tensorscope/model/chat_template.h>
#include <tensorscope/model/vocabulary.h>

#include <QHash>
#include <QRegularExpression>

namespace tensorscope {

namespace {

void checkSpecialIds(std::vector<Problem>& problems, const Metadata& metadata, const Vocabulary& vocabulary) {
    for (const SpecialToken& special : specialTokensOf(metadata)) {
        if (special.id && *special.id < vocabulary.size())
            continue;
        const QString pattern = Tr::tr("%1 is %2, but the ids run from 0 to %3.");
        const QString value = findValue(metadata, special.key)->preview();
        problems.push_back(
            Problem::of(ProblemKind::TokenIdOutOfRange, fillIn(pattern, special.key, value, vocabulary.size() - 1)));
    }
}

void checkLengths(std::vector<Problem>& problems, const Checkpoint& checkpoint, const Metadata& metadata,
                  const Vocabulary& vocabulary) {
    const QString tokens = formatCount(vocabulary.size());
    for (const std::string_view key : {tokenizerKeys::types, tokenizerKeys::scores}) {
        const Value* array = findValue(metadata, key);
        if (!array || array->count() == vocabulary.size())
            continue;
        const QString pattern =
            Tr::tr("There are %1 tokens, but %2 has %Ln item(s).", nullptr, pluralCount(array->count()));
        problems.push_back(Problem::of(ProblemKind::TokenArraysDisagree, fillIn(pattern, tokens, key)));
    }
    for (TensorIndex index = 0; index < checkpoint.tensors.size(); ++index) {
        const Tensor& tensor = checkpoint.tensors[index];
        if (tensor.name != "token_embd.weight" || tensor.dims.size() != 2 || tensor.dims[1] == vocabulary.size())
            continue;
        const QString pattern = Tr::tr("There are %1 tokens, but %2 has %Ln row(s), which llama.cpp refuses.", nullptr,
                                       pluralCount(tensor.dims[1]));
        problems.push_back(Problem::of(ProblemKind::EmbeddingMismatch, fillIn(pattern, tokens, tensor.name), index));
    }
}

void checkRepeats(std::vector<Problem>& problems, const Vocabulary& vocabulary) {
    // This runs whenever the window opens a model, and a QHash allocates no node for each token.
    QHash<QByteArrayView, TokenId> firstIds;
    firstIds.reserve(std::ssize(vocabulary));
    for (TokenId id = 0; id < vocabulary.size(); ++id) {
        const QByteArrayView token(vocabulary.stored(id));
        const qsizetype known = firstIds.size();
        TokenId& firstId = firstIds[token];
        // llama.cpp gives each empty token a name of its own.
        if (firstIds.size() > known || token.isEmpty()) {
            firstId = id;
            continue;
        }
        const QString pattern = Tr::tr("The tokens %1 and %2 are both %3, which llama.cpp refuses.");
        problems.push_back(
            Problem::of(ProblemKind::DuplicateToken, fillIn(pattern, firstId, id, vocabulary.quoted(id))));
        return;
    }
}

/// By its words, so that a family that is new tomorrow needs no entry.
bool looksLikeEndOfTurn(const QString& marker) {
    static const QRegularExpression separators("[^a-z]");
    static const QRegularExpression words(
        "^(eot|eom)(id)?$|^eos$|imend$|^turnend$|^end(of)?(turn|message)(token)?$|^endof(text|sentence|utterance)$");
    static const QStringList others = {"</s>", "<|end|>", "<|return|>", "<turn|>", "[e~["};
    return others.contains(marker) || marker.toLower().remove(separators).contains(words);
}

/// Those that the template can write out: in its text and strings, and by the name `eos_token`.
QStringList endOfTurnMarkersIn(const QString& source, const TemplateSyntax& syntax, const QString& endOfText) {
    static const QRegularExpression markerShape(R"(<[^<>\s]{1,40}>|\[[A-Z_]{3,30}\]|\[e~\[)");
    QStringList markers;
    for (const TemplateSpan& span : syntax.spans) {
        const QString text = source.sliced(span.start, span.length);
        if (span.kind == TemplateSpan::Kind::Name && text == "eos_token" && !endOfText.isEmpty())
            markers << endOfText;
        if (span.kind != TemplateSpan::Kind::Text && span.kind != TemplateSpan::Kind::String)
            continue;
        for (const QRegularExpressionMatch& match : markerShape.globalMatch(text))
            if (match.captured() == endOfText || looksLikeEndOfTurn(match.captured()))
                markers << match.captured();
    }
    return markers;
}

void checkMarker(std::vector<Problem>& problems, const QString& marker, const Vocabulary& vocabulary) {
    const std::optional<TokenId> id = vocabulary.find(marker.toStdString());
    if (id && vocabulary.type(*id) == TokenType::Control)
        return;
    QString message;
    if (id) {
        const QString pattern =
            Tr::tr("The chat template ends a turn with %1, but token %2 is not a control token (its "
                   "type is %3). A runtime may print it and go on.");
        message = fillIn(pattern, printable(marker), *id, tokenTypeName(vocabulary.type(*id)));
    } else {
        const QString pattern = Tr::tr("The chat template ends a turn with %1, which is not a control token, nor any "
                                       "single token of this vocabulary. The model may never stop.");
        message = fillIn(pattern, printable(marker));
    }
    problems.push_back(Problem::of(ProblemKind::TurnMarkerNotControl, message));
}

void checkTemplates(std::vector<Problem>& problems, const Metadata& metadata, const Vocabulary& vocabulary) {
    const uint64_t eos = findUnsigned(metadata, "tokenizer.ggml.eos_token_id").value_or(UINT64_MAX);
    const QString endOfText = eos < vocabulary.size() ? fromUtf8(vocabulary.stored(eos)) : QString();
    QStringList markers;
    for (const auto& [key, value] : metadata) {
        if (!isChatTemplateKey(key))
            continue;
        const QString source = fromUtf8(value.string());
        const TemplateSyntax syntax = readTemplate(source);
        if (syntax.fault)
            problems.push_back(
                Problem::of(ProblemKind::TemplateSyntax, fillIn("%1: %2", key, syntax.fault->describe())));
        markers += endOfTurnMarkersIn(source, syntax, endOfText);
    }
    markers.removeDuplicates();
    // Each one costs a pass over the vocabulary.
    constexpr qsizetype mostMarkers = 16;
    if (!vocabulary.empty())
        for (const QString& marker : markers.mid(0, mostMarkers))
            checkMarker(problems, marker, vocabulary);
}

} // namespace

std::vector<Problem> tokenizerProblems(const Checkpoint& checkpoint, const Metadata& metadata) {
    std::vector<Problem> problems;
    const Vocabulary vocabulary(metadata);
    // A tensor map leaves long arrays out, which is no fault of the model.
    if (!vocabulary.empty()) {
        checkSpecialIds(problems, metadata, vocabulary);
        checkRepeats(problems, vocabulary);
        checkLengths(problems, checkpoint, metadata, vocabulary);
    }
    checkTemplates(problems, metadata, vocabulary);
    return problems;
}

std::vector<Problem> tokenizerProblems(const Checkpoint& checkpoint) {
    return tokenizerProblems(checkpoint, checkpoint.metadata);
}

QStringList newTokenizerFaults(const Checkpoint& checkpoint, const Metadata& edited) {
    QStringList messages;
    for (const Problem& problem : tokenizerProblems(checkpoint, edited))
        messages << problem.message;
    if (messages.isEmpty())
        return messages;
    for (const Problem& problem : tokenizerProblems(checkpoint))
        messages.removeAll(problem.message);
    return messages;
}

} // namespace tensorscope
