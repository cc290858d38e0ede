#include <tensorscope/transfer/detail/expert_slices.h>

#include <cassert>

namespace tensorscope {

namespace {

/// The copy of one of `parts` equal parts of a tensor, to position `target`.
Result<RangeCopy> copyOfPart(const OutputTensor& from, uint64_t parts, uint64_t position, uint64_t target) {
    assert(position < parts);
    if (from.copies.size() > 1) {
        // An earlier merge has cut it already.
        assert(from.copies.size() == parts);
        RangeCopy part = from.copies[position];
        part.outputOffset = target * part.outputBytes;
        return part;
    }
    const Tensor& tensor = from.tensor;
    RangeCopy copy = from.copies.front();
    // Types that interleave rows do so within one matrix, but a trailer belongs to the whole tensor.
    const bool hasWholeBlocks = tensor.type && tensor.bytes && tensor.type->tensorExtraBytes == 0 &&
                                shapeFitOf(*tensor.type, tensor.dims) == ShapeFit::Fits &&
                                tensor.elements / parts % tensor.type->blockElements == 0;
    const bool hasWholeUnits =
        !copy.conversion ||
        (copy.sourceBytes / copy.conversion->sourceUnit * copy.conversion->outputUnit == copy.outputBytes &&
         copy.sourceBytes / parts % copy.conversion->sourceUnit == 0);
    const QString storedType = copy.conversion ? fromUtf8(copy.conversion->type->name) : tensor.typeLabel();
    if (!hasWholeBlocks || !hasWholeUnits || copy.sourceBytes % parts != 0)
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("%1 cannot be cut into experts, because of its type %2."), tensor.name, storedType));
    copy.sourceBytes /= parts;
    copy.outputBytes /= parts;
    copy.sourceOffset += position * copy.sourceBytes;
    copy.outputOffset = target * copy.outputBytes;
    return copy;
}

/// Fits the description to its copies, one for each expert along the slowest dimension.
void describeAsStack(OutputTensor& output) {
    Tensor& tensor = output.tensor;
    if (tensor.dims.empty())
        tensor.dims.push_back(1);
    tensor.dims.back() = output.copies.size();
    tensor.elements = *elementCount(tensor.dims);
    tensor.extent = output.copies.size() * output.copies.front().outputBytes;
    tensor.bytes = tensor.extent;
}

bool hasOneValue(const OutputTensor& companion) {
    return companion.tensor.elements == 1;
}

/// The copy of what a companion holds for the expert at `position` of its weight.
Result<RangeCopy> copyOfScale(const OutputTensor& companion, const OutputTensor& weight, uint64_t position,
                              uint64_t target) {
    if (hasOneValue(companion))
        return copyOfPart(companion, 1, 0, target);
    const uint64_t parts = companion.tensor.dims.back();
    if (parts == weight.tensor.expertCount())
        return copyOfPart(companion, parts, position, target);
    // The first release cut a weight and left its companion whole.
    const uint64_t number = weight.experts.numberAt(position);
    if (weight.experts.isSlice() && number < parts)
        return copyOfPart(companion, parts, number, target);
    return fail(ErrorCode::Mismatch,
                fillIn(Tr::tr("%1 has neither one value nor a part for each expert of %2, so it cannot be cut."),
                       companion.tensor.name, weight.tensor.name));
}

/// What stands in where one side has no such companion. Only a plain factor has a neutral value.
Result<OutputTensor> neutralCompanion(const OutputTensor& other) {
    const Tensor& like = other.tensor;
    const bool isFactor = !like.name.ends_with(".input_scale") && like.typeName() == "F32" && like.dims.size() <= 1;
    if (!isFactor)
        return fail(
            ErrorCode::Mismatch,
            fillIn(Tr::tr("Only one of the base and the donor has %1, so their experts cannot be mixed."), like.name));
    return singleValueTensor(like.name, 1);
}

/// The shape of one expert's part.
std::vector<uint64_t> partShapeOf(const OutputTensor& companion) {
    if (hasOneValue(companion))
        return {};
    return {companion.tensor.dims.begin(), companion.tensor.dims.end() - 1};
}

Failure noSuchExpert(const OutputTensor& stack, uint64_t number) {
    const std::string& name = stack.tensor.name;
    if (stack.experts.isSlice())
        return fail(ErrorCode::Mismatch, fillIn(Tr::tr("%1 holds only the experts %2, and not %3."), name,
                                                NumberSet::of(stack.experts.recorded()).toString(), number));
    return fail(ErrorCode::Mismatch, fillIn(Tr::tr("Experts run from 0 to %1 in %2, so there is no expert %3."),
                                            stack.tensor.expertCount() - 1, name, number));
}

} // namespace

Failure shapesDiffer(const Tensor& base, const Tensor& donor) {
    return fail(ErrorCode::Mismatch, fillIn(Tr::tr("The shape of %1 is %2 in the base but %3 in the donor."), base.name,
                                            formatShape(base.dims), formatShape(donor.dims)));
}

