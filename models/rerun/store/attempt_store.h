#pragma once

#include "gpu/protocol/result.h"
#include "models/runs/model/task.h"

#include <QDateTime>

/// The user's edits of logged kernels. Any thread or program may call these at any time. All throw Error.
namespace ks {

/// One edited version of a kernel.
struct Attempt {
    QString id;
    std::string code;
    RerunResultPointer result; ///< Null until it has been re-run.
    QDateTime measuredAt;
};

using Attempts = std::vector<Attempt>;

/// Of the logged kernel with that hash, oldest first. An attempt's number is its place among them, from 1.
Attempts storedAttempts(const QString& kernelHash, const TaskId& task);

/// Adds it, or replaces the one with its id.
void storeAttempt(const QString& kernelHash, const TaskId& task, const Attempt& attempt);

void removeAttempt(const QString& id);

} // namespace ks
