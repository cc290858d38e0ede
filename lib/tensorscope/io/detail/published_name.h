#pragma once

#include <QString>

namespace tensorscope {

/// As `safeFileName`, but a name that only Windows reserves is changed only there.
QString safePublishedName(const QString& name);

} // namespace tensorscope
