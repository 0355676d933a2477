#include "views/common/notice.h"

#include "models/core/strings.h"
#include "views/common/icons.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace ks {
namespace {

constexpr int kMargin = 12;
constexpr int kIconSize = 16;
constexpr int kLongestMessage = 1'500;

} // namespace

Notice::Notice(Look look)
    : look_(look),
      label_(plainLabel({}, look == Look::Placeholder ? "muted" : nullptr)),
      button_(new QPushButton) {
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word, such as a path, must not force the window wider.
    label_->setMinimumWidth(1);
    connect(button_, &QPushButton::clicked, this, &Notice::buttonClicked);
    if (look == Look::Placeholder) {
        label_->setAlignment(Qt::AlignCenter);
        QBoxLayout* layout = column(this, {2 * kMargin, kMargin, 2 * kMargin, kMargin}, kMargin);
        layout->addStretch();
        layout->addWidget(label_);
        layout->addWidget(button_, 0, Qt::AlignCenter);
        layout->addStretch();
        button_->hide();
    } else {
        setRole(this, look == Look::Warning ? "warning" : "note");
        QBoxLayout* layout = row(this, {kMargin + kIconSize + 8, 6, kMargin, 6}, kMargin);
        layout->addWidget(label_, 1);
        layout->addWidget(button_);
        hide();
    }
}

void Notice::setMessage(const QString& text, const QString& buttonText) {
    label_->setText(excerpt(text, kLongestMessage));
    button_->setText(buttonText);
    button_->setVisible(!buttonText.isEmpty());
    if (look_ != Look::Placeholder) {
        setVisible(!text.isEmpty());
    }
}

void Notice::setDismissible() {
    layout()->addWidget(
        toolButton(makeAction(this, "dismissNotice", tr("Dismiss"), {}, [this] { hide(); }, "close")));
}

QString Notice::message() const {
    return label_->text();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    if (look_ != Look::Placeholder) {
        QPainter painter(this);
        const bool warns = look_ == Look::Warning;
        paintIcon(painter, squareIn(rect(), kMargin, kIconSize), warns ? "warning" : "info",
                  warns ? colors().warning : colors().accent);
    }
}

} // namespace ks
