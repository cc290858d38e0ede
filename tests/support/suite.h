#pragma once

#include <tensorscope/core/result.h>

#include <QTest>

namespace tensorscope::test {

/// The exit status that ctest reads as "skipped".
constexpr int skippedStatus = 77;

std::map<QByteArray, std::function<QObject*()>>& suites();

template <class T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : result.error().describe();
}

/// The error's code as a number that QCOMPARE can show, or -1 for a success.
template <class T>
int codeOf(const Result<T>& result) {
    return result ? -1 : int(result.error().code);
}

/// Empty if `text` holds `part`, in any letter case.
template <class Part>
QString lackIn(const QString& text, const Part& part) {
    return text.contains(part, Qt::CaseInsensitive) ? QString() : "the text is: " + text;
}

/// The value of a result that has to be there for the test to go on.
template <class T>
T must(Result<T> result) {
    if (!result)
        qFatal("%s", qPrintable(result.error().describe()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace tensorscope::test

#define TS_SUITE(name, Class)                                                                                          \
    static const bool registered##Class = tensorscope::test::suites().emplace(name, [] { return new (Class); }).second

#define TS_VERIFY_OK(...) QCOMPARE(tensorscope::test::errorOf(__VA_ARGS__), QString())

#define TS_VERIFY_CONTAINS(text, part)                                                                                 \
    do {                                                                                                               \
        const QString tsProblem = tensorscope::test::lackIn(text, part);                                               \
        QVERIFY2(tsProblem.isEmpty(), qPrintable(tsProblem));                                                          \
    } while (false)

#define TS_VERIFY_CODE(result, expected) QCOMPARE(tensorscope::test::codeOf(result), int(expected))

/// A failure whose message mentions `part`.
#define TS_VERIFY_FAILS(result, part) TS_VERIFY_CONTAINS(tensorscope::test::errorOf(result), part)
