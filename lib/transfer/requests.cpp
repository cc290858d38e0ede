#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/location.h>
#include <tensorscope/transfer/requests.h>

namespace tensorscope {

namespace {

constexpr uint64_t planVersion = 1;
constexpr std::array<std::string_view, 4> formatNames = {"gguf", "raw", "npy", "safetensors"};

QStringList argumentsOf(const GetRequest& get) {
    QStringList words = QStringList{"get", publicAddress(get.source)} + selectionArguments(get.selection);
    if (!get.experts.empty())
        words << "--experts" << get.experts.toString();
    if (get.format != OutputFormat::Gguf)
        words << "--format" << fromUtf8(outputFormatName(get.format));
    if (get.keepTrits)
        words << "--keep-trits";
    return words;
}

QStringList argumentsOf(const HybridRequest& hybrid) {
    QStringList words = {"splice", publicAddress(hybrid.base)};
    for (const Take& take : hybrid.takes)
        words << "--take" << publicAddress(take.source) << fromUtf8(take.pattern);
    if (hybrid.addMissing)
        words << "--add-missing";
    if (hybrid.splitBytes > 0)
        words << "--split-size"
              << (hybrid.splitBytes % 1'000'000'000 == 0 ? fillIn("%1G", hybrid.splitBytes / 1'000'000'000)
                                                         : QString::number(hybrid.splitBytes));
    return words;
}

QStringList argumentsOf(const EditRequest& edit) {
    QStringList words = {"edit", publicAddress(edit.source)};
    for (const auto& [key, text] : edit.edits)
        words << (text ? "--set" : "--remove") << fromUtf8(text ? key + '=' + *text : key);
    return words;
}

QStringList argumentsOf(const FetchRequest& fetch) {
    return {"fetch", publicAddress(fetch.source)};
}

/// Names need not be UTF-8, and JSON must be.
QByteArray escaped(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toPercentEncoding();
}

void encode(JsonWriter& json, const GetRequest& get) {
    json.field("kind", "get").field("source", publicAddress(get.source));
    json.key("match")
        .array(get.selection.patterns)
        .key("exclude")
        .array(get.selection.excludes)
        .key("types")
        .array(get.selection.types)
        .key("names")
        .beginArray();
    for (const std::string& name : get.selection.names)
        json.value(viewOf(escaped(name)));
    json.endArray().field("layers", get.selection.layers.toString()).field("experts", get.experts.toString());
    json.field("output_format", outputFormatName(get.format)).field("keep_trits", get.keepTrits);
}

void encode(JsonWriter& json, const HybridRequest& hybrid) {
    json.field("kind", "splice").field("source", publicAddress(hybrid.base)).key("takes").beginArray();
    for (const Take& take : hybrid.takes)
        json.beginObject().field("source", publicAddress(take.source)).field("match", take.pattern).endObject();
    json.endArray().field("add_missing", hybrid.addMissing).field("split_bytes", hybrid.splitBytes);
}

void encode(JsonWriter& json, const EditRequest& edit) {
    json.field("kind", "edit").field("source", publicAddress(edit.source)).key("edits").beginArray();
    for (const auto& [key, text] : edit.edits)
        json.beginObject().field("key", key).field("value", text).endObject();
    json.endArray();
}

void encode(JsonWriter& json, const FetchRequest& fetch) {
    json.field("kind", "fetch").field("source", publicAddress(fetch.source)).field("size_hint", fetch.sizeHint);
}

std::vector<std::string> stringsOf(const Json& json) {
    std::vector<std::string> strings;
    for (const Json& item : json.items())
        strings.emplace_back(item.string());
    return strings;
}

Result<NumberSet> numbersOf(const Json& json) {
    return json.string().empty() ? NumberSet() : NumberSet::parse(json.text());
}

Result<Request> decodeGet(const Json& json) {
    GetRequest get{
        json["source"].text(),
        {stringsOf(json["match"]), stringsOf(json["names"]), stringsOf(json["types"]), {}, stringsOf(json["exclude"])},
        {},
        outputFormatNamed(json["output_format"].string()).value_or(OutputFormat::Gguf),
        json["keep_trits"].isTrue(),
        json["output"].text()};
    for (std::string& name : get.selection.names)
        name = QByteArray::fromPercentEncoding(QByteArray::fromStdString(name)).toStdString();
    TS_ASSIGN(get.selection.layers, numbersOf(json["layers"]));
    TS_ASSIGN(get.experts, numbersOf(json["experts"]));
    return get;
}

} // namespace

