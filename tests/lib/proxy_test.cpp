#include "support/sandbox.h"

#include <tensorscope/io/detail/proxy_choice.h>

using namespace tensorscope;
using namespace tensorscope::test;

class ProxyTest : public QObject {
    Q_OBJECT

private slots:

    void theVariablesChooseAsForTheHubsClient_data() {
        QTest::addColumn<QString>("proxy");
        QTest::newRow("ALL_PROXY=all:1") << "all:1";
        QTest::newRow("ALL_PROXY=socks5h://all") << "all:1080";
        QTest::newRow("ALL_PROXY=all:1 HTTPS_PROXY=http://secure:2") << "secure:2";
        QTest::newRow("ALL_PROXY=all:1 HTTP_PROXY=plain:3") << "all:1";
        // There, the two names are one variable.
        if (!isWindows)
            QTest::newRow("https_proxy=lower:4 HTTPS_PROXY=upper:5") << "lower:4";
        QTest::newRow("ALL_PROXY=all:1 NO_PROXY=*") << ":0";
        QTest::newRow("ALL_PROXY=all:1 NO_PROXY=other,.example.test") << ":0";
        QTest::newRow("ALL_PROXY=all:1 no_proxy=hub.example.test:443") << ":0";
        QTest::newRow("ALL_PROXY=all:1 NO_PROXY=hub.example.test:80") << "all:1";
        QTest::newRow("ALL_PROXY=all:1 NO_PROXY=ample.test") << "all:1";
    }

    void theVariablesChooseAsForTheHubsClient() {
        const Sandbox sandbox;
        for (const QByteArray& setting : QByteArray(QTest::currentDataTag()).split(' '))
            qputenv(setting.split('=').front(), setting.split('=').back());
        const QNetworkProxy proxy = proxyFor(QUrl("https://hub.example.test/a"), {});
        QTEST(fillIn("%1:%2", proxy.hostName(), proxy.port()), "proxy");
    }
};

TS_SUITE("proxy", ProxyTest);

#include "proxy_test.moc"
