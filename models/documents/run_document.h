#pragma once

#include "models/dashboard/dashboard.h"
#include "models/documents/document.h"
#include "models/documents/run_annotator.h"
#include "models/documents/run_watch.h"
#include "models/logs/open_log.h"
#include "models/logs/run_labels.h"
#include "models/runs/analysis/scoring.h"

namespace ks {

/// A run in a tab, or on one side of a comparison. It loads in the background.
class RunDocument : public Document {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Loading,
        Loaded,
        Cancelled, ///< The episodes read until then stay.
        Failed,    ///< If it was a reload, the earlier episodes stay.
    };

    struct Failure {
        QString message;
        bool isBaselineFile = false;
        bool needsOtherPage = false; ///< It has become a benchmark log or several runs since it was opened.
        bool needsMapping = false;
    };

    /// A part of a log, under a title of its own. It does not follow its files.
    struct Part {
        QString title;
        std::function<RunPointer(const Run&)> cut;
    };

    /// Starts loading at once. Without `opened`, it opens the path itself.
    RunDocument(QString path, LoadOptions options, std::optional<OpenedLog> opened = {}, Part part = {});

    /// The same run with a filter of its own. One that has been loaded is not read again.
    RunDocument* duplicate() const;
    /// From now on, keeps an overview of what the filter selects.
    void keepOverview();

    void reload(LoadOptions options);
    /// The load, or else the study that follows it.
    void cancelReading();
    RunAnnotator* annotator() { return &annotator_; }
    /// Once enabled, it makes the run follow its files.
    RunWatch* watch() { return &watch_; }

    const QString& path() const { return path_; }
    const QString& title() const { return label_.name; }
    int colour() const { return label_.colour; }
    void setLabel(const RunLabel& label);
    /// What its label is stored under.
    QString labelKey() const { return run() ? run()->info.path : path_; }
    bool isPart() const { return cut_ != nullptr; }
    /// Whether it has a verdict or a re-run. A part always shows claimed numbers, and has none.
    bool hasAuditedNumbers() const;
    /// "2,000 episodes, 214 shown"; empty before the first.
    QString countText() const;
    /// Those of the run on show, or of the load under way.
    const LoadOptions& options() const { return options_; }
    State state() const { return state_; }
    /// The load under way was started by a change of the files.
    bool isCatchingUp() const { return isCatchingUp_; }
    double shareLoaded() const { return shareLoaded_; }
    const Failure& failure() const { return failure_; }
    const QStringList& nearbyBaselines() const { return nearbyBaselines_; }

    /// The snapshot that the model's rows index; null before the first.
    AnnotatedRunPointer run() const;
    /// The episodes on show. There must be a run.
    FilteredRun filteredRun() const;
    const DashboardPointer& overview() const { return overview_; }
    /// Whether the tree and the overview show all of the log. Its text may still be under study.
    bool isComplete() const;
    bool isSettled() const { return isComplete() && annotator_.isSettled(); }

Q_SIGNALS:
    void stateChanged();
    void overviewChanged();
    void labelChanged();

private:
    RunDocument(Part part, QString path);

    void startLoad(bool isCatchingUp, std::optional<OpenedLog> opened = {});
    LatestJob::Work loading(std::optional<OpenedLog> opened);
    void showPartial(const RunPointer& run, const TablePointer& table, double share);
    void setState(State state);
    void fail(Failure failure);
    void updateOverview();

    QString path_;
    RunLabel label_;
    std::function<RunPointer(const Run&)> cut_; ///< Null for all of it.
    LoadOptions options_;
    LoadOptions optionsOfTable_;
    State state_ = State::Loading;
    bool isCatchingUp_ = false;
    double shareLoaded_ = 0;
    Failure failure_;
    QStringList nearbyBaselines_;
    DashboardPointer overview_;
    RunPointer partial_; ///< The latest of the load under way, once that has put one on show.
    std::shared_ptr<RunFollower> follower_; ///< Of the latest load.
    RunAnnotator annotator_{this};
    RunWatch watch_{this};
    LatestJob loadJob_;
    LatestJob overviewJob_;
};

} // namespace ks
