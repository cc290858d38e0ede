#include <tensorscope/formats/detail/safetensors_rules.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>

namespace tensorscope {

namespace {

void addReasonsInText(QStringList& reasons, std::string_view text) {
    constexpr uint64_t longestHeader = 100'000'000;
    if (text.size() > longestHeader)
        reasons << fillIn(Tr::tr("its header is larger than %1"), formatBytes(longestHeader));
    // A second pass costs as much as the first, so it is made only if something could have been forgiven.
    const bool mayBeLenient = text.find_first_of(std::string_view("/\0\xEF`NI", 6)) != std::string_view::npos;
    if (mayBeLenient && !Json::isStrict(text))
        reasons << Tr::tr("its header is not strict JSON padded with spaces");
}

void addReasonsInMetadata(QStringList& reasons, const Json& header) {
    const auto isMetadata = [](const auto& member) { return member.first == "__metadata__"; };
    const Json& metadata = header["__metadata__"];
    if (std::ranges::count_if(header.members(), isMetadata) > 1 || (!metadata.isNull() && !metadata.as<Json::Object>()))
        reasons << Tr::tr("__metadata__ is not one JSON object");
    QStringList keys;
    for (const auto& [key, value] : metadata.members())
        if (!value.as<std::string>())
            keys << fillIn("%1", key);
    if (!keys.isEmpty())
        reasons << fillIn(Tr::tr("metadata values must be strings, and that of %1 is not"), formatSome(keys));
}

bool isLibraryType(std::string_view name) {
    constexpr std::array<std::string_view, 22> names = {
        "F16",     "BF16",    "F32",     "F64",     "C64",         "BOOL",       "U8", "I8",
        "U16",     "I16",     "U32",     "I32",     "U64",         "I64",        "F4", "F6_E2M3",
        "F6_E3M2", "F8_E5M2", "F8_E4M3", "F8_E8M0", "F8_E4M3FNUZ", "F8_E5M2FNUZ"};
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool hasPlainFields(const Json& entry) {
    const auto isInteger = [](const Json& number) { return number.as<uint64_t>() != nullptr; };
    for (const std::string_view field : {"dtype", "shape", "data_offsets"})
        if (std::ranges::count(entry.members(), field, &Json::Object::value_type::first) != 1)
            return false;
    return std::ranges::all_of(entry["shape"].items(), isInteger) &&
           std::ranges::all_of(entry["data_offsets"].items(), isInteger);
}

void addReasonsInEntries(QStringList& reasons, const Json& header) {
    QStringList types;
    QStringList odd;
    for (const auto& [name, entry] : header.members()) {
        if (name == "__metadata__")
            continue;
        if (!isLibraryType(entry["dtype"].string()))
            types << fillIn("\"%1\"", entry["dtype"].string());
        if (!hasPlainFields(entry))
            odd << fillIn("%1", name);
    }
    types.removeDuplicates();
    if (!types.isEmpty())
        reasons << fillIn(Tr::tr("it has no type %1"), formatSome(types));
    if (!odd.isEmpty())
        reasons << fillIn(Tr::tr("the entry of %1 repeats a field, or has a size that is no plain integer"),
                          formatSome(odd));
}

void addReasonsInLayout(QStringList& reasons, const ParsedShard& parsed) {
    uint64_t reach = 0;
    QStringList misplaced;
    for (const Tensor& tensor : parsed.tensors) {
        const bool isEmptyInsideOther = tensor.extent == 0 && tensor.offset < reach;
        if (tensor.offset > reach || isEmptyInsideOther)
            misplaced << printable(tensor.name);
        reach = std::max(reach, saturatingAdd(tensor.offset, tensor.extent));
    }
    if (!misplaced.isEmpty())
        reasons << fillIn(Tr::tr("each tensor must start where the one before it ends, and %1 does not"),
                          formatSome(misplaced));
    const uint64_t end = saturatingAdd(parsed.shard.dataStart, reach);
    if (parsed.end > end)
        reasons << fillIn(Tr::tr("it has %1 unused bytes after its last tensor"), parsed.end - end);
}

} // namespace

void addSafetensorsRefusals(ParsedShard& parsed, std::string_view text, const Json& header) {
    QStringList reasons;
    addReasonsInText(reasons, text);
    addReasonsInMetadata(reasons, header);
    addReasonsInEntries(reasons, header);
    addReasonsInLayout(reasons, parsed);
    for (const QString& reason : std::as_const(reasons))
        parsed.problems.push_back(Problem::of(ProblemKind::SafetensorsRefused,
                                              fillIn(Tr::tr("The safetensors library refuses the file: %1."), reason)));
}

} // namespace tensorscope
