#pragma once

#include <tensorscope/formats/catalog.h>

#include <map>

namespace tensorscope {

/// An imatrix of the old format shows each entry as a tensor, and under this key how many calls each one sums.
constexpr std::string_view oldImatrixCallsKey = "imatrix.call_counts";

class Imatrix;
using ImatrixPtr = std::shared_ptr<const Imatrix>;

/// How large the inputs of a model's weights were on some text. Values are read when asked for, on any thread.
class Imatrix {
public:
    struct Entry {
        /// The weight's.
        std::string name;
        uint64_t columns = 0;
        /// One for a dense weight.
        uint64_t experts = 1;
        TensorIndex sums = 0;
        /// The old format has none.
        std::optional<TensorIndex> counts;

        /// Whether it has a value for each column of each of the weight's matrices.
        bool suits(const Tensor& weight) const;
    };

    /// Reads nothing. Refuses any other kind of file.
    static Result<ImatrixPtr> of(CheckpointPtr checkpoint);

    /// Null if there is none for that name.
    const Entry* find(std::string_view weightName) const;
    /// Null too if the entry is for another shape.
    const Entry* entryFor(const Tensor& weight) const;

    /// False if the file is cut off before the end of its values.
    bool holdsWhole(const Entry& entry) const;

    /// Whether it says how often each expert ran, and not only whether it did.
    bool countsTokens() const { return checkpoint->format != Format::OldImatrix; }

    /// The tokens that each expert saw. Without `countsTokens`, this is the entry's calls for each.
    Result<std::vector<float>> readCounts(const Entry& entry, const std::stop_token& stop) const;
    /// The mean squares of `count` columns from `first` on, where the experts follow each other. They are zero for an
    /// expert that never ran. `counts` is the entry's.
    Result<std::vector<float>> readColumns(const Entry& entry, std::span<const float> counts, uint64_t first,
                                           uint64_t count, const std::stop_token& stop) const;

    CheckpointPtr checkpoint;
    /// In file order.
    std::vector<Entry> entries;
    /// The tensors that make no entry, for their shape or a missing partner.
    TensorIndices strays;
    QStringList datasets;
    std::optional<uint64_t> chunks;
    std::optional<uint64_t> chunkSize;

private:
    void add(Entry entry);
    void pairTensors();

    std::map<std::string, size_t, std::less<>> m_positions;
    uint64_t m_expertsInAll = 0;
};

/// `address` names an imatrix, or a repository or folder that holds one.
Result<ImatrixPtr> openImatrix(const Storage& storage, const QString& address, const std::stop_token& stop = {});

/// Opens what may be an imatrix among the entries, and tells by its content. Of several, the result is the one that
/// suits the most weights of `model`, which may be null. Null if none does.
Result<ImatrixPtr> findImatrix(const Storage& storage, const Catalog& catalog, const Checkpoint* model,
                               const std::stop_token& stop = {});

/// What its header shows to be wrong with it, in words for where it is only an aid to another job.
QStringList faultsOf(const Imatrix& imatrix);

/// Refuses an imatrix that was made for a model of other shapes.
Status checkImatrixSuits(const Imatrix& imatrix, const Checkpoint& model);

} // namespace tensorscope
