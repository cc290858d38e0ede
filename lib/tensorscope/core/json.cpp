#include <tensorscope/core/json.h>
#include <tensorscope/core/limits.h>

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace tensorscope {

namespace {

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
        std::get<Json::Object>(m_open.back()).emplace_back(name, Json());
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        const std::string_view what = error.what();
        result = fail(ErrorCode::Damaged, fillIn(Tr::tr("The JSON is not valid: %1"), what.substr(what.find(' ') + 1)),
                      {}, position);
        return false;
    }

private:
    bool overLimit(const QString& message, uint64_t limit) {
        result = fail(ErrorCode::OverLimit, fillIn(message, formatCount(limit)));
        return false;
    }

    bool add(Json::Storage value) {
        if (++m_values > m_mostValues)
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
        return m_open.size() <= limits::jsonDepth ||
               overLimit(Tr::tr("The JSON is nested deeper than the limit of %1 levels."), limits::jsonDepth);
    }

    bool close() {
        Json::Storage container = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(container));
    }

    std::vector<Json::Storage> m_open;
    uint64_t m_mostValues;
    uint64_t m_values = 0;
};

/// For JSON that was saved from a chat or a model card.
std::string withoutCodeFence(std::string text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos || text.compare(first, 3, "```") != 0)
        return text;
    text.erase(0, text.find('\n', first));
    return text.substr(0, text.rfind("```"));
}

std::string quoteNonFinite(std::string text) {
    if (text.find("NaN") == std::string::npos && text.find("Infinity") == std::string::npos)
        return text;
    constexpr std::pair<std::string_view, std::string_view> spellings[] = {
        {"NaN", "\"nan\""}, {"Infinity", "\"inf\""}, {"-Infinity", "\"-inf\""}};
    std::string result;
    bool quoted = false;
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view taken = rest.substr(0, quoted && rest.front() == '\\' ? 2 : 1);
        std::string_view written = taken;
        quoted ^= taken == "\"";
        for (const auto& [python, ours] : spellings)
            if (!quoted && rest.starts_with(python))
                std::tie(taken, written) = std::pair(python, ours);
        result += written;
        rest.remove_prefix(taken.size());
    }
    return result;
}

} // namespace

Result<Json> Json::parse(std::string_view text) {
    return parseLarge(text, limits::jsonValues);
}

Result<Json> Json::parseLarge(std::string_view text, uint64_t mostValues) {
    TreeBuilder builder(mostValues);
    nlohmann::json::sax_parse(quoteNonFinite(withoutCodeFence(decodeTextFile(text))), &builder,
                              nlohmann::json::input_format_t::json, true, true);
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
    if (uint64_t quoted = 0; !string().empty() && std::from_chars(string().begin(), string().end(), quoted) ==
                                                      std::from_chars_result{string().end(), std::errc()})
        return quoted;
    const auto* real = as<double>();
    return real && *real >= 0 && *real <= 0x1p53 && *real == std::floor(*real) ? std::optional(uint64_t(*real))
                                                                               : std::nullopt;
}

std::optional<double> Json::toDouble() const {
    if (const auto* number = as<uint64_t>())
        return double(*number);
    if (const auto* number = as<int64_t>())
        return double(*number);
    return as<double>() ? std::optional(*as<double>()) : std::nullopt;
}

} // namespace tensorscope
