#pragma once

#include <tensorscope/io/environment.h>

namespace tensorscope {

/// What helps to explain a fault, in English, for a bug report. It holds no token, password or signature.
struct Diagnostics {
    struct Fact {
        /// The stable name in JSON.
        QString name;
        QString value;
    };

    /// The program, the machine and the settings in force.
    std::vector<Fact> facts;
    /// What this process logged last.
    QStringList events;

    QString toText() const;
};

/// May read the token's file, to say whether there is a token.
Diagnostics gatherDiagnostics(const Environment& environment);

} // namespace tensorscope
