#pragma once

#include "models/documents/rerun_queue.h"
#include "views/rerun/execution_consent.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ks {

class ElidedLabel;
class Exporter;
class JobPages;
class Notice;
struct ProfiledTurn;
class ProfileStarter;
class QueueList;
class Workspace;

/// Re-runs the turn on screen, or an edited copy of it, and shows what came of that.
class RerunPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* rerun = nullptr;
        QAction* audit = nullptr;
        QAction* cancel = nullptr;
        QAction* targets = nullptr;
        QAction* settings = nullptr;
        QAction* rules = nullptr;
        QAction* close = nullptr;
    };

    RerunPanel(RerunQueue* queue, Workspace* workspace, Exporter* exporter, const Actions& actions);

    /// It reads the turn and its stored result, and starts nothing.
    void showTurn(const TurnChoice& choice);
    /// In place of a turn, until another is picked. Each re-run reads them anew.
    void rerunFiles(const KernelFiles& files);
    /// Asks first, once for each run.
    void rerun();
    /// Re-runs each with the GPU's counters. It asks as rerun() does.
    void profile(const std::vector<ProfiledTurn>& turns);
    /// The user has agreed to execute its code.
    void trust(const QString& runPath) { consent_.trust(runPath); }
    void cancel();
    /// Reads the turn, its run's rules and its stored result anew.
    void fetch();
    void showStoreFailure(const QString& message);
    /// Otherwise it is one line.
    bool isExpanded() const;

Q_SIGNALS:
    void tasksFolderRequested();
    void expandedChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createHeader();
    QWidget* createRulesRow();
    /// Shows `job`, if any, with its code.
    void showSubject(SubjectPointer subject, RerunJobPointer job = nullptr);
    /// The latest job of the code on show, from the queue or else from the store. Null if there is none.
    RerunJobPointer jobOfCode() const;
    void followCode();
    void followJob(const RerunJobPointer& job);
    void refresh();
    void remedy();
    void setExpanded(bool isExpanded);
    void fitHeight();
    void start();
    void submit(const SubjectPointer& subject, const std::string& code);
    /// The one on show, or else the oldest that has not ended.
    RerunJobPointer jobToCancel() const;

    RerunQueue* queue_;
    Workspace* workspace_;
    Actions actions_;
    QueueList* list_;
    ElidedLabel* title_;
    ElidedLabel* phase_;
    QLabel* rules_;
    QProgressBar* progress_;
    QPushButton* revert_;
    QPushButton* cancel_;
    QPushButton* start_;
    Notice* obstacle_;
    Notice* storeFailure_;
    JobPages* pages_;
    QPushButton* addTarget_;
    QWidget* side_;
    QAction* expand_;

    TurnChoice choice_;
    std::shared_ptr<const Episode> episode_; ///< A copy, since a comparison may drop its own.
    std::optional<KernelFiles> files_;
    SubjectPointer subject_;
    RerunJobPointer job_;
    RerunJobPointer storedJob_;      ///< The result that counts for the logged kernel. May be null.
    RerunResultPointer provisional_; ///< The last that job_ has shown.
    QString readFailure_;
    bool startsWhenRead_ = false;
    bool foldsByItself_ = true; ///< Until the user folds or unfolds it.
    ExecutionConsent consent_{this, queue_};
    ProfileStarter* profiles_;
    LatestJob reading_{this};
};

} // namespace ks
