#include "models/rerun/pages/profile_dashboard.h"

#include "models/rerun/model/words.h"
#include "models/rerun/profile/explanation.h"
#include "models/table/value_table.h"

namespace ks {
namespace {

using Launches = std::vector<ProfiledLaunch>;

class Timeline {
public:
    /// Launches that overlap get rows of their own.
    void add(const QString& title, const Launches& launches) {
        constexpr std::size_t kMostRows = 4;
        std::vector<BarChartSpec::Bar> rows;
        double endMs = 0;
        for (std::size_t index = 0; const ProfiledLaunch& launch : launches) {
            auto row = std::ranges::find_if(rows, [&](const BarChartSpec::Bar& each) {
                return each.total() <= launch.startMs + launch.milliseconds / 10;
            });
            if (row == rows.end()) {
                row = rows.size() < kMostRows ? rows.emplace(row) : std::prev(row);
            }
            if (const double gapMs = launch.startMs - row->total(); gapMs > 0) {
                row->segments.push_back(
                    {gapMs, Ink::Surface, Text::tr("No launch: %1").arg(formatMilliseconds(gapMs))});
            }
            row->segments.push_back(
                {launch.milliseconds, inkOf(launch, index++),
                 Text::tr("%1: %2").arg(launch.name, formatMilliseconds(launch.milliseconds))});
            endMs = std::max(endMs, row->total());
        }
        if (!rows.empty()) {
            rows.front().label = title;
            std::ranges::max_element(rows, {}, &BarChartSpec::Bar::total)->valueText =
                formatMilliseconds(endMs);
            spec_.fullScale = std::fmax(spec_.fullScale, endMs);
            spec_.bars.insert(spec_.bars.end(), rows.begin(), rows.end());
        }
    }

    const BarChartSpec& spec() const { return spec_; }

private:
    /// PyTorch's launches alternate between two greys, so that neighbours stay apart.
    Ink inkOf(const ProfiledLaunch& launch, std::size_t index) {
        constexpr std::size_t kMostNamed = 8;
        const QString name = launch.isOwn ? launch.shortName() : Text::tr("PyTorch");
        const auto known = std::ranges::find(spec_.legend, name, &LegendEntry::text);
        Ink ink = launch.isOwn ? inkOfRun(ownCount_) : Ink::StrongBorder;
        if (known != spec_.legend.end()) {
            ink = known->ink;
        } else if (spec_.legend.size() < kMostNamed) {
            spec_.legend.push_back({name, ink});
            ownCount_ += launch.isOwn ? 1 : 0;
        }
        return !launch.isOwn && index % 2 == 1 ? Ink::Muted : ink;
    }

