#pragma once

#include "models/rerun/batch/audit_run.h"
#include "models/rerun/batch/baseline_run.h"
#include "models/runs/analysis/scoring.h"

class QWidget;

/// Each completes a plan, and says that code will be executed. They return at once.
namespace ks {

void askForAudit(QWidget* parent, const FilteredRun& selected, AuditPlan plan,
                 const std::function<void(AuditPlan)>& onAgreed);
void askForBaseline(QWidget* parent, BaselinePlan plan, const std::function<void(BaselinePlan)>& onAgreed);

} // namespace ks
