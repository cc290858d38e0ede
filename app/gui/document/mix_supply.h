#pragma once

#include "gui/document/model_importance.h"

#include <tensorscope/planning/mixing/mixer.h>

namespace tensorscope::gui {

using MixerPtr = std::shared_ptr<const Mixer>;

/// The estimates that a document's mix is chosen by: at once from type and role, then from a sample.
class MixSupply : public QObject {
    Q_OBJECT

public:
    struct Gathered {
        /// The base first.
        std::vector<CheckpointPtr> models;
        /// The base's own size, or the nearest that a mix can have.
        uint64_t fileBytes = 0;
    };

    explicit MixSupply(Document& document);

    /// Adds to `models` the other quantizations of their repository or folder.
    void gather(const std::vector<CheckpointPtr>& models, const std::function<void(const Result<Gathered>&)>& then);
    /// Estimates for these models, of which the first is the base. With none, it rests.
    void follow(const std::vector<CheckpointPtr>& models, Dialect runtime);
    void retry();
    /// A sample on this disk or in the cache is taken unasked. Any other waits for this.
    void takeSample();

    /// Null until the models are open, or if that failed.
    const MixerPtr& mixer() const { return m_mixer; }

    /// These two need a mixer.
    const SampleCost& sampleCost() const { return m_sampler->cost(); }

    const MixSources& sources() const { return m_sources; }

    bool isSampled() const { return m_isSampled; }

    /// The estimates rest on a sample that was taken before a source was added or the runtime changed.
    bool usesEarlierSample() const { return !m_isSampled && m_sample; }

    /// All that was left out, and why.
    QStringList notes() const;

    /// Why there is no mixer, or no sample.
    const std::optional<Error>& error() const { return m_error; }

    Task& opening() { return m_opening; }

    Task& sampling() { return m_sampling; }

signals:
    void changed();
    /// There is another mixer, or there will be none.
    void mixerChanged();

private:
    void prepare();

    Document& m_document;
    ModelImportance& m_importance;
    MixInputs m_inputs;
    /// The one that the estimates are being made with.
    ImatrixPtr m_imatrix;
    /// The neighbours that `gather` passed over.
    std::vector<LeftOutSource> m_passedOver;
    MixSources m_sources;
    std::optional<MixSampler> m_sampler;
    MixerPtr m_mixer;
    /// The latest that was weighted by `m_imatrix`.
    std::shared_ptr<const MixSample> m_sample;
    bool m_isSampled = false;
    std::optional<Error> m_error;
    Task m_opening;
    Task m_sampling;
};

} // namespace tensorscope::gui
