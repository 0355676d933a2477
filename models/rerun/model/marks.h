#pragma once

#include "models/rerun/model/subject.h"

#include <stop_token>

/// The search of the store for the result that counts for a turn. All throw Error.
namespace ks {

/// The whole result, of one turn. The subject learns of it too.
std::optional<StoredRerun> findCountingRerun(RerunSubject& subject);

/// Every whole result of one turn, oldest first.
std::vector<StoredRerun> storedRerunsOf(const RerunSubject& subject);

/// Of every turn. Episodes before `firstRow` are left out. It may also throw Cancelled.
RerunMarks storedMarks(const RunPointer& run, const QString& tasksFolder, const std::stop_token& stop = {},
                       std::size_t firstRow = 0);

} // namespace ks
