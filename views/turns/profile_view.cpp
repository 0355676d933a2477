#include "views/turns/profile_view.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/documents/workspace.h"
#include "models/rerun/model/words.h"
#include "models/rerun/pages/profile_dashboard.h"
#include "views/code/assembly_view.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/dashboard/dashboard_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace ks {
namespace {

QString originTitle(const Profile& profile) {
    if (profile.isLogged) {
        return profile.device.isEmpty() ? ProfileView::tr("As logged")
                                        : ProfileView::tr("As logged on %1").arg(excerpt(profile.device));
    }
    return ProfileView::tr("Measured on %1").arg(deviceTitle(profile.device.toStdString()));
}

} // namespace

ProfileView::ProfileView(Workspace* workspace, Exporter* exporter)
    : workspace_(workspace),
      pages_(new QTabBar),
      origin_(new QComboBox),
      remark_(new ElidedLabel("muted")),
      measure_(new QPushButton),
      stack_(new QStackedWidget),
      nothing_(new Notice(Notice::Look::Placeholder)),
      figures_(new DashboardView(exporter)) {
    pages_->setObjectName("profilePages");
    pages_->setAccessibleName(tr("Pages of the profile"));
    pages_->setExpanding(false);
    pages_->addTab(tr("Figures"));
    pages_->addTab(tr("Assembly"));
    origin_->setObjectName("profileOrigin");
    origin_->setAccessibleName(tr("Source of the profile"));
    origin_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    measure_->setObjectName("measureProfile");
    measure_->setToolTip(tr("Re-run, and read the GPU's counters with Nsight Compute."));
    nothing_->setObjectName("noProfile");
    figures_->setObjectName("profileFigures");
    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* controls = row(bar, {0, 0, 8, 1}, 10);
    controls->addWidget(pages_);
    controls->addWidget(origin_);
    controls->addWidget(remark_, 1);
    controls->addWidget(measure_);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(stack_, 1);
    auto* sides = new QSplitter;
    sides->setHandleWidth(1);
    for (QWidget* page : std::initializer_list<QWidget*>{nothing_, figures_, sides}) {
        stack_->addWidget(page);
    }
    for (AssemblyView*& each : assemblies_) {
        sides->addWidget(each = new AssemblyView);
    }

    connect(pages_, &QTabBar::currentChanged, this, &ProfileView::showChosen);
    connect(origin_, &QComboBox::activated, this, &ProfileView::showChosen);
    connect(measure_, &QPushButton::clicked, this, [this] { Q_EMIT workspace_->profilesRequested(turns_); });
    connect(workspace, &Workspace::rerunStored, this, &ProfileView::fetch);
    connect(workspace, &Workspace::tasksFolderChanged, this, &ProfileView::fetch);
    connect(&job_, &LatestJob::failed, this, &ProfileView::showNothing);
}

void ProfileView::setTurns(std::vector<ProfiledTurn> turns) {
    turns_ = std::move(turns);
    fetch();
}

void ProfileView::showEvent(QShowEvent* /*event*/) {
    fetch();
}

void ProfileView::fetch() {
    measure_->setText(turns_.size() > 1 ? tr("Profile Both") : tr("Profile"));
    measure_->setEnabled(!turns_.empty());
    if (!isVisible() || turns_.empty()) {
        job_.cancel();
        showNothing({});
        return;
    }
    job_.start([this, turns = turns_, folder = workspace_->tasksFolder()](const LatestJob::Context&) {
        return [this, sets = std::make_shared<const std::vector<ProfileSet>>(profilesOf(turns, folder))] {
            // A source that the user has picked over the first stays, from turn to turn.
            const QString picked = origin_->currentIndex() > 0 ? origin_->currentText() : QString();
            sets_ = sets;
            origin_->clear();
            for (const ProfileSet& each : *sets) {
                origin_->addItem(originTitle(each.profiles.back()));
            }
            origin_->setCurrentIndex(std::max(0, origin_->findText(picked)));
            showChosen();
        };
    });
}

void ProfileView::showNothing(const QString& reason) {
    sets_.reset();
    origin_->hide();
    remark_->setFullText({});
    nothing_->setMessage(reason);
    stack_->setCurrentWidget(nothing_);
}

void ProfileView::showChosen() {
    if (!sets_ || sets_->empty()) {
        showNothing(tr("This turn has no profile. A re-run records one, and the Profile button adds the "
                       "GPU's counters."));
        return;
    }
    const std::shared_ptr<const ProfileSet> set(
        sets_, &sets_->at(static_cast<std::size_t>(origin_->currentIndex())));
    origin_->show();
    remark_->setFullText(set->missing.isEmpty() ? QString()
                                                : tr("%1 has no such profile.").arg(set->missing.first()));
    if (pages_->currentIndex() > 0) {
        showAssemblies(set);
        return;
    }
    figures_->setDashboard(
        makeDashboard([set](const std::stop_token&) { return profileDashboard(set->profiles); }));
    stack_->setCurrentWidget(figures_);
}

void ProfileView::showAssemblies(const std::shared_ptr<const ProfileSet>& set) {
    std::vector<std::shared_ptr<const Profile>> listed;
    for (const Profile& each : set->profiles) {
        if (!each.assemblies.empty()) {
            listed.emplace_back(set, &each);
        }
    }
    nothing_->setMessage(
        orElse(set->profiles.back().assemblyProblem,
               tr("There is no assembly. The Profile button records that of the turn's own GPU kernels.")));
    stack_->setCurrentWidget(listed.empty() ? nothing_ : assemblies_[0]->parentWidget());
    for (std::size_t side = 0; side < assemblies_.size(); ++side) {
        assemblies_[side]->setVisible(side < listed.size());
        if (side < listed.size()) {
            assemblies_[side]->setProfile(listed[side], listed.size() > 1 ? Qt::Vertical : Qt::Horizontal);
        }
    }
}

} // namespace ks
