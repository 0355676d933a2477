#pragma once

#include "models/runs/readers/baseline.h"
#include "models/runs/readers/growing_file.h"
#include "models/runs/readers/load_options.h"

#include <QHash>
#include <QSet>

#include <chrono>
#include <deque>
#include <map>
#include <optional>

namespace ks {

/// Does for every format what follows parsing: identifies tasks, numbers samples, fills reference
/// times from the baseline, and publishes snapshots. One thread uses it at a time.
class RunBuilder {
public:
    RunBuilder(RunInfo info, const LoadOptions& options, LoadControl control);

    RunInfo& info() { return run_.info; }
    const std::stop_token& stop() const { return control_.stop; }
    const QString& mappingPath() const { return mappingPath_; }
    bool isEmpty() const { return episodeCount_ == 0; }
    /// Names a file or folder, before it is read, whose change makes a run that is followed load anew.
    void watch(const QString& path) { watched_.try_emplace(path, FileStamp::of(path)); }
    const std::map<QString, FileStamp>& watched() const { return watched_; }

    /// Only before readRecords(), or on the thread that appends.
    MetricId addMetric(TurnMetric metric) { return run_.info.metrics.add(std::move(metric)); }
    /// Moves those that the draft has by name into its last turn. append() does so too.
    void takeMetrics(EpisodeDraft& draft);

    /// For a reader whose first episode takes long. If anyone waits, they get the run that `readStart` gives
    /// another builder, as a partial one.
    void showMeanwhile(const std::function<void(RunBuilder&)>& readStart);

    /// Offers a level for entries that name none. The user's choice, or else the first offer, holds.
    void suggestLevel(int level, const QString& origin);
    void suggestLevelFromPath(const QString& path);

    /// Throws Cancelled once a stop is requested.
    void append(DraftBatch batch, double shareDone);
    void warn(Warning warning);

    /// Reads files whose records are an episode each, in a way that can go on when they grow. A file that
    /// cannot be read costs a warning. It may be called again for more files.
    void readRecords(const QStringList& files, const ParserMaker& makeParser);
    std::vector<GrowingFile>& growingFiles() { return growingFiles_; }
    void setControl(LoadControl control) { control_ = std::move(control); }

    /// It may be called again once more has been appended. Throws Error if not one episode could be read.
    RunPointer finish();

private:
    struct TaskState {
        std::shared_ptr<const Task> task;
        const Baseline::Entry* baseline = nullptr;
        QSet<int> loggedSamples;
        std::vector<int> assignedSamples; ///< Rising.
        int nextSample = 0;
        bool lacksBaseline = false;
        bool isNamed = false; ///< By any of its entries.
    };

    TaskState& stateOf(TaskId id);
    TaskState& addTask(TaskId id);
    void numberSample(Episode& episode, TaskState& state);
    SharedLabels shared(EpisodeLabels labels);
    Episode complete(EpisodeDraft& draft);
    void sealChunk();
    RunPointer snapshot();
    std::vector<Warning> overallWarnings() const;

    Run run_; ///< Without its list of episodes, which each snapshot makes.
    int episodeCount_ = 0;
    Run::Chunk openChunk_;
    std::vector<Turn> openTurns_; ///< Those of its episodes, which will share a block.
    std::vector<int> openTurnCounts_;
    LoadControl control_;
    int chosenLevel_;
    QString mappingPath_;
    std::map<QString, FileStamp> watched_;
    std::optional<Baseline> baseline_;
    RunEvidence evidence_;
    std::deque<TaskState> tasks_;
    /// An identity without its name or variant leads to the first task that has the rest.
    QHash<TaskId::Identity, TaskState*> identities_;
    QHash<EpisodeLabels, SharedLabels> labels_;
    QSet<QString> operators_;
    std::vector<GrowingFile> growingFiles_;
    int tasksLackingBaseline_ = 0;
    int warningsLeftOut_ = 0;
    QString firstModel_;
    std::chrono::steady_clock::time_point nextSnapshot_;
};

} // namespace ks
