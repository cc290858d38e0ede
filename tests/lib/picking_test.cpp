#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/formats/catalog.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// `paths` are parted by spaces.
Catalog repositoryOf(const QString& paths) {
    std::vector<ListedFile> files;
    for (const QString& path : paths.split(' '))
        files.push_back({.path = path, .size = 1000});
    return catalogOf(must(Location::parse("owner/repo", Environment().endpoint)), files);
}

} // namespace

/// Which file a tag means, and which projector goes with it.
class PickingTest : public QObject {
    Q_OBJECT

private slots:

    void aTagPicksOnlyAmongModels_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("picked");
        const auto row = [](const QString& files, const QString& tag, const QString& picked) {
            QTest::newRow(qPrintable(tag + " of " + files)) << files << tag << picked;
        };
        row("m-BF16.gguf mmproj-F16.gguf", "F16", {});
        row("m-F16.gguf mmproj-F16.gguf", "f16", "m-F16.gguf");
        row("m-BF16.gguf mmproj-F16.gguf", "mmproj-F16", "mmproj-F16.gguf");
        row("m-Q4_0.gguf m-q8_0.mmproj", "Q8_0", {});
        row("m-Q4_0.gguf m-q8_0.mmproj", "m-q8_0.mmproj", "m-q8_0.mmproj");
        row("m-Q4_0.gguf MTP/m-Q8_0-MTP.gguf", "Q8_0", {});
        row("m-Q4_0.gguf mtp-m-Q8_0.gguf", "Q8_0", {});
        row("m-Q4_0.gguf mtp_m-Q8_0.gguf draft/m-Q8_0.gguf", "Q8_0", {});
        row("eagle3-m-F16.gguf eagle3-m-Q8_0.gguf", "Q8_0", "eagle3-m-Q8_0.gguf");
        row("m-Q4_0.gguf imatrix-F16.gguf", "F16", {});
        row("m-Q4_0-imatrix.gguf m-Q8_0.gguf", "Q4_0", "m-Q4_0-imatrix.gguf");
        row("m-MXFP4_MOE.gguf m-fp16.gguf", "MXFP4", "m-MXFP4_MOE.gguf");
        row("m-MXFP4_MOE.gguf m-fp16.gguf", "F16", "m-fp16.gguf");
        row("m-Q2_K.gguf m-Q2_K_L.gguf m-UD-Q2_K_XL.gguf", "Q2_K", "m-Q2_K.gguf");
        row("m-Q2_K.gguf m-Q4_K_M.gguf m-Q8_0.gguf", "latest", "m-Q4_K_M.gguf");
        row("m-Q2_K.gguf mmproj-Q8_0.gguf", "latest", "m-Q2_K.gguf");
    }

    void aTagPicksOnlyAmongModels() {
        QFETCH(QString, files);
        QFETCH(QString, tag);
        const Result<CatalogEntry> entry = repositoryOf(files).choose(tag);
        QTEST(entry ? entry->files.front().path : QString(), "picked");
    }

    void aDoubtfulNameIsSettledByItsSizeOrItsContent() {
        const Sandbox sandbox;
        const QByteArray small = GgufBuilder().text("general.architecture", "clip").filled("v.a", {2}, "F32").build();
        sandbox.write("m-Q4_0.gguf", smallMoe("Q4_0").build());
        for (const char* name : {"m-vision-F16.gguf", "draft-m-Q8_0.gguf", "m-LoRA-F32.gguf", "m-eyes-BF16.gguf"})
            sandbox.write(name, small);
        for (const char* tag : {":F16", ":Q8_0", ":F32", ":BF16"})
            TS_VERIFY_CODE(Sandbox::open(sandbox.path(".") + tag), ErrorCode::NotFound);
    }

    void aProjectorOfAnotherModelIsNotOffered() {
        const Catalog catalog = repositoryOf("a-7B-Q4_0.gguf a-2B-Q4_0.gguf mmproj-a-2B-F16.gguf");
        QVERIFY(!catalog.projectorFor(must(catalog.choose("a-7B-Q4_0.gguf")).location));
    }

    void everyLabelPicksItsOwnEntry() {
        const Catalog catalog = repositoryOf("a-Q8_0.gguf b-Q8_0.gguf old/a-Q8_0.gguf a-F16.gguf mmproj-F16.gguf");
        QCOMPARE(catalog.entries.size(), 5U);
        for (const CatalogEntry& entry : catalog.entries)
            QCOMPARE(must(catalog.choose(entry.label)).files.front().path, entry.files.front().path);
    }

    void aProjectorOfTheModelsNameComesFirstAndThenF16() {
        const auto projectorOf = [](const QString& files) {
            const Catalog catalog = repositoryOf(files);
            return catalog.projectorFor(must(catalog.choose("big-Q4_0.gguf")).location)->files.front().path;
        };
        QCOMPARE(projectorOf("big-Q4_0.gguf mmproj-F32.gguf mmproj-F16.gguf mmproj-BF16.gguf"), "mmproj-F16.gguf");
        QCOMPARE(projectorOf("big-Q4_0.gguf mmproj-small-F16.gguf mmproj-big-Q8_0.gguf"), "mmproj-big-Q8_0.gguf");
    }

    void fetchOffersTheProjectorAndBringsItWhenAsked() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m-Q8_0.gguf", smallMoe("Q8_0").build());
        hub.put("mmproj-F16.gguf", smallMoe("F16").build());
        TS_VERIFY_CONTAINS(Sandbox::run({"fetch", "owner/repo", "-o", sandbox.path("a")}).err, "--with-projector");
        QCOMPARE(sandbox.list("a"), QStringList("m-Q8_0.gguf"));
        QCOMPARE(Sandbox::run({"fetch", "owner/repo", "--with-projector", "-o", sandbox.path("b")}).status, 0);
        QCOMPARE(sandbox.read("b/mmproj-F16.gguf"), smallMoe("F16").build());
    }

    void aRepositorysNameMayEndLikeAFile() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("weights.gguf", smallMoe("Q8_0").build());
        TS_VERIFY_OK(Sandbox::open("owner/m-Q8_0.gguf"));
    }
};

TS_SUITE("picking", PickingTest);

#include "picking_test.moc"
