#include "app/commands/pairing.h"

#include "app/commands/console.h"
#include "app/commands/selection.h"
#include "models/core/translate.h"

namespace ks {

std::shared_ptr<const RunComparison> comparisonOf(const std::vector<Log>& logs, const CommonOptions& common,
                                                  const SideOptions& sides, bool isGate) {
    const Selection::Needs needs{.findings = true, .numbers = true, .isGate = isGate};
    const BothSides<CommonOptions> options{sides.forSide(common, kLeft), sides.forSide(common, kRight)};
    Selection::checkFilter(options[kRight].filter);
    const Selection a = Selection::of(logs[kLeft], options[kLeft], needs);
    const bool sameRun = options[kLeft].paths == options[kRight].paths &&
                         options[kLeft].load.baselinePath == options[kRight].load.baselinePath;
    const Selection b = sameRun ? Selection::within(a.run, options[kRight], needs)
                                : Selection::of(logs[kRight], options[kRight], needs);

    auto comparison = std::make_shared<const RunComparison>(compareRuns({a, b}, common.scoring));
    if (comparison->sideWithoutLevel != kNone) {
        throw Error(
            Text::tr("%1 does not say which level it is, and the comparison needs to know. Add --level N.")
                .arg(common.paths.at(comparison->sideWithoutLevel)));
    }
    for (const QString& warning : comparison->mismatches) {
        printWarning(warning);
    }
    return comparison;
}

ExitStatus regressionStatus(bool hasRegressed, bool hasCompared) {
    if (!hasCompared && !hasRegressed) {
        printMessage(Text::tr("Nothing could be compared, so nothing was checked for regressions."));
        return ExitUnusableInput;
    }
    return hasRegressed ? ExitRegressed : ExitDone;
}

} // namespace ks
