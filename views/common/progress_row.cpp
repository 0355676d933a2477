#include "views/common/progress_row.h"

#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ks {
namespace {

constexpr int kSteps = 1'000;

} // namespace

ProgressRow::ProgressRow() : bar_(new QProgressBar) {
    bar_->setRange(0, kSteps);
    bar_->setTextVisible(false);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelLoad");
    setRole(this, "bar");
    QBoxLayout* layout = row(this, {12, 4, 12, 5}, 12);
    layout->addWidget(plainLabel(tr("Reading…"), "muted"));
    layout->addWidget(bar_, 1);
    layout->addWidget(cancel);
    connect(cancel, &QPushButton::clicked, this, &ProgressRow::cancelled);
}

void ProgressRow::showProgress(bool isReading, double shareDone) {
    setVisible(isReading);
    bar_->setValue(static_cast<int>(shareDone * kSteps));
}

} // namespace ks
