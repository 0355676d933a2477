#pragma once

#include "models/documents/latest_job.h"
#include "models/documents/turn_comparison.h"
#include "models/runs/model/text_place.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace ks {

class CodeView;
class DiffPanel;
class ElidedLabel;
class Exporter;
class Notice;
class ProfileView;
class TranscriptView;

/// The diff of a turn, the transcript of its episode, its other texts and its profile. Only the open tab is
/// laid out.
class DetailTabs : public QWidget {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { Diff, Transcript, Feedback, Reference, Record, Profile };

    DetailTabs(DiffPanel* diff, Workspace* workspace, Exporter* exporter);

    /// `turn` is null if its text cannot be read.
    void setTurn(const TurnChoice& choice, std::shared_ptr<const TurnComparison> turn);
    /// Opens the tab of a part of the turn on show, at a line counted from 0.
    void showLine(const TextPlace& place);
    void showTab(Tab tab);
    /// That of the open tab.
    CodeView* view() const;

Q_SIGNALS:
    void tasksFolderRequested();
    void turnReached(int turn);

private:
    void showProfile();
    void showCurrentTab(int line = kNone);

    QTabBar* tabs_;
    ElidedLabel* remark_;
    QStackedWidget* stack_;
    DiffPanel* diff_;
    TranscriptView* transcript_;
    CodeView* view_;
    Notice* absent_;
    Workspace* workspace_;
    Exporter* exporter_;
    ProfileView* profile_ = nullptr; ///< Until it is first shown.
    TurnChoice choice_;
    Tab chosen_ = Diff; ///< By the user. Another stands in for a diff without code.
    std::shared_ptr<const TurnComparison> turn_;
    LatestJob job_{this};
};

} // namespace ks
