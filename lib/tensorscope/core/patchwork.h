#pragma once

#include <tensorscope/core/byte_ranges.h>

namespace tensorscope {

/// A file made of stretches of others. It can be read and hashed without being written.
class Patchwork {
public:
    struct Patch {
        ByteRange range;
        /// Null for zeros.
        SourcePtr source;
        uint64_t sourceOffset = 0;
    };

    Patchwork() = default;
    /// All zeros.
    explicit Patchwork(uint64_t size);

    uint64_t size() const { return m_size; }

    /// Covers whatever was there. The range must lie within the file.
    void lay(const Patch& patch);
    /// Takes these ranges from the same places in `source`.
    void lay(const ByteRanges& ranges, const SourcePtr& source);

    /// In order, and without gaps.
    std::vector<Patch> patches() const;
    /// The file as it is now. Its size replaces that of `info`.
    SourcePtr toSource(SourceInfo info = {}) const;

private:
    /// Makes a patch start at `offset`.
    void cutAt(uint64_t offset);

    uint64_t m_size = 0;
    /// By their starts.
    std::map<uint64_t, Patch> m_patches;
};

} // namespace tensorscope
