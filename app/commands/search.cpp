#include "models/runs/review/search.h"

#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/markup.h"
#include "models/core/translate.h"

namespace ks {
namespace {

struct SearchOptions {
    Pattern pattern;
    std::vector<TextPart> parts; ///< Empty for all.
    int mostHits = kUsualMostHits;
};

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

std::string searchCommand(const CommonOptions& common, const SearchOptions& own) {
    const Matcher matcher = matcherOf(own.pattern);
    const Selection selection = Selection::of(common, {});
    const auto most = static_cast<std::size_t>(own.mostHits);
    std::vector<SearchHit> hits;
    {
        ProgressLine progress(Text::tr("Searching…"));
        const auto take = [&](const std::vector<SearchHit>& found, double share) {
            hits.insert(hits.end(), found.begin(), found.end());
            progress.show(share);
            return hits.size() <= most;
        };
        searchEpisodes(*selection.run, selection.episodes, matcher,
                       own.parts.empty() ? std::span<const TextPart>(kSearchedParts) : own.parts, most + 1,
                       take);
    }
    const bool isComplete = hits.size() <= most;
    if (!isComplete) {
        hits.resize(most);
        printMessage(
            Text::tr("warning: there are more hits than these %1. --max raises the limit.").arg(most));
    }
    if (common.json) {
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

} // namespace

void addSearchCommand(CommandLine& line) {
    auto [app, own] = line.add("search", searchCommand,
                               Text::tr("Print the lines of code, feedback and replies that match"));
    addText(app, "--for", own.pattern.text, "TEXT", Text::tr("What to find"))->required();
    app.add_flag("--regex", own.pattern.isRegex, Text::tr("It is a regular expression").toStdString());
    app.add_flag("--match-case", own.pattern.matchesCase, Text::tr("Letter case counts").toStdString());
    std::vector<std::string> keys;
    std::ranges::transform(kSearchedParts, std::back_inserter(keys), partKey);
    const auto takeParts = [&own](const std::vector<std::string>& names) {
        std::ranges::copy_if(kSearchedParts, std::back_inserter(own.parts),
                             [&](TextPart part) { return std::ranges::count(names, partKey(part)) > 0; });
    };
    app.add_option_function<std::vector<std::string>>(
           "--in", takeParts, Text::tr("Where to look; by default in all").toStdString())
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(keys))
        ->type_name("A,B");
    addNumber(app, "--max", own.mostHits, 1, Text::tr("The most hits; by default %1").arg(kUsualMostHits));
}

} // namespace ks
