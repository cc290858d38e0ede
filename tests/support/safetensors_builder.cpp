#include "support/safetensors_builder.h"

#include "support/gguf_builder.h"

namespace tensorscope::test {

QByteArray safetensorsOf(const QList<PlainTensor>& tensors) {
    QStringList entries;
    uint64_t end = 0;
    for (const PlainTensor& tensor : tensors) {
        QStringList shape;
        for (const uint64_t size : tensor.shape)
            shape << QString::number(size);
        const uint64_t start = end;
        end += storedBytes(*typeNamed(viewOf(tensor.type)), tensor.shape).value();
        entries << fillIn(R"("%1": {"dtype": "%2", "shape": [%3], "data_offsets": [%4, %5]})", viewOf(tensor.name),
                          viewOf(tensor.type), shape.join(','), start, end);
    }
    return safetensorsFile(('{' + entries.join(',') + '}').toUtf8(), QByteArray(qsizetype(end), 1));
}

QByteArray indexOf(const QStringList& files) {
    QStringList entries;
    for (const QString& file : files)
        entries << fillIn(R"("t%1": "%2")", entries.size(), file);
    return (R"({"weight_map": {)" + entries.join(',') + "}}").toUtf8();
}

} // namespace tensorscope::test
