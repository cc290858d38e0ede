#include "support/sandbox.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/model/file_type.h>
#include <tensorscope/transfer/fetch.h>

#include <cmath>

using namespace tensorscope;
using namespace tensorscope::test;
using Floats = std::vector<float>;

/// A model that we write means what its parts meant.
class MeaningTest : public QObject {
    Q_OBJECT

    static constexpr const char* weight = "blk.0.ffn_up_exps.weight";
    static constexpr const char* scale = "blk.0.ffn_up_exps.scale";
    std::unique_ptr<Sandbox> m_sandbox;
    int m_files = 0;

    QString newPath() { return m_sandbox->path(fillIn("%1.gguf", ++m_files)); }

    QString write(const GgufBuilder& model) { return m_sandbox->write(fillIn("%1.gguf", ++m_files), model.build()); }

    /// One value for each expert, and a companion if `scales` has any.
    static GgufBuilder stack(const Floats& experts, const Floats& scales = {}) {
        GgufBuilder model;
        model.tensor(weight, {1, 1, experts.size()}, 0, model.floats(experts));
        if (!scales.empty())
            model.tensor(scale, {scales.size()}, 0, model.floats(scales));
        return model;
    }

    static Result<CheckpointPtr> build(const Request& request) {
        Job job;
        TS_ASSIGN(const QStringList files, runRequest(Storage(Sandbox::environment()), request, {}, job));
        return Sandbox::open(files.front());
    }

    Result<CheckpointPtr> splice(const QString& base, const QString& donor, const char* pattern = R"(\.weight$)") {
        return build(HybridRequest{.base = base, .takes = {{donor, pattern}}, .output = newPath()});
    }

    QString slice(const QString& source, const char* experts, OutputFormat format = OutputFormat::Gguf) {
        const GetRequest request{.source = source,
                                 .selection = {.names = {weight}},
                                 .experts = must(NumberSet::parse(experts)),
                                 .format = format,
                                 .output = newPath()};
        return must(build(request))->address;
    }

    static QStringList namesIn(const Checkpoint& model) {
        QStringList names;
        for (const Tensor& tensor : model.tensors)
            names << fromUtf8(tensor.name);
        return names;
    }

    /// Three tensors of type id 42, in upstream's blocks or in Prism's.
    static GgufBuilder withId42(std::string_view type, uint64_t rows = 64) {
        GgufBuilder model;
        for (const char* name : {"a.weight", "b.weight", "c.weight"})
            model.filled(name, {256, name[0] == 'c' ? 1 : rows}, type);
        return model;
    }

private slots:

    void init() { m_sandbox = std::make_unique<Sandbox>(); }

    void aHybridTakesTheDonorsScaleAndDropsTheBases_data() {
        QTest::addColumn<Floats>("ofBase");
        QTest::addColumn<Floats>("ofDonor");
        QTest::addColumn<QByteArray>("pattern");
        for (const char* pattern : {R"(\.weight$)", "ffn_up"}) {
            QTest::addRow("only the donor, %s", pattern) << Floats() << Floats{2} << QByteArray(pattern);
            QTest::addRow("only the base, %s", pattern) << Floats{3} << Floats() << QByteArray(pattern);
            QTest::addRow("both, in other shapes, %s", pattern) << Floats{3} << Floats{4, 5} << QByteArray(pattern);
        }
    }

    void aHybridTakesTheDonorsScaleAndDropsTheBases() {
        QFETCH(Floats, ofBase);
        QFETCH(Floats, ofDonor);
        QFETCH(QByteArray, pattern);
        const CheckpointPtr hybrid = must(splice(write(stack({1, 1}, ofBase)), write(stack({7, 8}, ofDonor)), pattern));
        QCOMPARE(valuesOf(*hybrid, weight), (Floats{7, 8}));
        QCOMPARE(namesIn(*hybrid).contains(scale) ? valuesOf(*hybrid, scale) : Floats(), ofDonor);
    }

    void aScaleIsNotTakenWithoutItsWeight() {
        TS_VERIFY_CODE(splice(write(stack({1}, {2})), write(stack({3}, {4})), "scale"), ErrorCode::Mismatch);
    }

