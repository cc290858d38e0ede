#include "fuzz/readers.h"
#include "support/suite.h"

#include <random>

using namespace tensorscope::test;

/// Keeps the fuzz readers and their seeds working between runs of libFuzzer.
class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase_data() {
        QTest::addColumn<QByteArray>("readerName");
        QTest::addColumn<QByteArray>("seed");
        for (const auto& [name, reader] : readers()) {
            const QByteArrayList seeds = seedsFor(name);
            for (int i = 0; i < seeds.size(); ++i)
                QTest::addRow("%s %d", name.constData(), i) << name << seeds[i];
        }
    }

    void aSeedIsAccepted() {
        QFETCH_GLOBAL(QByteArray, readerName);
        QFETCH_GLOBAL(QByteArray, seed);
        QVERIFY(readers().at(readerName)(seed));
    }

    // A reader may refuse a mutant. This fails by a crash, or by the reader's abort on a broken invariant.
    void aChangedByteBreaksNoInvariant() {
        QFETCH_GLOBAL(QByteArray, readerName);
        QFETCH_GLOBAL(QByteArray, seed);
        // The structure is at the start. Later bytes are mostly weights, for which any value will do.
        constexpr qsizetype headerBytes = 700;
        const Reader reader = readers().at(readerName);
        std::mt19937 random(seed.size());
        for (int round = 0; round < 150; ++round) {
            const auto byte = char(random());
            const auto position = qsizetype(random() % std::min(seed.size(), headerBytes));
            QByteArray mutant = seed;
            mutant[position] = byte;
            reader(mutant);
        }
    }
};

TS_SUITE("fuzz_seeds", FuzzSeedsTest);

#include "fuzz_seeds_test.moc"
