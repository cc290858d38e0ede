#pragma once

#include "gui/document/document.h"

#include <QWidget>

namespace tensorscope::gui {

struct SelectedTensors {
    CheckpointPtr model;
    TensorIndices tensors;
};

/// One tab of an open model. It is made when it is first shown, for one document, and goes before that does.
/// The window knows views only through this class, and its commands go to the view in front.
///
/// A view needs a constructor that takes the document, and `static bool suits(const Checkpoint&)`. The rest is
/// optional. The keyboard goes to its `focusProxy`.
class ModelView : public QWidget {
    Q_OBJECT

public:
    explicit ModelView(Document& document) : m_document(document) {}

    /// What Edit > Filter goes to. Null if there is none.
    virtual QLineEdit* filterField() const { return nullptr; }

    /// Whether File > Export Picture has something to export.
    virtual bool hasPicture() const { return false; }

    virtual void exportPicture() {}

    /// Whether the view shows the document's selection. Otherwise the Tensors menu is off.
    virtual bool showsSelection() const { return false; }

    /// Whether the inspector opens beside it for the current tensor.
    virtual bool wantsInspector() const { return false; }

    /// Costly results that only the view holds, one line each. Closing the tab asks about them.
    virtual QStringList workAtStake() const { return {}; }

    /// What the Tensors menu acts on: by default, the document's selection.
    virtual SelectedTensors selectedTensors() const;
    virtual void selectAllShown();
    virtual void clearSelection();

    void downloadSelection();

    virtual bool canStartHybrid() const;
    /// By default, takes the selection from the brush, or shows the Hybrid view to ask for a donor.
    virtual void startHybrid();

signals:
    /// One of the answers above has changed, other than through the document's selection.
    void commandsChanged();
    void tensorMenuWanted(const QPoint& globalPosition);

protected:
    Document& document() const { return m_document; }

    /// Makes the Tensors menu the widget's context menu.
    void offerTensorMenu(QWidget* widget);

private:
    Document& m_document;
};

} // namespace tensorscope::gui
