#pragma once

#include <QString>

namespace tensorscope::platform {

/// An absolute path whose last step is spelled as its folder has it, and not in another letter case or as a short name.
QString withStoredSpelling(const QString& path);

} // namespace tensorscope::platform
