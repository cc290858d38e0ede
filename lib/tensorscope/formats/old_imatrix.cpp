// The imatrix format from before GGUF. It has no table: each entry's name stands before its values.
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/imatrix.h>
#include <tensorscope/model/tensor_place.h>
#include <tensorscope/quant/unaligned.h>

#include <map>

namespace tensorscope {

namespace {

constexpr uint64_t numberBytes = 4;
constexpr int32_t longestName = 512;

/// Walks through a file, and reads little of what it skips.
class Cursor {
public:
    Cursor(const PrefixReader& prefix, std::stop_token stop)
        : m_source(*prefix.source()), m_stop(std::move(stop)), m_window(prefix.bytes()) {}

    uint64_t position() const { return m_position; }

    uint64_t remaining() const { return m_source.size() - std::min(m_position, m_source.size()); }

    void skip(uint64_t bytes) { m_position += bytes; }

    /// Fails with Damaged past the end of the file.
    Result<std::string> text(uint64_t length) {
        // Enough for the entries of a dense layer, and far less than those of its experts.
        constexpr uint64_t windowBytes = 256 << 10;
        if (length > remaining())
            return fail(ErrorCode::Damaged, {});
        if (m_position + length > m_windowStart + m_window.size()) {
            TS_ASSIGN(m_window,
                      m_source.readBytes(m_position, std::min(remaining(), std::max(length, windowBytes)), m_stop));
            m_windowStart = m_position;
        }
        std::string bytes(viewOf(m_window).substr(m_position - m_windowStart, length));
        m_position += length;
        return bytes;
    }

    /// Fails with Damaged for one outside the bounds.
    Result<uint32_t> number(int32_t least, int32_t most = INT32_MAX) {
        TS_ASSIGN(const std::string bytes, text(numberBytes));
        const auto value = loadLittle<int32_t>(bytes.data());
        if (value < least || value > most)
            return fail(ErrorCode::Damaged, {});
        return uint32_t(value);
    }

private:
    const ByteSource& m_source;
    std::stop_token m_stop;
    QByteArray m_window;
    uint64_t m_windowStart = 0;
    uint64_t m_position = 0;
};

Status readEntry(Cursor& cursor, std::vector<Tensor>& tensors, std::vector<Value>& calls) {
    TS_ASSIGN(const uint32_t nameLength, cursor.number(1, longestName));
    TS_ASSIGN(std::string name, cursor.text(nameLength));
    TS_ASSIGN(const uint32_t callCount, cursor.number(0));
    TS_ASSIGN(const uint64_t values, cursor.number(0));
    const TensorType* type = typeNamed("F32");
    const uint64_t bytes = values * numberBytes;
    tensors.push_back({.name = std::move(name),
                       .dims = {values},
                       .type = type,
                       .typeId = type->id,
                       .offset = cursor.position(),
                       .elements = values,
                       .bytes = bytes,
                       .extent = bytes});
    calls.push_back(Value::ofNumber(ValueType::UInt32, callCount));
    cursor.skip(bytes);
    return {};
}

Status readTrailer(Cursor& cursor, Metadata& metadata) {
    constexpr int32_t longestDataset = 1 << 16;
    TS_ASSIGN(const uint32_t chunks, cursor.number(0));
    setValue(metadata, "imatrix.chunk_count", Value::ofNumber(ValueType::UInt32, chunks));
    TS_ASSIGN(const uint32_t length, cursor.number(1, longestDataset));
    TS_ASSIGN(const std::string dataset, cursor.text(length));
    setValue(metadata, "imatrix.datasets", Value::ofStrings({&dataset, 1}));
    return {};
}

/// The file does not say how many experts an entry holds. But a layer's router reads what its experts read first, and
/// so do its query and its shared expert, so any of those tells the width of one expert.
void separateExperts(std::vector<Tensor>& tensors) {
    std::map<std::string, std::map<std::string, Tensor*>> layers;
    for (Tensor& tensor : tensors) {
        const TensorPlace place = placeOf(tensor.name);
        if (place.layer)
            layers[std::string(place.before) + std::to_string(*place.layer)][place.role] = &tensor;
    }
    for (const auto& [layer, byRole] : layers) {
        const auto valuesOfFirst = [&byRole = byRole](std::initializer_list<const char*> roles) -> uint64_t {
            for (const char* role : roles)
                if (const auto found = byRole.find(role); found != byRole.end())
                    return found->second->elements;
            return 0;
        };
        const uint64_t width = valuesOfFirst({"ffn_gate_inp", "ffn_up_shexp", "attn_q", "attn_q_a", "attn_qkv"});
        const uint64_t stacked = valuesOfFirst({"ffn_up_exps", "ffn_gate_exps", "ffn_gate_up_exps"});
        if (width == 0 || stacked == 0 || stacked % width != 0)
            continue;
        const uint64_t experts = stacked / width;
        for (const auto& [role, tensor] : byRole)
            if (role.ends_with("_exps") && tensor->elements % experts == 0)
                tensor->dims = {tensor->elements / experts, experts};
    }
}

} // namespace

bool startsLikeOldImatrix(std::string_view start) {
    if (start.size() < 2 * numberBytes)
        return false;
    const auto entries = loadLittle<int32_t>(start.data());
    const auto nameLength = loadLittle<int32_t>(start.data() + numberBytes);
    if (entries < 1 || uint64_t(entries) > limits::tensors || nameLength < 1 || nameLength > longestName)
        return false;
    const std::string_view name = start.substr(2 * numberBytes, nameLength);
    const auto isVisible = [](char letter) { return letter > ' ' && letter <= '~'; };
    return name.find('.') != std::string_view::npos && std::ranges::all_of(name, isVisible);
}

Result<ParsedShard> readOldImatrix(const PrefixReader& prefix, const std::stop_token& stop) {
    Cursor cursor(prefix, stop);
    TS_ASSIGN(const uint32_t entries, cursor.number(1, limits::tensors));
    ParsedShard parsed{.format = Format::OldImatrix, .shard = {.source = prefix.source(), .alignment = 1}};
    std::vector<Value> calls;
    Status status;
    while (status && parsed.tensors.size() < entries)
        status = readEntry(cursor, parsed.tensors, calls);
    if (!status && !failedWith(status, ErrorCode::Damaged))
        return Failure(status.error());
    // What follows the values is no unused space.
    parsed.end = std::min(cursor.position(), prefix.source()->size());

    setValue(parsed.metadata, "general.type", Value::ofString("imatrix"));
    if (status) {
        // The first versions wrote none, or only its start.
        const Status trailer = readTrailer(cursor, parsed.metadata);
        if (!failedWith(trailer, ErrorCode::Damaged))
            TS_TRY(trailer);
    } else {
        const QString pattern = Tr::tr("The imatrix is cut off or damaged after %1 of its %2 entries. Get it again.");
        const QString message = fillIn(pattern, parsed.tensors.size(), entries);
        if (parsed.tensors.empty())
            return fail(ErrorCode::Damaged, message);
        parsed.problems.push_back(Problem::of(ProblemKind::HeaderDamaged, message));
    }
    setValue(parsed.metadata, oldImatrixCallsKey, Value::ofArray(ValueType::UInt32, calls));
    separateExperts(parsed.tensors);
    return parsed;
}

} // namespace tensorscope
