// The recipe within a command or a shell script.
#include <tensorscope/analysis/detail/recipe_rules.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/shell_script.h>
#include <tensorscope/io/local_file.h>

#include <QDir>
#include <QRegularExpression>

namespace tensorscope::detail {

namespace {

bool namesQuantizer(const QString& word) {
    static const QRegularExpression program(R"((?i)(^|[/\\])(llama[-_]|--)?quantize(\.exe)?$)");
    return word.contains(program);
}

bool setsTypes(const QString& word) {
    static const QRegularExpression flag(
        R"(^--(custom-q|tensor-type-file|(tensor|token|output|attn|ffn)[\w-]*-type)\b)");
    return word.contains(flag);
}

bool takesValue(const QString& flag) {
    static const QStringList others = {"--imatrix",        "--include-weights",    "--exclude-weights",
                                       "--override-kv",    "--prune-layers",       "--max-buffer-size",
                                       "--repack-pattern", "--extra-output-tensor"};
    return setsTypes(flag) || others.contains(flag);
}

/// The quantizer's arguments. Empty for another command, or one that only mentions the program, as `chmod` does.
QStringList argumentsIn(const QStringList& words) {
    const auto program = std::ranges::find_if(words, namesQuantizer);
    const bool isNamed = program != words.end();
    const auto isFlag = [](const QString& word) { return word.startsWith("--"); };
    QStringList arguments(isNamed ? std::next(program) : std::ranges::find_if(words, isFlag), words.end());
    const auto isPreset = [](const QString& word) { return presetNamed(word).has_value(); };
    const bool quantizes =
        std::ranges::any_of(arguments, setsTypes) || (isNamed && std::ranges::any_of(arguments, isPreset));
    return quantizes ? arguments : QStringList();
}

/// Where a script has its rules, which reach the command by way of variables.
class RuleLines {
public:
    explicit RuleLines(const QString& text) {
        static const QRegularExpression comment(R"(^\s*#)");
        int number = 0;
        for (const QString& line : text.split('\n')) {
            ++number;
            if (line.contains(comment))
                continue;
            for (const QString& key : keysIn(line))
                m_lines.try_emplace(key, number);
        }
    }

    /// One if it cannot be told.
    int of(const QString& rule) const {
        const QStringList keys = keysIn(rule);
        const auto found = keys.isEmpty() ? m_lines.end() : m_lines.find(keys.front());
        return found == m_lines.end() ? 1 : found->second;
    }

private:
    /// The words without what the shell may have taken from them.
    static QStringList keysIn(QString line) {
        static const QRegularExpression separator(R"re([\s,;"']+)re");
        return line.remove('\\').split(separator, Qt::SkipEmptyParts);
    }

    std::map<QString, int> m_lines;
};

Status addRules(const QString& list, const RuleLines& lines, std::vector<RecipeRule>& rules) {
    for (const QString& line : list.split('\n'))
        TS_TRY(readRuleLine(line, lines.of(line), rules));
    return {};
}

class CommandReader {
public:
    CommandReader(const ShellScript& script, const RuleLines& lines, QString folder)
        : m_script(script), m_lines(lines), m_folder(std::move(folder)) {}

    Result<Recipe> read(const QStringList& arguments) {
        QStringList operands;
        for (qsizetype i = 0; i < arguments.size(); ++i) {
            const QString& word = arguments[i];
            if (!word.startsWith("--")) {
                operands << word;
                continue;
            }
            const QString flag = word.section('=', 0, 0);
            QString value = word.section('=', 1);
            if (takesValue(flag) && flag == word) {
                if (++i == arguments.size())
                    return fail(ErrorCode::Damaged, fillIn(Tr::tr("The command has no value after %1."), flag));
                value = arguments[i];
            }
            if (!operands.isEmpty())
                m_recipe.warnings << fillIn(Tr::tr("llama-quantize reads %1 only in front of the files."), flag);
            if (flag != word)
                m_recipe.warnings << fillIn(Tr::tr("llama-quantize wants a blank after %1, not an equals sign."), flag);
            TS_TRY(readFlag(flag, value));
        }
        readPreset(operands);
        m_recipe.rules.insert(m_recipe.rules.end(), m_rulesOfParts.begin(), m_rulesOfParts.end());
        m_recipe.warnings.removeDuplicates();
        m_recipe.command = m_command;
        return m_recipe;
    }

private:
    /// Of a file of rules.
    enum class Reader { Quantizer, Shell };

