#include "gui/shell/inspector/inspector_pane.h"

#include "gui/widgets/remedies.h"

#include <QScrollArea>
#include <QTabBar>

namespace tensorscope::gui {
namespace {

QString valueText(const BlockView& block, uint64_t row, uint64_t column) {
    constexpr int digitsOfFloat = 8;
    const QString place = fillIn(Tr::tr("Row %1, column %2"), row, column);
    return block.value ? place + ": " + QLocale().toString(*block.value, 'g', digitsOfFloat) : place;
}

/// Eight to a line, after their offset.
QString hexLines(const QByteArray& bytes) {
    constexpr qsizetype inLine = 8;
    QStringList lines;
    for (qsizetype offset = 0; offset < bytes.size(); offset += inLine)
        lines << QString::number(offset).rightJustified(4) + "  " + bytes.mid(offset, inLine).toHex(' ');
    return lines.join('\n');
}

QString blockText(const BlockView& block) {
    QStringList lines = {fillIn(Tr::tr("Block %1, at byte %2"), block.index, block.offset)};
    if (block.rows > 1)
        lines << fillIn(Tr::tr("Row %1 of the %2 in this block"), block.row + 1, block.rows);
    if (block.factor)
        lines << Tr::tr("Multiplied by") + ": " + formatValue(*block.factor);
    if (block.rowScale)
        lines << Tr::tr("Row scale") + ": " + formatValue(*block.rowScale);

    QStringList scales;
    for (const float scale : block.groupScales)
        scales << formatValue(scale);
    if (!scales.isEmpty())
        lines << Tr::tr("Group scales") + ": " + scales.join(' ');
    for (const BlockView::Field& field : block.fields)
        lines << field.name + ": " + field.content;
    lines << Tr::tr("Bytes") + ':' << hexLines(block.bytes);
    return lines.join('\n');
}

QString describeSample(const Tensor& sample, const Tensor& whole) {
    const QString rows = formatCount(sample.elements / sample.rowWidth());
    const QString allRows = formatCount(whole.elements / whole.rowWidth());
    const QString pattern = sample.rowWidth() == whole.rowWidth()
                                ? Tr::tr("Sample: %1 of %2 rows (%3). The figures cover only these.")
                                : Tr::tr("Sample: the start of %1 of %2 rows (%3). The figures cover only that.");
    return fillIn(pattern, rows, allRows, formatBytes(sample.extent));
}

QString placeOf(const Checkpoint& model, const Tensor& tensor) {
    const QString offset = formatCount(model.fileOffset(tensor));
    if (model.shardCount == 1)
        return fillIn(Tr::tr("At byte %1"), offset);
    return fillIn(Tr::tr("Shard %1, byte %2"), model.shards[tensor.shard].number, offset);
}

} // namespace

InspectorPane::InspectorPane(Document& document) : m_document(document) {
    layOut();
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(document.model().isRemote() ? 150 : 0));
    connect(&m_settle, &QTimer::timeout, this, [this] { fetch(Extent::Sample); });
    connect(&document.selection(), &TensorSelection::changed, this, &InspectorPane::followSelection);
    connect(&document, &Document::expertWanted, this, &InspectorPane::pickExpert);
    if (document.model().isRemote())
        connect(&document.preferences(), &Preferences::retrying, m_fetchProgress, &ProgressStrip::showRetry);
    connect(m_expertStrip, &ExpertStrip::picked, m_matrixPicker, &QSpinBox::setValue);
    connect(m_matrixPicker, &QSpinBox::valueChanged, this, &InspectorPane::followMatrix);
    connect(m_picture, &MatrixView::pointedAt, this, &InspectorPane::showBlock);
    connect(m_picture, &MatrixView::profiled, this, &InspectorPane::followProfiles);
}

