#include "fuzz/readers.h"

#include "support/gguf_builder.h"

#include <tensorscope/analysis/expert_activity.h>
#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/model_card.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/picture.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/token_search.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/font/font_decoder.h>
#include <tensorscope/font/shaper.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/model/chat_template.h>
#include <tensorscope/planning/memory/fit.h>
#include <tensorscope/transfer/planning.h>

namespace tensorscope::test {
namespace {

void require(bool invariant) {
    if (!invariant)
        std::abort();
}

/// Only so many tensors or glyphs are looked at closely, which keeps each run short.
constexpr size_t mostInspected = 4;

/// A scan reports what it cannot read, and never fails as a whole.
void scanWeights(const Checkpoint& model) {
    Job job;
    const auto statistics = scanTensors(model, model.allTensors(), {.threads = 1}, job);
    require(statistics.has_value());
    valueProblems(model, *statistics);
}

/// A picture has no more pixels than were asked for.
void drawTensors(const CheckpointPtr& model) {
    constexpr uint64_t width = 4;
    constexpr uint64_t height = 1;
    // The second, which most tensors lack.
    constexpr uint64_t matrix = 1;
    for (TensorIndex i = 0; i < std::min(model->tensors.size(), mostInspected); ++i) {
        const Excerpt excerpt{.checkpoint = model, .tensor = i};
        const Tensor& tensor = excerpt.description();
        std::ignore = sampleTensor(model, i, matrix, {}, /*rows=*/height);
        if (!readBlock(excerpt, tensor.elements / 2, {}))
            continue;
        if (const auto picture = readPicture(excerpt, nullptr, MatrixRegion::whole(tensor, matrix), width, height, {}))
            require(picture->pixels.size() <= width * height);
    }
}

/// The plan of a subset reads nothing past the end of its source.
void planSubsets(const Checkpoint& model) {
    for (const OutputFormat format : {OutputFormat::Gguf, OutputFormat::Npy, OutputFormat::Safetensors}) {
        const Result<TransferPlan> plan =
            planSubset(model, {.experts = NumberSet::of({0}), .format = format, .output = "out"});
        if (!plan)
            continue;
        for (const Chunk& chunk : chunksOf(*plan))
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
void planOwnHybrid(const CheckpointPtr& model) {
    const auto hybrid = planHybrid(*model, {model}, {.takes = {{"donor", "."}}, .addMissing = true, .output = "out"});
    if (!hybrid)
        return;
    for (const OutputFile& file : hybrid->transfer.files)
        for (const RangeCopy& copy : file.copies)
            require(copy.outputOffset + copy.outputBytes <= file.size);
}

/// Every token can be shown, and found by what is shown.
void readTokenizer(const Checkpoint& model) {
    structuralProblems(model);
    const TokenIndex index(std::make_shared<Vocabulary>(model.metadata));
    for (TokenId id = 0; id < std::min(index.vocabulary().size(), mostInspected); ++id) {
        require(!index.vocabulary().quoted(id).contains('\x1b'));
        require(std::ranges::count(index.search(index.vocabulary().text(id)), id) == 1);
    }
}

/// The spans follow each other within the text, and so does the fault.
bool readChatTemplate(const QByteArray& input) {
    const QString source = QString::fromUtf8(input);
    const TemplateSyntax syntax = readTemplate(source);
    qsizetype position = 0;
    for (const TemplateSpan& span : syntax.spans) {
        require(span.start >= position && span.length > 0 && span.end() <= source.size());
        position = span.end();
    }
    require(!syntax.fault || syntax.fault->position < source.size());
    return !syntax.fault;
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
    require(flowGridOf(model).bytes == totalsOf(model).bytes);
    require(!modelCardMarkdown(model, "title", {}).contains('\x1b'));
    readTokenizer(model);
    readOwnOutput(*opened);
    planOwnHybrid(*opened);
    scanWeights(model);
    drawTensors(*opened);
    planSubsets(model);
    return true;
}

/// Damage marks an entry, and is no failure.
bool readImatrix(const QByteArray& input) {
    const Result<ImatrixPtr> imatrix = openModel(memorySource(input)).and_then(Imatrix::of);
    if (!imatrix)
        return false;
    Job job;
    const Result<Importance> importance = readImportance(*imatrix, Importance::Depth::Values, job);
    require(importance.has_value());
    importanceProblems(*importance);
    const ExpertActivity activity = expertActivityOf(*importance);
    require(activity.idleExperts() <= activity.expertsInAll());
    require(importanceTable(*importance).rows.size() == (*imatrix)->entries.size());
    return readModel(input);
}

bool readManifest(const QByteArray& input) {
    const Result<Json> json = Json::parse(viewOf(input));
    if (!json)
        return false;
    const Location remote{.kind = Location::Kind::Url, .url = QUrl("http://127.0.0.1/packs/manifest.json")};
    const Catalog catalog = catalogOfManifest(*json, remote, QUrl("https://huggingface.co"));
    // A remote manifest may not lead to a local file.
    for (const CatalogEntry& entry : catalog.entries)
        require(entry.location.kind != Location::Kind::Path);
    const QString tag = catalog.entries.empty() ? QString() : catalog.entries.front().label;
    return catalog.choose(tag).has_value();
}

bool readRecipeText(const QByteArray& input) {
    static const CheckpointPtr model = *openModel(memorySource(seedsFor("gguf").front()));
    const Result<Recipe> recipe = readRecipe(viewOf(input));
    if (!recipe)
        return false;
    const Result<AppliedRecipe> applied = previewRecipe(*model, *recipe);
    if (!applied)
        return false;
    require(applied->preview->tensors.size() == model->tensors.size());
    return true;
}

/// A plan that was read can be saved and read again.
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
    // These take the name apart, and must not crash on any.
    catalogOf(*location, {{.path = location->fileName(), .size = 1}}).title();
    return true;
}

void drawGlyph(const FontFile& font, size_t index) {
    // Any more would be markup from the file.
    constexpr int tagsInAnSvg = 5;
    constexpr int pixelSize = 16;
    // Damage marks a glyph, and is no failure.
    const auto glyphs = font.read(std::array{index});
    require(glyphs.has_value());
    const Glyph& glyph = glyphs->front();
    require(glyphSvg(glyph, font.ascender(), font.descender()).count('<') == tagsInAnSvg);
    if (const auto rendered = renderOutline(glyph, font.unitsPerEm(), pixelSize))
        require(rendered->coverage.size() == size_t(rendered->width) * rendered->height);
}

/// Damage is a problem, and no failure. Returns how many tables had any.
size_t setText(const FontPtr& font) {
    const Result<ShaperPtr> shaper = Shaper::open(font);
    require(shaper.has_value());
    require((*shaper)->shape("ABA ب́", {.features = {"salt"}, .splitsRuns = true}).has_value());
    Job job;
    std::ignore = decodeFont(font, job);
    return (*shaper)->problems().size();
}

bool readGlyphs(const QByteArray& input) {
    const Result<CheckpointPtr> model = openModel(memorySource(input));
    if (!model)
        return false;
    const Result<FontPtr> font = FontFile::open(*model);
    if (!font)
        return false;
    for (size_t i = 0; i < std::min((*font)->entries().size(), mostInspected); ++i)
        drawGlyph(**font, i);
    setText(*font);
    return true;
}

/// The input is a font's layout table, whose checksum would stop nearly every change before HarfBuzz saw it.
bool readLayoutTable(const QByteArray& input) {
    const FontPtr font = FontFile::open(openModel(memorySource(fontWithLayoutTable(input))).value()).value();
    // It cannot be both a GSUB and a GPOS.
    return setText(font) < 2;
}

/// The first line is a llama.cpp command, and the rest a model. A chosen placement overfills no card.
bool readLaunchAndModel(const QByteArray& input) {
    const qsizetype lineEnd = input.indexOf('\n');
    const Machine machine{.cards = {1200 * mebibyte, 2 * gibibyte}, .ram = 4 * gibibyte};
    const Result<Launch> launch = readPastedLaunch(QString::fromUtf8(input.left(lineEnd)), machine);
    const Result<MemoryModelPtr> model =
        openModel(memorySource(input.mid(lineEnd + 1))).and_then([](CheckpointPtr read) {
            return MemoryModel::of(std::move(read));
        });
    if (!launch || !model || !predictFit({.model = *model}, *launch, machine))
        return false;
    const Result<Fit> chosen = chooseFit({.model = *model}, *launch, machine);
    require(chosen && chosen->shortfall() == chosen->pools.back().shortfall());
    require(readLaunch(argumentsOf(chosen->launch), machine).has_value());
    return true;
}

} // namespace

const std::map<QByteArray, Reader>& readers() {
    static const std::map<QByteArray, Reader> all = {
        {"gguf", readModel},      {"safetensors", readModel},    {"pack", readModel},
        {"map", readModel},       {"manifest", readManifest},    {"recipe", readRecipeText},
        {"link", readLink},       {"glyph", readGlyphs},         {"layout", readLayoutTable},
        {"plan", readPlan},       {"patterns", readPatterns},    {"launch", readLaunchAndModel},
        {"imatrix", readImatrix}, {"template", readChatTemplate}};
    return all;
}

} // namespace tensorscope::test
