#include "gui/document/mix_supply.h"

namespace tensorscope::gui {
namespace {

using SamplePtr = std::shared_ptr<const MixSample>;

struct Prepared {
    MixSources sources;
    MixSampler sampler;
    MixerPtr mixer;
    /// Null unless the cache holds one of exactly these sources.
    SamplePtr sample;
};

QStringList addressesOf(const std::vector<CheckpointPtr>& models) {
    QStringList addresses;
    for (const CheckpointPtr& model : models)
        addresses << model->pinnedAddress;
    return addresses;
}

/// The window shows and paints the open model's tensors, so no other source can stand in as the base.
Result<MixerPtr> mixerOf(const MixSources& sources, const MixSample& sample) {
    TS_ASSIGN(Mixer mixer, Mixer::of(sources, sample));
    if (!sources.isFirstChosen || mixer.base() != sources.models.front())
        return fail(ErrorCode::Mismatch, Tr::tr("A mix starts from a whole GGUF model. Open one, and mix there."));
    return std::make_shared<const Mixer>(std::move(mixer));
}

Result<Prepared> prepareMix(const Storage& storage, const MixInputs& inputs, const ImatrixPtr& imatrix,
                            const SamplePtr& earlier, Job& job) {
    TS_ASSIGN(MixSources sources, openMixSources(storage, inputs, job));
    sources.imatrix = imatrix;
    TS_ASSIGN(MixSampler sampler, MixSampler::of(sources));
    std::optional<MixSample> cached = sampler.cached(storage.cache());
    const SamplePtr sample = cached ? std::make_shared<const MixSample>(std::move(*cached)) : nullptr;
    const SamplePtr best = sample ? sample : earlier;
    TS_ASSIGN(MixerPtr mixer, mixerOf(sources, best ? *best : MixSample()));
    return Prepared{
        .sources = std::move(sources), .sampler = std::move(sampler), .mixer = std::move(mixer), .sample = sample};
}

} // namespace

MixSupply::MixSupply(Document& document)
    : QObject(&document), m_document(document), m_importance(document.part<ModelImportance>()) {
    connect(&m_importance, &ModelImportance::changed, this, [this] {
        if (m_importance.imatrix() != m_imatrix)
            prepare();
    });
}

void MixSupply::gather(const std::vector<CheckpointPtr>& models,
                       const std::function<void(const Result<Gathered>&)>& then) {
    MixInputs inputs{.addresses = addressesOf(models)};
    if (const CatalogPtr& neighbours = m_document.neighbours()) {
        Location folder = neighbours->location;
        folder.quant.clear();
        inputs.addresses << folder.address();
    }
    using Found = std::pair<MixSources, uint64_t>;
    const auto open = [storage = m_document.storage(), inputs](Job& job) -> Result<Found> {
        TS_ASSIGN(MixSources sources, openMixSources(storage, inputs, job));
        if (sources.models.size() < 2)
            return fail(ErrorCode::NotFound,
                        Tr::tr("No other quantization lies beside this model. Add some as donors, then mix."));
        TS_ASSIGN(const MixerPtr mixer, mixerOf(sources, {}));
        return Found(std::move(sources), std::max(fileBytesOf(*mixer->base()), mixer->leastFileBytes()));
    };
    m_opening.start(open, [this, then](const Result<Found>& found) {
        if (!found) {
            then(Failure(found.error()));
            return;
        }
        const auto& [sources, fileBytes] = *found;
        m_passedOver = sources.leftOut;
        m_importance.adopt(sources.imatrix);
        then(Gathered{.models = sources.models, .fileBytes = fileBytes});
    });
}

void MixSupply::follow(const std::vector<CheckpointPtr>& models, Dialect runtime) {
    const QStringList addresses = addressesOf(models);
    if (addresses == m_inputs.addresses && runtime == m_inputs.runtime)
        return;
    m_inputs = {.addresses = addresses, .runtime = runtime};
    prepare();
}

void MixSupply::retry() {
    if (m_mixer)
        takeSample();
    else
        prepare();
}

void MixSupply::prepare() {
    if (m_imatrix != m_importance.imatrix())
        m_sample.reset();
    m_imatrix = m_importance.imatrix();
    m_mixer.reset();
    m_error.reset();
    m_sampling.abandon();
    if (m_inputs.addresses.isEmpty()) {
        // A `gather` may be running, and is left to finish.
        return;
    }
    const auto work = [storage = m_document.storage(), inputs = m_inputs, imatrix = m_imatrix,
                       earlier = m_sample](Job& job) { return prepareMix(storage, inputs, imatrix, earlier, job); };
    m_opening.start(work, [this](Result<Prepared> prepared) {
        if (m_inputs.addresses.isEmpty())
            return;
        if (prepared) {
            m_sources = std::move(prepared->sources);
            m_sampler = std::move(prepared->sampler);
            m_mixer = prepared->mixer;
            m_isSampled = prepared->sample != nullptr;
            if (m_isSampled)
                m_sample = prepared->sample;
            if (!m_isSampled && sampleCost().bytes > 0 && sampleCost().downloadBytes == 0)
                takeSample();
        } else {
            m_error = prepared.error();
        }
        emit mixerChanged();
        emit changed();
    });
    emit changed();
}

void MixSupply::takeSample() {
    using Sampled = std::pair<MixerPtr, SamplePtr>;
    const auto work = [storage = m_document.storage(), sampler = *m_sampler,
                       sources = m_sources](Job& job) -> Result<Sampled> {
        TS_ASSIGN(MixSample sample, sampler.take(storage.cache(), job));
        TS_ASSIGN(MixerPtr mixer, mixerOf(sources, sample));
        return Sampled(std::move(mixer), std::make_shared<const MixSample>(std::move(sample)));
    };
    m_error.reset();
    m_sampling.start(work, [this](const Result<Sampled>& sampled) {
        if (sampled) {
            std::tie(m_mixer, m_sample) = *sampled;
            m_isSampled = true;
            emit mixerChanged();
        } else if (sampled.error().code != ErrorCode::Cancelled) {
            m_error = sampled.error();
        }
        emit changed();
    });
    emit changed();
}

QStringList MixSupply::notes() const {
    QStringList notes;
    for (const LeftOutSource& source : m_passedOver)
        notes << source.describe();
    if (m_mixer)
        notes += m_mixer->notes();
    notes.removeDuplicates();
    return notes;
}

} // namespace tensorscope::gui
