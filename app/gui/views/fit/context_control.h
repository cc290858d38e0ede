#pragma once

#include <QSlider>
#include <QSpinBox>

namespace tensorscope::gui {

/// A context length: a slider on which each doubling takes the same way, and a box for any exact number.
class ContextControl : public QWidget {
    Q_OBJECT

public:
    /// The slider ends at `longest`. The box goes further.
    explicit ContextControl(uint64_t longest);

    /// Without a signal.
    void setTokens(uint64_t tokens);

signals:
    void changed(uint64_t tokens);

private:
    /// The lengths that the slider stops at, ascending.
    std::vector<uint64_t> m_stops;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QSpinBox* m_box = new QSpinBox;
};

} // namespace tensorscope::gui
