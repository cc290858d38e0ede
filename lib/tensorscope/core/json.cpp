#include <tensorscope/core/json.h>
#include <tensorscope/core/limits.h>

#include <nlohmann/json.hpp>

#include <cassert>
#include <charconv>
#include <cmath>

namespace tensorscope {

namespace {

/// Builds a Json from the parser's events, within the limits. An event that returns false stops the parser.
class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(uint64_t mostValues) : m_mostValues(mostValues) {}

    Result<Json> result;

    bool null() override { return add(nullptr); }

    bool boolean(bool value) override { return add(value); }

    bool number_integer(int64_t value) override { return add(value); }

    bool number_unsigned(uint64_t value) override { return add(value); }

    bool number_float(double value, const std::string& /*text*/) override { return add(value); }

    bool string(std::string& value) override { return add(value); }

    bool binary(binary_t& /*value*/) override { return false; }

    bool start_object(size_t /*count*/) override { return open(Json::Object()); }

    bool start_array(size_t /*count*/) override { return open(Json::Array()); }

    bool end_object() override { return close(); }

    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        // `add` fills in the value.
        std::get<Json::Object>(m_open.back()).emplace_back(name, Json());
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        const std::string_view what = error.what();
        // The first word is the exception's id.
        const std::string_view reason = what.substr(what.find(' ') + 1);
        result = fail(ErrorCode::Damaged, fillIn(Tr::tr("The JSON is not valid: %1"), reason), /*source=*/{}, position);
        return false;
    }

private:
    bool overLimit(const QString& message, uint64_t limit) {
        result = fail(ErrorCode::OverLimit, fillIn(message, formatCount(limit)));
        return false;
    }

    bool add(Json::Storage value) {
        ++m_values;
        if (m_values > m_mostValues)
            return overLimit(Tr::tr("The JSON has more than the limit of %1 values."), m_mostValues);
        if (m_open.empty())
            result = Json(std::move(value));
        else if (auto* array = std::get_if<Json::Array>(&m_open.back()))
            array->emplace_back(std::move(value));
        else
            std::get<Json::Object>(m_open.back()).back().second = Json(std::move(value));
        return true;
    }

    bool open(Json::Storage container) {
        m_open.push_back(std::move(container));
        if (m_open.size() > limits::jsonDepth)
            return overLimit(Tr::tr("The JSON is nested deeper than the limit of %1 levels."), limits::jsonDepth);
        return true;
    }

    bool close() {
        assert(!m_open.empty());
        Json::Storage container = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(container));
    }

    /// The objects and arrays that have not ended yet, the innermost last.
    std::vector<Json::Storage> m_open;
    uint64_t m_mostValues;
    uint64_t m_values = 0;
};

/// For JSON that was saved from a chat or a model card.
std::string withoutCodeFence(std::string text) {
    constexpr std::string_view fence = "```";
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos || text.compare(first, fence.size(), fence) != 0)
        return text;
    // The fence's line may go on to name a language.
    text.erase(0, text.find('\n', first));
    return text.substr(0, text.rfind(fence));
}

/// A number that JSON lacks.
struct NonFinite {
    std::string_view inPython;
    std::string_view quoted;
};

/// Null if `text` starts with none.
const NonFinite* nonFiniteAt(std::string_view text) {
    static constexpr NonFinite numbers[] = {
        {.inPython = "NaN", .quoted = R"("nan")"},
        {.inPython = "Infinity", .quoted = R"("inf")"},
        {.inPython = "-Infinity", .quoted = R"("-inf")"},
    };
    for (const NonFinite& number : numbers)
        if (text.starts_with(number.inPython))
            return &number;
    return nullptr;
}

/// Python writes NaN and Infinity bare, which the parser would refuse.
std::string quoteNonFinite(std::string text) {
    if (text.find("NaN") == std::string::npos && text.find("Infinity") == std::string::npos)
        return text;
    std::string result;
    bool isInString = false;
    std::string_view rest = text;
    while (!rest.empty()) {
        const NonFinite* number = isInString ? nullptr : nonFiniteAt(rest);
        if (number) {
            result += number->quoted;
            rest.remove_prefix(number->inPython.size());
            continue;
        }
        if (rest.front() == '"')
            isInString = !isInString;
        // A backslash takes the next character with it, so that an escaped quote ends no string.
        const bool isEscape = isInString && rest.front() == '\\';
        const std::string_view copied = rest.substr(0, isEscape ? 2 : 1);
        result += copied;
        rest.remove_prefix(copied.size());
    }
    return result;
}

std::optional<uint64_t> parseUnsigned(std::string_view digits) {
    if (digits.empty())
        return std::nullopt;
    const char* end = digits.data() + digits.size();
    uint64_t number = 0;
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, number);
    if (parsed.ec != std::errc() || parsed.ptr != end)
        return std::nullopt;
    return number;
}

std::optional<uint64_t> wholeNumberOf(double real) {
    // Past this, a double may be the rounding of another whole number.
    constexpr double largestExact = 0x1p53;
    if (real >= 0 && real <= largestExact && real == std::floor(real))
        return uint64_t(real);
    return std::nullopt;
}

} // namespace

bool Json::isStrict(std::string_view text) {
    // The parser passes over a byte order mark, and takes a NUL for the end.
    return !text.starts_with("\xEF\xBB\xBF") && text.find('\0') == std::string_view::npos &&
           nlohmann::json::accept(text);
}

Result<Json> Json::parse(std::string_view text) {
    return parseLarge(text, limits::jsonValues);
}

Result<Json> Json::parseLarge(std::string_view text, uint64_t mostValues) {
    TreeBuilder builder(mostValues);
    const std::string plain = quoteNonFinite(withoutCodeFence(decodeTextFile(text)));
    nlohmann::json::sax_parse(plain, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(builder.result);
}

const Json& Json::operator[](std::string_view key) const {
    static const Json null;
    const Object& all = members();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& member) { return member.first == key; });
    return found == all.rend() ? null : found->second;
}

const Json::Array& Json::items() const {
    static const Array none;
    return as<Array>() ? *as<Array>() : none;
}

const Json::Object& Json::members() const {
    static const Object none;
    return as<Object>() ? *as<Object>() : none;
}

std::string_view Json::string() const {
    return as<std::string>() ? *as<std::string>() : std::string_view();
}

QStringList Json::texts() const {
    QStringList list;
    for (const Json& item : items())
        list << item.text();
    return list;
}

std::optional<uint64_t> Json::toUnsigned() const {
    if (const auto* number = as<uint64_t>())
        return *number;
    if (const auto* real = as<double>())
        return wholeNumberOf(*real);
    // Some writers quote numbers, as JavaScript would round the large ones.
    return parseUnsigned(string());
}

std::optional<double> Json::toDouble() const {
    if (const auto* number = as<uint64_t>())
        return double(*number);
    if (const auto* number = as<int64_t>())
        return double(*number);
    if (const auto* number = as<double>())
        return *number;
    return std::nullopt;
}

} // namespace tensorscope