    Status readFlag(const QString& flag, const QString& value) {
        if (flag == "--custom-q")
            m_command.isForIk = true;
        if (flag == "--tensor-type" || flag == "--custom-q") {
            const size_t before = m_recipe.rules.size();
            TS_TRY(readRules(value));
            if (flag == "--tensor-type" && m_recipe.rules.size() > before + 1)
                m_recipe.warnings << Tr::tr(
                    "llama-quantize refuses several rules after one --tensor-type. Give each its own.");
            return {};
        }
        if (flag == "--tensor-type-file")
            return readRuleFile(value, Reader::Quantizer);
        if (setsTypes(flag))
            return readType(flag, value);

        if (flag == "--imatrix")
            m_command.hasImatrix = true;
        else if (flag == "--pure")
            m_command.isPure = true;
        else if (flag == "--leave-output-tensor")
            m_command.leavesOutput = true;
        else if (flag == "--allow-requantize")
            m_command.mayRequantize = true;
        else if (flag == "--prune-layers" || flag == "--repack" || flag == "--extra-output-tensor")
            m_recipe.warnings << fillIn(Tr::tr("The preview does not show what %1 does."), flag);
        return {};
    }

    Status readRules(const QString& value) {
        static const QRegularExpression fileContent(R"re(^\$\(\s*(?:cat\s+|<\s*)["']?([^\s"'|)]+))re");
        if (const QRegularExpressionMatch file = fileContent.match(value); file.hasMatch())
            return readRuleFile(file.captured(1), Reader::Shell);
        if (value.startsWith('$')) {
            const QString pattern = Tr::tr("The rules are in %1, which the script does not set. Paste them too.");
            return fail(ErrorCode::Damaged, fillIn(pattern, value.toStdString()));
        }
        return addRules(value, m_lines, m_recipe.rules);
    }

    /// It takes every word of a file for a rule.
    void checkForQuantizer(const QString& content, Reader reader) {
        static const QRegularExpression otherWord(R"((?<!\S)(?![^\s=]+=\w+(?!\S))\S+)");
        const QString word = reader == Reader::Quantizer ? otherWord.match(content).captured() : QString();
        if (!word.isEmpty())
            m_recipe.warnings << fillIn(
                Tr::tr("llama-quantize refuses a file with anything but rules, such as \"%1\"."), word.toStdString());
    }

    Status readRuleFile(const QString& name, Reader reader) {
        if (m_script.files.contains(name)) {
            checkForQuantizer(m_script.files[name], reader);
            return addRules(m_script.files[name], m_lines, m_recipe.rules);
        }
        // A script from elsewhere names no file of this machine but one that was saved with it.
        const QString path = QDir(m_folder).filePath(QString(name).replace('\\', '/').section('/', -1));
        if (m_folder.isEmpty() || !QFileInfo(path).isFile()) {
            const QString pattern = Tr::tr("The rules are in the file %1. Save it beside the script and import "
                                           "the script, or import that file.");
            return fail(ErrorCode::NotFound, fillIn(pattern, name.toStdString()));
        }
        TS_ASSIGN(const QByteArray bytes, readWholeFile(path, limits::tensorListBytes));
        const QString content = recipeTextOf(viewOf(bytes));
        checkForQuantizer(content, reader);
        TS_ASSIGN(const std::vector<RecipeRule> rules, within(path, readRuleList(content)));
        m_recipe.rules.insert(m_recipe.rules.end(), rules.begin(), rules.end());
        m_recipe.files << path;
        return {};
    }

