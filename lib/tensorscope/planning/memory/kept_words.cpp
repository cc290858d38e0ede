#include <tensorscope/planning/memory/kept_words.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

bool isSetter(const ShellWord& word) {
    return word.text == "export" || word.text.compare("set", Qt::CaseInsensitive) == 0;
}

ShellWords withoutVariables(const ShellWords& words, const std::function<bool(const QString&)>& isDropped) {
    ShellWords rest;
    for (const ShellWord& word : words) {
        const std::optional<ShellVariable> variable = variableSetBy(word);
        if (!variable || !isDropped(variable->name))
            rest << word;
        else if (!rest.isEmpty() && (rest.back().text == "-e" || rest.back().text == "--env"))
            rest.removeLast();
    }
    return rest;
}

} // namespace

void KeptWords::dropVariables(const std::function<bool(const QString& name)>& isDropped) {
    first = withoutVariables(first, isDropped);
    for (ShellWords& words : preparations)
        words = withoutVariables(words, isDropped);
    std::erase_if(preparations, [](const ShellWords& words) { return !isPreparation(words); });
}

std::optional<ShellVariable> variableSetBy(const ShellWord& word) {
    static const QRegularExpression assignment(R"(^(?:\$(?i:env:)?|--env=)?([A-Za-z_]\w*)=(.*)$)");
    const QRegularExpressionMatch match = assignment.match(word.text);
    if (!match.hasMatch())
        return std::nullopt;
    return ShellVariable{.name = match.captured(1), .value = match.captured(2)};
}

bool isPreparation(const ShellWords& words) {
    if (words.size() > 1 && words.front().text == "cd")
        return true;
    const ShellWords settings = words.mid(!words.isEmpty() && isSetter(words.front()) ? 1 : 0);
    return !settings.isEmpty() && std::all_of(settings.begin(), settings.end(), variableSetBy);
}

} // namespace tensorscope
