#pragma once

#include "models/runs/model/run.h"
#include "models/table/table.h"

namespace ks {

/// A plain number or name of an episode. The tree makes a column of it, and `list` a field, under its key.
struct EpisodeProperty {
    Column column;                                ///< Without its functions.
    std::function<double(const Episode&)> number; ///< Null for a name.
    QString (*format)(double) = formatNumber;
    std::function<double(const Turn&)> ofTurn; ///< Null where a turn has none of its own.
    QString EpisodeLabels::* name = nullptr;
    bool isOfCountedTurns = false; ///< A metric that audited numbers may change.

    bool isCount() const;
};

/// Those that every run has, and then its other metrics. A later snapshot can only add more at the end.
std::vector<EpisodeProperty> episodeProperties(const RunInfo& info);

} // namespace ks
