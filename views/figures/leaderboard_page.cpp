#include "views/figures/leaderboard_page.h"

#include "models/documents/run_document.h"
#include "models/documents/workspace.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/figures/figures_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

namespace ks {

LeaderboardPage::LeaderboardPage(Workspace* workspace, ScoringBar* scoring, Exporter* exporter)
    : workspace_(workspace) {
    const auto chosenRuns = [this] {
        std::vector<FilteredRun> filteredRuns;
        for (const RunDocument* run : workspace_->runs()) {
            if (!leftOut_.contains(run->path())) {
                filteredRuns.push_back(run->filteredRun());
            }
        }
        return filteredRuns;
    };
    figures_ = new FiguresPage(chosenRuns, scoring, exporter);

    auto* runs = new QPushButton(tr("Runs"));
    auto* menu = new QMenu(runs);
    menu->setObjectName("leaderboardRuns");
    runs->setMenu(menu);
    auto* sharedOnly = new QCheckBox(tr("Shared tasks only"));
    sharedOnly->setObjectName("sharedOnly");
    sharedOnly->setToolTip(tr("Count a task only if every run that has its level evaluated it"));
    sharedOnly->setChecked(true);
    figures_->addControl(runs);
    figures_->addControl(sharedOnly);

    auto* warnings = new Notice(Notice::Look::Warning);
    warnings->setObjectName("leaderboardWarnings");
    QBoxLayout* layout = column(this);
    layout->addWidget(warnings);
    layout->addWidget(figures_, 1);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillRunsMenu(menu); });
    connect(sharedOnly, &QCheckBox::toggled, figures_, &FiguresPage::setSharedOnly);
    connect(workspace, &Workspace::runsChanged, figures_, &FiguresPage::invalidate);
    connect(figures_->document(), &FiguresDocument::dashboardChanged, warnings,
            [warnings](const DashboardPointer& dashboard) {
                warnings->setMessage(dashboard->provenance.warnings.join(u'\n'));
            });
}

bool LeaderboardPage::hasAuditedNumbers() const {
    return std::ranges::any_of(workspace_->runs(), &RunDocument::hasAuditedNumbers);
}

void LeaderboardPage::fillRunsMenu(QMenu* menu) {
    menu->clear();
    for (const RunDocument* run : workspace_->runs()) {
        const QString path = run->path();
        QAction* action = menu->addAction(withoutMnemonic(path.section(u'/', -2)));
        action->setCheckable(true);
        action->setChecked(!leftOut_.contains(path));
        connect(action, &QAction::toggled, this, [this, path](bool included) {
            if (included) {
                leftOut_.remove(path);
            } else {
                leftOut_.insert(path);
            }
            figures_->invalidate();
        });
    }
}

} // namespace ks
