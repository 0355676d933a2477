#include "models/benchmarks/readers/labels.h"
#include "models/benchmarks/readers/ray_results.h"
#include "models/benchmarks/readers/trial_folder.h"
#include "models/core/bilingual_text.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

#include <QDir>

#include <deque>

namespace ks {
namespace {

constexpr auto kProgressFile = "progress.csv";
constexpr std::int64_t kLookBytes = 16 * Probe::kFirstLookBytes;
const CsvSignature kSignature{
    [](const QStringList& columns) { return columns.size() > 1 && columns.contains("training_iteration"); }};

/// The columns of the rewards in training, or in evaluation.
struct RewardColumns {
    RewardColumns(CsvTable& table, const QString& phase)
        : mean(table.numberColumn(raySpellings(phase, "episode_reward_mean"))),
          least(table.numberColumn(raySpellings(phase, "episode_reward_min"))),
          most(table.numberColumn(raySpellings(phase, "episode_reward_max"))),
          list(table.column(raySpellings(phase, "hist_stats/episode_reward"))) {}

    int mean, least, most, list;
};

RayRewards rewardsOf(CsvTable& table, const RewardColumns& columns) {
    RayRewards rewards{table.optionalNumber(columns.mean), table.optionalNumber(columns.least),
                       table.optionalNumber(columns.most)};
    rewards.poolList(table.text(columns.list));
    return rewards;
}

/// Ray fixes the columns of progress.csv at the first iteration. What it reports later, such as evaluations
/// and checkpoints, is only in result.json, which therefore fills the gaps.
class ProgressReader {
public:
    ProgressReader(const QString& path, BenchmarkBuilder& builder)
        : path_(path),
          builder_(builder),
          table_(*Source::open(path, builder.stop()), kSignature, builder.stop()),
          iteration_(table_.column({"training_iteration"})),
          seconds_(table_.numberColumn({"time_total_s"})),
          episodesTotal_(table_.column({"episodes_total"})),
          newEpisodes_(table_.column({"env_runners/num_episodes", "episodes_this_iter"})),
          checkpoint_(table_.column({"checkpoint_dir_name"})),
          train_(table_, {}),
          validation_(table_, "evaluation/") {
        hints_.numbersAreCounters =
            checkpoint_ != kNone ||
            table_.column({"env_runners/episode_reward_mean", "env_runners/episode_return_mean"}) != kNone;
    }

    /// `resultsFile` may be empty.
    CheckpointHints read(const QString& resultsFile) {
        bool hasRewards = train_.mean != kNone || validation_.mean != kNone;
        for (const RayResult& result : readRayResults(resultsFile, builder_)) {
            results_[result.iteration].push_back(result);
            hasRewards = hasRewards || isKnown(firstKnown(result.train.mean, result.validation.mean));
            hints_.numbersAreCounters |= result.checkpoint.has_value();
        }
        if (!hasRewards) {
            builder_.warn(
                {0, BilingualText::tr("%1 has no column of mean episode rewards.").arg(path_), path_});
        }
        plain_ = builder_.addCircumstances({path_});
        table_.forEachRow([this] { readRow(); }, builder_.warnerFor(path_));
        plain_ = builder_.addCircumstances({resultsFile});
        for (const auto& [iteration, unmatched] : results_) {
            if (!unmatched.empty()) {
                addResult(unmatched.back());
            }
        }
        return hints_;
    }

private:
    double episodesUpTo(int iteration) {
        const double total = table_.optionalNumber(episodesTotal_);
        if (episodesTotal_ != kNone || newEpisodes_ == kNone) {
            return total;
        }
        // A resumed trial does some iterations again, and their episodes must not count twice.
        const double fresh = firstKnown(table_.optionalNumber(newEpisodes_), 0);
        const auto next = episodes_.lower_bound(iteration);
        const double before = next == episodes_.begin() ? 0 : std::prev(next)->second;
        return episodes_[iteration] = before + fresh;
    }

    void readRow() {
        const int iteration = toIndex(table_.number(iteration_));
        if (iteration == kNone) {
            throw BadRow(BilingualText::tr("training_iteration is not a whole number."));
        }
        RayResult row{iteration,
                      rewardsOf(table_, train_),
                      rewardsOf(table_, validation_),
                      table_.optionalNumber(seconds_),
                      episodesUpTo(iteration),
                      toQString(table_.text(checkpoint_)),
                      table_.line()};
        if (std::deque<RayResult>& same = results_[iteration]; !same.empty()) {
            const RayResult& result = same.front();
            row.train = isKnown(row.train.mean) ? row.train : result.train;
            row.validation = isKnown(row.validation.mean) ? row.validation : result.validation;
            row.checkpoint = row.checkpoint == QString() ? result.checkpoint : row.checkpoint;
            same.pop_front();
        }
        addResult(row);
    }

