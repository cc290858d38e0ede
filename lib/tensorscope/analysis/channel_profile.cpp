#include <tensorscope/analysis/channel_profile.h>

#include <cmath>
#include <mutex>

namespace tensorscope {

namespace {

/// A flat list of a billion values is no matrix of channels.
constexpr uint64_t mostChannels = 1 << 20;

template <class Number>
Number medianOf(std::vector<Number> numbers) {
    if (numbers.empty())
        return 0;
    const auto middle = numbers.begin() + std::ssize(numbers) / 2;
    std::nth_element(numbers.begin(), middle, numbers.end());
    return *middle;
}

ChannelProfile profileOf(const std::vector<double>& sumsOfSquares, uint64_t valuesInEach) {
    ChannelProfile profile;
    profile.levels.reserve(sumsOfSquares.size());
    for (const double sum : sumsOfSquares)
        profile.levels.push_back(float(std::sqrt(sum / double(valuesInEach))));
    profile.median = medianOf(profile.levels);
    return profile;
}

struct Sums {
    std::vector<double> ofRows;
    std::vector<double> ofColumns;
    /// Row and column within the region.
    std::optional<std::pair<uint64_t, uint64_t>> firstNonFinite;
};

} // namespace

bool ChannelProfile::isOutlier(float level) const {
    constexpr float leastRatio = 3;
    return median > 0 && level > leastRatio * median;
}

Result<ChannelProfiles> readChannelProfiles(const Excerpt& excerpt, const Excerpt* subtracted,
                                            const MatrixRegion& region, const std::stop_token& stop) {
    if (region.rows == 0 || region.columns == 0 || std::max(region.rows, region.columns) > mostChannels)
        return {};
    const MatrixRegion whole = MatrixRegion::whole(excerpt.description(), region.matrix);
    if (region.column + region.columns > whole.columns || region.row + region.rows > whole.rows)
        return fail(ErrorCode::Usage, Tr::tr("These values lie outside the tensor."));
    TS_ASSIGN(const TensorReader reader, excerpt.reader());
    std::optional<TensorReader> other;
    if (subtracted) {
        TS_ASSIGN(other, subtracted->reader());
    }

    Sums sums{.ofRows = std::vector<double>(region.rows), .ofColumns = std::vector<double>(region.columns)};
    std::mutex mutex;
    const size_t parts = processorCount();
    const auto addPart = [&](size_t part, const std::stop_token& halt) -> Status {
        std::vector<double> ofColumns(region.columns);
        std::vector<float> values(region.columns);
        std::vector<float> others(region.columns);
        std::optional<std::pair<uint64_t, uint64_t>> nonFinite;
        for (uint64_t row = region.rows * part / parts; row < region.rows * (part + 1) / parts; ++row) {
            const uint64_t first = (whole.matrix * whole.rows + region.row + row) * whole.columns + region.column;
            TS_TRY(reader.read(first, values, halt));
            if (other)
                TS_TRY(other->read(first, others, halt));
            double ofRow = 0;
            for (uint64_t column = 0; column < region.columns; ++column) {
                const double value = values[column] - others[column];
                if (std::isfinite(value)) {
                    ofRow += value * value;
                    ofColumns[column] += value * value;
                } else if (!nonFinite) {
                    nonFinite = {row, column};
                }
            }
            sums.ofRows[row] = ofRow;
        }
        const std::scoped_lock lock(mutex);
        std::ranges::transform(ofColumns, sums.ofColumns, sums.ofColumns.begin(), std::plus());
        if (nonFinite && (!sums.firstNonFinite || nonFinite < sums.firstNonFinite))
            sums.firstNonFinite = nonFinite;
        return {};
    };
    TS_TRY(parallelFor(parts, parts, stop, addPart));

    ChannelProfiles profiles{.rows = profileOf(sums.ofRows, region.columns),
                             .columns = profileOf(sums.ofColumns, region.rows)};
    if (sums.firstNonFinite)
        profiles.firstNonFinite = {.row = region.row + sums.firstNonFinite->first,
                                   .column = region.column + sums.firstNonFinite->second};
    return profiles;
}

std::vector<size_t> oddOnesAmong(const std::vector<double>& levels) {
    // Six median deviations are four standard ones. Among levels that are all alike, a few percent mean nothing.
    constexpr double leastDeviations = 6;
    constexpr double leastShare = 0.15;
    constexpr size_t fewestLevels = 3;
    if (levels.size() < fewestLevels)
        return {};
    const double median = medianOf(levels);
    std::vector<double> distances;
    distances.reserve(levels.size());
    for (const double level : levels)
        distances.push_back(std::abs(level - median));
    const double least = std::max(leastDeviations * medianOf(distances), leastShare * median);
    std::vector<size_t> positions;
    for (size_t i = 0; i < levels.size(); ++i)
        if (distances[i] > least)
            positions.push_back(i);
    return positions;
}

} // namespace tensorscope
