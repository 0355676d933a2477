#pragma once

#include "models/dashboard/charts/drawing.h"

/// What the layouts of the kinds of chart share.
namespace ks {

inline constexpr double kGap = 6;
inline constexpr double kLineWidth = 2;
inline constexpr int kMarkPattern = 2;
inline constexpr Ink kGapInk = Ink::Hover;

/// The least of 1, 2 or 5 times a power of ten that is at least `value`.
double roundStep(double value);

void addBars(const BarChartSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing);
void addPlot(const PlotSpec& spec, const QRectF& area, const Lettering& lettering, Drawing& drawing);

} // namespace ks
