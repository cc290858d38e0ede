#pragma once

#include <tensorscope/core/json.h>

#include <functional>
#include <set>

namespace tensorscope {

/// Reads the fields of one JSON object of a plan, and lets nothing pass unread. A field that is absent has its default.
/// One that is wrong gives a blank value, and `finish` reports the first such by name.
class FieldReader {
public:
    /// `path` comes before the names in messages, as in `takes[2].`.
    explicit FieldReader(const Json& object, std::string path = {}) : m_object(object), m_path(std::move(path)) {}

    std::string text(std::string_view name, std::string_view fallback = {});
    std::string requiredText(std::string_view name);
    std::optional<std::string> requiredTextOrNull(std::string_view name);
    std::vector<std::string> texts(std::string_view name);
    bool flag(std::string_view name);
    uint64_t number(std::string_view name);
    uint64_t requiredNumber(std::string_view name);
    void forEachObject(std::string_view name, const std::function<void(FieldReader&)>& read);

    /// Refuses the field if `status` is a failure.
    void check(std::string_view name, const Status& status);
    void refuseValue(std::string_view name, std::string_view value, const char* choices);

    /// Also fails for a field that nothing asked for, or that comes twice: it may be a misspelt selection.
    Status finish();

private:
    const Json* find(std::string_view name);
    const Json* require(std::string_view name);
    void refuse(std::string_view name, const QString& reason);

    const Json& m_object;
    std::string m_path;
    std::set<std::string, std::less<>> m_known;
    Status m_status;
};

} // namespace tensorscope
