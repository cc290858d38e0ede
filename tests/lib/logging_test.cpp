#include "support/loopback_hub.h"
#include "support/sandbox.h"

#include <tensorscope/core/logging.h>
#include <tensorscope/io/detail/request_log.h>
#include <tensorscope/io/diagnostics.h>

#include <QProcess>
#include <QRegularExpression>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// What the real program writes to standard error, where Qt's messages go.
QString errorStreamOf(const QStringList& arguments, const QString& loggingRules = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", loggingRules);
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    environment.insert("HF_TOKEN", LoopbackHub::token);
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(programPath("tensorscope-cli"), arguments);
    program.waitForFinished();
    return program.readAllStandardError();
}

} // namespace

class LoggingTest : public QObject {
    Q_OBJECT

private slots:

    void theLogIsSilentByDefault() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        QCOMPARE(errorStreamOf({"info", "owner/repo"}), QString());
    }

    void aRuleTurnsOnOneCategory() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        const QString log = errorStreamOf({"info", "owner/repo"}, "tensorscope.open=true");
        QVERIFY2(log.startsWith("tensorscope.open: ") && log.count('\n') == 1, qPrintable(log));
    }

    void eachRequestHasOneLineWithoutItsTokenOrSignature() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K", 0, 3, 256).build());
        const QString log = errorStreamOf({"get", "gated/repo", "--all", "-o", sandbox.path("out.gguf"), "--verbose"});
        const QRegularExpression request(
            R"(tensorscope\.http: (GET|HEAD) \S+ (range=\d+-\d+ )?retry=0 time=\d+ms status=\d+)");
        QCOMPARE(log.split('\n').filter(request).size(), hub.takeCounts().requests);
        QVERIFY2(log.contains("status=206"), qPrintable(log));
        QVERIFY2(log.contains("tensorscope.transfer: done"), qPrintable(log));
        QVERIFY2(!log.contains(LoopbackHub::token) && !log.contains("Signature"), qPrintable(log));
    }

    void aRetryIsCounted() {
        LoopbackHub hub;
        const Sandbox sandbox(hub.url());
        hub.put("m.gguf", smallMoe("Q4_K").build());
        hub.showPages(2, "/api/", 503);
        const QString log = errorStreamOf({"files", "owner/repo", "--verbose"});
        QVERIFY2(log.contains(QRegularExpression(R"(retry=1 \S+ status=503)")), qPrintable(log));
        QVERIFY2(log.contains(QRegularExpression(R"(retry=2 \S+ status=200)")), qPrintable(log));
    }

    void aLinkLosesWhatCouldBeSecret_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("logged");
        const auto row = [](const char* name, const char* link, const char* logged) {
            QTest::newRow(name) << link << logged;
        };
        row("the Hub", "https://hub.test/a/b/resolve/main/m.gguf?x=secret", "https://hub.test/a/b/resolve/main/m.gguf");
        row("a mirror's own path", "https://hub.test/files/secret/m.gguf", "https://hub.test/.../m.gguf");
        row("a password", "https://me:secret@cdn.test:8443/m.gguf#secret", "https://cdn.test:8443/.../m.gguf");
        row("a signed folder", "https://cdn.test/resolve/secret/m.gguf", "https://cdn.test/.../m.gguf");
        row("a signed name", "https://cdn.test/files/secret", "https://cdn.test/...");
        row("a path parameter", "https://cdn.test/sig=secret;m.gguf", "https://cdn.test/...");
    }

    void aLinkLosesWhatCouldBeSecret() {
        QFETCH(QString, link);
        QTEST(loggableLink(QUrl(link), QUrl("https://hub.test")), "logged");
    }

    void onlyTheNewestEventsAreKept() {
        for (qsizetype i = 0; i <= mostRecentEvents; ++i)
            logEvent(openLog(), fillIn("event %1", i));
        QCOMPARE(recentEvents().size(), mostRecentEvents);
        QVERIFY(recentEvents().front().endsWith("tensorscope.open: event 1"));
    }

    void anEventStaysOneLine() {
        logEvent(openLog(), "one\ntwo");
        QVERIFY(!recentEvents().back().contains('\n'));
    }

    void diagnosticsHoldNoCredential() {
        const Sandbox sandbox;
        const Environment environment{
            .endpoint = QUrl("https://me:secret@hub.test"), .proxy = "me:secret@proxy.test", .typedToken = "secret"};
        const Diagnostics diagnostics{.facts = gatherDiagnostics(environment).facts};
        TS_VERIFY_CONTAINS(diagnostics.toText(), "endpoint: https://hub.test\n");
        TS_VERIFY_CONTAINS(diagnostics.toText(), "token: yes\n");
        QVERIFY(!diagnostics.toText().contains("secret"));
    }
};

TS_SUITE("logging", LoggingTest);

#include "logging_test.moc"
