#pragma once

#include "models/dashboard/charts/drawing.h"

/// What the layouts of the kinds of chart share.
namespace ks {

inline constexpr double kGap = 6;
inline constexpr double kLineWidth = 2;
inline constexpr double kMostRowStretch = 1.35;
inline constexpr int kMarkPattern = 2;
inline constexpr Ink kGapInk = Ink::Hover;

/// The least of 1, 2 or 5 times a power of ten that is at least `value`.
double roundStep(double value);

/// Broken between words, with the last of `mostLines` shortened to fit.
QStringList wrappedLines(const QString& text, double width, const Lettering& lettering, qsizetype mostLines);

/// Sets a centred label under an axis, unless it would touch one that is there already.
void addAxisLabel(const Drawing::Label& label, const Lettering& lettering, Drawing& drawing);

/// Of each bar of a horizontal chart of this width, in lines.
double rowLines(const BarChartSpec& spec, double width, const Lettering& lettering);

void addBars(const BarChartSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing);
void addPlot(const PlotSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing);

} // namespace ks
