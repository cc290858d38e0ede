#include "support/mend_rig.h"

#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/io/header_backup.h>
#include <tensorscope/mending/in_place_edit.h>

#include <QProcess>

#include <filesystem>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

Result<InPlaceEdit> setName(const QString& path, const QByteArray& name) {
    return editInPlace(Storage(Sandbox::environment()), path, {{.key = "general.name", .text = name.toStdString()}});
}

/// The system refuses this run any write from `limit` on, which cuts the header's write short as a kill would.
int editWithSizeLimit(const QString& path, const QString& setting, qint64 limit) {
    const QStringList edit = {programPath("tensorscope-cli"), "edit", path, "--set", setting, "--in-place"};
    return QProcess::execute("prlimit", QStringList(fillIn("--fsize=%1", limit)) + edit);
}

} // namespace

class InPlaceTest : public QObject {
    Q_OBJECT

private slots:

    void everyLengthThatFitsKeepsTheDataWhereItIs() {
        const Sandbox sandbox;
        const QByteArray original = ChatModel{.name = QByteArray(150, 'n'), .layers = 2, .rows = 4}.build();
        const QString path = sandbox.write("m.gguf", original);
        const uint64_t node = nodeOf(path);
        const uint64_t dataStart = modelOf(original)->shards.front().dataStart;
        const auto longest = qsizetype(150 + must(setName(path, QByteArray(150, 'n'))).spareBytes);
        // Down and up again, so that the padding is made, resized and used up.
        for (qsizetype step = -longest; step <= longest; ++step) {
            const QByteArray name(std::abs(step), 'x');
            TS_VERIFY_OK(setName(path, name));
            const CheckpointPtr model = must(Sandbox::open(path));
            QCOMPARE(findString(model->metadata, "general.name"), viewOf(name));
            QCOMPARE(model->shards.front().dataStart, dataStart);
            QCOMPARE(problemsOf(model->problems), "");
        }
        TS_VERIFY_OK(setName(path, QByteArray(150, 'n')));
        QVERIFY(sandbox.read("m.gguf") == original);

        const Result<InPlaceEdit> tooLong = setName(path, QByteArray(longest + 1, 'x'));
        TS_VERIFY_FAILS(tooLong, "1 byte");
        QCOMPARE(tooLong.error().remedy, Remedy::SaveCopy);
        QVERIFY(sandbox.read("m.gguf") == original);
        QCOMPARE(nodeOf(path), node);
        QCOMPARE(sandbox.list("").filter("m.gguf"), QStringList("m.gguf"));
    }

    void thePaddingIsNoDifferenceBetweenModels() {
        const Sandbox sandbox;
        const QString padded = sandbox.write("a.gguf", ChatModel{.name = QByteArray(150, 'n'), .layers = 2}.build());
        TS_VERIFY_OK(setName(padded, "Chat"));
        QVERIFY(findValue(must(Sandbox::open(padded))->metadata, paddingKey));
        const QString plain = sandbox.write("b.gguf", ChatModel{.layers = 2}.build());
        QVERIFY(Sandbox::run({"diff", padded, plain, "--json"}).json()["metadata"].members().empty());
    }

    void anyShardLeadsToTheFirst() {
        MendRig rig({.layers = 4}, 2);
        rig.copy();
        const QString second = "m-00002-of-00002.gguf";
        QCOMPARE(must(setName(rig.sandbox.path("out/" + second), "New")).path, rig.path());
        QCOMPARE(must(Sandbox::open(rig.path()))->name(), "New");
        QVERIFY(rig.sandbox.read("out/" + second) == rig.published[second]);
    }

