#include "cli/selection_options.h"

#include <tensorscope/model/tensor_place.h>

namespace tensorscope::cli {
namespace {

Result<NumberSet> typedNumbers(const std::string& typed) {
    if (typed.empty())
        return NumberSet();
    return NumberSet::parse(fromUtf8(typed));
}

} // namespace

void SelectionOptions::declare(Flags& flags) {
    flags.option("--match", patterns, "REGEX", Tr::tr("Tensors whose name contains a match; repeatable"));
    flags.option("--name", names, "NAME", Tr::tr("The tensor of this name; repeatable"));
    flags.option("--type", types, "T[,T]", Tr::tr("Only these types"));
    flags.option("--layers", layers, "0,3-10", Tr::tr("Only these layers"));
    flags.option("--exclude", excludes, "REGEX", Tr::tr("Leave out these tensors; repeatable"));
    flags.flag("--all", all, Tr::tr("Every tensor"));
    flags.option("--experts", experts, "0-7", Tr::tr("Only these slices of stacked expert tensors"));
}

bool SelectionOptions::isGiven() const {
    return all || !patterns.empty() || !names.empty() || !types.empty() || !excludes.empty() || !layers.empty() ||
           !experts.empty();
}

Result<ChosenTensors> SelectionOptions::parse() const {
    ChosenTensors chosen;
    Selection& selection = chosen.selection;
    // Patterns and names add up, so beside --all they add nothing.
    if (!all) {
        selection.patterns = patterns;
        selection.names = names;
    }
    selection.excludes = excludes;
    for (const std::string& list : types)
        for (const QString& type : fromUtf8(list).split(',', Qt::SkipEmptyParts))
            selection.types.push_back(type.trimmed().toStdString());
    TS_ASSIGN(selection.layers, typedNumbers(layers));
    TS_ASSIGN(chosen.experts, typedNumbers(experts));

    // Selecting from no tensors checks the patterns and the types.
    TS_TRY(select(Checkpoint(), selection));
    return chosen;
}

Result<TensorIndices> findTensors(Context& context, const Checkpoint& model, const ChosenTensors& chosen) {
    const QStringList missing = missingNames(model, chosen.selection);
    if (!missing.isEmpty())
        context.report(Severity::Warning, fillIn(Tr::tr("The model has no tensor named %1."), formatSome(missing)));
    TS_ASSIGN(TensorIndices tensors, select(model, chosen.selection));
    if (chosen.experts.empty())
        return tensors;
    // A stacked tensor stays, as it holds every expert.
    std::erase_if(tensors, [&](TensorIndex index) {
        const std::optional<uint32_t> expert = placeOf(model.tensors[index].name).expert;
        return expert && !chosen.experts.contains(*expert);
    });
    return tensors;
}

} // namespace tensorscope::cli