    void aScaleFollowsItsWeightPastAnEarlierRule() {
        const auto model = [&](float value) { return write(stack({value}, {value}).filled("other", {1}, "F32")); };
        const CheckpointPtr hybrid = must(build(HybridRequest{
            .base = model(1), .takes = {{model(2), "scale|other"}, {model(3), "weight"}}, .output = newPath()}));
        QCOMPARE(valuesOf(*hybrid, scale), Floats{3});
    }

    void anAddedWeightBringsItsScale() {
        const HybridRequest request{.base = write(GgufBuilder().filled("other", {1}, "F32")),
                                    .takes = {{write(stack({1}, {2})), "weight"}},
                                    .addMissing = true,
                                    .output = newPath()};
        QCOMPARE(namesIn(*must(build(request))), QStringList({"other", weight, scale}));
    }

    void aSubsetBringsCompanions_data() {
        QTest::addColumn<QByteArray>("companion");
        for (const char* name : {"x.scale", "x.input_scale", "x.weight_scale", "x.weight_scale_inv", "x.weight.scale"})
            QTest::newRow(name) << QByteArray(name);
    }

    void aSubsetBringsCompanions() {
        QFETCH(QByteArray, companion);
        const QString source = write(
            GgufBuilder().filled("x.weight", {4}, "F32").filled("y.scale", {1}, "F32").filled(companion, {1}, "F32"));
        const CheckpointPtr subset =
            must(build(GetRequest{.source = source, .selection = {.names = {"x.weight"}}, .output = newPath()}));
        QCOMPARE(namesIn(*subset), QStringList({"x.weight", companion}));
    }

    void aSliceCutsItsScale() {
        const QString outer = slice(write(stack({0, 1, 2, 3}, {10, 11, 12, 13})), "1-3");
        QCOMPARE(valuesOf(*must(Sandbox::open(outer)), scale), (Floats{11, 12, 13}));
        QCOMPARE(valuesOf(*must(Sandbox::open(slice(outer, "3"))), scale), Floats{13});
    }

    void eachExpertKeepsItsScaleInAHybrid_data() {
        QTest::addColumn<Floats>("ofBase");
        QTest::addColumn<Floats>("ofDonor");
        QTest::addColumn<Floats>("expected");
        QTest::newRow("one for each") << Floats{2, 3, 4, 5} << Floats{6, 7, 8, 9} << Floats{2, 7, 4, 9};
        QTest::newRow("one for all") << Floats{2} << Floats{6} << Floats{2, 6, 2, 6};
        QTest::newRow("only the base") << Floats{2, 3, 4, 5} << Floats() << Floats{2, 1, 4, 1};
        QTest::newRow("only the donor") << Floats() << Floats{6, 7, 8, 9} << Floats{1, 7, 1, 9};
    }

    void eachExpertKeepsItsScaleInAHybrid() {
        QFETCH(Floats, ofBase);
        QFETCH(Floats, ofDonor);
        QFETCH(Floats, expected);
        const QString donor = slice(write(stack({20, 21, 22, 23}, ofDonor)), "1,3");
        const CheckpointPtr hybrid = must(splice(write(stack({10, 11, 12, 13}, ofBase)), donor));
        QCOMPARE(valuesOf(*hybrid, weight), (Floats{10, 21, 12, 23}));
        QCOMPARE(valuesOf(*hybrid, scale), expected);
    }

    void aSliceOfTheFirstReleaseHasItsScaleWhole() {
        GgufBuilder old = stack({22, 23}, {6, 7, 8, 9});
        old.key(QByteArray("tensorscope.experts.") + weight, ValueType::Array,
                old.array(ValueType::UInt32, {old.number(uint32_t(2)), old.number(uint32_t(3))}));
        const CheckpointPtr hybrid = must(splice(write(stack({10, 11, 12, 13}, {2, 3, 4, 5})), write(old)));
        QCOMPARE(valuesOf(*hybrid, scale), (Floats{2, 3, 8, 9}));
    }

