#pragma once

#include "gpu/protocol/result.h"
#include "models/boards/board.h"
#include "models/rerun/subject.h"

#include <QDateTime>

namespace ks {

/// The headline, then each finding and note.
std::vector<Verdict> rerunVerdicts(const RerunSubject& subject, const RerunResult& result);

/// One result beside what the log claims.
Board rerunBoard(const RerunSubject& subject, const RerunResult& result, const QDateTime& measuredAt);

} // namespace ks
