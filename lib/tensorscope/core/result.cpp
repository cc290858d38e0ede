#include <tensorscope/core/result.h>

namespace tensorscope {

QString Error::describe() const {
    QString text = printableLines(message.toStdString());
    if (source.isEmpty())
        return text;
    return (offset ? fillIn(Tr::tr("%1, byte %2"), printable(source), *offset) : printable(source)) + ": " + text;
}

} // namespace tensorscope
