#include <tensorscope/analysis/comparison.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/planning/mixing/detail/harm.h>
#include <tensorscope/planning/mixing/mixer.h>
#include <tensorscope/quant/checked.h>

#include <algorithm>

namespace tensorscope {

namespace {

/// A bound on all of a hybrid's file but its tensors and their companions' entries.
uint64_t headerBoundOf(const Assignment& sources) {
    // The keys that say what the file is, and for each source the lengths of its two texts.
    constexpr uint64_t ownKeys = 384;
    constexpr uint64_t lengths = 16;
    const Checkpoint& base = sources.base();
    uint64_t bytes = layOutGguf(base.metadata, {}).header.size() + ownKeys + alignmentOf(base.metadata);
    for (const Tensor& tensor : base.tensors)
        bytes += tensorEntryBytes(tensor) + sizeof(uint32_t);
    for (SourceIndex source = 0; source < sources.sourceCount(); ++source) {
        const Checkpoint& model = *sources.source(source);
        const uint64_t own = model.origin().origin.toUtf8().size() + model.origin().commit.toUtf8().size();
        // A subset is recorded as the model that it was cut from, and the base is recorded twice.
        const uint64_t recorded = findString(model.metadata, "tensorscope.source").size() +
                                  findString(model.metadata, "tensorscope.commit").size();
        bytes += lengths + (source == Assignment::baseSource ? 2 : 1) * std::max(own, recorded);
    }
    return bytes;
}

/// A bound on what the headers of further shards add.
uint64_t shardBoundOf(const Checkpoint& base, uint64_t fileBytes, uint64_t splitBytes) {
    if (splitBytes == 0)
        return 0;
    // Any two shards in a row hold more than one may.
    const uint64_t shards = std::min<uint64_t>(fileBytes / splitBytes, base.tensors.size()) * 2 + 2;
    return shards * (256 + alignmentOf(base.metadata));
}

/// What one source's tensors add to the file.
class FileBytes {
public:
    FileBytes(const Checkpoint& model, uint64_t alignment)
        : m_model(&model), m_companions(model), m_alignment(alignment) {}

    uint64_t of(const Tensor& offer) const {
        uint64_t bytes = alignUp(offer.extent, m_alignment);
        for (const TensorIndex index : m_companions.of(TensorIndex(&offer - m_model->tensors.data()))) {
            const Tensor& companion = m_model->tensors[index];
            bytes += alignUp(companion.extent, m_alignment) + tensorEntryBytes(companion) + sizeof(uint32_t);
        }
        return bytes;
    }

private:
    const Checkpoint* m_model;
    Companions m_companions;
    uint64_t m_alignment;
};

/// Empty if it lacks a tensor.
std::optional<MixPoint> pointOf(const Assignment& sources, const HarmEstimates& harms, SourceIndex source) {
    MixPoint point{.fileBytes = fileBytesOf(*sources.source(source))};
    for (TensorIndex i = 0; i < sources.base().tensors.size(); ++i) {
        if (sources.isCompanion(i))
            continue;
        const Tensor* offer = sources.offerOf(source, i);
        if (!offer || offer->integrity != Integrity::Whole)
            return std::nullopt;
        point.harm += harms.of(i, source, *offer);
    }
    return point;
}

std::vector<Mixer::Published> publishedOf(const Assignment& sources, const HarmEstimates& harms) {
    std::vector<CheckpointPtr> models;
    models.reserve(sources.sourceCount());
    for (SourceIndex source = 0; source < sources.sourceCount(); ++source)
        models.push_back(sources.source(source));
    const QStringList labels = distinctLabels(models);
    std::vector<Mixer::Published> published;
    for (SourceIndex source = 0; source < sources.sourceCount(); ++source)
        if (const std::optional<MixPoint> point = pointOf(sources, harms, source))
            published.push_back({.label = labels[source], .point = *point});
    std::ranges::stable_sort(published, {}, [](const Mixer::Published& file) { return file.point.fileBytes; });
    return published;
}

} // namespace

struct Mixer::Estimates {
    Estimates(Candidates found, const MixSample& sample)
        : candidates(std::move(found)), harms(candidates, sample), published(publishedOf(candidates.assignment, harms)),
          strangers(sample.strangers) {}

