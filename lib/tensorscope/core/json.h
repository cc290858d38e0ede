#pragma once

#include <tensorscope/core/result.h>

#include <variant>

namespace tensorscope {

/// A parsed JSON value that keeps key order, repeated keys and 64-bit integers.
/// Asking for the wrong kind gives an empty answer, so lookups chain.
class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;
    using Storage = std::variant<std::nullptr_t, bool, uint64_t, int64_t, double, std::string, Array, Object>;

    Json() = default;

    explicit Json(Storage value) : m_value(std::move(value)) {}

    /// Accepts a byte order mark, comments, and the bare NaN and Infinity that Python writes (as strings).
    static Result<Json> parse(std::string_view text);
    /// The same with another limit than `limits::jsonValues`.
    static Result<Json> parseLarge(std::string_view text, uint64_t mostValues);
    /// Whether the text is JSON by the standard, without what `parse` also accepts.
    static bool isStrict(std::string_view text);

    template <class T>
    const T* as() const {
        return std::get_if<T>(&m_value);
    }

    bool isNull() const { return as<std::nullptr_t>() != nullptr; }

    bool isTrue() const { return as<bool>() != nullptr && *as<bool>(); }

    /// The last member of that name, or null.
    const Json& operator[](std::string_view key) const;
    const Array& items() const;
    const Object& members() const;
    std::string_view string() const;

    QString text() const { return fromUtf8(string()); }

    QStringList texts() const;
    /// Also for a whole number written as 12.0.
    std::optional<uint64_t> toUnsigned() const;
    std::optional<double> toDouble() const;

private:
    Storage m_value;
};

} // namespace tensorscope
