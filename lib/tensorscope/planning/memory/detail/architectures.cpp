#include <tensorscope/planning/memory/detail/architectures.h>

#include <algorithm>
#include <vector>

namespace tensorscope {

namespace {

using Window = Architecture::Window;
using State = Architecture::State;
using Prediction = Architecture::Prediction;

// clang-format off
constexpr std::string_view ordinary[] = {
    "apertus", "arcee", "arctic", "baichuan", "bailingmoe", "bitnet", "bloom", "chameleon", "chatglm", "codeshell",
    "cogvlm", "command-r", "dbrx", "deci", "deepseek", "deepseek2", "deepseek2-ocr", "dots1", "ernie4_5",
    "ernie4_5-moe", "exaone", "falcon", "gemma", "gpt2", "gptneox", "granite", "granitemoe", "grovemoe",
    "hunyuan-dense", "hunyuan-moe", "hunyuan_vl", "internlm2", "jais", "jais2", "llama", "llama-embed", "maincoder",
    "minicpm", "minicpm3", "minimax-m2", "mistral3", "mistral4", "mpt", "nemotron", "olmo", "olmoe", "openelm", "orion",
    "paddleocr", "pangu-embedded", "phi2", "phi3", "phimoe", "plamo", "plm", "qwen", "qwen2", "qwen2moe", "qwen2vl",
    "qwen3", "qwen3moe", "qwen3vl", "qwen3vlmoe", "refact", "seed_oss", "smollm3", "stablelm", "starcoder",
    "starcoder2", "xverse"};
constexpr std::string_view encoders[] = {
    "bert", "eurobert", "jina-bert-v2", "jina-bert-v3", "modern-bert", "neo-bert", "nomic-bert", "nomic-bert-moe"};
constexpr std::string_view withoutCache[] = {"dream", "gemma-embedding", "llada", "llada-moe", "rnd1"};
constexpr std::string_view recurrent[] = {"arwkv7", "mamba", "mamba2", "rwkv6", "rwkv6qwen2", "rwkv7"};
constexpr std::string_view hybrids[] = {"granitehybrid", "jamba", "kimi-linear", "lfm2moe", "plamo2"};
constexpr std::string_view withUnusedPrediction[] = {"bailingmoe2", "glm-dsa", "glm4", "glm4moe"};
// clang-format on

constexpr Architecture particular[] = {
    {.name = "afmoe", .window = Window::Periodic, .period = 4},
    {.name = "cohere2", .window = Window::Periodic, .period = 4},
    {.name = "exaone-moe", .window = Window::Periodic, .period = 4, .prediction = Prediction::UnloadedButCached},
    {.name = "exaone4", .window = Window::Periodic, .period = 4, .defaultWindow = 4096, .windowedLayerCount = 64},
    {.name = "falcon-h1", .state = State::BesideAttention},
    {.name = "gemma2", .window = Window::Periodic, .period = 2, .defaultWindow = 4096},
    {.name = "gemma3", .window = Window::Periodic, .period = 6},
    {.name = "gemma3n", .window = Window::Periodic, .period = 5, .cachedLayers = 20, .alwaysCopiesTiedOutput = true},
    {.name = "gemma4", .window = Window::Listed, .sharesCache = true, .alwaysCopiesTiedOutput = true},
    {.name = "gpt-oss", .window = Window::Periodic, .period = 2},
    {.name = "grok", .refusesFlashAttention = true},
    {.name = "lfm2", .window = Window::EveryLayer, .state = State::WithoutHeads},
    {.name = "llama4", .window = Window::Periodic, .period = 4, .defaultWindow = 8192, .fixedWindow = 8192},
    {.name = "mimo2", .window = Window::Listed, .prediction = Prediction::Unloaded},
    {.name = "nemotron_h", .state = State::WithoutHeadsOrFeedForward},
    {.name = "nemotron_h_moe", .state = State::WithoutHeadsOrFeedForward},
    {.name = "olmo2", .window = Window::Periodic, .period = 4},
    {.name = "plamo3", .window = Window::Periodic, .period = 8},
    {.name = "qwen35", .state = State::BetweenAttention, .prediction = Prediction::LoadedWithoutCache},
    {.name = "qwen35moe", .state = State::BetweenAttention, .prediction = Prediction::LoadedWithoutCache},
    {.name = "qwen3next", .state = State::BetweenAttention},
    {.name = "smallthinker", .window = Window::Periodic, .period = 4, .periodStartsFull = true, .fixedWindow = 4096},
    {.name = "step35", .window = Window::Listed},
};

std::vector<Architecture> listArchitectures() {
    std::vector<Architecture> all(std::begin(particular), std::end(particular));
    for (const std::string_view name : ordinary)
        all.push_back({.name = name});
    for (const std::string_view name : encoders)
        all.push_back({.name = name, .hasNoCache = true, .hasNoOutput = true});
    for (const std::string_view name : withoutCache)
        all.push_back({.name = name, .hasNoCache = true});
    for (const std::string_view name : recurrent)
        all.push_back({.name = name, .state = State::EveryLayer});
    for (const std::string_view name : hybrids)
        all.push_back({.name = name, .state = State::WithoutHeads});
    for (const std::string_view name : withUnusedPrediction)
        all.push_back({.name = name, .prediction = Prediction::Unloaded});
    return all;
}

} // namespace

const Architecture* architectureNamed(std::string_view name) {
    static const std::vector<Architecture> all = listArchitectures();
    const auto found = std::find_if(all.begin(), all.end(), [&](const Architecture& one) { return one.name == name; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace tensorscope
