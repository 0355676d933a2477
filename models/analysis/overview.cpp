#include "models/analysis/overview.h"

#include "models/analysis/roofline.h"
#include "models/analysis/time_spent.h"
#include "models/base/error.h"
#include "models/base/language.h"

#include <algorithm>

namespace ks {

std::vector<const Episode*> episodesAt(const Run& run, const Rows& rows) {
    std::vector<const Episode*> episodes(rows.size());
    std::ranges::transform(rows, episodes.begin(), [&](Row row) { return run.episodes[row]; });
    return episodes;
}

Overview makeOverview(const Counted& counted, const std::stop_token& stop) {
    const Episodes episodes = counted.episodes;
    // Its quantiles over every turn take as long as all the rest.
    auto spent = inParallel([episodes] { return timeSpent(episodes); });
    Overview overview{summarise(counted), speedupHistogram(episodes)};
    throwIfCancelled(stop);
    overview.turns = progressByTurn(episodes);
    overview.roofline = rooflineTable(rooflineByTask(episodes));
    throwIfCancelled(stop);
    overview.timeSpent = timeSpentTable(spent.get());
    return overview;
}

} // namespace ks
