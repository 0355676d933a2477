#pragma once

#include "models/documents/latest_job.h"
#include "models/rerun/profile/turn_profiles.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace ks {

class AssemblyView;
class DashboardView;
class ElidedLabel;
class Exporter;
class Notice;
class Workspace;

/// The profile of a turn, or of the two turns of a diff side by side. It reads only while it is visible.
class ProfileView : public QWidget {
    Q_OBJECT

public:
    ProfileView(Workspace* workspace, Exporter* exporter);

    /// None, one, or the earlier and the later.
    void setTurns(std::vector<ProfiledTurn> turns);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fetch();
    void showChosen();
    void showAssemblies(const std::shared_ptr<const ProfileSet>& set);
    void showNothing(const QString& reason);

    Workspace* workspace_;
    QTabBar* pages_;
    QComboBox* origin_;
    ElidedLabel* remark_;
    QPushButton* measure_;
    QStackedWidget* stack_;
    Notice* nothing_;
    DashboardView* figures_;
    std::array<AssemblyView*, 2> assemblies_{};
    std::vector<ProfiledTurn> turns_;
    std::shared_ptr<const std::vector<ProfileSet>> sets_;
    LatestJob job_{this};
};

} // namespace ks
