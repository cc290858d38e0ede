#include <tensorscope/formats/detail/finding.h>

namespace tensorscope {

void Finding::add(TensorIndex index) {
    constexpr size_t mostShown = 3;
    if (m_shown.size() < mostShown)
        m_shown.push_back(index);
    ++m_count;
}

QString Finding::names() const {
    QStringList names;
    for (const TensorIndex index : m_shown)
        names << fillIn("%1", m_checkpoint->tensors[index].name);
    const uint64_t more = m_count - m_shown.size();
    if (more == 0)
        return names.join(", ");
    return fillIn(Tr::tr("%1 and %2 more"), names.join(", "), formatCount(more));
}

} // namespace tensorscope
