#include "gui/widgets/heatmap/device_colouring.h"

#include "gui/widgets/fit_colours.h"

#include <tensorscope/analysis/model_summary.h>

namespace tensorscope::gui {

QColor colourOf(const Offload& offload, DeviceIndex device, const Theme& theme) {
    if (device == hostDevice)
        return deviceColour(std::nullopt, theme);
    return deviceColour(offload.gpus[device].card, theme);
}

Colouring colourByDevice(const MemoryModel& model, const Fit& fit, const Theme& theme) {
    const Offload& offload = fit.launch.offload;
    std::vector<Category> categories;
    categories.reserve(offload.gpus.size() + 2);
    for (DeviceIndex device = 0; device < std::ssize(offload.gpus); ++device)
        categories.push_back({.colour = colourOf(offload, device, theme), .label = offload.nameOf(device)});
    const int onHost = int(categories.size());
    categories.push_back({.colour = colourOf(offload, hostDevice, theme), .label = offload.nameOf(hostDevice)});
    const int unloaded = int(categories.size());
    categories.push_back({.colour = blend(theme.base, theme.muted, 0.12), .label = Tr::tr("Not loaded")});

    std::vector<int> categoryOf(model.checkpoint->tensors.size(), unloaded);
    for (TensorIndex tensor = 0; tensor < categoryOf.size(); ++tensor) {
        const DeviceIndex device = fit.placement.weights[model.principalWeightOf(tensor)];
        if (model.weights[tensor].use != LoadedWeight::Use::Unloaded)
            categoryOf[tensor] = device == hostDevice ? onHost : device;
    }
    Colouring colouring = colourByCategory(*model.checkpoint, categories, std::move(categoryOf));
    // The bars beside it count in GiB.
    for (Legend::Item& item : colouring.legend.items)
        item.detail += " · " + formatMemory(item.bytes);
    return colouring;
}

PosterHeading headingOfFit(const MemoryModel& model, const Fit& fit, const Machine* machine) {
    PosterHeading heading = headingOf(*model.checkpoint, titleOf(*model.checkpoint));
    const uint64_t context = fit.launch.run.context > 0 ? fit.launch.run.context : model.trainedContext;
    heading.facts.push_back({Tr::tr("Context"), formatCount(context)});
    if (machine)
        heading.subtitle += '\n' + machine->describe() + " · " + fit.headline();
    return heading;
}

} // namespace tensorscope::gui
