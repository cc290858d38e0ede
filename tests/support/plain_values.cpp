#include "support/plain_values.h"

#include "support/sandbox.h"

#include <tensorscope/quant/codec.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope::test {

std::vector<float> plainValuesOf(const Checkpoint& model, std::string_view name) {
    const Tensor& tensor = model.tensors.at(TensorLookup(model).find(name).value());
    const Codec& codec = *codecOf(*tensor.type);
    const QByteArray stored = storedBytesOf(model, name);
    const uint8_t* bytes = bytesOf(viewOf(stored)).data();
    std::vector<float> values(tensor.elements);

    if (!codec.hasRowGroups()) {
        const uint64_t blocks = tensor.elements / codec.blockColumns;
        BlockRow only;
        if (codec.outerScale == OuterScale::FloatPerTensor)
            only.scale = loadLittle<float>(bytes + blocks * codec.blockBytes);
        codec.plain.ofRow(bytes, blocks, only, values.data());
        return values;
    }
    const uint64_t width = tensor.rowWidth();
    for (uint64_t row = 0; row < tensor.elements / width; ++row) {
        const uint8_t* group = bytes + row / codec.rowsPerGroup * codec.blockOffset(width);
        codec.plain.ofRow(group + codec.blockOffset(0), width / codec.blockColumns,
                          codec.rowOf(group, row % codec.rowsPerGroup), &values[row * width]);
    }
    return values;
}

void addTypeRows(bool (*wanted)(const TensorType&)) {
    QTest::addColumn<const TensorType*>("type");
    // Names repeat between forks, so the tag has a number too.
    int number = 0;
    for (const TensorType& type : allTypes()) {
        ++number;
        if (wanted(type))
            QTest::addRow("%s (%d)", std::string(type.name).c_str(), number) << &type;
    }
}

} // namespace tensorscope::test
