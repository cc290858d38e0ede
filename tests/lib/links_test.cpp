#include "support/suite.h"

#include <tensorscope/formats/catalog.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

Location parseWithMirror(const QString& pasted) {
    return must(Location::parse(pasted, QUrl("https://mirror.example/hf")));
}

/// Three models, one of them in two shards, and three companions of models.
Catalog mixedFolder() {
    const std::vector<ListedFile> files = {
        {.path = "m-BF16.gguf", .size = 9},
        {.path = "m-F16.gguf", .size = 9},
        {.path = "mmproj-F16.gguf", .size = 1},
        {.path = "imatrix_x.gguf", .size = 1},
        {.path = "mtp-m-Q8_0.gguf", .size = 1},
        {.path = "README.md", .size = 1},
        {.path = "UD-Q2_K_XL/m-UD-Q2_K_XL-00002-of-00002.gguf", .size = 2},
        {.path = "UD-Q2_K_XL/m-UD-Q2_K_XL-00001-of-00002.gguf", .size = 3},
    };
    return catalogOf(Location::ofPath("/r"), files);
}

} // namespace

/// From what was pasted to the model that it names. Nothing here touches the network.
class LinksTest : public QObject {
    Q_OBJECT

private slots:

    void aHubLinkIsTakenApart_data() {
        QTest::addColumn<Location>("expected");
        const auto row = [](const char* pasted, const Location& expected) { QTest::newRow(pasted) << expected; };
        row(" \"hf.co/o/r\" ", {.repository = "o/r", .revision = "main"});
        row("o/r:q4_k_m", {.repository = "o/r", .quant = "q4_k_m"});
        row("https://huggingface.co/o/r@Q6_K", {.repository = "o/r", .quant = "Q6_K"});
        row("<https://huggingface.co/o/r/blob/v1/a%20b/m.gguf?download=true>",
            {.path = "a b/m.gguf", .repository = "o/r", .revision = "v1"});
        row("huggingface.co/o/r/raw/refs/pr/7/m.gguf",
            {.path = "m.gguf", .repository = "o/r", .revision = "refs/pr/7"});
        row("https://hf.co/o/r/resolve/refs%2Fpr%2F7/m.gguf",
            {.path = "m.gguf", .repository = "o/r", .revision = "refs/pr/7"});
        row("https://huggingface.co/o/r/tree/main/Q8?show_file_info=Q8%2Fm.gguf",
            {.path = "Q8/m.gguf", .repository = "o/r"});
        row("https://huggingface.co/datasets/o/r/tree/main/d", {.path = "d", .repository = "datasets/o/r"});
        row("hf://spaces/o/r@dev/m.gguf", {.path = "m.gguf", .repository = "spaces/o/r", .revision = "dev"});
        row("https://mirror.example/hf/o/r/resolve/main/m.gguf", {.path = "m.gguf", .repository = "o/r"});
    }

    void aHubLinkIsTakenApart() {
        QFETCH(Location, expected);
        const Location location = parseWithMirror(QTest::currentDataTag());
        QCOMPARE(location.kind, Location::Kind::Hub);
        QCOMPARE(location.repository, expected.repository);
        QCOMPARE(location.revision, expected.revision);
        QCOMPARE(location.path, expected.path);
        QCOMPARE(location.quant, expected.quant);
    }

    void otherLinksAreNotTakenForTheHubs_data() {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<Location::Kind>("kind");
        QTest::addColumn<QString>("address");
        QTest::newRow("a plain file on the mirror")
            << "https://mirror.example/hf/plain/o/r/m.gguf" << Location::Kind::Url
            << "https://mirror.example/hf/plain/o/r/m.gguf";
        QTest::newRow("another host, whose credentials are left out")
            << "https://user:word@other.example/o/r/resolve/main/m.gguf?X-Amz-Signature=1" << Location::Kind::Url
            << "https://other.example/o/r/resolve/main/m.gguf";
        QTest::newRow("a local file") << "file:///tmp/a%20b.gguf" << Location::Kind::Path
                                      << QFileInfo("/tmp/a b.gguf").absoluteFilePath();
    }

    void otherLinksAreNotTakenForTheHubs() {
        QFETCH(QString, pasted);
        const Location location = parseWithMirror(pasted);
        QTEST(location.kind, "kind");
        QTEST(location.address(), "address");
    }

    void aFolderOffersItsModelsAndTheirCompanions() {
        QCOMPARE(mixedFolder().entries.size(), 6U);
        QCOMPARE(mixedFolder().modelAddresses().size(), 3);
    }

    void aTagChoosesByWholeWordsInAnyCase() {
        QCOMPARE(must(mixedFolder().choose("f16")).location.path, QString("/r/m-F16.gguf"));
    }

    void aTagChoosesAllShardsOfAModel() { QCOMPARE(must(mixedFolder().choose("Q2_K_XL")).bytes, 2U + 3U); }

    void theStartOfAQuantizationsNameChoosesNothing() {
        TS_VERIFY_CODE(mixedFolder().choose("Q2_K"), ErrorCode::NotFound);
    }

    void withoutATagTheChoicesAreListed() {
        const Result<CatalogEntry> chosen = mixedFolder().choose({});
        TS_VERIFY_CODE(chosen, ErrorCode::Ambiguous);
        TS_VERIFY_CONTAINS(chosen.error().message, "UD-Q2_K_XL");
    }
};

TS_SUITE("links", LinksTest);

#include "links_test.moc"
