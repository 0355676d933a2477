#include "models/runs/review/search.h"

#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/core/markup.h"
#include "models/core/translate.h"

namespace ks {
namespace {

Matcher matcherOf(const Pattern& pattern) {
    if (pattern.text.isEmpty()) {
        throw WrongCall(Text::tr("--for needs a text to search for."));
    }
    try {
        return Matcher(pattern);
    } catch (const Error& error) {
        throw WrongCall(error.message());
    }
}

Json hitJson(const SearchHit& hit) {
    Json json = turnJson(*hit.episode, hit.turn);
    json.update({{"part", partKey(hit.part)}, {"line", hit.line + 1}, {"text", hit.text.toStdString()}});
    return json;
}

} // namespace

std::string searchCommand(const Call& call) {
    const Matcher matcher = matcherOf(call.pattern);
    const Selection selection = Selection::of(call, {});
    const auto most = static_cast<std::size_t>(call.mostHits == kNone ? kUsualMostHits : call.mostHits);
    std::vector<SearchHit> hits;
    {
        ProgressLine progress(Text::tr("Searching…"));
        const auto take = [&](const std::vector<SearchHit>& found, double share) {
            hits.insert(hits.end(), found.begin(), found.end());
            progress.show(share);
            return hits.size() <= most;
        };
        searchEpisodes(*selection.run, selection.episodes, matcher,
                       call.searchedParts.empty() ? std::span<const TextPart>(kSearchedParts)
                                                  : call.searchedParts,
                       most + 1, take);
    }
    const bool isComplete = hits.size() <= most;
    if (!isComplete) {
        hits.resize(most);
        printMessage(
            Text::tr("warning: there are more hits than these %1. --max raises the limit.").arg(most));
    }
    if (call.json) {
        Json rows = Json::array();
        std::ranges::transform(hits, std::back_inserter(rows), hitJson);
        return dump({{"complete", isComplete}, {"hits", std::move(rows)}});
    }
    QString text;
    for (const SearchHit& hit : hits) {
        text += withoutControls(QStringLiteral("%1 · %2:%3: %4")
                                    .arg(turnName(*hit.episode, hit.turn).text(), partKey(hit.part),
                                         QString::number(hit.line + 1), hit.text)) +
                u'\n';
    }
    return text.toStdString();
}

} // namespace ks
