#include "support/suite.h"

#include <tensorscope/core/job.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/io/local_file.h>

using namespace tensorscope;
using namespace tensorscope::test;
using namespace std::string_view_literals;
/// Empty where the text is refused.
using Parsed = std::optional<uint64_t>;

namespace {

const Value aByte = Value::ofNumber(ValueType::UInt8, uint8_t(1));

} // namespace

class CoreTest : public QObject {
    Q_OBJECT

private slots:

    void controlCharactersAndBadBytesBecomeVisible() {
        QCOMPARE(printable("a\x1b[2J\0\xff\n\xc2\x9b"sv), QString(R"(a\x1B[2J\x00�\n\u009B)"));
    }

    void anArgumentIsNeverTakenForAPlaceholder() { QCOMPARE(fillIn("%1 %2", "%2", 5), QString("%2 5")); }

    void aCsvFieldIsNeverAFormula() { QCOMPARE(csvField("=1+1,\"x\""), QString("\"'=1+1,\"\"x\"\"\"")); }

    void aQuotedWordIsLiteralForTheShell() { QCOMPARE(shellQuoted("it's $x"), QString(R"('it'\''s $x')")); }

    void aSafeFileNameIsNoPath() { QCOMPARE(safeFileName("../a/b\n"), QString("%2E.%2Fa%2Fb%0A")); }

    void aLongFileNameIsShortened() {
        // File systems allow 255 bytes, and a suffix is still to come.
        QVERIFY(safeFileName(std::string(400, 'a')).size() < 240);
    }

    void shortenedFileNamesStayDistinct() {
        QVERIFY(safeFileName(std::string(400, 'a')) != safeFileName(std::string(401, 'a')));
    }

    void aSizeIsShownInThreeDigits() { QCOMPARE(formatBytes(269'400'000'000), QString("269 GB")); }

    void aSizeThatRoundsUpTakesTheNextUnit() { QCOMPARE(formatBytes(999'999), QString("1.00 MB")); }

    void aSizeIsParsedWithItsUnit_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Parsed>("bytes");
        QTest::newRow("decimal") << "48g" << Parsed(48'000'000'000);
        QTest::newRow("binary") << "1.5 KiB" << Parsed(1536);
        QTest::newRow("negative") << "-1" << Parsed();
        QTest::newRow("too large") << "99999999999T" << Parsed();
    }

    void aSizeIsParsedWithItsUnit() {
        QFETCH(QString, text);
        QTEST(parseByteSize(text), "bytes");
    }

    void aDurationIsParsedWithItsUnit_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Parsed>("seconds");
        QTest::newRow("no unit") << "90" << Parsed(90);
        QTest::newRow("minutes") << "30m" << Parsed(1800);
        QTest::newRow("spaces, a fraction and a capital") << " 1.5 H" << Parsed(5400);
        QTest::newRow("negative") << "-1" << Parsed();
        QTest::newRow("a word") << "soon" << Parsed();
    }

    void aDurationIsParsedWithItsUnit() {
        QFETCH(QString, text);
        QTEST(parseDuration(text), "seconds");
    }

    void jsonIsWrittenBackWithoutLoss_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("the order of keys", R"({"z": 1, "a": [2]})");
        row("integers of 64 bits", "[18446744073709551615, -9223372036854775808]");
        row("a float that is whole", "[1.0]");
        row("a string that only looks special", "[\"NaN \\\" \\u001b\"]");
    }

    void jsonIsWrittenBackWithoutLoss() {
        QFETCH(QByteArray, text);
        const Json json = must(Json::parse(viewOf(text)));
        QCOMPARE(JsonWriter().value(json).text(), text.toStdString());
    }

    void pythonsBareNanAndInfinityBecomeStrings() {
        const Json json = must(Json::parse("[NaN, -Infinity, \"NaN \\\" NaN\"]"));
        QCOMPARE(JsonWriter().value(json).text(), "[\"nan\", \"-inf\", \"NaN \\\" NaN\"]");
    }

    void jsonOpensAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("with a byte order mark") << QByteArray::fromHex("efbbbf") + R"({"n": 12})";
        QTest::newRow("in a code fence, with a quoted number") << QByteArray("```json\n{\"n\": \"12\"}\n```\n");
        // After its byte order mark, this is {"n":12}.
        QTest::newRow("in UTF-16") << QByteArray::fromHex("fffe 7b00 2200 6e00 2200 3a00 3100 3200 7d00");
    }

    void jsonOpensAsPeopleSaveIt() {
        QFETCH(QByteArray, text);
        QCOMPARE(must(Json::parse(viewOf(text)))["n"].toUnsigned(), 12U);
    }

    void jsonThatIsNestedTooDeepIsRefused() {
        const Result<Json> json = Json::parse(std::string(100'000, '['));
        TS_VERIFY_CODE(json, ErrorCode::OverLimit);
        TS_VERIFY_CONTAINS(json.error().message, "64");
    }

    void invalidJsonIsRefused() { TS_VERIFY_CODE(Json::parse(R"({"a": })"), ErrorCode::Damaged); }

    void aTypedNumberKeepsItsType() { QCOMPARE(must(Value::parse(" 255", aByte)).type(), ValueType::UInt8); }

    void aNumberThatItsTypeCannotHoldIsRefused() {
        const Result<Value> value = Value::parse("256", aByte);
        TS_VERIFY_CODE(value, ErrorCode::Mismatch);
        TS_VERIFY_CONTAINS(value.error().message, "u8");
    }

    void anArrayOfFloatsTakesWholeNumbersToo() {
        const Value value = must(Value::parse("[1, 2.5]", Value::ofArray(ValueType::Float32, {})));
        QCOMPARE(value.preview(), QString("[1, 2.5]"));
    }

    void anArrayOfIntegersRefusesAFraction() {
        const Result<Value> value = Value::parse("[1.5]", Value::ofArray(ValueType::Int32, {}));
        TS_VERIFY_CODE(value, ErrorCode::Mismatch);
        TS_VERIFY_CONTAINS(value.error().message, "i32");
    }

    void anInvalidRegexIsRefused() {
        const Result<Regex> regex = Regex::compile("(a");
        TS_VERIFY_CODE(regex, ErrorCode::Usage);
        TS_VERIFY_CONTAINS(regex.error().message, "(a");
    }

    void aRegexThatBacktracksWithoutEndIsStopped() {
        const Result<bool> found = must(Regex::compile("^(a+)+$")).search(std::string(60, 'a') + '!');
        TS_VERIFY_CODE(found, ErrorCode::OverLimit);
        TS_VERIFY_CONTAINS(found.error().message, formatCount(limits::regexSteps));
    }

    void anEscapedTextIsFoundEvenAmongBadBytes() {
        const Regex regex = must(Regex::compile(Regex::escape("a.(b)")));
        QVERIFY(must(regex.search("\xff a.(b)")));
    }

    void theFirstFailureStopsParallelWork() {
        constexpr int threads = 4;
        std::atomic<int> started = 0;
        const Status status = parallelFor(1000, threads, {}, [&](size_t index, const std::stop_token& stop) -> Status {
            ++started;
            if (index == 2)
                return fail(ErrorCode::Disk, "third");
            return sleepFor(std::chrono::hours(1), stop);
        });
        // The others end as Cancelled, which must not hide the cause.
        TS_VERIFY_CODE(status, ErrorCode::Disk);
        QCOMPARE(status.error().message, QString("third"));
        QVERIFY(started <= threads);
    }
};

TS_SUITE("core", CoreTest);

#include "core_test.moc"
