#include "gui/shell/inspector_pane.h"

#include "gui/widgets/remedies.h"
#include "gui/widgets/theme.h"

#include <QGridLayout>
#include <QScrollArea>

namespace tensorscope::gui {
namespace {

QString blockText(const BlockView& block, uint64_t row, uint64_t column) {
    QStringList lines = {fillIn("[%1, %2]", row, column) +
                             (block.value ? " = " + QString::number(*block.value, 'g', 8) : QString()),
                         fillIn(Tr::tr("Block %1, at byte %2"), block.index, block.offset)};
    QStringList scales;
    for (const float scale : block.groupScales)
        scales << formatValue(scale);
    for (const BlockView::Field& field : block.fields)
        lines << field.name + ": " + field.content;
    if (!scales.isEmpty())
        lines.insert(2, Tr::tr("Group scales") + ": " + scales.join(' '));
    lines << Tr::tr("Bytes") + ": " + block.bytes.toHex(' ');
    return lines.join('\n');
}

} // namespace

InspectorPane::InspectorPane(Workspace& workspace) : m_workspace(workspace) {
    auto* figures = new QGridLayout;
    figures->setVerticalSpacing(2);
    const QStringList titles = {Tr::tr("Min"),   Tr::tr("Max"),  Tr::tr("Mean"),      Tr::tr("Deviation"),
                                Tr::tr("Zeros"), Tr::tr("NaNs"), Tr::tr("Infinities")};
    for (int i = 0; i < titles.size(); ++i) {
        m_figures[i] = label();
        m_figures[i]->setAccessibleName(titles[i]);
        m_figures[i]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_figures[i]->setTextInteractionFlags(Qt::TextSelectableByMouse);
        figures->addWidget(muted(label(titles[i])), i % 4, i / 4 * 3);
        figures->addWidget(m_figures[i], i % 4, i / 4 * 3 + 1);
    }
    figures->setColumnMinimumWidth(2, 4);
    figures->setColumnStretch(1, 1);
    figures->setColumnStretch(4, 1);
    QCheckBox* logarithmic = checkBox(Tr::tr("Log scale"), false, {});
    connect(logarithmic, &QCheckBox::toggled, m_histogram, &HistogramView::setLogarithmic);
    figures->addWidget(logarithmic, 3, 3, 1, 2, Qt::AlignRight);

    m_matrixRow = panel(column({row({m_matrixTitle, m_matrixPicker, {m_expertStrip, 1}}), m_expertFacts}, {}, 2));
    m_values = panel(column({figures, m_trits, m_histogram}, {}, 4));
    m_block->setMinimumHeight(70);
    m_block->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_block->setFont(monospaceFont(0.85));
    m_body = panel(column({m_name,
                           m_facts,
                           m_notice,
                           new ProgressStrip(m_fetching, {}),
                           new ProgressStrip(m_measuring, {}),
                           m_values,
                           m_matrixRow,
                           {m_picture, 5},
                           {m_block, 2}},
                          {}, 6));
    m_hint->setAlignment(Qt::AlignCenter);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(panel(column({{m_hint, 1}, {m_body, 1}}, {12, 10, 12, 10})));
    setLayout(column({scroll}));
    setMinimumWidth(280);
    m_body->hide();

    // Running through a list with the arrow keys should not start a download at every step.
    m_settle.setSingleShot(true);
    connect(&m_settle, &QTimer::timeout, this, [this] { fetch(false); });
    connect(&workspace.selection(), &TensorSelection::changed, this, &InspectorPane::followSelection);
    connect(&workspace, &Workspace::expertWanted, this, [this](uint64_t expert) {
        if (m_tensor)
            m_matrixPicker->pickExpert(expert);
        else
            m_wantedExpert = expert;
    });
    connect(m_expertStrip, &ExpertStrip::picked, m_matrixPicker, &QSpinBox::setValue);
    connect(m_matrixPicker, &QSpinBox::valueChanged, this, [this] {
        if (m_excerpt.checkpoint && !m_excerpt.sampledMatrix)
            showMatrix();
        else if (m_tensor)
            m_settle.start();
    });
    connect(m_picture, &MatrixView::pointedAt, this, &InspectorPane::showBlock);
}

void InspectorPane::showEvent(QShowEvent* /*event*/) {
    followSelection();
}

void InspectorPane::followSelection() {
    const std::optional<TensorIndex> current = isVisible() ? m_workspace.selection().current() : std::nullopt;
    if (current == m_tensor)
        return;
    m_tensor.reset();
    m_document = current ? m_workspace.document() : nullptr;
    m_settle.stop();
    for (Task* task : {&m_fetching, &m_measuring, &m_pointing})
        task->abandon();
    m_excerpt = {};
    m_picture->clear();
    m_block->clear();
    m_notice->hide();
    m_hint->setVisible(!current);
    m_body->setVisible(current.has_value());
    if (!current)
        return;

    describe(*m_document->model, m_document->model->tensors[*current]);
    m_tensor = current;
    showProfile({});
    m_settle.start(m_document->model->isRemote() ? 150 : 0);
}

void InspectorPane::describe(const Checkpoint& model, const Tensor& tensor) {
    m_name->setText(fillIn("%1", tensor.name));
    const QString offset = formatCount(model.fileOffset(tensor));
    m_facts->setText(fillIn("%1 · %2 bpw · %3\n%4\n%5", tensor.typeLabel(), formatDecimal(tensor.bitsPerWeight(), 2),
                            formatBytes(tensor.extent), formatShape(tensor.dims),
                            model.shardCount > 1
                                ? fillIn(Tr::tr("Shard %1, byte %2"), model.shards[tensor.shard].number, offset)
                                : fillIn(Tr::tr("At byte %1"), offset)));
    m_matrixTitle->setText(tensor.expertCount() > 0 ? Tr::tr("Expert") : Tr::tr("Matrix"));
    m_matrixPicker->setMatrices(tensor.matrixCount(), ExpertRecords(model).of(tensor).value_or(ExpertNumbers()));
    if (m_wantedExpert)
        m_matrixPicker->pickExpert(*m_wantedExpert);
    m_wantedExpert.reset();
    m_matrixRow->setVisible(tensor.matrixCount() > 1);
}

void InspectorPane::fetch(bool whole) {
    m_measuring.abandon();
    if (whole)
        m_notice->hide();
    m_fetching.start(
        [document = m_document, tensor = *m_tensor, matrix = m_matrixPicker->value(), whole,
         folder = m_workspace.storage().environment().cacheFolder](Job& job) {
            return document->weights(job.stopToken()).and_then([&](const CheckpointPtr& model) {
                return whole ? downloadTensor(model, tensor, folder, job)
                             : sampleTensor(model, tensor, matrix, job.stopToken());
            });
        },
        [this, whole](const Result<Excerpt>& excerpt) {
            if (excerpt)
                showExcerpt(*excerpt);
            else if (excerpt.error().code == ErrorCode::Cancelled && m_excerpt.checkpoint)
                showExcerpt(Excerpt(m_excerpt));
            else
                m_notice->say(Severity::Error, explain(excerpt.error()), Tr::tr("Retry"),
                              [this, whole] { fetch(whole); });
        });
}

void InspectorPane::showExcerpt(const Excerpt& excerpt) {
    m_excerpt = excerpt;
    const Tensor& tensor = m_document->model->tensors[*m_tensor];
    m_notice->hide();
    if (excerpt.sampledMatrix) {
        const Tensor& sample = excerpt.description();
        const QString text = fillIn(Tr::tr("Sample: %1 of %2 rows (%3). The figures cover only these."),
                                    formatCount(sample.elements / sample.rowWidth()),
                                    formatCount(tensor.elements / tensor.rowWidth()), formatBytes(sample.extent));
        m_notice->say(Severity::Note, text, fillIn(Tr::tr("Download and scan %1"), formatBytes(tensor.extent)),
                      [this] { fetch(true); });
    }
    showMatrix();
    m_measuring.start(
        [excerpt](Job& job) {
            Profile profile;
            return scanTensors(*excerpt.checkpoint, {excerpt.tensor}, {.histogram = profile.histogram.get()}, job)
                .map([&](const std::vector<TensorStatistics>& results) {
                    return Profile{results.front(), profile.histogram};
                });
        },
        [this](const Result<Profile>& profile) {
            if (profile)
                showProfile(*profile);
            else
                m_notice->sayError(profile.error());
        });
}

void InspectorPane::showMatrix() {
    const Tensor& tensor = m_excerpt.description();
    const MatrixRegion matrix = MatrixRegion::whole(tensor, m_excerpt.sampledMatrix ? 0 : m_matrixPicker->value());
    m_picture->showMatrix(m_excerpt, matrix.matrix);
    showBlock(matrix.matrix * matrix.rows * matrix.columns, 0, 0);
    showExpertFacts();
}

void InspectorPane::showProfile(const Profile& profile) {
    const Moments& moments = profile.statistics.whole;
    const auto value = [&](double number) { return moments.finite() > 0 ? formatValue(number) : "–"; };
    const auto count = [&](uint64_t number) { return moments.count > 0 ? formatCount(number) : "–"; };
    const QStringList texts = {value(moments.minimum),     value(moments.maximum), value(moments.mean),
                               value(moments.deviation()), count(moments.zeros),   count(moments.nans),
                               count(moments.infinities)};
    for (int i = 0; i < texts.size(); ++i)
        m_figures[i]->setText(texts[i]);
    m_histogram->setValues(*profile.histogram, moments);
    m_values->setVisible(!profile.statistics.failure);
    // The picture already says why there are no values, and a full scan would find no more.
    if (profile.statistics.failure)
        m_notice->hide();

    const Tensor& tensor = m_document->model->tensors[*m_tensor];
    m_trits->setVisible(moments.count > 0 && tensor.type->dialect == Dialect::Pack);
    if (!m_trits->isHidden()) {
        const auto share = [&](uint64_t number) { return formatPercent(double(number) / double(moments.count)); };
        uint64_t minus = profile.histogram->negatives();
        uint64_t plus = moments.count - moments.zeros - minus;
        if (tensor.scale < 0)
            std::swap(minus, plus);
        m_trits->setText(fillIn("−1: %1   0: %2   +1: %3\n", share(minus), share(moments.zeros), share(plus)) +
                         fillIn(Tr::tr("Scale %1"), formatValue(tensor.scale)));
    }

    m_experts = profile.statistics.experts;
    std::vector<ExpertStrip::Bar> bars;
    bars.reserve(m_experts.size());
    for (const Moments& expert : m_experts)
        bars.push_back({expert.deviation(), expert.allZero() || expert.finite() < expert.count});
    m_expertStrip->setBars(std::move(bars));
    showExpertFacts();
}

void InspectorPane::showExpertFacts() {
    const size_t expert = m_matrixPicker->value();
    m_expertStrip->setCurrent(int(expert));
    m_expertFacts->setVisible(expert < m_experts.size());
    if (expert >= m_experts.size())
        return;
    const Moments& moments = m_experts[expert];
    QStringList parts;
    if (moments.finite() > 0)
        parts << fillIn("%1 … %2", formatValue(moments.minimum), formatValue(moments.maximum))
              << "μ " + formatValue(moments.mean) << "σ " + formatValue(moments.deviation());
    for (const auto& [title, number] : {std::pair(Tr::tr("Zeros"), moments.zeros),
                                        {Tr::tr("NaNs"), moments.nans},
                                        {Tr::tr("Infinities"), moments.infinities}})
        if (number > 0)
            parts << title + ' ' + formatCount(number);
    m_expertFacts->setText(parts.join(" · "));
}

void InspectorPane::showBlock(uint64_t element, uint64_t row, uint64_t column) {
    m_pointing.start([excerpt = m_excerpt, element](Job& job) { return readBlock(excerpt, element, job.stopToken()); },
                     [this, row, column](const Result<BlockView>& block) {
                         m_block->setPlainText(block ? blockText(*block, row, column) : block.error().message);
                     });
}

} // namespace tensorscope::gui
