#include "models/export/report.h"

#include "models/analysis/comparison_table.h"
#include "models/analysis/warning_table.h"
#include "models/base/format.h"
#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/boards/comparison_board.h"
#include "models/boards/figures_board.h"
#include "models/boards/overview_board.h"
#include "models/boards/steps_board.h"
#include "models/export/html_episode.h"
#include "models/export/html_parts.h"
#include "models/export/markup.h"

#include <algorithm>

namespace ks {
namespace {

/// Takes parts of a page until they would pass the size limit.
class Budget {
public:
    Budget(const ReportOptions& options, int episodes) : options_(options), episodes_(episodes) {}

    qsizetype room() const { return limit() - html_.size(); }

    /// The first part always fits, or a report could hold no episode at all.
    bool add(const QString& html, int episodes) {
        const QByteArray bytes = html.toUtf8();
        if (!html_.isEmpty() && bytes.size() > room()) {
            return false;
        }
        html_ += bytes;
        shown_ += episodes;
        if (options_.onProgress) {
            options_.onProgress(
                std::min(1.0, std::max(shareOf(shown_, episodes_), shareOf(html_.size(), limit()))));
        }
        return true;
    }

    Report finish(QString top, const QString& order) const {
        top +=
            shown_ < episodes_
                ? textElement(
                      "p",
                      Text::tr("To stay within %1 MB, this holds only the top %2 of %Ln episode(s): %3.",
                               nullptr, episodes_)
                          .arg(formatCount(options_.mostMegabytes), formatCount(shown_), order),
                      "note")
                : textElement("p", Text::tr("%Ln episode(s): %1.", nullptr, episodes_).arg(order), "muted");
        return {top.toUtf8() + html_ + pageEnd().toUtf8(), episodes_, shown_};
    }

private:
    qsizetype limit() const { return qsizetype{options_.mostMegabytes} * 1'000'000; }

    const ReportOptions& options_;
    int episodes_;
    int shown_ = 0;
    QByteArray html_;
};

std::vector<const Episode*> bestFirst(std::vector<const Episode*> episodes) {
    std::ranges::stable_sort(episodes, [](const Episode* a, const Episode* b) { return isBetter(*a, *b); });
    return episodes;
}

QString overviewHtml(const Counted& run, const std::stop_token& stop) {
    Board board = overviewBoard(run, stop);
    if (!run.run->warnings.empty()) {
        board.tables.push_back({{},
                                Text::tr("Warnings"),
                                Text::tr("From reading the log"),
                                warningTable(run.run->warnings, run.run->info.path)});
    }
    return boardHtml(board);
}

Board figuresOf(std::span<const Counted> runs, const ReportOptions& options) {
    return figuresBoard(std::make_shared<const Figures>(makeFigures(runs, true, options.stop)),
                        options.threshold);
}

QString taskSummary(const PairedTask& task) {
    return textElement("b", excerpt(task.task->text(), 200), "wide") +
           textElement("span", outcomeTitle(task.outcome), "muted") +
           textElement("span", formatSpeedup(task.ratio), "result");
}

/// Returns false once the budget is spent. A task that does not fit whole keeps each side's best episodes.
bool addTask(const RunComparison& comparison, const PairedTask& task, Budget& budget,
             const std::stop_token& stop) {
    const BothSides<std::vector<const Episode*>> samples{bestFirst(task.sides[kLeft].samples),
                                                         bestFirst(task.sides[kRight].samples)};
    QString html = bestKernelsHtml(comparison, task, stop);
    int shown = 0;
    for (std::size_t rank = 0; rank < std::max(samples[kLeft].size(), samples[kRight].size()); ++rank) {
        QString pair;
        int count = 0;
        for (const std::size_t side : kSides) {
            if (rank < samples[side].size()) {
                pair += episodeHtml(*comparison.whole[side].run, *samples[side][rank], kSideLetters[side],
                                    budget.room() / 2, stop);
                ++count;
            }
        }
        // One task with many samples must leave room for the others.
        constexpr int kLeastTasks = 20;
        const qsizetype tasksLeft = std::min<qsizetype>(kLeastTasks, std::ssize(comparison.tasks));
        if (rank > 0 && html.size() + pair.size() > budget.room() / tasksLeft) {
            break;
        }
        html += pair;
        shown += count;
    }
    return budget.add(disclosure(taskSummary(task), html, "card task"), shown);
}

} // namespace

Report runReport(const Counted& run, const ReportOptions& options) {
    const Board figures = figuresOf({&run, 1}, options);
    const Board steps = stepsBoard(run);
    const QString top =
        pageStart(orElse(options.title, run.name), figures.provenance) +
        textElement("h2", Text::tr("Overview")) + overviewHtml(run, options.stop) +
        textElement("h2", Text::tr("Figures")) + boardHtml(figures) +
        (steps.isEmpty() ? QString() : textElement("h2", Text::tr("Training")) + boardHtml(steps)) +
        textElement("h2", Text::tr("Episodes"));
    Budget budget(options, static_cast<int>(run.samples.size()));
    for (const Episode* episode : bestFirst(run.samples)) {
        if (!budget.add(episodeHtml(*run.run, *episode, episode->task->text(), budget.room(), options.stop),
                        1)) {
            break;
        }
    }
    return budget.finish(top, Text::tr("the furthest and fastest first"));
}

Report comparisonReport(const std::shared_ptr<const RunComparison>& comparison,
                        const ReportOptions& options) {
    const auto& [a, b] = comparison->whole;
    const auto table = makeComparisonTable(comparison);
    Board figures = figuresOf(comparison->shared, options);
    std::erase_if(figures.charts, [](const Chart& chart) { return chart.name == u"fastChart"; });
    QString top =
        pageStart(orElse(options.title, Text::tr("%1 against %2").arg(a.name, b.name)),
                  comparison->provenance) +
        textElement("h2", Text::tr("Comparison")) + boardHtml(comparisonBoard(comparison)) +
        element("div", tableHtml({{}, Text::tr("Task by task"), a.scoring.title(), table}), "tables") +
        textElement("h2", Text::tr("Figures")) + boardHtml(figures) +
        textElement("h2", Text::tr("Each run by itself"));
    for (const Counted& run : comparison->whole) {
        top += disclosure(textElement("b", run.name), overviewHtml(run, options.stop), "card");
    }
    top += textElement("h2", Text::tr("Episodes"));

    std::vector<const PairedTask*> tasks;
    int episodes = 0;
    for (const PairedTask& task : comparison->tasks) {
        tasks.push_back(&task);
        episodes += static_cast<int>(task.sides[kLeft].samples.size() + task.sides[kRight].samples.size());
    }
    std::ranges::stable_sort(tasks, std::greater(), [](const PairedTask* task) {
        const bool flipped = task->outcome == Outcome::Gained || task->outcome == Outcome::Lost;
        return flipped ? HUGE_VAL : firstKnown(std::abs(std::log2(task->ratio)), -1);
    });
    Budget budget(options, episodes);
    for (const PairedTask* task : tasks) {
        if (!addTask(*comparison, *task, budget, options.stop)) {
            break;
        }
    }
    return budget.finish(top,
                         Text::tr("the tasks that changed most first, and within each the best samples"));
}

} // namespace ks
