#include "models/benchmarks/readers/ray_results.h"

#include "models/core/files/beside.h"
#include "models/core/files/source.h"
#include "models/core/json/record_stream.h"
#include "models/core/strings.h"

#include <QFileInfo>

namespace ks {
namespace {

using Fields = QHash<QString, JsonSpan>;

/// Under the names that progress.csv would give them. Only the groups that may hold rewards are entered.
void flatten(JsonSpan object, const QString& prefix, Fields& into) {
    constexpr int kDeepest = 3;
    static const QStringList groups{"evaluation", "env_runners", "env_runner_results", "sampler_results",
                                    "hist_stats"};
    for (const JsonMember& member : object.children().members) {
        const QString key = toQString(member.key);
        if (member.value.isObject() && groups.contains(key) && prefix.count(u'/') < kDeepest) {
            flatten(member.value, prefix + key + u'/', into);
        } else {
            into.insert(prefix + key, member.value);
        }
    }
}

RayRewards rewardsOf(const Fields& fields, const QString& phase) {
    const auto field = [&](const QString& name) {
        for (const QString& spelling : raySpellings(phase, name)) {
            if (fields.value(spelling).isSet()) {
                return fields.value(spelling);
            }
        }
        return JsonSpan();
    };
    RayRewards rewards{field("episode_reward_mean").number(), field("episode_reward_min").number(),
                       field("episode_reward_max").number()};
    rewards.poolList(field("hist_stats/episode_reward").unquoted());
    return rewards;
}

} // namespace

void RayRewards::poolList(std::string_view list) {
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
        leftOut += reward <= 0 ? 1 : 0;
    }
    geomean = std::exp(shareOf(logSum, count));
}

QStringList raySpellings(const QString& phase, const QString& name) {
    QStringList names;
    for (const char* runner : {"", "env_runners/", "env_runner_results/", "sampler_results/"}) {
        names << phase + runner + name << phase + runner + QString(name).replace("reward", "return");
    }
    return names;
}

std::vector<RayResult> readRayResults(const QString& path, BenchmarkBuilder& builder) {
    std::vector<RayResult> results;
    const auto add = [&](const RawRecord& record) {
        Fields fields;
        flatten(record.value, {}, fields);
        const int iteration = fields.value("training_iteration").index();
        if (record.value.isWhole() && iteration != kNone) {
            const auto checkpoint = fields.constFind("checkpoint_dir_name");
            results.push_back(
                {iteration, rewardsOf(fields, {}), rewardsOf(fields, "evaluation/"),
                 fields.value("time_total_s").number(), fields.value("episodes_total").number(),
                 checkpoint == fields.cend() ? std::nullopt : std::optional(checkpoint->qtext()),
                 record.line});
        }
    };
    if (QFileInfo(path).size() > 0) {
        builder.log().files << path;
        builder.tolerate(path, [&] {
            checkNotHidden(QFileInfo(path).path(), path);
            for (Warning& warning : forEachRecord(*Source::open(path, builder.stop()), add, builder.stop())) {
                warning.file = path;
                builder.warn(std::move(warning));
            }
        });
    }
    return results;
}

} // namespace ks
