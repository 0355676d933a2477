#include "models/run/audit.h"

#include "models/base/translate.h"

#include <algorithm>

namespace ks {
namespace {

template <typename Mark>
const Mark* markAt(const std::map<std::size_t, std::map<int, Mark>>& marks, const Episode& episode,
                   int turn) {
    const auto ofEpisode = marks.find(static_cast<std::size_t>(episode.index));
    if (ofEpisode == marks.end()) {
        return nullptr;
    }
    const auto found = ofEpisode->second.find(turn);
    return found == ofEpisode->second.end() ? nullptr : &found->second;
}

} // namespace

std::optional<Judgement::Kind> Judgement::kindOfKey(const QString& key) {
    const auto* found =
        std::ranges::find(kKindKeys, key.trimmed().toLower(), [](const char* each) { return QString(each); });
    return found == kKindKeys.end() ? std::nullopt
                                    : std::optional(static_cast<Kind>(found - kKindKeys.begin()));
}

QString Judgement::titleOf(Kind kind) {
    switch (kind) {
    case Kind::Genuine: return Text::tr("genuine");
    case Kind::False: return Text::tr("false", "a verdict: the speedup is not real");
    case Kind::Unsure: break;
    }
    return Text::tr("unsure");
}

const RerunMark* Audit::rerunOf(const Episode& episode, int turn) const {
    return markAt(reruns, episode, turn);
}

const Judgement* Audit::judgementOf(const Episode& episode, int turn) const {
    return markAt(judgements, episode, turn);
}

bool Audit::covers(const Episode& episode) const {
    const auto row = static_cast<std::size_t>(episode.index);
    return reruns.contains(row) || judgements.contains(row);
}

bool Audit::leavesOut(const Episode& episode, int turn) const {
    if (const Judgement* judgement = judgementOf(episode, turn);
        judgement != nullptr && judgement->kind != Judgement::Kind::Unsure) {
        return judgement->kind == Judgement::Kind::False;
    }
    const RerunMark* rerun = rerunOf(episode, turn);
    return rerun != nullptr && rerun->leavesOut;
}

} // namespace ks
