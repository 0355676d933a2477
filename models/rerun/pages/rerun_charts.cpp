#include "models/rerun/pages/rerun_charts.h"

#include "models/core/format.h"
#include "models/core/translate.h"

#include <algorithm>

namespace ks {
namespace {

using Series = PlotSpec::Series;

constexpr Ink kReferenceInk = Ink::Run2;
constexpr Ink kKernelInk = Ink::Run1;

Series sortedCalls(const QString& name, Ink ink, int pattern, std::vector<double> samples) {
    std::ranges::sort(samples);
    Series series{name, Series::Kind::Points, ink, pattern};
    series.points.reserve(samples.size());
    for (double rank = 0.5; const double sample : samples) {
        series.points.emplace_back(rank++ / static_cast<double>(samples.size()), sample);
    }
    series.meaning = [name, samples](std::size_t index) {
        return Meaning{Text::tr("%1: %2").arg(name, formatMilliseconds(samples[index]))};
    };
    return series;
}

Chart timesChart(const RerunResult& result) {
    PlotSpec plot{
        .x = {Text::tr("Share of samples that were faster"), PlotSpec::Axis::Unit::Share},
        .y = {.title = Text::tr("Milliseconds"), .to = 0},
        .series = {sortedCalls(Text::tr("Kernel"), kKernelInk, 0, result.kernel.samplesMs),
                   sortedCalls(Text::tr("Reference"), kReferenceInk, 1, result.reference.samplesMs)}};
    // One stray call must not flatten the rest; it is drawn on the top edge.
    double slowest = 0;
    for (const Series& series : plot.series) {
        slowest = std::max(slowest, series.points.back().y());
        plot.y.to = std::max(
            plot.y.to, std::min(series.points.back().y(), 3 * series.points[series.points.size() / 2].y()));
    }
    plot.y.to *= 1.05;
    QString subtitle = Text::tr("Each of %Ln sample(s) a side, from fastest to slowest.", nullptr,
                                static_cast<int>(result.kernel.samplesMs.size()));
    if (slowest > plot.y.to) {
        subtitle += ' ' + Text::tr("Any beyond the scale lie on its top edge; the slowest took %1.")
                              .arg(formatMilliseconds(slowest));
    }
    return {"timesChart", Text::tr("Distribution of times"), subtitle, plot};
}

Chart bandwidthChart(const RerunResult& result) {
    const RerunResult::Roofline& roofline = result.roofline;
    const auto bar = [](const QString& label, Ink ink, double bytesPerSecond) {
        const QString text = Text::tr("%1 GB/s").arg(formatNumber(bytesPerSecond / 1e9));
        return BarChartSpec::Bar{
            label, text, {{bytesPerSecond / 1e9, ink, Text::tr("%1: %2").arg(label, text)}}};
    };
    return {
        "rooflineChart", Text::tr("Roofline"),
        Text::tr("Memory floor only, since no arithmetic was counted: %1 MB over each time.")
            .arg(formatNumber(roofline.bytes / 1e6)),
        BarChartSpec{
            .orientation = Qt::Horizontal,
            .bars = {bar(Text::tr("This GPU's copy"), Ink::StrongBorder, roofline.bytesPerSecond),
                     bar(Text::tr("Kernel"), kKernelInk, 1e3 * roofline.bytes / result.kernel.milliseconds),
                     bar(Text::tr("Reference"), kReferenceInk,
                         1e3 * roofline.bytes / result.reference.milliseconds)}}};
}

Chart rooflineChart(const RerunResult& result) {
    constexpr double kTera = 1e12;
    constexpr double kMargin = 4;
    const RerunResult::Roofline& roofline = result.roofline;
    const double intensity = roofline.flops / roofline.bytes;
    const double ridge = roofline.flopsPerSecond / roofline.bytesPerSecond;
    const double from = std::exp2(std::floor(std::log2(std::min(intensity, ridge) / kMargin)));
    const double to = std::exp2(std::ceil(std::log2(std::max(intensity, ridge) * kMargin)));
    const double peak = roofline.flopsPerSecond / kTera;
    PlotSpec plot{.x = {.title = Text::tr("FLOP per byte"), .from = from, .to = to, .isLog = true},
                  .y = {.title = Text::tr("TFLOP/s"), .from = peak * from / ridge, .to = peak, .isLog = true},
                  .series = {{Text::tr("This GPU"),
                              Series::Kind::Line,
                              Ink::Muted,
                              0,
                              {{from, peak * from / ridge}, {ridge, peak}, {to, peak}}}}};
    const auto place = [&](const QString& name, Ink ink, int pattern, double milliseconds) {
        const double rate = 1e3 * roofline.flops / milliseconds / kTera;
        plot.y.from = std::min(plot.y.from, rate);
        plot.y.to = std::max(plot.y.to, 1.1 * rate);
        plot.series.push_back(
            {name, Series::Kind::Points, ink, pattern, {{intensity, rate}}, [=](std::size_t) {
                 return Meaning{Text::tr("%1: %2 TFLOP/s").arg(name, formatNumber(rate))};
             }});
    };
    place(Text::tr("Kernel"), kKernelInk, 0, result.kernel.milliseconds);
    place(Text::tr("Reference"), kReferenceInk, 1, result.reference.milliseconds);
    return {"rooflineChart", Text::tr("Roofline"),
            (roofline.bound == "compute" ? Text::tr("Bound by arithmetic: %1 GFLOP on %2 MB.")
                                         : Text::tr("Bound by memory: %1 GFLOP on %2 MB."))
                .arg(formatNumber(roofline.flops / 1e9), formatNumber(roofline.bytes / 1e6)),
            plot};
}

} // namespace

std::vector<Chart> rerunCharts(const RerunResult& result) {
    if (result.kernel.samplesMs.empty() || result.reference.samplesMs.empty()) {
        return {};
    }
    std::vector<Chart> charts{timesChart(result)};
    if (result.roofline.bytes > 0) {
        charts.push_back(result.roofline.flops > 0 ? rooflineChart(result) : bandwidthChart(result));
    }
    return charts;
}

} // namespace ks
