#include "models/rerun/batch/baseline_run.h"

#include "gpu/protocol/json_line.h"
#include "models/core/files/source.h"
#include "models/core/format.h"
#include "models/core/statistics.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/logs/output_file.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/store/rerun_store.h"
#include "models/runs/readers/tasks_folder.h"

#include <QFileInfo>

#include <numeric>

namespace ks {
namespace {

constexpr const char* kOwnKey = "kernelscope";

/// What two entries must share to stand in one file.
WireJson conditionsJson(const RerunSettings& settings, const std::string& torch) {
    return {{"version", kBaselineEntryVersion},
            {"reference_mode", settings.referenceMode},
            {"precision", settings.precision},
            {"torch", torch}};
}

WireJson entryJson(const RerunRequest& request, const RerunResult& result) {
    const std::vector<double>& samples = result.reference.samplesMs;
    const auto count = static_cast<double>(samples.size());
    const double average = mean(samples);
    const double squares =
        std::transform_reduce(samples.begin(), samples.end(), 0.0, std::plus(),
                              [average](double each) { return (each - average) * (each - average); });
    const auto rounded = [](double milliseconds) { return std::round(milliseconds * 1e6) / 1e6; };
    WireJson own = conditionsJson(request.settings, result.conditions.torch);
    own["reference_sha256"] = sourceHash(request.reference).toStdString();
    return {{"mean", rounded(average)},
            {"std", rounded(std::sqrt(squares / count))},
            {"min", std::ranges::min(samples)},
            {"max", std::ranges::max(samples)},
            {"num_trials", samples.size()},
            {"hardware", result.device},
            {"device", result.device == kCpuDevice ? kCpuDevice : "cuda:0"},
            {kOwnKey, std::move(own)}};
}

bool isTimeOf(const WireJson& entry, std::string_view source) {
    return numberOf(entry, "mean") > 0 &&
           toQString(textOf(fieldOf(entry, kOwnKey), "reference_sha256")) == sourceHash(source);
}

/// KernelBench's layout: level, then file name, then the times or null.
class BaselineFile {
public:
    /// Throws Error if it may not be written.
    explicit BaselineFile(const BaselinePlan& plan) : path_(plan.output) {
        if (!QFileInfo(path_).isFile()) {
            checkOutput(path_, plan.inputs);
            return;
        }
        root_ = parseLine(readTextFile(path_));
        const std::vector<const WireJson*> all = entries();
        if (all.empty() || !std::ranges::all_of(all, [](const WireJson* entry) {
                return wholeOf(fieldOf(*entry, kOwnKey), "version") == kBaselineEntryVersion;
            })) {
            throw Error(
                Text::tr("%1 exists, and is no baseline that this Kernelscope measured. Choose another name.")
                    .arg(path_));
        }
    }

    /// Throws Error rather than mix times that do not compare.
    void demand(const std::string& hardware, const WireJson& conditions) const {
        for (const WireJson* entry : entries()) {
            WireJson own = fieldOf(*entry, kOwnKey);
            own.erase("reference_sha256");
            if (textOf(*entry, "hardware") != hardware || nlohmann::json(own) != nlohmann::json(conditions)) {
                throw Error(
                    Text::tr("%1 holds times from other conditions: %2, %3, precision %4, PyTorch %5. Choose "
                             "another name.")
                        .arg(path_, toQString(textOf(*entry, "hardware")),
                             toQString(textOf(own, "reference_mode")), toQString(textOf(own, "precision")),
                             toQString(textOf(own, "torch"))));
            }
        }
    }

    /// Null where it has no time. Asking in order puts new problems in order.
    WireJson& entryOf(const TaskFile& task) {
        return root_["level" + std::to_string(task.id.level)][QFileInfo(task.path).fileName().toStdString()];
    }

