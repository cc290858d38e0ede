#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/notice.h"

#include <tensorscope/transfer/requests.h>

#include <QDialog>
#include <QFormLayout>

namespace tensorscope::gui {

/// Shows what a request costs and asks where it goes, before anything is fetched.
class TransferDialog : public QDialog {
    Q_OBJECT

public:
    /// `fetchBytes` is the size of a FetchRequest, which has no plan to tell it.
    TransferDialog(Workspace& workspace, Request request, uint64_t fetchBytes, QWidget* parent);

signals:
    void confirmed(const tensorscope::Request& request, tensorscope::Existing existing);

private:
    struct Estimate {
        QString cost;
        QStringList notes;
        bool replaces = false;
    };

    void addSubsetOptions(QFormLayout* form);
    Result<Request> currentRequest() const;
    void estimate();
    void showEstimate(const Result<Estimate>& estimate);
    void browse();

    Workspace& m_workspace;
    Request m_request;
    uint64_t m_fetchBytes;
    Existing m_existing = Existing::Refuse;
    Task m_planning;
    QTimer m_settle;
    QLabel* m_cost = heading({}, 1.1);
    Notice* m_notice = new Notice;
    QLineEdit* m_path = lineEdit(Tr::tr("Save to"));
    QComboBox* m_format = nullptr;
    QLineEdit* m_experts = nullptr;
    QCheckBox* m_keepTrits = nullptr;
    QPushButton* m_start;
};

} // namespace tensorscope::gui
