#include <tensorscope/model/file_type.h>

#include <algorithm>

namespace tensorscope {

namespace {

struct Preset {
    /// The type that the preset gives most weights. The presets IQ2_S (28) and IQ2_M (29) are not named after theirs.
    std::string_view mainType;
    uint32_t fileType;
};

// The values of `enum llama_ftype`. Of several with one main type, the plainest comes first.
// clang-format off
constexpr Preset presets[] = {
    // llama.cpp
    {"F32", 0}, {"F16", 1}, {"Q4_0", 2}, {"Q4_1", 3}, {"Q8_0", 7}, {"Q5_0", 8},
    {"Q5_1", 9}, {"Q2_K", 10}, {"Q2_K", 21}, {"Q3_K", 12}, {"Q3_K", 11}, {"Q3_K", 13},
    {"Q4_K", 15}, {"Q4_K", 14}, {"Q5_K", 17}, {"Q5_K", 16}, {"Q6_K", 18}, {"IQ2_XXS", 19},
    {"IQ2_XS", 20}, {"IQ2_XS", 28}, {"IQ3_XXS", 23}, {"IQ1_S", 24}, {"IQ4_NL", 25}, {"IQ3_S", 26},
    {"IQ3_S", 22}, {"IQ3_S", 27}, {"IQ2_S", 29}, {"IQ4_XS", 30}, {"IQ1_M", 31}, {"BF16", 32},
    {"Q4_0_4_4", 33}, {"Q4_0_4_8", 34}, {"Q4_0_8_8", 35}, {"TQ1_0", 36}, {"TQ2_0", 37}, {"MXFP4", 38},
    {"NVFP4", 39}, {"Q1_0", 40},
    // ik_llama.cpp
    {"Q6_0", 135}, {"IQ1_BN", 136}, {"IQ2_BN", 137}, {"IQ2_K", 138}, {"IQ3_K", 139}, {"IQ3_K", 146},
    {"IQ4_K", 140}, {"IQ5_K", 141}, {"IQ6_K", 142}, {"IQ4_KS", 145}, {"IQ2_KS", 147}, {"IQ4_KSS", 148},
    {"Q8_KV", 149}, {"IQ5_KS", 150}, {"IQ2_KT", 151}, {"IQ3_KT", 152}, {"IQ4_KT", 153}, {"IQ3_KS", 154},
    {"IQ2_KL", 155}, {"IQ1_KT", 156}, {"Q4_0_R8", 202}, {"Q8_0_R8", 207}, {"Q5_0_R4", 208}, {"Q2_K_R4", 210},
    {"Q3_K_R4", 211}, {"Q4_K_R4", 214}, {"Q5_K_R4", 216}, {"Q6_K_R4", 218}, {"IQ2_XXS_R4", 219}, {"IQ2_XS_R4", 220},
    {"IQ3_XXS_R4", 223}, {"IQ1_S_R4", 224}, {"IQ4_NL_R4", 225}, {"IQ3_S_R4", 226}, {"IQ2_S_R4", 229}, {"IQ4_XS_R8", 230},
    {"IQ1_M_R4", 231}, {"BF16_R16", 232}, {"Q6_0_R4", 335}, {"IQ2_BN_R4", 337}, {"IQ2_K_R4", 338}, {"IQ3_K_R4", 339},
    {"IQ4_K_R4", 340}, {"IQ5_K_R4", 341}, {"IQ4_KS_R4", 345}, {"IQ5_KS_R4", 350}, {"MXFP4_R8", 351}, {"Q8_K_R16", 397},
    {"Q8_KV_R8", 398}, {"Q8_K_R8", 399},
};
// clang-format on

} // namespace

std::optional<uint32_t> fileTypeOf(const Checkpoint& checkpoint, std::span<const uint64_t> preferred) {
    // The list starts with the fewest bits, so a tie never flatters the model.
    const std::vector<TypeTotals> types = totalsByType(checkpoint);
    const auto main = std::max_element(types.begin(), types.end(), [](const TypeTotals& a, const TypeTotals& b) {
        return a.parameters < b.parameters;
    });
    if (main == types.end() || !main->type)
        return std::nullopt;

    std::vector<uint32_t> fitting;
    for (const Preset& preset : presets)
        if (preset.mainType == main->type->name)
            fitting.push_back(preset.fileType);
    if (fitting.empty())
        return std::nullopt;
    const auto known = std::find_first_of(preferred.begin(), preferred.end(), fitting.begin(), fitting.end());
    return known == preferred.end() ? fitting.front() : uint32_t(*known);
}

} // namespace tensorscope
