#pragma once

#include "gpu/protocol/result.h"
#include "models/dashboard/dashboard.h"
#include "models/rerun/model/subject.h"

#include <QDateTime>

namespace ks {

/// The headline, then each finding and note.
std::vector<Conclusion> rerunConclusions(const RerunSubject& subject, const RerunResult& result);

/// One result beside what the log claims.
Dashboard rerunDashboard(const RerunSubject& subject, const RerunResult& result, const QDateTime& measuredAt);

/// The same, for a result that may yet change.
Dashboard provisionalDashboard(const RerunSubject& subject, const RerunResult& result);

} // namespace ks
