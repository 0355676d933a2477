#pragma once

#include "models/dashboard/charts/drawing.h"

#include <QColor>
#include <QFont>

class QPainter;

namespace ks {

Lettering letteringOf(const QFont& font);

/// Paints in the painter's font. It uses no widget and no pixmap, so any thread may call it.
void paintShapes(QPainter& painter, const std::vector<Drawing::Shape>& shapes,
                 const std::function<QColor(Ink)>& colorOf);

QPen penOf(const Drawing::Line& line, const QColor& color);

} // namespace ks
