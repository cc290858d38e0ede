#include "gui/widgets/type_colours.h"
#include "support/suite.h"

#include <QVector3D>

#include <cmath>

using namespace tensorscope;
using namespace tensorscope::gui;

namespace {

/// Its rows apply to linear RGB.
using Matrix = std::array<QVector3D, 3>;

// Machado, Oliveira and Fernandes (2009), at full severity.
constexpr Matrix normalSight = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr Matrix protanopia = {
    {{0.152286F, 1.052583F, -0.204868F}, {0.114503F, 0.786281F, 0.099216F}, {-0.003882F, -0.048116F, 1.051998F}}};
constexpr Matrix deuteranopia = {
    {{0.367322F, 0.860646F, -0.227968F}, {0.280085F, 0.672501F, 0.047413F}, {-0.011820F, 0.042940F, 0.968881F}}};
constexpr Matrix toXyz = {{{0.4124F, 0.3576F, 0.1805F}, {0.2126F, 0.7152F, 0.0722F}, {0.0193F, 0.1192F, 0.9505F}}};

QVector3D times(const Matrix& matrix, QVector3D vector) {
    return {QVector3D::dotProduct(matrix[0], vector), QVector3D::dotProduct(matrix[1], vector),
            QVector3D::dotProduct(matrix[2], vector)};
}

QVector3D each(QVector3D vector, float (*change)(float)) {
    return {change(vector.x()), change(vector.y()), change(vector.z())};
}

QVector3D linearOf(const QColor& colour) {
    return each({colour.redF(), colour.greenF(), colour.blueF()},
                [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); });
}

QVector3D labOf(const QColor& colour, const Matrix& sight) {
    const QVector3D seen = each(times(sight, linearOf(colour)), [](float c) { return std::clamp(c, 0.0F, 1.0F); });
    const QVector3D f = each(times(toXyz, seen) / times(toXyz, {1, 1, 1}),
                             [](float t) { return t > 0.008856F ? std::cbrt(t) : 7.787F * t + 16.0F / 116; });
    return {116 * f.y() - 16, 500 * (f.x() - f.y()), 200 * (f.y() - f.z())};
}

/// CIE76, in which 2.3 is just noticeable.
float distance(const QColor& a, const QColor& b, const Matrix& sight) {
    return (labOf(a, sight) - labOf(b, sight)).length();
}

float leastDistance(const QColor& a, const QColor& b) {
    return std::min({distance(a, b, normalSight), distance(a, b, protanopia), distance(a, b, deuteranopia)});
}

/// As WCAG defines it.
float contrast(const QColor& a, const QColor& b) {
    const float first = times(toXyz, linearOf(a)).y() + 0.05F;
    const float second = times(toXyz, linearOf(b)).y() + 0.05F;
    return std::max(first, second) / std::min(first, second);
}

QColor colourOf(const QString& name, bool isDark = false) {
    return typeColour(typeNamed(name.toStdString()), Theme(themePalette(isDark)));
}

/// From the fewest bits to the most.
QStringList commonTypes() {
    return {"IQ1_S",  "IQ1_M", "IQ2_XXS", "IQ2_XS", "IQ2_S", "Q2_K", "IQ3_XXS", "IQ3_S", "Q3_K",
            "IQ4_XS", "MXFP4", "IQ4_NL",  "Q4_0",   "Q4_K",  "Q5_0", "Q5_K",    "Q6_K",  "Q8_0"};
}

/// The pair and its distance if that is less than `least`, and else nothing.
QStringList tooClose(const QString& a, const QString& b, float least, bool isDark = false) {
    const float found = leastDistance(colourOf(a, isDark), colourOf(b, isDark));
    return found < least ? QStringList{fillIn("%1/%2 %3", a, b, formatDecimal(found, 1))} : QStringList();
}

} // namespace

/// The types' colours, as readers with and without a colour deficiency see them.
class PaletteTest : public QObject {
    Q_OBJECT

private slots:

