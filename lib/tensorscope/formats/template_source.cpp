#include <tensorscope/core/limits.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/formats/template_source.h>

namespace tensorscope {

namespace {

Failure noTemplateIn(const QString& address) {
    return fail(ErrorCode::NotFound, Tr::tr("There is no chat template here."), address);
}

/// Transformers writes one template as a string, and several as a list of names and templates.
Result<std::string> templateInJson(const Json& json, std::string_view key, const QString& address) {
    const Json& entry = json["chat_template"];
    if (!entry.string().empty())
        return std::string(entry.string());
    const std::string_view name = key.substr(std::min(key.size(), chatTemplateKey.size() + 1));
    for (const std::string_view wanted : {name, std::string_view("default")})
        for (const Json& named : entry.items())
            if (named["name"].string() == wanted)
                return std::string(named["template"].string());
    return noTemplateIn(address);
}

Result<std::string> templateInModel(const Storage& storage, const Location& file, std::string_view key,
                                    const std::stop_token& stop) {
    TS_ASSIGN(const CheckpointPtr model, openModel(storage, file, stop));
    for (const std::string_view wanted : {key, chatTemplateKey})
        if (const std::string_view text = findString(model->metadata, wanted); !text.empty())
            return std::string(text);
    return noTemplateIn(file.address());
}

Result<std::string> templateInFile(const Storage& storage, const Location& file, std::string_view key,
                                   const std::stop_token& stop) {
    constexpr uint64_t startBytes = 4096;
    TS_ASSIGN(const SourcePtr source, storage.open(file, stop));
    TS_ASSIGN(const QByteArray start, source->readBytes(0, std::min(source->size(), startBytes), stop));
    const Result<Signature> signature = identify(viewOf(start));
    if ((signature && *signature != Signature::Json) || source->size() > limits::unaskedBytes)
        return templateInModel(storage, file, key, stop);

    TS_ASSIGN(const QByteArray bytes, source->readBytes(0, source->size(), stop));
    std::string text = decodeTextFile(viewOf(bytes));
    // No template is valid JSON, though most start with a brace too.
    const Result<Json> json = Json::parse(text);
    if (json && json->as<Json::Object>())
        return templateInJson(*json, key, file.address());
    if (file.fileName().endsWith(".json", Qt::CaseInsensitive))
        TS_TRY(within(file.address(), json));
    if (text.find("{{") == std::string::npos && text.find("{%") == std::string::npos)
        return noTemplateIn(file.address());
    return text;
}

/// A publisher's own files come first, as they are small. All of a repository's quantizations have one template.
Result<std::string> templateInFolder(const Storage& storage, const Catalog& catalog, std::string_view key,
                                     const std::stop_token& stop) {
    for (const char* name : {"chat_template.jinja", "chat_template.json", "tokenizer_config.json"}) {
        Result<std::string> text = templateInFile(storage, catalog.location.entry(name), key, stop);
        if (!failedWith(text, ErrorCode::NotFound))
            return text;
    }
    for (const CatalogEntry& entry : catalog.entries)
        if (entry.kind == EntryKind::Model)
            return templateInModel(storage, entry.location, key, stop);
    return noTemplateIn(catalog.location.address());
}

} // namespace

Result<std::string> loadChatTemplate(const Storage& storage, const QString& address, std::string_view key,
                                     const std::stop_token& stop) {
    TS_ASSIGN(const Location location, storage.locate(address));
    // Looking for a manifest in it would refuse a file of any other JSON.
    if (location.fileName().endsWith(".json", Qt::CaseInsensitive))
        return templateInFile(storage, location, key, stop);
    TS_ASSIGN(const Target target, findTarget(storage, address, stop));
    if (target.catalog && target.catalog->location.quant.isEmpty())
        return templateInFolder(storage, *target.catalog, key, stop);
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    return templateInFile(storage, entry.location, key, stop);
}

} // namespace tensorscope
