// A header is, in this order:
//
//   preamble       "GGUF", u32 version, count of tensors, count of keys
//   each key       string, u32 value type, value
//   each tensor    string, u32 rank, a count for each dimension, u32 type id, u64 offset
//
// A string is a count and so many bytes. An array is a u32 element type, a count and so many values.
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/detail/value_transcoder.h>
#include <tensorscope/formats/gguf_parser.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/unaligned.h>

#include <cassert>

namespace tensorscope {

namespace {

/// The width of the version, a type and a rank.
constexpr uint64_t wordBytes = sizeof(uint32_t);
/// The widths of a count in version 1, and after it.
constexpr uint64_t narrowCountBytes = sizeof(uint32_t);
constexpr uint64_t wideCountBytes = sizeof(uint64_t);

constexpr uint64_t versionAt = 4;
constexpr uint64_t tensorCountAt = versionAt + wordBytes;
constexpr uint32_t oldestVersion = 1;
constexpr uint32_t newestVersion = 3;

template <class T>
T loadInOrder(const char* at, const GgufHeader& header) {
    return header.bigEndian ? loadBig<T>(at) : loadLittle<T>(at);
}

Error unsupportedVersion(uint32_t version) {
    const QString pattern = Tr::tr("GGUF version %1 is not supported; versions 1 to 3 are. "
                                   "The file is damaged, or newer than this program.");
    return {.code = ErrorCode::Unsupported, .message = fillIn(pattern, version), .offset = versionAt};
}

Status countElements(Tensor& tensor) {
    // Leaves room to multiply by the bytes of any type.
    constexpr uint64_t mostElements = uint64_t(1) << 59;
    const std::optional<uint64_t> elements = elementCount(tensor.dims);
    if (!elements || *elements > mostElements) {
        const QString pattern = Tr::tr("The size of tensor %1 overflows: its shape is %2. The file is damaged.");
        return fail(ErrorCode::OverLimit, fillIn(pattern, tensor.name, formatShape(tensor.dims)));
    }
    tensor.elements = *elements;
    return {};
}

} // namespace

uint32_t GgufParser::wordAt(uint64_t at) const {
    assert(at + wordBytes <= m_bytes.size());
    return loadInOrder<uint32_t>(&m_bytes[at], m_header);
}

uint64_t GgufParser::countAt(uint64_t at) const {
    assert(at + m_countWidth <= m_bytes.size());
    if (m_countWidth == narrowCountBytes)
        return wordAt(at);
    return loadInOrder<uint64_t>(&m_bytes[at], m_header);
}

/// Sets the error if `value` is past `limit`. `message` takes both.
bool GgufParser::within(uint64_t value, uint64_t limit, const QString& message) {
    if (value <= limit)
        return true;
    const QString claim = fillIn(message, formatCount(value), formatCount(limit));
    m_error = Error{.code = ErrorCode::OverLimit,
                    .message = claim + ' ' + Tr::tr("The file is probably damaged."),
                    .offset = m_position};
    return false;
}

/// Whether the bytes up to `end` have arrived. If not, they are wanted.
bool GgufParser::has(uint64_t end) {
    if (end <= m_bytes.size())
        return true;
    m_wanted = end;
    within(end, limits::headerBytes, Tr::tr("The header claims at least %1 bytes; the limit is %2."));
    return false;
}

std::optional<ValueType> GgufParser::valueTypeAt(uint64_t at) {
    const uint32_t id = wordAt(at);
    if (id < valueTypeCount)
        return ValueType(id);
    const QString pattern = Tr::tr("The header is damaged: the key \"%1\" has the unknown value type %2.");
    m_error = Error{.code = ErrorCode::Damaged, .message = fillIn(pattern, m_entry.key, id), .offset = at};
    return std::nullopt;
}

/// Empty unless the whole string has arrived.
std::optional<uint64_t> GgufParser::stringEndAt(uint64_t at) {
    if (!has(at + m_countWidth))
        return std::nullopt;
    const uint64_t length = countAt(at);
    // Compared here first, so that the message is not translated for each of a million strings.
    if (length > limits::stringBytes) {
        within(length, limits::stringBytes, Tr::tr("A string claims %1 bytes; the limit is %2."));
        return std::nullopt;
    }
    const uint64_t end = at + m_countWidth + length;
    if (!has(end))
        return std::nullopt;
    return end;
}

bool GgufParser::readPreamble() {
    if (!has(versionAt + wordBytes))
        return false;
    if (!m_bytes.starts_with("GGUF") && !m_bytes.starts_with("FUGG")) {
        m_error = Error{.code = ErrorCode::NotAModel, .message = Tr::tr("This is not a GGUF file."), .offset = 0};
        return false;
    }
    // No field states the byte order. But a version is small, so it starts with zeros only if it is big-endian.
    m_header.bigEndian = loadLittle<uint16_t>(&m_bytes[versionAt]) == 0;
    m_header.version = wordAt(versionAt);
    if (m_header.version < oldestVersion || m_header.version > newestVersion) {
        m_error = unsupportedVersion(m_header.version);
        return false;
    }
    m_countWidth = m_header.version == 1 ? narrowCountBytes : wideCountBytes;

    const uint64_t keyCountAt = tensorCountAt + m_countWidth;
    const uint64_t end = keyCountAt + m_countWidth;
    if (!has(end))
        return false;
    m_tensorCount = std::min(countAt(tensorCountAt), m_mostTensors);
    m_keyCount = countAt(keyCountAt);
    if (!within(m_tensorCount, limits::tensors, Tr::tr("The header claims %1 tensors; the limit is %2.")))
        return false;
    if (!within(m_keyCount, limits::metadataKeys, Tr::tr("The header claims %1 metadata keys; the limit is %2.")))
        return false;
    m_position = end;
    m_phase = Phase::Key;
    return true;
}

bool GgufParser::readKey() {
    assert(m_arrays.empty());
    if (m_entries.size() == m_keyCount) {
        m_phase = Phase::Tensor;
        return true;
    }
    const std::optional<uint64_t> keyEnd = stringEndAt(m_position);
    if (!keyEnd || !has(*keyEnd + wordBytes))
        return false;
    const uint64_t keyAt = m_position + m_countWidth;
    m_entry.key = m_bytes.substr(keyAt, *keyEnd - keyAt);
    const std::optional<ValueType> type = valueTypeAt(*keyEnd);
    if (!type)
        return false;
    m_position = *keyEnd + wordBytes;
    m_entry.type = *type;
    m_entry.start = m_position;
    m_phase = Phase::Value;
    return true;
}

/// Keeps its progress also where it returns false, so a vocabulary is walked once however its bytes arrive.
bool GgufParser::skipStrings(OpenArray& array) {
    // Vocabularies are nearly all of a header, so their usual encoding has a loop of its own.
    if (m_countWidth == wideCountBytes && !m_header.bigEndian) {
        const char* bytes = m_bytes.data();
        const uint64_t size = m_bytes.size();
        uint64_t at = m_position;
        uint64_t left = array.left;
        for (; left > 0 && at + wideCountBytes <= size; --left) {
            const auto length = loadLittle<uint64_t>(bytes + at);
            if (length > limits::stringBytes || at + wideCountBytes + length > size)
                break;
            at += wideCountBytes + length;
        }
        m_position = at;
        array.left = left;
    }
    // Any other encoding, and the string that stopped the loop above.
    for (; array.left > 0; --array.left) {
        const std::optional<uint64_t> end = stringEndAt(m_position);
        if (!end)
            return false;
        m_position = *end;
    }
    return true;
}

/// Values are only measured here. The open arrays are a stack, so that parsing can pause at any depth.
bool GgufParser::readValue() {
    // A value outside any array is read as a run of one.
    OpenArray single{.elementType = m_entry.type, .count = 1, .left = 1, .start = m_position};
    OpenArray& run = m_arrays.empty() ? single : m_arrays.back();
    assert(run.left > 0);

    if (run.elementType == ValueType::String) {
        if (!skipStrings(run))
            return false;
    } else if (run.elementType == ValueType::Array) {
        const uint64_t itemsAt = m_position + wordBytes + m_countWidth;
        if (!has(itemsAt))
            return false;
        const std::optional<ValueType> elementType = valueTypeAt(m_position);
        if (!elementType)
            return false;
        const uint64_t count = countAt(m_position + wordBytes);
        if (!within(count, limits::headerBytes, Tr::tr("An array claims %1 items; the limit is %2.")))
            return false;
        if (!within(m_arrays.size() + 1, limits::arrayNesting, Tr::tr("Arrays are nested %1 deep; the limit is %2.")))
            return false;
        // Before the push, which may move `run`.
        --run.left;
        m_position = itemsAt;
        m_arrays.push_back({.elementType = *elementType, .count = count, .left = count, .start = itemsAt});
    } else {
        const uint64_t end = m_position + run.left * fixedSize(run.elementType);
        if (!has(end))
            return false;
        m_position = end;
        run.left = 0;
    }

    while (!m_arrays.empty() && m_arrays.back().left == 0)
        m_arrays.pop_back();
    if (m_arrays.empty()) {
        m_entry.end = m_position;
        m_entries.push_back(m_entry);
        m_phase = Phase::Key;
    }
    return true;
}

bool GgufParser::readTensor() {
    if (m_header.tensors.size() == m_tensorCount) {
        m_phase = Phase::Done;
        return false;
    }
    const std::optional<uint64_t> nameEnd = stringEndAt(m_position);
    if (!nameEnd || !has(*nameEnd + wordBytes))
        return false;
    const uint64_t rank = wordAt(*nameEnd);
    if (rank > limits::dimensions) {
        within(rank, limits::dimensions, Tr::tr("A tensor claims %1 dimensions; the limit is %2."));
        return false;
    }
    const uint64_t nameAt = m_position + m_countWidth;
    const uint64_t dimsAt = *nameEnd + wordBytes;
    const uint64_t typeAt = dimsAt + rank * m_countWidth;
    const uint64_t offsetAt = typeAt + wordBytes;
    const uint64_t end = offsetAt + sizeof(uint64_t);
    if (!has(end))
        return false;

    // The count is only a claim, so no more is reserved than the rest of the file could hold.
    constexpr uint64_t smallestEntry = 20;
    if (m_header.tensors.empty())
        m_header.tensors.reserve(std::min(m_tensorCount, (m_fileSize - m_position) / smallestEntry));
    Tensor& tensor = m_header.tensors.emplace_back();
    tensor.name = m_bytes.substr(nameAt, *nameEnd - nameAt);
    tensor.dims.resize(rank);
    for (uint64_t i = 0; i < rank; ++i)
        tensor.dims[i] = countAt(dimsAt + i * m_countWidth);
    tensor.typeId = wordAt(typeAt);
    tensor.offset = loadInOrder<uint64_t>(&m_bytes[offsetAt], m_header);
    m_position = end;
    return true;
}

bool GgufParser::step() {
    switch (m_phase) {
    case Phase::Preamble: return readPreamble();
    case Phase::Key: return readKey();
    case Phase::Value: return readValue();
    case Phase::Tensor: return readTensor();
    case Phase::Done: break;
    }
    return false;
}

/// A guess that is too short costs a round trip, and one that is too long costs bytes. Neither changes the result.
uint64_t GgufParser::likelyEnd() const {
    // A file without tensors is all header, unless more was appended to it.
    constexpr uint64_t mostReadWhole = 32'000'000;
    if (m_phase != Phase::Preamble && m_tensorCount == 0 && m_fileSize <= mostReadWhole)
        return m_fileSize;

    constexpr uint64_t usualTensorEntry = 72;
    // The margin grows with the header, so that a long one does not take many short requests.
    constexpr uint64_t leastMargin = 32 << 10;
    constexpr uint64_t bytesReadPerMarginByte = 16;
    const uint64_t tensorsLeft = m_tensorCount - m_header.tensors.size();
    const uint64_t margin = leastMargin + m_position / bytesReadPerMarginByte;
    uint64_t end = m_wanted + tensorsLeft * usualTensorEntry + margin;

    if (!m_arrays.empty() && m_arrays.back().elementType == ValueType::String) {
        // One imagined string gives a mean before any was read.
        constexpr uint64_t imaginedStringBytes = 16;
        // Later tokens are longer than the first, and an array of a number for each token follows them.
        constexpr double growth = 1.1;
        constexpr double bytesFollowingToken = 6;
        const OpenArray& array = m_arrays.back();
        const uint64_t stringsRead = array.count - array.left;
        const double meanBytes = double(m_position - array.start + imaginedStringBytes) / double(stringsRead + 1);
        const double following = m_entry.key.ends_with(".tokens") ? bytesFollowingToken : 0;
        end += uint64_t(double(array.left) * (meanBytes * growth + following));
    }
    return std::min({end, m_fileSize, limits::headerBytes});
}

Result<GgufParser::Need> GgufParser::feed(std::string_view prefix) {
    m_bytes = prefix.substr(0, std::min(m_fileSize, limits::headerBytes));
    bool advanced = true;
    while (advanced && !m_error)
        advanced = step();
    if (m_phase == Phase::Done)
        return Need();

    if (!m_error) {
        assert(m_wanted > m_bytes.size());
        if (m_wanted <= m_fileSize)
            return Need{.least = m_wanted, .likely = likelyEnd()};
        const QString pattern = Tr::tr("The file is truncated inside its header, after %1 of %2 metadata keys "
                                       "and %3 of %4 tensor entries. Download it again.");
        const QString message =
            m_phase == Phase::Preamble
                ? Tr::tr("The file is truncated at the very start of its header. Download it again.")
                : fillIn(pattern, m_entries.size(), m_keyCount, m_header.tensors.size(), m_tensorCount);
        m_error = Error{.code = ErrorCode::Damaged, .message = message, .offset = m_fileSize};
    }

    // What came before the damage can still be shown.
    const bool hasReadSome = !m_entries.empty() || !m_header.tensors.empty();
    if (m_error->code != ErrorCode::Damaged || !hasReadSome)
        return Failure(*m_error);
    m_header.damage = m_error->message;
    return Need();
}

Result<GgufHeader> GgufParser::finish(const QByteArray& prefix) {
    assert(m_position <= uint64_t(prefix.size()));
    m_header.size = m_position;

    const GgufEncoding encoding{.bigEndian = m_header.bigEndian, .countWidth = m_countWidth};
    const bool isEncodedAsValue = encoding.countWidth == wideCountBytes && !encoding.bigEndian;
    m_header.metadata.reserve(m_entries.size());
    for (Entry& entry : m_entries) {
        Value value = isEncodedAsValue ? Value(entry.type, prefix, entry.start, entry.end - entry.start)
                                       : transcodeValue(entry.type, prefix.constData() + entry.start, encoding);
        m_header.metadata.push_back({.key = std::move(entry.key), .value = std::move(value)});
    }
    for (Tensor& tensor : m_header.tensors)
        TS_TRY(countElements(tensor));
    return std::move(m_header);
}

} // namespace tensorscope
