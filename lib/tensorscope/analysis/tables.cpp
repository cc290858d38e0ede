#include <tensorscope/analysis/tables.h>

namespace tensorscope {

namespace {

template <class Number>
QString numberOrBlank(const std::optional<Number>& number) {
    return number ? QString::number(*number) : QString();
}

/// "4096x14336", which a spreadsheet keeps as text.
QString plainShape(const std::vector<uint64_t>& dims) {
    QStringList sizes;
    for (const uint64_t dim : dims)
        sizes << QString::number(dim);
    return sizes.join('x');
}

/// "Q4_K, 4.50 bpw, 55.3 kB". `type` may be null.
QString sizeCell(const Totals& totals, const TensorType* type) {
    if (totals.tensors == 0)
        return "–";
    QStringList parts;
    if (type)
        parts << fromUtf8(type->name);
    parts << formatDecimal(totals.bitsPerWeight(), 2) + " bpw" << formatBytes(totals.bytes);
    return parts.join(", ");
}

QString changeName(TensorChange::Kind kind) {
    switch (kind) {
    case TensorChange::Kind::Added: return "added";
    case TensorChange::Kind::Removed: return "removed";
    case TensorChange::Kind::Changed: break;
    }
    return "changed";
}

QString typeOrBlank(const Tensor* tensor) {
    return tensor ? tensor->typeLabel() : QString();
}

QString bytesOrBlank(const Tensor* tensor) {
    return tensor ? QString::number(tensor->extent) : QString();
}

} // namespace

Table tensorTable(const Checkpoint& checkpoint, const TensorIndices& tensors) {
    Table table{.header = {"name", "dims", "type", "shard", "off", "abs_off", "nbytes", "layer", "role"},
                .numeric = {3, 4, 5, 6, 7}};
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = checkpoint.tensors[index];
        const TensorPlace place = placeOf(tensor.name);
        table.rows.push_back({
            fromUtf8(tensor.name),
            plainShape(tensor.dims),
            fromUtf8(tensor.typeName()),
            QString::number(checkpoint.shards[tensor.shard].number),
            QString::number(tensor.offset),
            QString::number(checkpoint.fileOffset(tensor)),
            numberOrBlank(tensor.bytes),
            numberOrBlank(place.layer),
            fromUtf8(place.role),
        });
    }
    return table;
}

Table roleTable(const Comparison& comparison) {
    Table table{.header = QStringList(Tr::tr("Role")) + comparison.labels};
    for (int column = 1; column < table.header.size(); ++column)
        table.numeric.push_back(column);
    for (const Comparison::Role& role : comparison.roles) {
        QStringList row = {role.name};
        for (size_t model = 0; model < comparison.models.size(); ++model)
            row << sizeCell(role.totals[model], role.mainType(model));
        table.rows.push_back(row);
    }
    QStringList totals = {Tr::tr("Whole model")};
    for (const CheckpointPtr& model : comparison.models)
        totals << sizeCell(totalsOf(*model), nullptr);
    table.rows.push_back(totals);
    return table;
}

Table changeTable(const Comparison& comparison, size_t a, size_t b) {
    Table table{.header = {"name", "change", "type_a", "type_b", "nbytes_a", "nbytes_b"}, .numeric = {4, 5}};
    for (const auto& [kind, index] : tensorChanges(comparison, a, b)) {
        const Tensor* before = comparison.tensorIn(a, index);
        const Tensor* after = comparison.tensorIn(b, index);
        table.rows.push_back({fromUtf8(comparison.all->tensors[index].name), changeName(kind), typeOrBlank(before),
                              typeOrBlank(after), bytesOrBlank(before), bytesOrBlank(after)});
    }
    return table;
}

} // namespace tensorscope
