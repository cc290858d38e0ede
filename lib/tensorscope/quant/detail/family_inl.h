// Makes `Codec` records of block structs. A struct derives from `Block`, and has:
//
//   name       that of its `TensorType`
//   fields     its members, for the inspector
//   value      one value by its column: the definition
//   decode     all values of a block, with vectors; or a static `decodeAll` for many blocks
//   groupSize  with `scale`, if the values of a block have several scales
//
// The functions take a `BlockRow` first, unless the block is self-contained.
//
// Highway includes this once for each target, which the toggling guard allows.
#if defined(TENSORSCOPE_FAMILY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TENSORSCOPE_FAMILY_INL_H
#undef TENSORSCOPE_FAMILY_INL_H
#else
#define TENSORSCOPE_FAMILY_INL_H
#endif

#include <tensorscope/quant/detail/lanes_inl.h>

#include <utility>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {

template <class T>
concept SelfContained = requires(const T& block) {
    block.value(0);
};

template <class T>
const T* asBlocks(const uint8_t* bytes) {
    static_assert(alignof(T) == 1);
    return reinterpret_cast<const T*>(bytes);
}

template <class T>
void decodeByValue(const uint8_t* bytes, size_t count, BlockRow row, float* values) {
    for (const T& block : std::span(asBlocks<T>(bytes), count)) {
        for (int column = 0; column < T::columns; ++column) {
            if constexpr (SelfContained<T>)
                values[column] = block.value(column);
            else
                values[column] = block.value(row, column);
        }
        values += T::columns;
    }
}

template <class T>
HWY_NOINLINE void decodeWithVectors(const uint8_t* HWY_RESTRICT bytes, size_t count, BlockRow row, Out values) {
    const T* blocks = asBlocks<T>(bytes);
    if constexpr (requires { T::decodeAll(blocks, count, row, values); }) {
        T::decodeAll(blocks, count, row, values);
    } else {
        for (size_t i = 0; i < count; ++i) {
            if constexpr (SelfContained<T>)
                blocks[i].decode(values + i * T::columns);
            else
                blocks[i].decode(row, values + i * T::columns);
        }
    }
}

template <RowDecoder Decode>
void decodeWithoutRow(const uint8_t* blocks, size_t count, float* values) {
    Decode(blocks, count, {}, values);
}

template <class T, RowDecoder Decode>
constexpr Decoder decoderOf() {
    if constexpr (T::rows == 1 && T::outerScale == OuterScale::None)
        return {.ofRow = Decode, .ofBlocks = decodeWithoutRow<Decode>};
    else
        return {.ofRow = Decode};
}

/// The fastest that this target has.
template <class T>
constexpr Decoder targetDecoderOf() {
    if constexpr (HWY_TARGET == HWY_EMU128)
        return decoderOf<T, decodeByValue<T>>();
    else
        return decoderOf<T, decodeWithVectors<T>>();
}

template <class T>
std::vector<float> groupScalesOf(const uint8_t* bytes, BlockRow row) {
    std::vector<float> scales;
    if constexpr (requires { T::groupSize; }) {
        const T& block = *asBlocks<T>(bytes);
        for (int group = 0; group < T::columns / T::groupSize; ++group) {
            if constexpr (SelfContained<T>)
                scales.push_back(block.scale(group));
            else
                scales.push_back(block.scale(row, group));
        }
    }
    return scales;
}

template <class T>
constexpr bool fieldsFillBlock() {
    size_t bytes = 0;
    for (const BlockField& field : T::fields)
        bytes += field.count * itemBytesOf(field.kind);
    return T::fields.empty() || bytes == sizeof(T);
}

/// Gives the decoder of a family's type for the processor in use.
using DecoderChooser = Decoder (*)(size_t position);

template <DecoderChooser Choose, size_t Position>
Decoder chosenDecoder() {
    return Choose(Position);
}

template <class T>
constexpr Codec recordOf(Decoder (*fastest)()) {
    static_assert(fieldsFillBlock<T>());
    return {.typeName = T::name,
            .rowsPerGroup = T::rows,
            .blockColumns = T::columns,
            .blockBytes = sizeof(T),
            .outerScale = T::outerScale,
            .fields = T::fields,
            .plain = decoderOf<T, decodeByValue<T>>(),
            .fastest = fastest,
            .groupScales = groupScalesOf<T>};
}

template <class... Types>
struct Family {
    static Decoder targetDecoder(size_t position) {
        static constexpr Decoder decoders[] = {targetDecoderOf<Types>()...};
        return decoders[position];
    }

    template <DecoderChooser Choose, size_t... Positions>
    static std::span<const Codec> recordsAt(std::index_sequence<Positions...> /*positions*/) {
        static constexpr Codec records[] = {recordOf<Types>(chosenDecoder<Choose, Positions>)...};
        return records;
    }

    template <DecoderChooser Choose>
    static std::span<const Codec> records() {
        return recordsAt<Choose>(std::index_sequence_for<Types...>());
    }
};

} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

// The last pass over a file is for the baseline target. It alone makes the records, and so the plain decoders.
#undef TS_FAMILY_RECORDS
#if HWY_ONCE
#define TS_FAMILY_RECORDS(family)                                                                                      \
    namespace tensorscope {                                                                                            \
    HWY_EXPORT(targetDecoder);                                                                                         \
    static Decoder chooseDecoder(size_t position) {                                                                    \
        return HWY_DYNAMIC_DISPATCH(targetDecoder)(position);                                                          \
    }                                                                                                                  \
    std::span<const Codec> codecs::family() {                                                                          \
        return HWY_NAMESPACE::Members::records<chooseDecoder>();                                                       \
    }                                                                                                                  \
    }
#else
#define TS_FAMILY_RECORDS(family)
#endif

/// Ends a file under `codecs/`: defines the function `family` of `codec_families.h` for the block structs that follow.
#define TS_CODEC_FAMILY(family, ...)                                                                                   \
    namespace tensorscope::HWY_NAMESPACE {                                                                             \
    namespace {                                                                                                        \
    using Members = Family<__VA_ARGS__>;                                                                               \
    Decoder targetDecoder(size_t position) {                                                                           \
        return Members::targetDecoder(position);                                                                       \
    }                                                                                                                  \
    }                                                                                                                  \
    }                                                                                                                  \
    TS_FAMILY_RECORDS(family)

#endif
