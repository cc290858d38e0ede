#pragma once

#include <tensorscope/core/patchwork.h>
#include <tensorscope/mending/detail/local_model.h>
#include <tensorscope/mending/detail/published_reader.h>

namespace tensorscope {

/// The best guess at a published file from what is on the disk. Only its hash can confirm it.
struct Salvage {
    Patchwork guess;
    /// What no local file can supply, or is known to be wrong there.
    ByteRanges wanted;
    /// What came from the publisher already.
    ByteRanges fetched;
};

/// Every byte stays where it is. `local` may be null.
Salvage salvageInPlace(const SourcePtr& local, uint64_t size);

/// Finds the local tensors that can stand in for published ones.
class TensorDonors {
public:
    /// Takes the files whose headers are sound.
    explicit TensorDonors(const std::vector<ModelFilePtr>& files);

    bool empty() const { return m_byName.empty(); }

    /// Puts each tensor of the same name, type and shape where `published` has it, from whichever shard holds it.
    /// `own` is the file's local counterpart, whose tensors also count if they were only renamed.
    Salvage salvage(const Checkpoint& published, uint64_t size, const ModelFile& own) const;

private:
    struct Donor {
        const Checkpoint* model;
        const Tensor* tensor;
    };

    std::optional<Donor> find(const Checkpoint& published, TensorIndex index, const ModelFile& own) const;

    /// They own what the donors point to.
    std::vector<ModelFilePtr> m_files;
    std::unordered_multimap<std::string_view, Donor> m_byName;
};

/// Lays the bytes that were read with the header over the guess, where they differ.
void addHeader(Salvage& salvage, const PublishedHeader& header);

} // namespace tensorscope
