#include "models/rerun/profile/profile.h"

#include "gpu/protocol/json_line.h"
#include "models/core/strings.h"
#include "models/rerun/model/words.h"

#include <QRegularExpression>

#include <numeric>

namespace ks {
namespace {

template <typename Number>
std::vector<Number> numbersIn(const WireJson& list) {
    std::vector<Number> numbers;
    for (const WireJson& each : list) {
        numbers.push_back(
            static_cast<Number>(each.is_number() ? std::clamp(each.get<double>(), 0.0, 2e9) : 0));
    }
    return numbers;
}

ProfiledLaunch launchOf(const WireJson& json) {
    const WireJson& counters = fieldOf(json, "counters");
    ProfiledLaunch launch{.name = toQString(textOf(json, "name")),
                          .isOwn = flagOf(json, "own"),
                          .startMs = std::max(0.0, numberOf(json, "start_ms")),
                          .milliseconds = std::max(0.0, numberOf(json, "ms")),
                          .grid = numbersIn<double>(fieldOf(json, "grid")),
                          .block = numbersIn<double>(fieldOf(json, "block")),
                          .registers = numberOf(json, "registers"),
                          .sharedBytes = numberOf(json, "shared_bytes"),
                          .spillBytes = numberOf(json, "spill_bytes"),
                          .occupancy = numberOf(json, "occupancy"),
                          .occupancyLimit = textOf(json, "occupancy_limit"),
                          .compute = numberOf(counters, "compute"),
                          .memory = numberOf(counters, "memory"),
                          .dram = numberOf(counters, "dram"),
                          .tensor = numberOf(counters, "tensor"),
                          .achievedOccupancy = numberOf(counters, "occupancy"),
                          .l1Hits = numberOf(counters, "l1_hits"),
                          .l2Hits = numberOf(counters, "l2_hits"),
                          .loadCoalescing = numberOf(counters, "load_coalescing"),
                          .storeCoalescing = numberOf(counters, "store_coalescing")};
    for (const auto& [reason, share] : fieldOf(counters, "stalls").items()) {
        if (share.is_number()) {
            launch.stalls.emplace_back(reason, share.get<double>());
        }
    }
    std::ranges::sort(launch.stalls, std::greater(), &std::pair<std::string, double>::second);
    return launch;
}

void countInstructions(const std::string& sass, ProfiledLaunch& launch) {
    static const QRegularExpression instruction(R"(^[0-9a-f]+  (?:@\S+ )?(\S+))",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression width(R"(\.[US]?(8|16|64|128|256)\b)");
    launch.instructions = 0;
    for (const QRegularExpressionMatch& match : instruction.globalMatch(toQString(sass))) {
        ++launch.instructions;
        if (const QString operation = match.captured(1);
            operation.startsWith(u"LDG.") || operation.startsWith(u"LDGSTS.")) {
            const int bits = width.match(operation).captured(1).toInt();
            launch.widestLoadBytes = std::fmax(launch.widestLoadBytes, bits > 0 ? bits / 8.0 : 4);
        }
    }
}

} // namespace

double ProfiledLaunch::blocks() const {
    return grid.empty() ? kMissing : std::reduce(grid.begin(), grid.end(), 1.0, std::multiplies());
}

QString ProfiledLaunch::shortName() const {
    static const QRegularExpression last(R"(^(?:void )?(?:\w*::)*([^<(]+))");
    const auto match = last.match(QString(name).remove("(anonymous namespace)"));
    return excerpt(match.hasMatch() ? match.captured(1).trimmed() : name);
}

std::optional<Profile> Profile::of(const RerunResult& result) {
    const WireJson root = parseLine(result.json);
    const WireJson& json = fieldOf(root, "profile");
    if (wholeOf(json, "version") != 1 || fieldOf(json, "kernel").empty()) {
        return std::nullopt;
    }
    // The times of a whole are means, and its profile is that of one workload.
    for (const RerunResultPointer& each : result.workloads) {
        if (fieldOf(parseLine(each->json), "profile") == json) {
            return of(*each);
        }
    }
    Profile profile{.device = toQString(result.device),
                    .multiprocessors = numberOf(json, "multiprocessors"),
                    .milliseconds = result.kernel.milliseconds,
                    .roofline = result.roofline,
                    .assemblyProblem = toQString(textOf(json, "listings_problem")),
                    .countersProblem = toQString(textOf(json, "counters_problem"))};
    std::ranges::transform(fieldOf(json, "reference"), std::back_inserter(profile.reference), launchOf);
    for (const WireJson& each : fieldOf(json, "kernel")) {
        profile.kernel.push_back(launchOf(each));
        profile.launchCount += std::fmax(1, numberOf(each, "count"));
    }
    for (const WireJson& each : fieldOf(json, "listings")) {
        const Assembly& assembly = profile.assemblies.emplace_back(
            Assembly{toQString(textOf(each, "name")), toQString(textOf(each, "language")),
                     textOf(each, "text"), numbersIn<int>(fieldOf(each, "lines"))});
        for (ProfiledLaunch& launch : profile.kernel) {
            if (launch.name == assembly.name && assembly.language == u"SASS") {
                countInstructions(assembly.text, launch);
            }
        }
    }
    profile.workload = result.workload.empty() ? QString() : workloadTitle(result);
    return profile;
}

const ProfiledLaunch& Profile::longest() const {
    // A copy has no grid, and neither has the entry that stands for very many launches.
    return *std::ranges::max_element(kernel, {}, [](const ProfiledLaunch& each) {
        return std::pair(!each.grid.empty(), each.milliseconds);
    });
}

bool Profile::hasCounters() const {
    return std::ranges::any_of(kernel, [](const ProfiledLaunch& each) { return isKnown(each.memory); });
}

} // namespace ks
