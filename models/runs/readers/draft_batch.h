#pragma once

#include "models/runs/model/run.h"

namespace ks {

/// What ties a turn to others, where a log says more than their order.
struct TurnLinks {
    double order = kMissing;
    QString joinKey; ///< Equal for the records of one turn.
    QString id;
    QString parent;
};

/// An episode as a reader found it. The builder gives it its task, its sample and its derived numbers.
struct EpisodeDraft {
    TaskId task;
    Episode episode; ///< Without its turns and labels, which the builder makes of the next two.
    std::vector<Turn> turns;
    EpisodeLabels labels;
    QString hardware;
    double unixTime = kMissing; ///< When it was evaluated; tells which version of the problems it met.
    bool synthetic = false;
    bool isExportedAudit = false;
    /// Of its last turn, where only the record tells their names.
    std::vector<std::pair<QString, double>> metrics;
    QString group;                ///< Where each record is a turn: equal for those of one episode of a task.
    double order = kMissing;      ///< Its place among them.
    std::vector<TurnLinks> links; ///< One for each turn, or none.
};

/// What a reader found in one stretch of a log.
struct DraftBatch {
    std::vector<EpisodeDraft> drafts;
    std::vector<Warning> warnings;
};

/// Receives batches in the log's order, one at a time, with the share of the work now done.
using DraftSink = std::function<void(DraftBatch, double shareDone)>;

} // namespace ks
