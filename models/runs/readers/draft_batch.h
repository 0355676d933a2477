#pragma once

#include "models/runs/model/run.h"

namespace ks {

/// An episode as a reader found it. The builder gives it its task, its sample and its derived numbers.
struct EpisodeDraft {
    TaskId task;
    Episode episode;
    QString hardware;
    QString model;
    double unixTime = kMissing; ///< When it was evaluated; tells which version of the problems it met.
    bool synthetic = false;
    bool isExportedAudit = false;
    QString group;           ///< Where each record is a turn: equal for those of one episode of a task.
    double order = kMissing; ///< Its place among them.
};

/// What a reader found in one stretch of a log.
struct DraftBatch {
    std::vector<EpisodeDraft> drafts;
    std::vector<Warning> warnings;
};

/// Receives batches in the log's order, one at a time, with the share of the work now done.
using DraftSink = std::function<void(DraftBatch, double shareDone)>;

} // namespace ks
