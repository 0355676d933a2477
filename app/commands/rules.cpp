#include "models/rerun/model/rules.h"

#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "app/commands/subcommands.h"
#include "models/core/format.h"
#include "models/core/translate.h"

namespace ks {
namespace {

struct RulesOptions {
    double tolerance = 0;
    QString precision;
    std::vector<std::string> allowedMeans;
    bool resets = false;
};

std::string rulesCommand(const CommonOptions& common, const RulesOptions& changes) {
    const AnnotatedRunPointer run = Selection::of(common, {}).run;
    if (changes.resets) {
        RunRules::store(run->info, std::nullopt);
    } else if (changes.tolerance > 0 || !changes.precision.isEmpty() || !changes.allowedMeans.empty()) {
        RunRules rules = RunRules::of(run->info);
        rules.tolerance = changes.tolerance > 0 ? changes.tolerance : rules.tolerance;
        rules.precision = orElse(changes.precision, rules.precision);
        if (!changes.allowedMeans.empty()) {
            rules.allowedMeans.clear();
            std::ranges::copy_if(kMeansKeys, std::back_inserter(rules.allowedMeans), [&](const char* key) {
                return std::ranges::count(changes.allowedMeans, key) +
                           std::ranges::count(changes.allowedMeans, "all") >
                       0;
            });
        }
        RunRules::store(run->info, rules);
    }
    const RunRules rules = RunRules::of(run->info);
    if (!common.json) {
        return ((rules.isSetByUser ? Text::tr("Your rules: %1") : Text::tr("The log's rules: %1"))
                    .arg(rules.text()) +
                u'\n')
            .toStdString();
    }
    Json means = Json::array();
    std::ranges::transform(rules.allowedMeans, std::back_inserter(means), jsonText);
    return dump({{"tolerance", rules.tolerance > 0 ? rules.tolerance : kMissing},
                 {"precision", jsonText(rules.precision)},
                 {"allowed_means", means},
                 {"set_by", rules.isSetByUser ? "user" : "log"}});
}

} // namespace

void addRulesCommand(CommandLine& line) {
    auto [app, own] =
        line.add("rules", rulesCommand, Text::tr("Show or set what the re-runs of a run are judged by"));
    addPositive(app, "--tolerance", own.tolerance, "X", Text::tr("Of allclose"));
    addText(app, "--precision", own.precision, "NAME", Text::tr("Cast the models and their inputs"))
        ->check(CLI::IsMember({"task", "fp32", "fp16", "bf16"}));
    std::vector<std::string> means(kMeansKeys.begin(), kMeansKeys.end());
    means.insert(means.end(), {"all", "none"});
    app.add_option("--allow", own.allowedMeans, Text::tr("The means whose gains count").toStdString())
        ->type_name("MEANS")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(means));
    app.add_flag("--reset", own.resets, Text::tr("Go back to the log's own").toStdString())
        ->excludes("--tolerance", "--precision", "--allow");
}

} // namespace ks
