#include "support/sandbox.h"

#include <tensorscope/io/settings.h>

#include <QScopeGuard>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// Detects with a program of that text as the only `nvidia-smi`.
Machine detectWith(const QByteArray& script, const Machine& described) {
    const Sandbox sandbox;
    if (!script.isEmpty())
        QFile::setPermissions(sandbox.write("nvidia-smi", "#!/bin/sh\n" + script), QFile::ReadOwner | QFile::ExeOwner);
    const QByteArray path = qgetenv("PATH");
    const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
    qputenv("PATH", sandbox.path({}).toLocal8Bit());
    return withDetectedMemory(described);
}

} // namespace

class MachineTest : public QObject {
    Q_OBJECT

private slots:

    void cardsAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cards");
        for (const char* text : {"24G,16G", "24GiB, 16 gb", "24 + 16", " 24g 16g, ", "24576M;16384MiB", "24,16"})
            QTest::newRow(text) << text << "24 GiB, 16 GiB";
        QTest::newRow("times") << "2x24G + 1 × 8"
                               << "24 GiB, 24 GiB, 8 GiB";
        QTest::newRow("fraction") << "11.5G"
                                  << "11776 MiB";
        QTest::newRow("bytes") << "25769803776"
                               << "24 GiB";
        for (const char* text : {"none", "0", ""})
            QTest::addRow("'%s'", text) << text << "";
    }

    void cardsAreReadAsPeopleWriteThem() {
        QFETCH(QString, text);
        QTEST(formatCards(must(parseCards(text))), "cards");
    }

    void whatIsNoListOfCardsIsRefused() {
        for (const char* text : {"RTX 4090", "24576", "-1G", "16x8G", "9999T", "24GG", "1.2.3G"})
            TS_VERIFY_CODE(parseCards(text), ErrorCode::Usage);
    }

    void contextsAreReadAsPeopleWriteThem() {
        for (const char* text : {"32768", "32k", " 32 K", "32,768", "32.768", "32_768"})
            QCOMPARE(must(parseContext(text)), 32'768U);
        for (const char* text : {"", "0", "-1", "1.5k", "999M", "long"})
            TS_VERIFY_CODE(parseContext(text), ErrorCode::Usage);
    }

    void memoryIsShownInPowersOfTwo() {
        QCOMPARE(formatMemory(24 * gibibyte), "24 GiB");
        QCOMPARE(formatMemory(gibibyte * 3 / 2), "1.5 GiB");
        QCOMPARE(formatMemory(1), "1 MiB");
        QCOMPARE(must(parseMemory("1,5 GB")), gibibyte * 3 / 2);
    }

    void theSettingsKeepTheMachine() {
        const Sandbox sandbox;
        const Machine machine{.cards = {3 * gibibyte},
                              .ram = 5 * gibibyte,
                              .backend = Backend::Rocm,
                              .hasUnifiedMemory = true,
                              .margin = 0,
                              .context = 777,
                              .cacheType = "q8_0",
                              .shell = Shell::Cmd};
        QVERIFY(!Settings::load().machine);
        TS_VERIFY_OK(
            Settings::update(Settings::defaultPath(), [&](Settings& settings) { settings.machine = machine; }));
        QVERIFY(Settings::load().machine == machine);
    }

    void aDamagedMachineCostsNoOtherSetting() {
        const Sandbox sandbox;
        const Settings settings =
            Settings::load(sandbox.write("s.json", R"({"theme": "dark", "machine": {"ram": -1}})"));
        QVERIFY(!settings.machine);
        QCOMPARE(settings.theme, "dark");
    }

    void nvidiasCardsAreDetected() {
        TS_NEEDS_UNIX();
        const Machine found = detectWith("echo 24564; echo '[N/A]'; echo 16380", {.backend = Backend::Rocm});
        QCOMPARE(formatCards(found.cards), "24564 MiB, 16380 MiB");
        QCOMPARE(found.backend, Backend::Cuda);
        QVERIFY(found.ram > 100 * mebibyte);
    }

    void withoutAWorkingDriverTheDescribedCardsStay() {
        TS_NEEDS_UNIX();
        for (const char* script : {"", "echo 9; exit 9"})
            QCOMPARE(formatCards(detectWith(script, {.cards = {gibibyte}}).cards), "1 GiB");
    }
};

TS_SUITE("machine", MachineTest);
#include "machine_test.moc"