    void theSimulationConfusesWhatTheseReadersConfuse() {
        const QColor red(0xC0504D);
        const QColor green(0x6B8E4E);
        QVERIFY(distance(red, green, normalSight) > 60);
        QVERIFY(distance(red, green, deuteranopia) < 10);
        QVERIFY(labOf(Qt::red, protanopia).x() < labOf(Qt::red, normalSight).x() - 10);
    }

    void neighboursDiffer() {
        const QStringList types = commonTypes();
        QStringList found;
        for (qsizetype i = 1; i < types.size(); ++i)
            found += tooClose(types[i - 1], types[i], 11);
        QCOMPARE(found.join(", "), "");
    }

    void theTypesOfAMixWithAForksDiffer() {
        const QStringList types =
            commonTypes() + QStringList{"Q5_1",    "IQ1_S_R4", "IQ1_KT", "IQ2_KT",  "IQ2_KS", "IQ2_K",  "IQ2_KL",
                                        "IQ3_KT",  "IQ3_KS",   "IQ3_K",  "IQ4_KSS", "IQ4_KT", "IQ4_KS", "IQ4_K",
                                        "Q4_K_R4", "IQ5_KS",   "IQ5_K",  "Q6_0",    "IQ6_K"};
        QStringList found;
        for (qsizetype a = 0; a < types.size(); ++a) {
            for (qsizetype b = a + 1; b < types.size(); ++b)
                found += tooClose(types[a], types[b], 8);
            for (const bool isDark : {false, true})
                found += tooClose(types[a], "F32", 8, isDark);
        }
        QCOMPARE(found.join(", "), "");
    }

    void theEndsNeverLookAlike() {
        QStringList found;
        for (const bool isDark : {false, true})
            for (const char* low : {"Q1_0", "IQ1_S", "IQ1_M", "IQ1_KT", "IQ2_XXS"})
                for (const char* high : {"Q8_0", "F16", "BF16", "F32"})
                    found += tooClose(low, high, 20, isDark);
        QCOMPARE(found.join(", "), "");
    }

    void lightnessRisesUpToThreeBits() {
        const QStringList types = commonTypes().first(commonTypes().indexOf("Q3_K") + 1);
        for (qsizetype i = 1; i < types.size(); ++i)
            QVERIFY2(labOf(colourOf(types[i]), normalSight).x() > labOf(colourOf(types[i - 1]), normalSight).x(),
                     qPrintable(types[i]));
    }

    void aForksTypeSitsBesideItsUpstreamEqual() {
        constexpr int mostDegreesOfHue = 35;
        int forkTypes = 0;
        QStringList found;
        for (const TensorType& type : allTypes()) {
            const TensorType& equal = *upstreamEqualOf(type);
            if (type.bitsPerWeight() >= 16 || equal.name == type.name)
                continue;
            ++forkTypes;
            const QString name = fromUtf8(type.name);
            found += tooClose(name, fromUtf8(equal.name), 5);
            const int turn = std::abs(colourOf(name).hue() - colourOf(fromUtf8(equal.name)).hue());
            if (std::min(turn, 360 - turn) > mostDegreesOfHue ||
                std::abs(type.bitsPerWeight() - equal.bitsPerWeight()) > 1)
                found << name + " is far from " + fromUtf8(equal.name);
        }
        QVERIFY(forkTypes > 30);
        QCOMPARE(found.join(", "), "");
    }

    void everyTypeShowsOnThePageAndCarriesItsName() {
        QStringList found;
        for (const bool isDark : {false, true}) {
            const Theme theme(themePalette(isDark));
            for (const TensorType& type : allTypes()) {
                const QColor colour = typeColour(&type, theme);
                if (leastDistance(colour, theme.base) < 7 || contrast(colour, inkOn(colour)) < 4.1)
                    found << fromUtf8(type.name);
            }
        }
        QCOMPARE(found.join(", "), "");
    }

    void bitsRunTheSameWayAsTypes() {
        QVERIFY(leastDistance(bitsColour(1.56), colourOf("IQ1_S")) < 10);
        QVERIFY(leastDistance(bitsColour(4.5), colourOf("Q4_K")) < 10);
        QVERIFY(leastDistance(bitsColour(8.5), colourOf("Q8_0")) < 10);
    }
};

TS_SUITE("palette", PaletteTest);

#include "palette_test.moc"
