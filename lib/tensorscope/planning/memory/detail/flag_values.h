#pragma once

#include <tensorscope/planning/memory/detail/llama_flags.h>

namespace tensorscope {

/// The flags about one model, the main one or the draft. Of a repeated flag the last counts, as in llama.cpp.
class FlagValues {
public:
    FlagValues(const LlamaCommand& command, bool forDraft);

    const std::vector<LlamaFlag>& all() const { return m_flags; }

    /// Null if it is not given.
    const LlamaFlag* find(LlamaOption option) const;
    /// Empty if it is not given.
    QString text(LlamaOption option) const;
    Result<bool> isOn(LlamaOption option, bool otherwise) const;
    Result<uint64_t> count(LlamaOption option, uint64_t otherwise) const;

private:
    std::vector<LlamaFlag> m_flags;
};

Result<bool> isOn(const LlamaFlag& flag);
Result<uint64_t> countOf(const LlamaFlag& flag);
/// The error for a flag whose value llama.cpp would refuse or misread. `examples` are values that it takes.
Failure badValue(const LlamaFlag& flag, const QString& examples);

} // namespace tensorscope
