#include "app/window/numbers_switch.h"

#include "models/core/strings.h"
#include "models/documents/workspace.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace ks {

NumbersSwitch::NumbersSwitch(Workspace* workspace)
    : workspace_(workspace),
      box_(new QComboBox),
      action_(
          makeAction(this, "showClaimed", tr("Clai&med Numbers"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
              workspace_->setNumbers(action_->isChecked() ? Numbers::Claimed : Numbers::Audited);
          })) {
    action_->setCheckable(true);
    box_->setObjectName("numbers");
    box_->setAccessibleName(tr("Numbers to show"));
    box_->setToolTip(toolTipOf(tr("Audited numbers leave out the kernels that are marked false, or that a "
                                  "re-run refuted or qualified. Claimed numbers are what the log says.")));
    // In the order of Numbers.
    box_->addItems({tr("Claimed numbers"), tr("Audited numbers")});
    row(this, {8, 2, 12, 2})->addWidget(box_);

    connect(box_, &QComboBox::activated, this,
            [this](int index) { workspace_->setNumbers(static_cast<Numbers>(index)); });
    connect(workspace, &Workspace::numbersChanged, this, &NumbersSwitch::follow);
    follow();
}

void NumbersSwitch::setOffered(bool isOffered) {
    box_->setVisible(isOffered);
    action_->setEnabled(isOffered);
}

void NumbersSwitch::follow() {
    box_->setCurrentIndex(static_cast<int>(workspace_->numbers()));
    action_->setChecked(workspace_->numbers() == Numbers::Claimed);
}

} // namespace ks
