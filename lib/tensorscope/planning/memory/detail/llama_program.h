#pragma once

#include <QStringList>

namespace tensorscope {

/// Whether the word names one of llama.cpp's programs, or its container image.
bool isLlamaProgram(const QString& word);

/// Where the words of a command end that start the program, and llama.cpp's flags begin.
struct ProgramPlace {
    qsizetype firstFlag = 0;
    /// It is one of llama.cpp's or a container, rather than whatever precedes the first flag.
    bool isKnown = false;
    bool isServer = false;
};

ProgramPlace findProgram(const QStringList& words);

} // namespace tensorscope
