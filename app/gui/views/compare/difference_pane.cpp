#include "gui/views/compare/difference_pane.h"

#include <tensorscope/formats/open_model.h>

#include <algorithm>
#include <cassert>

namespace tensorscope::gui {
namespace {

std::vector<FigureGrid::Figure> figuresOf(const Differences& found) {
    constexpr int cosineDecimals = 6;
    std::vector<FigureGrid::Figure> figures = {
        {Tr::tr("RMSE"), formatValue(found.rmse())},
        {Tr::tr("Relative error"), formatValue(found.relativeError())},
        {Tr::tr("Largest error"), formatValue(found.largestError)},
        {Tr::tr("Cosine"), formatDecimal(found.cosine(), cosineDecimals)},
    };
    if (const std::optional<double> weighted = found.weightedRelativeError())
        figures.push_back({Tr::tr("Weighted error"), formatValue(*weighted)});
    return figures;
}

std::vector<ExpertStrip::Bar> barsOf(const std::vector<Differences>& experts) {
    std::vector<ExpertStrip::Bar> bars;
    bars.reserve(experts.size());
    for (const Differences& expert : experts)
        bars.push_back({.height = expert.rmse(), .isFaulty = expert.mismatched > 0});
    return bars;
}

/// A remote tensor is only sampled. To be subtracted, both sides must then be cut to the same number of rows.
uint64_t mostRowsToRead(const Comparison& comparison, size_t a, size_t b, TensorIndex tensor) {
    const bool isRemote = comparison.models[a]->isRemote() || comparison.models[b]->isRemote();
    if (!isRemote)
        return UINT64_MAX;
    return commonSampleRows(*comparison.tensorIn(a, tensor), *comparison.tensorIn(b, tensor));
}

/// `tensor` is a position in `Comparison::all`.
Result<Excerpt> readExcerpt(const Storage& storage, const Comparison& comparison, size_t model, TensorIndex tensor,
                            uint64_t matrix, uint64_t mostRows, const std::stop_token& stop) {
    TS_ASSIGN(const CheckpointPtr weights, withWeights(storage, comparison.models[model], stop));
    return sampleTensor(weights, *comparison.positions[model][tensor], matrix, stop, mostRows);
}

} // namespace

DifferencePane::DifferencePane() {
    m_matrixRow = panel(row({muted(label(Tr::tr("Expert"))), m_matrix, {m_experts, 1}}));
    QBoxLayout* pictures = row({});
    pictures->setSpacing(space::wide);
    for (size_t i = 0; i < m_pictures.size(); ++i) {
        pictures->addLayout(column({m_captions[i], {m_pictures[i], 1}}, {}, 0), 1);
        for (MatrixView* other : m_pictures)
            if (other != m_pictures[i])
                connect(m_pictures[i], &MatrixView::moved, other, &MatrixView::follow);
    }
    // The two versions share a colour scale, and the far smaller difference has its own.
    connect(m_pictures[0], &MatrixView::scaled, m_pictures[1], &MatrixView::widenScale);
    connect(m_pictures[1], &MatrixView::scaled, m_pictures[0], &MatrixView::widenScale);
    m_pictures[2]->setAccessibleName(Tr::tr("Picture of the difference"));
    m_body = panel(column({row({m_name, {m_caveat, 1}}), m_matrixRow, {pictures, 1}, m_figures}));
    setLayout(column({{m_hint, 1}, {m_body, 1}}, pageMargins));
    connect(m_experts, &ExpertStrip::picked, m_matrix, &QSpinBox::setValue);
    connect(m_matrix, &QSpinBox::valueChanged, this, &DifferencePane::load);
    clear();
}

void DifferencePane::clear() {
    showHint(Tr::tr("Select a tensor on the maps or in the list to see both versions and their difference."));
}

void DifferencePane::showHint(const QString& hint) {
    m_task.abandon();
    m_read = {};
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
    m_body->setVisible(hint.isEmpty());
}

void DifferencePane::showTensor(const Storage& storage, const ComparisonPtr& comparison, size_t a, size_t b,
                                TensorIndex tensor, const std::optional<TensorDifferences>& found) {
    const Tensor* inA = comparison->tensorIn(a, tensor);
    const Tensor* inB = comparison->tensorIn(b, tensor);
    if (!inA || !inB || inA->dims != inB->dims) {
        showHint(
            fillIn(Tr::tr("The two models do not have %1 in the same shape."), comparison->all->tensors[tensor].name));
        return;
    }
    // This also keeps the picker, while it is set up, from loading the previous tensor again.
    showHint({});
    m_found = found;
    m_name->setText(fillIn("%1", inA->name));
    m_captions[0]->setText(fillIn("A: %1 · %2", inA->typeLabel(), formatBytes(inA->extent)));
    m_captions[1]->setText(fillIn("B: %1 · %2", inB->typeLabel(), formatBytes(inB->extent)));
    m_matrix->setMatrices(inA->matrixCount(), ExpertRecords(*comparison->models[a]).of(*inA).value_or(ExpertNumbers()));
    m_matrixRow->setVisible(inA->matrixCount() > 1);
    m_experts->setBars(found ? barsOf(found->experts) : std::vector<ExpertStrip::Bar>());

    const uint64_t mostRows = mostRowsToRead(*comparison, a, b, tensor);
    m_read = [=](uint64_t matrix, const std::stop_token& stop) -> Result<Excerpts> {
        TS_ASSIGN(const Excerpt ofA, readExcerpt(storage, *comparison, a, tensor, matrix, mostRows, stop));
        TS_ASSIGN(const Excerpt ofB, readExcerpt(storage, *comparison, b, tensor, matrix, mostRows, stop));
        return Excerpts{.a = ofA, .b = ofB};
    };
    load();
}

void DifferencePane::showFigures(size_t matrix) {
    std::vector<FigureGrid::Line> lines;
    if (m_found)
        lines.push_back({m_found->sampled ? Tr::tr("Sample") : Tr::tr("Whole tensor"), figuresOf(m_found->whole)});
    if (m_found && matrix < m_found->experts.size())
        lines.push_back({Tr::tr("Expert") + ' ' + m_matrix->text(), figuresOf(m_found->experts[matrix])});
    m_figures->setLines(lines);
}

void DifferencePane::load() {
    if (!m_read)
        return;
    const size_t matrix = m_matrix->value();
    m_experts->setCurrent(int(matrix));
    showFigures(matrix);
    m_caveat->setText(Tr::tr("Reading the weights"));
    for (MatrixView* picture : m_pictures)
        picture->clear();
    m_task.start([read = m_read, matrix](Job& job) { return read(matrix, job.stopToken()); },
                 [this, matrix](const Result<Excerpts>& excerpts) { showExcerpts(excerpts, matrix); });
}

void DifferencePane::showExcerpts(const Result<Excerpts>& excerpts, size_t matrix) {
    if (!excerpts) {
        m_caveat->setText(excerpts.error().message);
        return;
    }
    const uint64_t rows = MatrixRegion::whole(excerpts->a.description(), 0).rows;
    m_caveat->setText(excerpts->a.sampledMatrix ? fillIn(Tr::tr("A sample of %1 rows"), formatCount(rows)) : QString());

    // A sample holds only the matrix that it was taken from.
    const size_t matrixInExcerpt = excerpts->a.sampledMatrix ? 0 : matrix;
    m_pictures[0]->showMatrix(excerpts->a, matrixInExcerpt);
    m_pictures[1]->showMatrix(excerpts->b, matrixInExcerpt);
    m_pictures[2]->showMatrix(excerpts->b, matrixInExcerpt, excerpts->a);
}

} // namespace tensorscope::gui
