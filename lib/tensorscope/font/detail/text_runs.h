#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace tensorscope {

/// A part of a line, in UTF-16 units, that has one direction and one script.
struct TextRun {
    int start = 0;
    int length = 0;
    bool isRightToLeft = false;
};

/// From left to right, by Unicode's bidirectional algorithm. Without a direction, the first letter gives the line's.
std::vector<TextRun> runsOfLine(const QString& text, std::optional<bool> isRightToLeft);
bool startsRightToLeft(const QString& text);

} // namespace tensorscope