std::string_view outputFormatName(OutputFormat format) {
    return formatNames[size_t(format)];
}

std::optional<OutputFormat> outputFormatNamed(std::string_view name) {
    const auto* found = std::find(formatNames.begin(), formatNames.end(), fromUtf8(name).toLower().toStdString());
    return found == formatNames.end() ? std::nullopt : std::optional(OutputFormat(found - formatNames.begin()));
}

const QString& outputOf(const Request& request) {
    return std::visit([](const auto& each) -> const QString& { return each.output; }, request);
}

QStringList selectionArguments(const Selection& selection) {
    if (selection.isEverything())
        return {"--all"};
    QStringList words;
    for (const auto& [flag, values] : {std::pair("--match", &selection.patterns),
                                       {"--name", &selection.names},
                                       {"--type", &selection.types},
                                       {"--exclude", &selection.excludes}})
        for (const std::string& value : *values)
            words << flag << fromUtf8(value);
    if (!selection.layers.empty())
        words << "--layers" << selection.layers.toString();
    return words;
}

QString commandLine(const QStringList& arguments) {
    QString command = "tensorscope-cli";
    for (const QString& word : arguments)
        command += ' ' + shellQuoted(word);
    return command;
}

QString commandOf(const Request& request) {
    const QStringList words = std::visit([](const auto& each) { return argumentsOf(each); }, request);
    return commandLine(outputOf(request).isEmpty() ? words : words + QStringList{"-o", outputOf(request)});
}

std::string encodeRequest(const Request& request) {
    JsonWriter json;
    json.beginObject().field("format", "tensorscope-plan").field("version", planVersion);
    std::visit([&](const auto& each) { encode(json, each); }, request);
    return json.field("output", outputOf(request)).endObject().text() + '\n';
}

Result<Request> decodeRequest(const Json& json) {
    const std::string_view kind = json["format"].string() == "tensorscope-plan" ? json["kind"].string() : "";
    if (!kind.empty() && json["version"].toUnsigned() != planVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."));
    if (kind == "get")
        return decodeGet(json);
    if (kind == "fetch")
        return FetchRequest{json["source"].text(), json["output"].text(), json["size_hint"].toUnsigned().value_or(0)};
    if (kind == "splice") {
        HybridRequest hybrid{json["source"].text(),
                             {},
                             json["add_missing"].isTrue(),
                             json["split_bytes"].toUnsigned().value_or(0),
                             json["output"].text()};
        for (const Json& take : json["takes"].items())
            hybrid.takes.push_back({take["source"].text(), std::string(take["match"].string())});
        return hybrid;
    }
    if (kind != "edit")
        return fail(ErrorCode::Damaged, Tr::tr("This is not a Tensorscope plan."));
    EditRequest edit{json["source"].text(), {}, json["output"].text()};
    for (const Json& change : json["edits"].items())
        edit.edits.push_back(
            {std::string(change["key"].string()),
             change["value"].isNull() ? std::nullopt : std::optional(std::string(change["value"].string()))});
    return edit;
}

Result<Request> loadRequest(const QString& path) {
    TS_ASSIGN(const QByteArray text, readWholeFile(path));
    return within(path, Json::parse(viewOf(text)).and_then(decodeRequest));
}

} // namespace tensorscope
