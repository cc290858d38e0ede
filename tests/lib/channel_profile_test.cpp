#include "support/sandbox.h"

#include <tensorscope/analysis/channel_profile.h>

#include <cmath>

using namespace tensorscope;
using namespace tensorscope::test;

/// The outlier channels of a matrix, and the odd one among experts.
class ChannelProfileTest : public QObject {
    Q_OBJECT

    static constexpr size_t rows = 40;
    static constexpr size_t columns = 64;

    static Excerpt excerptOf(const std::vector<float>& values) {
        GgufBuilder builder;
        builder.tensor("w", {columns, rows}, typeNamed("F32")->id, builder.floats(values));
        return must(sampleTensor(modelOf(builder.build()), 0, 0, {}));
    }

    static ChannelProfiles profilesOf(const Excerpt& excerpt, const Excerpt* subtracted = nullptr) {
        return must(readChannelProfiles(excerpt, subtracted, MatrixRegion::whole(excerpt.description(), 0), {}));
    }

    static std::vector<size_t> outliersOf(const ChannelProfile& profile) {
        std::vector<size_t> found;
        for (size_t i = 0; i < profile.levels.size(); ++i)
            if (profile.isOutlier(profile.levels[i]))
                found.push_back(i);
        return found;
    }

private slots:

    void aLoudColumnStandsOut() {
        std::vector<float> values(rows * columns, -0.5F);
        for (size_t row = 0; row < rows; ++row)
            values[row * columns + 17] = 6;
        const ChannelProfiles profiles = profilesOf(excerptOf(values));
        QCOMPARE(outliersOf(profiles.columns), std::vector<size_t>{17});
        QCOMPARE(profiles.columns.levels[17], 6.0F);
        QCOMPARE(profiles.columns.median, 0.5F);
        QCOMPARE(profiles.rows.levels[3], std::sqrt((63 * 0.25F + 36) / 64));
        QVERIFY(outliersOf(profiles.rows).empty());
    }

    void aNanIsFoundAndSpoilsNoLevel() {
        std::vector<float> values(rows * columns, 2);
        values[31 * columns + 5] = NAN;
        values[33 * columns + 1] = INFINITY;
        const ChannelProfiles profiles = profilesOf(excerptOf(values));
        const ChannelProfiles::Place place = profiles.firstNonFinite.value_or(ChannelProfiles::Place());
        QCOMPARE(place.row, 31);
        QCOMPARE(place.column, 5);
        QVERIFY(std::abs(profiles.rows.levels[31] - 2) < 0.05);
        QVERIFY(std::isfinite(profiles.columns.levels[1]));
    }

    void aDifferenceHasItsOwnProfile() {
        const std::vector<float> before(rows * columns, 1);
        std::vector<float> after = before;
        std::fill_n(after.begin() + 9 * columns, columns, 4.0F);
        const Excerpt subtracted = excerptOf(before);
        const ChannelProfiles profiles = profilesOf(excerptOf(after), &subtracted);
        QCOMPARE(profiles.rows.levels[9], 3.0F);
        QCOMPARE(profiles.rows.levels[8], 0.0F);
    }

    void anOddExpertIsTooLoudOrTooQuiet() {
        std::vector<double> levels(64);
        for (size_t expert = 0; expert < levels.size(); ++expert)
            levels[expert] = 0.02 + 0.001 * std::sin(double(expert));
        QVERIFY(oddOnesAmong(levels).empty());
        levels[7] = 0.06;
        levels[50] = 0.002;
        QCOMPARE(oddOnesAmong(levels), (std::vector<size_t>{7, 50}));
        QVERIFY(oddOnesAmong({}).empty());
        QVERIFY(oddOnesAmong(std::vector<double>(8, 0.02)).empty());
    }
};

TS_SUITE("channel_profile", ChannelProfileTest);

#include "channel_profile_test.moc"
