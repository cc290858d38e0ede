#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/task.h"

#include <tensorscope/io/machine.h>

namespace tensorscope::gui {

/// The cache types, as llama.cpp names them.
QStringList cacheTypeNames();

/// A form that describes a machine, which need not be this one.
class MachineEditor : public QWidget {
public:
    /// Without a machine, its memory is left blank.
    explicit MachineEditor(const std::optional<Machine>& machine);

    /// Fills in what this computer says of itself.
    void detect();

    bool isBlank() const;
    /// Empty if a field is wrong, which is then marked, explained and given the focus.
    std::optional<Machine> confirm();

private:
    void showMemory(const Machine& machine);
    void followBackend();
    void followUnified();
    void explain(const QString& text, bool isError);
    /// `field` is left at the one that an error is about.
    Result<Machine> read(QLineEdit*& field) const;

    Task m_detecting;
    QLineEdit* m_cards = lineEdit(Tr::tr("GPU memory"));
    QLineEdit* m_ram = lineEdit("RAM", fillIn(Tr::tr("For example %1"), "128 GiB"));
    QComboBox* m_backend = comboBox(Tr::tr("Backend"), {}, {});
    QCheckBox* m_unified = checkBox(Tr::tr("The GPU shares the RAM"), false, [this] { followUnified(); });
    QLineEdit* m_margin = lineEdit(Tr::tr("Margin"));
    QLineEdit* m_context = lineEdit(Tr::tr("Usual context"));
    QComboBox* m_cacheType = comboBox(Tr::tr("Usual cache type"), cacheTypeNames(), {});
    QComboBox* m_shell = comboBox(Tr::tr("Shell"), {}, {});
    QLabel* m_remark = muted(paragraph());
};

} // namespace tensorscope::gui
