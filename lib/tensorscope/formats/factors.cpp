#include <tensorscope/formats/factors.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Describes the scale after a tensor's blocks as a tensor of its own.
Tensor trailerOf(const Tensor& tensor) {
    Tensor trailer = tensor;
    trailer.type = typeNamed("F32");
    trailer.dims = {1};
    trailer.elements = 1;
    trailer.offset += tensor.extent - tensor.type->tensorExtraBytes;
    trailer.extent = sizeof(float);
    trailer.bytes = trailer.extent;
    return trailer;
}

} // namespace

void Factors::apply(uint64_t first, std::span<float> values) const {
    for (const Layer& layer : m_layers) {
        size_t done = 0;
        while (done < values.size()) {
            const uint64_t element = first + done;
            const size_t count = std::min<uint64_t>(layer.grid.runFrom(element), values.size() - done);
            scaleValues(values.subspan(done, count), layer.factors[layer.grid.factorOf(element) - layer.firstFactor]);
            done += count;
        }
    }
}

float Factors::at(uint64_t element) const {
    float product = 1;
    apply(element, {&product, 1});
    return product;
}

Result<FactorReader> FactorReader::open(const Checkpoint& checkpoint, const Tensor& tensor,
                                        const std::vector<WeightScale>& scales) {
    FactorReader reader;
    const Codec* codec = tensor.type && tensor.bytes ? codecOf(*tensor.type) : nullptr;
    if (codec && codec->outerScale == OuterScale::FloatPerTensor && tensor.elements > 0)
        TS_TRY(reader.add(checkpoint, trailerOf(tensor), FactorGrid::ofRuns(tensor.elements)));
    for (const WeightScale& scale : scales) {
        Tensor companion = checkpoint.tensors[scale.companion];
        companion.type = scale.type;
        TS_TRY(reader.add(checkpoint, companion, scale.grid));
    }
    return reader;
}

Status FactorReader::add(const Checkpoint& checkpoint, const Tensor& scale, FactorGrid grid) {
    TS_TRY(checkReadable(checkpoint, scale));
    TS_ASSIGN(TensorDecoder decoder, TensorDecoder::of(checkpoint, scale));
    assert(decoder.unit().elements == 1);
    m_origins.push_back({.source = checkpoint.shards[scale.shard].source,
                         .range = {.offset = checkpoint.fileOffset(scale), .length = scale.extent},
                         .decoder = std::move(decoder),
                         .grid = std::move(grid)});
    return {};
}

Result<Factors> FactorReader::read(uint64_t first, uint64_t count, const std::stop_token& stop,
                                   OutageWait* wait) const {
    Factors factors;
    if (count == 0)
        return factors;
    for (const Origin& origin : m_origins) {
        const FactorGrid::Range wanted = origin.grid.factorsFor(first, count);
        const uint64_t factorBytes = origin.decoder.unit().bytes;
        const ByteRange range{.offset = origin.range.offset + wanted.first * factorBytes,
                              .length = wanted.count * factorBytes};
        assert((wanted.first + wanted.count) * factorBytes <= origin.range.length);

        std::vector<uint8_t> bytes;
        const auto collect = [&](std::span<const uint8_t> piece) {
            bytes.insert(bytes.end(), piece.begin(), piece.end());
            return Status();
        };
        TS_TRY(wait ? origin.source->streamPatiently(range, collect, *wait, stop)
                    : origin.source->stream(range.offset, range.length, collect, stop));
        std::vector<float> values(wanted.count);
        TS_TRY(origin.decoder.decode(bytes, values.data()));
        factors.m_layers.push_back({.grid = origin.grid, .firstFactor = wanted.first, .factors = std::move(values)});
    }
    return factors;
}

} // namespace tensorscope
