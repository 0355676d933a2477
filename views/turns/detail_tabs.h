#pragma once

#include "models/documents/latest_job.h"
#include "models/documents/turn_comparison.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace ks {

class CodeView;
class Notice;

/// A turn's feedback, reply, reasoning, reference and record. Only the open tab is laid out.
class DetailTabs : public QWidget {
    Q_OBJECT

public:
    DetailTabs();

    void setTurn(std::shared_ptr<const TurnComparison> turn);
    /// Opens the tab of a part of the turn on show, at a line counted from 0.
    void showLine(TextPart part, int line);
    CodeView* view() const { return view_; }

Q_SIGNALS:
    void tasksFolderRequested();

private:
    void showCurrentTab(int line = kNone);

    QTabBar* tabs_;
    QStackedWidget* stack_;
    CodeView* view_;
    Notice* absent_;
    std::shared_ptr<const TurnComparison> turn_;
    LatestJob job_{this};
};

} // namespace ks
