#include "support/sandbox.h"

#include <tensorscope/transfer/job_store.h>

using namespace tensorscope;
using namespace tensorscope::test;

/// Unfinished jobs on disk, shared by several programs.
class JobStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    QString folder() const { return m_sandbox->path("jobs"); }

    StoredJob jobFor(const QString& output) const {
        return {.id = RecordFolder::newId(),
                .request = GetRequest{.source = "owner/repo", .output = m_sandbox->path(output)}};
    }

    std::vector<StoredJob> orphans() const {
        std::vector<Error> faults;
        return JobStore(folder()).adoptOrphans(faults);
    }

private slots:

    void init() { m_sandbox = std::make_unique<Sandbox>(); }

    void aJobReturnsWhole() {
        StoredJob job = jobFor("a.gguf");
        job.existing = Existing::Replace;
        job.files = {"/a-00001-of-00002.gguf", "/a-00002-of-00002.gguf"};
        job.privateLinks = {"https://example.org/m.gguf"};
        TS_VERIFY_OK(JobStore(folder()).save(job));
        const StoredJob read = orphans().at(0);
        QCOMPARE(read.id, job.id);
        QCOMPARE(encodeRequest(read.request), encodeRequest(job.request));
        QCOMPARE(read.existing, job.existing);
        QCOMPARE(read.files, job.files);
        QCOMPARE(read.privateLinks, job.privateLinks);
    }

    void aHeldJobIsNeitherAdoptedNorRemovedByAnotherStore() {
        const StoredJob job = jobFor("a.gguf");
        {
            JobStore holder(folder());
            TS_VERIFY_OK(holder.save(job));
            QCOMPARE(orphans().size(), 0U);
            JobStore(folder()).remove(job.id);
            TS_VERIFY_CODE(JobStore(folder()).save(job), ErrorCode::Busy);
        }
        QCOMPARE(orphans().size(), 1U);
    }

    void aRemovedJobLeavesNothing() {
        JobStore store(folder());
        const StoredJob job = jobFor("a.gguf");
        TS_VERIFY_OK(store.save(job));
        store.remove(job.id);
        QCOMPARE(m_sandbox->list("jobs"), QStringList());
    }

    void theOlderOfTwoJobsOwnsTheirPathByAnySpelling() {
        TS_NEEDS_SYMBOLIC_LINKS();
        m_sandbox->write("real/keep", "");
        m_sandbox->link("real", "linked");
        const StoredJob older = jobFor("real/a.gguf");
        const StoredJob younger = jobFor("linked/a.gguf");
        JobStore store(folder());
        TS_VERIFY_OK(store.save(older));
        TS_VERIFY_OK(store.save(younger));
        TS_VERIFY_OK(store.checkMayWrite(older));
        TS_VERIFY_CODE(store.checkMayWrite(younger), ErrorCode::Busy);
        QVERIFY(store.sharesPaths(older));
    }

    void fetchesShareAFolderButNoFile() {
        const auto fetchOf = [&](const QString& file) {
            return StoredJob{.id = RecordFolder::newId(),
                             .request = FetchRequest{.source = "owner/repo", .output = m_sandbox->path("out")},
                             .files = {m_sandbox->path("out/" + file)}};
        };
        JobStore store(folder());
        TS_VERIFY_OK(store.save(fetchOf("a.gguf")));
        TS_VERIFY_OK(store.checkMayWrite(fetchOf("b.gguf")));
        TS_VERIFY_CODE(store.checkMayWrite(jobFor("out/a.gguf")), ErrorCode::Busy);
    }

    void aJobThatCannotBeReadStaysAndIsReported() {
        m_sandbox->write("jobs/1-a.json", R"({"version": 2})");
        std::vector<Error> faults;
        QCOMPARE(JobStore(folder()).adoptOrphans(faults).size(), 0U);
        QCOMPARE(faults.at(0).code, ErrorCode::Unsupported);
        QCOMPARE(m_sandbox->list("jobs"), QStringList("1-a.json"));
    }
};

TS_SUITE("job_store", JobStoreTest);

#include "job_store_test.moc"
