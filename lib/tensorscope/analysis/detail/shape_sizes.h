#pragma once

#include <tensorscope/model/hyperparameters.h>

#include <map>

namespace tensorscope {

/// What the letters of an `ArchitectureRow` stand for in one layer of a model.
class ShapeSizes {
public:
    struct Size {
        uint64_t value;
        /// Those that it follows from.
        QStringList keys;
    };

    ShapeSizes(const Checkpoint& model, const Hyperparameters& sizes, uint64_t layer);

    /// Null if the keys do not settle it.
    const Size* of(char letter) const;

private:
    bool states(const QString& key) const;
    std::optional<uint64_t> numberAt(const QString& key) const;
    void add(char letter, std::optional<uint64_t> value, QStringList keys);
    void addSum(char letter, std::string_view parts);
    void addHeads(const Hyperparameters& sizes, uint64_t layer);

    const Checkpoint& m_model;
    QString m_prefix;
    std::map<char, Size> m_sizes;
};

} // namespace tensorscope
