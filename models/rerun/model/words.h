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
/// "Line 12: …", or "kernel.cu:12: …"; without a line, the text alone.
QString atLine(const QString& text, int line, const std::string& place);
/// "67.1 MB"
QString formatBytes(double bytes);
/// "M=256, N=64"; without axes, its name.
QString workloadTitle(const RerunResult& result);
/// With an exponent, as in "4.7e-08".
QString formatError(double error);
/// "allclose passes at 0.01 (which counts), fails at 0.0001", or the task's own rule.
QString allcloseText(const RerunResult& result);
/// Local time, in an order that no reader can mistake.
QString timeText(const QDateTime& time);

} // namespace ks
