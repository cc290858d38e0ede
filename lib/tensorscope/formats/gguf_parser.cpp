#include <tensorscope/core/limits.h>
#include <tensorscope/formats/gguf_parser.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

/// Rewrites one checked value of version 1 or of big-endian order in the encoding that Value holds.
struct Transcoder {
    const char* at;
    bool bigEndian;
    uint64_t countWidth;
    QByteArray output;

    uint64_t number(size_t width, size_t outputWidth) {
        std::array<char, 8> bytes{};
        std::copy_n(std::exchange(at, at + width), width, bytes.begin());
        if (bigEndian)
            std::reverse(bytes.begin(), bytes.begin() + width);
        output.append(bytes.data(), qsizetype(outputWidth));
        return std::bit_cast<uint64_t>(bytes);
    }

    void value(ValueType type) {
        if (type == ValueType::String) {
            const uint64_t length = number(countWidth, 8);
            output.append(std::exchange(at, at + length), qsizetype(length));
        } else if (type == ValueType::Array) {
            const auto element = ValueType(number(4, 4));
            for (uint64_t left = number(countWidth, 8); left > 0; --left)
                value(element);
        } else {
            number(fixedSize(type), fixedSize(type));
        }
    }
};

} // namespace

uint32_t GgufParser::wordAt(uint64_t at) const {
    return m_header.bigEndian ? loadBig<uint32_t>(&m_bytes[at]) : loadLittle<uint32_t>(&m_bytes[at]);
}

uint64_t GgufParser::countAt(uint64_t at) const {
    if (m_countWidth == 4)
        return wordAt(at);
    return m_header.bigEndian ? loadBig<uint64_t>(&m_bytes[at]) : loadLittle<uint64_t>(&m_bytes[at]);
}

bool GgufParser::within(uint64_t value, uint64_t limit, const QString& message) {
    if (value > limit)
        m_error = Error{ErrorCode::OverLimit,
                        fillIn(message, formatCount(value), formatCount(limit)) + ' ' +
                            Tr::tr("The file is probably damaged."),
                        {},
                        m_position};
    return value <= limit;
}

bool GgufParser::has(uint64_t end) {
    if (end <= m_bytes.size())
        return true;
    m_wanted = end;
    within(end, limits::headerBytes, Tr::tr("The header claims at least %1 bytes; the limit is %2."));
    return false;
}

std::optional<ValueType> GgufParser::valueTypeAt(uint64_t at) {
    if (wordAt(at) < valueTypeCount)
        return ValueType(wordAt(at));
    m_error = Error{
        ErrorCode::Damaged,
        fillIn(Tr::tr("The header is damaged: the key \"%1\" has the unknown value type %2."), m_entry.key, wordAt(at)),
        {},
        at};
    return std::nullopt;
}

std::optional<uint64_t> GgufParser::stringEndAt(uint64_t at) {
    if (!has(at + m_countWidth))
        return std::nullopt;
    const uint64_t length = countAt(at);
    if (length > limits::stringBytes &&
        !within(length, limits::stringBytes, Tr::tr("A string claims %1 bytes; the limit is %2.")))
        return std::nullopt;
    return has(at + m_countWidth + length) ? std::optional(at + m_countWidth + length) : std::nullopt;
}

bool GgufParser::readPreamble() {
    if (!has(8))
        return false;
    if (!m_bytes.starts_with("GGUF") && !m_bytes.starts_with("FUGG")) {
        m_error = Error{ErrorCode::NotAModel, Tr::tr("This is not a GGUF file."), {}, 0};
        return false;
    }
    m_header.bigEndian = loadLittle<uint16_t>(&m_bytes[4]) == 0;
    m_header.version = wordAt(4);
    if (m_header.version < 1 || m_header.version > 3) {
        m_error = Error{
            ErrorCode::Unsupported,
            fillIn(
                Tr::tr(
                    "GGUF version %1 is not supported; versions 1 to 3 are. The file is damaged, or newer than this program."),
                m_header.version),
            {},
            4};
        return false;
    }
    m_countWidth = m_header.version == 1 ? 4 : 8;
    if (!has(8 + 2 * m_countWidth))
        return false;
    m_tensorCount = countAt(8);
    m_keyCount = countAt(8 + m_countWidth);
    if (!within(m_tensorCount, limits::tensors, Tr::tr("The header claims %1 tensors; the limit is %2.")) ||
        !within(m_keyCount, limits::metadataKeys, Tr::tr("The header claims %1 metadata keys; the limit is %2.")))
        return false;
    m_position = 8 + 2 * m_countWidth;
    m_phase = Phase::Key;
    return true;
}

bool GgufParser::readKey() {
    if (m_entries.size() == m_keyCount) {
        m_phase = Phase::Tensor;
        return true;
    }
    const auto end = stringEndAt(m_position);
    if (!end || !has(*end + 4))
        return false;
    m_entry.key = m_bytes.substr(m_position + m_countWidth, *end - m_position - m_countWidth);
    const auto type = valueTypeAt(*end);
    if (!type)
        return false;
    m_entry.type = *type;
    m_entry.start = m_position = *end + 4;
    m_phase = Phase::Value;
    return true;
}

bool GgufParser::skipStrings(OpenArray& array) {
    // Vocabularies are nearly all of a header, so their usual encoding has a loop of its own.
    if (m_countWidth == 8 && !m_header.bigEndian) {
        const char* bytes = m_bytes.data();
        const uint64_t size = m_bytes.size();
        uint64_t at = m_position;
        uint64_t left = array.left;
        for (; left > 0 && at + 8 <= size; --left) {
            const auto length = loadLittle<uint64_t>(bytes + at);
            if (length > limits::stringBytes || at + 8 + length > size)
                break;
            at += 8 + length;
        }
        m_position = at;
        array.left = left;
    }
    for (; array.left > 0; --array.left) {
        const auto end = stringEndAt(m_position);
        if (!end)
            return false;
        m_position = *end;
    }
    return true;
}

