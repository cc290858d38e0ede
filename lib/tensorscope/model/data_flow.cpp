#include <tensorscope/model/data_flow.h>

#include <QRegularExpression>

#include <span>

namespace tensorscope {

namespace {

struct Step {
    /// The first step that has one of its words in a name decides.
    QRegularExpression words;
    int rank;
};

/// `choices` are parted by "|". Each stands between separators.
QRegularExpression wordsOf(const QString& choices) {
    return QRegularExpression("(^|[._*])(" + choices + ")($|[._])", QRegularExpression::CaseInsensitiveOption);
}

int rankAmong(std::span<const Step> steps, const QString& name, int otherwise) {
    for (const Step& step : steps)
        if (name.contains(step.words))
            return step.rank;
    return otherwise;
}

int rankInAttention(const QString& role) {
    static const std::array<Step, 11> steps = {{
        {wordsOf("qkv|c_attn|in_proj|query_key_value|wqkv"), 0},
        {wordsOf("q_a"), 1},
        {wordsOf("q|query|wq|receptance"), 2},
        {wordsOf("kv_a"), 3},
        {wordsOf("kv"), 4},
        {wordsOf("k|key|wk"), 5},
        {wordsOf("v|value|wv"), 6},
        {wordsOf("gate"), 8},
        {wordsOf("output|out|o|wo|c_proj|dense"), 9},
        {wordsOf("in"), 0},
        {wordsOf("proj"), 9},
    }};
    return rankAmong(steps, role, 7);
}

int rankInStateSpace(const QString& role) {
    static const std::array<Step, 4> steps = {{
        {wordsOf("in"), 0},
        {wordsOf("out"), 9},
        {wordsOf("conv1d|conv"), 1},
        {wordsOf("x"), 2},
    }};
    return rankAmong(steps, role, 5);
}

int rankInFeedForward(const QString& role) {
    static const std::array<Step, 4> steps = {{
        {wordsOf("gate_inp|router|gate$"), 0},
        {wordsOf("gate|w1|wi_0"), 1},
        {wordsOf("up|w3|fc1|c_fc|wi|intermediate|dense_h_to_4h|key"), 2},
        {wordsOf("down|w2|fc2|c_proj|wo|output|dense_4h_to_h|value"), 4},
    }};
    return rankAmong(steps, role, 3);
}

} // namespace

int flowRankOfRole(const QString& role, RoleGroup group) {
    // A second part of the same kind follows the whole of the first.
    constexpr int secondPart = 10;
    static const QRegularExpression second = wordsOf("indexer|cross|attn2|encoder_attn|shexp|shared");
    static const QRegularExpression adapterEnding(R"([._]lora_.*)");
    const QString name = QString(role).remove(adapterEnding);
    const int offset = name.contains(second) ? secondPart : 0;
    switch (group) {
    case RoleGroup::Attention: return offset + rankInAttention(name);
    case RoleGroup::StateSpace: return rankInStateSpace(name);
    case RoleGroup::FeedForward:
    case RoleGroup::Experts: return offset + rankInFeedForward(name);
    case RoleGroup::Norms:
    case RoleGroup::Other: break;
    }
    return 0;
}

int flowRankOfStack(const QString& stack) {
    static const std::array<Step, 6> steps = {{
        {wordsOf("embed|embedding|embedder|emb"), 0},
        {wordsOf("mm|projector|merger"), 2},
        {wordsOf("v|vision|visual|a|audio"), 1},
        {wordsOf("enc|encoder|input|down|double"), 3},
        {wordsOf("dec|decoder|output|up|single"), 5},
        {wordsOf("classifier|head|out|mtp"), 6},
    }};
    return rankAmong(steps, stack, 4);
}

bool followsLayers(const Tensor& tensor) {
    static const QRegularExpression atOutput =
        wordsOf("output|out|head|classifier|cls|pooler|final|fc|mm|norm|layernorm|ln_f|post_ln");
    static const QRegularExpression atInput("embed|embd", QRegularExpression::CaseInsensitiveOption);
    const QString name = fromUtf8(tensor.name);
    return name.contains(atOutput) && !name.contains(atInput);
}

} // namespace tensorscope
