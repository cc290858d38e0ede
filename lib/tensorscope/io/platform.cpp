// What is the same on every system.
#include <tensorscope/io/platform.h>

#include <utility>

namespace tensorscope::platform {

File::File(File&& other) noexcept : m_native(std::exchange(other.m_native, closed)), m_path(std::move(other.m_path)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(m_native, other.m_native);
    m_path.swap(other.m_path);
    return *this;
}

File::~File() {
    close();
}

} // namespace tensorscope::platform
