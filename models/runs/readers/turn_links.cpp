#include "models/runs/readers/turn_links.h"

#include <QHash>

namespace ks {
namespace {

/// For each, the place of its parent, or kNone.
std::vector<int> parentsOf(const std::vector<TurnLinks>& links) {
    QHash<QString, int> places;
    for (int place = 0; const TurnLinks& each : links) {
        places.insert(each.id, places.value(each.id, place++));
    }
    places.remove({});
    std::vector<int> parents;
    std::ranges::transform(links, std::back_inserter(parents),
                           [&](const TurnLinks& each) { return places.value(each.parent, kNone); });
    return parents;
}

/// For a turn or a workload.
template <typename Result>
void joinResult(Result& own, const Result& other, double Result::* speedup) {
    if (own.stage == Stage::NotEvaluated || (other.stage != Stage::NotEvaluated && other.stage < own.stage)) {
        own.stage = other.stage;
    }
    for (double Result::* number : {speedup, &Result::kernelMs, &Result::referenceMs}) {
        own.*number = firstKnown(own.*number, other.*number);
    }
}

} // namespace

BilingualTexts setParents(std::vector<Turn>& turns, const std::vector<TurnLinks>& links) {
    QList<int> orphans;
    QList<int> inCycles;
    for (std::size_t place = 0; const int parent : parentsOf(links)) {
        const int number = static_cast<int>(place) + 1;
        if (parent + 1 >= number) {
            inCycles << number;
        } else if (parent == kNone && place > 0 && !spellsNoValue(links[place].parent.toStdString()) &&
                   links[place].parent != u"-1") {
            orphans << number;
        }
        turns[place++].parent = parent;
    }
    BilingualTexts faults;
    if (!orphans.isEmpty()) {
        faults << BilingualText::tr("The parent of %Ln turn(s) is not in the log, so each starts a tree. The "
                                    "first is turn %1.",
                                    nullptr, static_cast<int>(orphans.size()))
                      .arg(orphans.first());
    }
    if (!inCycles.isEmpty()) {
        faults << BilingualText::tr("The parent of %Ln turn(s) does not come before it, as in a cycle, so "
                                    "each starts a tree. The first is turn %1.",
                                    nullptr, static_cast<int>(inCycles.size()))
                      .arg(inCycles.first());
    }
    return faults;
}

std::vector<std::size_t> withParentsFirst(const std::vector<std::size_t>& order,
                                          const std::vector<TurnLinks>& links) {
    const std::vector<int> parents = parentsOf(links);
    std::vector<bool> isPlaced(links.size());
    std::vector<std::size_t> sorted;
    for (const std::size_t next : order) {
        const auto start = std::ssize(sorted);
        for (std::size_t each = next; each < links.size() && !isPlaced[each];
             each = static_cast<std::size_t>(parents[each])) {
            isPlaced[each] = true;
            sorted.push_back(each);
        }
        std::reverse(sorted.begin() + start, sorted.end());
    }
    return sorted;
}

void joinTurn(Turn& turn, Turn other) {
    joinResult(turn, other, &Turn::claimedSpeedup);
    for (WorkloadResult& own : turn.workloads) {
        other.workloads.removeIf([&](const WorkloadResult& each) {
            if (each.name == own.name) {
                joinResult(own, each, &WorkloadResult::speedup);
            }
            return each.name == own.name;
        });
    }
    turn.workloads += other.workloads;
    for (MetricId id = 0; id < other.metrics.size(); ++id) {
        if (!isKnown(turn.metrics[id])) {
            turn.metrics.set(id, other.metrics[id]);
        }
    }
    turn.flags |= other.flags;
    turn.lacksLoggedSpeedup = turn.lacksLoggedSpeedup && other.lacksLoggedSpeedup;
}

} // namespace ks
