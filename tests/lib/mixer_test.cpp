#include "support/publisher.h"

#include <tensorscope/planning/mixing/machine_mix.h>
#include <tensorscope/planning/mixing/mix_tables.h>
#include <tensorscope/planning/mixing/sensitivity.h>

using namespace tensorscope;
using namespace tensorscope::test;

class MixerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LoopbackHub> m_hub;
    std::unique_ptr<Sandbox> m_sandbox;

    static MixSources open(const MixInputs& inputs) {
        Job job;
        return must(openMixSources(Storage(Sandbox::environment()), inputs, job));
    }

    static Result<MixSample> sample(const MixSources& sources, std::optional<uint64_t> bytes = {}) {
        Job job;
        return must(MixSampler::of(sources, bytes)).take(Storage(Sandbox::environment()).cache(), job);
    }

    static Mixer sampledMixer(const MixInputs& inputs) {
        const MixSources sources = open(inputs);
        return must(Mixer::of(sources, must(sample(sources))));
    }

    static double bitsOf(const Mixer& mixer, double bitsPerWeight, std::string_view name) {
        const Mix mix = must(mixer.choose(mixer.fileBytesAt(bitsPerWeight)));
        return mix.assignment.choiceOf(*TensorLookup(*mixer.base()).find(name)).type->bitsPerWeight();
    }

