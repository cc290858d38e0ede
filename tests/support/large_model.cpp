#include "support/large_model.h"

#include <QFile>

namespace tensorscope::test {
namespace {

constexpr uint64_t width = 4096;
constexpr uint64_t vocabulary = 32'768;

void addKeys(const LargeModel& model, GgufBuilder& file) {
    std::map<QByteArray, uint32_t> keys = model.keys;
    keys.insert({{"block_count", model.layers},
                 {"context_length", 131'072},
                 {"embedding_length", width},
                 {"attention.head_count", 32},
                 {"attention.head_count_kv", 8},
                 {"expert_count", model.experts},
                 {"expert_used_count", model.experts > 0 ? 4 : 0}});
    file.text("general.architecture", model.architecture);
    for (const auto& [name, value] : keys)
        if (value != 0 && !model.lists.contains(name))
            file.u32(model.architecture + '.' + name, value);
    for (const auto& [name, values] : model.lists) {
        QByteArrayList items;
        for (const uint32_t value : values)
            items << file.number(value);
        file.key(model.architecture + '.' + name, ValueType::Array, file.array(ValueType::UInt32, items));
    }
}

/// Gives the bytes of all tensors.
uint64_t addTensors(const LargeModel& model, GgufBuilder& file) {
    uint64_t offset = 0;
    const auto add = [&](const QByteArray& name, const std::vector<uint64_t>& dims, std::string_view typeName) {
        const TensorType& type = *typeNamed(typeName);
        file.entry(name + ".weight", dims, type.id, offset);
        offset += *storedBytes(type, dims);
    };
    add("token_embd", {width, vocabulary}, "F16");
    if (!model.isTied)
        add("output", {width, vocabulary}, "F16");
    for (uint32_t layer = 0; layer < model.layers; ++layer) {
        const QByteArray start = "blk." + QByteArray::number(layer) + '.';
        add(start + "attn_q", {width, width}, "F16");
        add(start + "attn_output", {width, width}, "F16");
        const uint64_t hidden = model.experts > 0 ? width / 4 : 2 * width;
        for (const QByteArray matrix : {"ffn_up", "ffn_gate", "ffn_down"}) {
            std::vector<uint64_t> dims = {width, hidden};
            if (matrix == "ffn_down")
                std::swap(dims[0], dims[1]);
            if (model.experts > 0)
                dims.push_back(model.experts);
            add(start + matrix + (model.experts > 0 ? "_exps" : ""), dims, model.type);
        }
    }
    return offset;
}

} // namespace

QByteArray LargeModel::header() const {
    GgufBuilder file;
    addKeys(*this, file);
    addTensors(*this, file);
    return file.build();
}

QString LargeModel::write(const Sandbox& sandbox, const QString& name) const {
    GgufBuilder unused;
    const QByteArray bytes = header();
    QString path = sandbox.write(name, bytes);
    if (!QFile::resize(path, qint64(bytes.size() + addTensors(*this, unused))))
        qFatal("%s cannot be given its size", qPrintable(path));
    return path;
}

Workload LargeModel::workload() const {
    return {.model = must(MemoryModel::of(modelOf(header())))};
}

Machine machineWith(const QString& cards) {
    return {.cards = must(parseCards(cards)), .ram = 64 * gibibyte};
}

Result<Fit> predicted(const Workload& workload, const QString& command) {
    TS_ASSIGN(const Launch launch, readPastedLaunch(command, {}));
    return predictFit(workload, launch, std::nullopt);
}

QString mebibytesOf(const Fit& fit) {
    QStringList parts;
    for (const DeviceMemory& device : fit.devices)
        parts << fillIn("%1 %2+%3", device.name, device.weights / mebibyte, device.context / mebibyte);
    return parts.join(' ');
}

} // namespace tensorscope::test
