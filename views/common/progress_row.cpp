#include "views/common/progress_row.h"

#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ks {
namespace {

constexpr int kSteps = 1'000;

} // namespace

ProgressRow::ProgressRow() : activity_(plainLabel(tr("Reading…"), "muted")), bar_(new QProgressBar) {
    wait_.setSingleShot(true);
    wait_.setInterval(std::chrono::milliseconds(600));
    connect(&wait_, &QTimer::timeout, this, &QWidget::show);
    bar_->setRange(0, kSteps);
    bar_->setTextVisible(false);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelLoad");
    setRole(this, "bar");
    hide();
    QBoxLayout* layout = row(this, {12, 4, 12, 5}, 12);
    layout->addWidget(activity_);
    layout->addWidget(bar_, 1);
    layout->addWidget(cancel);
    connect(cancel, &QPushButton::clicked, this, &ProgressRow::cancelled);
}

void ProgressRow::showProgress(bool isReading, double shareDone, bool waits) {
    if (!isReading || !waits) {
        wait_.stop();
        setVisible(isReading);
    } else if (!wait_.isActive()) {
        wait_.start();
    }
    bar_->setValue(static_cast<int>(shareDone * kSteps));
}

void ProgressRow::setActivity(const QString& text) {
    activity_->setText(text);
}

} // namespace ks
