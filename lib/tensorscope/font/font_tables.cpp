#include <tensorscope/core/job.h>
#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/detail/harfbuzz.h>
#include <tensorscope/font/detail/sfnt_writer.h>
#include <tensorscope/font/font_tables.h>
#include <tensorscope/model/derivation.h>

#include <cmath>

namespace tensorscope {

namespace {

/// HarfBuzz takes a layout table that fails its checks for one that is not there, and says nothing.
bool isRefusedByShaper(const std::string& tag, const QByteArray& bytes) {
    if (tag != "GSUB" && tag != "GPOS")
        return false;
    const hb::unique_ptr<hb_face_t> face(hb_face_create(blobOf(sfnt::assemble({{tag, bytes}})).get(), 0));
    return !(tag == "GSUB" ? hb_ot_layout_has_substitution(face.get()) : hb_ot_layout_has_positioning(face.get()));
}

/// The items of two keys whose arrays go together, as far as both reach.
std::vector<std::pair<ValueView, ValueView>> pairsIn(const Metadata& metadata, std::string_view firstKey,
                                                     std::string_view secondKey) {
    const Value* firstValue = findValue(metadata, firstKey);
    const Value* secondValue = findValue(metadata, secondKey);
    if (!firstValue || !secondValue)
        return {};
    const ArrayView firsts(*firstValue, fontLayout::mostTables);
    const ArrayView seconds(*secondValue, fontLayout::mostTables);
    std::vector<std::pair<ValueView, ValueView>> pairs;
    for (size_t i = 0; i < std::min(firsts.size(), seconds.size()); ++i)
        pairs.emplace_back(firsts[i], seconds[i]);
    return pairs;
}

} // namespace

FontTables::FontTables(CheckpointPtr checkpoint) : m_checkpoint(std::move(checkpoint)) {
    std::map<std::string_view, TensorIndex> tensors;
    for (TensorIndex i = 0; i < m_checkpoint->tensors.size(); ++i)
        if (m_checkpoint->tensors[i].name.starts_with(fontLayout::tablePrefix))
            tensors.emplace(m_checkpoint->tensors[i].name, i);
    for (const auto& [tag, checksum] :
         pairsIn(m_checkpoint->metadata, fontLayout::tableTagsKey, fontLayout::tableChecksumsKey)) {
        if (!fontLayout::isTag(tag.string()))
            continue;
        Listed& listed = m_listed[std::string(tag.string())];
        listed.checksum = uint32_t(checksum.toUnsigned().value_or(0));
        if (const auto found = tensors.find(fontLayout::tensorOfTable(tag.string())); found != tensors.end())
            listed.tensor = found->second;
    }
}

std::vector<std::string> FontTables::tags() const {
    std::vector<std::string> tags;
    tags.reserve(m_listed.size());
    for (const auto& [tag, listed] : m_listed)
        tags.push_back(tag);
    return tags;
}

Result<FontTables::Content> FontTables::load(const std::string& tag, const std::stop_token& stop) const {
    constexpr uint64_t mostBytes = 512'000'000;
    const Listed& listed = m_listed.at(tag);
    const auto damaged = [&](const QString& pattern) {
        return Content{
            .bytes = {},
            .problem = Problem::of(ProblemKind::BadFontTable, fillIn(pattern, fromUtf8(tag).trimmed()), listed.tensor)};
    };
    if (!listed.tensor) {
        Content absent = damaged(Tr::tr("The font's table %1 is listed, but its tensor is not in the file."));
        // A subset has only what was asked for.
        if (absent.problem && derivationOf(*m_checkpoint) == Derivation::Subset)
            absent.problem->severity = Severity::Note;
        return absent;
    }
    const Tensor& tensor = m_checkpoint->tensors[*listed.tensor];
    const SourcePtr& source = m_checkpoint->shards[tensor.shard].source;
    // An empty tensor counts as whole, wherever it claims to lie.
    if (tensor.integrity != Integrity::Whole || tensor.extent == 0 || tensor.extent > mostBytes || !source)
        return damaged(Tr::tr("The font's table %1 is cut off, overlaps another tensor or is too large."));
    TS_ASSIGN(QByteArray bytes, source->readBytes(m_checkpoint->fileOffset(tensor), tensor.extent, stop));
    if (sfnt::checksumOf(bytes) != listed.checksum)
        return damaged(Tr::tr("The font's table %1 is damaged: it does not match its checksum."));
    if (isRefusedByShaper(tag, bytes))
        return damaged(Tr::tr("The font's table %1 is damaged: HarfBuzz cannot use it."));
    return Content{.bytes = std::move(bytes), .problem = {}};
}

Result<QByteArray> FontTables::read(const std::string& tag, const std::stop_token& stop) const {
    if (!lists(tag))
        return QByteArray();
    {
        const std::lock_guard lock(m_mutex);
        if (const auto known = m_contents.find(tag); known != m_contents.end())
            return known->second.bytes;
    }
    TS_ASSIGN(const Content content, load(tag, stop));
    const std::lock_guard lock(m_mutex);
    m_contents.emplace(tag, content);
    return content.bytes;
}

Status FontTables::fetch(const std::vector<std::string>& tags, const std::stop_token& stop) const {
    constexpr int parallelRequests = 8;
    const auto readOne = [&](size_t i, const std::stop_token& halt) -> Status {
        TS_TRY(read(tags[i], halt));
        return {};
    };
    return parallelFor(tags.size(), m_checkpoint->isRemote() ? parallelRequests : 1, stop, readOne);
}

std::vector<Problem> FontTables::problems() const {
    const std::lock_guard lock(m_mutex);
    std::vector<Problem> problems;
    for (const auto& [tag, content] : m_contents)
        if (content.problem)
            problems.push_back(*content.problem);
    return problems;
}

Result<std::vector<Problem>> fontTableProblems(const CheckpointPtr& checkpoint, const std::stop_token& stop) {
    const FontTables tables(checkpoint);
    TS_TRY(tables.fetch(tables.tags(), stop));
    return tables.problems();
}

std::vector<AxisValue> variationOf(const Checkpoint& checkpoint) {
    std::vector<AxisValue> variation;
    for (const auto& [axis, value] : pairsIn(checkpoint.metadata, fontLayout::axesKey, fontLayout::axisValuesKey)) {
        // An axis has sixteen bits before its point.
        const double number = value.toDouble().value_or(NAN);
        if (fontLayout::isTag(axis.string()) && std::abs(number) <= INT16_MAX)
            variation.push_back({.axis = std::string(axis.string()), .value = float(number)});
    }
    return variation;
}

} // namespace tensorscope
