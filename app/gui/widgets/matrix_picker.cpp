#include "gui/widgets/matrix_picker.h"

namespace tensorscope::gui {

MatrixPicker::MatrixPicker() {
    setAccessibleName(Tr::tr("Expert"));
    setKeyboardTracking(false);
}

void MatrixPicker::setMatrices(uint64_t count, ExpertNumbers numbers) {
    m_count = count;
    m_numbers = std::move(numbers);
    setRange(0, pluralCount(count - 1));
    setValue(0);
}

void MatrixPicker::pickExpert(uint64_t number) {
    if (const std::optional<uint64_t> position = m_numbers.positionOf(number, m_count))
        setValue(pluralCount(*position));
}

QString MatrixPicker::textFromValue(int position) const {
    return QString::number(m_numbers.numberAt(position));
}

int MatrixPicker::valueFromText(const QString& text) const {
    return pluralCount(positionOf(text).value_or(value()));
}

QValidator::State MatrixPicker::validate(QString& text, int& /*cursor*/) const {
    if (positionOf(text))
        return QValidator::Acceptable;
    const bool isDigits = std::all_of(text.cbegin(), text.cend(), [](QChar c) { return c.isDigit(); });
    return isDigits ? QValidator::Intermediate : QValidator::Invalid;
}

std::optional<uint64_t> MatrixPicker::positionOf(const QString& text) const {
    bool isNumber = false;
    const uint64_t number = text.toULongLong(&isNumber);
    return isNumber ? m_numbers.positionOf(number, m_count) : std::nullopt;
}

} // namespace tensorscope::gui
