#include "models/benchmarks/readers/trial_folder.h"

#include "models/benchmarks/readers/results_file.h"
#include "models/core/bilingual_text.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/json_document.h"
#include "models/core/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace ks {
namespace {

std::map<int, int> checkpointsIn(const QDir& trial, CheckpointHints& hints) {
    std::map<int, int> checkpoints;
    for (const QString& name : trial.entryList({"checkpoint_*"}, QDir::Dirs)) {
        if (const int number = checkpointNumber(name); number != kNone) {
            checkpoints[number] = number;
            // Iterations count from 1.
            hints.numbersAreCounters |= number == 0 || trial.exists(name + "/rllib_checkpoint.json");
        }
    }
    for (auto& [number, iteration] : checkpoints) {
        const auto hint = hints.iterations.find(number);
        if (hint != hints.iterations.end()) {
            iteration = hint->second;
        } else if (hints.numbersAreCounters) {
            iteration = kNone;
        }
    }
    return checkpoints;
}

void readTestResults(const QString& file, BenchmarkBuilder& builder) {
    builder.readJsonIfPresent(file, [&](JsonDocument& document, JsonSpan root) {
        const Index circumstances = builder.addCircumstances({file});
        for (const JsonMember& entry : document.membersOf(root)) {
            const JsonObject result(entry.value);
            const QString benchmark = result["benchmark"].qtext();
            const std::size_t before = builder.log().measurements.size();
            for (const char* metric : {metrics::kInstructionReduction, metrics::kSizeReduction}) {
                if (entry.value.isWhole() && !benchmark.isEmpty() && isKnown(result[metric].number())) {
                    builder.add({builder.caseOf(compilerGymCase(benchmark, "test")),
                                 builder.metricOf({metric, {}, Better::Higher}), 0, circumstances,
                                 document.lineOf(entry.value), result[metric].number()});
                } else if (entry.value.isWhole() && result[metric].isSet() && !benchmark.isEmpty()) {
                    builder.warn(document.warningAt(
                        entry.value, BilingualText::tr("Not a finite number, so left out: %1 of %2.")
                                         .arg(metric, excerpt(benchmark))));
                }
            }
            if (entry.value.isWhole() && builder.log().measurements.size() == before) {
                builder.warn(document.warningAt(
                    entry.value, skipped(BilingualText::tr("it lacks a benchmark or a reduction."))));
            }
        }
    });
}

} // namespace

int checkpointNumber(const QString& name) {
    static const QRegularExpression digits(R"((\d{1,9})/?\z)");
    const auto match = digits.match(name.trimmed());
    return match.hasMatch() ? match.captured(1).toInt() : kNone;
}

QString trainingModelOf(const QDir& trial) {
    const QString above = QFileInfo(QDir::cleanPath(trial.absolutePath())).path();
    const QString model = storedPath(QFileInfo(above).path() + "/training-model.json");
    return above.endsWith("/train") && QFile::exists(model) ? model : QString();
}

void readTrialFolder(const QDir& trial, CheckpointHints hints, BenchmarkBuilder& builder) {
    TrialFolder& own = builder.log().snapshots.back().trial;
    own.checkpoints = checkpointsIn(trial, hints);
    if (const QString model = trainingModelOf(trial); !model.isEmpty()) {
        builder.log().formatKey = "compilergym_training";
        builder.log().formatTitle = "CompilerGym RL training";
        builder.readJsonIfPresent(model, [&](JsonDocument&, JsonSpan root) {
            const JsonObject settings(root);
            own.targetEpisodes = measured(settings.object("training")["episodes"].number());
            own.cpus = settings.object("executor")["cpus"].number();
            own.gpus = settings.object("executor")["gpus"].number();
        });
    }
    builder.readJsonIfPresent(trial.filePath("test-meta.json"), [&](JsonDocument&, JsonSpan root) {
        own.testedCheckpoint = checkpointNumber(JsonObject(root)["checkpoint"].qtext());
    });
    readTestResults(storedPath(trial.filePath("test-results.json")), builder);
}

} // namespace ks
