#include "support/sandbox.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/transfer/requests.h>

#include <QProcess>
#include <QXmlStreamReader>

#include <regex>

using namespace tensorscope;
using namespace tensorscope::test;

/// We read what we write, for any tensor name that we accept.
class RoundTripTest : public QObject {
    Q_OBJECT

    /// Each is beside a name that a careless pattern would take for it.
    static QByteArrayList oddNames() {
        QByteArrayList names = {"", "0", "7.", ".7", "blk.007.x", "blk.7.x", QByteArray(40'000, 'n')};
        const QByteArrayList middles = {"a b",
                                        "a_b",
                                        "a,b",
                                        "a=b",
                                        "a#b",
                                        "A",
                                        "a",
                                        "(a|b)*[c]{2}$^\\",
                                        "\n",
                                        "\t",
                                        "\x1b",
                                        QByteArray(1, '\0'),
                                        "\"'`",
                                        "<&>]]>",
                                        "%41",
                                        "\xC3\xA9",
                                        "\xC3\x89",
                                        "\xE9",
                                        "\xFF",
                                        "\xEF\xBF\xBD",
                                        "\xEF\xBF\xBF",
                                        "\xEF\xBB\xBF",
                                        "\xE2\x80\xAE",
                                        "\xC2\xA0",
                                        "\xED\xA0\x80",
                                        "\xF0\x9F\x99\x82"};
        for (const QByteArray& middle : middles)
            names << middle + "!"
                  << "blk.0." + middle + ".weight"
                  << "blk.1." + middle + ".weight";
        return names;
    }

    /// Neighbours differ in type, so that a rule which takes too much shows.
    static QByteArray modelNamed(const QByteArrayList& names) {
        GgufBuilder model;
        for (qsizetype i = 0; i < names.size(); ++i)
            model.filled(names[i], {32, 2}, i / 3 % 2 == 0 ? "Q8_0" : "Q4_0");
        return model.build();
    }

    static QByteArrayList perExpertNames(int layers, int experts) {
        QByteArrayList names;
        for (int layer = 0; layer < layers; ++layer)
            for (int expert = 0; expert < experts; ++expert)
                for (const char* role : {"up", "down", "gate"})
                    names << fillIn("model.layers.%1.mlp.experts.%2.%3_proj.weight", layer, expert, role).toUtf8();
        return names;
    }

    static QByteArrayList unrelatedNames(int count) {
        QByteArrayList names;
        for (int i = 0; i < count; ++i)
            names << randomBytes(12, i).toHex() + "_weight";
        return names;
    }

    static void addModels() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("odd names") << modelNamed(oddNames());
        QTest::newRow("a tensor for each expert") << modelNamed(perExpertNames(12, 70));
        QTest::newRow("more unrelated names than one regex holds") << modelNamed(unrelatedNames(12'000));
    }

    /// All, and an irregular part.
    static std::vector<TensorIndices> selectionsOf(const Checkpoint& model) {
        TensorIndices some = model.allTensors();
        std::erase_if(some, [](TensorIndex index) { return index * index % 7 < 2; });
        return {model.allTensors(), some};
    }

private slots:

    void aPrintedRegexSelectsWhatItWasMadeFrom_data() { addModels(); }

    void aPrintedRegexSelectsWhatItWasMadeFrom() {
        QFETCH(QByteArray, file);
        const CheckpointPtr model = modelOf(file);
        for (const TensorIndices& tensors : selectionsOf(*model)) {
            const std::string printed = printable(regexFor(*model, tensors)).toStdString();
            QCOMPARE(must(select(*model, {.patterns = {printed}})), tensors);
        }
    }

    void eachOddNameHasARegexOfItsOwn() {
        const CheckpointPtr model = modelOf(modelNamed(oddNames()));
        for (const TensorIndex index : model->allTensors())
            QCOMPARE(must(select(*model, {.patterns = {regexFor(*model, {index})}})), TensorIndices{index});
    }

    void llamaCppsEngineReadsOurRulesAsWeDo() {
        QByteArrayList names = oddNames();
        names.removeIf([](const QByteArray& name) { return name.size() > 63; });
        const CheckpointPtr model = modelOf(modelNamed(names));
        for (const RecipeRule& rule : must(exportRecipe(*model, RecipeFormat::LlamaQuantize)).rules) {
            const std::regex theirs(QByteArray::fromStdString(rule.pattern).toLower().toStdString());
            TensorIndices matched = model->allTensors();
            std::erase_if(matched, [&](TensorIndex i) { return !std::regex_search(model->tensors[i].name, theirs); });
            QCOMPARE(matched, must(select(*model, {.patterns = {rule.pattern}})));
        }
    }

    void aRecipeGivesEachTensorItsType_data() { addModels(); }

    void aRecipeGivesEachTensorItsType() {
        QFETCH(QByteArray, file);
        const CheckpointPtr model = modelOf(file);
        for (const RecipeFormat format : {RecipeFormat::LlamaQuantize, RecipeFormat::CustomQ}) {
            const std::string text = must(exportRecipe(*model, format)).text.toStdString();
            const AppliedRecipe applied = must(applyRecipe(*model, must(parseRecipe(text))));
            QCOMPARE(applied.unmatched, TensorIndices());
            QCOMPARE(applied.warnings, QStringList());
            for (const TensorIndex index : model->allTensors())
                QCOMPARE(applied.preview->tensors[index].type, model->tensors[index].type);
        }
    }

    void expertsFoldIntoOneRuleForEachRole() {
        GgufBuilder model;
        for (const QByteArray& name : perExpertNames(12, 70))
            model.filled(name, {32, 2}, "Q8_0");
        QCOMPARE(must(exportRecipe(*modelOf(model.build()), RecipeFormat::ToolSuite)).rules.size(), 3U);
    }

    void aPlanSelectsWhatItWasMadeFrom_data() { addModels(); }

    void aPlanSelectsWhatItWasMadeFrom() {
        QFETCH(QByteArray, file);
        const CheckpointPtr model = modelOf(file);
        const TensorIndices tensors = selectionsOf(*model).back();
        const GetRequest get{.source = "m.gguf", .selection = selectionOf(*model, tensors)};
        const Request read = must(Json::parse(encodeRequest(get)).and_then(decodeRequest));
        QCOMPARE(must(select(*model, std::get<GetRequest>(read).selection)), tensors);
    }

    void aMapLeadsBackToItsModel() {
        const Sandbox sandbox;
        const CheckpointPtr model = must(Sandbox::open(sandbox.write("m.gguf", modelNamed(oddNames()))));
        const QString map = sandbox.write("map.json", QByteArray::fromStdString(must(writeTensorMap(*model))));
        const CheckpointPtr live = must(withWeights(Storage(Sandbox::environment()), must(Sandbox::open(map))));
        QCOMPARE(live->tensors.size(), model->tensors.size());
    }

    void aMapMayHoldMoreValuesThanOtherJson() {
        // Few tensors of many dimensions make as many values as half a million usual ones, in less time.
        constexpr size_t tensors = limits::jsonValues / limits::dimensions + 1;
        Checkpoint model{.shards = {Shard()}};
        model.tensors.assign(
            tensors,
            {.name = "t", .dims = std::vector<uint64_t>(limits::dimensions, 1), .type = typeNamed("F32"), .bytes = 4});
        QCOMPARE(modelOf(QByteArray::fromStdString(must(writeTensorMap(model))))->tensors.size(), tensors);
    }

    void anSvgIsWellFormed() {
        const Sandbox sandbox;
        GgufBuilder model;
        for (const QByteArray& name : oddNames())
            model.filled(name.left(100), {32, 2}, "Q8_0");
        model.text("general.name", oddNames().mid(7).join()).text("general.architecture", "\xEF\xBF\xBE\x01<");
        const QString source = sandbox.write(isWindows ? "m.gguf" : "m\x01.gguf", model.build());
        for (const QStringList& sources : {QStringList{source}, QStringList{source, source}}) {
            QProcess process;
            process.start(programPath("tensorscope"),
                          sources + QStringList{"--export-heatmap", sandbox.path("m.svg"), "--force"});
            QVERIFY(process.waitForFinished(120'000));
            QCOMPARE(process.exitCode(), 0);
            QXmlStreamReader svg(sandbox.read("m.svg"));
            while (!svg.atEnd())
                svg.readNext();
            QCOMPARE(svg.errorString(), QString());
        }
    }

    void aSetFindsWhatItsPatternsFindAlone() {
        // Enough for the index, with each construct that makes a text optional or changes what it means.
        const std::vector<std::string> patterns = {"abc",
                                                   "ab?c",
                                                   "ab*c",
                                                   "ab{0}c",
                                                   "ab{2}c",
                                                   "a(bc)?d",
                                                   "abc|xyz",
                                                   "(?i)ABC",
                                                   "a[bc]c",
                                                   R"(a\.c)",
                                                   R"(a\dc)",
                                                   R"(\x61bc)",
                                                   "^abc$",
                                                   "^abc$|d",
                                                   "a[]b]c",
                                                   "é?abc",
                                                   R"(\Qa.c\E)",
                                                   "(a)\\1bc",
                                                   "a(?=b)bc",
                                                   "^$",
                                                   "a[[:alpha:]]c",
                                                   "a{,}c",
                                                   "(?x)a b c",
                                                   R"(a\|c)",
                                                   "a(b|x)+c",
                                                   "ac",
                                                   "a(b|x)c",
                                                   "a(|b)c",
                                                   "a([0-2]|b(b|x))c",
                                                   "a[1-]c",
                                                   "a[^1]c",
                                                   "(ab|xy)?c",
                                                   "ab[0-9]|a[0-9]c|^x",
                                                   R"(a\x2ec)",
                                                   R"(a\\xc)"};
        RegexSet set;
        for (const std::string& pattern : patterns)
            must(set.add(pattern));
        for (const char* text : {"", "abc", "ac", "abbc", "ad", "xyz", "a.c", "a1c", "a]c", "aabc", "a|c", "axbc",
                                 "a{,}c", "a-c", "axc", R"(a\xc)"}) {
            std::vector<size_t> expected;
            for (size_t i = 0; i < patterns.size(); ++i)
                if (must(must(Regex::compile(patterns[i])).search(text)))
                    expected.push_back(i);
            QCOMPARE(must(set.matching(text)), expected);
        }
    }

    void anEscapeOnItsOwnStillMeansACharacter() {
        QVERIFY(must(must(Regex::compile(R"(^\xe9$)")).search("\xC3\xA9")));
        QVERIFY(!must(must(Regex::compile('^' + Regex::byte(0xE9) + '$')).search("\xC3\xA9")));
    }

    void aLongPatternWithOneByteMatchesBytesInAllItsParts() {
        std::string filler;
        for (int i = 0; i < 500; ++i)
            filler += "|filler";
        const std::string withByte = Regex::byte(0xE9) + filler;
        RegexSet set;
        TS_VERIFY_OK(set.add("^..$|" + withByte));
        TS_VERIFY_OK(set.add("a\xFF.|" + withByte));
        QCOMPARE(must(set.matching("é")), std::vector<size_t>{0});
        QCOMPARE(must(set.matching("a\xFFz")), std::vector<size_t>{1});
    }

    void aShardThatIsJoinedTwiceGetsNoMap() {
        const QByteArray first = GgufBuilder().shard(0, 2, 1).build();
        const QByteArray second = GgufBuilder().shard(1, 2, 1).filled("a", {8}, "F32").build();
        TS_VERIFY_FAILS(writeTensorMap(*modelOf(first + second + second)), "Shard 2 is there twice");
    }
};

TS_SUITE("round_trip", RoundTripTest);

#include "round_trip_test.moc"
