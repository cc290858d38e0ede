#include "gui/views/compare/difference_pane.h"

#include <tensorscope/formats/open_model.h>

namespace tensorscope::gui {
namespace {

QString figuresOf(const Differences& found) {
    return fillIn("%1 %2\n%3 %4\n%5 %6\n%7 %8", Tr::tr("RMSE"), formatValue(found.rmse()), Tr::tr("Relative error"),
                  formatValue(found.relativeError()), Tr::tr("Largest error"), formatValue(found.largestError),
                  Tr::tr("Cosine"), formatDecimal(found.cosine(), 6));
}

} // namespace

DifferencePane::DifferencePane() {
    m_matrixRow = panel(row({muted(label(Tr::tr("Expert"))), m_matrix, {m_experts, 1}}));
    setLayout(column({m_name, m_figures, m_matrixRow, m_caption, {m_picture, 1}}, barMargins, 6));
    setFixedWidth(280);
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
    m_read = {};
    m_found = found;
    const Tensor& first = *comparison->tensorIn(a, tensor);
    m_name->setText(fillIn("%1", first.name));
    m_figures->setText((found.sampled ? Tr::tr("From a sample:") + '\n' : QString()) + figuresOf(found.whole));
    m_matrix->setMatrices(first.matrixCount(), found.expertNumbers);
    m_matrixRow->setVisible(first.matrixCount() > 1);
    std::vector<ExpertStrip::Bar> bars;
    bars.reserve(found.experts.size());
    for (const Differences& expert : found.experts)
        bars.push_back({expert.rmse(), expert.mismatched > 0});
    m_experts->setBars(std::move(bars));

    const bool isRemote = comparison->models[a]->isRemote() || comparison->models[b]->isRemote();
    const uint64_t rows =
        isRemote ? std::min(sampleRows(first), sampleRows(*comparison->tensorIn(b, tensor))) : UINT64_MAX;
    m_read = [=](uint64_t matrix, const std::stop_token& stop) -> Result<std::pair<Excerpt, Excerpt>> {
        const auto excerptOf = [&](size_t model) {
            return withWeights(storage, comparison->models[model], stop).and_then([&](const CheckpointPtr& weights) {
                return sampleTensor(weights, *comparison->positions[model][tensor], matrix, stop, rows);
            });
        };
        TS_ASSIGN(const Excerpt ofA, excerptOf(a));
        TS_ASSIGN(const Excerpt ofB, excerptOf(b));
        return std::pair(ofA, ofB);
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
                 [this, matrix](const Result<std::pair<Excerpt, Excerpt>>& pair) {
                     if (!pair)
                         return m_caption->setText(pair.error().message);
                     const bool isSample = pair->first.sampledMatrix.has_value();
                     const QString subject =
                         isSample ? fillIn(Tr::tr("B − A, a sample of %1 rows"),
                                           formatCount(MatrixRegion::whole(pair->first.description(), 0).rows))
                                  : "B − A";
                     m_caption->setText(matrix < m_found.experts.size()
                                            ? figuresOf(m_found.experts[matrix]).replace('\n', " · ") + '\n' + subject
                                            : subject);
                     m_picture->showMatrix(pair->second, isSample ? 0 : matrix, pair->first);
                 });
}

} // namespace tensorscope::gui