void InspectorPane::layOut() {
    m_block->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_block->setFont(monospaceFont(textSize::small));
    m_goToFault->setProperty("badge", true);
    m_pointedValue->setAccessibleName(Tr::tr("Value"));
    m_details->setAccessibleName(Tr::tr("Details"));
    m_details->tabBar()->setObjectName("details");
    m_details->addTab(panel(column({m_values}, {0, space::small, 0, 0})), Tr::tr("Statistics"));
    m_details->addTab(panel(column({m_block}, {0, space::small, 0, 0})), Tr::tr("Block"));
    m_details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_matrixRow =
        panel(column({row({m_matrixTitle, m_matrixPicker, {m_expertStrip, 1}}), m_expertFacts}, {}, space::tiny));
    QPushButton* close = symbolButton("✕", Tr::tr("Close the inspector"), [this] { emit closeWanted(); });
    constexpr double zoomStep = 2;
    QBoxLayout* underPicture =
        row({{m_pointedValue, 1},
             m_goToFault,
             symbolButton("−", Tr::tr("Zoom out"), [this] { m_picture->zoomBy(1 / zoomStep); }),
             symbolButton("+", Tr::tr("Zoom in"), [this] { m_picture->zoomBy(zoomStep); }),
             symbolButton(Tr::tr("All"), Tr::tr("Show the whole matrix"), [this] { m_picture->showWhole(); })});
    underPicture->setSpacing(0);
    QLayout* body = column({row({{m_name, 1}, close}),
                            m_facts,
                            m_multiplies,
                            m_notice,
                            m_fetchProgress,
                            new ProgressStrip(m_measuring, {}),
                            m_matrixRow,
                            {m_picture, 1},
                            underPicture,
                            m_details},
                           barMargins, space::small);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(panel(body));
    setLayout(column({scroll}));
}

void InspectorPane::showEvent(QShowEvent* /*event*/) {
    followSelection();
}

void InspectorPane::followSelection() {
    const std::optional<TensorIndex> current = m_document.selection().current();
    if (current == m_tensor)
        return;
    forgetTensor();
    if (!current || !isVisible())
        return;
    // Before `m_tensor` is set, so that filling the picker fetches nothing.
    describe(m_document.model().tensors[*current]);
    describeScales(*current);
    m_tensor = current;
    showProfile({});
    m_settle.start();
}

void InspectorPane::forgetTensor() {
    m_tensor.reset();
    m_settle.stop();
    m_fetching.abandon();
    m_measuring.abandon();
    m_pointing.abandon();
    m_excerpt = {};
    m_picture->clear();
    m_block->clear();
    m_pointedValue->clear();
    m_goToFault->hide();
    m_notice->hide();
}

void InspectorPane::describe(const Tensor& shown) {
    const Checkpoint& model = m_document.model();
    m_name->setText(fillIn("%1", shown.name));
    m_facts->setText(fillIn("%1 · %2 bpw · %3\n%4 · %5", shown.typeLabel(), formatDecimal(shown.bitsPerWeight(), 2),
                            formatBytes(shown.extent), formatShape(shown.dims), placeOf(model, shown)));
    m_matrixTitle->setText(shown.expertCount() > 0 ? Tr::tr("Expert") : Tr::tr("Matrix"));
    m_matrixPicker->setMatrices(shown.matrixCount(), ExpertRecords(model).of(shown).value_or(ExpertNumbers()));
    if (m_wantedExpert)
        m_matrixPicker->pickExpert(*m_wantedExpert);
    m_wantedExpert.reset();
    m_matrixRow->setVisible(shown.matrixCount() > 1);
}

void InspectorPane::describeScales(TensorIndex shown) {
    QStringList names;
    for (const WeightScale& scale : m_document.opened()->scales.of(shown))
        names << printable(m_document.model().tensors[scale.companion].name);
    m_multiplies->setVisible(!names.isEmpty());
    m_multiplies->setToolTip(plainTip(names.join('\n')));
}

void InspectorPane::followForm() {
    if (!m_excerpt.checkpoint)
        return;
    m_excerpt.form = chosenForm();
    m_picture->showForm(m_excerpt.form);
    showBlock(m_pointed.element, m_pointed.row, m_pointed.column);
    measure();
}

void InspectorPane::pickExpert(uint64_t expert) {
    if (m_tensor)
        m_matrixPicker->pickExpert(expert);
    else
        m_wantedExpert = expert;
}

void InspectorPane::followMatrix() {
    const bool holdsAllMatrices = m_excerpt.checkpoint && !m_excerpt.sampledMatrix;
    if (holdsAllMatrices)
        showMatrix();
    else if (m_tensor)
        m_settle.start();
}

void InspectorPane::fetch(Extent extent) {
    m_measuring.abandon();
    const bool offersMore = extent == Extent::Sample && m_notice->severity() == Severity::Note;
    if (!offersMore)
        m_notice->hide();
    const auto read = [opened = m_document.opened(), index = *m_tensor, matrix = m_matrixPicker->value(), extent,
                       folder = m_document.storage().environment().cacheFolder](Job& job) -> Result<Excerpt> {
        TS_ASSIGN(const CheckpointPtr model, opened->weights(job.stopToken()));
        if (extent == Extent::Whole)
            return downloadTensor(model, index, folder, job);
        return sampleTensor(model, index, matrix, job.stopToken());
    };
    m_fetching.start(read, [this, extent](const Result<Excerpt>& excerpt) {
        if (excerpt)
            showExcerpt(*excerpt);
        else if (excerpt.error().code == ErrorCode::Cancelled && m_excerpt.checkpoint)
            showExcerpt(Excerpt(m_excerpt));
        else
            m_notice->say(Severity::Error, explain(excerpt.error()), Tr::tr("Retry"),
                          [this, extent] { fetch(extent); });
    });
}

