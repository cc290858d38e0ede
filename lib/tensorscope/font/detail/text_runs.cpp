#include <tensorscope/font/detail/text_runs.h>

#include <QList>

#include <unicode/ubidi.h>
#include <unicode/uscript.h>

#include <algorithm>

namespace tensorscope {

namespace {

const char16_t* unitsOf(const QString& text) {
    return QStringView(text).utf16();
}

/// In the order of the text. Spaces, digits and marks stay with what comes before them.
std::vector<TextRun> splitByScript(const QString& text, const TextRun& run) {
    std::vector<TextRun> parts = {{.start = run.start, .length = 0, .isRightToLeft = run.isRightToLeft}};
    UScriptCode current = USCRIPT_COMMON;
    int position = run.start;
    for (const char32_t character : QStringView(text).sliced(run.start, run.length).toUcs4()) {
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(UChar32(character), &status);
        const bool isOfOwnScript = script != USCRIPT_COMMON && script != USCRIPT_INHERITED && script != USCRIPT_UNKNOWN;
        if (isOfOwnScript && current != USCRIPT_COMMON && script != current)
            parts.push_back({.start = position, .length = 0, .isRightToLeft = run.isRightToLeft});
        if (isOfOwnScript)
            current = script;
        const int units = QChar::requiresSurrogates(character) ? 2 : 1;
        parts.back().length += units;
        position += units;
    }
    return parts;
}

} // namespace

std::vector<TextRun> runsOfLine(const QString& text, std::optional<bool> isRightToLeft) {
    const icu::LocalUBiDiPointer line(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    const UBiDiLevel level = isRightToLeft ? UBiDiLevel(*isRightToLeft) : UBIDI_DEFAULT_LTR;
    ubidi_setPara(line.getAlias(), unitsOf(text), int(text.size()), level, nullptr, &status);
    const int count = ubidi_countRuns(line.getAlias(), &status);
    std::vector<TextRun> runs;
    for (int i = 0; i < count; ++i) {
        TextRun run;
        run.isRightToLeft = ubidi_getVisualRun(line.getAlias(), i, &run.start, &run.length) == UBIDI_RTL;
        std::vector<TextRun> parts = splitByScript(text, run);
        if (run.isRightToLeft)
            std::ranges::reverse(parts);
        runs.insert(runs.end(), parts.begin(), parts.end());
    }
    return runs;
}

bool startsRightToLeft(const QString& text) {
    return ubidi_getBaseDirection(unitsOf(text), int(text.size())) == UBIDI_RTL;
}

} // namespace tensorscope
