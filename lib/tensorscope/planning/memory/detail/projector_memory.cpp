#include <tensorscope/core/limits.h>
#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/planning/memory/detail/projector_memory.h>

#include <map>

namespace tensorscope {

namespace {

/// The picture that an encoder without a fixed size is first tried on.
struct TrialPicture {
    /// In tokens for the model.
    double tokens;
    /// How many patches make the side of a token, unless the file says so.
    double merge;
};

const std::map<std::string_view, TrialPicture> trialPictures = {
    {"dots_ocr", {2116, 2}},
    {"gemma4v", {256, 3}},
    {"glm4v", {2116, 2}},
    {"hunyuanocr", {784, 2}},
    {"hunyuanvl", {1024, 2}},
    {"kimik25", {4096, 2}},
    {"kimivl", {256, 2}},
    {"lfm2", {256, 2}},
    {"lightonocr", {256, 1}},
    {"mimovl", {2116, 2}},
    {"paddleocr", {784, 2}},
    {"phi4", {256, 1}},
    {"pixtral", {256, 1}},
    {"qwen2.5o", {2116, 2}},
    {"qwen2.5vl_merger", {2116, 2}},
    {"qwen2vl_merger", {2116, 2}},
    {"qwen3vl_merger", {2116, 2}},
    {"youtuvl", {256, 2}},
};

double numberOf(const Checkpoint& projector, const std::string& key, double otherwise = 0) {
    const std::optional<uint64_t> number = findUnsigned(projector.metadata, key);
    return number && *number > 0 ? double(*number) : otherwise;
}

double patchCountOf(const Checkpoint& projector) {
    std::string_view type = findString(projector.metadata, "clip.projector_type");
    if (type.empty())
        type = findString(projector.metadata, "clip.vision.projector_type");
    if (const auto trial = trialPictures.find(type); trial != trialPictures.end()) {
        const double scale = numberOf(projector, "clip.vision.projector.scale_factor", trial->second.merge);
        const double merge = numberOf(projector, "clip.vision.spatial_merge_size", scale);
        return trial->second.tokens * merge * merge;
    }
    const double side =
        numberOf(projector, "clip.vision.image_size") / numberOf(projector, "clip.vision.patch_size", 1);
    return side * side;
}

/// Zero if it has no such encoder.
double encoderBytes(const Checkpoint& projector, const std::string& prefix, double positions, bool usesFlashAttention) {
    const double embedding = numberOf(projector, prefix + "embedding_length");
    const double feedForward = numberOf(projector, prefix + "feed_forward_length");
    const double scores = usesFlashAttention ? 0 : numberOf(projector, prefix + "attention.head_count") * positions;
    return sizeof(float) * positions * (3 * embedding + std::max(feedForward, embedding + scores));
}

} // namespace

DeviceMemory projectorMemoryOf(const Checkpoint& projector, bool usesFlashAttention) {
    // Thirty seconds of sound, after the convolution that halves it.
    constexpr double audioPositions = 1500;
    const double vision = encoderBytes(projector, "clip.vision.", patchCountOf(projector), usesFlashAttention);
    const double audio = encoderBytes(projector, "clip.audio.", audioPositions, usesFlashAttention);
    const uint64_t compute = wholeBytes(vision + audio);
    // Gates, windows and larger pictures are not modelled, and each can double it.
    return {.weights = std::min(totalsOf(projector).bytes, limits::memoryBytes), .compute = compute, .doubt = compute};
}

} // namespace tensorscope
