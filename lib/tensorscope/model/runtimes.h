#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// A program is known by the dialect that it defines: `dialectName` gives its name.
using Programs = std::vector<Dialect>;

/// By its name in any case. Fails with Usage, and lists the names, for any other.
Result<Dialect> programNamed(const QString& name);
/// llama.cpp first.
Programs allPrograms();

/// Those whose current version loads the type. Empty for a type that was given up.
Programs programsLoading(const TensorType& type);

/// Which programs load all the tensor types of a GGUF. Whether they know its architecture is another question.
struct Runtimes {
    struct Cause {
        /// Null for all unknown types together.
        const TensorType* type;
        Programs programs;
        TensorIndices tensors;

        std::string_view typeName() const { return type ? type->name : "?"; }

        /// "ik_llama.cpp or BitNet"; for a type that none loads, which one once did.
        QString describePrograms() const;
        /// The first few names, and how many more there are.
        QString describeTensors(const Checkpoint& checkpoint) const;
    };

    /// Just llama.cpp, if that is enough. Empty if none loads them all.
    Programs programs;
    /// The types that rule out llama.cpp, and those that then rule out a fork. The most used comes first.
    std::vector<Cause> causes;

    bool needsFork() const { return !causes.empty(); }

    /// Each type has a program, but no program has them all.
    bool isDivided() const;
    /// The tensors of all causes, in file order.
    TensorIndices tensors() const;

    /// "ik_llama.cpp or BitNet", or that there is none.
    QString describePrograms() const;
    /// "Needs ik_llama.cpp".
    QString headline() const;
    /// "For IQ4_K it needs ik_llama.cpp. For NVFP4 it needs llama.cpp."
    QString reasons() const;
};

Runtimes runtimesOf(const Checkpoint& checkpoint);

} // namespace tensorscope
