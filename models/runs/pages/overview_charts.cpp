#include "models/runs/pages/overview_charts.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QLocale>

#include <algorithm>

namespace ks {
namespace {

using Bar = BarChartSpec::Bar;

constexpr std::size_t kMostRanked = 6;

QString outOf(double count, int whole) {
    return ks::Text::tr("%1 of %2 (%3)")
        .arg(formatCount(count), formatCount(whole), formatShare(shareOf(count, whole)));
}

Bar countBar(const QString& label, double count, int whole, Ink ink, const QString& rule,
             const QString& filter) {
    if (!isKnown(count)) {
        return {label,
                Text::tr("unknown"),
                {{0, ink, Text::tr("There are correct episodes, but none has a speedup.")}}};
    }
    return {label,
            Text::tr("%1 · %2").arg(formatCount(count), formatShare(shareOf(count, whole))),
            {{count, ink, Text::tr("%1: %2\n%3").arg(label, outOf(count, whole), rule), filter}}};
}

QString exact(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QString times(double edge) {
    return edge < 0.125 ? Text::tr("1/%1×").arg(formatCount(1 / edge)) : QLocale().toString(edge) + u'×';
}

BarChartSpec::Segment speedupSegment(double from, double to, int count, int timed) {
    QStringList terms;
    if (from > 0) {
        terms << (from == 1 ? "speedup>" : "speedup>=") + exact(from);
    }
    if (std::isfinite(to)) {
        terms << (to == 1 ? "speedup<=" : "speedup<") + exact(to);
    }
    return {static_cast<double>(count), from >= 1 ? Ink::Good : Ink::Slower,
            Text::tr("%1: %2 of the timed episodes").arg(speedupRange(from, to), outOf(count, timed)),
            terms.join(u' ')};
}

/// The turns, counted from 1, that one bar stands for. Only very long episodes need more than one.
struct TurnSpan {
    int first = 0;
    int last = 0;

    QString text() const {
        return first == last ? QString::number(first) : QStringLiteral("%1-%2").arg(first).arg(last);
    }
};

std::vector<TurnSpan> turnSpans(const Overview& overview) {
    constexpr int kMostBars = 50;
    const int turns = static_cast<int>(overview.turns.size());
    const int size = (turns + kMostBars - 1) / kMostBars;
    std::vector<TurnSpan> spans;
    for (int first = 1; first <= turns; first += size) {
        spans.push_back({first, std::min(first + size - 1, turns)});
    }
    return spans;
}

const TurnProgress& afterTurn(const Overview& overview, int number) {
    return overview.turns[static_cast<std::size_t>(number - 1)];
}

} // namespace

QString speedupRange(double from, double to) {
    if (from == 1 || to == 1) {
        return from == 1 ? Text::tr("Above %1 and below %2").arg(formatSpeedup(from), formatSpeedup(to))
                         : Text::tr("From %1 to %2").arg(formatSpeedup(from), formatSpeedup(to));
    }
    if (from == 0) {
        return Text::tr("Below %1").arg(formatSpeedup(to));
    }
    return std::isfinite(to) ? Text::tr("From %1 to below %2").arg(formatSpeedup(from), formatSpeedup(to))
                             : Text::tr("%1 and up").arg(formatSpeedup(from));
}

BarChartSpec funnelChart(const Overview& overview) {
    const Summary::Funnel& funnel = overview.summary.funnel;
    const auto step = [&](const QString& label, double count, Ink ink, const QString& rule,
                          const char* filter) {
        return countBar(label, count, funnel.submitted, ink, rule, filter);
    };
    const Ink blue = Ink::Accent;
    return {.orientation = Qt::Horizontal,
            .bars = {step(Text::tr("submitted"), funnel.submitted, blue, Text::tr("All episodes shown."), ""),
                     step(Text::tr("checked"), funnel.checked, blue, Text::tr("Some turn was not rejected."),
                          "stage>rejected"),
                     step(Text::tr("compiled"), funnel.compiled, blue,
                          Text::tr("Some turn got past the build."), "stage>=runtime_error"),
                     step(Text::tr("ran"), funnel.ran, blue, Text::tr("Some turn ran to its end."),
                          "stage>=wrong_output"),
                     step(Text::tr("correct"), funnel.correct, Ink::Good, Text::tr("Some turn was correct."),
                          "stage:correct"),
                     step(Text::tr("faster"), funnel.faster, Ink::Good,
                          Text::tr("The best speedup is strictly above 1×."), "speedup>1")},
            .fullScale = static_cast<double>(funnel.submitted)};
}

BarChartSpec causesChart(const ErrorGroups& errors) {
    constexpr int kLongestLabel = 120;
    constexpr int kLongestToolTip = 300;
    std::vector<const ErrorGroup*> groups;
    for (const ErrorGroup& group : errors.groups) {
        if (group.fault != Fault::Mended) {
            groups.push_back(&group);
        }
    }
    std::ranges::stable_sort(groups, std::greater(), &ErrorGroup::count);
    BarChartSpec spec{.orientation = Qt::Horizontal,
                      .fullScale = groups.empty() ? 0.0 : groups.front()->count()};
    for (const ErrorGroup* group : std::span(groups).first(std::min(groups.size(), kMostRanked))) {
        spec.bars.push_back(countBar(excerpt(group->title, kLongestLabel), group->count(), errors.failures,
                                     inkOf(group->members.front().failure->stage),
                                     excerpt(group->title, kLongestToolTip), group->term()));
    }
    return spec;
}

BarChartSpec speedupChart(const Overview& overview) {
    constexpr int kMostLabels = 7;
    const SpeedupHistogram& histogram = overview.histogram;
    BarChartSpec spec;
    for (const SpeedupHistogram::Bin& bin : histogram.bins) {
        spec.bars.push_back(
            {.segments = {speedupSegment(bin.from, bin.to, bin.count, overview.summary.speedup.count)}});
    }
    const int doublings = static_cast<int>(histogram.bins.size()) / histogram.binsPerDoubling;
    const int labelEvery = doublings / kMostLabels + 1;
    for (int index = 0; index <= doublings; ++index) {
        const int power = histogram.lowestPower + index;
        spec.edges.push_back({index * histogram.binsPerDoubling,
                              power % labelEvery == 0 ? times(std::exp2(power)) : QString(), power == 0});
    }
    return spec;
}

BarChartSpec doubtsChart(const Overview& overview) {
    BarChartSpec spec{.orientation = Qt::Horizontal, .fullScale = overview.inDoubt};
    for (const auto& [title, count] :
         std::span(overview.doubts).first(std::min(overview.doubts.size(), kMostRanked))) {
        spec.bars.push_back(countBar(title, count, overview.summary.funnel.correct, Ink::Warning,
                                     Text::tr("The Review page gives the reasons for each kernel."),
                                     "doubts>0"));
    }
    return spec;
}

BarChartSpec outcomesChart(const Overview& overview) {
    BarChartSpec spec;
    for (const TurnSpan span : turnSpans(overview)) {
        StageCounts counts;
        for (int number = span.first; number <= span.last; ++number) {
            for (const Stage stage : kStages) {
                counts[stage] += afterTurn(overview, number).stages[stage];
            }
        }
        Bar& bar = spec.bars.emplace_back(Bar{span.text()});
        for (const Stage stage : kStages) {
            if (counts[stage] > 0) {
                bar.segments.push_back(
                    {static_cast<double>(counts[stage]), inkOf(stage),
                     Text::tr("Turn %1, %2: %3 of its submissions")
                         .arg(span.text(), stageTitle(stage), outOf(counts[stage], counts.total())),
                     QStringLiteral("turn:%1:%2").arg(span.text(), stageKey(stage))});
            }
        }
    }
    for (const Stage stage : kStages) {
        if (std::ranges::any_of(overview.turns,
                                [stage](const TurnProgress& turn) { return turn.stages[stage] > 0; })) {
            spec.legend.push_back({stageTitle(stage), inkOf(stage), stage});
        }
    }
    return spec;
}

BarChartSpec correctSoFarChart(const Overview& overview) {
    const int episodes = overview.summary.episodes;
    BarChartSpec spec{.fullScale = 1, .valuesAreShares = true};
    for (const TurnSpan span : turnSpans(overview)) {
        const TurnProgress& turn = afterTurn(overview, span.last);
        const double share = shareOf(turn.correctSoFar, episodes);
        const QString toolTip =
            Text::tr("Correct by turn %1: %2 of all episodes\nBest speedup so far: %3 (geomean over %4 "
                     "timed)\nMedian generation time: %5")
                .arg(QString::number(span.last), outOf(turn.correctSoFar, episodes),
                     orElse(formatSpeedup(turn.bestSoFar), Text::tr("not timed")),
                     formatCount(turn.timedSoFar),
                     orElse(formatSeconds(turn.medianGenerationS), Text::tr("not logged")));
        spec.bars.push_back(
            {QString::number(span.last),
             formatShare(share),
             {{share, Ink::Good, toolTip, QStringLiteral("first_correct<=%1").arg(span.last)}}});
    }
    return spec;
}

} // namespace ks
