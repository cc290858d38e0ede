#include "support/sandbox.h"

#include <tensorscope/transfer/requests.h>

using namespace tensorscope;
using namespace tensorscope::test;

class PlanFileTest : public QObject {
    Q_OBJECT

    /// The fields are written with single quotes, for the eye.
    static Result<Request> decode(const QByteArray& fields) {
        QByteArray text = "{'format': 'tensorscope-plan', " + fields + '}';
        return Json::parse(viewOf(text.replace('\'', '"'))).and_then(decodeRequest);
    }

private slots:

    void aWrongFieldIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("name");
        const auto add = [](const QByteArray& kind, const QByteArray& fields, const char* name) {
            const QByteArray common = "'version': 1, 'source': 'o/r', 'kind': ";
            QTest::newRow(kind + ' ' + fields) << common + '\'' + kind + "', " + fields << name;
        };
        add("get", "'match': '_exps'", "match");
        add("get", "'match': null", "match");
        add("get", "'match': [3]", "match");
        add("get", "'match': ['(a']", "match");
        add("get", "'match': ['a'], 'match': []", "match");
        add("get", "'matches': ['_exps']", "matches");
        add("get", "'names': {'a': 1}", "names");
        add("get", "'exclude': 'a'", "exclude");
        add("get", "'types': ['Q9_Z']", "types");
        add("get", "'layers': [0, 1]", "layers");
        add("get", "'layers': 'first'", "layers");
        add("get", "'experts': 3", "experts");
        add("get", "'output_format': 'onnx'", "output_format");
        add("get", "'keep_trits': 'yes'", "keep_trits");
        add("get", "'output': 5", "output");
        add("get", "'takes': []", "takes");
        add("splice", "'takes': {'source': 'd', 'match': 'a'}", "takes");
        add("splice", "'takes': [{'source': 'd'}]", "takes[0].match");
        add("splice", "'takes': [{'source': 'd', 'match': 'a'}, {'source': 'd', 'match': ['a']}]", "takes[1].match");
        add("splice", "'takes': [{'source': '', 'match': 'a'}]", "takes[0].source");
        add("splice", "'split_bytes': '48G'", "split_bytes");
        add("splice", "'split_bytes': -1", "split_bytes");
        add("splice", "'add_missing': 1", "add_missing");
        add("edit", "'edits': [{'key': 'a'}]", "edits[0].value");
        add("edit", "'edits': [{'key': 'a', 'value': 7}]", "edits[0].value");
        add("fetch", "'size_hint': []", "size_hint");
        add("copy", "'output': 'o'", "kind");
        QTest::newRow("no source") << QByteArray("'version': 1, 'kind': 'get'") << "source";
        QTest::newRow("no version") << QByteArray("'kind': 'get', 'source': 'o/r'") << "version";
    }

    void aWrongFieldIsRefusedByName() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, name);
        const Result<Request> request = decode(fields);
        TS_VERIFY_CODE(request, ErrorCode::Damaged);
        TS_VERIFY_CONTAINS(request.error().message, '"' + name + '"');
    }

    void fieldsMayBeLeftOut() {
        const Request request = must(decode("'version': 1, 'kind': 'splice', 'source': 'o/r', 'split_bytes': 500"));
        QCOMPARE(std::get<HybridRequest>(request).splitBytes, 500U);
    }

    void wordsAndNumbersMayBeTypedLoosely() {
        const Request request =
            must(decode("'version': '1', 'kind': ' Splice', 'source': 'o/r', 'split_bytes': '500'"));
        QCOMPARE(std::get<HybridRequest>(request).splitBytes, 500U);
    }

    void aFetchKeepsItsProjector() {
        const Request saved = FetchRequest{.source = "o/r:Q8_0", .projector = "o/r:mmproj"};
        const Request read = must(Json::parse(encodeRequest(saved)).and_then(decodeRequest));
        QCOMPARE(std::get<FetchRequest>(read).projector, "o/r:mmproj");
    }

    void anOutputMayStartAtHome() {
        const Request request = must(decode("'version': 1, 'kind': 'splice', 'source': 'o/r', 'output': '~/x'"));
        QCOMPARE(outputOf(request), QDir::homePath() + "/x");
    }

    void anEditKeepsBytesThatAreNoText() {
        const EditRequest edit{.source = "m.gguf", .edits = {{"key\xff", "50%\xfe"}, {"gone\xff", std::nullopt}}};
        const Request read = must(Json::parse(encodeRequest(edit)).and_then(decodeRequest));
        const std::vector<MetadataEdit>& edits = std::get<EditRequest>(read).edits;
        QCOMPARE(edits.at(0).key, edit.edits[0].key);
        QCOMPARE(edits.at(0).text, edit.edits[0].text);
        QVERIFY(!edits.at(1).text);
    }
};

TS_SUITE("plan_file", PlanFileTest);

#include "plan_file_test.moc"
