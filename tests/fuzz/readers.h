#pragma once

#include <QByteArrayList>

#include <functional>
#include <map>

namespace tensorscope::test {

/// Feeds any bytes to one reader and to what the product does with its result. Returns whether they were accepted,
/// and aborts if an invariant breaks.
using Reader = bool (*)(const QByteArray& input);

const std::map<QByteArray, Reader>& readers();
/// Valid inputs for a reader to start from.
QByteArrayList seedsFor(const QByteArray& reader);

} // namespace tensorscope::test
