#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/core/metadata.h>
#include <tensorscope/core/problem.h>
#include <tensorscope/quant/tensor_type.h>

namespace tensorscope {

enum class Format {
    Gguf,
    Safetensors,
    Pack,
    /// The `.dat` file that llama-imatrix wrote before it wrote GGUF.
    OldImatrix,
};

std::string_view formatName(Format format);

enum class Integrity : uint8_t { Whole, Overlapping, Truncated };

struct Tensor {
    /// Bytes as stored, which need not be valid UTF-8.
    std::string name;
    /// Fastest first, as in GGUF, for every format.
    std::vector<uint64_t> dims;
    /// Null if unknown.
    const TensorType* type = nullptr;
    uint32_t typeId = TensorType::noId;
    /// A position in `Checkpoint::shards`.
    uint32_t shard = 0;
    /// From the start of the shard's data.
    uint64_t offset = 0;
    uint64_t elements = 0;
    /// Empty if the type is unknown or does not fit the shape.
    std::optional<uint64_t> bytes;
    /// `bytes` if known, else the room up to the next tensor.
    uint64_t extent = 0;
    /// Multiplies every decoded value. Only `trit5` has one.
    float scale = 1;
    Integrity integrity = Integrity::Whole;
    /// More than one where integers hold packed codes, and zero in the scales and zero points of such a tensor.
    double parametersPerElement = 1;

    /// The model's parameters that it stands for.
    uint64_t parameters() const;

    /// "?" if unknown.
    std::string_view typeName() const { return type ? type->name : "?"; }

    /// As `typeName`, but an unknown type shows its id.
    QString typeLabel() const;

    bool hasSameType(const Tensor& other) const { return type == other.type && typeId == other.typeId; }

    /// It holds a pack's trits, five to a byte.
    bool isTernary() const { return type && type->dialect == Dialect::Pack; }

    /// Of one packed code, or else of one element.
    double bitsPerWeight() const { return bitsPerElement() / (parametersPerElement > 0 ? parametersPerElement : 1); }

    double bitsPerElement() const { return elements > 0 ? 8.0 * double(extent) / double(elements) : 0; }

    uint64_t rowWidth() const { return dims.empty() ? 1 : dims.front(); }

    /// The matrices stacked along the third and later dimensions.
    uint64_t matrixCount() const;
    /// The slices of a stacked expert tensor; zero for any other.
    uint64_t expertCount() const;
};

struct Shard {
    /// From 1.
    uint32_t number = 1;
    QString address;
    /// Null in a tensor map, which has no access to weights.
    SourcePtr source;
    uint64_t dataStart = 0;
    uint64_t alignment = 32;
    bool bigEndian = false;
};

/// A model of any format, with all its shards. Shared as const once opened.
struct Checkpoint {
    Format format = Format::Gguf;
    /// Opens this model again.
    QString address;
    /// The same, fixed to the commit that was read.
    QString pinnedAddress;
    /// What to call the model when its metadata has no name.
    QString fallbackName;
    /// The shards that could be read.
    std::vector<Shard> shards;
    /// How many there should be.
    uint32_t shardCount = 1;
    Metadata metadata;
    /// In file order.
    std::vector<Tensor> tensors;
    std::vector<Problem> problems;
    /// False if a shard is missing or a header is cut, so that there may be more tensors than these.
    bool complete = true;
    /// Opened from a tensor map.
    bool isMap = false;

    /// The shards whose last tensor lacks its padding.
    QStringList unpadded;
    /// Every local file that the model was read from or names: shards, parts, an index, a map, a cached copy.
    QStringList inputs;

    Problem paddingProblem() const;
    QString name() const;

    std::string_view architecture() const { return findString(metadata, "general.architecture"); }

    bool isRemote() const;
    /// The first shard's facts; blank for a tensor map.
    const SourceInfo& origin() const;
    uint64_t fileOffset(const Tensor& tensor) const;
    TensorIndices allTensors() const;
};

using CheckpointPtr = std::shared_ptr<const Checkpoint>;

/// Refuses to go on with a model that is not `complete`, as whatever is written from it would lack tensors.
Status checkComplete(const Checkpoint& checkpoint);

/// Finds tensors by name. Of several with one name it gives the first. Must not outlive the checkpoint.
class TensorLookup {
public:
    explicit TensorLookup(const Checkpoint& checkpoint);
    std::optional<TensorIndex> find(std::string_view name) const;

private:
    size_t slotOf(std::string_view name) const;

    static constexpr TensorIndex vacant = UINT32_MAX;
    const std::vector<Tensor>* m_tensors;
    TensorIndices m_slots;
};

struct Totals {
    uint64_t tensors = 0;
    uint64_t parameters = 0;
    uint64_t bytes = 0;

    void add(const Tensor& tensor);

    double bitsPerWeight() const { return parameters > 0 ? 8.0 * double(bytes) / double(parameters) : 0; }
};

Totals totalsOf(const Checkpoint& checkpoint, std::span<const TensorIndex> tensors);
Totals totalsOf(const Checkpoint& checkpoint);

struct TypeTotals : Totals {
    /// Null for all unknown types together.
    const TensorType* type = nullptr;
    /// Those of the bytes that are scales or zero points of packed weights, and so no parameters.
    uint64_t overheadBytes = 0;

    /// Of this type's own values, whatever overhead it also holds.
    double bitsPerValue() const;
};

/// From the fewest bits per weight to the most.
std::vector<TypeTotals> totalsByType(const Checkpoint& checkpoint);

} // namespace tensorscope
