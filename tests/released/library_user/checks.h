#pragma once

#include <cmath>
#include <stdexcept>
#include <utility>

// One function for each layer. They run in a folder that library_user_test.py has filled, with its Hub as HF_ENDPOINT.
void useQuant();
void useCore();
void useIo();
void useFormats();
void useAnalysis();
void useTransfer();
void useFont();

/// Prints a check that failed, and makes the program end with status 1.
void report(bool passed, const char* check, const char* file, int line);

#define CHECK(...) report(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

/// The value of a Result. An error ends the checks of this layer, as the rest would have nothing to work on.
template <class Result>
auto must(Result result) {
    if (!result)
        throw std::runtime_error(result.error().describe().toStdString());
    return std::move(*result);
}

inline bool isNear(double found, double expected) {
    return std::abs(found - expected) < 1e-6;
}
