#include "checks.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/analysis/excerpt.h>
#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/picture.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/scan.h>
#include <tensorscope/analysis/selection.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/analysis/tensor_place.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/formats/open_model.h>

using namespace tensorscope;

namespace {

static_assert(sampleBytes > 0 && comparisonSampleValues > 0);

// The tensors are token_embd, then attn_norm, attn_q and ffn_up_exps of each of two layers.
constexpr TensorIndex firstExperts = 3;
constexpr TensorIndex secondExperts = 6;

TensorIndices expertTensors() {
    return {firstExperts, secondExperts};
}

TensorIndices matchedBy(const Checkpoint& model, const std::string& pattern) {
    return must(select(model, Selection{.patterns = {pattern}}));
}

void namesArePlaced() {
    const TensorPlace place = placeOf("blk.12.attn_q.weight");
    CHECK(place.stack == "blk" && place.layer == 12U && place.role == "attn_q" && !place.expert);
    CHECK(place.before == "blk." && place.after == ".attn_q.weight");
    CHECK(placeOf("model.layers.0.mlp.experts.5.up_proj.weight").expert == 5U);
    CHECK(groupOf("attn_q") == RoleGroup::Attention && groupOf("ffn_up") == RoleGroup::FeedForward);
    CHECK(groupOf("ffn_up_exps") == RoleGroup::Experts && groupOf("attn_norm") == RoleGroup::Norms);
    CHECK(!groupTitle(RoleGroup::Other).isEmpty());
}

void numbersFormSets() {
    const NumberSet numbers = must(NumberSet::parse("3-5,0"));
    CHECK(!numbers.empty() && numbers.contains(4) && !numbers.contains(2) && numbers.largest() == 5);
    CHECK(numbers.toString() == "0,3-5" && numbers.ranges() == NumberSet::of({0, 3, 4, 5}).ranges());
    const Regex pattern = must(Regex::compile('^' + numberPattern(numbers) + '$'));
    CHECK(must(pattern.search("4")) && !must(pattern.search("2")));
}

void tensorsAreSelected(const Checkpoint& model) {
    const Selection selection{{"^blk"}, {"absent"}, {"q8_0"}, NumberSet::of({1}), {"attn"}};
    CHECK(must(select(model, selection)) == TensorIndices{secondExperts} && !selection.isEverything());
    CHECK(missingNames(model, selection) == QStringList{"absent"});
    CHECK(must(filterTensors(model, "_EXPS")) == expertTensors());
    CHECK(must(select(model, selectionOf(model, expertTensors()))) == expertTensors());
}

void patternsMatchJustTheirTensors(const Checkpoint& model) {
    const NamePattern pattern = patternsFor(model, expertTensors()).front();
    CHECK(pattern.tensors == expertTensors() && matchedBy(model, pattern.anchored()) == expertTensors());
    CHECK(matchedBy(model, pattern.body) == expertTensors());
    CHECK(matchedBy(model, regexFor(model, {0, firstExperts})) == TensorIndices{0, firstExperts});
    CHECK(offloadArgument(model, expertTensors()).contains("=CPU"));
}

void modelsFormGrids(const Checkpoint& model) {
    const ModelGrid grid = gridOf(model);
    const ModelGrid::Band& stack = grid.bands.back();
    CHECK(grid.bytes == 1310 && !grid.bands.front().isStack() && stack.isStack());
    CHECK(stack.title == "blk" && stack.columns == 2 && stack.layers == std::vector<uint32_t>{0, 1});
    const ModelGrid::Row& row = stack.rows.at(1);
    CHECK(row.label == "ffn_up_exps" && row.group == RoleGroup::Experts && row.bytes == 816 && row.cells.size() == 2);
    const ModelGrid::Cell& cell = row.cellsBetween(1, 2).front();
    CHECK(cell.column == 1 && cell.tensors == TensorIndices{secondExperts});
}

void valuesAreScanned(const Checkpoint& model) {
    Job job;
    Histogram histogram;
    const ScanOptions options{1, 0, NumberSet::of({2}), &histogram};
    const TensorStatistics found = must(scanTensors(model, {firstExperts}, options, job)).front();
    CHECK(found.tensor == firstExperts && found.whole.count == 96 && !found.sampled && !found.failure);
    CHECK(found.experts.at(2).count == 96 && histogram.resample(-4, 4, 1).front() == 96);
    const Measured<Moments> sample = must(scanTensors(model, {0}, {.sampleValues = 32}, job)).front();
    CHECK(sample.sampled && sample.whole.count == 32 && scanBytes(model.tensors.front(), 32) == 34);
}

void healthIsJudged(const Checkpoint& model) {
    CHECK(structuralProblems(model).empty());
    const std::vector<Problem> problems = valueProblems(model, {{.tensor = 0, .whole = {.count = 96, .nans = 1}}});
    CHECK(worstOf(problems) == Severity::Error && problems.front().tensor == 0U);
    Job job;
    CHECK(expectedSha256(model.origin()).size() == 64 && worstOf(must(hashProblems(model, job))) == Severity::Note);
}

void excerptsArePictured(const CheckpointPtr& model) {
    const Excerpt sample = must(sampleTensor(model, firstExperts, 1, {}, 2));
    CHECK(sample.sampledMatrix == 1U && sample.description().elements == 64);
    CHECK(sampleRows(model->tensors[firstExperts]) == 3);

    Job job;
    const Excerpt whole = must(downloadTensor(model, firstExperts, ".", job));
    const MatrixRegion region = MatrixRegion::whole(whole.description(), 1);
    CHECK(region == MatrixRegion{1, 0, 0, 32, 3} && !whole.checkpoint->isRemote());
    const Picture picture = must(readPicture(whole, nullptr, region, 16, 16, {}));
    CHECK(picture.region == region && picture.width == 16 && picture.height == 3);
    CHECK(picture.columnsPerPixel == 2 && picture.rowsPerPixel == 1);
    CHECK(must(readPicture(whole, &whole, region, 16, 16, {})).pixels == std::vector<float>(48));

    const BlockView block = must(readBlock(Excerpt{model, firstExperts}, 33, {}));
    CHECK(block.index == 1 && block.offset == 34 && block.bytes.size() == 34 && block.groupScales.empty());
    const BlockView::Field& scale = block.fields.front();
    CHECK(scale.name == "d" && !scale.content.isEmpty() && block.value == float(int8_t(block.bytes[3])) / 32);
}

void headersAreCompared(const Comparison& comparison) {
    CHECK(comparison.labels == QStringList{"F16", "Q8_0"} && distinctLabels(comparison.models) == comparison.labels);
    CHECK(comparison.all->tensors.size() == 7 && comparison.positions[1][firstExperts] == firstExperts);
    CHECK(comparison.tensorIn(1, 0)->typeName() == "Q8_0" && comparison.sharedTensors(0, 1).size() == 7);
    const Comparison::Role& role = comparison.roles.front();
    CHECK(role.name == "attn_q" && role.group == RoleGroup::Attention && role.totals[1].bytes == 136);
    CHECK(role.mainType(1) == typeNamed("Q8_0") && role.weightsByType[1].front().second == 128);

    const std::vector<TensorChange> changes = tensorChanges(comparison, 0, 1);
    CHECK(changes.size() == 5 && changes[1].kind == TensorChange::Kind::Changed && changes[1].tensor == 2);
    const MetadataChange change = metadataChanges(*comparison.models[0], *comparison.models[1]).front();
    CHECK(change.key == "general.file_type" && change.a->toUnsigned() == 1U && change.b->toUnsigned() == 7U);
    const DiffLine line = diffLines("same\nold", "same\nnew").back();
    CHECK(line.mark == '+' && line.text == "new");
    CHECK(!weightsCaveat(comparison, 0, 0).isEmpty());
}

void valuesAreCompared(const Storage& storage, const Comparison& comparison) {
    Job job;
    const ValueDifferences all = must(measureDifferences(storage, comparison, 0, 1, {.threads = 1}, job));
    CHECK(all.at(0).whole.largestError == 1.0 / 64 && tensorChanges(comparison, 0, 1, all).size() == 5);
    const std::vector<TensorPair> pairs = {{firstExperts, firstExperts}};
    const TensorDifferences one = must(compareValues(*comparison.models[0], *comparison.models[1], pairs, {}, job))[0];
    CHECK(one.whole.count == 384 && one.experts.size() == 4);
}

void tablesAreWritten(const Comparison& comparison) {
    const Table table{{"Name", "Size"}, {{"w", "1"}}, {1}};
    CHECK(table.toCsv().contains("w,1") && table.toTsv().contains("w\t1"));
    CHECK(table.toMarkdown().contains("| w ") && table.toText().startsWith("Name"));
    CHECK(tensorTable(*comparison.models[0], {0}).rows.front().front() == "token_embd.weight");
    CHECK(changeTable(comparison, 0, 1).rows.size() == 5 && roleTable(comparison).header.contains("Q8_0"));
}

void recipesCarryTypesOver(const Checkpoint& f16, const Checkpoint& quantized) {
    CHECK(recipeFormatName(RecipeFormat::CustomQ) == "custom-q");
    CHECK(recipeFormatNamed("tool-suite") == RecipeFormat::ToolSuite);
    const ExportedRecipe exported = must(exportRecipe(quantized, RecipeFormat::LlamaQuantize, "mine.txt"));
    CHECK(!exported.rules.empty() && exported.command.contains("mine.txt") && exported.warnings.isEmpty());
    const std::vector<RecipeRule> rules = must(parseRecipe(exported.text.toStdString()));
    CHECK(rules.front().line > 0 && totalsOf(*must(applyRecipe(f16, rules)).preview).bytes == 1310);

    const AppliedRecipe applied = must(applyRecipe(f16, {{"_exps", typeNamed("Q8_0"), 1}}));
    CHECK(totalsOf(*applied.preview).bytes == 1520 && applied.unmatched.size() == 5 && applied.warnings.isEmpty());
}

} // namespace

void useAnalysis() {
    const Storage storage;
    const CheckpointPtr f16 = must(openModel(storage, "specimens/tiny:F16"));
    const CheckpointPtr quantized = must(openModel(storage, "specimens/tiny:Q8_0"));
    const Comparison comparison = compareModels({f16, quantized});
    namesArePlaced();
    numbersFormSets();
    tensorsAreSelected(*quantized);
    patternsMatchJustTheirTensors(*quantized);
    modelsFormGrids(*quantized);
    valuesAreScanned(*quantized);
    healthIsJudged(*quantized);
    excerptsArePictured(quantized);
    headersAreCompared(comparison);
    valuesAreCompared(storage, comparison);
    tablesAreWritten(comparison);
    recipesCarryTypesOver(*f16, *quantized);
}
