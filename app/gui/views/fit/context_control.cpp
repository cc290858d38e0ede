#include "gui/views/fit/context_control.h"

#include "gui/widgets/controls.h"

#include <tensorscope/core/limits.h>

#include <bit>

namespace tensorscope::gui {
namespace {

constexpr uint64_t shortestStop = 1024;
constexpr int stopsInDoubling = 4;

} // namespace

ContextControl::ContextControl(uint64_t longest) {
    for (uint64_t tokens = shortestStop; tokens < longest; tokens += std::bit_floor(tokens) / stopsInDoubling)
        m_stops.push_back(tokens);
    m_stops.push_back(longest);

    m_slider->setAccessibleName(Tr::tr("Context"));
    m_slider->setRange(0, int(m_stops.size()) - 1);
    m_slider->setPageStep(stopsInDoubling);
    m_slider->setMinimumWidth(90);
    m_box->setAccessibleName(Tr::tr("Context in tokens"));
    m_box->setRange(1, int(limits::contextTokens));
    m_box->setSingleStep(int(shortestStop));
    m_box->setGroupSeparatorShown(true);
    m_box->setAlignment(Qt::AlignRight);
    m_box->setKeyboardTracking(false);
    setLayout(row({{m_slider, 1}, m_box}));
    setFocusProxy(m_slider);

    connect(m_slider, &QSlider::valueChanged, this, [this](int stop) { emit changed(m_stops[stop]); });
    connect(m_box, &QSpinBox::valueChanged, this, [this](int tokens) { emit changed(uint64_t(tokens)); });
}

void ContextControl::setTokens(uint64_t tokens) {
    const QSignalBlocker sliderIsNotMoved(m_slider);
    const QSignalBlocker boxIsNotTyped(m_box);
    m_slider->setValue(int(std::lower_bound(m_stops.begin(), m_stops.end(), tokens) - m_stops.begin()));
    // Setting it again would wipe what the user is typing there.
    const int shown = int(std::min(tokens, limits::contextTokens));
    if (m_box->value() != shown)
        m_box->setValue(shown);
}

} // namespace tensorscope::gui
