#include "checks.h"

#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/decoder.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/statistics.h>
#include <tensorscope/quant/tensor_type.h>
#include <tensorscope/quant/unaligned.h>

using namespace tensorscope;

namespace {

void typesAreLookedUp() {
    const TensorType& type = *typeNamed("q8_0");
    CHECK(type.id == 8 && type.name == "Q8_0" && type.blockElements == 32 && type.blockBytes == 34);
    CHECK(type.rowExtraBytes == 0 && type.tensorExtraBytes == 0);
    CHECK(type.dialect == Dialect::Upstream && type.status == TypeStatus::Current);
    CHECK(type.bitsPerWeight() == 8.5 && type.fitsGguf() && !type.ignoresRows());
    CHECK(typesWithId(8).front() == &type);
    CHECK(typeNamed("no such type") == nullptr);
    CHECK(typeNamed("trit5")->id == TensorType::noId && typeNamed("trit5")->dialect == Dialect::Pack);
    CHECK(std::ranges::count(allTypes(), "Q4_K", &TensorType::name) == 1);
    CHECK(dialectName(Dialect::Ik) == "ik_llama.cpp");
}

void sizesAreComputed() {
    const std::array<uint64_t, 2> dims = {64, 3};
    const TensorType own{1000, "OWN", Dialect::Ik, 32, 10, 4, 2, TypeStatus::Legacy};
    CHECK(elementCount(dims) == 192U);
    CHECK(storedBytes(*typeNamed("Q8_0"), dims) == 204U);
    CHECK(storedBytes(own, dims) == 3U * (20 + 4) + 2);
    CHECK(!storedBytes(*typeNamed("Q4_K"), dims));
}

void blocksAreDecoded() {
    const TensorType& type = *typeNamed("Q8_0");
    // A scale of 0.5 as a half, then the codes.
    const std::array<uint8_t, 34> block = {0x00, 0x38, 2, 0xFC};
    for (const DecodeFunction decode : {referenceDecoder(type), fastestDecoder(type)}) {
        std::array<float, 32> values{};
        decode(block.data(), 1, values.data());
        CHECK(values[0] == 1 && values[1] == -2 && values[2] == 0);
    }
    const auto [elements, bytes] = decodeUnit(type, 64);
    CHECK(elements == 32 && bytes == 34);

    const SimdTarget target = simdTargets().back();
    forceSimdTarget(target.id);
    CHECK(!target.name.empty() && fastestDecoder(type) != nullptr);
    forceSimdTarget(0);

    std::array<float, 2> values = {1, -2};
    scaleValues(values, 3);
    CHECK(values == std::array<float, 2>{3, -6});
}

void tritsAreUnpacked() {
    const std::array<uint8_t, 1> packed = {largestTritByte};
    std::array<int8_t, 5> trits{};
    unpackTrits(packed, trits.data());
    CHECK(trits == std::array<int8_t, 5>{1, 1, 1, 1, 1});
    CHECK(areTrits(packed) && !areTrits(std::array<uint8_t, 1>{243}));
}

void blocksAreTakenApart() {
    const TensorType& type = *typeNamed("Q8_0");
    const std::span<const BlockField> fields = blockFields(type);
    CHECK(fields.size() == 2 && fields[0].name == "d" && fields[0].kind == FieldKind::Half && fields[1].count == 32);
    CHECK(BlockField{"own", FieldKind::Float, 2}.itemBytes() == 4);
    CHECK(groupScales(*typeNamed("Q4_K"), std::array<uint8_t, 144>{}.data()) == std::vector<float>(8));

    std::array<uint8_t, 34> block = {1, 2, 3, 4};
    CHECK(canSwapByteOrder(type));
    swapByteOrder(type, block);
    CHECK(block == std::array<uint8_t, 34>{2, 1, 3, 4});
}

void numbersAreConverted() {
    CHECK(checkedAdd(2, 3) == 5U && !checkedAdd(UINT64_MAX, 1));
    CHECK(checkedMultiply(2, 3) == 6U && !checkedMultiply(UINT64_MAX, 2));
    CHECK(saturatingAdd(UINT64_MAX, 1) == UINT64_MAX);
    CHECK(divideRoundingUp(7, 2) == 4 && alignUp(33, 32) == 64);
    CHECK(halfToFloat(0xC000) == -2 && bfloatToFloat(0x3F80) == 1 && minifloat(0x38, 3, 7) == 1);
    CHECK(halvedPowerOfTwo(127) == 0.5F && halvedUnsignedE4M3(0x38) == 0.5F);
    const std::array<uint8_t, 2> bytes = {1, 2};
    CHECK(loadLittle<uint16_t>(bytes.data()) == 0x0201 && loadBig<uint16_t>(bytes.data()) == 0x0102);
}

void momentsAreGathered() {
    Moments moments;
    Moments more;
    moments.add(std::array<float, 2>{0, NAN});
    more.add(std::array<float, 2>{-4, INFINITY});
    moments.merge(more);
    CHECK(moments.count == 4 && moments.finite() == 2);
    CHECK(moments.zeros == 1 && moments.nans == 1 && moments.infinities == 1);
    CHECK(moments.minimum == -4 && moments.maximum == 0 && moments.largestMagnitude() == 4);
    CHECK(isNear(moments.mean, -2) && isNear(moments.squaredDeviations, 8) && isNear(moments.deviation(), 2));
    CHECK(Moments{.count = 3, .zeros = 3}.allZero());
}

void differencesAreGathered() {
    Differences part;
    part.add(std::array<float, 3>{3, 4, NAN}, std::array<float, 3>{3, 0, 1});
    Differences found;
    found.merge(part);
    CHECK(found.count == 2 && found.skipped == 1 && found.mismatched == 1 && found.differ());
    CHECK(found.squaredError == 16 && found.squaredA == 25 && found.squaredB == 9 && found.largestError == 4);
    CHECK(isNear(found.rmse(), std::sqrt(8)) && isNear(found.relativeError(), 0.8) && isNear(found.cosine(), 0.6));
}

void valuesAreCounted() {
    Histogram part;
    part.add(std::vector<float>(tileValues, 1));
    Histogram histogram;
    histogram.add(std::array<float, 1>{-1});
    histogram.merge(part);
    const std::vector<double> bins = histogram.resample(-2, 2, 2);
    CHECK(bins.size() == 2 && isNear(bins[0], 1) && isNear(bins[1], tileValues));
    CHECK(histogram.negatives() == 1);
}

} // namespace

void useQuant() {
    typesAreLookedUp();
    sizesAreComputed();
    blocksAreDecoded();
    tritsAreUnpacked();
    blocksAreTakenApart();
    numbersAreConverted();
    momentsAreGathered();
    differencesAreGathered();
    valuesAreCounted();
}
