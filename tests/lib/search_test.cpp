#include "support/sandbox.h"

#include <tensorscope/analysis/metadata_search.h>
#include <tensorscope/analysis/name_order.h>
#include <tensorscope/font/glyph_search.h>

using namespace tensorscope;
using namespace tensorscope::test;

/// Finding and ordering keys, items, glyphs and names.
class SearchTest : public QObject {
    Q_OBJECT

private slots:

    void anEntryMatchesByKeyOrValueInAnyCase() {
        const MetadataEntry entry{.key = "general.name", .value = Value::ofString("Größe")};
        QVERIFY(entryMatches(entry, "NAME"));
        QVERIFY(entryMatches(entry, "GRÖ"));
        QVERIFY(!entryMatches(entry, "size"));
    }

    void aPositionComesBeforeTheItemsThatHoldIt() {
        GgufBuilder file;
        const QByteArrayList items = {file.string("a2"), file.string("b"), file.string("2"), file.string("x2")};
        const CheckpointPtr model =
            modelOf(file.key("k", ValueType::Array, file.array(ValueType::String, items)).build());
        const ArrayView array(model->metadata.front().value);
        QCOMPARE(must(searchItems(array, "2")), (std::vector<uint32_t>{2, 0, 3}));
        QCOMPARE(must(searchItems(array, "B")), std::vector<uint32_t>{1});
    }

    void glyphsAreFoundByCodeOrCharacter() {
        const auto font = must(FontFile::open(modelOf(SmallFont().build())));
        QCOMPARE(searchGlyphs(*font, ""), (std::vector<size_t>{0, 1}));
        QCOMPARE(searchGlyphs(*font, "u+0042"), std::vector<size_t>{1});
        QCOMPARE(searchGlyphs(*font, "B").front(), 1U);
        QCOMPARE(searchGlyphs(*font, "U+4E00"), std::vector<size_t>());
    }

    void numbersInNamesSortByValue() {
        GgufBuilder file;
        for (const char* name : {"blk.10.a", "blk.2.b", "output", "blk.2.a"})
            file.filled(name, {1}, "F32");
        QCOMPARE(nameRanksOf(*modelOf(file.build())), (std::vector<uint32_t>{2, 1, 3, 0}));
    }
};

TS_SUITE("search", SearchTest);

#include "search_test.moc"
