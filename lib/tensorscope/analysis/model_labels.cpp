// Short names for models that are shown side by side.
#include <tensorscope/analysis/comparison.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/model/derivation.h>

namespace tensorscope {

namespace {

/// From the shortest label to the one that is always unique.
enum class Detail { Brief, Stem, Commit, Folder, Numbered };

QString folderOf(const Checkpoint& model) {
    return model.address.section('/', -2, -2);
}

/// The quantization, as the file's name or its folder gives it.
QString quantizationOf(const Checkpoint& model) {
    const QString& stem = model.fallbackName;
    if (QString quant = quantLabel(stem); !quant.isEmpty())
        return quant;
    if (QString folder = folderOf(model); !folder.isEmpty() && stem.endsWith(folder))
        return folder;
    return stem;
}

QString briefLabel(const Checkpoint& model) {
    return labelWithDerivation(quantizationOf(model), derivationOf(model));
}

QString labelOf(const Checkpoint& model, Detail detail, qsizetype position) {
    constexpr int commitDigits = 7;
    const QString& commit = model.origin().commit;
    if (detail == Detail::Brief)
        return briefLabel(model);
    if (detail == Detail::Stem)
        return model.fallbackName;
    if (detail == Detail::Commit && !commit.isEmpty())
        return briefLabel(model) + " @" + commit.left(commitDigits);
    if (detail == Detail::Numbered)
        return fillIn("%1 (%2)", briefLabel(model), position + 1);
    return folderOf(model) + '/' + model.fallbackName;
}

} // namespace

QStringList distinctLabels(const std::vector<CheckpointPtr>& models) {
    QStringList labels(std::ssize(models));
    for (const Detail detail : {Detail::Brief, Detail::Stem, Detail::Commit, Detail::Folder, Detail::Numbered}) {
        // Only the labels that still clash get longer.
        const QStringList before = labels;
        for (qsizetype i = 0; i < labels.size(); ++i)
            if (detail == Detail::Brief || before.count(before[i]) > 1)
                labels[i] = printable(labelOf(*models[i], detail, i));
    }
    return labels;
}

} // namespace tensorscope
