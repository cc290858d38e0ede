// The plan file of docs/formats.md.
#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/location.h>
#include <tensorscope/transfer/detail/field_reader.h>
#include <tensorscope/transfer/requests.h>

namespace tensorscope {

namespace {

constexpr uint64_t planVersion = 1;

bool isUtf8(const std::string& bytes) {
    return QByteArrayView(bytes).isValidUtf8();
}

/// Names need not be UTF-8, and JSON must be.
std::string escaped(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toPercentEncoding().toStdString();
}

std::string unescaped(const std::string& text) {
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(text)).toStdString();
}

void encode(JsonWriter& json, const GetRequest& get) {
    json.field("kind", "get").field("source", publicAddress(get.source));
    json.key("match").array(get.selection.patterns);
    json.key("exclude").array(get.selection.excludes);
    json.key("types").array(get.selection.types);
    json.key("names").beginArray();
    for (const std::string& name : get.selection.names)
        json.value(escaped(name));
    json.endArray().field("layers", get.selection.layers.toString()).field("experts", get.experts.toString());
    json.field("output_format", outputFormatName(get.format)).field("keep_trits", get.keepTrits);
    // Only if set, so that other plans still open in the first release, which refuses a field that it does not know.
    if (get.form == ValueForm::Stored)
        json.field("stored", true);
}

void encode(JsonWriter& json, const HybridRequest& hybrid) {
    json.field("kind", "splice").field("source", publicAddress(hybrid.base)).key("takes").beginArray();
    for (const Take& take : hybrid.takes)
        json.beginObject().field("source", publicAddress(take.source)).field("match", take.pattern).endObject();
    json.endArray().field("add_missing", hybrid.addMissing).field("split_bytes", hybrid.splitBytes);
}

void encode(JsonWriter& json, const EditRequest& edit) {
    json.field("kind", "edit").field("source", publicAddress(edit.source)).key("edits").beginArray();
    for (const auto& [key, text] : edit.edits) {
        json.beginObject();
        if (isUtf8(key) && isUtf8(text.value_or(""))) {
            json.field("key", key).field("value", text);
        } else {
            json.field("key", escaped(key)).field("value", text ? std::optional(escaped(*text)) : std::nullopt);
            json.field("escaped", true);
        }
        json.endObject();
    }
    json.endArray();
}

void encode(JsonWriter& json, const FetchRequest& fetch) {
    json.field("kind", "fetch").field("source", publicAddress(fetch.source)).field("size_hint", fetch.sizeHint);
    if (!fetch.projector.isEmpty())
        json.field("projector", publicAddress(fetch.projector));
}

/// One of a few choices, however it was typed.
std::string plainWord(const std::string& typed) {
    return fromUtf8(typed).trimmed().toLower().toStdString();
}

QString readSource(FieldReader& fields) {
    QString source = fromUtf8(fields.requiredText("source"));
    if (source.trimmed().isEmpty())
        fields.check("source", fail(ErrorCode::Usage, Tr::tr("Give a path, a link or owner/repository.")));
    return source;
}

NumberSet readNumbers(FieldReader& fields, std::string_view name) {
    const std::string text = fields.text(name);
    if (text.empty())
        return {};
    const Result<NumberSet> numbers = NumberSet::parse(fromUtf8(text));
    fields.check(name, numbers.map([](const NumberSet&) {}));
    return numbers.value_or(NumberSet());
}

/// Fails for a pattern or a type that no model could be searched with.
Status checkSelection(const Selection& selection) {
    return select(Checkpoint(), selection).map([](const TensorIndices&) {});
}

GetRequest readGet(FieldReader& fields) {
    GetRequest get{.source = readSource(fields)};
    get.selection.patterns = fields.texts("match");
    fields.check("match", checkSelection({.patterns = get.selection.patterns}));
    get.selection.excludes = fields.texts("exclude");
    fields.check("exclude", checkSelection({.excludes = get.selection.excludes}));
    get.selection.types = fields.texts("types");
    fields.check("types", checkSelection({.types = get.selection.types}));
    for (const std::string& name : fields.texts("names"))
        get.selection.names.push_back(unescaped(name));
    get.selection.layers = readNumbers(fields, "layers");
    get.experts = readNumbers(fields, "experts");
    get.keepTrits = fields.flag("keep_trits");
    if (fields.flag("stored"))
        get.form = ValueForm::Stored;

    const std::string format = plainWord(fields.text("output_format", "gguf"));
    if (const std::optional<OutputFormat> known = outputFormatNamed(format))
        get.format = *known;
    else
        fields.refuseValue("output_format", format, "gguf, raw, npy, safetensors");
    return get;
}

HybridRequest readHybrid(FieldReader& fields) {
    HybridRequest hybrid{.base = readSource(fields)};
    fields.forEachObject("takes", [&](FieldReader& take) {
        const QString source = readSource(take);
        const std::string pattern = take.requiredText("match");
        take.check("match", checkSelection({.patterns = {pattern}}));
        hybrid.takes.push_back({source, pattern});
    });
    hybrid.addMissing = fields.flag("add_missing");
    hybrid.splitBytes = fields.number("split_bytes");
    return hybrid;
}

EditRequest readEdit(FieldReader& fields) {
    EditRequest edit{.source = readSource(fields)};
    fields.forEachObject("edits", [&](FieldReader& change) {
        // A removal has to be spelled out, so that a forgotten value removes nothing.
        MetadataEdit read{.key = change.requiredText("key"), .text = change.requiredTextOrNull("value")};
        if (change.flag("escaped")) {
            read.key = unescaped(read.key);
            if (read.text)
                read.text = unescaped(*read.text);
        }
        edit.edits.push_back(std::move(read));
    });
    return edit;
}

FetchRequest readFetch(FieldReader& fields) {
    return {.source = readSource(fields),
            .sizeHint = fields.number("size_hint"),
            .projector = fromUtf8(fields.text("projector"))};
}

} // namespace

std::string encodeRequest(const Request& request) {
    JsonWriter json;
    json.beginObject().field("format", "tensorscope-plan").field("version", planVersion);
    std::visit([&](const auto& each) { encode(json, each); }, request);
    return json.field("output", outputOf(request)).endObject().text() + '\n';
}

Result<Request> decodeRequest(const Json& json) {
    FieldReader fields(json);
    if (plainWord(fields.text("format")) != "tensorscope-plan")
        return fail(ErrorCode::Damaged,
                    Tr::tr("This is not a Tensorscope plan: its \"format\" is not \"tensorscope-plan\"."));
    const uint64_t version = fields.requiredNumber("version");
    if (version > planVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."));
    if (version != planVersion)
        fields.refuseValue("version", std::to_string(version), "1");

    Request request;
    const std::string kind = plainWord(fields.requiredText("kind"));
    if (kind == "get")
        request = readGet(fields);
    else if (kind == "splice")
        request = readHybrid(fields);
    else if (kind == "edit")
        request = readEdit(fields);
    else if (kind == "fetch")
        request = readFetch(fields);
    else
        fields.refuseValue("kind", kind, "get, splice, edit, fetch");
    setOutput(request, expandHome(fromUtf8(fields.text("output"))));
    TS_TRY(fields.finish());
    return request;
}

Result<Request> loadRequest(const QString& path) {
    TS_ASSIGN(const QByteArray text, readWholeFile(path, limits::tensorListBytes));
    return within(path, Json::parseLarge(viewOf(text), limits::tensorListValues).and_then(decodeRequest));
}

} // namespace tensorscope