void InspectorPane::showExcerpt(const Excerpt& excerpt) {
    m_excerpt = excerpt;
    m_excerpt.form = chosenForm();
    m_notice->hide();
    if (excerpt.sampledMatrix) {
        const QString text = describeSample(excerpt.description(), tensor());
        m_notice->say(Severity::Note, text, fillIn(Tr::tr("Download and scan %1"), formatBytes(tensor().extent)),
                      [this] { fetch(Extent::Whole); });
    }
    showMatrix();
    measure();
}

void InspectorPane::measure() {
    const auto scan = [excerpt = m_excerpt](Job& job) -> Result<Profile> {
        Profile profile;
        const ScanOptions options{.histogram = profile.histogram.get(), .form = excerpt.form};
        TS_ASSIGN(const std::vector<TensorStatistics> results,
                  scanTensors(*excerpt.checkpoint, {excerpt.tensor}, options, job));
        profile.statistics = results.front();
        return profile;
    };
    m_measuring.start(scan, [this](const Result<Profile>& profile) {
        if (profile)
            showProfile(*profile);
        else
            m_notice->sayError(profile.error());
    });
}

void InspectorPane::showMatrix() {
    // A sample holds only the matrix that it was taken from.
    const uint64_t position = m_excerpt.sampledMatrix ? 0 : m_matrixPicker->value();
    const MatrixRegion matrix = MatrixRegion::whole(m_excerpt.description(), position);
    m_picture->showMatrix(m_excerpt, matrix.matrix);
    showBlock(matrix.matrix * matrix.rows * matrix.columns, 0, 0);
    showExpertFacts();
}

void InspectorPane::followProfiles() {
    const std::optional<ChannelProfiles::Place>& fault = m_picture->profiles().firstNonFinite;
    m_goToFault->setVisible(fault.has_value());
    if (!fault)
        return;
    const MatrixRegion matrix =
        MatrixRegion::whole(m_excerpt.description(), m_excerpt.sampledMatrix ? 0 : m_matrixPicker->value());
    showBlock((matrix.matrix * matrix.rows + fault->row) * matrix.columns + fault->column, fault->row, fault->column);
}

void InspectorPane::goToFault() {
    if (const std::optional<ChannelProfiles::Place> fault = m_picture->profiles().firstNonFinite)
        m_picture->goTo(fault->row, fault->column);
}

void InspectorPane::showProfile(const Profile& profile) {
    m_values->showValues(tensor(), profile.statistics.whole, *profile.histogram);
    m_values->setVisible(!profile.statistics.failure);
    // The picture already says why there are no values, and a full scan would find no more.
    if (profile.statistics.failure)
        m_notice->hide();

    m_experts = profile.statistics.experts;
    m_details->setTabText(0, m_experts.size() > 1 ? Tr::tr("Statistics of all experts") : Tr::tr("Statistics"));
    std::vector<ExpertStrip::Bar> bars;
    bars.reserve(m_experts.size());
    for (const Moments& expert : m_experts)
        bars.push_back({.height = expert.deviation(), .isFaulty = expert.allZero() || expert.finite() < expert.count});
    m_expertStrip->setBars(std::move(bars));
    showExpertFacts();
}

void InspectorPane::showExpertFacts() {
    const size_t expert = m_matrixPicker->value();
    m_expertStrip->setCurrent(int(expert));
    m_expertFacts->setVisible(expert < m_experts.size());
    if (expert < m_experts.size())
        m_expertFacts->setText(
            fillIn("%1 %2: %3", m_matrixTitle->text(), m_matrixPicker->text(), describeMoments(m_experts[expert])));
}

void InspectorPane::showBlock(uint64_t element, uint64_t row, uint64_t column) {
    m_pointed = {.element = element, .row = row, .column = column};
    const auto read = [excerpt = m_excerpt, element](Job& job) { return readBlock(excerpt, element, job.stopToken()); };
    m_pointing.start(read, [this, row, column](const Result<BlockView>& block) {
        m_pointedValue->setText(block ? valueText(*block, row, column) : QString());
        m_block->setPlainText(block ? blockText(*block) : block.error().message);
    });
}

} // namespace tensorscope::gui
