#pragma once

#include "models/documents/run_document.h"

#include <QWidget>

namespace ks {

/// A page about the episodes that a run's filter selects. It works only while it is visible.
class RowsPage : public QWidget {
public:
    explicit RowsPage(RunDocument* document) : document_(document) {
        connect(document, &Document::rowsChanged, this, &RowsPage::invalidate);
    }

protected:
    RunDocument* document() const { return document_; }
    /// The document has a run.
    virtual void refresh() = 0;

    void invalidate() {
        stale_ = !isVisible() || !document_->run();
        if (!stale_) {
            refresh();
        }
    }

    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        if (stale_) {
            invalidate();
        }
    }

private:
    RunDocument* document_;
    bool stale_ = true;
};

} // namespace ks
