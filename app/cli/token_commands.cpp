#include "cli/commands.h"
#include "cli/printing.h"

#include <tensorscope/analysis/token_search.h>

#include <numeric>

namespace tensorscope::cli {
namespace {

struct TokenOptions {
    std::string source;
    std::string pattern;
    bool onlyAdded = false;
};

JsonWriter tokensJson(const Checkpoint& model, const Vocabulary& vocabulary, const TokenIds& ids) {
    JsonWriter json;
    json.beginObject();
    json.field("count", vocabulary.size());
    json.field("model", findString(model.metadata, tokenizerKeys::model));
    json.key("special").beginObject();
    for (const SpecialToken& special : specialTokensOf(model.metadata)) {
        const bool exists = special.id && *special.id < vocabulary.size();
        json.key(special.name).beginObject();
        json.field("id", special.id);
        json.field("text", exists ? std::optional(vocabulary.text(*special.id)) : std::nullopt);
        json.endObject();
    }
    json.endObject();
    json.key("tokens").beginArray();
    for (const TokenId id : ids)
        writeToken(json, vocabulary, id);
    json.endArray();
    json.endObject();
    return json;
}

Table specialTable(const Checkpoint& model, const Vocabulary& vocabulary) {
    Table table{.header = {Tr::tr("Special token"), Tr::tr("Value")}};
    for (const SpecialToken& special : specialTokensOf(model.metadata))
        table.rows.push_back({printable(special.name), special.id ? vocabulary.describe(*special.id)
                                                                  : findValue(model.metadata, special.key)->preview()});
    return table;
}

Table tokenTable(const Vocabulary& vocabulary, const TokenIds& ids) {
    // The texts come last, as one long token would push every other column aside.
    Table table{.header = {Tr::tr("Id"), Tr::tr("Type")}, .numeric = {0}};
    if (vocabulary.hasScores()) {
        table.header << Tr::tr("Score");
        table.numeric.push_back(2);
    }
    table.header << Tr::tr("Text");
    for (const TokenId id : ids) {
        QStringList& row =
            table.rows.emplace_back(QStringList{QString::number(id), fromUtf8(tokenTypeName(vocabulary.type(id)))});
        if (vocabulary.hasScores())
            row << (vocabulary.score(id) ? QString::number(*vocabulary.score(id)) : "–");
        row << vocabulary.quoted(id);
    }
    return table;
}

Result<TokenIds> chooseTokens(const Vocabulary& vocabulary, const TokenOptions& options) {
    TokenIds ids(vocabulary.size());
    std::iota(ids.begin(), ids.end(), 0);
    if (!options.pattern.empty()) {
        TS_ASSIGN(const Regex pattern, Regex::compile(options.pattern));
        TS_ASSIGN(ids, matchTokens(vocabulary, pattern));
    }
    if (options.onlyAdded)
        std::erase_if(ids, [&](TokenId id) {
            return vocabulary.type(id) != TokenType::Control && vocabulary.type(id) != TokenType::UserDefined;
        });
    return ids;
}

Status tokens(Context& context, const TokenOptions& options) {
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    const Vocabulary vocabulary(model->metadata);
    if (vocabulary.empty()) {
        const QString message = model->isMap ? Tr::tr("A tensor map leaves the vocabulary out. Name the model itself.")
                                             : Tr::tr("This file holds no vocabulary.");
        return fail(ErrorCode::NotFound, message, model->address);
    }
    TS_ASSIGN(const TokenIds ids, chooseTokens(vocabulary, options));
    if (context.wantsJson()) {
        context.print(tokensJson(*model, vocabulary, ids));
        return {};
    }
    const Table special = specialTable(*model, vocabulary);
    if (options.pattern.empty() && !special.rows.empty())
        context.print(special.toText() + '\n');
    printListing(context, tokenTable(vocabulary, ids), Tr::tr("No token matches."));
    return {};
}

} // namespace

void addTokenCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<TokenOptions>();
    Flags flags = commands.add("tokens", Tr::tr("List the vocabulary and the special tokens"), tokens, options);
    flags.source(options.source);
    flags.option("--match", options.pattern, "REGEX", Tr::tr("Only tokens whose readable or stored text matches"));
    flags.flag("--added", options.onlyAdded, Tr::tr("Only control and user-defined tokens"));
}

} // namespace tensorscope::cli
