#pragma once

#include "views/common/tab_page.h"

#include <QSet>

class QMenu;

namespace ks {

class Exporter;
class FiguresPage;
class ScoringBar;
class Workspace;

/// The leaderboard and figures of all open runs, each under the filter of its own tab.
class LeaderboardPage : public TabPage {
    Q_OBJECT

public:
    LeaderboardPage(Workspace* workspace, ScoringBar* scoring, Exporter* exporter);

    QString title() const override { return tr("Leaderboard"); }
    bool hasAuditedNumbers() const override;

private:
    void fillRunsMenu(QMenu* menu);

    Workspace* workspace_;
    FiguresPage* figures_;
    QSet<QString> leftOut_; ///< Paths.
};

} // namespace ks
