#include <tensorscope/analysis/tensor_place.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/detail/output_tensor.h>
#include <tensorscope/transfer/planning.h>

#include <QDir>

#include <set>

namespace tensorscope {

namespace {

Status keepExperts(OutputTensor& output, const NumberSet& wanted) {
    OutputTensor sliced{output.tensor};
    for (uint64_t position = 0; position < output.tensor.expertCount(); ++position) {
        const uint64_t expert = output.experts.empty() ? position : output.experts[position];
        if (!wanted.contains(expert))
            continue;
        TS_ASSIGN(sliced.copies.emplace_back(), expertCopy(output, position, sliced.experts.size()));
        sliced.experts.push_back(expert);
    }
    uint64_t asked = 0;
    for (const auto& [first, last] : wanted.ranges())
        asked += last - first + 1;
    if (sliced.experts.size() != asked)
        return fail(ErrorCode::Mismatch, fillIn(Tr::tr("%1 has %2 experts (%3), so experts %4 are not all there."),
                                                output.tensor.name, output.tensor.expertCount(),
                                                output.experts.empty() ? fillIn("0-%1", output.tensor.expertCount() - 1)
                                                                       : NumberSet::of(output.experts).toString(),
                                                wanted.toString()));
    sliced.tensor.dims[2] = asked;
    sliced.tensor.elements = *elementCount(sliced.tensor.dims);
    sliced.tensor.bytes = sliced.tensor.extent = asked * sliced.copies.front().outputBytes;
    output = std::move(sliced);
    return {};
}

OutputTensor scaleTensor(const Tensor& ternary) {
    const TensorType* f32 = typeNamed("F32");
    const SourcePtr bytes = memorySource(QByteArray(reinterpret_cast<const char*>(&ternary.scale), sizeof(float)));
    return {{.name = ternary.name + ".scale",
             .dims = {1},
             .type = f32,
             .typeId = f32->id,
             .elements = 1,
             .bytes = 4,
             .extent = 4},
            {{bytes, 0, 4, 0, 4}}};
}

Encoding encodingFor(const GetRequest& request) {
    if (request.format == OutputFormat::Gguf)
        return request.keepTrits ? Encoding::GgufKeepingTrits : Encoding::Gguf;
    return request.format == OutputFormat::Raw ? Encoding::Stored : Encoding::Float32;
}

Result<std::vector<OutputTensor>> outputTensors(const Checkpoint& checkpoint, const TensorIndices& selected,
                                                const GetRequest& request) {
    std::vector<OutputTensor> outputs;

    for (const TensorIndex index : selected) {
        const Tensor& tensor = checkpoint.tensors[index];
        if (const auto expert = request.experts.empty() ? std::nullopt : placeOf(tensor.name).expert;
            expert && !request.experts.contains(*expert))
            continue;
        TS_ASSIGN(outputs.emplace_back(), encodeTensor(checkpoint, index, encodingFor(request)));
        if (!request.experts.empty() && tensor.expertCount() > 0)
            TS_TRY(keepExperts(outputs.back(), request.experts));
        if (encodingFor(request) == Encoding::GgufKeepingTrits && tensor.type && tensor.type->dialect == Dialect::Pack)
            outputs.push_back(scaleTensor(tensor));
    }
    if (outputs.empty())
        return fail(ErrorCode::NotFound, Tr::tr("The selection matches no tensor."), checkpoint.address);
    return outputs;
}

QByteArray npyHeader(const Tensor& tensor) {
    QByteArray shape;
    for (auto dim = tensor.dims.rbegin(); dim != tensor.dims.rend(); ++dim)
        shape += QByteArray::number(qulonglong(*dim)) + ", ";
    constexpr qsizetype preamble = 10;
    QByteArray text = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + shape.trimmed() + "), }";
    text = text.leftJustified(qsizetype(alignUp(preamble + text.size() + 1, 64)) - preamble - 1, ' ') + '\n';
    return QByteArray("\x93NUMPY\1\0", 8) + char(text.size() & 0xFF) + char(text.size() >> 8) + text;
}

void addFolder(TransferPlan& plan, const std::vector<OutputTensor>& tensors, bool asNpy) {
    for (const OutputTensor& output : tensors) {
        OutputFile file{plan.output + '/' + safeFileName(output.tensor.name) + (asNpy ? ".npy" : ".bin"),
                        asNpy ? npyHeader(output.tensor) : QByteArray()};
        file.size = file.header.size() + output.tensor.extent;
        place(file, output, file.header.size());
        plan.files.push_back(std::move(file));
        plan.tensors.add(output.tensor);
    }
}

Status addSafetensors(TransferPlan& plan, const Metadata& metadata, const std::vector<OutputTensor>& tensors,
                      bool keepAllKeys) {
    JsonWriter json;
    json.beginObject().key("__metadata__").beginObject();
    for (const auto& [key, value] : metadata)
        if (keepAllKeys || key.starts_with("tensorscope.") || key == "general.name" || key == "general.architecture")
            json.field(key, value.type() == ValueType::String ? std::string(value.string())
                                                              : JsonWriter().value(value).text());
    json.endObject();
    std::set<QString> names = {"__metadata__"};
    uint64_t end = 0;
    for (const OutputTensor& output : tensors) {
        const Tensor& tensor = output.tensor;
        if (!names.insert(fromUtf8(tensor.name)).second)
            return fail(ErrorCode::Unsupported,
                        fillIn(Tr::tr("Safetensors cannot hold %1: its name is repeated or reserved."), tensor.name));
        json.key(tensor.name)
            .beginObject()
            .field("dtype", "F32")
            .key("shape")
            .array(std::vector(tensor.dims.rbegin(), tensor.dims.rend()));
        json.key("data_offsets").array(std::array{end, end + tensor.extent}).endObject();
        end += tensor.extent;
    }
    std::string text = json.endObject().text();
    const uint64_t length = alignUp(text.size(), 8);
    text.resize(length, ' ');
    OutputFile file{plan.output, QByteArray(reinterpret_cast<const char*>(&length), sizeof length) +
                                     QByteArray::fromStdString(text)};
    file.size = file.header.size();
    for (const OutputTensor& output : tensors) {
        place(file, output, std::exchange(file.size, file.size + output.tensor.extent));
        plan.tensors.add(output.tensor);
    }
    plan.files.push_back(std::move(file));
    return {};
}

} // namespace

Result<TransferPlan> planSubset(const Checkpoint& checkpoint, const GetRequest& request) {
    if (!checkpoint.complete && request.selection.isEverything())
        return fail(
            ErrorCode::Damaged,
            Tr::tr("A shard or part of a header is missing, so the result would be incomplete. Nothing was written."),
            checkpoint.address);
    TS_ASSIGN(const TensorIndices selected, select(checkpoint, request.selection));
    TransferPlan plan{.output = QDir::cleanPath(request.output)};
    plan.addSourcesOf(checkpoint);
    if (const QStringList missing = missingNames(checkpoint, request.selection); !missing.isEmpty())
        return fail(ErrorCode::NotFound, fillIn(Tr::tr("The model has no tensor named %1."), formatSome(missing)),
                    checkpoint.address);
    // A file without tensors can be rewritten whole.
    std::vector<OutputTensor> tensors;
    if (!checkpoint.tensors.empty() || !request.selection.isEverything() || request.format != OutputFormat::Gguf) {
        TS_ASSIGN(tensors, outputTensors(checkpoint, selected, request));
    }

    const bool hasSlices =
        std::any_of(tensors.begin(), tensors.end(), [](const OutputTensor& output) { return !output.experts.empty(); });
    if (!request.experts.empty() && !hasSlices && tensors.size() == selected.size())
        plan.notes << Tr::tr("No selected tensor is cut by the choice of experts, so all come whole.");
    if (request.format == OutputFormat::Raw || request.format == OutputFormat::Npy) {
        addFolder(plan, tensors, request.format == OutputFormat::Npy);
        return plan;
    }
    Metadata metadata = inheritedMetadata(checkpoint, "subset");
    recordExperts(metadata, tensors);
    if (request.format == OutputFormat::Safetensors) {
        TS_TRY(addSafetensors(plan, metadata, tensors, checkpoint.format != Format::Gguf));
        return plan;
    }
    if (hasSlices || selected.size() < checkpoint.tensors.size())
        plan.notes << Tr::tr(
            "A subset does not run as a model. It can be inspected, and used as a donor for a hybrid.");
    TS_TRY(addGgufFiles(plan, std::move(metadata), std::move(tensors), 0));
    return plan;
}

} // namespace tensorscope
