#pragma once

#include "models/analysis/scoring.h"
#include "models/boards/board.h"

/// What puts audited numbers beside the claimed ones.
namespace ks {

/// Gives each tile that an audit can change the value of its twin among `audited`.
void addAuditedValues(std::vector<Figure>& claimed, const std::vector<Figure>& audited);

/// "leaves out 3 correct turns: 2 marked false, 1 refuted by a re-run"
QString auditEffect(const AuditCounts& counts);
QString auditRule();

} // namespace ks
