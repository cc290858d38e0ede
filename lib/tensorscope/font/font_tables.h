#pragma once

#include <tensorscope/core/checkpoint.h>

#include <map>
#include <mutex>

namespace tensorscope {

/// The original font's tables, which a font GGUF has since format 3. Each is read when it is first asked for, and then
/// kept. Threads may share this.
class FontTables {
public:
    /// `checkpoint` must be one whose weights can be read.
    explicit FontTables(CheckpointPtr checkpoint);

    /// Of four characters each, as in "GSUB" and "cvt ".
    std::vector<std::string> tags() const;

    bool lists(const std::string& tag) const { return m_listed.contains(tag); }

    /// Empty for a table that is not listed, and for a damaged one, which adds to `problems`.
    Result<QByteArray> read(const std::string& tag, const std::stop_token& stop = {}) const;
    /// Reads several at once, so that `read` then has them.
    Status fetch(const std::vector<std::string>& tags, const std::stop_token& stop = {}) const;
    /// Of the tables that were read so far.
    std::vector<Problem> problems() const;

private:
    struct Listed {
        std::optional<TensorIndex> tensor;
        uint32_t checksum = 0;
    };

    struct Content {
        QByteArray bytes;
        std::optional<Problem> problem;
    };

    Result<Content> load(const std::string& tag, const std::stop_token& stop) const;

    CheckpointPtr m_checkpoint;
    std::map<std::string, Listed> m_listed;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, Content> m_contents;
};

/// Reads all the tables of a font GGUF, and tells of each that is damaged.
Result<std::vector<Problem>> fontTableProblems(const CheckpointPtr& checkpoint, const std::stop_token& stop = {});

/// Where a variable font stands on one of its axes.
struct AxisValue {
    std::string axis;
    float value = 0;
};

/// Of the instance that a font GGUF holds. Empty for a static font, and for the default of a variable one.
std::vector<AxisValue> variationOf(const Checkpoint& checkpoint);

} // namespace tensorscope