bool GgufParser::readValue() {
    const ValueType type = m_arrays.empty() ? m_entry.type : m_arrays.back().elementType;
    OpenArray single{type, 1, 1, m_position};
    OpenArray& run = m_arrays.empty() ? single : m_arrays.back();
    if (type == ValueType::String) {
        if (!skipStrings(run))
            return false;
    } else if (type != ValueType::Array) {
        if (!has(m_position + run.left * fixedSize(type)))
            return false;
        m_position += std::exchange(run.left, 0) * fixedSize(type);
    } else {
        if (!has(m_position + 4 + m_countWidth))
            return false;
        const auto element = valueTypeAt(m_position);
        const uint64_t count = countAt(m_position + 4);
        if (!element || !within(count, limits::headerBytes, Tr::tr("An array claims %1 items; the limit is %2.")) ||
            !within(m_arrays.size() + 1, limits::arrayNesting, Tr::tr("Arrays are nested %1 deep; the limit is %2.")))
            return false;
        --run.left;
        m_position += 4 + m_countWidth;
        m_arrays.push_back({*element, count, count, m_position});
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
    const auto nameEnd = stringEndAt(m_position);
    if (!nameEnd || !has(*nameEnd + 4))
        return false;
    const uint64_t rank = wordAt(*nameEnd);
    if (rank > limits::dimensions)
        return within(rank, limits::dimensions, Tr::tr("A tensor claims %1 dimensions; the limit is %2."));
    const uint64_t typeAt = *nameEnd + 4 + rank * m_countWidth;
    if (!has(typeAt + 12))
        return false;

    constexpr uint64_t smallestEntry = 20;
    if (m_header.tensors.empty())
        m_header.tensors.reserve(std::min(m_tensorCount, (m_fileSize - m_position) / smallestEntry));
    Tensor& tensor = m_header.tensors.emplace_back();
    tensor.name = m_bytes.substr(m_position + m_countWidth, *nameEnd - m_position - m_countWidth);
    tensor.dims.resize(rank);
    for (uint64_t i = 0; i < rank; ++i)
        tensor.dims[i] = countAt(*nameEnd + 4 + i * m_countWidth);
    tensor.typeId = wordAt(typeAt);
    tensor.offset =
        m_header.bigEndian ? loadBig<uint64_t>(&m_bytes[typeAt + 4]) : loadLittle<uint64_t>(&m_bytes[typeAt + 4]);
    m_position = typeAt + 12;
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

uint64_t GgufParser::likelyEnd() const {
    // A file without tensors is all header, unless more was appended to it.
    if (m_phase != Phase::Preamble && m_tensorCount == 0 && m_fileSize <= 32'000'000)
        return m_fileSize;
    constexpr uint64_t usualTensorEntry = 72;
    uint64_t end =
        m_wanted + (m_tensorCount - m_header.tensors.size()) * usualTensorEntry + m_position / 16 + (32 << 10);
    if (!m_arrays.empty() && m_arrays.back().elementType == ValueType::String) {
        const OpenArray& array = m_arrays.back();
        const double meanBytes = double(m_position - array.start + 16) / double(array.count - array.left + 1);
        // Later tokens are longer than the first, and an array of a number for each token follows them.
        end += uint64_t(double(array.left) * (meanBytes * 1.1 + (m_entry.key.ends_with(".tokens") ? 6 : 0)));
    }
    return std::min({end, m_fileSize, limits::headerBytes});
}

Result<GgufParser::Need> GgufParser::feed(std::string_view prefix) {
    m_bytes = prefix.substr(0, std::min(m_fileSize, limits::headerBytes));
    while (!m_error && step()) {
    }
    if (m_phase == Phase::Done)
        return Need();
    if (!m_error && m_wanted <= m_fileSize)
        return Need{m_wanted, likelyEnd()};
    if (!m_error)
        m_error = Error{
            ErrorCode::Damaged,
            fillIn(
                Tr::tr(
                    "The file is truncated inside its header, after %1 of %2 metadata keys and %3 of %4 tensor entries. Download it again."),
                m_entries.size(), m_keyCount, m_header.tensors.size(), m_tensorCount),
            {},
            m_fileSize};
    if (m_error->code != ErrorCode::Damaged || (m_entries.empty() && m_header.tensors.empty()))
        return Failure(*m_error);
    m_header.damage = m_error->message;
    return Need();
}

Result<GgufHeader> GgufParser::finish(const QByteArray& prefix) {
    m_header.size = m_position;
    m_header.metadata.reserve(m_entries.size());
    for (Entry& entry : m_entries) {
        if (m_countWidth == 8 && !m_header.bigEndian) {
            m_header.metadata.push_back(
                {std::move(entry.key), Value(entry.type, prefix, entry.start, entry.end - entry.start)});
            continue;
        }
        Transcoder transcoder{prefix.constData() + entry.start, m_header.bigEndian, m_countWidth};
        transcoder.value(entry.type);
        m_header.metadata.push_back({std::move(entry.key), Value(entry.type, transcoder.output)});
    }
    for (Tensor& tensor : m_header.tensors) {
        const auto elements = elementCount(tensor.dims);
        if (!elements || *elements > uint64_t(1) << 59)
            return fail(ErrorCode::OverLimit,
                        fillIn(Tr::tr("The size of tensor %1 overflows: its shape is %2. The file is damaged."),
                               tensor.name, formatShape(tensor.dims)));
        tensor.elements = *elements;
    }
    return std::move(m_header);
}

} // namespace tensorscope