    /// Without any time it would be no baseline.
    void write() const {
        if (!entries().empty()) {
            writeOutput(path_, root_.dump(4, ' ', false, WireJson::error_handler_t::replace) + '\n', {});
        }
    }

private:
    /// Empty if it has another shape.
    std::vector<const WireJson*> entries() const {
        std::vector<const WireJson*> found;
        if (root_.is_object() && std::ranges::all_of(root_, &WireJson::is_object)) {
            for (const WireJson& level : root_) {
                for (const WireJson& entry : level) {
                    found.push_back(&entry);
                }
            }
        }
        std::erase_if(found, [](const WireJson* entry) { return entry->is_null(); });
        return found;
    }

    QString path_;
    WireJson root_ = WireJson::object();
};

} // namespace

bool BaselineOutcome::hasTimes() const {
    return std::ranges::any_of(problems, isKnown, &Problem::meanMs);
}

QString BaselineOutcome::summary() const {
    const auto timed = std::ranges::count_if(problems, isKnown, &Problem::meanMs);
    QString text =
        Text::tr("%L1 of %Ln reference(s) timed.", nullptr, static_cast<int>(problems.size())).arg(timed);
    if (const auto kept = std::ranges::count(problems, true, &Problem::wasKept); kept > 0) {
        text += u' ' + Text::tr("The file had %L1 already.").arg(kept);
    }
    if (const qsizetype failed = failures().size(); failed > 0) {
        text += u' ' + Text::tr("%L1 failed.").arg(failed);
    }
    return text;
}

QStringList BaselineOutcome::failures() const {
    QStringList lines;
    for (const Problem& problem : problems) {
        if (!problem.failure.isEmpty()) {
            lines << Text::tr("%1: %2").arg(problem.task, problem.failure.section(u'\n', 0, 0));
        }
    }
    return lines;
}

void measureBaseline(const BaselinePlan& plan, BaselineOutcome& outcome, const BatchControl& control) {
    const std::vector<TaskFile> tasks = numberedTasksIn(plan.tasksFolder, plan.level);
    BaselineFile file(plan);
    Batch batch(plan.settings, control);
    const MachineFacts machine = batch.connect();
    for (const DeviceFacts& device : chosenDevices(batch.settings(), machine)) {
        if (!outcome.device.isEmpty() && outcome.device != toQString(device.name)) {
            throw Error(Text::tr("A baseline is of one model of GPU, and those chosen differ."));
        }
        outcome.device = toQString(device.name);
    }
    file.demand(outcome.device.toStdString(), conditionsJson(plan.settings, machine.torch));

    std::vector<std::pair<std::size_t, std::string>> left;
    for (const TaskFile& task : tasks) {
        BaselineOutcome::Problem& problem =
            outcome.problems.emplace_back(BaselineOutcome::Problem{task.id.text()});
        const WireJson& entry = file.entryOf(task);
        try {
            std::string source = readTextFile(task.path);
            problem.wasKept = isTimeOf(entry, source);
            if (problem.wasKept) {
                problem.meanMs = numberOf(entry, "mean");
            } else {
                left.emplace_back(outcome.problems.size() - 1, std::move(source));
            }
        } catch (const Error& error) {
            problem.failure = error.message();
        }
    }
    batch.run(
        static_cast<int>(left.size()), static_cast<int>(tasks.size() - left.size()),
        [&](int index) {
            return RerunRequest{left[static_cast<std::size_t>(index)].second, {}, batch.settings(), true};
        },
        [&](int index, const RerunRequest& request, const RerunResultPointer& result) {
            const std::size_t place = left[static_cast<std::size_t>(index)].first;
            BaselineOutcome::Problem& problem = outcome.problems[place];
            if (result->reference.samplesMs.empty()) {
                problem.failure = orElse(toQString(result->message), Text::tr("It was not timed."));
            } else if (toQString(result->device) != outcome.device) {
                // Slurm may hand out another model for each job.
                problem.failure = Text::tr("It ran on another GPU: %1.").arg(toQString(result->device));
            }
            WireJson& entry = file.entryOf(tasks[place]);
            entry = problem.failure.isEmpty() ? entryJson(request, *result) : WireJson();
            problem.meanMs = numberOf(entry, "mean");
            file.write();
        });
}

} // namespace ks
