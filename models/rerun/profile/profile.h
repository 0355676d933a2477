#pragma once

#include "gpu/protocol/result.h"
#include "models/core/numbers.h"

#include <QString>

namespace ks {

/// One launch. Shares run from 0 to 1, and what is unknown is kMissing.
struct ProfiledLaunch {
    QString name;
    bool isOwn = false;
    double startMs = 0;
    double milliseconds = kMissing;
    std::vector<double> grid;
    std::vector<double> block;
    double registers = kMissing;
    double sharedBytes = kMissing;
    double spillBytes = kMissing;
    double occupancy = kMissing; ///< In theory.
    std::string occupancyLimit;
    double instructions = kMissing;
    double widestLoadBytes = kMissing; ///< From global memory.

    double compute = kMissing;
    double memory = kMissing; ///< Of the busiest part: a cache, or the DRAM.
    double dram = kMissing;
    double tensor = kMissing;
    double achievedOccupancy = kMissing;
    double l1Hits = kMissing;
    double l2Hits = kMissing;
    double loadCoalescing = kMissing;
    double storeCoalescing = kMissing;
    std::vector<std::pair<std::string, double>> stalls; ///< The largest first.

    double blocks() const;
    /// Of "void a::b<c>(d)", "b".
    QString shortName() const;
};

/// What one call of a kernel did on the device. docs/command-line.md gives its JSON.
struct Profile {
    struct Assembly {
        QString name;
        QString language;
        std::string text;
        std::vector<int> sourceLines; ///< For each of its lines, from 1; 0 for none.
    };

    QString title;
    QString device;
    QString workload;      ///< If the task has several.
    bool isLogged = false; ///< Then the starts of its launches are unknown, and they lie end to end.
    std::string source;
    std::vector<ProfiledLaunch> reference;
    std::vector<ProfiledLaunch> kernel;
    double launchCount = 0; ///< Of the kernel, with those that have no entry of their own.
    double multiprocessors = kMissing;
    double milliseconds = kMissing; ///< Of a timed call.
    RerunResult::Roofline roofline;
    std::vector<Assembly> assemblies;
    QString assemblyProblem;
    QString countersProblem;

    /// Nothing if the result has none.
    static std::optional<Profile> of(const RerunResult& result);

    /// The launch that takes longest.
    const ProfiledLaunch& longest() const;
    bool hasCounters() const;
};

} // namespace ks
