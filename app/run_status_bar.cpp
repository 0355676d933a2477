#include "app/run_status_bar.h"

#include "models/documents/run_document.h"
#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QToolButton>

namespace ks {

RunStatusBar::RunStatusBar()
    : counts_(plainLabel({}, "muted")), warnings_(new QToolButton), origin_(new ElidedLabel("muted")) {
    setSizeGripEnabled(false);
    counts_->setObjectName("statusCounts");
    warnings_->setObjectName("statusWarnings");
    warnings_->setIcon(themedIcon("warning"));
    warnings_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    warnings_->setIconSize({14, 14});
    origin_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(counts_);
    addWidget(warnings_);
    addPermanentWidget(origin_, 1);
    connect(warnings_, &QToolButton::clicked, this, &RunStatusBar::warningsRequested);
    showDocument(nullptr);
}

void RunStatusBar::showDocument(const RunDocument* document) {
    const RunPointer run = document != nullptr ? document->run() : nullptr;
    warnings_->setVisible(run && !run->warnings.empty());
    if (!run) {
        counts_->clear();
        origin_->setFullText({});
        return;
    }
    counts_->setText(document->countText());
    warnings_->setText(tr("%Ln warning(s)", nullptr, static_cast<int>(run->warnings.size())));
    QStringList origin{run->info.model, run->info.hardware.join(", "), run->info.formatTitle};
    origin.removeAll(QString());
    origin_->setFullText(origin.join("  ·  "));
}

} // namespace ks
