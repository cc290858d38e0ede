#include <tensorscope/planning/memory/detail/llama_program.h>

#include <QRegularExpression>

#include <optional>

namespace tensorscope {

namespace {

qsizetype firstFlagFrom(const QStringList& words, qsizetype start) {
    const auto isFlag = [](const QString& word) { return word.startsWith('-'); };
    return std::find_if(words.begin() + start, words.end(), isFlag) - words.begin();
}

/// `docker run` has flags such as `-m` and `--device` of its own, and any name may be an image's.
std::optional<qsizetype> imagePosition(const QStringList& words) {
    static const QRegularExpression runner("docker|podman|nerdctl");
    static const QRegularExpression withoutValue(
        "^(-[dPiqt]+|-[^-].+|--.*=.*|--(rm|detach|interactive|tty|init|privileged|read-only|publish-all|replace))$");
    const qsizetype runnerAt = words.indexOf(runner);
    const qsizetype runAt = runnerAt < 0 ? -1 : words.indexOf("run", runnerAt);
    if (runAt < 0)
        return std::nullopt;
    qsizetype at = runAt + 1;
    while (at < words.size() && words[at].startsWith('-'))
        at += words[at].contains(withoutValue) ? 1 : 2;
    return at < words.size() ? std::optional(at) : std::nullopt;
}

/// `start` holds the words before the flags.
bool startsServer(const QStringList& start) {
    if (start.isEmpty())
        return false;
    const auto known = std::find_if(start.rbegin(), start.rend(), isLlamaProgram);
    const QString& program = known == start.rend() ? start.back() : *known;
    return program.section('/', -1).contains("server", Qt::CaseInsensitive);
}

} // namespace

bool isLlamaProgram(const QString& word) {
    static const QRegularExpression program(
        R"((^|[/\\])(llama-(server|cli|completion|mtmd-cli|fit-params|perplexity|imatrix|speculative(-simple)?))"
        R"((\.exe)?|llama\.cpp:(server|light|full)[\w.-]*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(program);
}

ProgramPlace findProgram(const QStringList& words) {
    ProgramPlace place{.isKnown = true};
    const auto program = std::find_if(words.begin(), words.end(), isLlamaProgram);
    if (const std::optional<qsizetype> image = imagePosition(words))
        place.firstFlag = firstFlagFrom(words, *image);
    else if (program != words.end())
        place.firstFlag = program - words.begin() + 1;
    else
        place = {.firstFlag = firstFlagFrom(words, 0), .isKnown = false};
    place.isServer = startsServer(words.first(place.firstFlag));
    return place;
}

} // namespace tensorscope