private slots:

    void init() {
        m_hub = std::make_unique<LoopbackHub>();
        m_sandbox = std::make_unique<Sandbox>(m_hub->url());
    }

    void aMixBeatsTheFileOfItsSize() {
        const QString loud = m_sandbox->write("loud.dat", Publisher().imatrix("blk.3.ffn_up.weight").old());
        const Mixer mixer = sampledMixer({.addresses = {Publisher().publish(*m_sandbox)}, .imatrix = loud});
        const Mixer::Published& middle = mixer.published()[1];
        QCOMPARE(middle.label, "Q5_0");
        const Mix mix = must(mixer.choose(middle.point.fileBytes));
        QVERIFY(mix.point.fileBytes <= middle.point.fileBytes);
        QVERIFY(mix.point.harm < middle.point.harm);
        TS_VERIFY_CONTAINS(describeGain(mixer, mix.point), "for Q5_0");
        TS_VERIFY_FAILS(mixer.choose(mixer.leastFileBytes() - 1), "The smallest takes");
        TS_VERIFY_FAILS(mixer.choose(mixer.published().front().point.fileBytes), "Q4_0 is within that size");
    }

    void theSampleFindsWhatRolesCannot() {
        const QByteArray name = "blk.3.attn_q.weight";
        const MixSources sources = open({.addresses = {Publisher{.spiky = name}.publish(*m_sandbox)}});
        QCOMPARE(bitsOf(must(Mixer::of(sources)), 5, name.toStdString()), 4.5);
        QVERIFY(bitsOf(must(Mixer::of(sources, must(sample(sources)))), 5, name.toStdString()) > 4.5);
    }

    void theImatrixWeightsTheSample() {
        const QString folder = Publisher().publish(*m_sandbox);
        QCOMPARE(bitsOf(sampledMixer({.addresses = {folder}}), 5, "blk.3.attn_q.weight"), 4.5);
        const QString loud = m_sandbox->write("loud.dat", Publisher().imatrix("blk.3.attn_q.weight").old());
        QVERIFY(bitsOf(sampledMixer({.addresses = {folder}, .imatrix = loud}), 5, "blk.3.attn_q.weight") >= 8.5);
    }

    void aQuantizationBringsItsRepositorysImatrix() {
        Publisher().publish(*m_hub);
        QVERIFY(open({.addresses = {"owner/repo:Q4_0", "owner/repo:Q8_0"}}).imatrix);
    }

    void aTiedEmbeddingCountsAsTheHead() {
        GgufBuilder file;
        file.filled("token_embd.weight", {32, 4}, "Q8_0").filled("blk.0.attn_q.weight", {32, 4}, "Q8_0");
        const double tied = sensitivitiesOf(*modelOf(file.build())).front();
        const double untied = sensitivitiesOf(*modelOf(file.filled("output.weight", {32, 4}, "Q8_0").build())).front();
        QVERIFY(tied > 10 * untied);
    }

    void otherModelsAreLeftOutWithTheReason() {
        const QString folder = Publisher().publish(*m_sandbox);
        m_sandbox->write("repo/a-wider-Q4_0.gguf", Publisher{.rows = 32}.model("Q4_0").build());
        m_sandbox->write("repo/a-tuned-Q8_0.gguf", Publisher{.seed = 2}.model("Q8_0").build());
        m_sandbox->write("repo/a-broken-Q2_K.gguf", "GGUF");
        const Mixer mixer = sampledMixer({.addresses = {folder}});
        const QStringList notes = mixer.notes();
        TS_VERIFY_CONTAINS(notes.join('\n'), "a-wider-Q4_0.gguf is left out. It is another model: the shape");
        TS_VERIFY_CONTAINS(notes.join('\n'), "a-tuned-Q8_0.gguf is left out. It is another model: its sampled values");
        TS_VERIFY_CONTAINS(notes.join('\n'), "a-broken-Q2_K.gguf is left out.");
        QCOMPARE(mixer.published().size(), 4U);
        const CheckpointPtr tuned = must(Sandbox::open(m_sandbox->path("repo/a-tuned-Q8_0.gguf")));
        TS_VERIFY_FAILS(mixer.withPins({{{tuned, "attn_q"}}}), "It is another model");
    }

    void theModelNamedFirstIsTheOneToMix() {
        const QString folder = Publisher().publish(*m_sandbox);
        const QString tuned = m_sandbox->write("tuned.gguf", Publisher{.seed = 2}.model("Q8_0").build());
        QCOMPARE(sampledMixer({.addresses = {folder, tuned}}).leftOut().size(), 1U);
        QCOMPARE(sampledMixer({.addresses = {tuned, folder}}).leftOut().size(), 4U);
    }

    void theTensorsAreThoseThatMostFilesList() {
        const QString folder = Publisher().publish(*m_sandbox);
        const QString tied = m_sandbox->write("repo/a-Q4_0.gguf", Publisher{.isTied = true}.model("Q4_0").build());
        const Mixer usual = must(Mixer::of(open({.addresses = {folder}})));
        QVERIFY(TensorLookup(*usual.base()).find("output.weight"));
        TS_VERIFY_CONTAINS(usual.notes().join('\n'), "cannot come from a-Q4_0, where they are missing: output.weight");

        const Mixer chosen = must(Mixer::of(open({.addresses = {tied, folder}})));
        TS_VERIFY_CONTAINS(chosen.notes().join('\n'), "The mix has the tensors of a-Q4_0, so it lacks");
    }

    void anotherNameIsPointedOutButNotAnotherSpelling() {
        const QString folder = Publisher().publish(*m_sandbox);
        m_sandbox->write("repo/n-Q4_0.gguf", Publisher{.name = "s-mall"}.model("Q4_0").build());
        QCOMPARE(must(Mixer::of(open({.addresses = {folder}}))).notes(), QStringList());
        m_sandbox->write("repo/o-Q4_0.gguf", Publisher{.name = "Small Chat"}.model("Q4_0").build());
        TS_VERIFY_CONTAINS(must(Mixer::of(open({.addresses = {folder}}))).notes().join('\n'),
                           "named \"Small Chat\" in o-Q4_0");
    }

    void aDamagedTensorIsNeverChosen() {
        const QString folder = Publisher().publish(*m_sandbox);
        m_sandbox->write("repo/m-Q4_0.gguf", Publisher{.wiped = "blk.2.attn_k.weight"}.model("Q4_0").build());
        const Mixer mixer = sampledMixer({.addresses = {folder}});
        TS_VERIFY_CONTAINS(mixer.notes().join('\n'),
                           "next to damage: blk.2.attn_q.weight, blk.2.attn_k.weight, blk.2.attn_v.weight.");
        QVERIFY(bitsOf(mixer, 4.7, "blk.2.attn_k.weight") > 4.5);
    }

    void aFileThatEndsInZerosSuppliesNoneOfThemAndNoNorm() {
        Publisher().publish(*m_hub);
        QByteArray unfinished = Publisher().model("Q4_0").build();
        std::fill(unfinished.end() - unfinished.size() / 5, unfinished.end(), 0);
        const QString own = m_sandbox->write("mine.gguf", unfinished);
        const Mixer mixer = sampledMixer({.addresses = {own, "owner/repo"}});
        const Mix mix = must(mixer.choose(mixer.leastFileBytes()));
        const CheckpointPtr sound = modelOf(Publisher().model("Q4_0").build());
        for (TensorIndex i = 0; i < sound->tensors.size(); ++i) {
            const std::string& name = sound->tensors[i].name;
            const Checkpoint& supplier = *mix.assignment.source(*mix.assignment.choiceOf(i).source);
            QVERIFY2(storedBytesOf(supplier, name) == storedBytesOf(*sound, name), name.c_str());
        }
    }

    void aTruncatedFileIsNamedAndIsNoPublishedPoint() {
        const QString folder = Publisher().publish(*m_sandbox);
        const QString cut = m_sandbox->write("repo/m-Q4_0.gguf", Publisher().model("Q4_0").build().chopped(100));
        for (const QStringList& addresses : {QStringList{folder}, QStringList{cut, folder}}) {
            const Mixer mixer = must(Mixer::of(open({.addresses = addresses})));
            TS_VERIFY_CONTAINS(mixer.notes().join('\n'), "next to damage: output.weight");
            QCOMPARE(mixer.published().size(), 3U);
        }
    }

    void onlyTypesThatTheRuntimeLoadsAreUsed() {
        const QString folder = Publisher().publish(*m_sandbox);
        m_sandbox->write("repo/m-Q6_0.gguf", Publisher().model("Q6_0").build());
        const Mixer mainline = must(Mixer::of(open({.addresses = {folder}})));
        TS_VERIFY_CONTAINS(mainline.notes().join('\n'), "llama.cpp cannot load them: Q6_0");
        const auto usesFork = [](const Mixer& mixer) {
            const CheckpointPtr result = must(mixer.choose(mixer.fileBytesAt(6.5))).assignment.preview();
            return std::ranges::count(result->tensors, typeNamed("Q6_0"), &Tensor::type) > 0;
        };
        QVERIFY(!usesFork(mainline));
        QVERIFY(usesFork(must(Mixer::of(open({.addresses = {folder}, .runtime = Dialect::Ik})))));
    }

    void pinsHoldAndTheRestMakesRoom() {
        const Mixer free = sampledMixer({.addresses = {Publisher().publish(*m_sandbox)}});
        const CheckpointPtr donor = must(Sandbox::open(m_sandbox->path("repo/m-F16.gguf")));
        const Mixer pinned = must(free.withPins({{{donor, R"(blk\.0\.attn_q)"}}}));
        QCOMPARE(bitsOf(pinned, 5, "blk.0.attn_q.weight"), 16.0);
        QVERIFY(must(pinned.choose(free.fileBytesAt(5))).point.fileBytes <= free.fileBytesAt(5));
        TS_VERIFY_FAILS(free.withPins({{{donor, "nothing"}}}), "matches no tensor");
    }

    void aCompanionFollowsItsWeightAndIsPaidFor() {
        GgufBuilder plain;
        plain.filled("blk.0.ffn_up.weight", {64, 64}, "Q8_0");
        GgufBuilder scaled;
        scaled.filled("blk.0.ffn_up.weight", {64, 64}, "NVFP4").filled("blk.0.ffn_up.scale", {1}, "F32");
        const Mixer mixer = must(Mixer::of(open(
            {.addresses = {m_sandbox->write("a.gguf", plain.build()), m_sandbox->write("b.gguf", scaled.build())}})));
        QCOMPARE(must(mixer.choose(mixer.leastFileBytes())).assignment.preview()->tensors.size(), 2U);
        QCOMPARE(must(mixer.choose(gibibyte)).assignment.preview()->tensors.size(), 1U);
    }

    void whatIsOnThisDiskIsNotDownloaded() {
        Publisher().publish(*m_hub);
        const QString own = m_sandbox->write("mine.gguf", Publisher().model("Q4_0").build());
        const Mixer mixer = must(Mixer::of(open({.addresses = {"owner/repo", own}})));
        QCOMPARE(must(mixer.choose(mixer.leastFileBytes())).assignment.cost().downloadBytes, 0U);
    }

    void theSampleCostsWhatItSaysAndOnlyOnce() {
        Publisher{.rows = 4096}.publish(*m_hub);
        const MixSources sources = open({.addresses = {"owner/repo"}});
        const SampleCost cost = must(MixSampler::of(sources, 300'000)).cost();
        QVERIFY(cost.downloadBytes > 200'000 && cost.downloadBytes <= 300'000);
        m_hub->takeCounts();
        QCOMPARE(must(sample(sources, 300'000)).readBytes, cost.downloadBytes);
        QVERIFY(uint64_t(m_hub->takeCounts().bytes) <= cost.downloadBytes);

        const MixSample again = must(sample(sources, 300'000));
        QCOMPARE(again.readBytes, 0U);
        QCOMPARE(m_hub->takeCounts().fileReplies, 0);
        QCOMPARE(again.tensors.at("blk.0.attn_q.weight").errors.size(), 3U);
    }

    void oneSampleServesWhicheverFileComesFirst() {
        const QString folder = Publisher{.spiky = "blk.3.attn_q.weight"}.publish(*m_sandbox);
        QVERIFY(must(sample(open({.addresses = {folder}}))).readBytes > 0);
        const MixSources reordered = open({.addresses = {folder + "/m-Q5_0.gguf", folder}});
        const MixSample again = must(sample(reordered));
        QCOMPARE(again.readBytes, 0U);
        QVERIFY(bitsOf(must(Mixer::of(reordered, again)), 5, "blk.3.attn_q.weight") > 4.5);
    }

    void aBrokenOffSampleGoesOnWhereItWas() {
        const Publisher publisher{.rows = 4096};
        publisher.publish(*m_hub);
        const MixSources sources = open({.addresses = {"owner/repo"}});
        int replies = 0;
        m_hub->setTamper([&replies](LoopbackHub::Reply& reply) {
            if (++replies > 200)
                reply.becomeRefusal(404);
        });
        QVERIFY(!sample(sources, 300'000));
        m_hub->setTamper({});
        const MixSample rest = must(sample(sources, 300'000));
        QCOMPARE(rest.tensors.size(), 38U);
        QVERIFY(rest.readBytes < must(MixSampler::of(sources, 300'000)).cost().bytes);
    }

    void aChangedFileIsSampledAgain() {
        const QString folder = Publisher().publish(*m_sandbox);
        QVERIFY(must(sample(open({.addresses = {folder}}))).strangers.isEmpty());
        m_sandbox->write("repo/m-Q5_0.gguf", Publisher{.seed = 2}.model("Q5_0").text("general.author", "x").build());
        QCOMPARE(must(sample(open({.addresses = {folder}}))).strangers.size(), 1);
    }

    void aMachineGetsTheLargestMixThatFits() {
        const Mixer mixer = must(Mixer::of(open({.addresses = {Publisher().publish(*m_sandbox)}})));
        Machine machine{.ram = gibibyte, .margin = 0};
        const MachineMix roomy = must(mixFor(mixer, machine, Verdict::WithRam));
        QCOMPARE(roomy.mix.point.fileBytes, mixer.curve().back().fileBytes);

        machine.ram = roomy.fit.pools.back().needed() - 500'000;
        const MachineMix tight = must(mixFor(mixer, machine, Verdict::WithRam));
        QVERIFY(tight.fit.fits());
        QVERIFY(machine.ram - tight.fit.pools.back().needed() < 20'000);
        TS_VERIFY_FAILS(mixFor(mixer, machine, Verdict::OnGpu), "does not fit on the GPU alone");
        machine.ram = 1000;
        TS_VERIFY_FAILS(mixFor(mixer, machine, Verdict::WithRam), "is too large");
    }

    void theSuggestedNameDropsTheBasesLabel() {
        QCOMPARE(mixFileName("Model-7B-Q4_K_M", 4.251), "Model-7B-mix-4.25bpw.gguf");
        QCOMPARE(mixFileName("model", 3), "model-mix-3.00bpw.gguf");
    }
};

TS_SUITE("mixer", MixerTest);
#include "mixer_test.moc"
