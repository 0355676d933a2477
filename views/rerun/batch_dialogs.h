#pragma once

#include "models/analysis/scoring.h"
#include "models/batch/audit_run.h"
#include "models/batch/baseline_run.h"

class QWidget;

/// Each completes a plan, and says that code will be executed. They return at once.
namespace ks {

void askForAudit(QWidget* parent, const Entrant& selected, AuditPlan plan,
                 const std::function<void(AuditPlan)>& onAgreed);
void askForBaseline(QWidget* parent, BaselinePlan plan, const std::function<void(BaselinePlan)>& onAgreed);

} // namespace ks
