#include "gui/views/compare/difference_pane.h"

#include <tensorscope/formats/open_model.h>

#include <algorithm>
#include <cassert>

namespace tensorscope::gui {
namespace {

/// One on each line.
QString figuresOf(const Differences& found) {
    constexpr int cosineDecimals = 6;
    QStringList lines = {
        Tr::tr("RMSE") + ' ' + formatValue(found.rmse()),
        Tr::tr("Relative error") + ' ' + formatValue(found.relativeError()),
        Tr::tr("Largest error") + ' ' + formatValue(found.largestError),
        Tr::tr("Cosine") + ' ' + formatDecimal(found.cosine(), cosineDecimals),
    };
    if (const std::optional<double> weighted = found.weightedRelativeError())
        lines << Tr::tr("Weighted error") + ' ' + formatValue(*weighted);
    return lines.join('\n');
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

QString titleOfPicture(const Excerpt& excerpt) {
    if (!excerpt.sampledMatrix)
        return "B − A";
    const uint64_t rows = MatrixRegion::whole(excerpt.description(), 0).rows;
    return fillIn(Tr::tr("B − A, a sample of %1 rows"), formatCount(rows));
}

} // namespace

DifferencePane::DifferencePane() {
    constexpr int paneWidth = 280;
    constexpr int spacing = 6;
    m_matrixRow = panel(row({muted(label(Tr::tr("Expert"))), m_matrix, {m_experts, 1}}));
    setLayout(column({m_name, m_figures, m_matrixRow, m_caption, {m_picture, 1}}, barMargins, spacing));
    setFixedWidth(paneWidth);
    connect(m_experts, &ExpertStrip::picked, m_matrix, &QSpinBox::setValue);
    connect(m_matrix, &QSpinBox::valueChanged, this, &DifferencePane::load);
    hide();
}

void DifferencePane::clear() {
    m_task.abandon();
    m_read = {};
    m_picture->clear();
    hide();
}

void DifferencePane::showTensor(const Storage& storage, const ComparisonPtr& comparison, size_t a, size_t b,
                                TensorIndex tensor, const TensorDifferences& found) {
    // Values are compared only for tensors that both models have.
    assert(comparison->tensorIn(a, tensor) && comparison->tensorIn(b, tensor));
    // Setting up the picker may change its value, which must not load the previous tensor again.
    m_read = {};
    m_found = found;

    const Tensor& inA = *comparison->tensorIn(a, tensor);
    m_name->setText(fillIn("%1", inA.name));
    QString figures = figuresOf(found.whole);
    if (found.sampled)
        figures.prepend(Tr::tr("From a sample:") + '\n');
    m_figures->setText(figures);
    m_matrix->setMatrices(inA.matrixCount(), found.expertNumbers);
    m_matrixRow->setVisible(inA.matrixCount() > 1);
    m_experts->setBars(barsOf(found.experts));

    const uint64_t mostRows = mostRowsToRead(*comparison, a, b, tensor);
    m_read = [=](uint64_t matrix, const std::stop_token& stop) -> Result<Excerpts> {
        TS_ASSIGN(const Excerpt ofA, readExcerpt(storage, *comparison, a, tensor, matrix, mostRows, stop));
        TS_ASSIGN(const Excerpt ofB, readExcerpt(storage, *comparison, b, tensor, matrix, mostRows, stop));
        return Excerpts{.a = ofA, .b = ofB};
    };
    show();
    load();
}

void DifferencePane::load() {
    if (!m_read)
        return;
    const size_t matrix = m_matrix->value();
    m_experts->setCurrent(int(matrix));
    m_picture->clear();
    m_task.start([read = m_read, matrix](Job& job) { return read(matrix, job.stopToken()); },
                 [this, matrix](const Result<Excerpts>& excerpts) { showExcerpts(excerpts, matrix); });
}

void DifferencePane::showExcerpts(const Result<Excerpts>& excerpts, size_t matrix) {
    if (!excerpts) {
        m_caption->setText(excerpts.error().message);
        return;
    }
    QString caption = titleOfPicture(excerpts->a);
    if (matrix < m_found.experts.size()) {
        const QString figures = figuresOf(m_found.experts[matrix]).replace('\n', " · ");
        caption.prepend(figures + '\n');
    }
    m_caption->setText(caption);

    // A sample holds only the matrix that it was taken from.
    const size_t matrixInExcerpt = excerpts->a.sampledMatrix ? 0 : matrix;
    m_picture->showMatrix(excerpts->b, matrixInExcerpt, excerpts->a);
}

} // namespace tensorscope::gui
