// One text is read as each thing that Kernelscope saves, or hears from a runner. What it takes can be shown,
// and reads back the same once saved.

#include "gpu/protocol/event.h"
#include "models/benchmarks/model/options.h"
#include "models/core/strings.h"
#include "models/dashboard/charts/layout.h"
#include "models/dashboard/figure_style.h"
#include "models/logs/remote_log.h"
#include "models/logs/run_labels.h"
#include "models/rerun/batch/audit_import.h"
#include "models/rerun/model/subject.h"
#include "models/rerun/pages/profile_dashboard.h"
#include "models/rerun/pages/rerun_dashboard.h"
#include "models/rerun/pages/workloads_dashboard.h"
#include "models/rerun/profile/logged_profile.h"
#include "models/rerun/store/target_file.h"
#include "models/rerun/store/verdict_file.h"
#include "models/runs/pages/steps_dashboard.h"
#include "tests/fuzz/support.h"

#include <QDateTime>
#include <QDir>

using namespace ks;
using namespace ks::fuzz;

namespace {

void checkProfiles(const std::optional<Profile>& profile, const std::optional<Profile>& earlier) {
    if (profile) {
        checkPage(profileDashboard({*profile}));
        checkPage(profileDashboard({earlier.value_or(*profile), *profile}));
    }
}

/// Two lines from a runner, or two logged feedbacks, around "===".
void checkResults(std::string_view text) {
    const auto [first, second] = halvesOf(text);
    const RunnerEvent event = RunnerEvent::parse(first);
    if (event.kind == RunnerEvent::Kind::Result) {
        const auto result = std::make_shared<const RerunResult>(RerunResult::parse(event.text));
        require(RerunResult::parse(result->json).outcome() == result->outcome(), "a result reads back");
        require(MachineFacts::parse(event.text).devices.size() <= text.size(), "no device is made up");
        const RerunSubject subject{.claim = {.task = std::make_shared<const Task>()}};
        checkPage(rerunDashboard(subject, *result, {}));
        if (hasWorkloads(subject, result)) {
            checkPage(workloadsDashboard(subject, result));
        }
        checkProfiles(Profile::of(*result), Profile::of(RerunResult::parse(RunnerEvent::parse(second).text)));
    }
    checkProfiles(loggedProfile({}, {}, std::string(first)), loggedProfile({}, {}, std::string(second)));
}

void checkFigure(const SavedFigure& figure) {
    const QByteArray saved = figure.toJson();
    require(SavedFigure::read(fileWith("saved", saved.toStdString())).toJson() == saved,
            "a figure reads back");
    const BenchmarkOptions options = benchmarkOptionsOf(figure.options["benchmark"].toObject());
    require(benchmarkOptionsOf(jsonOf(options)) == options, "a benchmark's options read back");
    const QJsonObject steps = StepOptions::fromJson(figure.options["steps"].toObject()).toJson();
    require(StepOptions::fromJson(steps).toJson() == steps, "the options of steps read back");
    const Chart chart{.spec = PlotSpec{.y = {.from = 1, .to = 9, .isLog = true},
                                       .series = {{.name = "a", .points = {{0, 1}, {1, 9}}}}}};
    if (const auto drawing =
            unlessRefused([&] { return layOutFigure(chart, figure.style, Lettering::estimated()); })) {
        require(!drawing->size.isEmpty(), "a figure has a size");
    }
}

void checkRemote(const RemoteLog& log) {
    require(!log.host.startsWith(u'-'), "a host is no option");
    require(QDir::cleanPath(log.copyPath()) == log.copyPath(), "a copy stays in the cache");
    require(shownPath(log.copyPath()) == log.text(), "a copy tells where it is from");
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = textOf(data, size);
    // Parquet would only test DuckDB.
    if (text.starts_with("PAR1")) {
        return -1;
    }
    emptyHome();
    checkResults(text);
    const QString file = fileWith("kernelscope/targets.json", text);
    if (const auto figure = unlessRefused([&] { return SavedFigure::read(file); })) {
        checkFigure(*figure);
    }
    if (const auto verdicts = unlessRefused([&] { return verdictsAsJson(readVerdictFile(file)); })) {
        require(verdictsAsJson(readVerdictFile(fileWith("saved", verdicts->toStdString()))) == *verdicts,
                "verdicts read back");
    }
    if (unlessRefused([&] { return importAudit(file); })) {
        require(importAudit(file).taken == 0, "an audit is imported once");
    }
    if (const auto targets = unlessRefused(savedTargets)) {
        saveTargets(*targets);
        require(targetsAsJson(savedTargets()) == targetsAsJson(*targets), "targets read back");
    }
    fileWith("kernelscope/run-labels.json", text);
    if (unlessRefused(storedRunLabels)) {
        const QJsonObject labels = jsonOfLabels(storeRunLabel("run", {toQString(text)}));
        require(jsonOfLabels(storedRunLabels()) == labels, "labels read back");
    }
    if (const auto remote =
            unlessRefused([&] { return RemoteLog::named(toQString(text)); }).value_or(std::nullopt)) {
        checkRemote(*remote);
    }
    return 0;
}
