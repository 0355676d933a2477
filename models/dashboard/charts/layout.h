#pragma once

#include "models/core/provenance.h"
#include "models/dashboard/charts/drawing.h"

namespace ks {

/// The height that suits a chart of this width.
double naturalHeight(const Chart& chart, double width, const Lettering& lettering);

/// The chart alone, for a card that shows its title.
Drawing layOutChart(const Chart& chart, QSizeF size, const Lettering& lettering);

/// The chart as a figure that can stand by itself: with its title, its origin and its warnings.
Drawing layOutFigure(const Chart& chart, const Provenance& provenance, const Lettering& lettering);

} // namespace ks
