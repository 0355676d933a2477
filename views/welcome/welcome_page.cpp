#include "views/welcome/welcome_page.h"

#include "views/common/icons.h"
#include "views/common/path_list.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace ks {
namespace {

constexpr int kWidthInDigits = 78;
constexpr int kLogoSize = 56;

QPushButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(action->objectName() + "Button");
    button->setToolTip(action->toolTip());
    button->setMinimumHeight(2 * button->fontMetrics().height());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QLabel* paragraph(const QString& text) {
    QLabel* label = plainLabel(text, "muted");
    label->setWordWrap(true);
    return label;
}

} // namespace

WelcomePage::WelcomePage(QAction* openFile, QAction* openFolder, QAction* openSample)
    : noRecent_(paragraph(tr("Logs that you open will be listed here."))),
      recent_(new PathList(tr("Recent"))) {
    QLabel* logo = plainLabel();
    logo->setPixmap(applicationIcon().pixmap(QSize(kLogoSize, kLogoSize), devicePixelRatioF()));
    QLabel* name = plainLabel("Kernelscope");
    setScaledFont(name, 2.2, QFont::DemiBold);
    QBoxLayout* names = column();
    names->addWidget(name);
    names->addWidget(
        paragraph(tr("Explore runs in which language models write GPU kernels, and benchmark logs.")));
    QBoxLayout* heading = row(nullptr, {}, 14);
    heading->addWidget(logo);
    heading->addLayout(names, 1);

    QPushButton* open = buttonFor(openFile, tr("Open a Log…"));
    open->setProperty("primary", true);
    QBoxLayout* buttons = row(nullptr, {}, 8);
    buttons->addWidget(open);
    buttons->addWidget(buttonFor(openFolder, tr("Open a Folder…")));
    buttons->addWidget(buttonFor(openSample, tr("Explore the Sample")));
    setFocusProxy(open);

    auto* box = new QWidget;
    const auto limitWidth = [box] {
        box->setMaximumWidth(kWidthInDigits * QFontMetrics(QApplication::font()).horizontalAdvance(u'0'));
    };
    limitWidth();
    connect(&Theme::instance(), &Theme::changed, this, limitWidth);
    QBoxLayout* layout = column(box, {}, 10);
    layout->addStretch(2);
    layout->addLayout(heading);
    layout->addSpacing(14);
    layout->addLayout(buttons);
    layout->addWidget(
        paragraph(tr("Or drop one here. Its format is told by its content, and it is never written to.")));
    layout->addSpacing(14);
    layout->addWidget(plainLabel(tr("Recent"), "heading"));
    layout->addWidget(noRecent_);
    layout->addWidget(recent_);
    layout->addStretch(3);
    row(this)->addWidget(box);
    connect(recent_, &PathList::chosen, this, &WelcomePage::openRequested, Qt::QueuedConnection);
}

void WelcomePage::setRecent(const QStringList& paths) {
    noRecent_->setVisible(paths.isEmpty());
    recent_->setPaths(paths);
}

} // namespace ks
