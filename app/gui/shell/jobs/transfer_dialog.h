#pragma once

#include "gui/document/preferences.h"
#include "gui/document/transfer_order.h"
#include "gui/widgets/form.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/task.h"

#include <tensorscope/formats/catalog.h>
#include <tensorscope/transfer/estimate.h>
#include <tensorscope/transfer/job_store.h>

#include <QDialog>
#include <QTimer>

namespace tensorscope::gui {

/// Shows what a request costs and asks where it goes, before anything is fetched. It suggests a name that is free,
/// refuses a path that a job owns, and replaces a file only by a button of its own.
class TransferDialog : public QDialog {
    Q_OBJECT

public:
    TransferDialog(Preferences& preferences, std::shared_ptr<const JobStore> jobs, TransferOrder order,
                   QWidget* parent);

signals:
    /// The job has no id yet.
    void confirmed(const tensorscope::StoredJob& job);

private:
    /// A request that can be carried out, with the name that it got.
    struct Offer {
        StoredJob job;
        Estimate estimate;
        /// That of a whole model, whether or not the request has it.
        std::optional<CatalogEntry> projector;
    };

    void addSubsetOptions(Form* form);
    bool decodesWeights() const;
    void followFormat();
    void browse();

    Result<Request> currentRequest() const;
    void withdrawOffer();
    void makeOffer();
    void showOffer();
    void confirm(Existing existing);

    Preferences& m_preferences;
    const std::shared_ptr<const JobStore> m_jobs;
    const TransferOrder m_order;
    /// The name that a free one is made from. Empty once the user has given one.
    QString m_suggestion;
    std::optional<Offer> m_offer;
    Task m_planning;
    /// Puts off planning while the user types.
    QTimer m_settle;

    QLabel* m_cost = heading({}, textSize::heading);
    QLineEdit* m_path = lineEdit(Tr::tr("Save to"));
    QLabel* m_freeSpace = muted(label());
    /// These three are null unless the request is for some tensors.
    QComboBox* m_format = nullptr;
    QLineEdit* m_experts = nullptr;
    QCheckBox* m_keepTrits = nullptr;
    QCheckBox* m_multiplies = nullptr;
    /// Shown once a projector has been found.
    QCheckBox* m_withProjector = checkBox({}, true, [this] { makeOffer(); });
    Notice* m_obstacle = new Notice;
    Notice* m_notes = new Notice;
    QPushButton* m_replace = button(Tr::tr("Replace"), [this] { confirm(Existing::Replace); });
    QPushButton* m_start = primary(button(Tr::tr("Start"), [this] { confirm(Existing::Refuse); }));
};

} // namespace tensorscope::gui
