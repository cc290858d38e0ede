#include "checks.h"

#include <tensorscope/formats/open_model.h>
#include <tensorscope/transfer/chunk_copier.h>
#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/journal.h>
#include <tensorscope/transfer/planning.h>
#include <tensorscope/transfer/requests.h>
#include <tensorscope/transfer/transfer.h>
#include <tensorscope/transfer/transfer_plan.h>

using namespace tensorscope;

namespace {

bool exists(const QString& path) {
    return platform::factsOf(path).has_value();
}

void requestsAreSavedAndShown() {
    const Request request = GetRequest{"m.gguf", {{"_exps"}}, NumberSet::of({1}), OutputFormat::Npy, true, "out"};
    const auto decoded = std::get<GetRequest>(must(decodeRequest(must(Json::parse(encodeRequest(request))))));
    CHECK(decoded.source == "m.gguf" && decoded.selection.patterns.front() == "_exps" && decoded.experts.contains(1));
    CHECK(decoded.format == OutputFormat::Npy && decoded.keepTrits && outputOf(request) == "out");
    CHECK(outputFormatName(OutputFormat::Raw) == "raw" &&
          outputFormatNamed("safetensors") == OutputFormat::Safetensors);
    CHECK(selectionArguments(decoded.selection) == QStringList{"--match", "_exps"});
    CHECK(commandOf(FetchRequest{"owner/repo", "out", 0}) == commandLine({"fetch", "owner/repo", "-o", "out"}));
}

void aPlanOfTheReleaseIsLoaded() {
    const auto request = std::get<HybridRequest>(must(loadRequest("1.0/plans/splice.json")));
    CHECK(request.base == "specimens/tiny:F16" && request.addMissing && request.splitBytes == 2000);
    CHECK(request.takes.front().source == "specimens/tiny:Q8_0" && request.takes.front().pattern == "_exps");
}

void subsetsAreWritten(const Storage& storage) {
    const CheckpointPtr model = must(openModel(storage, "specimens/tiny:Q8_0"));
    const GetRequest request{.source = model->address, .selection = {.patterns = {"_exps"}}, .output = "subset.gguf"};
    const TransferPlan plan = must(planSubset(*model, request));
    CHECK(plan.output == "subset.gguf" && plan.tensors.tensors == 2 && plan.downloadBytes() == 816);
    CHECK(plan.describeCost().contains("816") && !plan.notes.isEmpty() && plan.sources.size() == 1);

    Job job;
    CHECK(runTransfer(plan, TransferOptions{2, 1'000'000, Existing::Refuse}, job));
    CHECK(must(openLocalFile("subset.gguf"))->size() == plan.fileBytes());
    CHECK(failedWith(runTransfer(plan, {}, job), ErrorCode::Exists));
    CHECK(runTransfer(plan, {.existing = Existing::Replace}, job));
}

void hybridsAreWritten(const Storage& storage) {
    const CheckpointPtr base = must(openModel(storage, "./f16.gguf"));
    const CheckpointPtr donor = must(openModel(storage, "specimens/tiny:Q8_0"));
    const HybridRequest request{base->address, {Take{donor->address, "_exps"}}, false, 0, "hybrid.gguf"};
    const HybridPlan plan = must(planHybrid(*base, {donor}, request));
    CHECK(plan.takeOf == std::vector{-1, -1, -1, 0, -1, -1, 0} && totalsOf(*plan.preview).bytes == 1520);

    std::vector<Problem> problems;
    CHECK(must(planRequest(storage, request, problems, {})).fingerprint() == plan.transfer.fingerprint());
    Job job;
    CHECK(must(runRequest(storage, request, {}, job)) == QStringList{"hybrid.gguf"});
    CHECK(must(openModel(storage, "./hybrid.gguf"))->tensors[3].typeName() == "Q8_0");
}

void metadataIsEdited(const Storage& storage) {
    const CheckpointPtr model = must(openModel(storage, "./f16.gguf"));
    const EditRequest request{
        model->address, {MetadataEdit{"n:u32", "5"}, {"general.name", std::nullopt}}, "edited.gguf"};
    const Metadata edited = must(editedMetadata(model->metadata, request.edits));
    CHECK(findUnsigned(edited, "n") == 5U && !findValue(edited, "general.name"));
    Job job;
    CHECK(runTransfer(must(planEdit(*model, request)), {}, job));
    CHECK(findUnsigned(must(openModel(storage, "./edited.gguf"))->metadata, "n") == 5U);
}

void modelsAreFetched(const Storage& storage) {
    const FetchRequest request{.source = "specimens/tiny:F16", .output = "fetched", .sizeHint = 3008};
    Job job;
    CHECK(must(fetchModel(storage, request, {.workers = 1}, job)) == QStringList{"fetched/tiny-F16.gguf"});
    CHECK(discardRequest(request));
    CHECK(must(readWholeFile("fetched/tiny-F16.gguf")) == must(readWholeFile("f16.gguf")));
}

TransferPlan planByHand(const QString& output) {
    const SourcePtr source = memorySource("abcdef");
    const RangeCopy copy{source, 2, 3, 4, 3, nullptr};
    return {output, {OutputFile{output, "HEAD", 7, {copy}, {}}}, {source}, {}, {}};
}

void plansAreBuiltByHand(const Storage& storage) {
    TransferPlan plan = planByHand("by-hand");
    plan.addSourcesOf(*must(openModel(storage, "./f16.gguf")));
    Job job;
    CHECK(plan.sources.size() == 2 && runTransfer(plan, {}, job) && must(readWholeFile("by-hand")) == "HEADcde");
}

void chunksAreCopiedOneByOne() {
    const TransferPlan plan = planByHand("chunked");
    const Chunk chunk = chunksOf(plan).front();
    const Chunk::Segment& segment = chunk.segments.front();
    CHECK(chunk.range().offset == 2 && chunk.range().length == 3 && chunk.source().size() == 6);
    CHECK(segment.file == 0 && segment.copy.outputOffset == 4);

    CHECK(partialPath("chunked") == "chunked.tensorscope-part");
    CHECK(writeWholeFile(partialPath("chunked"), ".......", Existing::Refuse));
    SpeedLimit noLimit(0);
    Job job;
    CHECK(noLimit.spend(1, {}) && copyChunk(plan, chunk, noLimit, job, {}));
    CHECK(must(readWholeFile(partialPath("chunked"))) == "....cde");
}

void bytesAreConverted() {
    const Conversion swap{Conversion::Kind::SwapBytes, typeNamed("F16"), std::nullopt, 2, 2};
    std::vector<uint8_t> output;
    CHECK(swap.apply(bytesOf("abcd"), output) && textOf(output) == "badc");
}

void journalsRememberChunks() {
    {
        Journal journal = must(Journal::open("journalled"));
        CHECK(journal.restart("plan", {"journalled"}) && journal.record(3) && journal.flush() && journal.seal());
        CHECK(failedWith(discardTransfer("journalled"), ErrorCode::Busy));
    }
    Journal journal = must(Journal::open("journalled"));
    CHECK(journal.fingerprint() == "plan" && journal.files() == QStringList{"journalled"});
    CHECK(journal.finishedChunks() == std::vector<uint64_t>{3} && journal.isSealed());
    CHECK(exists(Journal::pathFor("journalled")));
    journal.remove();
    CHECK(!exists(Journal::pathFor("journalled")));
}

void aJournalOfTheReleaseIsRead() {
    const Journal journal = must(Journal::open("1.0/journals/get/subset.gguf"));
    CHECK(journal.finishedChunks() == std::vector<uint64_t>{0, 1, 2} && !journal.isSealed());
}

} // namespace

void useTransfer() {
    const Storage storage;
    requestsAreSavedAndShown();
    aPlanOfTheReleaseIsLoaded();
    subsetsAreWritten(storage);
    hybridsAreWritten(storage);
    metadataIsEdited(storage);
    modelsAreFetched(storage);
    plansAreBuiltByHand(storage);
    chunksAreCopiedOneByOne();
    bytesAreConverted();
    journalsRememberChunks();
    aJournalOfTheReleaseIsRead();
}
