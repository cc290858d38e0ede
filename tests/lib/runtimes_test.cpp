#include "support/sandbox.h"

#include <tensorscope/model/runtimes.h>
#include <tensorscope/transfer/planning.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// A tensor "blk.N.weight" for each of the types, which are parted by spaces.
QByteArray fileWithTypes(const QString& types) {
    GgufBuilder file;
    file.text("general.architecture", "llama");
    int layer = 0;
    for (const QString& type : types.split(' '))
        file.filled("blk." + QByteArray::number(layer++) + ".weight", {512, 16}, type.toStdString());
    return file.build();
}

QString namesOf(const Programs& programs) {
    QStringList names;
    for (const Dialect program : programs)
        names << fromUtf8(dialectName(program));
    return names.join(' ');
}

} // namespace

class RuntimesTest : public QObject {
    Q_OBJECT

private slots:

    void theTypesDecideWhichProgramLoadsAModel_data() {
        QTest::addColumn<QString>("programs");
        QTest::addColumn<QString>("causes");
        QTest::addColumn<bool>("isDivided");
        QTest::newRow("F32 Q4_K NVFP4") << "llama.cpp"
                                        << "" << false;
        QTest::newRow("F32 IQ4_K IQ2_KT IQ2_KT") << "ik_llama.cpp"
                                                 << "IQ2_KT IQ4_K" << false;
        QTest::newRow("MXFP4 Q1_0 IQ4_K") << "ik_llama.cpp"
                                          << "IQ4_K" << false;
        QTest::newRow("F16 I2_S") << "ik_llama.cpp BitNet"
                                  << "I2_S" << false;
        QTest::newRow("Q2_0 PQ2_0") << "Prism"
                                    << "PQ2_0" << false;
        QTest::newRow("NVFP4 MXFP8") << "Unsloth"
                                     << "MXFP8" << false;
        QTest::newRow("Q4_K IQ4_K NVFP4") << ""
                                          << "IQ4_K NVFP4" << true;
        QTest::newRow("IQ4_K PQ2_0") << ""
                                     << "IQ4_K PQ2_0" << true;
        QTest::newRow("Q4_K IQ4_NL_4_4") << ""
                                         << "IQ4_NL_4_4" << false;
    }

    void theTypesDecideWhichProgramLoadsAModel() {
        QFETCH(bool, isDivided);
        const CheckpointPtr model = modelOf(fileWithTypes(QTest::currentDataTag()));
        const Runtimes runtimes = runtimesOf(*model);
        QStringList causes;
        for (const Runtimes::Cause& cause : runtimes.causes)
            causes << fromUtf8(cause.typeName());
        QTEST(namesOf(runtimes.programs), "programs");
        QTEST(causes.join(' '), "causes");
        QCOMPARE(runtimes.isDivided(), isDivided);
        QCOMPARE(kindsOf(model->problems).contains("mixed-forks"), isDivided);
        QVERIFY(!isDivided || !kindsOf(model->problems).contains("fork-type"));
    }

    void infoNamesTheProgramAndTheTensors() {
        const Sandbox sandbox;
        const QString model = sandbox.write("m.gguf", fileWithTypes("Q4_K IQ4_KS Q8_0"));
        const Json info = Sandbox::run({"info", model, "--json"}).json();
        QCOMPARE(info["runs_on"]["programs"].items().front().text(), "ik_llama.cpp");
        QCOMPARE(info["runs_on"]["causes"].items().front()["tensors"].items().front().text(), "blk.1.weight");
        TS_VERIFY_CONTAINS(Sandbox::run({"info", model}).out, "blk.1.weight");
    }

    void aHybridSaysIfItNeedsAnotherProgram_data() {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("donor");
        QTest::addColumn<int>("warnings");
        QTest::addColumn<int>("notes");
        QTest::newRow("all upstream") << "Q4_K NVFP4"
                                      << "Q8_0 Q8_0" << 0 << 0;
        QTest::newRow("now a fork's") << "Q4_K Q4_K"
                                      << "IQ4_K IQ4_K" << 0 << 1;
        QTest::newRow("still that fork's") << "Q4_K IQ2_K"
                                           << "IQ4_K IQ4_K" << 0 << 0;
        QTest::newRow("nobody's") << "Q4_K NVFP4"
                                  << "IQ4_K IQ4_K" << 1 << 0;
        QTest::newRow("with a removed type") << "Q4_K Q4_K"
                                             << "IQ4_NL_4_4 Q4_K" << 1 << 0;
    }

    void aHybridSaysIfItNeedsAnotherProgram() {
        QFETCH(QString, base);
        QFETCH(QString, donor);
        const HybridRequest request{.takes = {{.pattern = "blk.0"}}, .output = "out.gguf"};
        const TransferPlan plan =
            must(planHybrid(*modelOf(fileWithTypes(base)), {modelOf(fileWithTypes(donor))}, request)).transfer;
        QTEST(int(plan.warnings.size()), "warnings");
        QTEST(int(plan.notes.size()), "notes");
    }
};

TS_SUITE("runtimes", RuntimesTest);

#include "runtimes_test.moc"
