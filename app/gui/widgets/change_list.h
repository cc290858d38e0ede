#pragma once

#include <tensorscope/analysis/metadata_diff.h>

#include <QPlainTextEdit>

namespace tensorscope::gui {

/// The lines of a difference, tinted by what happens to each.
class ChangeList : public QPlainTextEdit {
public:
    explicit ChangeList(const QString& name);

    void setLines(std::vector<ChangeLine> lines);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refill();

    std::vector<ChangeLine> m_lines;
};

} // namespace tensorscope::gui
