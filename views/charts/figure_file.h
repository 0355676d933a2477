#pragma once

#include "models/core/provenance.h"
#include "models/dashboard/charts/chart.h"

#include <QFont>
#include <QImage>

namespace ks {

/// A chart on its way out of the window: at a fixed size, in the light colours, with its title, origin
/// and warnings. Any thread may render it.
struct FigureFile {
    Chart chart;
    Provenance provenance;
    QFont font;

    QImage image() const;
    QByteArray png() const;
    QByteArray svg() const;
    QByteArray pdf() const;
};

} // namespace ks
