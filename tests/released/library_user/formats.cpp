#include "checks.h"

#include <tensorscope/formats/catalog.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/formats/gguf_parser.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/formats/local_models.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/sample_model.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/formats/tensor_reader.h>

using namespace tensorscope;

namespace {

static_assert(parallelOpens > 0 && modelsAtOnce > 0 && signatureBytes >= 4);
static_assert(defaultAlignment == 32 && longestGgufName == 63 && mostGgufDimensions == 4);

void namesAreTakenApart() {
    const NumberedName name = NumberedName::parse("m-00002-of-00003.gguf").value();
    CHECK(name.scheme == NumberedName::Scheme::Shards && name.number == 2 && name.count == 3 && name.width == 5);
    CHECK(name.before == "m-" && name.after == "-of-00003.gguf" && !name.upperCase);
    CHECK(name.nameOf(3) == shardFileName("m", 3, 3));
    CHECK(NumberedName::parse("m.gguf.part1of2").value().scheme == NumberedName::Scheme::Parts);
    CHECK(NumberedName::parse("m.gguf-split-a").value().scheme == NumberedName::Scheme::Letters);
    CHECK(modelStem("folder/m-00002-of-00003.gguf") == "m" && quantLabel("m-UD-Q2_K_XL.gguf") == "UD-Q2_K_XL");
}

void setsOfFilesAreFound(const Storage& storage) {
    const Json index = must(Json::parse(R"({"weight_map": {"w": "a.safetensors"}})"));
    CHECK(must(shardLocations(Location::ofPath("m-00002-of-00003.gguf"))).size() == 3);
    CHECK(must(indexedLocations(index, Location::ofPath("index.json"))).front().fileName() == "a.safetensors");

    const Location file = must(storage.locate("hf://specimens/tiny/tiny-F16.gguf"));
    const FileParts parts = must(openParts(storage, file, {}));
    CHECK(parts.sources.size() == 1 && parts.missing.isEmpty());
    CHECK(isCommit(pinnedLike(file, *parts.sources.front()).revision));
}

void filesAreGroupedIntoCatalogs() {
    const Catalog catalog = catalogOf(Location::ofPath("/shelf"), {{"m-F16.gguf", 20}, {"mmproj-m.gguf", 5}});
    CHECK(catalog.title() == "shelf" && catalog.location.path == "/shelf" && !catalog.isManifest);
    CHECK(catalog.modelAddresses() == QStringList{"/shelf/m-F16.gguf"} && catalog.warnings.isEmpty());
    const CatalogEntry entry = must(catalog.choose("F16"));
    CHECK(entry.label == "F16" && entry.kind == EntryKind::Model && entry.bytes == 20 && entry.files.size() == 1);
    CHECK(entryKindName(catalog.entries.back().kind) == "projector" && !entryKindTitle(EntryKind::Imatrix).isEmpty());
}

void manifestsAreRead(const Storage& storage) {
    const Json manifest = must(
        Json::parse(R"({"models": [{"id": "m", "label": "M", "url": "m.tpack", "precision": "p", "params": 9}]})"));
    const Catalog catalog =
        catalogOfManifest(manifest, Location::ofPath("manifest.json"), storage.environment().endpoint);
    const CatalogEntry entry = must(catalog.choose("m"));
    CHECK(catalog.isManifest && entry.location.fileName() == "m.tpack" && !entry.cached);
    CHECK(entry.description == "M" && entry.precision == "p" && entry.parameters == "9");
}

void modelsAreOpened(const Storage& storage) {
    const Target target = must(findTarget(storage, "specimens/tiny"));
    CHECK(target.catalog.value().entries.size() == 2 && failedWith(target.entry, ErrorCode::Ambiguous));

    const CheckpointPtr remote = must(openModel(storage, "specimens/tiny:Q8_0"));
    CHECK(remote->name() == "Tiny" && remote->isRemote() && remote->tensors.size() == 7 && remote->problems.empty());
    const CheckpointPtr local = must(openModel(storage, Location::ofPath("f16.gguf"), {}));
    CHECK(local->tensors.front().typeName() == "F16" && local->shards.front().dataStart == 768);
    CHECK(must(openModel(local->shards.front().source))->tensors.size() == 7);
    CHECK(must(openModels(storage, {"./f16.gguf", "./m.tpack"})).back()->format == Format::Pack);
}

void theSampleIsFoundOnDisk(const Storage& storage) {
    const QString path = must(writeSampleModels("samples"));
    CHECK(must(openModel(storage, path))->problems.empty());
    const ModelStore store = modelStores({"samples"}).back();
    CHECK(store.owner == "samples" && store.folder == "samples" && store.layout == ModelStore::Layout::Folder);
    const std::vector<LocalModel> models = scanStore({"Mine", "samples", ModelStore::Layout::Folder}, {});
    const LocalModel& model = models.at(1);
    CHECK(model.kind == EntryKind::Model && model.files == 1 && model.bytes > 0 && model.path.contains(model.name));
}

void headersAreWrittenAndParsed() {
    const Metadata metadata = {{"general.alignment", Value::ofNumber(ValueType::UInt32, uint32_t(64))}};
    const Tensor tensor{.name = "w", .dims = {2}, .type = typeNamed("F32"), .typeId = 0, .elements = 2, .extent = 8};
    std::vector tensors = {tensor, tensor};
    tensors.back().name.front() = 'x';
    const GgufLayout layout = layOutGguf(metadata, tensors);
    CHECK(alignmentOf(metadata) == 64 && tensorEntryBytes(tensor) == 33 && tensors.back().offset == 64);
    CHECK(layout.header.size() == 123 && layout.dataStart == 128 && layout.fileSize == 256);
    CHECK(must(identify(viewOf(layout.header))) == Signature::Gguf && must(identify("{}")) == Signature::Json);

    GgufParser parser(layout.fileSize);
    const GgufParser::Need need = must(parser.feed(viewOf(layout.header).substr(0, 30)));
    CHECK(need.least > 30 && need.likely >= need.least);
    CHECK(must(parser.feed(viewOf(layout.header))).least == 0);
    const GgufHeader header = must(parser.finish(layout.header));
    CHECK(header.version == 3 && !header.bigEndian && header.size == 123 && header.damage.isEmpty());
    CHECK(header.metadata.size() == 1 && header.tensors.back().name == "x");
}

void mapsAreWrittenAndRead(const Storage& storage) {
    const CheckpointPtr model = must(openModel(storage, "specimens/tiny:Q8_0"));
    const Json json = must(Json::parse(must(writeTensorMap(*model))));
    CHECK(looksLikeTensorMap(json) && unrecognizedJson(Json()).value().code == ErrorCode::NotAModel);
    const CheckpointPtr map = std::make_shared<const Checkpoint>(must(readTensorMap(json)));
    CHECK(map->isMap && map->tensors.size() == 7 && !checkReadable(*map, map->tensors.front()));
    const CheckpointPtr readable = must(withWeights(storage, map));
    CHECK(checkReadable(*readable, readable->tensors.front()));

    JsonWriter writer;
    writeTensorFields(writer.beginObject(), *model, model->tensors.front());
    CHECK(must(Json::parse(writer.endObject().text()))["abs_off"].toUnsigned() == 768U);
}

void valuesAreRead(const Storage& storage) {
    // The embedding's values go up in steps of 1/64.
    const CheckpointPtr model = must(openModel(storage, "./f16.gguf"));
    const FloatArray all = must(readFloats(*model, 0));
    CHECK(all.size() == 96 && all[1] - all[0] == 1.0F / 64);

    const TensorReader reader = must(TensorReader::open(*model, 0));
    std::array<float, 2> two{};
    CHECK(reader.read(5, two) && two[0] == all[5] && two[1] == all[6]);
    size_t streamed = 0;
    const ValueSink count = [&](std::span<const float> values) { streamed += values.size(); };
    CHECK(reader.stream(5, 40, count) && streamed == 40);
    const ByteRange range = reader.storedRange(5, 2);
    CHECK(range.offset == 10 && range.length == 4);

    const TensorDecoder decoder = must(TensorDecoder::of(*model, model->tensors.front()));
    const std::array<uint8_t, 2> minusTwo = {0x00, 0xC0};
    float value = 0;
    CHECK(decoder.unit().bytes == 2 && decoder.validate(minusTwo) && decoder.decode(minusTwo, &value) && value == -2);
}

void tritsAreRead(const Storage& storage) {
    const Trits trits = must(readTrits(*must(openModel(storage, "./m.tpack")), 0));
    CHECK(trits.scale == 0.5F && trits.values.size() == 10 && trits.values.front() == -1 && trits.values.back() == 1);
}

void bytesAreRegrouped() {
    std::vector<std::string> pieces;
    Rechunker rechunker(2, [&](std::span<const uint8_t> piece) {
        pieces.emplace_back(textOf(piece));
        return Status();
    });
    CHECK(rechunker.add(bytesOf("a")) && rechunker.add(bytesOf("bc")) && rechunker.finish());
    CHECK(pieces == std::vector<std::string>{"ab", "c"});
}

} // namespace

void useFormats() {
    const Storage storage(Environment::fromSystem());
    namesAreTakenApart();
    setsOfFilesAreFound(storage);
    filesAreGroupedIntoCatalogs();
    manifestsAreRead(storage);
    modelsAreOpened(storage);
    theSampleIsFoundOnDisk(storage);
    headersAreWrittenAndParsed();
    mapsAreWrittenAndRead(storage);
    valuesAreRead(storage);
    tritsAreRead(storage);
    bytesAreRegrouped();
}
