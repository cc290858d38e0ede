#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/model/companions.h>
#include <tensorscope/model/derivation.h>
#include <tensorscope/model/tensor_place.h>
#include <tensorscope/model/true_shapes.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/detail/expert_slices.h>
#include <tensorscope/transfer/planning.h>

#include <QDir>
#include <QHash>

#include <set>

namespace tensorscope {

namespace {

Encoding encodingFor(const GetRequest& request) {
    if (request.format == OutputFormat::Gguf)
        return request.keepTrits ? Encoding::GgufKeepingTrits : Encoding::Gguf;
    return request.format == OutputFormat::Raw ? Encoding::Stored : Encoding::Values;
}

struct Subset {
    std::vector<OutputTensor> tensors;
    /// The names of companions that come along unasked.
    QStringList brought;
    /// The names of selected scales that are multiplied into their weights, and so written as ones.
    QStringList neutralized;
    /// The choice of experts has left out whole tensors.
    bool lacksExperts = false;
};

/// Encodes the tensors of one request, cut to its experts.
class SubsetEncoder {
public:
    SubsetEncoder(const Checkpoint& checkpoint, const Companions& companions, const GetRequest& request,
                  const TensorIndices& selected)
        : m_checkpoint(checkpoint), m_companions(companions), m_request(request), m_selected(selected),
          m_experts(checkpoint), m_scales(checkpoint, request.form) {}

    Result<Subset> encode() const {
        Subset subset;
        for (const TensorIndex index : m_companions.with(m_selected)) {
            if (isUnwantedExpert(m_checkpoint.tensors[index]))
                subset.lacksExperts = true;
            else
                TS_TRY(add(subset, index));
        }
        if (subset.tensors.empty())
            return fail(ErrorCode::NotFound, Tr::tr("The selection matches no tensor."), m_checkpoint.address);
        return subset;
    }

private:
    /// For formats that store each expert as its own tensor.
    bool isUnwantedExpert(const Tensor& tensor) const {
        if (m_request.experts.empty())
            return false;
        const std::optional<uint32_t> expert = placeOf(tensor.name).expert;
        return expert && !m_request.experts.contains(*expert);
    }

    bool isCut(TensorIndex index) const {
        return !m_request.experts.empty() && m_checkpoint.tensors[index].expertCount() > 0;
    }

    bool isSelected(TensorIndex index) const { return std::binary_search(m_selected.begin(), m_selected.end(), index); }

    Result<OutputTensor> encodeWhole(TensorIndex index) const {
        return encodeTensor(m_checkpoint, m_experts, index, encodingFor(m_request), m_scales.of(index));
    }

    /// Whether it is a scale whose weight is written with it multiplied in.
    Result<bool> isApplied(TensorIndex index) const {
        const std::optional<TensorIndex> weight = m_companions.weightOf(index);
        if (!weight || !isSelected(*weight))
            return false;
        TS_ASSIGN(const OutputTensor scaled, encodeWhole(*weight));
        return std::ranges::find(scaled.appliedScales, index) != scaled.appliedScales.end();
    }

    Status add(Subset& subset, TensorIndex index) const {
        const Tensor& tensor = m_checkpoint.tensors[index];
        TS_ASSIGN(const bool isAppliedScale, isApplied(index));
        if (isAppliedScale && !isSelected(index))
            return {};
        if (!isSelected(index))
            subset.brought << printable(tensor.name);
        TS_ASSIGN(OutputTensor whole, encodeWhole(index));
        // Whoever looks for the scale by name then finds it, and does not apply it twice.
        if (isAppliedScale) {
            whole = onesLike(whole.tensor);
            subset.neutralized << printable(tensor.name);
        }
        TS_ASSIGN(subset.tensors.emplace_back(), cutToExperts(index, whole));
        if (tensor.isTernary() && encodingFor(m_request) == Encoding::GgufKeepingTrits)
            subset.tensors.push_back(singleValueTensor(tensor.name + ".scale", tensor.scale));
        return {};
    }