    Candidates candidates;
    HarmEstimates harms;
    std::vector<Published> published;
    QStringList strangers;
};

Mixer::Mixer(std::shared_ptr<const Estimates> estimates, Assignment sources, const Pinned& pinned)
    : m_estimates(std::move(estimates)), m_sources(std::move(sources)), m_headerBytes(headerBoundOf(m_sources)) {
    std::vector<FileBytes> fileBytes;
    fileBytes.reserve(m_sources.sourceCount());
    for (SourceIndex source = 0; source < m_sources.sourceCount(); ++source)
        fileBytes.emplace_back(*m_sources.source(source), alignmentOf(base()->metadata));

    for (TensorIndex i = 0; i < pinned.size(); ++i) {
        if (m_sources.isCompanion(i))
            continue;
        m_tensors.push_back(i);
        std::vector<SourceIndex>& suppliers = m_suppliers.emplace_back();
        if (pinned[i]) {
            suppliers.push_back(*pinned[i]);
        } else {
            for (const Version& version : m_estimates->candidates.versions[i])
                suppliers.push_back(version.front());
        }
        Knapsack::Item& options = m_options.emplace_back();
        for (const SourceIndex source : suppliers) {
            const Tensor& offer = *m_sources.offerOf(source, i);
            options.push_back({.bytes = fileBytes[source].of(offer), .harm = m_estimates->harms.of(i, source, offer)});
        }
    }
    m_knapsack = Knapsack(m_options);
}

Result<Mixer> Mixer::of(const MixSources& sources, const MixSample& sample) {
    TS_ASSIGN(Candidates candidates, candidatesOf(sources, sample));
    const Pinned nothing(candidates.versions.size());
    const auto estimates = std::make_shared<const Estimates>(std::move(candidates), sample);
    return Mixer(estimates, estimates->candidates.assignment, nothing);
}

Result<Mixer> Mixer::withPins(std::span<const MixPin> pins) const {
    Assignment sources = m_estimates->candidates.assignment;
    RegexSet patterns;
    std::vector<SourceIndex> donors;
    for (const MixPin& pin : pins) {
        // Its tensors would be given the harm of their types, and flatter the mix.
        if (m_estimates->strangers.contains(pin.donor->pinnedAddress))
            return fail(ErrorCode::Mismatch, Tr::tr("It is another model: its sampled values disagree."),
                        pin.donor->address);
        TS_TRY(patterns.add(pin.pattern));
        TS_ASSIGN(donors.emplace_back(), sources.addSource(pin.donor));
    }

    const std::vector<Tensor>& tensors = base()->tensors;
    Pinned pinned(tensors.size());
    std::vector<bool> hasMatch(pins.size());
    for (TensorIndex i = 0; i < tensors.size(); ++i) {
        TS_ASSIGN(const std::vector<size_t> matches, patterns.matching(tensors[i].name));
        if (matches.empty() || sources.isCompanion(i))
            continue;
        for (const size_t match : matches)
            hasMatch[match] = true;
        pinned[i] = donors[matches.front()];
        if (!sources.offerOf(*pinned[i], i))
            return fail(ErrorCode::Mismatch,
                        fillIn(Tr::tr("The donor does not hold %1 whole and in the same shape."), tensors[i].name),
                        pins[matches.front()].donor->address);
    }
    for (size_t pin = 0; pin < pins.size(); ++pin)
        if (!hasMatch[pin])
            return fail(ErrorCode::NotFound, fillIn(Tr::tr("\"%1\" matches no tensor."), pins[pin].pattern));
    return Mixer(m_estimates, std::move(sources), pinned);
}

const std::vector<LeftOutSource>& Mixer::leftOut() const {
    return m_estimates->candidates.leftOut;
}

QStringList Mixer::notes() const {
    QStringList notes;
    for (const LeftOutSource& source : leftOut())
        notes << source.describe();
    return notes + m_estimates->candidates.notes;
}

const std::vector<Mixer::Published>& Mixer::published() const {
    return m_estimates->published;
}

std::vector<MixPoint> Mixer::curve() const {
    std::vector<MixPoint> points;
    for (const Knapsack::Option& point : m_knapsack.frontier())
        points.push_back({.fileBytes = m_headerBytes + point.bytes, .harm = point.harm});
    return points;
}

uint64_t Mixer::fileBytesAt(double bitsPerWeight) const {
    double weights = 0;
    for (const TensorIndex tensor : m_tensors)
        weights += double(base()->tensors[tensor].elements);
    return m_headerBytes + uint64_t(std::clamp(weights * bitsPerWeight / 8, 0.0, double(limits::memoryBytes)));
}

Result<Mix> Mixer::choose(uint64_t fileBytes, uint64_t splitBytes) const {
    const uint64_t overhead = m_headerBytes + shardBoundOf(*base(), fileBytes, splitBytes);
    const auto positions = fileBytes >= overhead ? m_knapsack.solve(fileBytes - overhead) : std::nullopt;
    if (!positions) {
        const uint64_t least = overhead + m_knapsack.leastBytes();
        const double bitsPerWeight =
            double(m_knapsack.leastBytes()) / double(std::max<uint64_t>(1, fileBytesAt(1) - m_headerBytes));
        const QString pattern =
            Tr::tr("No mix is that small. The smallest takes %1 (%2 bytes), at %3 bits per weight.");
        QString message = fillIn(pattern, formatBytes(least), least, formatDecimal(bitsPerWeight, 2));
        // A mix's header also says where each tensor came from.
        if (!published().empty() && published().front().point.fileBytes <= fileBytes)
            message += ' ' + fillIn(Tr::tr("%1 is within that size as it is."), published().front().label);
        return fail(ErrorCode::Mismatch, message);
    }
    Mix mix{.assignment = m_sources, .point = {.fileBytes = overhead}};
    for (size_t item = 0; item < m_tensors.size(); ++item) {
        const size_t position = (*positions)[item];
        mix.assignment.take(m_tensors[item], m_suppliers[item][position]);
        mix.point.fileBytes += m_options[item][position].bytes;
        mix.point.harm += m_options[item][position].harm;
    }
    return mix;
}

} // namespace tensorscope
