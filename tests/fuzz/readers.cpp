#include "fuzz/readers.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/picture.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/transfer/planning.h>

namespace tensorscope::test {
namespace {

void require(bool invariant) {
    if (!invariant)
        std::abort();
}

void useWeights(const CheckpointPtr& model) {
    Job job;
    const auto statistics = scanTensors(*model, model->allTensors(), {.threads = 1}, job);
    require(statistics.has_value());
    valueProblems(*model, *statistics);
    for (TensorIndex i = 0; i < std::min<size_t>(model->tensors.size(), 4); ++i) {
        if (!readBlock({model, i}, model->tensors[i].elements / 2, {}))
            continue;
        if (const auto picture = readPicture({model, i}, nullptr, MatrixRegion::whole(model->tensors[i], 1), 4, 1, {}))
            require(picture->pixels.size() <= 4);
    }
    for (const OutputFormat format : {OutputFormat::Gguf, OutputFormat::Npy, OutputFormat::Safetensors}) {
        const Result<TransferPlan> plan =
            planSubset(*model, {.experts = NumberSet::of({0}), .format = format, .output = "out"});
        for (const Chunk& chunk : plan ? chunksOf(*plan) : std::vector<Chunk>())
            require(chunk.range().offset + chunk.range().length <= chunk.source().size());
    }
}

/// Each text that we write for a model leads back to its tensors.
void readOwnOutput(const CheckpointPtr& model) {
    if (const auto map = writeTensorMap(*model); map && !model->isMap) {
        const auto reread = openModel(memorySource(QByteArray::fromStdString(*map)));
        require(reread && (*reread)->tensors.size() == model->tensors.size());
    }
    if (model->tensors.empty())
        return;
    const std::string printed = printable(regexFor(*model, model->allTensors())).toStdString();
    require(select(*model, {.patterns = {printed}}) == model->allTensors());
    if (const auto recipe = exportRecipe(*model, RecipeFormat::LlamaQuantize))
        require(parseRecipe(recipe->text.toStdString()).has_value());
}

/// A model that is its own donor gives copies that lie within their files.
void planWith(const CheckpointPtr& model) {
    const auto hybrid = planHybrid(*model, {model}, {.takes = {{"donor", "."}}, .addMissing = true, .output = "out"});
    for (const OutputFile& file : hybrid ? hybrid->transfer.files : std::vector<OutputFile>())
        for (const RangeCopy& copy : file.copies)
            require(copy.outputOffset + copy.outputBytes <= file.size);
}

bool readModel(const QByteArray& input) {
    const Result<CheckpointPtr> opened = openModel(memorySource(input));
    if (!opened)
        return false;
    const Checkpoint& model = **opened;
    require(Json::parse(JsonWriter().metadata(model.metadata).text()).has_value());
    for (const MetadataEntry& entry : model.metadata)
        require(!entry.value.preview().contains('\x1b'));
    require(gridOf(model).bytes == totalsOf(model).bytes);
    readOwnOutput(*opened);
    planWith(*opened);
    useWeights(*opened);
    return true;
}

bool readManifest(const QByteArray& input) {
    const Result<Json> json = Json::parse(viewOf(input));
    if (!json)
        return false;
    const Catalog catalog =
        catalogOfManifest(*json, {.kind = Location::Kind::Url, .url = QUrl("http://127.0.0.1/packs/manifest.json")},
                          QUrl("https://huggingface.co"));
    for (const CatalogEntry& entry : catalog.entries)
        require(entry.location.kind != Location::Kind::Path);
    return catalog.choose(catalog.entries.empty() ? QString() : catalog.entries.front().label).has_value();
}

bool readRecipe(const QByteArray& input) {
    static const CheckpointPtr model = *openModel(memorySource(seedsFor("gguf").front()));
    const auto applied = parseRecipe(viewOf(input)).and_then([](const std::vector<RecipeRule>& rules) {
        return applyRecipe(*model, rules);
    });
    require(!applied || applied->preview->tensors.size() == model->tensors.size());
    return applied.has_value();
}

bool readPlan(const QByteArray& input) {
    const Result<Request> request = Json::parse(viewOf(input)).and_then(decodeRequest);
    if (request)
        require(Json::parse(encodeRequest(*request)).and_then(decodeRequest).has_value());
    return request.has_value();
}

/// The first line is a name, and each other a pattern. A set must find what the patterns find alone.
bool readPatterns(const QByteArray& input) {
    QByteArrayList lines = input.split('\n');
    const QByteArray name = lines.takeFirst();
    RegexSet set;
    std::vector<size_t> expected;
    size_t position = 0;
    for (const QByteArray& pattern : lines) {
        const Result<bool> matches =
            Regex::compile(viewOf(pattern)).and_then([&](const Regex& regex) { return regex.search(viewOf(name)); });
        if (!matches)
            continue;
        require(set.add(viewOf(pattern)).has_value());
        if (*matches)
            expected.push_back(position);
        ++position;
    }
    const Result<std::vector<size_t>> found = set.matching(viewOf(name));
    require(!found || *found == expected);
    return position > 0;
}

bool readLink(const QByteArray& input) {
    const QUrl endpoint("https://hub.example/mirror");
    const Result<Location> location = Location::parse(QString::fromUtf8(input), endpoint);
    if (!location)
        return false;
    // Whatever was pasted, a request with the token goes to the endpoint.
    if (location->kind == Location::Kind::Hub)
        require(sameOrigin(location->sibling("other.gguf").fileUrl(), endpoint));
    if (location->kind == Location::Kind::Url)
        require(QUrl(location->address()).userInfo().isEmpty());
    return !catalogOf(*location, {{location->fileName(), 1}}).title().contains(QChar(0xFFFF));
}

bool readGlyphs(const QByteArray& input) {
    const Result<FontPtr> font =
        openModel(memorySource(input)).and_then([](const CheckpointPtr& model) { return FontFile::open(model); });
    for (size_t i = 0; font && i < std::min<size_t>((*font)->entries().size(), 4); ++i) {
        const auto glyphs = (*font)->read({&i, 1});
        require(glyphs.has_value());
        require(glyphSvg(glyphs->front(), (*font)->ascender(), (*font)->descender()).count('<') == 5);
        if (const auto rendered = renderOutline(glyphs->front(), (*font)->unitsPerEm(), 16))
            require(rendered->coverage.size() == size_t(rendered->width) * rendered->height);
    }
    return font.has_value();
}

} // namespace

const std::map<QByteArray, Reader>& readers() {
    static const std::map<QByteArray, Reader> all = {
        {"gguf", readModel},        {"safetensors", readModel}, {"pack", readModel}, {"map", readModel},
        {"manifest", readManifest}, {"recipe", readRecipe},     {"link", readLink},  {"glyph", readGlyphs},
        {"plan", readPlan},         {"patterns", readPatterns}};
    return all;
}

} // namespace tensorscope::test
