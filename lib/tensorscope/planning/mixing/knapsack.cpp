#include <tensorscope/planning/mixing/knapsack.h>

#include <queue>

#include <algorithm>
#include <cassert>
#include <tuple>

namespace tensorscope {

/// Branch and bound. Taking the steps in their order would be best if the first one that does not fit could be taken
/// in part, which gives the bound. That step's item is then fixed to each of its rungs in turn.
class Knapsack::Search {
public:
    Search(const Knapsack& knapsack, uint64_t budget)
        : m_knapsack(knapsack), m_budget(budget), m_enough(budget - uint64_t(double(budget) * mostUnusedShare)) {}

    std::vector<uint32_t> run() {
        constexpr size_t mostWork = 1'500'000;
        const size_t workOfVisit = m_knapsack.m_steps.size() + m_knapsack.m_ladders.size() + 100;
        visit({});
        size_t work = 0;
        while (!m_open.empty() && work < mostWork && canImprove(m_open.top().bound)) {
            const Branch branch = m_open.top();
            m_open.pop();
            for (uint32_t rung = 0; rung < m_knapsack.m_ladders[branch.item].size(); ++rung) {
                std::vector<Fixed> fixed = branch.fixed;
                fixed.push_back({.item = branch.item, .rung = rung});
                visit(std::move(fixed));
                work += workOfVisit;
            }
        }
        return m_bestRungs;
    }

private:
    struct Fixed {
        uint32_t item;
        uint32_t rung;
    };

    struct Branch {
        std::vector<Fixed> fixed;
        /// The one to fix next.
        uint32_t item;
        /// No choice in this branch has less harm.
        double bound;

        bool operator>(const Branch& other) const { return bound > other.bound; }
    };

    bool fillsBudget(const Option& total) const { return total.bytes >= m_enough; }

    bool canImprove(double bound) const {
        // Far below what the estimates of harm can tell apart.
        constexpr double tolerance = 1e-5;
        return !fillsBudget(*m_best) || bound < m_best->harm * (1 - tolerance);
    }

    void offer(const Option& total, std::vector<uint32_t> rungs) {
        const auto rank = [&](const Option& choice) { return std::pair(!fillsBudget(choice), choice.harm); };
        if (m_best && rank(*m_best) <= rank(total))
            return;
        m_best = total;
        m_bestRungs = std::move(rungs);
    }

    void visit(std::vector<Fixed> fixed) {
        const std::vector<std::vector<Rung>>& ladders = m_knapsack.m_ladders;
        std::vector<uint32_t> rungs(ladders.size());
        std::vector<char> isFixed(ladders.size());
        Option total = m_knapsack.m_least;
        for (const auto& [item, rung] : fixed) {
            total.bytes += ladders[item][rung].bytes - ladders[item].front().bytes;
            total.harm += ladders[item][rung].harm - ladders[item].front().harm;
            rungs[item] = rung;
            isFixed[item] = 1;
        }
        if (total.bytes > m_budget)
            return;

        std::optional<Branch> branch;
        for (const Step& step : m_knapsack.m_steps) {
            if (isFixed[step.item] || rungs[step.item] != step.from)
                continue;
            const uint64_t room = m_budget - total.bytes;
            if (step.bytes <= room) {
                total.bytes += step.bytes;
                total.harm -= step.relief;
                rungs[step.item] = step.to;
            } else if (!branch) {
                branch = Branch{.item = step.item, .bound = total.harm - step.yield() * double(room)};
            }
        }
        offer(total, std::move(rungs));
        if (branch) {
            branch->fixed = std::move(fixed);
            m_open.push(std::move(*branch));
        }
    }

    const Knapsack& m_knapsack;
    uint64_t m_budget;
    uint64_t m_enough;
    std::priority_queue<Branch, std::vector<Branch>, std::greater<>> m_open;
    std::optional<Option> m_best;
    std::vector<uint32_t> m_bestRungs;
};

Knapsack::Knapsack(std::span<const Item> items) {
    const auto isLower = [](const Rung& a, const Rung& b) {
        return std::tie(a.bytes, a.harm, a.position) < std::tie(b.bytes, b.harm, b.position);
    };
    for (const Item& item : items) {
        assert(!item.empty());
        std::vector<Rung> all;
        all.reserve(item.size());
        for (const Option& option : item)
            all.push_back({option, all.size()});
        std::ranges::sort(all, isLower);

        std::vector<Rung>& ladder = m_ladders.emplace_back();
        for (const Rung& rung : all)
            if (ladder.empty() || rung.harm < ladder.back().harm)
                ladder.push_back(rung);
        m_least.bytes += ladder.front().bytes;
        m_least.harm += ladder.front().harm;
        addStepsOf(uint32_t(m_ladders.size() - 1));
    }
    std::ranges::stable_sort(m_steps, std::greater(), &Step::yield);
}

void Knapsack::addStepsOf(uint32_t item) {
    const std::vector<Rung>& ladder = m_ladders[item];
    const auto stepBetween = [&](uint32_t from, uint32_t to) {
        return Step{.item = item,
                    .from = from,
                    .to = to,
                    .bytes = ladder[to].bytes - ladder[from].bytes,
                    .relief = ladder[from].harm - ladder[to].harm};
    };
    const size_t first = m_steps.size();
    for (uint32_t rung = 1; rung < ladder.size(); ++rung) {
        Step step = stepBetween(rung - 1, rung);
        while (m_steps.size() > first && m_steps.back().yield() < step.yield()) {
            step = stepBetween(m_steps.back().from, rung);
            m_steps.pop_back();
        }
        m_steps.push_back(step);
    }
}

std::vector<Knapsack::Option> Knapsack::frontier() const {
    std::vector<Option> points(m_steps.size() + 1, m_least);
    for (size_t i = 0; i < m_steps.size(); ++i)
        points[i + 1].bytes = points[i].bytes + m_steps[i].bytes;
    // The harm is added up from its small end, where subtracting would leave only rounding errors.
    points.back().harm = 0;
    for (const std::vector<Rung>& ladder : m_ladders)
        points.back().harm += ladder.back().harm;
    for (size_t i = m_steps.size(); i-- > 0;)
        points[i].harm = points[i + 1].harm + m_steps[i].relief;
    return points;
}

std::optional<std::vector<size_t>> Knapsack::solve(uint64_t budget) const {
    if (budget < m_least.bytes)
        return std::nullopt;
    const std::vector<uint32_t> rungs = Search(*this, budget).run();
    std::vector<size_t> positions;
    positions.reserve(rungs.size());
    for (size_t item = 0; item < rungs.size(); ++item)
        positions.push_back(m_ladders[item][rungs[item]].position);
    return positions;
}

} // namespace tensorscope
