#include "models/rerun/model/rules.h"

#include "app/commands/json_output.h"
#include "app/commands/selection.h"
#include "models/core/format.h"
#include "models/core/translate.h"

namespace ks {

std::string rulesCommand(const Call& call) {
    const RulesCall& changes = call.rules;
    const RunPointer run = Selection::of(call, {}).run;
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
    if (!call.json) {
        return ((rules.isSetByUser ? Text::tr("Your rules: %1") : Text::tr("The log's rules: %1"))
                    .arg(rules.text()) +
                u'\n')
            .toStdString();
    }
    Json means = Json::array();
    std::ranges::transform(rules.allowedMeans, std::back_inserter(means), jsonText);
    return dump({{"tolerance", rules.tolerance},
                 {"precision", jsonText(rules.precision)},
                 {"allowed_means", means},
                 {"set_by", rules.isSetByUser ? "user" : "log"}});
}

} // namespace ks
