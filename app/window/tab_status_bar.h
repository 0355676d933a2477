#pragma once

#include "views/common/tab_page.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace ks {

class ElidedLabel;

/// The counts, warnings and origin of the current tab.
class TabStatusBar : public QStatusBar {
    Q_OBJECT

public:
    TabStatusBar();

    void showStatus(TabPage::Status status);

Q_SIGNALS:
    void warningsRequested();

private:
    QLabel* counts_;
    QToolButton* warnings_;
    ElidedLabel* origin_;
};

} // namespace ks
