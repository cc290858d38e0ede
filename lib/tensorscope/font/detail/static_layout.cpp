#include <tensorscope/font/detail/built_tables.h>
#include <tensorscope/font/detail/harfbuzz.h>

#include <hb-subset.h>

namespace tensorscope::sfnt {

std::optional<Tables> staticLayoutTables(const Tables& variable, const std::vector<AxisValue>& variation) {
    const std::vector<std::string> layoutTags = {"GDEF", "GPOS", "GSUB"};
    const std::vector<std::string> neededTags = {"avar", "cmap", "fvar", "head", "maxp"};
    Tables source = variable;
    std::erase_if(source, [&](const auto& table) {
        return std::ranges::count(layoutTags, table.first) + std::ranges::count(neededTags, table.first) == 0;
    });
    const hb::unique_ptr<hb_face_t> face(hb_face_create(blobOf(assemble(source)).get(), 0));

    // A subset that keeps everything, and every glyph's id.
    const std::unique_ptr<hb_subset_input_t, void (*)(hb_subset_input_t*)> input(hb_subset_input_create_or_fail(),
                                                                                 hb_subset_input_destroy);
    if (!input)
        return std::nullopt;
    for (const hb_subset_sets_t kind : {HB_SUBSET_SETS_UNICODE, HB_SUBSET_SETS_GLYPH_INDEX,
                                        HB_SUBSET_SETS_LAYOUT_FEATURE_TAG, HB_SUBSET_SETS_LAYOUT_SCRIPT_TAG}) {
        hb_set_clear(hb_subset_input_set(input.get(), kind));
        hb_set_invert(hb_subset_input_set(input.get(), kind));
    }
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_RETAIN_GIDS);
    for (const AxisValue& each : variation)
        if (!hb_subset_input_pin_axis_location(input.get(), face.get(), harfbuzzTag(each.axis), each.value))
            return std::nullopt;
    const hb::unique_ptr<hb_face_t> pinned(hb_subset_or_fail(face.get(), input.get()));
    if (!pinned.get())
        return std::nullopt;

    Tables tables;
    for (const std::string& tag : layoutTags)
        if (const QByteArray bytes = bytesOfBlob(hb_face_reference_table(pinned.get(), harfbuzzTag(tag)));
            !bytes.isEmpty())
            tables[tag] = bytes;
    return tables;
}

} // namespace tensorscope::sfnt
