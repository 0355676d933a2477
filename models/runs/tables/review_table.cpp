#include "models/runs/tables/review_table.h"

#include "models/runs/tables/rerun_column.h"
#include "models/table/value_table.h"

namespace ks {

QString shortTurnName(const Episode& episode, int turn) {
    QStringList parts{episode.task->text()};
    if (episode.sample > 0) {
        parts << Text::tr("sample %1").arg(episode.sample);
    }
    if (episode.turnCount() > 1) {
        parts << Text::tr("turn %1").arg(turn + 1);
    }
    return parts.join(" · ");
}

QString reviewCounts(const std::vector<Candidate>& candidates) {
    const auto doubted =
        std::ranges::count_if(candidates, [](const Candidate& each) { return each.doubt > 0; });
    const auto judged =
        std::ranges::count_if(candidates, [](const Candidate& each) { return each.verdict != nullptr; });
    return Text::tr("%Ln kernel(s)", nullptr, static_cast<int>(candidates.size())) + " · " +
           Text::tr("%L1 with reasons for doubt · %L2 judged").arg(doubted).arg(judged);
}

Cell verdictCell(const Verdict* verdict) {
    constexpr std::array kTones{Cell::Tone::Good, Cell::Tone::Bad, Cell::Tone::Normal};
    return verdict == nullptr ? Cell()
                              : Cell{Verdict::titleOf(verdict->kind),
                                     kTones.at(static_cast<std::size_t>(verdict->kind)), verdict->note};
}

int ReviewTable::rowOf(const QByteArray& kernel, const TaskId& task) const {
    const auto found = std::ranges::find_if(*candidates, [&](const Candidate& each) {
        return each.win->kernel == kernel && isSameTask(*each.episode->task, task);
    });
    return found == candidates->end() ? kNone : static_cast<int>(found - candidates->begin());
}

std::shared_ptr<const ReviewTable> makeReviewTable(const AnnotatedRunPointer& run,
                                                   std::vector<Candidate> candidates) {
    ValueTable make(std::move(candidates));
    const auto values = make.values();
    std::vector<Column>& columns = make.table().columns;
    make.addText({.title = Text::tr("Kernel"), .widthInDigits = 22},
                 [run](const Candidate& each) { return shortTurnName(*each.episode, each.win->turn); });
    columns.back().cell = [values, run](const Place& place) {
        const Candidate& own = (*values)[place.row];
        return Cell{.text = shortTurnName(*own.episode, own.win->turn), .elidesMiddle = true};
    };
    make.addNumber(
        {.title = Text::tr("Speedup"), .help = Text::tr("As the log claims it."), .widthInDigits = 9},
        [run](const Candidate& each) { return each.turn().speedup(); }, formatSpeedup, Text::tr("unknown"));
    const auto brief = [run, values](Row row) {
        const Candidate& own = (*values)[row];
        const std::vector<Doubt> doubts = doubtsAbout(*run, *own.episode, *own.win);
        return doubts.empty() && !own.win->hasCode ? Text::tr("no flags, and no code to read")
                                                   : briefOf(doubts);
    };
    columns.push_back({.title = Text::tr("Reasons for doubt"),
                       .help = Text::tr("Hints come from reading the source, and prove nothing. A kernel "
                                        "with no flags may still be false."),
                       .widthInDigits = 34,
                       .number = [values](Row row) { return (*values)[row].doubt; },
                       .cell =
                           [values, brief](const Place& place) {
                               return Cell{brief(place.row), (*values)[place.row].doubt > 0
                                                                 ? Cell::Tone::Normal
                                                                 : Cell::Tone::Muted};
                           },
                       .exportedText = brief});
    const auto verdict = [run, values](Row row) { return verdictCell((*values)[row].verdict); };
    columns.push_back({.title = Text::tr("Verdict"),
                       .widthInDigits = 9,
                       .text = [verdict](Row row) { return verdict(row).text; },
                       .cell = [verdict](const Place& place) { return verdict(place.row); }});
    make.addText(
        {.title = Text::tr("Note"), .widthInDigits = 24, .startsHidden = true, .isAlwaysExported = true},
        [run](const Candidate& each) { return verdictCell(each.verdict).note; });
    const auto rerun = [run, values](Row row) {
        const Candidate& own = (*values)[row];
        return rerunCell(run->annotations.rerunOf(*own.episode, own.win->turn),
                         own.episode->turn(own.win->turn).isLeftOut());
    };
    columns.push_back({.title = Text::tr("Re-run"),
                       .widthInDigits = 17,
                       .startsHidden = run->annotations.reruns.empty(),
                       .text = [rerun](Row row) { return rerun(row).text; },
                       .cell = [rerun](const Place& place) { return rerun(place.row); }});
    auto table = std::make_shared<ReviewTable>(ReviewTable{*make.finish(), run, values});
    table->counterpartOf = [own = table.get()](const Table& earlier, Row row) {
        const Candidate& wanted = (*static_cast<const ReviewTable&>(earlier).candidates)[row];
        return own->rowOf(wanted.win->kernel, *wanted.episode->task);
    };
    return table;
}

} // namespace ks
