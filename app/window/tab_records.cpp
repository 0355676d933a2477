#include "app/window/tab_records.h"

#include "views/benchmark/benchmark_page.h"
#include "views/compare/compare_page.h"
#include "views/run/run_page.h"

#include <QJsonArray>

namespace ks {
namespace {

template <typename Value, std::size_t Count>
using Fields = std::array<std::pair<const char*, Value BenchmarkOptions::*>, Count>;

constexpr Fields<QString, 5> kTexts{{{"over", &BenchmarkOptions::over},
                                     {"provider", &BenchmarkOptions::provider},
                                     {"metric", &BenchmarkOptions::metric},
                                     {"mode", &BenchmarkOptions::mode},
                                     {"reference", &BenchmarkOptions::reference}}};
constexpr Fields<int, 2> kCounts{{{"last", &BenchmarkOptions::last}, {"total", &BenchmarkOptions::total}}};
constexpr Fields<bool, 4> kSwitches{{{"per_folder", &BenchmarkOptions::perFolder},
                                     {"without_zero_rewards", &BenchmarkOptions::withoutZeroRewards},
                                     {"across_gpus", &BenchmarkOptions::acrossGpus},
                                     {"across_configs", &BenchmarkOptions::acrossConfigs}}};

QStringList textsOf(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

QJsonObject jsonOf(const BenchmarkOptions& options) {
    QJsonObject json{{"threshold", options.threshold},
                     {"listed", static_cast<int>(options.listed)},
                     {"filter_a", options.sideFilters[kLeft]},
                     {"filter_b", options.sideFilters[kRight]},
                     {"control", QJsonArray::fromStringList(options.control)}};
    const auto put = [&](const auto& fields) {
        for (const auto& [key, member] : fields) {
            json[key] = options.*member;
        }
    };
    put(kTexts);
    put(kCounts);
    put(kSwitches);
    return json;
}

BenchmarkOptions benchmarkOptionsOf(const QJsonObject& json) {
    using Listed = BenchmarkOptions::Listed;
    BenchmarkOptions options{
        .threshold = std::max(0.0, json["threshold"].toDouble(BenchmarkOptions::kUsualThreshold)),
        .listed =
            static_cast<Listed>(std::clamp(json["listed"].toInt(), 0, static_cast<int>(Listed::Releases))),
        .sideFilters = {json["filter_a"].toString(), json["filter_b"].toString()},
        .control = textsOf(json["control"])};
    for (const auto& [key, member] : kTexts) {
        options.*member = json[key].toString();
    }
    for (const auto& [key, member] : kCounts) {
        options.*member = std::max(0, json[key].toInt(options.*member));
    }
    for (const auto& [key, member] : kSwitches) {
        options.*member = json[key].toBool();
    }
    return options;
}

QJsonObject jsonOf(const LogRequest& log) {
    return {{"paths", QJsonArray{log.path}},
            {"baseline", log.options.baselinePath},
            {"level", log.options.level},
            {"mapping", log.options.mappingPath},
            {"filter", log.filter}};
}

QJsonObject jsonOf(const RunDocument& run) {
    return jsonOf(LogRequest{run.path(), run.options(), run.filter()});
}

LogRequest requestOf(const QJsonValue& log) {
    return {
        log["paths"][0].toString(),
        {log["baseline"].toString(), std::max(kNone, log["level"].toInt(kNone)), log["mapping"].toString()},
        log["filter"].toString()};
}

QJsonObject contentOf(const Tab& tab) {
    const TabPage* page = tab.page();
    if (page == nullptr) {
        QJsonArray logs;
        for (const LogRequest& request : tab.requests()) {
            logs << jsonOf(request);
        }
        return {{"kind", logs.size() == 1 ? "run" : "comparison"}, {"logs", logs}};
    }
    if (const auto* run = qobject_cast<const RunPage*>(page)) {
        // It would greet the next start with a dialog.
        return run->document()->failure().needsMapping
                   ? QJsonObject()
                   : QJsonObject{{"kind", "run"}, {"logs", QJsonArray{jsonOf(*run->document())}}};
    }
    if (const auto* comparison = qobject_cast<const ComparePage*>(page)) {
        const RunDocument& a = *comparison->document()->side(kLeft);
        const RunDocument& b = *comparison->document()->side(kRight);
        // An audit's side lies in a temporary file.
        return a.isPart() || b.isPart()
                   ? QJsonObject()
                   : QJsonObject{{"kind", "comparison"}, {"logs", QJsonArray{jsonOf(a), jsonOf(b)}}};
    }
    if (const auto* benchmark = qobject_cast<const BenchmarkPage*>(page)) {
        QJsonArray logs;
        for (const QStringList& paths : benchmark->document()->sources()) {
            logs << QJsonObject{{"paths", QJsonArray::fromStringList(paths)}};
        }
        return {{"kind", "benchmark"},
                {"logs", logs},
                {"filter", benchmark->document()->filter()},
                {"options", jsonOf(benchmark->document()->options())}};
    }
    return {{"kind", "leaderboard"}};
}

} // namespace

std::vector<QStringList> sourcesOf(const QJsonObject& record) {
    std::vector<QStringList> sources;
    for (const QJsonValue log : record["logs"].toArray()) {
        if (const QStringList paths = textsOf(log["paths"]); !paths.value(0).isEmpty()) {
            sources.push_back(paths);
        }
    }
    return sources;
}

QJsonObject recordOf(const Tab& tab) {
    QJsonObject record = contentOf(tab);
    if (!record.isEmpty()) {
        record["state"] = tab.state();
    }
    return record;
}

Tab* reopen(const QJsonObject& record, TabOpener& opener) {
    const QString kind = record["kind"].toString();
    const std::vector<QStringList> sources = sourcesOf(record);
    Tab* tab = nullptr;
    if (kind == u"run" && sources.size() == 1) {
        tab = opener.open(requestOf(record["logs"][0]));
    } else if (kind == u"comparison" && sources.size() == 2) {
        tab = opener.compare(requestOf(record["logs"][0]), requestOf(record["logs"][1]));
    } else if (kind == u"benchmark" && (sources.size() == 1 || sources.size() == 2)) {
        tab = opener.openBenchmark(sources, record["filter"].toString(),
                                   benchmarkOptionsOf(record["options"].toObject()));
    } else if (kind == u"leaderboard") {
        tab = opener.openRunLeaderboard();
    }
    if (tab != nullptr) {
        tab->restore(record["state"].toObject());
    }
    return tab;
}

} // namespace ks