    BarChartSpec spec_{.orientation = Qt::Horizontal};
    std::size_t ownCount_ = 0;
};

Chart timelineOf(const std::vector<Profile>& profiles) {
    Timeline timeline;
    timeline.add(Text::tr("Reference"), profiles.back().reference);
    for (const Profile& each : profiles) {
        timeline.add(each.title, each.kernel);
    }
    return {"timelineChart", Text::tr("Launches"),
            profiles.back().isLogged ? Text::tr("As the log's profiler timed them, laid end to end.")
                                     : Text::tr("One traced call of each, on the same scale of time."),
            timeline.spec()};
}

QString sizesText(std::vector<double> sizes) {
    while (sizes.size() > 1 && sizes.back() == 1) {
        sizes.pop_back();
    }
    QStringList parts;
    std::ranges::transform(sizes, std::back_inserter(parts), formatCount);
    return parts.join(" × ");
}

QString bytesText(double bytes) {
    return isKnown(bytes) ? Text::tr("%1 B").arg(formatCount(bytes)) : QString();
}

QString occupancyText(const ProfiledLaunch& launch) {
    return launch.occupancy < 1 && !launch.occupancyLimit.empty()
               ? Text::tr("%1, by %2")
                     .arg(formatShare(launch.occupancy), occupancyLimitTitle(launch.occupancyLimit))
               : formatShare(launch.occupancy);
}

QString stallText(const ProfiledLaunch& launch, std::size_t rank) {
    return rank < launch.stalls.size() ? Text::tr("%1: %2").arg(stallTitle(launch.stalls[rank].first),
                                                                formatShare(launch.stalls[rank].second))
                                       : QString();
}

std::vector<std::pair<QString, QString>> figuresOf(const ProfiledLaunch& launch) {
    return {{Text::tr("Launch"), launch.shortName()},
            {Text::tr("Time"), formatMilliseconds(launch.milliseconds)},
            {Text::tr("Grid"), sizesText(launch.grid)},
            {Text::tr("Block"), sizesText(launch.block)},
            {Text::tr("Registers a thread"), formatCount(launch.registers)},
            {Text::tr("Spills a thread"), bytesText(launch.spillBytes)},
            {Text::tr("Shared memory a block"), bytesText(launch.sharedBytes)},
            {Text::tr("Occupancy in theory"), occupancyText(launch)},
            {Text::tr("Occupancy achieved"), formatShare(launch.achievedOccupancy)},
            {Text::tr("Instructions in its code"), formatCount(launch.instructions)},
            {Text::tr("Widest load"), bytesText(launch.widestLoadBytes)},
            {Text::tr("Multiprocessors, of peak"), formatShare(launch.compute)},
            {Text::tr("Tensor pipes, of peak"), formatShare(launch.tensor)},
            {Text::tr("Busiest memory, of peak"), formatShare(launch.memory)},
            {Text::tr("DRAM, of peak"), formatShare(launch.dram)},
            {Text::tr("L1 hits"), formatShare(launch.l1Hits)},
            {Text::tr("L2 hits"), formatShare(launch.l2Hits)},
            {Text::tr("Coalescing of loads"), formatShare(launch.loadCoalescing)},
            {Text::tr("Coalescing of stores"), formatShare(launch.storeCoalescing)},
            {Text::tr("Warps wait most for"), stallText(launch, 0)},
            {Text::tr("Then for"), stallText(launch, 1)}};
}

/// The longest that have a shape, and of those its own first.
Launches foremost(Launches launches, std::size_t most) {
    std::ranges::stable_sort(launches, std::greater(), [](const ProfiledLaunch& each) {
        return std::tuple(!each.grid.empty(), each.isOwn, each.milliseconds);
    });
    launches.resize(std::min(launches.size(), most));
    return launches;
}

Dashboard::TitledTable figuresTable(const std::vector<Profile>& profiles) {
    constexpr std::size_t kMostColumns = 6;
    std::vector<QStringList> rows;
    for (const auto& [title, value] : figuresOf({})) {
        rows.push_back({title});
    }
    QStringList headings{Text::tr("Figure")};
    std::size_t launches = 0;
    for (const Profile& profile : profiles) {
        launches += profile.kernel.size();
        for (const ProfiledLaunch& launch : foremost(profile.kernel, kMostColumns / profiles.size())) {
            headings << profile.title;
            for (auto row = rows.begin(); const auto& [title, value] : figuresOf(launch)) {
                *row++ << value;
            }
        }
    }
    std::erase_if(rows, [](const QStringList& row) { return row.mid(1).join(QString()).isEmpty(); });
    std::vector<int> widths(static_cast<std::size_t>(headings.size()));
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const QString& cell, int width) {
            return std::clamp(static_cast<int>(cell.size()) + 1, std::max(width, 10), std::max(width, 34));
        });
    }
    ValueTable table(std::move(rows));
    for (int index = 0; const int width : widths) {
        table.addText({.title = headings[index], .widthInDigits = width},
                      [index](const QStringList& row) { return orElse(row[index], "–"); });
        ++index;
    }
    const bool isWhole = std::cmp_equal(launches, headings.size() - 1);
    return {.name = "launchFiguresTable",
            .title = Text::tr("Each launch"),
            .subtitle = isWhole ? Text::tr("The longest first.")
                                : Text::tr("The longest of %1 launches, its own first.").arg(launches),
            .table = table.finish(),
            .showsAllRows = true};
}

} // namespace

Dashboard profileDashboard(const std::vector<Profile>& profiles) {
    const Profile& last = profiles.back();
    Dashboard dashboard{.charts = {timelineOf(profiles)}, .tables = {figuresTable(profiles)}};
    if (profiles.size() > 1) {
        dashboard.conclusions.push_back(explainChange(profiles.front(), last));
    }
    if (Conclusion conclusion = explain(last); !conclusion.finding.isEmpty()) {
        dashboard.conclusions.push_back(std::move(conclusion));
    }
    if (!last.countersProblem.isEmpty()) {
        dashboard.gap = Text::tr("There are no counters. %1").arg(last.countersProblem);
    }
    dashboard.provenance.about = {last.isLogged ? Text::tr("As logged") : Text::tr("Measured"), last.device,
                                  last.workload};
    dashboard.provenance.about.removeAll(QString());
    return dashboard;
}

} // namespace ks
