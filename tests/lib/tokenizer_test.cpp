#include "support/chat_model.h"
#include "support/sandbox.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/token_search.h>
#include <tensorscope/transfer/metadata_edits.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

ChatModel smallChat() {
    return {.layers = 1, .rows = 1};
}

QString problemKindsOf(const ChatModel& model) {
    return kindsOf(structuralProblems(*modelOf(model.build())));
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT

private slots:

    void tokensAreReadable_data() {
        QTest::addColumn<QByteArray>("tokenizer");
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<TokenType>("type");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* tokenizer, const char* stored, TokenType type, const QString& text) {
            QTest::addRow("%s %s", tokenizer, stored) << QByteArray(tokenizer) << QByteArray(stored) << type << text;
        };
        row("gpt2", "ĠtheĊĉ", TokenType::Normal, " the\n\t");
        row("gpt2", "Ã©", TokenType::Normal, "é");
        row("gpt2", "ĠâĢ", TokenType::Normal, " <0xE2><0x80>");
        row("gpt2", "Ńġł", TokenType::Normal, "<0xAD>\x7F<0xA0>");
        row("gpt2", "ï»¿using", TokenType::Normal, QChar(QChar::ByteOrderMark) + QString("using"));
        row("gpt2", "<é>", TokenType::UserDefined, "<é>");
        row("gpt2", "中", TokenType::Normal, "中");
        row("llama", "▁a▁b", TokenType::Normal, " a b");
        row("llama", "<0x0A>", TokenType::Byte, "\n");
        row("llama", "<0xE2>", TokenType::Byte, "<0xE2>");
        row("llama", "<｜end▁of▁sentence｜>", TokenType::Control, "<｜end▁of▁sentence｜>");
        row("rwkv", R"(\xc3\xa9\n\\)", TokenType::Normal, "é\n\\");
        row("new", "Ġ▁", TokenType::Normal, "Ġ▁");
    }

    void tokensAreReadable() {
        QFETCH(QByteArray, tokenizer);
        QFETCH(QByteArray, stored);
        QFETCH(TokenType, type);
        QFETCH(QString, text);
        const ChatModel model{.tokenizer = tokenizer, .tokens = {stored}, .types = {int32_t(type)}, .layers = 0};
        QCOMPARE(Vocabulary(modelOf(model.build())->metadata).text(0), text);
    }

    void aSearchPutsTheBestMatchesFirst() {
        const TokenIndex index(std::make_shared<Vocabulary>(modelOf(smallChat().build())->metadata));
        QCOMPARE(index.search("THE"), (TokenIds{2, 1}));
        QCOMPARE(index.search(" the"), (TokenIds{1}));
        QCOMPARE(index.search("Ġ"), (TokenIds{1}));
        QCOMPARE(index.search("\\n"), (TokenIds{3}));
        QCOMPARE(index.search("2"), (TokenIds{2, 5}));
        QCOMPARE(index.search("theThe"), TokenIds());
        QCOMPARE(index.search({}, TokenType::Control), (TokenIds{6, 7}));
        QCOMPARE(index.search({}).size(), size_t(8));
    }

    void theCommandListsTokensAndSpecialIds() {
        const Sandbox sandbox;
        const QString path = sandbox.write("m.gguf", smallChat().build());
        for (const char* pattern : {"^ the$", "^Ġthe$"}) {
            const Json json = Sandbox::run({"tokens", path, "--match", pattern, "--json"}).json();
            QCOMPARE(json["count"].toUnsigned(), uint64_t(8));
            QCOMPARE(json["special"]["eos"]["id"].toUnsigned(), uint64_t(7));
            QCOMPARE(json["special"]["eos"]["text"].text(), "<|im_end|>");
            QCOMPARE(json["tokens"].items().size(), size_t(1));
            QCOMPARE(json["tokens"].items()[0]["text"].text(), " the");
            QCOMPARE(json["tokens"].items()[0]["type"].text(), "normal");
        }
        TS_VERIFY_CONTAINS(Sandbox::run({"tokens", path}).out, R"("\n\n")");
        QCOMPARE(Sandbox::run({"tokens", path, "--added", "--json"}).json()["tokens"].items().size(), size_t(2));
        QCOMPARE(Sandbox::run({"tokens", path, "--match", "("}).status, 2);
        QCOMPARE(Sandbox::run({"tokens", sandbox.write("bare.gguf", GgufBuilder().build())}).status, 1);
    }

    void eachFaultOfATokenizerIsOneWarning() {
        const auto kindsAfter = [](const std::function<void(ChatModel&)>& spoil) {
            ChatModel model = smallChat();
            spoil(model);
            return problemKindsOf(model);
        };
        QCOMPARE(problemKindsOf(smallChat()), "");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.eos = 8; }), "token-id-out-of-range");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.types.push_back(1); }), "token-arrays-disagree");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.scores = {0, 1}; }), "token-arrays-disagree");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.tokens[2] = "a"; }), "duplicate-token");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.embeddingRows = 7; }), "embedding-mismatch");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.embeddingRows = 9; }), "embedding-mismatch");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.types[7] = 1; }), "turn-marker-not-control");
        QCOMPARE(kindsAfter([](ChatModel& model) { model.chatTemplate += "{% if a %}"; }), "template-syntax");
    }

    void onlyAMarkerThatTheTemplateWritesCounts_data() {
        QTest::addColumn<QByteArray>("chatTemplate");
        QTest::addColumn<bool>("warns");
        const auto row = [](const char* source, bool warns) { QTest::newRow(source) << QByteArray(source) << warns; };
        row("{{ text + '<|im_end|>\\n' }}", true);
        row("{{ text + eos_token }}", true);
        row("{{ text }}<end_of_turn>", true);
        row("{{ text }}<|eot_id|>", true);
        row("{{ text }}<|END_OF_TURN_TOKEN|>", true);
        row("{{ text }}<|endoftext|>", false);
        row("{# once <|im_end|> #}{{ text }}", false);
        row("<think></think><|tool_calls_end|><end>{{ text[EOS] }}", false);
    }

    void onlyAMarkerThatTheTemplateWritesCounts() {
        QFETCH(QByteArray, chatTemplate);
        QFETCH(bool, warns);
        ChatModel model = smallChat();
        model.chatTemplate = chatTemplate;
        model.types[ChatModel::endOfTurn] = int32_t(TokenType::UserDefined);
        QCOMPARE(problemKindsOf(model), warns ? "turn-marker-not-control" : "");
    }

    void anEditMendsATokensTypeAndNamesTokensByTheirText() {
        const Sandbox sandbox;
        ChatModel model = smallChat();
        model.types[ChatModel::endOfTurn] = 1;
        model.eos = 0;
        const QStringList edit = {"edit", sandbox.write("m.gguf", model.build()), "--in-place", "--set"};
        const CommandResult result = Sandbox::run(edit + QStringList{"tokenizer.ggml.token_type[7]=control", "--set",
                                                                     "tokenizer.ggml.eos_token_id=<|im_end|>"});
        QCOMPARE(result.err, "");
        QVERIFY(sandbox.read("m.gguf") == smallChat().build());
        TS_VERIFY_CONTAINS(Sandbox::run(edit + QStringList("tokenizer.ggml.token_type[8]=3")).err, "no item 8");
        TS_VERIFY_CONTAINS(Sandbox::run(edit + QStringList("tokenizer.ggml.token_type[1]=77")).err,
                           "not a token's type");
        TS_VERIFY_CONTAINS(Sandbox::run(edit + QStringList("tokenizer.ggml.eos_token_id=99")).err,
                           "ids run from 0 to 7");
    }

    void editsOfItemsAddUpAndCancelOut() {
        const Metadata original = modelOf(smallChat().build())->metadata;
        std::vector<MetadataEdit> edits;
        const auto set = [&](const std::string& key, const char* text) {
            edits = must(withEdit(original, edits, {.key = key, .text = text}));
            return Vocabulary(must(editedMetadata(original, edits)));
        };
        const std::string types(tokenizerKeys::types);
        set(types + "[0]", "control");
        QCOMPARE(set(types + "[1]", "unused").type(0), TokenType::Control);
        QCOMPARE(edits.size(), size_t(2));
        QCOMPARE(set(types + "[0]", "1").type(1), TokenType::Unused);
        QCOMPARE(edits.size(), size_t(1));
        QCOMPARE(set(types, "[4, 4]").type(1), TokenType::UserDefined);
        QCOMPARE(set(types + "[0]", "1").type(0), TokenType::Normal);
        QCOMPARE(set("tokenizer.ggml.tokens[1]", "longer text").stored(2), "The");
        QCOMPARE(withoutEditsOf(original, edits, types).size(), size_t(1));

        set("tokenizer.ggml.eot_token_id", "<|im_end|>");
        const Value eot = *findValue(must(editedMetadata(original, edits)), "tokenizer.ggml.eot_token_id");
        QCOMPARE(eot.typeLabel() + ' ' + eot.preview(), "u32 7");
    }

    void aDiffGoesByTokenAndByLine() {
        const Sandbox sandbox;
        ChatModel a = smallChat();
        a.chatTemplate = QByteArray("{% if a %}one{% endif %}").repeated(20);
        ChatModel b = a;
        b.tokens[1] = "Ġthis";
        b.tokens << "<new>";
        b.types = {1, 1, 1, 1, 1, 1, 3, 4, 3};
        b.merges[0] = "t h";
        b.eos = 8;
        b.chatTemplate.replace(24 * 9 + 10, 3, "two");
        const QStringList diff = {"diff", sandbox.write("a.gguf", a.build()), sandbox.write("b.gguf", b.build())};
        const QString text = Sandbox::run(diff).out;
        for (const char* line :
             {"\n- 1 \" the\"  normal  (Ġthe)\n+ 1 \" this\"", "\n+ 8 \"<new>\"  control\n",
              "\n- 7 \"<|im_end|>\"  control\n+ 7 \"<|im_end|>\"  user-defined\n", "\n- Ġ t\n+ t h\n",
              "7 \"<|im_end|>\" → 8 \"<new>\"", ":\n- {% if a %}one\n+ {% if a %}two\n"})
            QVERIFY2(text.contains(line), qPrintable(text));

        const Json json = Sandbox::run(diff + QStringList("--json")).json();
        const Json::Array& tokens = json["tokens"].items();
        QCOMPARE(tokens.size(), size_t(3));
        QCOMPARE(tokens[1]["b"]["type"].text(), "user-defined");
        QVERIFY(tokens[2]["a"].isNull());
    }
};

TS_SUITE("tokenizer", TokenizerTest);

#include "tokenizer_test.moc"
