#include "support/sandbox.h"

#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/planning.h>

using namespace tensorscope;
using namespace tensorscope::test;

class HybridTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_base;
    QString m_donor;

    QString output() const { return m_sandbox->path("out/h.gguf"); }

    static Result<CheckpointPtr> build(const Request& request) {
        Job job;
        return runRequest(Storage(Sandbox::environment()), request, {.existing = Existing::Replace}, job)
            .and_then([](const QStringList& files) { return Sandbox::open(files.front()); });
    }

    static QByteArray bytesIn(const QString& path, std::string_view name) {
        return storedBytesOf(*must(Sandbox::open(path)), name);
    }

private slots:

    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_base = m_sandbox->write("private/base.gguf", smallMoe("Q8_0").build());
        m_donor =
            m_sandbox->write("private/donor.gguf", smallMoe("IQ2_XS", 1).filled("extra_exps", {4}, "F32").build());
    }

    void firstTakeWinsWholeAndSplit() {
        for (const uint64_t splitBytes : {0, 12'000}) {
            const CheckpointPtr hybrid = must(build(
                HybridRequest{m_base, {{m_base, R"(blk\.1\.)"}, {m_donor, "_exps"}}, false, splitBytes, output()}));
            QCOMPARE(problemsOf(hybrid->problems), QString());
            QCOMPARE(hybrid->tensors.size(), 14U);
            QCOMPARE(hybrid->shardCount > 3, splitBytes > 0);
            for (const Shard& shard : hybrid->shards)
                QVERIFY(splitBytes == 0 || shard.source->size() <= splitBytes);
            for (const Tensor& tensor : hybrid->tensors) {
                const bool isTaken = tensor.expertCount() > 0 && !tensor.name.starts_with("blk.1.");
                QCOMPARE(storedBytesOf(*hybrid, tensor.name), bytesIn(isTaken ? m_donor : m_base, tensor.name));
            }
            QCOMPARE(findValue(hybrid->metadata, "tensorscope.sources")->preview(),
                     QString(R"(["base.gguf", "donor.gguf"])"));
        }
        QVERIFY(!m_sandbox->read("out/h.gguf").contains("private"));
        const CheckpointPtr merged =
            must(build(HybridRequest{.base = m_sandbox->path("out/" + m_sandbox->list("out").front()),
                                     .output = m_sandbox->path("merged.gguf")}));
        QVERIFY(!findValue(merged->metadata, "split.count"));
    }

    void refusalsNameTheTensor() {
        const auto take = [&](const GgufBuilder& donor, const char* pattern) {
            return build(
                HybridRequest{m_base, {{m_sandbox->write("d.gguf", donor.build()), pattern}}, false, 0, output()});
        };
        TS_VERIFY_FAILS(take(smallMoe("Q4_K", 0, 3, 16), "up_exps"), "shape of blk.0.ffn_up_exps.weight");
        TS_VERIFY_FAILS(take(smallMoe("Q4_K", 0, 2), "up_exps"), "lacks blk.2.ffn_up_exps.weight");
        TS_VERIFY_FAILS(take(smallMoe("Q4_K").text("general.architecture", "other"), "^output"),
                        "architecture is other but the base's is llama, so it cannot supply output.weight");
        TS_VERIFY_FAILS(take(smallMoe("Q4_K"), "nothing"), "matches no tensor");
        QCOMPARE(m_sandbox->list("out"), QStringList());
        QCOMPARE(must(build(HybridRequest{m_base, {{m_donor, "extra"}}, true, 0, output()}))->tensors.back().name,
                 "extra_exps");
    }

    void aSliceReplacesOnlyItsExperts() {
        const auto slice = [&](const QString& from, const char* experts, const char* name) {
            return must(build(GetRequest{.source = from,
                                         .selection = {.patterns = {"_exps.w"}},
                                         .experts = must(NumberSet::parse(experts)),
                                         .output = m_sandbox->path(name)}))
                ->address;
        };
        const QString other = m_sandbox->write("other.gguf", smallMoe("Q8_0", 2).build());
        // A slice of a slice still counts experts as the whole model does.
        const CheckpointPtr hybrid = must(build(HybridRequest{
            m_base, {{slice(slice(other, "1-3", "a.gguf"), "2", "b.gguf"), "_exps"}}, false, 0, output()}));
        const char* name = "blk.1.ffn_up_exps.weight";
        const qsizetype expert = 8 * 272;
        QCOMPARE(storedBytesOf(*hybrid, name),
                 bytesIn(m_base, name).replace(2 * expert, expert, bytesIn(other, name).mid(2 * expert, expert)));
        TS_VERIFY_FAILS(build(HybridRequest{m_base, {{slice(m_donor, "0", "c.gguf"), "_exps"}}, false, 0, output()}),
                        "only their own type");
    }

    void editsKeepTypesAndWeights() {
        const CheckpointPtr edited = must(build(EditRequest{m_base,
                                                            {{"llama.block_count", "7"},
                                                             {"general.name", std::nullopt},
                                                             {"new:f32[]", "[0.5]"},
                                                             {"general.alignment", "128"}},
                                                            output()}));
        QCOMPARE(findValue(edited->metadata, "llama.block_count")->typeLabel(), QString("u32"));
        QCOMPARE(findValue(edited->metadata, "new")->preview(), QString("[0.5]"));
        QVERIFY(!findValue(edited->metadata, "general.name"));
        QCOMPARE(problemsOf(edited->problems), QString());
        for (const Tensor& tensor : edited->tensors)
            QCOMPARE(storedBytesOf(*edited, tensor.name), bytesIn(m_base, tensor.name));
        TS_VERIFY_FAILS(build(EditRequest{m_base, {{"llama.block_count", "-1"}}, output()}), "not a value of type u32");
    }

    void editRewritesOnlyTheFirstShard() {
        const CheckpointPtr split =
            must(build(HybridRequest{.base = m_base, .splitBytes = 30'000, .output = output()}));
        const QString first = split->origin().fileName;
        must(build(EditRequest{
            split->shards.back().address, {{"general.name", "Renamed"}}, m_sandbox->path("edited/" + first)}));
        QCOMPARE(m_sandbox->list("edited"), QStringList(first));
        const CheckpointPtr swapped =
            must(Sandbox::open(m_sandbox->write("out/" + first, m_sandbox->read("edited/" + first))));
        QCOMPARE(swapped->name() + problemsOf(swapped->problems), QString("Renamed"));
    }

    void otherFormatsExportToGguf() {
        const QString pack = m_sandbox->write("m.tpack", smallPack());
        const char* name = "blocks.0.attn.q.weight";
        const CheckpointPtr decoded = must(build(GetRequest{.source = pack, .output = output()}));
        QCOMPARE(decoded->tensors.front().typeLabel(), QString("F32"));
        QCOMPARE(valuesOf(*decoded, name), valuesOf(*modelOf(smallPack()), name));
        const CheckpointPtr kept = must(build(GetRequest{.source = pack, .keepTrits = true, .output = output()}));
        QCOMPARE(storedBytesOf(*kept, name).toHex(), QByteArray("ff0001ff0001ff0001ff00"));
        QCOMPARE(valuesOf(*kept, "blocks.0.attn.q.weight.scale"), std::vector<float>{0.5});
        QCOMPARE(valuesOf(*must(build(
                              GetRequest{.source = m_base, .format = OutputFormat::Safetensors, .output = output()})),
                          "output.weight"),
                 valuesOf(*must(Sandbox::open(m_base)), "output.weight"));
        const QString complex = m_sandbox->write(
            "c.safetensors",
            safetensorsFile(R"({"rope":{"dtype":"C64","shape":[1],"data_offsets":[0,8]}})", "12345678"));
        TS_VERIFY_FAILS(build(GetRequest{.source = complex, .output = output()}), "cannot hold rope");
    }

    // These texts are what version 1 wrote. They have to open in every later release.
    void storedPlansAndSettingsOfVersion1Open() {
        const auto command = [](const char* fields) {
            const Request request = must(
                Json::parse(
                    std::string(R"({"format": "tensorscope-plan", "version": 1, "source": "o/r", "output": "/o", )") +
                    fields)
                    .and_then(decodeRequest));
            return commandOf(must(Json::parse(encodeRequest(request)).and_then(decodeRequest)))
                .remove("tensorscope-cli ");
        };
        QCOMPARE(
            command(
                R"("kind": "splice", "takes": [{"source": "d", "match": "a|b"}], "add_missing": true, "split_bytes": 48000000000})"),
            QString("splice o/r --take d 'a|b' --add-missing --split-size 48G -o /o"));
        QCOMPARE(
            command(
                R"("kind": "get", "match": ["m"], "exclude": ["x"], "types": ["F32"], "names": ["a%20b"], "layers": "1-2", "experts": "0", "output_format": "npy", "keep_trits": true})"),
            QString(
                "get o/r --match m --name 'a b' --type F32 --exclude x --layers 1-2 --experts 0 --format npy --keep-trits -o /o"));
        QCOMPARE(command(R"("kind": "edit", "edits": [{"key": "a", "value": "1"}, {"key": "b", "value": null}]})"),
                 QString("edit o/r --set a=1 --remove b -o /o"));
        QCOMPARE(command(R"("kind": "fetch", "size_hint": 5})"), QString("fetch o/r -o /o"));
        TS_VERIFY_FAILS(
            Json::parse(R"({"format": "tensorscope-plan", "version": 2, "kind": "get"})").and_then(decodeRequest),
            "newer");

        const QString path = m_sandbox->write(
            "s.json",
            "{\"format\": \"tensorscope-settings\", \"version\": 1, \"proxy\": \"http://me:word@proxy:3128\", \"workers\": 3, \"cache_limit\": 5, \"recent\": [\"o/r\"]}");
        must(Settings::load(path).save(path));
        const Settings settings = Settings::load(path);
        QCOMPARE(std::tuple(settings.proxy, settings.workers, settings.cacheLimit, settings.recent),
                 std::tuple(QString("http://proxy:3128"), 3, 5U, QStringList("o/r")));
    }
};

TS_SUITE("hybrid", HybridTest);

#include "hybrid_test.moc"
