#pragma once

#include <tensorscope/core/checkpoint.h>

#include <map>

namespace tensorscope {

/// The last argument of llama-quantize, such as Q4_K_M.
struct QuantizerPreset {
    std::string_view name;
    /// What most weights get. Null for COPY, which changes nothing.
    const TensorType* mainType = nullptr;

    /// Rules and the preset's own exceptions apply only under such a preset.
    bool quantizes() const { return mainType && mainType->blockElements > 1; }
};

/// By its name in any case, an alias or its number. A type of ik_llama.cpp is the preset of that name.
std::optional<QuantizerPreset> presetNamed(const QString& typed);

/// The order in which llama-quantize goes through a model: by block, then by name.
TensorIndices inQuantizerOrder(const Checkpoint& model);

/// The types that a preset gives. It counts what it is asked, as llama-quantize does: ask in `inQuantizerOrder`, once
/// for each tensor that is left to the preset.
class PresetChooser {
public:
    /// `outputType` is that of --output-tensor-type, or null.
    PresetChooser(const Checkpoint& model, const QuantizerPreset& preset, bool hasImatrix,
                  const TensorType* outputType);

    /// Before any fallback.
    const TensorType& next(const Tensor& tensor);

    enum class Part { Output, Embedding, Value, Key, Query, AttentionOutput, Up, Gate, Down, Other };

private:
    /// The conditions of the preset's exceptions that hold for the next tensor of that part.
    uint32_t conditionsFor(const Tensor& tensor, Part part);
    const TensorType& typeForOutput(const Tensor& tensor) const;

    QuantizerPreset m_preset;
    const TensorType* m_outputType;
    uint32_t m_modelConditions = 0;
    uint64_t m_layers = 0;
    uint64_t m_valueTensors = 0;
    bool m_hasExperts = false;
    bool m_hasOutput = false;
    bool m_is70B = false;
    std::map<Part, uint64_t> m_asked;
};

} // namespace tensorscope
