#include "models/base/phrase.h"
#include "models/base/strings.h"
#include "models/files/packed_name.h"
#include "models/readers/benchmarks/labels.h"
#include "models/readers/benchmarks/trial_folder.h"
#include "models/readers/format.h"
#include "models/readers/probe.h"

#include <QDir>

namespace ks {
namespace {

constexpr auto kProgressFile = "progress.csv";
constexpr std::int64_t kLookBytes = 16 * Probe::kFirstLookBytes;
const CsvSignature kSignature{
    [](const QStringList& columns) { return columns.size() > 1 && columns.contains("training_iteration"); }};

/// A column under every name that some version of Ray gives it.
QStringList spellings(const QString& phase, const QString& name) {
    QStringList names;
    for (const char* runner : {"", "env_runners/", "sampler_results/"}) {
        names << phase + runner + name << phase + runner + QString(name).replace("reward", "return");
    }
    return names;
}

/// The columns of the rewards in training, or in evaluation.
struct RewardColumns {
    RewardColumns(CsvTable& table, const QString& phase)
        : mean(table.numberColumn(spellings(phase, "episode_reward_mean"))),
          least(table.numberColumn(spellings(phase, "episode_reward_min"))),
          most(table.numberColumn(spellings(phase, "episode_reward_max"))),
          list(table.column(spellings(phase, "hist_stats/episode_reward"))) {}

    int mean, least, most, list;
};

struct Rewards {
    double mean = kMissing;
    double least = kMissing;
    double most = kMissing;
    double geomean = kMissing;
    int leftOut = 0;
};

Rewards rewardsOf(CsvTable& table, const RewardColumns& columns) {
    Rewards rewards{table.optionalNumber(columns.mean), table.optionalNumber(columns.least),
                    table.optionalNumber(columns.most)};
    std::string_view list = table.text(columns.list);
    double logSum = 0;
    int count = 0;
    while (!list.empty()) {
        std::string_view item = list.substr(0, list.find_first_of(", \n[])"));
        list.remove_prefix(std::min(list.size(), item.size() + 1));
        // NumPy 2 writes np.float64(1.5).
        item.remove_prefix(item.rfind('(') + 1);
        const double reward = parseNumber(item);
        logSum += reward > 0 ? std::log(reward) : 0;
        count += reward > 0 ? 1 : 0;
        rewards.leftOut += reward <= 0 ? 1 : 0;
    }
    rewards.geomean = std::exp(shareOf(logSum, count));
    return rewards;
}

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
          validation_(table_, "evaluation/"),
          plain_(builder.addCircumstances({path})) {
        hints_.numbersAreCounters =
            checkpoint_ != kNone ||
            table_.column({"env_runners/episode_reward_mean", "env_runners/episode_return_mean"}) != kNone;
    }

    CheckpointHints read() {
        if (train_.mean == kNone && validation_.mean == kNone) {
            builder_.warn({0, Phrase::tr("%1 has no column of mean episode rewards.").arg(path_), path_});
        }
        table_.forEachRow([this] { readRow(); }, builder_.warnerFor(path_));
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
            throw BadRow(Phrase::tr("training_iteration is not a whole number."));
        }
        const Rewards train = rewardsOf(table_, train_);
        const Rewards validation = rewardsOf(table_, validation_);
        const double seconds = table_.optionalNumber(seconds_);
        const double episodes = episodesUpTo(iteration);
        case_ = builder_.caseOf({.name = "training",
                                 .xName = "iteration",
                                 .x = QString::number(iteration),
                                 .xNumber = static_cast<double>(iteration)});
        addRewards(train, metrics::kTrainReward, metrics::kTrainGeomean);
        addRewards(validation, metrics::kValidationReward, metrics::kValidationGeomean);
        add({metrics::kEpisodes}, {.circumstances = plain_, .value = episodes});
        add({metrics::kTrainingTime, "s", Better::Lower}, {.circumstances = plain_, .value = seconds});
        hints_.iterations.emplace(checkpointNumber(toQString(table_.text(checkpoint_))), iteration);
    }

    void addRewards(const Rewards& rewards, const char* mean, const char* geomean) {
        // The mean carries the count too, since there is no geomean when all are left out.
        const Index own = rewards.leftOut == 0
                              ? plain_
                              : builder_.addCircumstances({.file = path_, .leftOut = rewards.leftOut});
        add({mean, {}, Better::Higher},
            {.circumstances = own, .value = rewards.mean, .low = rewards.least, .high = rewards.most});
        add({geomean, {}, Better::Higher}, {.circumstances = own, .value = rewards.geomean});
    }

    void add(const Metric& metric, Measurement measurement) {
        if (isKnown(measurement.value)) {
            measurement.caseIndex = case_;
            measurement.metric = builder_.metricOf(metric);
            measurement.line = table_.line();
            builder_.add(measurement);
        }
    }

    QString path_;
    BenchmarkBuilder& builder_;
    CsvTable table_;
    int iteration_, seconds_, episodesTotal_, newEpisodes_, checkpoint_;
    RewardColumns train_;
    RewardColumns validation_;
    Index plain_;
    Index case_ = 0;
    std::map<int, double> episodes_;
    CheckpointHints hints_;
};

bool recognises(const Probe& probe) {
    return CsvLayout::find(probe.text(), kSignature).has_value();
}

/// A trial of CompilerGym's counts from the moment that its folder exists.
std::optional<QStringList> claimFolder(const QString& path) {
    const QDir folder(path);
    const QString file = storedPath(folder.filePath(kProgressFile));
    try {
        if (!trainingModelOf(folder).isEmpty() ||
            (QFile::exists(file) && recognises(Probe(*Source::peek(file, kLookBytes), kLookBytes)))) {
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
        const auto read = [&] { hints = ProgressReader(file.filePath(), builder).read(); };
        if (file.size() > 0 && files.size() == 1) {
            read();
        } else if (file.size() > 0) {
            builder.tolerate(file.filePath(), read);
        }
        builder.log().files << file.path();
        // What lies beside a file that was renamed may be another trial's.
        if (unpackedName(file.fileName()) == QLatin1String(kProgressFile)) {
            readTrialFolder(file.dir(), hints, builder);
        }
    }
}

} // namespace

const Format kRayTuneFormat{.key = "ray_tune",
                            .title = "Ray Tune",
                            .recognises = recognises,
                            .claimFolder = claimFolder,
                            .readBenchmark = readTrials,
                            .gathers = true};

} // namespace ks
