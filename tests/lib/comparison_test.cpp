#include "support/sandbox.h"
#include "support/type_ids.h"

#include <tensorscope/analysis/tables.h>

using namespace tensorscope;
using namespace tensorscope::test;

namespace {

/// The models' positions in a comparison.
constexpr size_t older = 0;
constexpr size_t newer = 1;

CheckpointPtr olderModel() {
    GgufBuilder file;
    file.text("t", "one\ntwo");
    file.tensor("e_exps", {1, 1, 2}, typeIds::f32, file.floats({1, 2}));
    // A spreadsheet would take this name for a formula, and Markdown for two cells and a tag.
    file.filled("=gone|<b>", {1}, "F32");
    file.filled("same", {4}, "F32");
    file.filled("w", {32}, "Q8_0");
    return modelOf(file.build());
}

/// Differs in a key, the tensors' order, the type of "w" and the second expert's value. One tensor is gone, one new.
CheckpointPtr newerModel() {
    GgufBuilder file;
    file.text("t", "one\n2");
    file.filled("w", {32}, "Q4_0");
    file.tensor("e_exps", {1, 1, 2}, typeIds::f32, file.floats({1, 5}));
    file.filled("same", {4}, "F32");
    file.filled("new", {1}, "F32");
    return modelOf(file.build());
}

Comparison olderAndNewer() {
    return compareModels({olderModel(), newerModel()});
}

ValueDifferences measure(const Comparison& comparison) {
    const Sandbox sandbox;
    Job job;
    return must(measureDifferences(Storage(Sandbox::environment()), comparison, older, newer, {}, job));
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:

    void theChangeTableListsWhatTheHeadersShow() {
        const QString expected = "name,change,type_a,type_b,nbytes_a,nbytes_b\n"
                                 "'=gone|<b>,removed,F32,,4,\n"
                                 "w,changed,Q8_0,Q4_0,34,18\n"
                                 "new,added,,F32,,4\n";
        QCOMPARE(changeTable(olderAndNewer(), older, newer).toCsv(), expected);
    }

    void markdownEscapesNames() { TS_VERIFY_CONTAINS(roleTable(olderAndNewer()).toMarkdown(), R"(| =gone\|\<b\> |)"); }

    void aKeyWithAnotherValueIsAChange() {
        const CheckpointPtr a = olderModel();
        const CheckpointPtr b = newerModel();
        const std::vector<MetadataChange> changes = metadataChanges(*a, *b);
        QCOMPARE(changes.size(), 1U);
        QCOMPARE(changes.front().key, "t");
    }

    void linesAreMarkedAsKeptRemovedOrAdded() {
        QStringList marked;
        for (const DiffLine& line : diffLines("a\nb\nc\nd", "a\nc\nx\nd"))
            marked << line.mark + fromUtf8(line.text);
        QCOMPARE(marked, QStringList({" a", "-b", " c", "+x", " d"}));
    }

    void eachExpertHasItsOwnError() {
        const TensorDifferences stack = measure(olderAndNewer()).at(0);
        QCOMPARE(stack.experts.at(0).rmse(), 0.0);
        QCOMPARE(stack.experts.at(1).rmse(), 3.0);
    }

    void measuredValuesRevealAChangeThatHeadersHide() {
        const Comparison comparison = olderAndNewer();
        QCOMPARE(tensorChanges(comparison, older, newer).size(), 3U);
        QCOMPARE(tensorChanges(comparison, older, newer, measure(comparison)).size(), 4U);
    }

    void equalHeadersComeWithACaveat() {
        // A caveat is only text, and these words tell it from the assurance that equal hashes give.
        const Comparison comparison = compareModels({olderModel(), olderModel()});
        TS_VERIFY_CONTAINS(weightsCaveat(comparison, older, newer), "do not prove");
    }
};

TS_SUITE("comparison", ComparisonTest);

#include "comparison_test.moc"
