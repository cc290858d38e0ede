#include "support/suite.h"

#include <tensorscope/planning/mixing/knapsack.h>

#include <cmath>
#include <random>

using namespace tensorscope;

namespace {

using Items = std::vector<Knapsack::Item>;

Items randomItems(uint32_t seed, size_t count, size_t options) {
    std::mt19937 random(seed);
    Items items(count);
    for (Knapsack::Item& item : items) {
        const uint64_t weights = 100 + random() % 5000;
        const double sensitivity = 1 + double(random() % 100);
        for (size_t option = 0; option < options; ++option) {
            const uint64_t bits = 2 + random() % 7;
            const double luck = 1 + double(random() % 100) / 50;
            item.push_back({.bytes = weights * bits, .harm = sensitivity * luck * std::pow(0.25, bits)});
        }
    }
    return items;
}

Knapsack::Option totalOf(const Items& items, const std::vector<size_t>& positions) {
    Knapsack::Option total;
    for (size_t item = 0; item < items.size(); ++item) {
        total.bytes += items[item][positions[item]].bytes;
        total.harm += items[item][positions[item]].harm;
    }
    return total;
}

/// By trying every choice.
double leastHarm(std::span<const Knapsack::Item> items, uint64_t budget) {
    if (items.empty())
        return 0;
    double least = INFINITY;
    for (const Knapsack::Option& option : items.front())
        if (option.bytes <= budget)
            least = std::min(least, option.harm + leastHarm(items.subspan(1), budget - option.bytes));
    return least;
}

} // namespace

class KnapsackTest : public QObject {
    Q_OBJECT

private slots:

    void aChoiceIsTheBestOrFillsTheBudget() {
        int best = 0;
        for (uint32_t seed = 0; seed < 100; ++seed) {
            const Items items = randomItems(seed, 6, 4);
            const Knapsack knapsack(items);
            const uint64_t budget = (knapsack.leastBytes() + knapsack.frontier().back().bytes) / 2;
            const Knapsack::Option total = totalOf(items, *knapsack.solve(budget));
            QVERIFY(total.bytes <= budget);
            const bool isBest = total.harm <= leastHarm(items, budget) * 1.0001;
            QVERIFY(isBest || double(total.bytes) >= 0.99 * double(budget));
            best += isBest ? 1 : 0;
        }
        QVERIFY(best > 30);
    }

    void manyItemsFillEveryBudgetNearTheFrontier() {
        const Items items = randomItems(1, 300, 8);
        const Knapsack knapsack(items);
        const std::vector<Knapsack::Option> frontier = knapsack.frontier();
        for (size_t point = 0; point < frontier.size(); point += 97) {
            const uint64_t budget = frontier[point].bytes + 1234;
            const Knapsack::Option total = totalOf(items, *knapsack.solve(budget));
            QVERIFY(total.bytes <= budget && double(total.bytes) >= 0.99 * double(budget));
            QVERIFY(total.harm <= frontier[point].harm * 1.0001);
        }
    }

    void aLargeItemIsWorthManySmallSteps() {
        // The small step has the better yield, but taking it leaves no room for the large one.
        const Items items = {{{0, 10}, {10, 8}}, {{0, 100}, {1000, 0}}};
        QCOMPARE(*Knapsack(items).solve(1000), (std::vector<size_t>{0, 1}));
    }

    void theEndsOfTheRange() {
        const Items items = {{{20, 1}, {10, 2}, {30, 1.5}}, {{5, 0}, {5, 0}}};
        const Knapsack knapsack(items);
        QVERIFY(!knapsack.solve(14));
        QCOMPARE(*knapsack.solve(15), (std::vector<size_t>{1, 0}));
        QCOMPARE(*knapsack.solve(UINT64_MAX), (std::vector<size_t>{0, 0}));
        QCOMPARE(knapsack.frontier().back().bytes, 25U);
    }
};

TS_SUITE("knapsack", KnapsackTest);
#include "knapsack_test.moc"
