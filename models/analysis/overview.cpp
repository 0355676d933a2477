#include "models/analysis/overview.h"

#include "models/analysis/doubts.h"
#include "models/analysis/roofline.h"
#include "models/analysis/run_caveats.h"
#include "models/analysis/time_spent.h"
#include "models/base/error.h"
#include "models/base/language.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

void addDoubts(const Counted& counted, Overview& overview) {
    std::map<QString, int> gravest;
    overview.inDoubt = counted.run->study ? 0 : kMissing;
    for (const Episode* episode : counted.episodes) {
        overview.belowFloor += countsBelowFloor(*episode) ? 1 : 0;
        if (const std::vector<Doubt> doubts = openDoubtsAbout(*counted.run, *episode); !doubts.empty()) {
            ++overview.inDoubt;
            ++gravest[briefOf({doubts.front()})];
        }
    }
    if (!gravest.empty()) {
        overview.commonestDoubt =
            std::ranges::max_element(gravest, {}, [](const auto& each) { return each.second; })->first;
    }
}

} // namespace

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
    addDoubts(counted, overview);
    overview.timeSpent = timeSpentTable(spent.get());
    return overview;
}

} // namespace ks
