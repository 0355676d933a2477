#include "models/runs/readers/baseline.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/hardware.h"
#include "models/core/json/json_document.h"
#include "models/core/json/probe.h"

#include <QDateTime>

#include <algorithm>

namespace ks {
namespace {

/// Level 1 problem 50 was replaced when the sizes grew.
ProblemVersion versionShownBy(const TaskId& task) {
    if (task.level == 1 && task.problem == 50) {
        if (task.name.startsWith(u"50_Product_reduction")) {
            return ProblemVersion::BeforeJuly2025;
        }
        if (task.name.startsWith(u"50_conv_standard")) {
            return ProblemVersion::SinceJuly2025;
        }
    }
    return ProblemVersion::Unknown;
}

double startOf(QDate day) {
    return static_cast<double>(QDate(1970, 1, 1).daysTo(day)) * 24 * 60 * 60;
}

ProblemVersion versionOf(const RunEvidence& run) {
    for (const TaskId& task : run.namedTasks) {
        if (const ProblemVersion version = versionShownBy(task); version != ProblemVersion::Unknown) {
            return version;
        }
    }
    if (run.latestUnixTime < startOf({2025, 7, 1})) {
        return ProblemVersion::BeforeJuly2025;
    }
    return run.latestUnixTime >= startOf({2025, 8, 1}) ? ProblemVersion::SinceJuly2025
                                                       : ProblemVersion::Unknown;
}

BilingualText versionTitle(ProblemVersion version) {
    switch (version) {
    case ProblemVersion::BeforeJuly2025:
        return BilingualText::tr("the smaller problems from before July 2025");
    case ProblemVersion::SinceJuly2025:
        return BilingualText::tr("the larger problems in use since July 2025");
    case ProblemVersion::Unknown: break;
    }
    return BilingualText::tr("an unknown problem version");
}

} // namespace

BilingualText problemVersionOf(const RunEvidence& run) {
    const ProblemVersion version = versionOf(run);
    return version == ProblemVersion::Unknown ? BilingualText() : versionTitle(version);
}

bool isAfterToleranceChange(const RunEvidence& run) {
    // A run of the older problems comes from an older checkout, whatever its date.
    return run.latestUnixTime >= startOf({2025, 11, 4}) && versionOf(run) != ProblemVersion::BeforeJuly2025;
}

bool showsProblemVersion(const TaskId& task) {
    return versionShownBy(task) != ProblemVersion::Unknown;
}

bool Baseline::recognises(const Probe& probe) {
    return std::ranges::any_of(JsonObject(probe.root()).members(), [](const JsonMember& level) {
        return parseLevel(QString::fromStdString(level.key)) != kNone &&
               std::ranges::any_of(JsonObject(level.value).members(), [](const JsonMember& problem) {
                   return TaskId::parse(QString::fromStdString(problem.key)).problem != kNone &&
                          JsonObject(problem.value).has("mean");
               });
    });
}

Baseline Baseline::read(const QString& path) {
    const auto source = Source::open(path);
    if (!recognises(Probe(*source, Probe::kFirstLookBytes))) {
        throw Error(BilingualText::tr(
                        "%1 is not a KernelBench baseline file, which maps level and problem to a mean time.")
                        .arg(path));
    }
    Baseline baseline;
    JsonDocument document(source);
    for (const JsonSpan root : document.roots()) {
        for (const JsonMember& level : document.membersOf(root)) {
            for (const JsonMember& problem : document.membersOf(level.value)) {
                TaskId task = TaskId::parse(QString::fromStdString(problem.key));
                task.level = parseLevel(QString::fromStdString(level.key));
                if (!task.isNumbered() || !problem.value.isWhole()) {
                    continue;
                }
                const JsonObject timing(problem.value);
                baseline.entries_[{task.level, task.problem}] = {task.name, measured(timing["mean"].number()),
                                                                 timing["std"].number()};
                baseline.version_ = std::max(baseline.version_, versionShownBy(task));
                const QString hardware = timing["hardware"].qtext();
                if (!hardware.isEmpty() && !baseline.hardware_.contains(hardware)) {
                    baseline.hardware_ << hardware;
                }
            }
        }
    }
    baseline.warnings_ = document.faults();
    return baseline;
}

const Baseline::Entry* Baseline::find(const TaskId& task) const {
    const auto found = entries_.find({task.level, task.problem});
    return found == entries_.end() ? nullptr : &found->second;
}

std::vector<BaselineTime> Baseline::times() const {
    std::vector<BaselineTime> times;
    for (const auto& [problem, entry] : entries_) {
        if (isKnown(entry.milliseconds)) {
            times.push_back({{problem.first, problem.second, entry.name}, entry.milliseconds});
        }
    }
    return times;
}

BilingualTexts Baseline::mismatches(const RunEvidence& run) const {
    BilingualTexts found;
    const auto differs = [this](const QString& gpu) {
        return std::ranges::any_of(
            hardware_, [&](const QString& own) { return comparableGpuName(own) != comparableGpuName(gpu); });
    };
    if (std::ranges::any_of(run.hardware, differs)) {
        found << BilingualText::tr(
                     "The baseline's hardware differs: it was measured on %1, the run on %2. Its "
                     "speedups compare "
                     "GPUs as well as kernels.")
                     .arg(hardware_.join(", "), run.hardware.join(", "));
    }

    const ProblemVersion runVersion = versionOf(run);
    if (version_ != ProblemVersion::Unknown && runVersion != ProblemVersion::Unknown &&
        version_ != runVersion) {
        found << BilingualText::tr(
                     "The baseline's problem version differs: it times %1, but the run's names or dates "
                     "point to %2.")
                     .arg(versionTitle(version_), versionTitle(runVersion));
        return found;
    }
    for (const TaskId& task : run.namedTasks) {
        const Entry* entry = find(task);
        if (entry != nullptr && !entry->name.isEmpty() &&
            entry->name.compare(task.name, Qt::CaseInsensitive) != 0) {
            found << BilingualText::tr(
                         "The baseline's problem version differs: where the run has %1, it has %2.")
                         .arg(task.text(), entry->name);
            break;
        }
    }
    return found;
}

QString Baseline::describe(const RunEvidence& run) const {
    QStringList sentences{BilingualText::tr("Measured on %2, with %1.")
                              .arg(versionTitle(version_), hardware_.isEmpty()
                                                               ? BilingualText::tr("an unnamed GPU").text()
                                                               : hardware_.join(", "))};
    if (run.hardware.isEmpty()) {
        sentences << BilingualText::tr("The run does not name its GPU.");
    }
    if (versionOf(run) == ProblemVersion::Unknown) {
        sentences << BilingualText::tr("The run does not show its problem version.");
    }
    return sentences.join(u' ');
}

} // namespace ks
