#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/model/chat_template.h>

namespace tensorscope {

/// The chat template at an address: a text file, a tokenizer's JSON, a GGUF, or a repository or folder with any of
/// these. `key` picks among named templates, and the default one stands in where that name is absent.
Result<std::string> loadChatTemplate(const Storage& storage, const QString& address,
                                     std::string_view key = chatTemplateKey, const std::stop_token& stop = {});

} // namespace tensorscope