    Result<OutputTensor> cutToExperts(TensorIndex index, const OutputTensor& whole) const {
        const std::optional<TensorIndex> weight = m_companions.weightOf(index);
        // Without its weight, nothing would say which experts a cut companion is for.
        if (weight && isCut(*weight) && isSelected(*weight)) {
            TS_ASSIGN(const OutputTensor stack, encodeTensor(m_checkpoint, m_experts, *weight, Encoding::Stored));
            TS_ASSIGN(const OutputTensor slice, sliceOf(stack, m_request.experts));
            return companionOfSlice(whole, stack, slice);
        }
        if (isCut(index))
            return sliceOf(whole, m_request.experts);
        return whole;
    }

    const Checkpoint& m_checkpoint;
    const Companions& m_companions;
    const GetRequest& m_request;
    const TensorIndices& m_selected;
    ExpertRecords m_experts;
    WeightScales m_scales;
};

void addScaleNotes(TransferPlan& plan, const Subset& subset) {
    if (!subset.brought.isEmpty())
        plan.notes << fillIn(Tr::tr("Scales come with their weights: %1."), formatSome(subset.brought));
    QStringList scaled;
    for (const OutputTensor& output : subset.tensors)
        if (!output.appliedScales.empty())
            scaled << printable(output.tensor.name);
    if (!scaled.isEmpty()) {
        plan.notes << fillIn(Tr::tr("These are multiplied by their scales: %1."), formatSome(scaled));
        plan.remedies.insert(Remedy::StoredValues);
    }
    if (!subset.neutralized.isEmpty())
        plan.notes << fillIn(Tr::tr("So that nothing applies them twice, these scales are written as ones: %1."),
                             formatSome(subset.neutralized));
}

/// Says what the user gets beyond what the request spells out.
void addNotes(TransferPlan& plan, const std::vector<OutputTensor>& tensors, const GetRequest& request) {
    QStringList uncut;
    for (const OutputTensor& output : tensors)
        if (!request.experts.empty() && output.tensor.dims.size() > 3 &&
            output.tensor.name.find("experts") != std::string::npos)
            uncut << printable(output.tensor.name);
    if (!uncut.isEmpty())
        plan.notes << fillIn(Tr::tr("These come with all their experts, as their shape cannot be cut: %1."),
                             formatSome(uncut));

    QStringList unrounded;
    for (const OutputTensor& output : tensors)
        if (encodingFor(request) == Encoding::Values && output.tensor.typeName() != "F32")
            unrounded << printable(output.tensor.name);
    if (!unrounded.isEmpty())
        plan.notes << fillIn(Tr::tr("These keep their own type, since F32 would round them: %1."),
                             formatSome(unrounded));
}

/// For the formats whose rows need not hold whole blocks.
void restoreShapes(TransferPlan& plan, std::vector<OutputTensor>& tensors, const Metadata& metadata) {
    const TrueShapes shapes(metadata);
    QStringList restored;
    for (OutputTensor& output : tensors) {
        const std::vector<uint64_t>& dims = shapes.of(output.tensor);
        if (dims == output.tensor.dims)
            continue;
        output.tensor.dims = dims;
        restored << printable(output.tensor.name);
    }
    if (!restored.isEmpty())
        plan.notes << fillIn(Tr::tr("These are written in their true shape: %1."), formatSome(restored));
}

/// Tells this subset from one of the first release, which left scales behind.
void recordUnscaled(Metadata& metadata, const Checkpoint& checkpoint, const Companions& companions,
                    const TensorIndices& tensors) {
    const bool isFromDoubtfulSubset =
        derivationOf(checkpoint) == Derivation::Subset && !findValue(checkpoint.metadata, unscaledKey);
    const auto isUnscaled = [&](TensorIndex index) {
        return checkpoint.tensors[index].typeName() == "NVFP4" && companions.of(index).empty();
    };
    if (!isFromDoubtfulSubset && std::any_of(tensors.begin(), tensors.end(), isUnscaled))
        metadata.push_back({std::string(unscaledKey), Value::ofNumber(ValueType::Bool, true)});
}

/// numpy's name for one of the types that `Encoding::Values` gives: "<f4", "<i8" or "<u4".
QByteArray npyType(const TensorType& type) {
    return '<' + QByteArray(1, type.name.front()).toLower() + QByteArray::number(type.blockBytes);
}

QByteArray npyHeader(const Tensor& tensor) {
    QByteArray shape;
    for (auto dim = tensor.dims.rbegin(); dim != tensor.dims.rend(); ++dim)
        shape += QByteArray::number(qulonglong(*dim)) + ", ";
    constexpr qsizetype preamble = 10;
    QByteArray text =
        "{'descr': '" + npyType(*tensor.type) + "', 'fortran_order': False, 'shape': (" + shape.trimmed() + "), }";
    text = text.leftJustified(qsizetype(alignUp(preamble + text.size() + 1, 64)) - preamble - 1, ' ') + '\n';
    return QByteArray("\x93NUMPY\1\0", 8) + char(text.size() & 0xFF) + char(text.size() >> 8) + text;
}

/// Where the disk would take two tensors' names for one, as "W" and "w", the later one gets a number.
class FileNames {
public:
    QString of(const Tensor& tensor) {
        const QString name = safeFileName(tensor.name);
        QStringList& alike = m_spellings[comparablePath(name)];
        if (!alike.contains(name))
            alike << name;
        const qsizetype position = alike.indexOf(name);
        // No escape is spelled "%_", so this is no other tensor's name.
        return position == 0 ? name : name + "%_" + QString::number(position + 1);
    }

private:
    QHash<QString, QStringList> m_spellings;
};

void addFolder(TransferPlan& plan, const std::vector<OutputTensor>& tensors, bool asNpy) {
    FileNames names;
    for (const OutputTensor& output : tensors) {
        OutputFile file{plan.output + '/' + names.of(output.tensor) + (asNpy ? ".npy" : ".bin"),
                        asNpy ? npyHeader(output.tensor) : QByteArray()};
        file.size = file.header.size() + output.tensor.extent;
        place(file, output, file.header.size());
        plan.files.push_back(std::move(file));
        plan.tensors.add(output.tensor);
    }
}

Status addSafetensors(TransferPlan& plan, const Metadata& metadata, std::vector<OutputTensor> tensors,
                      bool keepAllKeys) {
    // The format allows no gaps, so the widest types come first to keep every value aligned.
    std::stable_sort(tensors.begin(), tensors.end(), [](const OutputTensor& a, const OutputTensor& b) {
        return a.tensor.type->blockBytes > b.tensor.type->blockBytes;
    });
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
            .field("dtype", tensor.typeName())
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
    const Companions companions(checkpoint);
    const TensorIndices withCompanions = companions.with(selected);
    // A file without tensors can be rewritten whole.
    Subset subset;
    if (!checkpoint.tensors.empty() || !request.selection.isEverything() || request.format != OutputFormat::Gguf) {
        TS_ASSIGN(subset, SubsetEncoder(checkpoint, companions, request, selected).encode());
    }
    addScaleNotes(plan, subset);
    std::vector<OutputTensor> tensors = std::move(subset.tensors);
    addNotes(plan, tensors, request);
    if (encodingFor(request) == Encoding::Values)
        restoreShapes(plan, tensors, checkpoint.metadata);

    const bool hasSlices = std::any_of(tensors.begin(), tensors.end(),
                                       [](const OutputTensor& output) { return output.experts.isSlice(); });
    if (!request.experts.empty() && !hasSlices && !subset.lacksExperts)
        plan.notes << Tr::tr("No selected tensor is cut by the choice of experts, so all come whole.");
    if (request.format == OutputFormat::Raw || request.format == OutputFormat::Npy) {
        addFolder(plan, tensors, request.format == OutputFormat::Npy);
        return plan;
    }
    Metadata metadata = inheritedMetadata(checkpoint, Derivation::Subset);
    recordExperts(metadata, tensors);
    recordUnscaled(metadata, checkpoint, companions, withCompanions);
    if (request.format == OutputFormat::Safetensors) {
        TS_TRY(addSafetensors(plan, metadata, std::move(tensors), checkpoint.format != Format::Gguf));
        return plan;
    }
    if (hasSlices || withCompanions.size() < checkpoint.tensors.size())
        plan.notes << Tr::tr(
            "A subset does not run as a model. It can be inspected, and used as a donor for a hybrid.");
    TS_TRY(addGgufFiles(plan, std::move(metadata), std::move(tensors), 0));
    return plan;
}

} // namespace tensorscope
