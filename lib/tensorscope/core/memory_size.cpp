#include <tensorscope/core/limits.h>
#include <tensorscope/core/memory_size.h>
#include <tensorscope/quant/checked.h>

#include <QRegularExpression>

#include <cmath>

namespace tensorscope {

QString formatMemory(uint64_t bytes) {
    // Rounded up, so that what is missing is never "0 MiB".
    if (bytes < gibibyte)
        return formatCount(divideRoundingUp(bytes, mebibyte)) + " MiB";
    const bool isWhole = bytes % gibibyte == 0;
    return formatDecimal(double(bytes) / gibibyte, isWhole ? 0 : 1) + " GiB";
}

Result<uint64_t> parseMemory(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d+(?:[.,]\d+)?)\s*(?:([KMGT])I?)?(B?)\s*$)");
    const QRegularExpressionMatch match = form.match(text.toUpper());
    if (!match.hasMatch())
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("\"%1\" is not an amount of memory such as 24G or 512M."), printable(text)));

    const double number = match.captured(1).replace(',', '.').toDouble();
    double unit = 1;
    if (match.hasCaptured(2)) {
        unit = std::pow(1024, double(QStringLiteral("KMGT").indexOf(match.captured(2)) + 1));
    } else if (match.captured(3).isEmpty() && number < mebibyte) {
        // nvidia-smi and llama.cpp count in MiB, shops in GiB.
        constexpr double mostPlainGibibytes = 2048;
        if (number > mostPlainGibibytes)
            return fail(ErrorCode::Usage, fillIn(Tr::tr("Give %1 a unit, such as M or G."), text.trimmed()));
        unit = gibibyte;
    }
    if (number * unit > double(limits::memoryBytes))
        return fail(ErrorCode::Usage, fillIn(Tr::tr("%1 is more memory than can be planned for."), text.trimmed()));
    return uint64_t(std::llround(number * unit));
}

} // namespace tensorscope
