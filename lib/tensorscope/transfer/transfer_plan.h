#pragma once

#include <tensorscope/formats/tensor_reader.h>

#include <set>

namespace tensorscope {

/// How a copy's bytes change on the way.
struct Conversion {
    enum class Kind { Decode, SwapBytes, UnpackTrits };

    Kind kind;
    const TensorType* type;
    std::optional<TensorDecoder> decoder;
    /// The smallest amounts that convert on their own.
    uint64_t sourceUnit;
    uint64_t outputUnit;
    /// What multiplies the decoded values after `apply`, and where the tensor starts in its source.
    FactorReader factors;
    uint64_t tensorOffset = 0;

    /// `source` is whole units.
    Status apply(std::span<const uint8_t> source, std::vector<uint8_t>& output) const;
    /// Which of the tensor's values the unit at `sourceOffset` starts with. Only for one that decodes.
    uint64_t elementAt(uint64_t sourceOffset) const;
};

struct RangeCopy {
    SourcePtr source;
    uint64_t sourceOffset = 0;
    uint64_t sourceBytes = 0;
    uint64_t outputOffset = 0;
    uint64_t outputBytes = 0;
    /// Null for a plain copy.
    std::shared_ptr<const Conversion> conversion;
};

/// A header and copies. All other bytes up to `size` are zero.
struct OutputFile {
    QString path;
    QByteArray header;
    uint64_t size = 0;
    std::vector<RangeCopy> copies;
    /// If set, the finished file must have this SHA-256.
    std::string sha256;
    /// The same for a small file, of which the Hub gives git's hash.
    std::string gitHash;
    /// Set where the first release wrote another header of the same length. Its journals know the plan by that one.
    QByteArray headerInVersion1;
};

/// All that a download, hybrid or edit will write, known before the first byte moves.
struct TransferPlan {
    /// The file or folder that the user named. The journal goes beside it.
    QString output;
    std::vector<OutputFile> files;
    /// Every file that was opened to make the plan. All must still be current when it starts, and none is replaced.
    std::vector<SourcePtr> sources;
    /// Counts the tensors as they are written.
    Totals tensors;
    /// What the user should know before starting.
    QStringList notes;
    /// The local files behind `sources`, and those that led to them, such as a map. None is replaced.
    QStringList inputs;
    /// What can be done about the notes.
    std::set<Remedy> remedies;
    /// Reasons to think again before starting.
    QStringList warnings;

    uint64_t fileBytes() const;
    /// The part of the copies that comes over the network.
    uint64_t downloadBytes() const;
    /// "228 tensors, 256 GB at 2.75 bpw, 256 GB to download".
    QString describeCost() const;
    /// Differs if a source or anything in the output does.
    std::string fingerprint() const;
    void addSourcesOf(const Checkpoint& checkpoint);
};

/// One request's worth of copies, close together in one source.
struct Chunk {
    struct Segment {
        uint32_t file;
        RangeCopy copy;
    };

    std::vector<Segment> segments;

    const ByteSource& source() const { return *segments.front().copy.source; }

    ByteRange range() const;
};

/// Merges neighbours and splits what is large. Journals of version 1 count in these chunks, so the cut is fixed.
std::vector<Chunk> chunksOf(const TransferPlan& plan);

} // namespace tensorscope
