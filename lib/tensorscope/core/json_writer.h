#pragma once

#include <tensorscope/core/json.h>
#include <tensorscope/core/metadata.h>

namespace tensorscope {

/// Writes JSON in order of the calls. Integers are exact; NaN and the infinities are "nan", "inf" and "-inf".
class JsonWriter {
public:
    JsonWriter& beginObject() { return open('{'); }

    JsonWriter& endObject() { return close('}'); }

    JsonWriter& beginArray() { return open('['); }

    JsonWriter& endArray() { return close(']'); }

    JsonWriter& key(std::string_view name);

    JsonWriter& value(std::nullptr_t) { return raw("null"); }

    JsonWriter& value(bool flag) { return raw(flag ? "true" : "false"); }

    JsonWriter& value(double number);
    JsonWriter& value(std::string_view text);

    JsonWriter& value(const char* text) { return value(std::string_view(text)); }

    JsonWriter& value(const std::string& text) { return value(std::string_view(text)); }

    JsonWriter& value(const QString& text) { return value(text.toStdString()); }

    JsonWriter& value(const Json& json);
    JsonWriter& value(const ValueView& metadata);

    template <std::integral T>
    JsonWriter& value(T number) {
        return raw(std::to_string(number));
    }

    template <class T>
    JsonWriter& value(const std::optional<T>& maybe) {
        return maybe ? value(*maybe) : value(nullptr);
    }

    template <class Range>
    JsonWriter& array(const Range& items) {
        beginArray();
        for (const auto& item : items)
            value(item);
        return endArray();
    }

    template <class T>
    JsonWriter& field(std::string_view name, const T& content) {
        return key(name).value(content);
    }

    /// The metadata as one object, without arrays longer than `longestArray`. A repeated key has its last value.
    JsonWriter& metadata(const Metadata& entries, uint64_t longestArray = UINT64_MAX);

    const std::string& text() const { return m_text; }

private:
    JsonWriter& raw(std::string_view token);
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string m_text;
    bool m_needsComma = false;
};

} // namespace tensorscope
