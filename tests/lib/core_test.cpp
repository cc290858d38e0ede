#include "support/sandbox.h"

#include <tensorscope/core/job.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/io/local_file.h>

using namespace tensorscope;
using namespace tensorscope::test;

class CoreTest : public QObject {
    Q_OBJECT

private slots:

    void textFromFilesStaysText() {
        QCOMPARE(printable(std::string_view("a\x1b[2J\0\xff\n\xc2\x9b", 10)), QString(R"(a\x1B[2J\x00�\n\u009B)"));
        QCOMPARE(fillIn("%1 %2", "%2", 5), QString("%2 5"));
        QCOMPARE(csvField("=1+1,\"x\""), QString("\"'=1+1,\"\"x\"\"\""));
        QCOMPARE(shellQuoted("it's $x"), QString(R"('it'\''s $x')"));
        QCOMPARE(safeFileName("../a/b\n"), QString("%2E.%2Fa%2Fb%0A"));
        QVERIFY(safeFileName(std::string(400, 'a')) != safeFileName(std::string(401, 'a')));
        QVERIFY(safeFileName(std::string(400, 'a')).size() < 240);
    }

    void sizes() {
        QCOMPARE(formatBytes(269'400'000'000), QString("269 GB"));
        QCOMPARE(formatBytes(999'999), QString("1.00 MB"));
        QCOMPARE(*parseByteSize("48g"), 48'000'000'000U);
        QCOMPARE(*parseByteSize("1.5 KiB"), 1536U);
        QVERIFY(!parseByteSize("-1") && !parseByteSize("99999999999T"));
    }

    void durations() {
        QCOMPARE(parseDuration("90"), 90U);
        QCOMPARE(parseDuration("30m"), 1800U);
        QCOMPARE(parseDuration(" 1.5 H"), 5400U);
        QVERIFY(!parseDuration("-1"));
        QVERIFY(!parseDuration("soon"));
    }

    void jsonKeepsOrderAndWidth() {
        const Json json = must(Json::parse(
            "\xEF\xBB\xBF"
            "{\"z\": 18446744073709551615, \"a\": [-9223372036854775808, 1.0, NaN, -Infinity, \"NaN \\\" \\u001b\"]}"));
        QCOMPARE(
            fromUtf8(JsonWriter().value(json).text()),
            QString(
                "{\"z\": 18446744073709551615, \"a\": [-9223372036854775808, 1.0, \"nan\", \"-inf\", \"NaN \\\" \\u001b\"]}"));
        TS_VERIFY_FAILS(Json::parse(std::string(100'000, '[')), "limit of 64");
        TS_VERIFY_FAILS(Json::parse("{\"a\": }"), "not valid");
    }

    void jsonOpensAsPeopleSaveIt() {
        for (const std::string& text :
             {std::string("```json\n{\"n\": \"12\"}\n```\n"), std::string("\xFF\xFE{\0\"\0n\0\"\0:\0"
                                                                          "1\0"
                                                                          "2\0}\0",
                                                                          18)})
            QCOMPARE(must(Json::parse(text))["n"].toUnsigned().value_or(0), 12U);
    }

    void typedValuesKeepTheirType() {
        const Value byte = Value::ofNumber(ValueType::UInt8, uint8_t(1));
        QCOMPARE(must(Value::parse(" 255", byte)).type(), ValueType::UInt8);
        TS_VERIFY_FAILS(Value::parse("256", byte), "u8");
        QCOMPARE(must(Value::parse("[1, 2.5]", Value::ofArray(ValueType::Float32, {}))).preview(), QString("[1, 2.5]"));
        TS_VERIFY_FAILS(Value::parse("[1.5]", Value::ofArray(ValueType::Int32, {})), "i32");
    }

    void regexCostIsBounded() {
        TS_VERIFY_FAILS(Regex::compile("(a"), "not a valid regular expression");
        TS_VERIFY_FAILS(must(Regex::compile("^(a+)+$")).search(std::string(60, 'a') + '!'), "limit");
        QVERIFY(must(must(Regex::compile(Regex::escape("a.(b)"))).search("\xff a.(b)")));
    }

    void firstFailureStopsParallelWork() {
        std::atomic<int> started = 0;
        const Status status = parallelFor(1000, 4, {}, [&](size_t index, const std::stop_token& stop) {
            ++started;
            return index == 2 ? fail(ErrorCode::Disk, "third") : sleepFor(std::chrono::hours(1), stop);
        });
        TS_VERIFY_FAILS(status, "third");
        QVERIFY(started <= 4);
    }
};

TS_SUITE("core", CoreTest);

#include "core_test.moc"
