#include "models/runs/pages/steps_dashboard.h"

#include "models/core/strings.h"
#include "models/runs/analysis/caveats.h"
#include "models/runs/analysis/training.h"
#include "models/table/filter_terms.h"
#include "models/table/value_table.h"

#include <algorithm>

namespace ks {
namespace {

using Unit = PlotSpec::Axis::Unit;
using Steps = std::shared_ptr<const std::vector<StepNumbers>>;

struct Measure {
    const char* name;
    QString title;
    QString rule;
    QString axis;
    double StepNumbers::* value;
    Unit unit;
    QString (*format)(double);
};

std::vector<Measure> measures() {
    return {{"rewardChart", Text::tr("Reward"), Text::tr("The mean of each episode's highest"),
             Text::tr("reward"), &StepNumbers::reward, Unit::Number, formatNumber},
            {"stepCorrectChart", Text::tr("Correct"), Text::tr("Episodes with a correct turn"),
             Text::tr("episodes"), &StepNumbers::correct, Unit::Share, formatShare},
            {"stepFastChart", "fast_1", Text::tr("Episodes faster than PyTorch"), Text::tr("episodes"),
             &StepNumbers::fast1, Unit::Share, formatShare},
            {"replyLengthChart", Text::tr("Reply length"), Text::tr("The mean over turns"),
             Text::tr("tokens"), &StepNumbers::replyTokens, Unit::Count, formatCount},
            {"cutOffChart", Text::tr("Cut off"), Text::tr("Turns that met the token limit"),
             Text::tr("turns"), &StepNumbers::cutOff, Unit::Share, formatShare},
            {"equalRewardsChart", Text::tr("Equal rewards"), Text::tr("Groups whose rewards are all equal"),
             Text::tr("groups"), &StepNumbers::equalRewards, Unit::Share, formatShare}};
}

Meaning meaningOf(const StepNumbers& own, const Measure& measure) {
    QString term = QStringLiteral("step:%1").arg(own.step);
    if (!own.mode.isEmpty()) {
        term += " mode:" + quoteFilterValue(own.mode);
    }
    return {.toolTip = Text::tr("Step %1 %2\n%3: %4\nEpisodes: %5, turns: %6, groups: %7\nDrag across steps "
                                "to filter to them.")
                           .arg(QString::number(own.step), excerpt(own.mode), measure.title,
                                measure.format(own.*measure.value), formatCount(own.episodes),
                                formatCount(own.turns), formatCount(own.groups)),
            .filter = term,
            .isClickable = true};
}

PlotSpec plotOf(const Steps& steps, const Measure& measure) {
    const auto [first, last] = std::ranges::minmax(*steps, {}, &StepNumbers::step);
    PlotSpec spec{.x = {.title = Text::tr("step"),
                        .unit = Unit::Count,
                        .from = static_cast<double>(first.step),
                        .to = static_cast<double>(last.step)},
                  .y = {.title = measure.axis, .unit = measure.unit, .to = 0, .startsRound = true},
                  .rangeKey = "step"};
    for (std::size_t index = 0; index < steps->size(); ++index) {
        const StepNumbers& own = (*steps)[index];
        if (index == 0 || own.mode != (*steps)[index - 1].mode) {
            // Evaluation keeps its look when the filter leaves nothing else.
            const std::size_t look = spec.series.size() + (isEvaluation((*steps)[0].mode) ? 1 : 0);
            spec.series.push_back({.name = excerpt(own.mode),
                                   .kind = PlotSpec::Series::Kind::MarkedLine,
                                   .ink = inkOfRun(look),
                                   .pattern = static_cast<int>(look),
                                   .meaning = [steps, index, measure](std::size_t item) {
                                       return meaningOf((*steps)[index + item], measure);
                                   }});
        }
        spec.series.back().points.emplace_back(own.step, own.*measure.value);
        spec.y.from = std::fmin(spec.y.from, own.*measure.value);
        spec.y.to = std::fmax(spec.y.to, own.*measure.value);
    }
    return spec;
}

} // namespace

Dashboard stepsDashboard(const ScoredRun& scored) {
    Dashboard dashboard{.provenance = provenanceOf({&scored, 1})};
    ValueTable table(numbersByStep(scored.episodes));
    const Steps steps = table.values();
    if (steps->empty()) {
        dashboard.gap = Text::tr("No episode that matches the filter has a training step.");
        return dashboard;
    }
    table.addNumber({.key = "step", .title = Text::tr("Step"), .widthInDigits = 6}, &StepNumbers::step,
                    [](double step) { return QString::number(step, 'f', 0); });
    table.table().columns.front().alignsRight = false;
    table.addText({.title = Text::tr("Mode"), .widthInDigits = 7}, &StepNumbers::mode);
    table.addNumber({.title = Text::tr("Episodes")}, &StepNumbers::episodes, formatCount);
    QStringList absent;
    for (const Measure& measure : measures()) {
        if (std::ranges::any_of(*steps, isKnown, measure.value)) {
            dashboard.charts.push_back({measure.name, measure.title, measure.rule, plotOf(steps, measure)});
            table.addNumber({.title = measure.title, .help = measure.rule, .widthInDigits = 7}, measure.value,
                            measure.format, "–");
        } else {
            absent << measure.title;
        }
    }
    if (!absent.isEmpty()) {
        dashboard.gap =
            Text::tr("Left out, since these episodes do not log what it takes: %1.").arg(absent.join(", "));
    }
    dashboard.tables = {{"stepsTable", Text::tr("By step"),
                         Text::tr("A group is the samples of one task in one step"), table.finish({{0}})}};
    return dashboard;
}

} // namespace ks
