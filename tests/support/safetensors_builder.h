#pragma once

#include <QByteArray>
#include <QList>

#include <vector>

namespace tensorscope::test {

struct PlainTensor {
    QByteArray name;
    QByteArray type = "F16";
    /// Slowest first, as the format has it.
    std::vector<uint64_t> shape = {2};
};

/// A sound file of tensors whose bytes are all ones.
QByteArray safetensorsOf(const QList<PlainTensor>& tensors);
/// An index that puts the tensor "t0" into the first file, "t1" into the second, and so on.
QByteArray indexOf(const QStringList& files);

} // namespace tensorscope::test