    void aSubsetThatLostItsScaleIsNoDonor() {
        const GgufBuilder bare = GgufBuilder().filled("x.weight", {64, 2}, "NVFP4");
        const QString base = write(GgufBuilder(bare).filled("x.scale", {1}, "F32"));
        TS_VERIFY_CODE(splice(base, write(GgufBuilder(bare).text("tensorscope.kind", "subset"))), ErrorCode::Mismatch);
    }

    void aSubsetOfAnUnscaledWeightIsADonor() {
        const GgufBuilder bare = GgufBuilder().filled("x.weight", {64, 2}, "NVFP4");
        const QString subset = must(build(GetRequest{.source = write(bare), .output = newPath()}))->address;
        const CheckpointPtr hybrid = must(splice(write(GgufBuilder(bare).filled("x.scale", {1}, "F32")), subset));
        QCOMPARE(namesIn(*hybrid), QStringList("x.weight"));
    }

    void aSliceBringsOnlyItsOwnBiases() {
        const char* bias = "blk.0.ffn_up_exps.bias";
        const auto model = [&](const Floats& values) {
            return write(stack(values).tensor(bias, {1, values.size()}, 0, GgufBuilder().floats(values)));
        };
        const GetRequest one{.source = model({5, 6, 7, 8}), .experts = NumberSet::of({1}), .output = newPath()};
        const CheckpointPtr hybrid = must(splice(model({1, 2, 3, 4}), must(build(one))->address, "_exps"));
        QCOMPARE(valuesOf(*hybrid, bias), (Floats{1, 6, 3, 4}));
    }

    void eachOfSeveralSlicesSuppliesItsExperts() {
        const HybridRequest request{.base = write(stack({0, 1, 2, 3}, {2})),
                                    .takes = {{slice(write(stack({10, 11, 12, 13}, {3})), "1"), "weight"},
                                              {slice(write(stack({20, 21, 22, 23}, {4})), "1,3"), "weight"}},
                                    .output = newPath()};
        const CheckpointPtr hybrid = must(build(request));
        QCOMPARE(valuesOf(*hybrid, weight), (Floats{0, 11, 2, 23}));
        QCOMPARE(valuesOf(*hybrid, scale), (Floats{2, 3, 2, 4}));
    }

    void aSliceIsNotAddedToAWholeModel() {
        const HybridRequest request{.base = write(GgufBuilder().filled("blk.0.ffn_down_exps.weight", {1, 1, 4}, "F32")),
                                    .takes = {{slice(write(stack({1, 2, 3, 4})), "1,3"), "up_exps"}},
                                    .addMissing = true,
                                    .output = newPath()};
        TS_VERIFY_CODE(build(request), ErrorCode::Mismatch);
    }

    void anEditLeavesNoRecordThatDoesNotFit() {
        const std::string key = std::string(expertsKeyPrefix) + weight;
        const QString source = slice(write(stack({1, 2, 3, 4})), "1,3");
        TS_VERIFY_CODE(build(EditRequest{source, {{key, "[1]"}}, newPath()}), ErrorCode::Damaged);
        const QString damaged = write(stack({1, 2}).text(QByteArray::fromStdString(key), "[5]"));
        TS_VERIFY_OK(build(EditRequest{damaged, {{key, std::nullopt}}, newPath()}));
    }

    void otherExpertsNeverStandInForASlices_data() {
        QTest::addColumn<bool>("isDonorASlice");
        QTest::newRow("a slice of others") << true;
        QTest::newRow("a whole model of as many") << false;
    }

    void otherExpertsNeverStandInForASlices() {
        QFETCH(bool, isDonorASlice);
        const QString whole = write(stack({0, 1, 2, 3}));
        const QString donor = isDonorASlice ? slice(whole, "0-1") : write(stack({0, 1}));
        TS_VERIFY_CODE(splice(slice(whole, "2-3"), donor), ErrorCode::Mismatch);
    }

    void aSliceStaysASliceInAHybrid() {
        const CheckpointPtr hybrid =
            must(splice(slice(write(stack({0, 1, 2, 3})), "0-1"), slice(write(stack({4, 5, 6, 7})), "0-1")));
        QCOMPARE(must(ExpertRecords(*hybrid).of(hybrid->tensors.front())).recorded(), (std::vector<uint64_t>{0, 1}));
    }

