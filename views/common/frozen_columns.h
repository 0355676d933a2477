#pragma once

#include "views/common/document_view.h"

namespace ks {

/// Lies over a wide tree while that is scrolled sideways, so that its first columns stay in sight.
class FrozenColumns : public DocumentView {
public:
    /// `tree` owns it. `count` is of the columns that are not hidden.
    FrozenColumns(DocumentView* tree, int count);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void cover();

    DocumentView* tree_;
    int count_;
};

} // namespace ks
