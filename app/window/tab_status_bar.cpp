#include "app/window/tab_status_bar.h"

#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QToolButton>

namespace ks {

TabStatusBar::TabStatusBar()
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
    connect(warnings_, &QToolButton::clicked, this, &TabStatusBar::warningsRequested);
    showStatus({});
}

void TabStatusBar::showStatus(TabPage::Status status) {
    counts_->setText(status.counts);
    warnings_->setVisible(status.warnings > 0);
    warnings_->setText(tr("%Ln warning(s)", nullptr, static_cast<int>(status.warnings)));
    status.origin.removeAll(QString());
    origin_->setFullText(status.origin.join("  ·  "));
}

} // namespace ks
