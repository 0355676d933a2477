#pragma once

#include "gpu/protocol/event.h"
#include "gpu/protocol/result.h"

#include <QDateTime>
#include <QString>

/// A re-run in the words that the window and the command line share.
namespace ks {

QString phaseTitle(Phase phase);
/// "Timing: 40 pairs, ±1.2%"
QString phaseText(Phase phase, const QString& detail);
/// "4 building"
QString phaseCountText(Phase phase, int jobs);
/// "the CPU", or the GPU's name.
QString deviceTitle(const std::string& device);
/// "2.39× to 2.43×"
QString intervalText(const RerunResult::Speedup& speedup);
/// "2.41× faster"; empty if it was not timed.
QString speedText(const RerunResult::Speedup& speedup);
/// With an exponent, as in "4.7e-08".
QString formatError(double error);
/// "allclose passes at 0.01 (which counts), fails at 0.0001"
QString allcloseText(const RerunResult& result);
/// Local time, in an order that no reader can mistake.
QString timeText(const QDateTime& time);

} // namespace ks
