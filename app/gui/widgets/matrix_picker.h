#pragma once

#include <tensorscope/model/experts.h>

#include <QSpinBox>

namespace tensorscope::gui {

/// Picks one matrix of a stacked tensor. Its value is a position; it shows, and takes, the expert's own number.
class MatrixPicker : public QSpinBox {
public:
    MatrixPicker();

    /// Picks the first.
    void setMatrices(uint64_t count, ExpertNumbers numbers);
    /// Does nothing if the tensor lacks that expert.
    void pickExpert(uint64_t number);

protected:
    QString textFromValue(int position) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& cursor) const override;

private:
    std::optional<uint64_t> positionOf(const QString& text) const;

    uint64_t m_count = 0;
    ExpertNumbers m_numbers;
};

} // namespace tensorscope::gui
