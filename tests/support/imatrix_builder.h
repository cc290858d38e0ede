#pragma once

#include <QByteArray>

#include <vector>

namespace tensorscope::test {

/// Writes both imatrix formats without the product's help.
struct ImatrixBuilder {
    struct Entry {
        QByteArray name;
        /// The mean squares of one expert's columns. All experts that ran have the same.
        std::vector<float> columns;
        /// For each expert.
        std::vector<float> tokens = {100};
    };

    std::vector<Entry> entries;

    QByteArray gguf() const;
    QByteArray old() const;
};

/// Two layers of four experts. In layer 1, expert 2 never ran, and the attention's output has no data.
ImatrixBuilder patchyImatrix();

} // namespace tensorscope::test
