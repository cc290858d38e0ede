#include <tensorscope/core/result.h>

namespace tensorscope {

QString Error::describe() const {
    QString text = printableLines(message.toStdString());
    if (source.isEmpty())
        return text;
    QString place = printable(source);
    if (offset)
        place = fillIn(Tr::tr("%1, byte %2"), place, *offset);
    return place + ": " + text;
}

} // namespace tensorscope
