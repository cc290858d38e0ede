#include "support/mend_rig.h"

#include <tensorscope/core/file_digest.h>
#include <tensorscope/core/patchwork.h>

#include <random>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

constexpr uint64_t length = 200;

ByteRange anyRange(std::mt19937& random) {
    const uint64_t offset = random() % length;
    return {.offset = offset, .length = random() % std::min<uint64_t>(30, length - offset + 1)};
}

/// An x for each position in the set.
QByteArray pictureOf(const std::vector<ByteRange>& ranges) {
    QByteArray picture(length, '.');
    for (const ByteRange& range : ranges)
        std::fill_n(picture.begin() + range.offset, range.length, 'x');
    return picture;
}

} // namespace

class PatchworkTest : public QObject {
    Q_OBJECT

private slots:

    void rangesAgreeWithTheirPositions() {
        for (uint32_t seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            std::vector<ByteRange> added;
            std::vector<ByteRange> removed;
            ByteRanges a;
            ByteRanges b;
            for (int i = 0; i < 8; ++i) {
                a.add(added.emplace_back(anyRange(random)));
                b.add(removed.emplace_back(anyRange(random)));
            }
            QByteArray expected = pictureOf(added);
            QCOMPARE(pictureOf(a.list(7)), expected);
            QCOMPARE(qsizetype(a.list().size()), QString(expected).split('.', Qt::SkipEmptyParts).size());
            const ByteRange window = anyRange(random);
            const qsizetype inside = expected.mid(qsizetype(window.offset), qsizetype(window.length)).count('x');
            QCOMPARE(qsizetype(a.within(window).bytes()), inside);
            QCOMPARE(a.overlaps(window), inside > 0);
            for (const ByteRange& range : removed)
                std::fill_n(expected.begin() + range.offset, range.length, '.');
            QCOMPARE(pictureOf(a.without(b).list()), expected);
        }
    }

    void aPatchworkReadsAsIfItWereWritten() {
        for (uint32_t seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const QByteArray donor = randomBytes(2 * length, seed);
            Patchwork patchwork(length);
            QByteArray expected(length, '\0');
            for (int i = 0; i < 12; ++i) {
                const ByteRange range = anyRange(random);
                const uint64_t from = random() % length;
                patchwork.lay({.range = range, .source = memorySource(donor), .sourceOffset = from});
                std::copy_n(donor.begin() + from, range.length, expected.begin() + range.offset);
            }
            const ByteRange part = anyRange(random);
            QCOMPARE(must(patchwork.toSource()->readBytes(0, length, {})), expected);
            QCOMPARE(must(patchwork.toSource()->readBytes(part.offset, part.length, {})),
                     expected.mid(qsizetype(part.offset), qsizetype(part.length)));
        }
    }

    void aDigestHasTheHashAndFindsAChangedChunk_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("one byte") << 1;
        QTest::newRow("whole steps") << (16 << 20);
        QTest::newRow("a short last chunk") << (9 << 20) + 5;
    }

    void aDigestHasTheHashAndFindsAChangedChunk() {
        QFETCH(int, size);
        QByteArray bytes = randomBytes(size, 1);
        Job job;
        const FileDigest digest = must(digestOf(*memorySource(bytes), size, {}, job));
        QCOMPARE(digest.sha256, hashOf(bytes));
        QCOMPARE(job.done(), uint64_t(size));
        QVERIFY(digest.chunks.isComplete());
        bytes.back() = char(bytes.back() ^ 1);
        const ByteRanges all({.offset = 0, .length = uint64_t(size)});
        const std::vector<ByteRange> wrong = must(digest.chunks.wrongChunksOf(*memorySource(bytes), all, job)).list();
        QCOMPARE(wrong.size(), size_t(1));
        QCOMPARE(wrong.front().offset, digest.chunks.rangeOf(digest.chunks.sums.size() - 1).offset);
    }
};

TS_SUITE("patchwork", PatchworkTest);

#include "patchwork_test.moc"
