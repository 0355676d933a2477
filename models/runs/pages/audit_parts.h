#pragma once

#include "models/dashboard/dashboard.h"
#include "models/runs/analysis/scoring.h"

/// What tells audited numbers from claimed ones.
namespace ks {

/// Gives each tile the value of its twin among `others`, which show `numbers`.
void addOtherValues(std::vector<Tile>& tiles, const std::vector<Tile>& others, Numbers numbers);

/// Says which numbers a dashboard shows. `effect` is a sentence on what the audit leaves out.
Conclusion numbersShown(Numbers numbers, const QString& effect);

/// "leaves out 3 correct turns: 2 marked false, 1 refuted by a re-run"
QString auditEffect(const AuditCounts& counts);

} // namespace ks
