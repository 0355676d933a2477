#pragma once

#include "models/benchmarks/model/measurement.h"
#include "models/core/warning.h"

#include <map>

namespace ks {

/// What a trial's folder says beside its measurements.
struct TrialFolder {
    double targetEpisodes = kMissing;
    double cpus = kMissing;
    double gpus = kMissing;
    /// From a checkpoint's number to its iteration, which is kNone where the log does not tell.
    std::map<int, int> checkpoints;
    int testedCheckpoint = kNone;
};

/// One source of measurements within a log: a commit, a results file, an experiment or a trial.
struct Snapshot {
    enum class State : std::uint8_t { Read, Missing, Unreadable };

    QString name;
    State state = State::Read;

    bool isRelease = false;
    bool isUnlisted = false;

    /// Of an autotuning folder. Those that agree in all three are one experiment.
    QString experiment;
    QString started;
    QString config;

    TrialFolder trial;

    bool isGap() const { return state != State::Read; }
};

/// A job, state or row that gave no measurement.
struct FailedJob {
    static constexpr auto kNoValue = "no_value";

    Index snapshot = 0;
    QString name;
    QString kind;
    QString message;
    Case own;
    QString metric; ///< Its matchName; empty if all failed.
};

/// Which snapshot each kernel is held against.
struct GoldenCommits {
    QString fallback;
    std::map<QString, QString> byKernel;

    bool isEmpty() const { return fallback.isEmpty() && byKernel.empty(); }
    /// By its name, else by the longest key inside its name, else the fallback.
    QString of(const QString& kernel) const;
};

/// What a precision comparison says beside its measurements.
struct PrecisionHeader {
    static constexpr auto kJudgePassed = "original_judge_passed";
    static constexpr auto kWorstRatio = "worst_head_error_ratio";
    static constexpr auto kStateRatio = "max_individual_head_error_ratio";
    static constexpr auto kStatesChecked = "individual_states_checked";
    static constexpr auto kStatesFailing = "individual_states_failing";
    static constexpr auto kStatesPassing = "individual_states_passing_same_bound";

    QString component;
    QString status; ///< Empty if the run did not finish.
    double relativeTolerance = kMissing;
    double absoluteCapFactor = kMissing;
    double errorFloorFactor = kMissing;
    /// The file's own summary, by provider and field.
    std::map<QString, std::map<QString, double>> claimed;

    double bound() const { return 1 + relativeTolerance; }
};

/// The names of the metrics that analyses look for.
namespace metrics {
inline constexpr auto kReward = "reward";
inline constexpr auto kWalltime = "walltime";
inline constexpr auto kTrainReward = "train_reward";
inline constexpr auto kTrainGeomean = "train_reward_geomean";
inline constexpr auto kValidationReward = "validation_reward";
inline constexpr auto kValidationGeomean = "validation_reward_geomean";
inline constexpr auto kEpisodes = "episodes";
inline constexpr auto kTrainingTime = "training_time";
inline constexpr auto kInstructionReduction = "instruction_count_reduction";
inline constexpr auto kSizeReduction = "object_size_reduction";
} // namespace metrics

/// Every benchmark format, in one shape. Immutable once read.
struct BenchmarkLog {
    /// Picks the pages that show it.
    enum class Kind : std::uint8_t { Curves, History, Results, Autotuning, Training, Precision };

    QString path;
    QString title;
    QString formatKey;
    QString formatTitle;
    Kind kind = Kind::Curves;
    QString host;      ///< For a format whose cases name no device.
    QStringList files; ///< And folders: all that a change to the log would show in.
    QStringList categories;

    std::vector<Metric> metrics;
    std::vector<Case> cases;
    std::vector<Snapshot> snapshots; ///< At least one. Those of a history are oldest first.
    std::vector<Circumstances> circumstances;
    std::vector<Measurement> measurements; ///< In the order of the snapshots, and then of the file.
    std::vector<FailedJob> failures;
    std::vector<Warning> warnings;

    GoldenCommits golden;
    PrecisionHeader precision;

    const Case& caseOf(const Measurement& measurement) const { return cases[measurement.caseIndex]; }
    const Metric& metricOf(const Measurement& measurement) const { return metrics[measurement.metric]; }
    /// The distinct values of one part of the cases, in natural order and without the empty one.
    QStringList distinct(QString Case::* part) const;
    /// The snapshot of that name, else the one of that commit; kNone if there is none.
    int findSnapshot(const QString& name) const;
};

using BenchmarkPointer = std::shared_ptr<const BenchmarkLog>;

} // namespace ks