    void addResult(const RayResult& result) {
        Case own{.name = "training", .xName = "iteration"};
        own.setX(QString::number(result.iteration));
        case_ = builder_.caseOf(std::move(own));
        line_ = result.line;
        addRewards(result.train, metrics::kTrainReward, metrics::kTrainGeomean);
        addRewards(result.validation, metrics::kValidationReward, metrics::kValidationGeomean);
        add({metrics::kEpisodes}, {.circumstances = plain_, .value = result.episodes});
        add({metrics::kTrainingTime, "s", Better::Lower}, {.circumstances = plain_, .value = result.seconds});
        hints_.iterations.emplace(checkpointNumber(result.checkpoint.value_or(QString())), result.iteration);
    }

    void addRewards(const RayRewards& rewards, const char* mean, const char* geomean) {
        // The mean carries the count too, since there is no geomean when all are left out.
        const Index own = rewards.leftOut == 0
                              ? plain_
                              : builder_.addCircumstances({.file = builder_.log().circumstances[plain_].file,
                                                           .leftOut = rewards.leftOut});
        add({mean, {}, Better::Higher},
            {.circumstances = own, .value = rewards.mean, .low = rewards.least, .high = rewards.most});
        add({geomean, {}, Better::Higher}, {.circumstances = own, .value = rewards.geomean});
    }

    void add(const Metric& metric, Measurement measurement) {
        if (isKnown(measurement.value)) {
            measurement.caseIndex = case_;
            measurement.metric = builder_.metricOf(metric);
            measurement.line = line_;
            builder_.add(measurement);
        }
    }

    QString path_;
    BenchmarkBuilder& builder_;
    CsvTable table_;
    int iteration_, seconds_, episodesTotal_, newEpisodes_, checkpoint_;
    RewardColumns train_;
    RewardColumns validation_;
    Index plain_ = 0;
    Index case_ = 0;
    std::int64_t line_ = 0;
    std::map<int, double> episodes_;
    /// By iteration, those of result.json that no row has matched yet. A resumed trial has several.
    std::map<int, std::deque<RayResult>> results_;
    CheckpointHints hints_;
};

bool isRayTune(const Probe& probe) {
    return CsvLayout::find(probe.text(), kSignature).has_value();
}

/// A trial of CompilerGym's counts from the moment that its folder exists.
std::optional<QStringList> claimRayTune(const QString& path) {
    const QDir folder(path);
    const QString file = storedPath(folder.filePath(kProgressFile));
    try {
        if (!trainingModelOf(folder).isEmpty() ||
            (QFile::exists(file) && isRayTune(Probe(*Source::peek(file, kLookBytes), kLookBytes)))) {
            return QStringList{file};
        }
    } catch (const Error&) {
        return std::nullopt; // Looking at its files one by one names the cause.
    }
    return std::nullopt;
}

void readTrials(const QStringList& files, BenchmarkBuilder& builder) {
    builder.log().kind = BenchmarkLog::Kind::Training;
    const QStringList names = distinctNames(files);
    for (qsizetype index = 0; index < files.size(); ++index) {
        builder.reportProgress(shareOf(index, files.size()));
        const QFileInfo file(files[index]);
        builder.beginSnapshot({QString(names[index]).replace("/train/", "/")});
        CheckpointHints hints;
        // What lies beside a file that was renamed may be another trial's.
        const bool isInItsFolder = unpackedName(file.fileName()) == QLatin1String(kProgressFile);
        const QString results = isInItsFolder ? storedPath(file.dir().filePath("result.json")) : QString();
        const auto read = [&] { hints = ProgressReader(file.filePath(), builder).read(results); };
        if (file.size() > 0 && files.size() == 1) {
            read();
        } else if (file.size() > 0) {
            builder.tolerate(file.filePath(), read);
        }
        builder.log().files << file.path();
        if (isInItsFolder) {
            readTrialFolder(file.dir(), hints, builder);
        }
    }
}

} // namespace

extern const Format kRayTuneFormat{.key = "ray_tune",
                                   .title = "Ray Tune",
                                   .recognises = isRayTune,
                                   .claimFolder = claimRayTune,
                                   .readBenchmark = readTrials,
                                   .gathers = true};

} // namespace ks
