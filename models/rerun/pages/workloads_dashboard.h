#pragma once

#include "models/dashboard/dashboard.h"
#include "models/rerun/model/subject.h"

namespace ks {

/// Whether the log or the result has any. The result may be null, and is a whole job's.
bool hasWorkloads(const RerunSubject& subject, const RerunResultPointer& result);

/// A solution at each of its workloads, logged beside measured.
Dashboard workloadsDashboard(const RerunSubject& subject, const RerunResultPointer& result);

} // namespace ks