    void aSliceInSafetensorsKnowsItsExperts() {
        const QString donor = slice(write(stack({4, 5, 6, 7})), "2", OutputFormat::Safetensors);
        QCOMPARE(valuesOf(*must(splice(write(stack({0, 1, 2, 3})), donor)), weight), (Floats{0, 1, 6, 3}));
    }

    void checksAndStatisticsNameASlicesExperts() {
        const QString high = slice(write(stack({1, 2, 3, NAN})), "2-3");
        const Json problems = Sandbox::run({"check", high, "--values", "--json"}).json()["problems"];
        QCOMPARE(problems.items().at(0)["expert"].toUnsigned(), 3U);
        const Json experts = Sandbox::run({"stats", high, "--experts", "2", "--json"}).json().items().at(0)["experts"];
        QCOMPARE(experts.items().size(), 1U);
        QCOMPARE(experts.items().at(0)["expert"].toUnsigned(), 2U);
        QCOMPARE(experts.items().at(0)["mean"].toDouble(), 3.0);
    }

    void slicesOfDifferentExpertsAreNotCompared() {
        const QString whole = write(stack({1, 2, 3, 4}));
        Job job;
        const auto results = must(compareValues(*must(Sandbox::open(slice(whole, "0-1"))),
                                                *must(Sandbox::open(slice(whole, "2-3"))), {{0, 0}}, {}, job));
        QVERIFY(results.front().failure);
        QCOMPARE(results.front().failure->code, ErrorCode::Mismatch);
    }

    void aRecordThatDoesNotFitIsAnError() {
        GgufBuilder model = stack({1, 2});
        model.key(QByteArray("tensorscope.experts.") + weight, ValueType::Array,
                  model.array(ValueType::UInt32, {model.number(uint32_t(5)), model.number(uint32_t(5))}));
        QCOMPARE(worstOf(structuralProblems(*modelOf(model.build()))), Severity::Error);
    }

    void twoMeaningsOfAnIdShareNoModel_data() {
        QTest::addColumn<int>("splitBytes");
        QTest::newRow("one file") << 0;
        QTest::newRow("a shard for each tensor") << 1;
    }

    void twoMeaningsOfAnIdShareNoModel() {
        QFETCH(int, splitBytes);
        TS_VERIFY_CODE(build(HybridRequest{.base = write(withId42("Q2_0")),
                                           .takes = {{write(withId42("Q2_0_G128")), "^a"}},
                                           .splitBytes = uint64_t(splitBytes),
                                           .output = newPath()}),
                       ErrorCode::Mismatch);
    }

    void oneMeaningMayReplaceTheOtherThroughout() {
        const CheckpointPtr hybrid = must(splice(write(withId42("Q2_0")), write(withId42("Q2_0_G128"))));
        QCOMPARE(hybrid->tensors.front().typeLabel(), QString("Q2_0_G128"));
    }

    void aTensorThatWouldBeReadAsAnotherTypeIsRefused() {
        const GetRequest smallOne{
            .source = write(withId42("Q2_0_G128")), .selection = {.names = {"c.weight"}}, .output = newPath()};
        TS_VERIFY_CODE(build(smallOne), ErrorCode::Mismatch);
    }

    void anUnknownIdOfTwoSizesSharesNoModel() {
        const auto model = [&](qsizetype bytes) {
            return write(GgufBuilder()
                             .tensor("a.weight", {256}, 900, QByteArray(bytes, 1))
                             .tensor("b.weight", {256}, 900, QByteArray(bytes, 1)));
        };
        TS_VERIFY_CODE(splice(model(64), model(128), "^a"), ErrorCode::Mismatch);
        TS_VERIFY_OK(splice(model(64), model(64), "^a"));
    }

    void anUnknownIdMayDifferInAnotherTensor() {
        const QString base =
            write(GgufBuilder().tensor("a.weight", {256}, 900, QByteArray(64, 1)).filled("c.weight", {256}, "F32"));
        const QString donor = write(GgufBuilder().tensor("c.weight", {256}, 900, QByteArray(128, 1)));
        TS_VERIFY_CODE(splice(base, donor, "^c"), ErrorCode::Mismatch);
    }

