#include "models/rerun/profile/logged_profile.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/readers/nsight_metrics.h"

#include <QRegularExpression>

namespace ks {
namespace {

constexpr std::size_t kMostLaunches = 100;

struct Printed {
    ProfiledLaunch launch;
    QHash<QString, double> figures;
};

std::vector<double> sizesIn(const QString& text) {
    std::vector<double> sizes;
    for (const QString& each : text.split(u',', Qt::SkipEmptyParts)) {
        sizes.push_back(each.toDouble());
    }
    return sizes;
}

std::vector<Printed> printedIn(const QString& text) {
    static const QRegularExpression heading(
        R"(^\s*(\S.*?)(?: \(([\d, ]+)\)x\(([\d, ]+)\)|, \d{4}-[^,]*), Context \d+, Stream \d+)");
    static const QRegularExpression figure(
        R"(^\s*(\S+(?: \S+)*)  +(?:(\S+) +)?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\s*$)");
    constexpr qsizetype kLongestLine = 4'000;
    std::vector<Printed> launches;
    for (const QString& line : text.split(u'\n')) {
        if (line.size() > kLongestLine) {
            continue;
        }
        if (const auto match = heading.match(line); match.hasMatch()) {
            launches.push_back({{.name = match.captured(1),
                                 .grid = sizesIn(match.captured(2)),
                                 .block = sizesIn(match.captured(3))}});
        } else if (line.contains(u"Section: GPU Speed Of Light Throughput") &&
                   (launches.empty() || launches.back().figures.contains("duration_ms"))) {
            launches.push_back({{.name = Text::tr("the logged launch")}});
        } else if (const auto row = figure.match(line); row.hasMatch() && !launches.empty()) {
            const NsightFigure read =
                NsightFigure::of(row.captured(1), row.captured(2), row.captured(3).remove(u',').toDouble());
            launches.back().figures.insert(read.key, read.value);
        }
    }
    return launches;
}

ProfiledLaunch printedLaunch(const Printed& printed) {
    const auto figure = [&](const char* key) { return printed.figures.value(key, kMissing); };
    const auto share = [&](const char* key) { return figure(key) / 100; };
    ProfiledLaunch launch = printed.launch;
    static const QRegularExpression ofPyTorch(R"(\bat::)");
    launch.isOwn = !launch.name.contains(ofPyTorch);
    launch.milliseconds = figure("duration_ms");
    if (launch.grid.empty() && isKnown(figure("grid_size")) && isKnown(figure("block_size"))) {
        launch.grid = {figure("grid_size")};
        launch.block = {figure("block_size")};
    }
    launch.registers = figure("registers_per_thread");
    launch.sharedBytes =
        figure("static_shared_memory_per_block_bytes") + figure("dynamic_shared_memory_per_block_bytes");
    launch.occupancy = share("theoretical_occupancy_pct");
    double fewest = std::numeric_limits<double>::infinity();
    for (const auto& [key, limit] : {std::pair{"block_limit_warps", "warps"},
                                     {"block_limit_sm", "blocks"},
                                     {"block_limit_registers", "registers"},
                                     {"block_limit_shared_mem", "shared_memory"}}) {
        if (figure(key) < fewest) {
            fewest = figure(key);
            launch.occupancyLimit = limit;
        }
    }
    launch.compute = share("compute_sm_throughput_pct");
    launch.memory = share("memory_throughput_pct");
    launch.dram = share("dram_throughput_pct");
    launch.achievedOccupancy = share("achieved_occupancy_pct");
    launch.l1Hits = share("l1_tex_hit_rate_pct");
    launch.l2Hits = share("l2_hit_rate_pct");
    return launch;
}

} // namespace

std::optional<Profile> loggedProfile(const RunInfo& info, const Turn& turn, const std::string& feedback) {
    std::vector<Printed> printed = printedIn(toQString(feedback));
    if (printed.empty()) {
        printed.push_back({{.name = Text::tr("the logged launch")}});
        for (MetricId id = 0; id < info.metrics.size(); ++id) {
            printed.back().figures.insert(info.metrics[id].key, turn.metrics[id]);
        }
    }
    Profile profile{.device = info.hardware.join(", "), .isLogged = true, .milliseconds = turn.kernelMs};
    double startMs = 0;
    for (const Printed& each : printed) {
        ProfiledLaunch launch = printedLaunch(each);
        const bool tellsAnything =
            isKnown(launch.memory) || isKnown(launch.registers) || isKnown(launch.occupancy);
        const bool isTimed = launch.milliseconds > 0;
        if (!isTimed || !tellsAnything) {
            continue;
        }
        ++profile.launchCount;
        profile.multiprocessors = each.figures.value("sms", kMissing);
        launch.startMs = std::exchange(startMs, startMs + launch.milliseconds);
        if (profile.kernel.size() < kMostLaunches) {
            profile.kernel.push_back(std::move(launch));
        } else if (launch.milliseconds > profile.longest().milliseconds) {
            profile.kernel.back() = std::move(launch);
        }
    }
    return profile.kernel.empty() ? std::nullopt : std::optional(profile);
}

} // namespace ks