Result<OutputTensor> sliceOf(const OutputTensor& stack, const NumberSet& wanted) {
    const uint64_t count = stack.tensor.expertCount();
    OutputTensor slice{.tensor = stack.tensor, .appliedScales = stack.appliedScales};
    std::vector<uint64_t> numbers;
    const auto keep = [&](uint64_t position) -> Status {
        TS_ASSIGN(slice.copies.emplace_back(), copyOfPart(stack, count, position, numbers.size()));
        numbers.push_back(stack.experts.numberAt(position));
        return {};
    };
    for (const auto& [first, last] : wanted.ranges()) {
        for (uint64_t number = first; number <= last; ++number) {
            const std::optional<uint64_t> position = stack.experts.positionOf(number, count);
            if (!position)
                return noSuchExpert(stack, number);
            TS_TRY(keep(*position));
        }
    }
    slice.experts = ExpertNumbers(std::move(numbers));
    describeAsStack(slice);
    return slice;
}

Result<OutputTensor> companionOfSlice(const OutputTensor& companion, const OutputTensor& stack,
                                      const OutputTensor& slice) {
    if (hasOneValue(companion))
        return companion;
    OutputTensor cut{.tensor = companion.tensor};
    for (const uint64_t number : slice.experts.recorded()) {
        const std::optional<uint64_t> position = stack.experts.positionOf(number, stack.tensor.expertCount());
        assert(position);
        const uint64_t target = cut.copies.size();
        TS_ASSIGN(cut.copies.emplace_back(), copyOfScale(companion, stack, *position, target));
    }
    describeAsStack(cut);
    // Scales by blocks are stacked like their weight.
    if (cut.tensor.expertCount() > 0)
        cut.experts = slice.experts;
    return cut;
}

Result<OutputTensor> withExperts(const OutputTensor& base, const OutputTensor& slice) {
    const Tensor& tensor = base.tensor;
    const uint64_t count = tensor.expertCount();
    const uint64_t sliceCount = slice.tensor.expertCount();
    const bool hasSameMatrices =
        count > 0 && sliceCount > 0 && tensor.dims[0] == slice.tensor.dims[0] && tensor.dims[1] == slice.tensor.dims[1];
    if (!hasSameMatrices)
        return shapesDiffer(tensor, slice.tensor);
    for (uint64_t position = 0; position < sliceCount; ++position) {
        const uint64_t number = slice.experts.numberAt(position);
        if (!base.experts.positionOf(number, count))
            return fail(ErrorCode::Mismatch,
                        fillIn(Tr::tr("The donor has expert %1 of %2, which the base lacks."), number, tensor.name));
    }
    if (!tensor.hasSameType(slice.tensor))
        return fail(
            ErrorCode::Mismatch,
            fillIn(
                Tr::tr(
                    "The donor holds single experts of %1 as %2, but the base's type is %3. Experts can replace only their own type."),
                tensor.name, slice.tensor.typeLabel(), tensor.typeLabel()));

    OutputTensor merged{.tensor = tensor, .experts = base.experts};
    for (uint64_t target = 0; target < count; ++target) {
        const std::optional<uint64_t> inSlice = slice.experts.positionOf(base.experts.numberAt(target), sliceCount);
        TS_ASSIGN(merged.copies.emplace_back(),
                  inSlice ? copyOfPart(slice, sliceCount, *inSlice, target) : copyOfPart(base, count, target, target));
    }
    return merged;
}

Result<OutputTensor> companionWithExperts(const ScaledStack& base, const ScaledStack& slice) {
    assert(base.companion || slice.companion);
    TS_ASSIGN(const OutputTensor ofBase, base.companion ? *base.companion : neutralCompanion(*slice.companion));
    TS_ASSIGN(const OutputTensor ofSlice, slice.companion ? *slice.companion : neutralCompanion(*base.companion));
    if (partShapeOf(ofBase) != partShapeOf(ofSlice))
        return shapesDiffer(ofBase.tensor, ofSlice.tensor);
    if (!ofBase.tensor.hasSameType(ofSlice.tensor))
        return fail(
            ErrorCode::Mismatch,
            fillIn(
                Tr::tr(
                    "The donor holds single experts of %1 as %2, but the base's type is %3. Experts can replace only their own type."),
                ofBase.tensor.name, ofSlice.tensor.typeLabel(), ofBase.tensor.typeLabel()));

    // Two single values may differ, so the result always has one for each expert.
    OutputTensor merged{.tensor = ofBase.tensor};
    merged.tensor.dims = partShapeOf(ofBase);
    merged.tensor.dims.push_back(1);
    for (uint64_t target = 0; target < base.weight.tensor.expertCount(); ++target) {
        const uint64_t number = base.weight.experts.numberAt(target);
        const std::optional<uint64_t> inSlice =
            slice.weight.experts.positionOf(number, slice.weight.tensor.expertCount());
        TS_ASSIGN(merged.copies.emplace_back(), inSlice ? copyOfScale(ofSlice, slice.weight, *inSlice, target)
                                                        : copyOfScale(ofBase, base.weight, target, target));
    }
    describeAsStack(merged);
    if (merged.tensor.expertCount() > 0)
        merged.experts = base.weight.experts;
    return merged;
}

} // namespace tensorscope
