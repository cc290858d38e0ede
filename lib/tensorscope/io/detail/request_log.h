#pragma once

#include <tensorscope/io/http_transport.h>

namespace tensorscope {

/// The link without any part that could be a credential or a signature. `endpoint` is the Hub's.
QString loggableLink(const QUrl& url, const QUrl& endpoint);

/// Logs one line under `tensorscope.http`: the link, the range, the retry, the outcome and the time.
void logRequest(const HttpRequest& request, const Result<HttpResponse>& response, std::chrono::milliseconds time,
                const QUrl& endpoint);

} // namespace tensorscope
