#include "support/sandbox.h"

#include <tensorscope/transfer/requests.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

Result<Request> decode(std::string_view plan) {
    return Json::parse(plan).and_then(decodeRequest);
}

/// Loads a file of version 1, saves it, and loads what was saved.
Settings resavedSettings() {
    const Sandbox sandbox;
    const QString path = sandbox.write("s.json", "{\"format\": \"tensorscope-settings\", \"version\": 1, "
                                                 "\"proxy\": \"http://me:word@proxy:3128\", \"workers\": 3, "
                                                 "\"cache_limit\": 5, \"recent\": [\"o/r\"]}");
    must(Settings::load(path).save(path));
    return Settings::load(path);
}

} // namespace

/// These texts are what the first release wrote. They have to open in every later one.
class FirstReleaseTest : public QObject {
    Q_OBJECT

private slots:

    void aPlanKeepsItsMeaningWhenSavedAgain_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("command");
        const auto row = [](const char* name, const char* fields, const char* command) {
            QTest::newRow(name) << fields << command;
        };
        row("splice",
            R"("kind": "splice", "takes": [{"source": "d", "match": "a|b"}], "add_missing": true,
               "split_bytes": 48000000000)",
            "splice o/r --take d 'a|b' --add-missing --split-size 48G -o /o");
        row("get",
            R"("kind": "get", "match": ["m"], "exclude": ["x"], "types": ["F32"], "names": ["a%20b"], "layers": "1-2",
               "experts": "0", "output_format": "npy", "keep_trits": true)",
            "get o/r --match m --name 'a b' --type F32 --exclude x --layers 1-2 --experts 0 --format npy "
            "--keep-trits -o /o");
        row("edit", R"("kind": "edit", "edits": [{"key": "a", "value": "1"}, {"key": "b", "value": null}])",
            "edit o/r --set a=1 --remove b -o /o");
        row("fetch", R"("kind": "fetch", "size_hint": 5)", "fetch o/r -o /o");
    }

    void aPlanKeepsItsMeaningWhenSavedAgain() {
        QFETCH(QString, fields);
        QFETCH(QString, command);
        const Sandbox sandbox;
        const QString plan = R"({"format": "tensorscope-plan", "version": 1, "source": "o/r", "output": "/o", %1})";
        const Request stored = must(decode(fillIn(plan, fields).toStdString()));
        const Request resaved = must(decode(encodeRequest(stored)));
        QCOMPARE(commandOf(resaved), "tensorscope-cli " + command);
    }

    void aPlanOfALaterVersionIsUnsupported() {
        const std::string_view plan = R"({"format": "tensorscope-plan", "version": 2, "kind": "get"})";
        TS_VERIFY_CODE(decode(plan), ErrorCode::Unsupported);
    }

    void settingsKeepTheirValuesWhenSavedAgain() {
        const Settings settings = resavedSettings();
        QCOMPARE(settings.workers, 3);
        QCOMPARE(settings.cacheLimit, 5U);
        QCOMPARE(settings.recent, QStringList("o/r"));
    }

    void aProxysPasswordIsNotSavedAgain() { QCOMPARE(resavedSettings().proxy, QString("http://proxy:3128")); }
};

TS_SUITE("first_release", FirstReleaseTest);

#include "first_release_test.moc"
