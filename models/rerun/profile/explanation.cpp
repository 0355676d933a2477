#include "models/rerun/profile/explanation.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <map>

namespace ks {
namespace {

/// A part that is this busy is taken to set the pace.
constexpr double kBound = 0.7;
/// Below the floor by more than this, a kernel does other work than was counted.
constexpr double kMostOfFloor = 1.1;
/// Sines and divisions reserve up to this much for rare cases.
constexpr double kHarmlessSpillBytes = 40;
constexpr double kPoorCoalescing = 0.55;
/// A launch takes a few microseconds whatever it does.
constexpr double kBriefMs = 0.008;

QString percent(double share) {
    return Text::tr("%1%").arg(formatCount(std::round(100 * share)));
}

QString times(double factor) {
    return Text::tr("%1×").arg(QLocale().toString(factor, 'f', factor < 10 ? 1 : 0));
}

double busyMs(const Profile& profile) {
    double sum = 0;
    for (const ProfiledLaunch& each : profile.kernel) {
        sum += each.milliseconds;
    }
    return sum;
}

/// Its longest launch leaves some multiprocessors without a block, and no other fills them meanwhile.
bool leavesIdle(const Profile& profile) {
    const ProfiledLaunch& longest = profile.longest();
    const double spanMs = profile.kernel.back().startMs + profile.kernel.back().milliseconds;
    return longest.blocks() < kBound * profile.multiprocessors && busyMs(profile) < 1.1 * spanMs;
}

QString shareOfCeiling(const Profile& profile, double share) {
    return (profile.roofline.bound == "compute" ? Text::tr("%1 of the measured peak")
                                                : Text::tr("%1 of the measured bandwidth"))
        .arg(percent(share));
}

Conclusion byCounters(const ProfiledLaunch& launch, double ofFloor, const Profile& profile) {
    const QString name = launch.shortName();
    if (launch.dram >= kBound && launch.dram >= launch.compute) {
        const bool wastes = ofFloor < kBound && profile.roofline.bound == "memory";
        return {.finding = Text::tr("Bound by memory:"),
                .evidence =
                    wastes
                        ? Text::tr("%1 keeps the DRAM at %2 of its peak, but moving each byte only once "
                                   "would take %3 of the call's time.")
                              .arg(name, percent(launch.dram), percent(ofFloor))
                        : Text::tr("%1 keeps the DRAM at %2 of its peak.").arg(name, percent(launch.dram))};
    }
    if (launch.memory >= kBound && launch.memory >= launch.compute) {
        return {.finding = Text::tr("Bound by caches or shared memory:"),
                .evidence = Text::tr("%1 keeps them at %2 of their peak.").arg(name, percent(launch.memory))};
    }
    if (launch.compute >= kBound) {
        return {.finding = Text::tr("Bound by instructions:"),
                .evidence = Text::tr("%1 keeps the multiprocessors at %2 of their peak.")
                                .arg(name, percent(launch.compute))};
    }
    QString evidence = Text::tr("%1 reaches only %2 of the peak in instructions and %3 in memory.")
                           .arg(name, percent(launch.compute), percent(launch.memory));
    if (!launch.stalls.empty()) {
        evidence +=
            u' ' + Text::tr("Its warps wait for %1 in %2 of their cycles.")
                       .arg(stallTitle(launch.stalls.front().first), percent(launch.stalls.front().second));
    }
    return {.finding = Text::tr("Bound by waiting:"), .evidence = evidence};
}

Conclusion boundOf(const Profile& profile) {
    const ProfiledLaunch& longest = profile.longest();
    const double share = profile.roofline.floorMs / profile.milliseconds;
    const double ofFloor = share <= kMostOfFloor ? std::min(share, 1.0) : kMissing;
    if (ofFloor >= kBound) {
        return {.finding = (profile.roofline.bound == "compute" ? Text::tr("Bound by arithmetic, at %1:")
                                                                : Text::tr("Bound by memory, at %1:"))
                               .arg(shareOfCeiling(profile, ofFloor)),
                .evidence = ofFloor > 0.95 ? Text::tr("next to nothing is left.")
                                           : Text::tr("at most %1 is left.").arg(times(1 / ofFloor))};
    }
    if (longest.milliseconds < kBriefMs && !longest.grid.empty()) {
        return {.finding = Text::tr("Bound by launches:"),
                .evidence =
                    Text::tr("the longest of %1 takes only %2.")
                        .arg(formatCount(profile.launchCount), formatMilliseconds(longest.milliseconds))};
    }
    if (leavesIdle(profile) && !(longest.dram >= kBound)) {
        return {.finding = Text::tr("Too few blocks:"),
                .evidence = Text::tr("%1 has %2 for %3 multiprocessors, so %4 of them stay idle.")
                                .arg(longest.shortName(), formatCount(longest.blocks()),
                                     formatCount(profile.multiprocessors),
                                     percent(1 - longest.blocks() / profile.multiprocessors))};
    }
    if (isKnown(longest.memory) && isKnown(longest.compute)) {
        return byCounters(longest, ofFloor, profile);
    }
    return isKnown(ofFloor) && ofFloor > 0
               ? Conclusion{.finding = Text::tr("It reaches %1:").arg(shareOfCeiling(profile, ofFloor)),
                            .evidence = Text::tr("at most %1 is left.").arg(times(1 / ofFloor))}
               : Conclusion();
}

QString faultOf(const ProfiledLaunch& launch) {
    if (launch.spillBytes > kHarmlessSpillBytes) {
        return Text::tr("%1 spills %2 bytes a thread.")
            .arg(launch.shortName(), formatCount(launch.spillBytes));
    }
    const double coalescing = std::fmin(launch.loadCoalescing, launch.storeCoalescing);
    if (coalescing < kPoorCoalescing) {
        return (coalescing == launch.loadCoalescing
                    ? Text::tr("The loads of %1 are scattered: they use %2 of each sector that they touch.")
                    : Text::tr("The stores of %1 are scattered: they use %2 of each sector that they touch."))
            .arg(launch.shortName(), percent(coalescing));
    }
    return {};
}

/// The most telling first.
QStringList changesBetween(const Profile& before, const Profile& after) {
    constexpr double kLeastMove = 0.1;
    const ProfiledLaunch& was = before.longest();
    const ProfiledLaunch& is = after.longest();
    QStringList changes;
    const auto add = [&](bool holds, const QString& pattern, double now, double then,
                         QString (*format)(double)) {
        if (holds && isKnown(now) && isKnown(then) && now != then) {
            changes << pattern.arg(format(now), format(then));
        }
    };
    const auto addShare = [&](const QString& pattern, double ProfiledLaunch::* share) {
        add(std::abs(is.*share - was.*share) >= kLeastMove, pattern, is.*share, was.*share, percent);
    };
    add(std::max(is.spillBytes, was.spillBytes) > kHarmlessSpillBytes,
        Text::tr("spills %1 bytes a thread, from %2"), is.spillBytes, was.spillBytes, formatCount);
    add(leavesIdle(before) || leavesIdle(after), Text::tr("has %1 blocks, from %2"), is.blocks(),
        was.blocks(), formatCount);
    add(true, Text::tr("loads up to %1 bytes at a time, from %2"), is.widestLoadBytes, was.widestLoadBytes,
        formatCount);
    addShare(Text::tr("has the tensor cores at %1 of their peak, from %2"), &ProfiledLaunch::tensor);
    addShare(Text::tr("uses %1 of each sector that it loads, from %2"), &ProfiledLaunch::loadCoalescing);
    addShare(Text::tr("has the DRAM at %1 of its peak, from %2"), &ProfiledLaunch::dram);
    addShare(Text::tr("has the multiprocessors at %1 of their peak, from %2"), &ProfiledLaunch::compute);
    addShare(Text::tr("allows an occupancy of %1, from %2"), &ProfiledLaunch::occupancy);
    return changes.mid(0, 3);
}

} // namespace

Conclusion explain(const Profile& profile) {
    Conclusion conclusion = boundOf(profile);
    (conclusion.finding.isEmpty() ? conclusion.finding : conclusion.evidence) +=
        u' ' + faultOf(profile.longest());
    conclusion.finding = conclusion.finding.trimmed();
    conclusion.evidence = conclusion.evidence.trimmed();
    conclusion.method = Text::tr("From the roofline floor, and from the launch that takes longest.");
    return conclusion;
}

Conclusion explainChange(const Profile& before, const Profile& after) {
    constexpr double kSameWithin = 1.02;
    const bool areTimed = before.milliseconds > 0 && after.milliseconds > 0;
    const double gain = areTimed ? before.milliseconds / after.milliseconds : busyMs(before) / busyMs(after);
    const double factor = std::max(gain, 1 / gain);
    Conclusion conclusion{
        .finding =
            factor > kSameWithin && std::isfinite(factor)
                ? (gain > 1 ? Text::tr("%1 is %2 faster than %3.") : Text::tr("%1 is %2 slower than %3."))
                      .arg(after.title, formatSpeedup(factor), before.title)
                : Text::tr("%1 is as fast as %2.").arg(after.title, before.title),
    };
    QStringList sentences;
    if (const double traced = busyMs(before) / busyMs(after);
        factor > kSameWithin && (traced > 1) != (gain > 1)) {
        sentences << Text::tr("The times of the launches alone say otherwise.");
    }
    if (before.launchCount != after.launchCount) {
        sentences << Text::tr("Its launches go from %1 to %2.")
                         .arg(formatCount(before.launchCount), formatCount(after.launchCount));
    }
    if (const QStringList changes = changesBetween(before, after); !changes.isEmpty()) {
        sentences << Text::tr("Its longest launch now %1.").arg(changes.join(Text::tr("; ")));
    }
    conclusion.evidence = sentences.join(u' ');
    return conclusion;
}

QString stallTitle(const std::string& reason) {
    const std::map<std::string, QString> titles{
        {"long_scoreboard", Text::tr("global memory")},
        {"short_scoreboard", Text::tr("shared memory or special functions")},
        {"barrier", Text::tr("a barrier")},
        {"membar", Text::tr("a memory fence")},
        {"wait", Text::tr("an earlier instruction")},
        {"math_pipe_throttle", Text::tr("a busy arithmetic unit")},
        {"mio_throttle", Text::tr("the queue to shared memory")},
        {"lg_throttle", Text::tr("the queue to global memory")},
        {"not_selected", Text::tr("their turn")},
        {"no_instruction", Text::tr("the next instruction")},
        {"drain", Text::tr("their last stores")},
        {"gmma", Text::tr("the tensor cores")}};
    const auto known = titles.find(reason);
    return known != titles.end() ? known->second : excerpt(toQString(reason));
}

QString occupancyLimitTitle(const std::string& limit) {
    if (limit == "registers") {
        return Text::tr("registers");
    }
    return limit == "shared_memory" ? Text::tr("shared memory") : Text::tr("block size");
}

} // namespace ks
