#include "gui/views/hybrid/rule_list.h"

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum RuleColumn { SourceColumn, MatchesColumn, BytesColumn, PatternColumn };

/// Zero for a blank field, and empty for what is no size.
std::optional<uint64_t> typedSize(const QLineEdit& field) {
    return field.text().trimmed().isEmpty() ? 0 : parseByteSize(field.text());
}

} // namespace

QColor sourceColour(size_t model, const Theme& theme) {
    constexpr std::array<QRgb, 12> donors = {0xE8862C, 0x2F86D6, 0x2AAE8A, 0xC8619F, 0xE3C93D, 0x7B5CC9,
                                             0x7FCBEB, 0xB5402F, 0x93BF4A, 0x1F5F73, 0xF0AEB4, 0x8C6A3F};
    if (model == 0)
        return blend(theme.base, theme.muted, 0.3);
    return {donors[(model - 1) % donors.size()]};
}

RuleList::RuleList(HybridDraft& draft) : m_draft(draft) {
    m_model.setColumns({Tr::tr("Source"), Tr::tr("Tensors"), Tr::tr("Size"),
                        Tr::tr("Takes these tensors; the first rule that matches wins")},
                       {MatchesColumn, BytesColumn});
    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Rules"));
    m_shardSize->setFixedWidth(fontMetrics().horizontalAdvance(m_shardSize->placeholderText()) + space::huge);
    setLayout(column({row({m_remove, Stretch(), m_addMissing, {m_shardSize, 1}}, toolMargins), {m_table, 1}}, {}, 0));

    connect(m_addMissing, &QCheckBox::clicked, &m_draft, &HybridDraft::setAddMissing);
    connect(m_shardSize, &QLineEdit::textEdited, this, &RuleList::readShardSize);
    connect(&draft, &Draft::changed, this, &RuleList::followDraft);
    followDraft();
}

void RuleList::followDraft() {
    const HybridRequest& request = m_draft.request();
    const HybridOutcome* outcome = m_draft.outcome();
    // The table gets copies, as the draft changes before the table hears of it.
    const auto rules = std::make_shared<std::vector<Rule>>();
    for (size_t take = 0; take < request.takes.size(); ++take) {
        const size_t model = m_draft.modelOfTake(take);
        const QString& source = m_draft.labels().at(qsizetype(model));
        const bool isIdle = m_draft.isIdle(take);
        rules->push_back(
            {.model = model,
             .source = isIdle ? fillIn(Tr::tr("%1 (no effect)"), source) : source,
             .pattern = printable(request.takes[take].pattern),
             .isIdle = isIdle,
             .taken = outcome && take < outcome->takenByRules.size() ? outcome->takenByRules[take] : Totals()});
    }
    const int current = std::clamp(m_table->currentIndex().row(), 0, std::max(0, int(rules->size()) - 1));
    m_model.setRows(
        rules->size(),
        [rules](int row, int column) {
            const Rule& rule = (*rules)[row];
            return QStringList{rule.source, formatCount(rule.taken.tensors), formatBytes(rule.taken.bytes),
                               rule.pattern}[column];
        },
        [this, rules](int row, int column, int role) { return cellLook((*rules)[row], column, role); });
    fitColumns(m_table);
    m_table->setCurrentIndex(m_model.index(current, SourceColumn));
    m_remove->setEnabled(!rules->empty());
    // Without rules, the table's room goes to the heatmap. With any it is the same, so that painting moves no cell.
    const int tools = m_remove->sizeHint().height() + toolMargins.top() + toolMargins.bottom();
    constexpr int rows = 4;
    m_table->setFixedHeight(rules->empty() ? 0 : rows * m_table->verticalHeader()->defaultSectionSize() + space::small);
    setFixedHeight(tools + m_table->height());

    m_addMissing->setChecked(request.addMissing && !m_draft.mixGoal());
    m_addMissing->setEnabled(!m_draft.mixGoal());
    const std::optional<uint64_t> typed = typedSize(*m_shardSize);
    if (typed && *typed != request.splitBytes)
        m_shardSize->setText(request.splitBytes > 0 ? exactSize(request.splitBytes) : QString());
}

QVariant RuleList::cellLook(const Rule& rule, int column, int role) const {
    const Theme theme(palette());
    if (role == Qt::DecorationRole && column == SourceColumn && m_showsColours)
        return dotIcon(sourceColour(rule.model, theme));
    if (role == Qt::ForegroundRole && rule.isIdle)
        return theme.muted;
    return {};
}

void RuleList::showColours(bool shows) {
    m_showsColours = shows;
    m_model.refresh();
    fitColumns(m_table);
}

void RuleList::removeRule() {
    // With the last rule the button is disabled, and the keyboard would move on by itself.
    m_table->setFocus();
    m_draft.removeTake(std::max(0, m_table->currentIndex().row()));
}

void RuleList::readShardSize() {
    const std::optional<uint64_t> bytes = typedSize(*m_shardSize);
    markInvalid(m_shardSize,
                bytes ? QString() : fillIn(Tr::tr("\"%1\" is not a size such as 500M or 48G."), m_shardSize->text()));
    m_draft.setSplitBytes(bytes.value_or(0));
}

} // namespace tensorscope::gui
