#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// How Tensorscope made a file from others. Such a file keeps its source's name, and could be taken for it.
enum class Derivation { None, Subset, Hybrid };

/// The key that records it, as `derivationName`.
constexpr std::string_view derivationKey = "tensorscope.kind";

Derivation derivationOf(const Checkpoint& checkpoint);

/// The stable name in files and JSON. Empty for `None`.
std::string_view derivationName(Derivation derivation);
/// The translated name. Empty for `None`.
QString derivationTitle(Derivation derivation);
/// "F16-hybrid", unless the label says so already.
QString labelWithDerivation(const QString& label, Derivation derivation);

} // namespace tensorscope
