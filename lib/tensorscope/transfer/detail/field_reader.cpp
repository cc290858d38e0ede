#include <tensorscope/transfer/detail/field_reader.h>

namespace tensorscope {

const Json* FieldReader::find(std::string_view name) {
    m_known.emplace(name);
    for (const auto& [key, value] : m_object.members())
        if (key == name)
            return &value;
    return nullptr;
}

const Json* FieldReader::require(std::string_view name) {
    const Json* value = find(name);
    if (!value)
        refuse(name, Tr::tr("It is missing."));
    return value;
}

void FieldReader::refuse(std::string_view name, const QString& reason) {
    if (m_status)
        m_status = fail(ErrorCode::Damaged,
                        fillIn(Tr::tr("The plan's field \"%1\" is wrong. %2"), m_path + std::string(name), reason));
}

std::string FieldReader::text(std::string_view name, std::string_view fallback) {
    const Json* value = find(name);
    if (value && !value->as<std::string>())
        refuse(name, Tr::tr("It must be a text in quotes."));
    return std::string(value ? value->string() : fallback);
}

std::string FieldReader::requiredText(std::string_view name) {
    require(name);
    return text(name);
}

std::optional<std::string> FieldReader::requiredTextOrNull(std::string_view name) {
    const Json* value = require(name);
    if (value && value->isNull())
        return std::nullopt;
    return text(name);
}

std::vector<std::string> FieldReader::texts(std::string_view name) {
    const Json* value = find(name);
    if (!value)
        return {};
    bool isListOfTexts = value->as<Json::Array>() != nullptr;
    std::vector<std::string> list;
    for (const Json& item : value->items()) {
        isListOfTexts = isListOfTexts && item.as<std::string>() != nullptr;
        list.emplace_back(item.string());
    }
    if (!isListOfTexts)
        refuse(name, Tr::tr("It must be a list of texts, such as [\"a\", \"b\"]."));
    return list;
}

bool FieldReader::flag(std::string_view name) {
    const Json* value = find(name);
    if (value && !value->as<bool>())
        refuse(name, Tr::tr("It must be true or false."));
    return value && value->isTrue();
}

uint64_t FieldReader::number(std::string_view name) {
    const Json* value = find(name);
    if (!value)
        return 0;
    if (!value->toUnsigned())
        refuse(name, Tr::tr("It must be a whole number, zero or more."));
    return value->toUnsigned().value_or(0);
}

uint64_t FieldReader::requiredNumber(std::string_view name) {
    require(name);
    return number(name);
}

void FieldReader::forEachObject(std::string_view name, const std::function<void(FieldReader&)>& read) {
    const Json* value = find(name);
    if (!value)
        return;
    const Json::Array& items = value->items();
    const auto isObject = [](const Json& item) { return item.as<Json::Object>() != nullptr; };
    if (!value->as<Json::Array>() || !std::all_of(items.begin(), items.end(), isObject))
        refuse(name, Tr::tr("It must be a list of objects."));
    for (size_t i = 0; i < items.size() && m_status; ++i) {
        FieldReader item(items[i], m_path + std::string(name) + '[' + std::to_string(i) + "].");
        read(item);
        m_status = item.finish();
    }
}

void FieldReader::check(std::string_view name, const Status& status) {
    if (!status)
        refuse(name, status.error().message);
}

void FieldReader::refuseValue(std::string_view name, std::string_view value, const char* choices) {
    refuse(name, fillIn(Tr::tr("\"%1\" is not one of: %2."), value, choices));
}

Status FieldReader::finish() {
    std::set<std::string_view> seen;
    for (const auto& [key, value] : m_object.members()) {
        if (!m_known.contains(key))
            refuse(key, Tr::tr("This kind of plan has no such field."));
        if (!seen.insert(key).second)
            refuse(key, Tr::tr("It is given twice."));
    }
    return m_status;
}

} // namespace tensorscope
