#pragma once

#include "models/analysis/scoring.h"
#include "models/boards/board.h"

/// What tells audited numbers from claimed ones.
namespace ks {

/// Gives each tile the value of its twin among `others`, which show `numbers`.
void addOtherValues(std::vector<Figure>& tiles, const std::vector<Figure>& others, Numbers numbers);

/// Says which numbers a board shows. `effect` is a sentence on what the audit leaves out.
Verdict numbersShown(Numbers numbers, const QString& effect);

/// "leaves out 3 correct turns: 2 marked false, 1 refuted by a re-run"
QString auditEffect(const AuditCounts& counts);

} // namespace ks