    Status readType(const QString& flag, const QString& value) {
        const TensorType* type = typeNamed(value.toStdString());
        if (!type)
            return fail(ErrorCode::Damaged,
                        fillIn(Tr::tr("%1 names the unknown type \"%2\"."), flag, value.toStdString()));
        if (flag == "--token-embedding-type") {
            m_command.embeddingType = type;
        } else if (flag == "--output-tensor-type") {
            m_command.outputType = type;
        } else {
            // ik_llama.cpp has a flag for each part, such as --attn-v-type.
            const QString part = flag.mid(2).remove("-type").replace('-', '_');
            m_command.isForIk = true;
            m_rulesOfParts.push_back(
                {.pattern = part.toStdString() + R"((_exps|_shexp)?\.weight)", .type = type, .line = m_lines.of(flag)});
        }
        return {};
    }

    /// The operands are: input [output] preset [threads].
    void readPreset(const QStringList& operands) {
        for (const qsizetype position : {1, 2, 0})
            if (!m_command.preset)
                m_command.preset = presetNamed(operands.value(position));
        if (!m_command.preset && operands.size() > 2) {
            const QString pattern = Tr::tr("\"%1\" is no preset that Tensorscope knows.");
            m_recipe.warnings << fillIn(pattern, operands[2].toStdString());
        }
    }

    const ShellScript& m_script;
    const RuleLines& m_lines;
    const QString m_folder;
    Recipe m_recipe;
    QuantizeCommand m_command;
    /// They yield to all other rules.
    std::vector<RecipeRule> m_rulesOfParts;
};

/// People often post the list of a script and leave out its command.
Result<Recipe> recipeInValues(const ShellScript& script, const RuleLines& lines) {
    for (const QString& value : script.values + script.files.values()) {
        if (!value.contains('='))
            continue;
        Recipe recipe;
        TS_TRY(addRules(value, lines, recipe.rules));
        return recipe;
    }
    return fail(ErrorCode::Damaged, Tr::tr("The script has no rules, and no llama-quantize command with a preset."));
}

} // namespace

bool looksLikeScript(const QString& text) {
    static const QRegularExpression sign(
        R"re((?m)^#!|^\s*+\w+=["'(]|^[^#\n]*?(quantize\b|--custom-q|--tensor-type|-(embedding|tensor)-type))re");
    return text.contains(sign);
}

Result<Recipe> readRecipeScript(const QString& text, const QString& folder) {
    if (uint64_t(text.size()) > limits::scriptCharacters)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The script is longer than the limit of %1 characters."),
                                                 formatCount(limits::scriptCharacters)));
    TS_ASSIGN(const ShellScript script, readScript(text));
    std::vector<QStringList> runs;
    for (const QStringList& words : script.commands)
        if (QStringList arguments = argumentsIn(words); !arguments.isEmpty())
            runs.push_back(std::move(arguments));
    const RuleLines lines(text);
    if (runs.empty())
        return recipeInValues(script, lines);

    const auto hasRules = [](const QStringList& arguments) { return std::ranges::any_of(arguments, setsTypes); };
    const auto withRules = std::ranges::find_if(runs, hasRules);
    const auto chosen = withRules == runs.end() ? runs.begin() : withRules;
    TS_ASSIGN(Recipe recipe, CommandReader(script, lines, folder).read(*chosen));
    if (runs.size() > 1)
        recipe.warnings << fillIn(Tr::tr("The script quantizes %1 times. This is what run %2 gives."), runs.size(),
                                  chosen - runs.begin() + 1);
    if (!script.doubtfulVariables.isEmpty())
        recipe.warnings << fillIn(Tr::tr("A condition in the script may change %1. The preview takes the first value."),
                                  formatSome(script.doubtfulVariables));
    return recipe;
}

} // namespace tensorscope::detail