    void whatIsNotTheUsersOwnIsRefusedWithTheOfferOfACopy() {
        MendRig rig({.layers = 2});
        rig.copy();
        const QByteArray& file = rig.published["m.gguf"];
        std::filesystem::create_hard_link(rig.path().toStdString(), rig.sandbox.path("twin.gguf").toStdString());
        const QStringList sources = {
            "owner/repo",
            Sandbox::run({"fetch", "owner/repo"}).out.trimmed(),
            rig.cacheAsHubClient(),
            rig.sandbox.write("ollama/blobs/sha256-" + QString::fromStdString(hashOf(file)), file),
            rig.path(),
            rig.sandbox.write("big.gguf", GgufBuilder(3, /*bigEndian=*/true).text("general.name", "Big").build()),
        };
        for (const QString& source : sources) {
            const QByteArray before = rig.sandbox.read(source);
            const CommandResult result = Sandbox::run({"edit", source, "--set", "general.name=N", "--in-place"});
            QCOMPARE(result.status, 1);
            TS_VERIFY_CONTAINS(result.err, "copy with -o");
            QVERIFY(rig.sandbox.read(source) == before);
        }
    }

    void aDryRunAndAWrongEditWriteNothing() {
        const Sandbox sandbox;
        const QByteArray original = ChatModel{.layers = 2}.build();
        const QStringList edit = {"edit", sandbox.write("m.gguf", original), "--in-place", "--set"};
        QCOMPARE(Sandbox::run(edit + QStringList{"general.name=N", "--dry-run"}).status, 0);
        QCOMPARE(Sandbox::run(edit + QStringList{"general.name=N", "-o", sandbox.path("copy.gguf")}).status, 2);
        QCOMPARE(Sandbox::run(edit + QStringList{"tokenizer.ggml.eos_token_id=none"}).status, 1);
        QCOMPARE(Sandbox::run(edit + QStringList{"general.alignment=64", "--remove", "tokenizer.chat_template"}).status,
                 1);
        QVERIFY(sandbox.read("m.gguf") == original);
    }

    void aHeaderThatWasHalfWrittenIsPutBack_data() {
        QTest::addColumn<bool>("isReplaced");
        QTest::newRow("the same file") << false;
        QTest::newRow("another file has taken its name") << true;
    }

    void aHeaderThatWasHalfWrittenIsPutBack() {
        TS_NEEDS_UNIX();
        QFETCH(bool, isReplaced);
        const Sandbox sandbox;
        // The long name puts the change far enough into the file that the backup stays below the limit.
        const QByteArray original =
            ChatModel{.name = QByteArray(20'000, 'n'), .chatTemplate = QByteArray(2000, 'a')}.build();
        const QString path = sandbox.write("m.gguf", original);
        QCOMPARE(editWithSizeLimit(path, "tokenizer.chat_template=" + QString(2000, 'b'), 21'000), 1);
        QVERIFY(sandbox.read("m.gguf") != original);
        QVERIFY(QFile::exists(headerBackupPath(path)));

        const QByteArray expected =
            isReplaced ? ChatModel{.name = QByteArray(30'000, 'm'), .chatTemplate = QByteArray(2000, 'a')}.build()
                       : original;
        if (isReplaced)
            sandbox.write("m.gguf", expected);
        const CheckpointPtr model = must(Sandbox::open(path));
        QCOMPARE(kindsOf(model->problems), isReplaced ? "" : "unfinished-edit");
        QCOMPARE(findString(model->metadata, "tokenizer.chat_template"), std::string(2000, 'a'));

        QCOMPARE(Sandbox::run({"edit", path, "--in-place"}).status, 0);
        QVERIFY(sandbox.read("m.gguf") == expected);
        QVERIFY(!QFile::exists(headerBackupPath(path)));
    }

    void nothingIsWrittenUnlessTheOldHeaderIsSaved() {
        TS_NEEDS_UNIX();
        const Sandbox sandbox;
        const QByteArray original = ChatModel().build();
        const QString path = sandbox.write("m.gguf", original);
        QCOMPARE(editWithSizeLimit(path, "general.name=N", 100), 1);
        QVERIFY(sandbox.read("m.gguf") == original);
    }
};

TS_SUITE("in_place", InPlaceTest);

#include "in_place_test.moc"
