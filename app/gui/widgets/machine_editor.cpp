#include "gui/widgets/machine_editor.h"

#include "gui/widgets/form.h"

#include <tensorscope/planning/memory/run_options.h>

namespace tensorscope::gui {

QStringList cacheTypeNames() {
    QStringList names;
    for (const TensorType* type : cacheTypes())
        names << cacheTypeName(*type);
    return names;
}

MachineEditor::MachineEditor(const std::optional<Machine>& machine) {
    for (const Backend backend : allBackends)
        m_backend->addItem(backendTitle(backend));
    for (const Shell shell : allShells)
        m_shell->addItem(shellTitle(shell));
    const Machine shown = machine.value_or(Machine{.shell = userShell()});
    showMemory(shown);
    m_margin->setText(shown.margin == 0 ? "0" : formatCards({shown.margin}));
    m_context->setText(QString::number(shown.context));
    m_cacheType->setCurrentText("f16");
    m_cacheType->setCurrentText(shown.cacheType);
    m_shell->setCurrentIndex(int(shown.shell));
    m_remark->setAccessibleName(Tr::tr("About the machine"));

    auto* form = new Form;
    setLayout(form);
    form->add(Tr::tr("GPU memory"), row({{m_cards, 1}, button(Tr::tr("Detect"), [this] { detect(); })}));
    form->add("RAM", m_ram);
    form->add(Tr::tr("Backend"), row({m_backend, m_unified, Stretch()}));
    form->add(Tr::tr("Margin"), row({{m_margin, 1}, {muted(label(Tr::tr("Kept free on each card and in RAM"))), 2}}));
    form->add(Tr::tr("Usual context"), row({{m_context, 1}, {muted(label(Tr::tr("In tokens, such as 32k"))), 2}}));
    form->add(Tr::tr("Usual cache type"), row({m_cacheType, Stretch()}));
    form->add(Tr::tr("Shell"), row({m_shell, Stretch()}));
    form->add(QString(), m_remark);
    setFocusProxy(m_cards);

    connect(m_backend, &QComboBox::activated, this, &MachineEditor::followBackend);
    for (QLineEdit* field : {m_cards, m_ram, m_margin, m_context}) {
        connect(field, &QLineEdit::textEdited, this, [this, field] {
            // What was detected must not replace what the user is typing.
            m_detecting.abandon();
            markInvalid(field, {});
            explain({}, false);
        });
    }
}

void MachineEditor::showMemory(const Machine& machine) {
    m_cards->setText(formatCards(machine.cards));
    m_ram->setText(machine.isDescribed() ? formatCards({machine.ram}) : QString());
    m_backend->setCurrentIndex(int(machine.backend));
    m_unified->setChecked(machine.hasUnifiedMemory);
    followUnified();
}

void MachineEditor::followBackend() {
    m_unified->setChecked(Backend(m_backend->currentIndex()) == Backend::Metal);
}

void MachineEditor::followUnified() {
    if (m_unified->isChecked())
        m_cards->setPlaceholderText(Tr::tr("How much of the RAM the GPU may take; blank for all"));
    else
        m_cards->setPlaceholderText(Tr::tr("One size for each card, such as 24G, 16G; blank for none"));
}

void MachineEditor::explain(const QString& text, bool isError) {
    m_remark->setText(text);
    markInvalid(m_remark, isError);
}

void MachineEditor::detect() {
    const Machine start{.backend = Backend(m_backend->currentIndex())};
    const auto work = [start](Job& job) -> Result<Machine> { return withDetectedMemory(start, job.stopToken()); };
    explain(Tr::tr("Loading…"), false);
    m_detecting.start(work, [this](const Result<Machine>& found) {
        if (!found) {
            explain(found.error().message, true);
        } else if (found->cards.empty()) {
            m_ram->setText(formatCards({found->ram}));
            explain(Tr::tr("The RAM is this computer's. No NVIDIA card was found; enter any others yourself."), false);
        } else {
            showMemory(*found);
            explain(Tr::tr("This computer's RAM and NVIDIA cards are filled in."), false);
        }
    });
}

bool MachineEditor::isBlank() const {
    return m_cards->text().trimmed().isEmpty() && m_ram->text().trimmed().isEmpty();
}

Result<Machine> MachineEditor::read(QLineEdit*& field) const {
    Machine machine{.backend = Backend(m_backend->currentIndex()),
                    .hasUnifiedMemory = m_unified->isChecked(),
                    .cacheType = m_cacheType->currentText(),
                    .shell = Shell(m_shell->currentIndex())};
    field = m_cards;
    TS_ASSIGN(machine.cards, parseCards(field->text()));
    field = m_ram;
    if (field->text().trimmed().isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Say how much RAM the machine has."));
    TS_ASSIGN(machine.ram, parseMemory(field->text()));
    field = m_margin;
    TS_ASSIGN(machine.margin, parseMemory(field->text()));
    field = m_context;
    TS_ASSIGN(machine.context, parseContext(field->text()));
    field = machine.isDescribed() ? m_cards : m_ram;
    TS_TRY(machine.check());
    return machine;
}

std::optional<Machine> MachineEditor::confirm() {
    QLineEdit* field = nullptr;
    const Result<Machine> machine = read(field);
    if (machine)
        return *machine;
    markInvalid(field, machine.error().message);
    explain(machine.error().message, true);
    focusField(field);
    return std::nullopt;
}

} // namespace tensorscope::gui
