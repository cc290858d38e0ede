#include "checks.h"

#include <tensorscope/core/byte_source.h>
#include <tensorscope/core/checkpoint.h>
#include <tensorscope/core/job.h>
#include <tensorscope/core/json.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/language.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/metadata.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/core/result.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/core/text.h>

using namespace tensorscope;

namespace {

// A later release may raise a limit. Lowering one would refuse files that opened.
static_assert(limits::headerBytes >= 256'000'000 && limits::tensors >= 2'000'000 && limits::metadataKeys >= 1'000'000);
static_assert(limits::stringBytes >= 64'000'000 && limits::arrayNesting >= 32 && limits::dimensions >= 1024);
static_assert(limits::shards >= 20'000 && limits::parts >= 676 && limits::redirects >= 10);
static_assert(limits::listedFiles >= 1'000'000 && limits::jsonBytes >= 128'000'000 && limits::jsonDepth >= 64);
static_assert(limits::jsonValues >= 4'000'000 && limits::regexSteps >= 100'000 && limits::recipeRules >= 10'000);
static_assert(limits::unaskedBytes >= 32'000'000);

constexpr std::string_view sha256OfAbc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

Result<int> doubled(const Result<int>& number, const Status& before) {
    TS_TRY(before);
    TS_ASSIGN(const int value, number);
    return 2 * value;
}

void errorsArePassedOn() {
    const Failure damaged = fail(ErrorCode::Damaged, "Broken.", "m.gguf", 12);
    CHECK(doubled(21, {}) == 42);
    CHECK(failedWith(doubled(damaged, {}), ErrorCode::Damaged));
    CHECK(failedWith(doubled(21, cancelled()), ErrorCode::Cancelled));
    CHECK(damaged.value().message == "Broken." && damaged.value().offset == 12U);
    CHECK(within("m.gguf", Status(outOfMemory())).error().source == "m.gguf");
    CHECK(Error{ErrorCode::Disk, "Full.", "out.gguf", 3}.describe().contains("out.gguf"));
}

void everyErrorCodeIsItsOwn() {
    using enum ErrorCode;
    std::vector codes = {Cancelled, Usage,       NotFound, Ambiguous,    Gated,         Denied,    Offline,
                         Network,   Protocol,    Exists,   RangeIgnored, SourceChanged, NotAModel, Damaged,
                         OverLimit, Unsupported, Mismatch, Busy,         Disk};
    std::ranges::sort(codes);
    CHECK(std::ranges::adjacent_find(codes) == codes.end());
}

void textIsConverted() {
    CHECK(fromUtf8("é") == u"é" && viewOf(QByteArray("ab")) == "ab" && textOf(bytesOf("ab")) == "ab");
    CHECK(!printable(std::string_view("a\nb")).contains('\n') && printable(QString("ab")) == "ab");
    CHECK(printableLines("a\nb") == "a\nb");
    CHECK(decodeTextFile("\xEF\xBB\xBFtext") == "text");
    CHECK(fillIn(Tr::tr("%1 %2 %3"), "%2", 7, QString("x")) == "%2 7 x");
    CHECK(pluralCount(UINT64_MAX) == INT32_MAX);
    CHECK(parseByteSize("48G") == 48'000'000'000U && parseByteSize("1KiB") == 1024U && !parseByteSize("much"));
    CHECK(shellQuoted("a b") == "'a b'" && csvField("a,b") == "\"a,b\"");
}

void numbersFollowTheLanguage() {
    CHECK(Language::available().front().first == "en");
    {
        const Language german("de");
        CHECK(formatDecimal(8.5, 2) == "8,50");
    }
    const Language english("en");
    CHECK(formatDecimal(8.5, 2) == "8.50" && formatCount(1524) == "1,524" && formatValue(1.23456) == "1.235");
    CHECK(formatBytes(269'000'000'000) == "269 GB" && formatParameters(753'000'000'000) == "753 B");
    CHECK(formatPercent(0.25).startsWith("25") && formatDuration(42).contains("42"));
    CHECK(formatShape(std::array<uint64_t, 2>{32, 3}) == u"32 × 3");
    CHECK(formatSome({"a", "b"}) == "a, b" && !formatSome({"x", "y", "z"}, 1).contains('z'));
}

void jsonIsRead() {
    const Json json = must(Json::parse(R"({"n": 18446744073709551615, "x": 0.5, "on": true, "list": ["a", "b"]})"));
    CHECK(json["n"].toUnsigned() == UINT64_MAX && json["x"].toDouble() == 0.5 && json["on"].isTrue());
    CHECK(json["list"].texts() == QStringList{"a", "b"} && json["absent"]["deeper"].isNull());
    CHECK(json["list"].items()[0].string() == "a" && json["list"].items()[1].text() == "b");
    CHECK(json.members().front().first == "n" && json.as<Json::Object>() && !json.as<Json::Array>());
    CHECK(Json(Json::Storage(true)).isTrue() && !Json::parse("{"));
}

void jsonIsWritten() {
    const Metadata metadata = {{"key", Value::ofString("text")}};
    JsonWriter writer;
    writer.beginArray().value(nullptr).value(true).value(0.5).value(7).value(std::optional<int>());
    writer.value("a").value(std::string("b")).value(std::string_view("c")).value(QString("d"));
    writer.value(Json()).value(metadata.front().value).metadata(metadata).metadata({}, 64);
    writer.beginObject().field("n", 1).key("list").array(std::vector{1, 2}).endObject().endArray();
    CHECK(
        writer.text() ==
        R"([null, true, 0.5, 7, null, "a", "b", "c", "d", null, "text", {"key": "text"}, {}, {"n": 1, "list": [1, 2]}])");
}

void valuesAreBuiltAndRead() {
    const Value seven = Value::ofNumber(ValueType::UInt32, uint32_t(7));
    CHECK(seven.type() == ValueType::UInt32 && seven.encoded().size() == fixedSize(ValueType::UInt32));
    CHECK(seven.toUnsigned() == 7U && seven.toSigned() == 7 && seven.toDouble() == 7.0);
    CHECK(seven.typeLabel() == "u32" && seven.preview() == "7" && valueTypeName(ValueType::Float64) == "f64");
    CHECK(seven == ValueView(ValueType::UInt32, seven.encoded()) && must(Value::parse("7", seven)) == seven);
    CHECK(Value(ValueType::UInt8, QByteArray("\x01\x02"), 1, 1) == Value(ValueType::UInt8, QByteArray("\x02")));
    CHECK(uint32_t(ValueType::Float64) == valueTypeCount - 1);

    const Value numbers = Value::ofArray(ValueType::UInt32, std::array{seven, seven});
    CHECK(numbers.count() == 2 && numbers.elementType() == ValueType::UInt32 && ArrayView(numbers, 1).size() == 1);
    const Value texts = Value::ofStrings(std::vector<std::string>{"a", "b"});
    CHECK(ArrayView(texts)[1].string() == "b" && Value::ofJson(must(Json::parse(R"(["a", "b"])"))) == texts);

    Metadata metadata = {MetadataEntry{.key = "name", .value = Value::ofString("Tiny")}};
    setValue(metadata, "count", seven);
    CHECK(findString(metadata, "name") == "Tiny" && findUnsigned(metadata, "count") == 7U);
    CHECK(findValue(metadata, "absent") == nullptr);
}

void patternsAreSearched() {
    CHECK(must(must(Regex::compile("EXPS", Regex::Case::Insensitive)).search("ffn_up_exps")));
    CHECK(!must(must(Regex::compile(Regex::escape("a.b"))).search("axb")));
    CHECK(failedWith(Regex::compile("("), ErrorCode::Usage));
}

void bytesAreHashed() {
    Sha256 hash;
    hash.add("a");
    hash.add("bc");
    CHECK(hash.finish() == sha256OfAbc && Sha256::of("abc") == sha256OfAbc && Sha256::isDigest(sha256OfAbc));
}

void jobsReportAndStop() {
    Job job;
    job.start(10, 2, "Stage");
    job.advance(3);
    job.notify("Notice");
    CHECK(job.total() == 10 && job.resumed() == 2 && job.done() == 5 && job.stage() == "Stage");
    CHECK(job.takeNotices() == QStringList{"Notice"});

    std::atomic<size_t> sum = 0;
    const IndexedWork add = [&](size_t index, const std::stop_token&) {
        sum += index;
        return Status();
    };
    CHECK(parallelFor(5, processorCount(), job.stopToken(), add) && sum == 10);
    job.cancel();
    CHECK(failedWith(sleepFor(std::chrono::seconds(60), job.stopToken()), ErrorCode::Cancelled));
}

/// A user's own source, which overrides every virtual function of 1.0.
class Letters : public ByteSource {
public:
    Letters() : ByteSource({.address = "letters", .size = 3}) {}

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token&) const override {
        TS_TRY(checkRange(offset, length));
        return sink(bytesOf("abc").subspan(offset, length));
    }

    Status read(uint64_t offset, std::span<uint8_t> into, const std::stop_token& stop) const override {
        return ByteSource::read(offset, into, stop);
    }

    Status verifyUnchanged(const std::stop_token&) const override { return {}; }

    bool ignoresRanges() const override { return false; }
};

void sourcesAreRead() {
    const SourcePtr letters = std::make_shared<Letters>();
    const SourcePtr joined = joinedSource({letters, memorySource("def")});
    Job job;
    CHECK(must(sha256Of(*letters, job)) == sha256OfAbc && !letters->readBytes(2, 2, {}));
    CHECK(joined->size() == 6 && must(joined->readBytes(2, 2, {})) == "cd");
    CHECK(joined->verifyUnchanged({}) && !joined->ignoresRanges());

    const SourceInfo given{"address", "pinned", "name", "origin", "commit", 1, "id", "sha", true, false, true, true};
    const SourceInfo info = memorySource("x", given)->info();
    CHECK(info.address == "address" && info.pinnedAddress == "pinned" && info.fileName == "name");
    CHECK(info.origin == "origin" && info.commit == "commit" && given.identity == "id" && info.sha256 == "sha");
    CHECK(given.size == 1 && given.remote && !given.versioned && given.sizeKnown && given.offline);
}

void checkpointsAreBuiltByHand() {
    const Tensor experts{
        "blk.0.ffn_up_exps.weight", {32, 2, 4}, typeNamed("Q8_0"), 8, 0, 64, 256, 272, 272, 1, Integrity::Whole};
    const Tensor unknown{.name = "odd", .dims = {8}, .typeId = 999, .elements = 8, .extent = 32};
    CHECK(experts.typeName() == "Q8_0" && experts.bitsPerWeight() == 8.5 && experts.bytes == 272U);
    CHECK(experts.rowWidth() == 32 && experts.matrixCount() == 4 && experts.expertCount() == 4);
    CHECK(unknown.typeName() == "?" && unknown.typeLabel().contains("999") && !unknown.hasSameType(experts));

    const Checkpoint model{.format = Format::Gguf,
                           .address = "m.gguf",
                           .pinnedAddress = "m.gguf",
                           .fallbackName = "m",
                           .shards = {Shard{1, "m.gguf", memorySource("", {.fileName = "m.gguf"}), 1000, 32, false}},
                           .shardCount = 1,
                           .metadata = {{"general.architecture", Value::ofString("llama")}},
                           .tensors = {experts, unknown},
                           .problems = {Problem{Severity::Warning, "Odd.", 1, 2}},
                           .complete = true,
                           .isMap = false,
                           .unpadded = {"m.gguf"}};
    CHECK(model.name() == "m" && model.architecture() == "llama" && formatName(model.format) == "gguf");
    CHECK(!model.isRemote() && model.origin().fileName == "m.gguf" && model.fileOffset(experts) == 1064);
    CHECK(model.allTensors() == TensorIndices{0, 1} && TensorLookup(model).find("odd") == TensorIndex(1));
    CHECK(model.paddingProblem().message.contains("m.gguf"));

    const Problem& problem = model.problems.front();
    CHECK(problem.tensor == 1U && problem.expert == 2U);
    CHECK(severityName(problem.severity) == "warning" && !severityTitle(problem.severity).isEmpty());

    Totals totals{1, 256, 272};
    totals.add(experts);
    CHECK(totals.tensors == 2 && totals.parameters == 512 && totals.bytes == 544 && totals.bitsPerWeight() == 8.5);
    CHECK(totalsOf(model).parameters == 264 && totalsOf(model, TensorIndices{1}).parameters == 8);
    const TypeTotals smallest = totalsByType(model).front();
    CHECK(smallest.type == experts.type && smallest.bytes == 272);
}

} // namespace

void useCore() {
    errorsArePassedOn();
    everyErrorCodeIsItsOwn();
    textIsConverted();
    numbersFollowTheLanguage();
    jsonIsRead();
    jsonIsWritten();
    valuesAreBuiltAndRead();
    patternsAreSearched();
    bytesAreHashed();
    jobsReportAndStop();
    sourcesAreRead();
    checkpointsAreBuiltByHand();
}