    void anOlderHybridsFileTypeIsNotBelieved() {
        const QString base = write(smallMoe("IQ2_XS").u32("general.file_type", 1).text("tensorscope.kind", "hybrid"));
        const CheckpointPtr merged = must(build(HybridRequest{.base = base, .output = newPath()}));
        QCOMPARE(findUnsigned(merged->metadata, fileTypeKey), 20U);
    }

    void theFileTypeIsTrueOfAHybrid_data() {
        QTest::addColumn<QByteArray>("donorType");
        QTest::addColumn<int>("donorFileType");
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<int>("expected");
        QTest::newRow("most weights become IQ2_XS") << QByteArray("IQ2_XS") << 20 << QByteArray("_exps") << 20;
        QTest::newRow("most weights stay F16") << QByteArray("IQ2_XS") << 20 << QByteArray("0.ffn_up_exps") << 1;
        QTest::newRow("the donor's preset of that type") << QByteArray("Q4_K") << 14 << QByteArray("_exps") << 14;
        QTest::newRow("a fork's type") << QByteArray("IQ4_K") << 140 << QByteArray("_exps") << 140;
        QTest::newRow("a type without a preset") << QByteArray("I8") << 999 << QByteArray("[01].ffn|up_exps") << -1;
    }

    void theFileTypeIsTrueOfAHybrid() {
        QFETCH(QByteArray, donorType);
        QFETCH(int, donorFileType);
        QFETCH(QByteArray, pattern);
        QFETCH(int, expected);
        const QString base = write(smallMoe("F16").u32("general.file_type", 1));
        const QString donor = write(smallMoe(viewOf(donorType)).u32("general.file_type", donorFileType));
        const std::optional<uint64_t> stated = findUnsigned(must(splice(base, donor, pattern))->metadata, fileTypeKey);
        QCOMPARE(stated ? int(*stated) : -1, expected);
    }

    void mergingKeepsThePublishersFileType() {
        const QString base = write(smallMoe("IQ3_XXS").u32("general.file_type", 10));
        const CheckpointPtr merged = must(build(HybridRequest{.base = base, .output = newPath()}));
        QCOMPARE(findUnsigned(merged->metadata, fileTypeKey), 10U);
    }

    void anExportNeverRounds_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("numpyType");
        QTest::addColumn<bool>("isBigEndian");
        QTest::newRow("I32") << QByteArray("I32") << QByteArray("<i4") << false;
        QTest::newRow("I64") << QByteArray("I64") << QByteArray("<i8") << false;
        QTest::newRow("F64") << QByteArray("F64") << QByteArray("<f8") << false;
        QTest::newRow("I32, big-endian") << QByteArray("I32") << QByteArray("<i4") << true;
    }

    void anExportNeverRounds() {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, numpyType);
        QFETCH(bool, isBigEndian);
        const TensorType& stored = *typeNamed(viewOf(type));
        const QByteArray little = QByteArray("\x79\x56\x34\x12\x11\x11\x11\x11").left(stored.blockBytes);
        QByteArray inFile = little;
        if (isBigEndian)
            std::reverse(inFile.begin(), inFile.end());
        const QString source = write(GgufBuilder(3, isBigEndian).tensor("q", {1}, stored.id, inFile));

        const CheckpointPtr exported =
            must(build(GetRequest{.source = source, .format = OutputFormat::Safetensors, .output = newPath()}));
        QCOMPARE(exported->tensors.front().type, &stored);
        QCOMPARE(storedBytesOf(*exported, "q"), little);
        QCOMPARE(Sandbox::run({"get", source, "--all", "--format", "npy", "-o", m_sandbox->path("npy")}).status, 0);
        QVERIFY(m_sandbox->read("npy/q.npy").contains("'descr': '" + numpyType + "'"));
        QVERIFY(m_sandbox->read("npy/q.npy").endsWith('\n' + little));
    }
};

TS_SUITE("meaning", MeaningTest);

#include "meaning_test.moc"
