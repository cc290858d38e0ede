#pragma once

/// The HTTP statuses that mean something special for a file or the Hub.
namespace tensorscope::httpStatus {

/// To a range request, it means that the whole file follows.
constexpr int ok = 200;
constexpr int partialContent = 206;
constexpr int unauthorized = 401;
constexpr int paymentRequired = 402;
constexpr int forbidden = 403;
constexpr int rangeNotSatisfiable = 416;

} // namespace tensorscope::httpStatus
