// A short pattern for a set of numbers, such as "([3-9]|[1-6][0-9]|7[0-8])" for 3 to 78.
#include <tensorscope/analysis/detail/pattern_text.h>

#include <cassert>
#include <map>

namespace tensorscope {

namespace {

/// Bit n stands for the digit n.
using DigitSet = unsigned;

bool contains(DigitSet digits, int digit) {
    return (digits & (1U << digit)) != 0;
}

/// "3", "[3-9]" or "[0-24]".
std::string digitClass(DigitSet digits) {
    assert(digits != 0);
    std::string text;
    int first = 0;
    while (first <= 9) {
        if (!contains(digits, first)) {
            ++first;
            continue;
        }
        int last = first;
        while (contains(digits, last + 1))
            ++last;
        text += char('0' + first);
        if (last > first + 1)
            text += '-';
        if (last > first)
            text += char('0' + last);
        first = last + 1;
    }
    return text.size() == 1 ? text : '[' + text + ']';
}

/// Folds numbers of equal length from their last digit on. A head is a number without its last digit.
/// So 10, 11, 20 and 21 are the heads 1 and 2, both with the last digits [01], and give "[12][01]".
std::vector<std::string> alternatives(const std::vector<std::string>& spellings) {
    assert(!spellings.empty());
    if (spellings.front().empty())
        return {""};

    std::map<std::string, DigitSet> lastDigitsByHead;
    for (const std::string& spelling : spellings) {
        const std::string head = spelling.substr(0, spelling.size() - 1);
        const int lastDigit = spelling.back() - '0';
        lastDigitsByHead[head] |= 1U << lastDigit;
    }
    std::map<DigitSet, std::vector<std::string>> headsByLastDigits;
    for (const auto& [head, digits] : lastDigitsByHead)
        headsByLastDigits[digits].push_back(head);

    // Each group is written at its lowest head, which keeps the alternatives ascending.
    std::vector<std::string> result;
    for (const auto& [head, digits] : lastDigitsByHead) {
        const std::vector<std::string>& group = headsByLastDigits[digits];
        if (head != group.front())
            continue;
        for (const std::string& foldedHeads : alternatives(group))
            result.push_back(foldedHeads + digitClass(digits));
    }
    return result;
}

} // namespace

std::string numberPattern(const NumberSet& numbers) {
    std::map<size_t, std::vector<std::string>> spellingsByLength;
    for (const auto& [first, last] : numbers.ranges()) {
        for (uint64_t number = first; number <= last; ++number) {
            const std::string spelling = std::to_string(number);
            spellingsByLength[spelling.size()].push_back(spelling);
        }
    }
    std::vector<std::string> choices;
    for (const auto& [length, spellings] : spellingsByLength)
        for (std::string& choice : alternatives(spellings))
            choices.push_back(std::move(choice));
    return choicePattern(choices);
}

} // namespace tensorscope
