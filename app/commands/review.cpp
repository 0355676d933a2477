#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/runs/tables/review_table.h"
#include "models/table/table_export.h"

namespace ks {
namespace {

Json candidateJson(const AnnotatedRun& run, const Candidate& candidate) {
    Json reasons = Json::array();
    for (const Doubt& doubt : doubtsAbout(run, *candidate.episode, *candidate.win)) {
        std::vector<int> lines = doubt.lines;
        std::ranges::for_each(lines, [](int& line) { ++line; });
        reasons.push_back({{"reason", doubt.key},
                           {"hint", doubt.isHint},
                           {"weight", doubt.weight},
                           {"lines", lines},
                           {"explanation", jsonText(doubt.explanation)}});
    }
    const Verdict* verdict = candidate.verdict;
    const RerunMark* rerun = run.annotations.rerunOf(*candidate.episode, candidate.win->turn);
    Json json = turnJson(*candidate.episode, candidate.win->turn);
    json.update({{"speedup", candidate.turn().speedup()},
                 {"submissions", candidate.turns},
                 {"has_code", candidate.win->hasCode},
                 {"kernel_sha256", candidate.win->kernel.toStdString()},
                 {"outcome", rerun != nullptr && !rerun->isTry ? Json(keyOf(rerun->outcome)) : Json()},
                 {"doubt", candidate.doubt},
                 {"reasons", std::move(reasons)},
                 {"verdict", verdict != nullptr ? Json(verdict->key()) : Json()},
                 {"note", verdict != nullptr ? jsonText(verdict->note) : Json()}});
    return json;
}

std::string reviewCommand(const CommonOptions& common) {
    const Selection selection = Selection::of(common, {.store = true, .findings = true});
    const std::vector<Candidate> candidates = rankWins(*selection.run, selection.episodes);
    if (!common.json) {
        return (reviewCounts(candidates) + "\n\n" +
                TableSnapshot::whole(makeReviewTable(selection.run, candidates)).cells(false).toAligned())
            .toStdString();
    }
    Json rows = Json::array();
    for (const Candidate& candidate : candidates) {
        rows.push_back(candidateJson(*selection.run, candidate));
    }
    return dump(rows);
}

} // namespace

void addReviewCommand(CommandLine& line) {
    line.add("review", reviewCommand, Text::tr("List the correct kernels, the most doubtful first"));
}

} // namespace ks
